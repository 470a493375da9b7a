### Model-translated from ../en/page.ftl. Cards and places are in the nominative, so sentences set them apart.

## Every screen

screens = Seiten
screen-game = Spiel
screen-play = Spielen
screen-join = Koppeln
screen-family = Familie
screen-history = Verlauf
screen-replay = Rückblick
screen-settings = Optionen
screen-voices = Stimmen
screen-health = Zustand
screen-phones = Handys
looking-for-board = Suche nach dem Brett …
close = Schließen
cancel = Abbrechen
back = Zurück
file-too-large = Die Datei ist größer als die erlaubten { $limit }.
file-empty = Die Datei ist leer.
board-unreachable = Das Brett ist nicht erreichbar. Ist es eingeschaltet, und ist dieses Handy im selben WLAN?
stale = Das ist vielleicht nicht mehr aktuell.
    .lost = Das Brett ist nicht erreichbar. Neuer Versuch …
    .no-broker = Der Nachrichtendienst des Bretts antwortet nicht. Das Spiel selbst geht weiter.
    .offline = Das Brett ist aus, startet gerade oder kann seine Sensoren nicht lesen.

## Pairing

pair = Dieses Handy koppeln
    .why = Ein gekoppeltes Handy kann Züge zurücknehmen, Einstellungen ändern und die Namen der Kinder sehen.
    .ask = Koppeln anfragen
    .name = Name dieses Handys
    .privacy = Nichts verlässt euer Heimnetz.
pair-code = Hör dem Brett zu
    .how = Es sagt sechs Zahlen. Tippe sie hier ein.
    .label = Code
    .pair = Koppeln
    .again = Noch einmal sagen
    .silent = Kein Ton? Die Lichter blinken jede Zahl, mit einer Pause vor der nächsten. Ein gekoppeltes Handy zeigt den Code auch, unter Optionen.
phone-android = Android-Handy
phone-computer = Dieser Computer

## The game

sheet-picture = Der Spielplan: { $name }
sound-on-phone = Den Ton auf diesem Handy abspielen
game-appears = Das Spiel erscheint hier von selbst.
players = Wer mitspielt
player-won = Gewonnen
player-arrived = Hilft den anderen
player-out = Spielt nicht mit
player-away = Gerade weg
place-start = Start
place-space = Feld { $number }
    .looks = Feld { $number } ({ $looks })
place-cell = Reihe { $row }, Spalte { $column }
guidance-with-reason = { $reason }. Der richtige Platz: { $place }.
feed = Was gerade geschah
    .empty = Die Geschichte beginnt, wenn die erste Figur auf Start steht.
    .nobody = Das Brett

## The ways to play

way-classic = Klassisch
    .detail = Die gedruckten Regeln.
way-short = Kurz
    .detail = Etwa halb so lang.
    .cards =
        { $count ->
            [one] Eine verzauberte Karte reicht zum Sieg.
           *[other] { $count } verzauberte Karten reichen zum Sieg.
        }
    .race = Wer zuerst das goldene Licht erreicht oder daran vorbeizieht, gewinnt. Dort leuchtet es: { $place }.
way-together = Miteinander
    .detail = Die Kinder helfen sich, und alle gewinnen.
    .cards = Alle gewinnen, sobald jede Karte verzaubert ist. Übrige Karten und Wünsche werden verschenkt.
    .race = Alle gewinnen, sobald alle im Ziel sind. Wer dort ist, zieht für das Kind ganz hinten.
time-left =
    .cards =
        { $count ->
            [0] Mitternacht ist vorbei, und jeder Druck zaubert.
            [one] Beim nächsten dunklen Druck ist Mitternacht.
           *[other] Noch { $count }-mal dunkel bis Mitternacht.
        }
    .race =
        { $count ->
            [0] Die Sonne ist untergegangen. Es geht im Sternenlicht weiter.
            [one] Noch { $count } Zug bis Sonnenuntergang.
           *[other] Noch { $count } Züge bis Sonnenuntergang.
        }
player-light = Lichtfreund
headline-friend-offered = Ein Freund zum Mitspielen?
    .detail = Drück den Glasschuh für einen Freund aus Licht, oder fang allein an.
headline-friend-plays = Er zieht von selbst.
headline-friend-presses = Er drückt den Glasschuh von selbst.
headline-wish = { $who } hat einen Wunsch.
headline-helping = { $helper } zieht für { $who }
headline-all-won =
    .in-time = Und es war noch Zeit übrig. Alle Figuren auf Start: Dann beginnt ein neues Spiel.
feed-way_chosen =
    .classic = Das ist ein klassisches Spiel
    .short = Das ist ein kurzes Spiel
    .together = Dieses Spiel wird miteinander gespielt
feed-friend_offered = Ein Freund aus Licht möchte mitspielen
feed-friend_joined = Ein Freund aus Licht spielt mit
feed-friend_left = Der Lichtfreund hat zum Abschied gewinkt
feed-gift =
    .card = { $who } hatte eine Karte für { $to }
    .wish = { $who } schenkte { $to } einen Wunsch
    .present = Ein Geschenk für { $to }!
feed-arrived =
    .cards = { $who } hat alle Karten verzaubert
    .race = { $who } ist angekommen
feed-time_up =
    .cards = Es schlug Mitternacht. Jetzt zaubert jeder Druck
    .race = Die Sonne ging unter, und die Sterne kamen heraus
feed-all-won = Alle haben gewonnen!

## What a parent can do to the game

control-undo = Zug zurück
control-redo = Doch gelten lassen
undo-over = In einem beendeten Spiel einen Zug zurücknehmen?
    .consequence = War es der Siegeszug, verschwindet auch der Sieg aus dem Verlauf.
control-resume = Weiter
control-pause = Pause
control-more = Mehr
control-new-game = Neues Spiel
end-game = Dieses Spiel beenden?
    .consequence = Es bleibt unfertig im Verlauf.
    .yes = Spiel beenden
undo-several = Mehrere Züge zurücknehmen
    .detail = Das Brett zeigt dann, wohin jede Figur gehört.
    .how-many = Wie viele? Bis zu { $most }.
    .yes = Zurücknehmen
skip-turn = { $who } überspringen
    .anyone = Einen Zug überspringen
bedtime-now = Jetzt ein Schlaflied, und dann kein Spiel mehr. Soll es noch eins geben, beginnt es zuerst.
bedtime-after-game = Das Brett sagt es an und endet mit einem Schlaflied.
bedtime-over = Das letzte Spiel ist aus
allow-more-games = Weitere Spiele erlauben
    .short = Mehr erlauben
choose-card = Welche Karte wird verzaubert?
take-out = Aus dem Spiel nehmen
    .detail = Für ein Kind, das gegangen ist.
    .question = { $who } herausnehmen?
    .consequence = Die anderen spielen weiter. Setzt du die Figur von Hand, ist sie wieder dabei.
    .yes = Herausnehmen
place-piece = Die Figur von Hand setzen
    .back-in = Wieder ins Spiel holen
    .question = Wo steht { $who }?
    .how = Tippe auf ein Feld oder wähle eins
    .consequence = Das Brett bittet dann darum, die Figur dorthin zu stellen.
    .yes = Dorthin setzen
carry-on = Dort stehen lassen
mend-hand = Die Karten berichtigen
    .question = Welche Karten hat { $who }?
    .none = Fehlt
swap-pieces = Mit { $who } den Platz tauschen
    .detail = Falls das Brett die beiden Figuren verwechselt hat.
who-has = Wer hat { $piece }?
who-has-label = Wer hat { $piece }
add-names = Die Namen der Kinder eintragen

## Family

who-has-which = Wer hat welche Figur?
birthday-begins = Von denen, die mitspielen, hat { $who } als Nächstes Geburtstag und fängt an.
children = Kinder
    .empty = Mit Namen merkt sich das Brett die Siege jedes Kindes. Mit Geburtstagen sagt es auch, wer anfängt.
    .privacy = Namen und Aufnahmen bleiben auf dem Brett. Nur ein gekoppeltes Handy sieht sie hier.
    .add = Kind hinzufügen
child-name = Name
child-birthday = Geburtstag
    .hint = Etwa 29. Februar. Das Feld darf leer bleiben, und das Jahr wird nicht gespeichert.
    .none = Kein Geburtstag angegeben
child-help = Die Lichter nach dem Würfelknopf
    .auto = Lassen mit der Übung nach
    .lights = Kommen sofort
    .short_wait = Warten kurz
    .long_wait = Warten länger
child-practices =
    .lights = { $who } übt, sich abzuwechseln und den Lichtern Feld für Feld zu folgen.
    .short_wait = { $who } übt, das richtige Feld zu finden. Die Lichter helfen bald.
    .long_wait = { $who } übt, Felder zu zählen und Farben zu finden, und hat Zeit zum Überlegen.
spoken-names = Namen, die das Brett sagt
    .none = Noch nicht aufgenommen
spoken-name = Der Name von { $who }
    .how = Sag einmal „{ $who }“ in die Sprachmemo-App deines Handys, als würdest du über den Tisch rufen. Speichere das als Datei und wähle sie hier aus.
    .recorded = Die Erzählstimme nutzt diese Aufnahme, egal welche Figur { $who } hat.
    .hint = Nur der Name, in höchstens { $seconds } Sekunden. Das Brett kürzt die Stille und passt die Lautstärke an.
    .remove = Aufnahme entfernen
save = Speichern
delete-child = Die Daten dieses Kindes löschen
    .question = Die Daten von { $who } löschen?
    .consequence = Der Name, seine Aufnahme, der Geburtstag, die Siege und jedes Spiel, das dieses Kind allein gespielt hat, werden für immer gelöscht, auch ein laufendes. Spiele mit anderen Kindern bleiben ohne den Namen im Verlauf. Heruntergeladene Sicherungen ändern sich nicht.
    .yes = Löschen

## History

history-wins = Siege
history-with-friend = Mit dem Lichtfreund
history-simulated = Simuliert
history-older = Ältere Spiele zeigen
history-empty = Noch keine Spiele. Jedes Spiel wird hier aufbewahrt.
score-played = { $played } gespielt
outcome-won = { $who } hat gewonnen
outcome-all-won = Alle haben gewonnen
outcome-playing = Läuft noch
outcome-left = Nicht zu Ende gespielt
length-short = weniger als einer Minute
length-minutes = { $minutes } Min.
count-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
score-wins = { $count } von { $played } gewonnen
history-length =
    { $count ->
        [one] { $count } Zug in { $length }
       *[other] { $count } Züge in { $length }
    }
replay-who-had = Wer hatte welche Figur?
replay-turn = Zug
    .position = { $number } von { $last }. { $sentence }
replay-pause = Rückblick anhalten
replay-play = Rückblick abspielen
replay-back = Einen Zug zurück
replay-on = Einen Zug vor
step-start = Alle stehen auf Start.
step-move = { $who } zieht weiter: { $place }.
    .feed = { $who } zog weiter: { $place }
step-stayed = { $who } bleibt stehen: { $place }.
    .feed = { $who } blieb stehen: { $place }
step-placed = { $who } wird gesetzt: { $place }.
    .feed = { $who } wurde gesetzt: { $place }
step-cards = Die Karten von { $who } werden berichtigt.
    .feed = { event-cards_set.feed }
step-skipped = { $who } wird übersprungen.
    .feed = { event-skipped.feed }
step-removed = { $who } verlässt das Spiel.
    .feed = { event-removed.feed }

## Settings

sound-and-light = Ton und Licht
setting-volume = Lautstärke
setting-brightness = Helligkeit
setting-narration = Erzählstimme
    .full = Voll
    .brief = Knapp
    .effects = Nur Klänge
setting-counting = Laut mitzählen
    .on = An
    .off = Aus
own-voices = Eure eigenen Stimmen
    .detail = Ersetze jeden Satz und jede Melodie durch ein Sprachmemo.
house-rules = Hausregeln
setting-way = Spielart
    .hint = Ein begonnenes Spiel behält seine Spielart. Vor dem ersten Zug ändert sie sich für dieses Spiel, wenn man den Würfelknopf zwei Sekunden hält.
setting-magic = Chance auf Zauber
setting-dice = Würfel oder Würfelknopf
    .either = Beides
    .die_only = Würfel
    .button_only = Knopf
setting-slips = Wenn nach einem Versehen weitergespielt wird
    .follow = Gelten lassen
    .insist = Weiter bitten
the-board = Das Brett
health-detail = Wie es jedem Teil geht.
paired-phones = Gekoppelte Handys
back-up = Sichern
    .detail = Kinder, Spiele, Einstellungen und Stimmen in einer Datei.
restore = Eine Sicherung wiederherstellen
undo-restore = Die letzte Wiederherstellung zurücknehmen
reset = Einstellungen zurücksetzen
    .question = Die Einstellungen zurücksetzen?
    .consequence = Ton, Licht, Hausregeln und umgangene Sensoren werden wieder so wie bei der Einrichtung.
    .yes = Zurücksetzen
shut-down = Ausschalten
    .question = Das Brett ausschalten?
    .consequence = Das Spiel bleibt erhalten. Zum Einschalten den Stecker ziehen und wieder einstecken.
    .done = Das Brett schaltet sich aus.
time-zone = Zeitzone
    .unset = Die des Bretts
    .hint = Ruhezeit, Geburtstage und der Verlauf richten sich danach.
quiet-hours = Ruhezeit
    .span = { $start } bis { $end }, höchstens { $volume } %
    .off = Aus
    .from = Von
    .until = Bis
    .volume = Höchste Lautstärke, in Prozent
    .hint = Die Ruhezeit gilt, sobald das Brett die Uhrzeit kennt, aus dem Internet oder von dieser Seite.
    .same = Die Ruhezeit kann nicht zur selben Zeit beginnen und enden. Wähle zwei verschiedene Zeiten.
    .remove = Keine Ruhezeit
    .question = Die Ruhezeit abschaffen?
    .consequence = Die Zeiten werden vergessen, und das Brett spielt die ganze Nacht in der üblichen Lautstärke.
backup-making = Die Sicherung wird erstellt. Lass diese Seite offen …
file-handed-over = Dein Browser hat { $file } bekommen. Fragt er nach oder warnt vor einem unsicheren Download, tippe auf Behalten oder Laden. Sieh dann nach, ob die Datei in deinen Downloads liegt.
restore-reading = Sie wird mit dem Stand des Bretts verglichen. Lass diese Seite offen …
restore-question = { $file } wiederherstellen?
    .consequence = Es gelten dann die Einstellungen der Sicherung. Das laufende Spiel bleibt, mit allen, die mitspielen. „Die letzte Wiederherstellung zurücknehmen“ holt zurück, was wegfällt.
    .yes = Wiederherstellen
undo-restore-question = Die letzte Wiederherstellung zurücknehmen?
    .consequence = Auch die Einstellungen gehen zurück. Das laufende Spiel bleibt, mit allen, die mitspielen. Was wegfällt, wird aufbewahrt und kommt durch erneutes Zurücknehmen wieder.
    .yes = Zurücknehmen
restore-comes = Das kommt dazu: { $things }.
restore-goes = Das fällt weg: { $things }.
restore-nothing = nichts
restore-working = Wird wiederhergestellt. Lass diese Seite offen …
restore-done = Wiederhergestellt: { $children }, { $games } und { $recordings }.
count-children =
    { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
count-boards =
    { $count ->
        [one] { $count } Spielplan
       *[other] { $count } Spielpläne
    }
count-recordings =
    { $count ->
        [one] { $count } Aufnahme
       *[other] { $count } Aufnahmen
    }

## Health

health-unknown = Das Brett hat noch nicht gemeldet, wie es ihm geht.
health-away = Das Brett spielt nicht oder ist nicht erreichbar. Sein Zustand ist deshalb unbekannt.
    .advice = Prüfe, ob es eingeschaltet und im selben Netz wie dieses Handy ist.
health-unwell = Bitte nachsehen
    .unpaired = Ein gekoppeltes Handy erfährt, warum und was zu tun ist.
health-well = In Ordnung
health-all-well = Alles in Ordnung
report = Um Hilfe bitten
    .detail = Eine Datei beschreibt, wie das Brett gebaut ist und wie es läuft. Namen und Passwörter fehlen darin, und nichts wird verschickt.
    .save = Bericht speichern
    .making = Der Bericht wird erstellt …
bad-sensors = Defekte Sensoren
    .none = Es ist keiner aufgefallen. Fällt einer aus, kann das Brett ohne ihn weiterspielen.
    .choose = Selbst einen Sensor wählen
sensor = Sensor
    .dead = Bemerkt keine Figur.
    .stuck = Meldet eine Figur, die nicht da ist.
    .chattering = Geht ständig an und aus.
    .hint = Reihen zählen von oben, Spalten von links.
work-around = Umgehen
    .title = Einen Sensor umgehen
    .done = Wird umgangen.
    .undo = Wieder verwenden
part-sensors = Sensoren
part-buttons = Knöpfe
part-lights = Lichter
part-sound = Ton
part-storage = Speicher
part-settings = Einstellungen
part-recordings = Aufnahmen
part-boards = Spielpläne
part-broker = Broker
part-clock = Uhr

## Phones

phones = Handys und Tablets
    .none = Es ist kein Handy gekoppelt.
    .unsaved = Diese Liste ließ sich nicht speichern. Die letzte Änderung geht beim Neustart des Bretts verloren.
    .how-to-add = Für ein weiteres öffne dort diese Seite, frag das Koppeln an und tippe den Code ein, den das Brett sagt.
    .code = Ein Handy möchte sich koppeln. Wenn es deins ist, tippe dort { $code } ein.
    .tablet = Das Tablet eines Kindes: Es kann nur spielen, bis das Schloss geöffnet wird.
phone-since = Gekoppelt am { $date }
    .this-phone = Dieses Handy. { $since }
remove-phone = Entfernen
    .label = { $name } entfernen
    .question = { $name } entfernen?
    .consequence = Es sieht dann keine Namen und kann nichts ändern, bis es wieder gekoppelt wird.

## Voices

voices-how = Nimm einen Satz mit der Sprachmemo-App deines Handys auf, speichere ihn als Datei und wähle den Satz dann hier aus.
voices-find = Einen Satz suchen
    .nothing = Das kommt nirgends vor.
cues-recorded = Von euch aufgenommen
cues-voice = Die Sätze der Erzählstimme
cues-music = Musik
cues-effect = Klänge
cues-tick = Zählen
cue-words = „{ $words }“
cue-listen = Anhören
    .cannot = Dieser Browser kann das nicht abspielen, das Brett aber schon.
cue-is-recorded = Das Brett spielt deine Aufnahme.
cue-is-built-in = Das Brett spielt seinen eigenen Ton.
cue-choose = Sprachmemo auswählen
    .hint = Ein Sprachmemo oder eine andere Tondatei bis { $limit }.
    .sending = Wird an das Brett gesendet …
cue-erase = Deine Aufnahme löschen?
    .consequence = Sie wird für immer vom Brett gelöscht. Die Datei auf deinem Handy bleibt.
    .yes = Löschen
cue-forget = Wieder den eingebauten Ton nehmen

## The virtual board

welcome = Willkommen am Spieltisch
    .real = Das ist das echte Spiel, mit simulierten Sensoren und Lichtern.
    .sound = Sobald du darauf tippst, spielt diese Seite den Ton.
    .join = Zieh Figuren aus der Ablage auf Start, oder klick sie einfach an.
    .move = Drück den Würfelknopf. Tippe dann auf das leuchtende Feld oder zieh eine Figur dorthin.
    .fool = Versuch, es zu überlisten: falsches Feld, falsche Figur, anders überlegt.
    .watch = Oder drück Zuschauen und sieh simulierten Kindern zu.
virtual-board = Virtuelles Brett
    .keys = Die Pfeiltasten bewegen die Figur. Eingabe stellt sie ab, Escape stellt sie zurück, und Entfernen nimmt sie herunter.
    .dice = Würfel
    .slipper = Schuh
watch = Zuschauen
    .stop = Übernehmen
    .speed = Tempo
coach-watching = Simulierte Kinder spielen. Nimm eine Figur, um zu übernehmen.
coach-join = Zieh ein paar Figuren auf Start.
coach-resting = Das Brett ruht sich aus.
coach-hold-dice = Halt den Würfelknopf zwei Sekunden gedrückt.
coach-friend-offered = Drück den Glasschuh für einen Freund aus Licht, oder den Würfelknopf, um allein zu spielen.
coach-friend-plays = Der Lichtfreund ist dran. Schau einfach zu.
coach-make-room = Tippe auf das leuchtende Feld, um die Figur dort herunterzunehmen.
coach-out-of-place = Eine Figur steht falsch.
    .fix = Mach das für mich
coach-put-away = Zieh die Figuren für ein neues Spiel auf Start.
coach-slipper = Drück den Glasschuh. Zauber oder Uhr?
coach-move = Tippe auf das leuchtende Feld, oder zieh die Figur dorthin.
coach-all-won = Zieh für ein neues Spiel alle Figuren zurück auf Start.
coach-again = Tippe für ein neues Spiel auf den runden Pfeil.
coach-won = Spielt weiter, oder zieht alle Figuren zurück auf Start.
coach-follow = Folge den Lichtern.
coach-real-die = Nimm einen echten Würfel oder Beutel, und zieh dann die Figur.
coach-begin = Drück den Würfelknopf zum Anfangen, oder halte ihn für eine andere Spielart. Es dürfen noch Figuren dazukommen.
virtual-piece = Figur { $piece }, { $where }
    .in-hand = in deiner Hand
    .in-tray = in der Ablage
    .on = Platz: { $place }
    .lifted = Hochgehoben.
    .put-in-tray = In der Ablage.
    .put-on = Abgestellt: { $place }.
    .taken = Dort steht eine andere Figur: { $place }.
lit-space = Dorthin ziehen: { $place }
    .none = Kein Feld leuchtet

## The child's view

childs-view = Kinderansicht
play-again = Noch einmal spielen
play-game = { $game } spielen
shortcut =
    .dice = W
    .slipper = G
    .move = Z
grown-ups = Für Erwachsene
    .sum = Was ist { $one } × { $other }?
    .yes = Kinderansicht verlassen
