### Model-translated from ../en/editor.ftl.

## The shelf

screen-shelf = Unsere Spiele
shelf-open = Ein Spiel machen oder ändern
shelf-new = Ein Spiel machen
    .detail = Aus einer Zeichnung, in wenigen Minuten
shelf-resume = Mit „{ $name }“ weitermachen
    .detail = Es steht noch nicht im Regal
shelf-blank = Leeren Spielplan drucken
    .detail = Mit einem Punkt über jedem Sensor
shelf-import = Ein Spiel aus einer Datei hinzufügen
    .done = Es steht im Regal.
shelf-play = Spielen
shelf-change = Ändern
    .shipped = Eure Fassung wird daneben gespeichert
    .name = { $name } (von uns)
shelf-print = Drucken
    .paper = Welches Papier?
    .a4 = A4
    .letter = US-Letter
    .a3 = A3
    .working = Die Seiten entstehen. Das kann ein, zwei Minuten dauern …
shelf-export = Als Datei speichern
    .detail = Mit Bildern und Klängen, für ein anderes Brett
shelf-delete = Löschen
    .question = { $name } löschen?
    .consequence = Was darauf gespielt wurde, behält seinen Rückblick und sein Bilderbuch.

## The photo

screen-make = Ein Spiel machen
editor-photo = Die Zeichnung fotografieren
    .again = Anderes Foto
    .any-paper = Jedes Papier geht. Malt einen Start und einen Weg aus Feldern.
    .dotted = Malt jedes Feld um einen Punkt des leeren Spielplans, damit das Brett die Figuren spürt.
    .working = Einen Moment …
editor-corners = Gerade rücken
    .how = Zieh jeden Ring auf eine Ecke des Papiers.
    .dotted = Zieh jeden Ring auf eine Ecke des gedruckten Rahmens. Dreh das Foto, bis es so liegt wie der Spielplan auf dem Brett.
    .corner = Ecke { $number }
    .turn = Drehen
    .done = Übernehmen
photo-refused = Diese Datei ist kein Foto, oder sie ist beschädigt. Wähle ein JPEG-, PNG- oder WebP-Bild. Es wurde nichts geändert.
    .heic = Dieser Browser kann die HEIC-Datei eines iPhones nicht öffnen. Wähle sie auf dem iPhone selbst, oder teile sie als JPEG.
    .huge = Dieses Foto hat mehr als { $megapixels } Megapixel. Nimm es mit geringerer Auflösung noch einmal auf.

## The track

editor-sheet = Die Zeichnung
editor-hint =
    .start = Tippe dorthin, wo die Figuren starten.
    .track = Tippe der Reihe nach auf jedes Feld. Tippe auf eine Zahl, um das Feld besonders zu machen.
    .jump = Tippe auf das Feld, auf dem der Sprung landet.
    .move = Tippe auf den neuen Platz.
    .insert = Tippe dorthin, wo das neue Feld hinkommt.
    .cut = Kreise eine Figur mit dem Finger ein.
    .walk-start = Räum das Brett ab. Stell dann eine Figur dorthin, wo das Spiel beginnt.
    .walk = Geh mit der Figur von Feld zu Feld. Ein Schritt zurück nimmt eins weg.
editor-undo = Rückgängig
editor-redo = Wiederholen
editor-zoom = Größer
editor-walk = Den Weg mit einer Figur abgehen
    .done = Das ist der ganze Weg
editor-space = Feld { $number }
    .plain = Normal
    .move = Verschieben
    .insert = Danach ein Feld einfügen
    .remove = Entfernen
editor-key =
    .special = Was passiert hier?
    .picture = Sein Bild
    .color = Seine Farbe
    .to_color = Die Farbe, zu der es führt
editor-special-miss_turn = Aussetzen
editor-sound = Einen Klang hinzufügen
    .detail = Ein Sprachmemo von höchstens 10 Sekunden
    .remove = Den Klang entfernen

## The rest

editor-die = Der Würfel geht bis
    .colors = Farben
editor-pieces = Figuren
    .how = Tippe auf eine, um dafür eine Figur aus der Zeichnung auszuschneiden.
    .cut = Figur { $number } ausschneiden
    .empty = In diesem Kreis ist nichts gemalt. Versuch es noch einmal.
editor-name = Sein Name
    .default = Unser Spiel
editor-play = Speichern und spielen
editor-save = Für später speichern
