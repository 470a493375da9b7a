### Model-translated from ../en/game.ftl.

game-pooh = Pu der Bär
piece-christopher = Christopher Robin
piece-pooh = Pu
    .spoken = Pu
piece-piglet = Ferkel
piece-rabbit = Kaninchen
area-party = das Fest
area-bench = die Bank

## The special spaces

special-bridge = Brücke
    .tv = Über die Brücke!
    .feed = { $who } ging über die Brücke
special-advance = Abkürzung
    .tv = Schnell voran!
    .feed = { $who } nahm eine Abkürzung
special-party = Fest
    .tv = Auf zum Fest!
    .feed = { $who } ging zum Fest
special-bench = Bank
    .tv = Pause auf der Bank
    .feed = { $who } setzte sich auf die Bank
special-trap = Heffalump-Falle
    .tv = Die Falle! Zurück zur Bank
    .feed = { $who } plumpste in die Heffalump-Falle!
special-pole = Nordpol

## Why a draft cannot be played, and the fix that is offered

draft-bridge-leads-nowhere = Die Brücke auf Feld { $space } führt zu keinem anderen Feld.
    .fix = Feld { $space } normal machen
draft-one-red-party = Genau ein rotes Feld muss zum Fest führen.
    .fix = Feld { $space } normal machen
draft-one-bench = Für Bank und Falle braucht es genau ein Bankfeld.
    .fix = Feld { $space } normal machen
draft-circle = Feld { $space } führt immerzu im Kreis.
    .fix = Feld { $space } normal machen
draft-pole-not-last = Eine Figur könnte stecken bleiben, ohne Weg zum Nordpol.
    .fix = Das letzte Feld zum Nordpol machen
draft-no-way-to-the-pole = Eine Figur könnte stecken bleiben, ohne Weg zum Nordpol.
    .fix = Feld { $space } normal machen

## The printed rules

goal-pooh = Die Freunde ziehen auf Entdeckungsreise durch den Wald. Wer findet den Nordpol zuerst?
rule-pooh-start = Bis zu { $players } spielen mit. Jede Figur kommt am Start auf ihr Bild. Wer mag, fängt an; dann geht es im Uhrzeigersinn weiter.
    .title = Vorbereiten
rule-pooh-disc-red = Zieh ein Plättchen und leg es zurück, oder drück den Würfelknopf. Geh aufs erste freie Feld mit dieser Farbe und Form. Kommt keins mehr? Bleib stehen.
    .title = Ziehen und gehen
rule-pooh-bridge = Geh ans andere Ende. Besetzt? Geh aufs nächste freie Feld derselben Farbe.
    .title = Die Brücke
rule-pooh-advance = Lauf zum nächsten freien Feld, das wie das Plättchen aussieht. Sind Figuren abgebildet, dürfen nur sie.
    .title = Pfeil und Plättchen
rule-pooh-party = Geh vom Weg und iss Kuchen. Es ist Platz für alle. Danach ziehst du vom roten Festfeld weiter.
    .title = Das Fest
rule-pooh-bench = Setz dich auf einen freien Platz. Niemand setzt aus: Du ziehst danach vom Bankfeld weiter.
    .title = Die Bank
rule-pooh-trap = Plumps! Geh zurück zur Bank, und zieh im nächsten Zug wieder los.
    .title = Die Heffalump-Falle
rule-pooh-pole = Wer zuerst auf einem Nordpolfeld landet, gewinnt. Die anderen dürfen weiterspielen.
    .title = Der Nordpol
rule-pooh-short-race = Beim goldenen Licht, nach etwa zwei Dritteln des Weges, wartet ein Honigtopf. Wer ihn zuerst erreicht oder daran vorbeizieht, gewinnt.
    .title = Kurz
rule-pooh-together-race = Alle gewinnen, wenn alle im Ziel sind. Bist du dort, darfst du deine Figur herunternehmen und ziehst für das Kind, das am weitesten hinten ist. Niemand bleibt stehen: Kommt deine Farbe nicht mehr, geh aufs nächste freie Feld.
    .title = Miteinander

## When each tune and effect is heard

sound-theme-pooh = Das Spiel mit Pu dem Bären beginnt
sound-tune-christopher = Die Melodie, die { piece-christopher } ruft
sound-tune-pooh = Die Melodie, die { piece-pooh } ruft
sound-tune-piglet = Die Melodie, die { piece-piglet } ruft
sound-tune-rabbit = Die Melodie, die { piece-rabbit } ruft
sound-space-bridge = Eine Figur landet auf einer Brücke
sound-space-advance = Eine Figur darf vorrücken
sound-space-party = Eine Figur geht zum Fest
sound-space-bench = Eine Figur geht zur Bank
sound-space-trap = Eine Figur fällt in die Falle
