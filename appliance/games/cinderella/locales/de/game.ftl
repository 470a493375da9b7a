### Model-translated from ../en/game.ftl.

game-cinderella = Glasschuh
picture-godmother = die gute Fee
card-envelope = der Brief
    .transformed = eine Einladung
    .spoken = den Brief
card-pumpkin = der Kürbis
    .transformed = eine Kutsche
    .spoken = den Kürbis
card-mice = die Mäuse
    .transformed = Pferde
card-bruno = der Hund
    .transformed = ein Diener
    .spoken = den Hund
card-cinderella = das alte Kleid
    .transformed = ein Ballkleid
    .spoken = Aschenputtel

## What happens

event-godmother =
    .feed = { $who } traf die gute Fee
    .now = { $who } ist bei der guten Fee.
event-nothing_to_transform =
    .tv = Noch keine Karte für ihren Zauber
    .feed = { $who } hat noch nichts zum Verzaubern

## The printed rules

goal-cinderella = Heute ist der Ball! Finde fünf Alltagsdinge, und lass sie alle vom Glasschuh verzaubern.
rule-cinderella-start = Bis zu { $players } spielen mit. Jeder Schuh kommt am Start auf sein Bild, die Karten liegen mit der Alltagsseite nach oben. Wer als Nächstes Geburtstag hat, beginnt.
    .title = Vorbereiten
rule-cinderella-die-5 = Würfle oder drück den Würfelknopf, und folge den Pfeilen so viele Felder weit. Besetzt? Hüpf aufs nächste freie Feld.
    .title = Würfeln und ziehen
rule-cinderella-card-pumpkin = Nimm die passende Karte, wenn du sie noch nicht hast, egal mit welcher Seite.
    .title = Ein Bild
rule-cinderella-godmother = Hast du eine Alltagskarte, drück einmal den großen Glasschuh. Funkeln und Musik heißt Zauber: Dreh eine Karte um!
    .title = Die gute Fee
rule-cinderella-clock = Funkelt nichts, gibt es diesmal keinen Zauber. Du verlierst nichts.
    .title = Die Uhr schlägt
rule-cinderella-glass-slipper = Landest du genau auf Start, würfelst du noch mal. Dort ist Platz für alle.
    .title = Wieder auf Start
rule-cinderella-crown = Wer zuerst alle fünf Karten umgedreht hat, gewinnt. Die anderen dürfen weiterspielen.
    .title = Auf zum Ball
rule-cinderella-short-cards = Wer zuerst drei Karten umgedreht hat, gewinnt. Nach zwei Wünschen hintereinander ohne Zauber klappt dein nächster sicher.
    .title = Kurz
rule-cinderella-together-cards = Alle gewinnen, wenn alle fünf Karten umgedreht haben. Eine Karte, die du schon hast, oder einen Wunsch, den du nicht brauchst, verschenkst du. Fertig? Zieh weiter und such für die anderen. Nach ein paar leeren Zügen bringt die gute Fee ein Geschenk.
    .title = Miteinander

## When each tune and effect is heard

sound-theme-cinderella = Das Glasschuh-Spiel beginnt
sound-card-envelope = Der Brief wird gefunden
sound-card-pumpkin = Der Kürbis wird gefunden
sound-card-mice = Die Mäuse werden gefunden
sound-card-bruno = Der Hund wird gefunden
sound-card-cinderella = Aschenputtel wird gefunden
sound-card-already-held = Eine Figur landet auf einer Karte, die sie schon hat
sound-godmother = Eine Figur landet auf der guten Fee
sound-godmother-waves = Die gute Fee hat keine Karte zum Verzaubern

## Why a draft cannot be played, and the fix that is offered

draft-picture-missing = Noch kann niemand gewinnen, denn eines der sechs Bilder liegt auf keinem Feld.
    .fix = Auf Feld { $space } legen
