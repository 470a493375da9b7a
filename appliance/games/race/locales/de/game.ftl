### Model-translated from ../en/game.ftl.

game-race = Wettlauf

## The special spaces

special-jump = Sprung
    .tv = Spring!
    .feed = { $who } ist gesprungen
special-miss_turn = Pause
    .tv = Pause. Einmal aussetzen
    .feed = { $who } macht Pause und setzt einmal aus
special-again = noch einmal
    .tv = Du darfst noch mal!
    .feed = { $who } darf noch einmal
special-goal = Ziel

## Why a draft cannot be played, and the fix that is offered

draft-jump-leads-nowhere = Der Sprung auf Feld { $space } führt zu keinem anderen Feld.
    .fix = Den Sprung entfernen
draft-jumps-in-a-circle = Der Sprung auf Feld { $space } führt immerzu im Kreis.
    .fix = Den Sprung entfernen
draft-no-way-past = An Feld { $space } kommt niemand vorbei, denn jeder Zug wird zurückgeschickt.
    .fix = Den Sprung entfernen

## The printed rules

goal-race = Folge dem Weg bis ins Ziel. Wer ist zuerst da?
rule-race-start = Jede Figur kommt am Start auf ihr Bild. Wer mag, fängt an; dann geht es im Uhrzeigersinn weiter.
    .title = Vorbereiten
-race-count = Zähl so viele Felder ab. Besetzt? Geh aufs nächste freie Feld.
rule-race-die-2 = Drück den Würfelknopf, oder würfle, bis eine 1 oder 2 kommt. { -race-count }
    .title = Würfeln und zählen
rule-race-die-3 = Drück den Würfelknopf, oder würfle, bis eine 1, 2 oder 3 kommt. { -race-count }
    .title = Würfeln und zählen
rule-race-die-4 = Drück den Würfelknopf, oder würfle, bis höchstens eine 4 kommt. { -race-count }
    .title = Würfeln und zählen
rule-race-die-5 = Drück den Würfelknopf, oder würfle, bis höchstens eine 5 kommt. { -race-count }
    .title = Würfeln und zählen
rule-race-die-6 = Drück den Würfelknopf, oder würfle. { -race-count }
    .title = Würfeln und zählen
rule-race-disc-red = Zieh ein Plättchen und leg es zurück, oder drück den Würfelknopf. Geh aufs erste freie Feld dieser Farbe. Kommt keins mehr? Lauf ins Ziel!
    .title = Ziehen und gehen
rule-race-jump = Landest du hier, folge dem Pfeil: vor oder zurück. Dort ist besetzt? Geh aufs nächste freie Feld.
    .title = Ein Sprung
rule-race-miss_turn = Landest du hier, machst du Pause und setzt einmal aus.
    .title = Eine Pause
rule-race-again = Landest du hier, darfst du noch einmal.
    .title = Noch einmal
rule-race-goal = Wer zuerst das Ziel erreicht, gewinnt, auch wenn Schritte übrig sind. Die anderen dürfen weiterspielen.
    .title = Das Ziel

## When each tune and effect is heard

sound-theme-race = Ein Wettlauf beginnt
sound-space-jump = Eine Figur springt vor
sound-space-jump-back = Eine Figur springt zurück
sound-space-miss-turn = Eine Figur setzt aus
sound-space-again = Eine Figur darf noch einmal
