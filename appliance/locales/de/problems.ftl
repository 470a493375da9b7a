# Refusals and health. Model-translated.

## Requests

problem-nothing-changed = Es wurde nichts geändert.
problem-wait = Warte kurz und versuche es dann noch einmal.
problem-game-under-way = Es läuft gerade ein Spiel. Spielt es zu Ende oder beginnt zuerst ein neues.
problem-bedtime-over = Das letzte Spiel vor dem Schlafengehen ist vorbei.
problem-nothing-to-pause = Das letzte Spiel vor dem Schlafengehen ist vorbei. Es gibt nichts anzuhalten.
problem-has-voice = Das Brett hat seine Stimme schon.
problem-cannot-make-voice = Dieses Brett kann selbst keine Stimme erzeugen.
problem-making-report = Das Brett erstellt schon einen Bericht.
problem-no-report = Das Brett konnte den Bericht nicht erstellen. Sieh in sein Protokoll.
problem-too-fast = Die Anfragen kommen zu schnell.
problem-too-many = Das waren zu viele Anfragen.
problem-busy = Das Brett ist noch mit früheren Anfragen beschäftigt.
problem-no-watch = Simulierte Kinder spielen nur auf einer ganzen, simulierten Basis.
problem-no-shutdown = Dieses Brett ist simuliert und schaltet den Computer deshalb nicht aus.
problem-own-speaker = Dieses Brett hat einen eigenen Lautsprecher und behält deshalb seinen Ton.
problem-see-health = Das ging nicht. Sieh unter Zustand nach.
problem-no-sensors = Dieses Brett hat keine Sensoren, mit denen es einen Weg lernen könnte.
problem-bedtime = Es ist Schlafenszeit. Erlaube zuerst neue Spiele.
problem-no-track = Diese Felder ergeben auf dieser Basis keinen Weg.
problem-moved-on = Das Spiel ist inzwischen weitergegangen. Sieh nach und versuche es noch einmal.

## The page and its phones

problem-wrong-sum = Das stimmt nicht.
problem-unreachable = Das Brett ist nicht erreichbar. Es wurde nichts geändert.
problem-no-answer = Das Brett hat nicht geantwortet. Sieh nach, ob es geklappt hat, bevor du es noch einmal versuchst.
problem-dashboard-refused = Der Broker lehnt die Nachrichten dieser Seite ab. Prüfe seine Zugriffsregeln.
problem-went-away = Das Brett war weg, bevor es geantwortet hat.
problem-page-lost = Diese Seite hat die Verbindung verloren. Versuche es noch einmal.
problem-phone-name = Gib diesem Handy einen Namen mit 1 bis { $most } Buchstaben.
problem-code-old = Dieser Code ist abgelaufen.
problem-code-new = Fordere einen neuen an.
problem-code-tries = Das war { $tries }-mal falsch. Fordere einen neuen Code an.
problem-qr-used = Dieser QR-Code wurde schon benutzt oder ist alt. Kopple das Gerät mit einem Code.
problem-many-codes = Es wurden zu viele Codes angefordert. Warte 2 Minuten und versuche es dann noch einmal.
problem-wrong-code = Das ist nicht der Code. Hör noch einmal hin.
problem-not-paired = Dieses Handy ist nicht gekoppelt.
problem-phones-unsaved = Das Handy ist nur bis zum Neustart des Bretts ausgesperrt: Die Liste wurde nicht gespeichert ({ $why }).
problem-pair-first = Kopple zuerst dieses Handy.
problem-padlock = Das ist für Erwachsene. Tippe zuerst auf das Schloss.
problem-slow-request = Die Anfrage war länger als { $seconds } Sekunden unterwegs.
problem-large-request = Die Anfrage ist größer als die erlaubten { $size } KiB.

## Corrections

problem-no-undo = Es gibt keinen Zug zum Zurücknehmen.
problem-undo-count = Wähle 1 bis { $turns } Züge: So viele wurden gespielt.
problem-no-redo = Es gibt nichts wiederherzustellen: Es wurde weitergespielt oder nichts zurückgenommen.
problem-no-choice = Eine Karte lässt sich nur wählen, solange der Glasschuh gedrückt werden darf, vor dem nächsten Zug.
problem-choose-card = Wähle eine der noch nicht verzauberten Karten dieses Kindes: { $cards }.
problem-no-place = Dort kann keine Figur stehen. Wähle: { $places }.
problem-space-taken = Auf Feld { $space } steht eine andere Figur. Wähle ein freies Feld.
problem-two-players = Wähle zwei verschiedene Kinder, die noch im Spiel sind.
problem-no-cards = In diesem Spiel gibt es keine Karten.
problem-cards-once = Nenne jede Karte höchstens einmal, aus: { $cards }.
problem-transformed-once = Nenne jede verzauberte Karte einmal, und auch unter "cards".
problem-no-skip = Gerade ist niemand Bestimmtes dran. Es gibt keinen Zug zum Überspringen.
problem-out-already = Dieses Kind ist schon aus dem Spiel genommen.
problem-last-player = Das ist das letzte Kind im Spiel. Beginne stattdessen ein neues Spiel.
problem-not-begun = Das Spiel hat noch nicht begonnen. Stellt Figuren auf Start oder nehmt sie herunter.
problem-friend = Der Lichtfreund spielt von allein. Sein Zug wird zusammen mit dem des Kindes zurückgenommen.
problem-no-seat = Diese Figur spielt nicht mit. Wähle eine von: { $seats }.
problem-finished = Dieses Kind ist schon im Ziel. Nimm zuerst diesen Zug zurück.
problem-not-on-a-space = Nur eine Figur, die auf einem Feld steht, kann dort bleiben. Nimm das Kind heraus oder setze seine Figur.
problem-cannot-stay = Dort kann die Figur nicht bleiben: Mit einem Versehen gewinnt niemand, und auf kein Feld passen zwei. Setze sie woanders hin.

## Children and history

problem-no-child = Dieses Kind gibt es nicht. Vielleicht wurde der Name auf einem anderen Handy gelöscht.
problem-no-game = Dieses Spiel steht nicht im Verlauf.
problem-many-children = Das Brett kennt höchstens { $most } Kinder. Lösche zuerst einen Namen.
problem-same-name = So heißt schon ein anderes Kind. Ergänze einen Anfangsbuchstaben, um sie zu unterscheiden.
problem-empty-seat = Auf Platz { $seat } hat in diesem Spiel kein Kind gespielt.
problem-simulated = Dieses Spiel haben simulierte Kinder gespielt. Es zählt für niemanden.
problem-control-character = Der Name enthält ein unsichtbares Steuerzeichen. Tippe ihn ein, statt ihn einzufügen.
problem-no-name = Ein Kind braucht einen Namen.
problem-long-name = Der Name ist länger als die erlaubten { $most } Zeichen.
problem-birthday-unread = Dieser Geburtstag ist nicht lesbar. Schreibe Tag und Monat, etwa "14. März".
problem-birthday-doubtful = Dieser Geburtstag ist nicht eindeutig. Schreibe den Monat als Wort, etwa "14. März".
problem-no-such-day = Diesen Tag gibt es im Kalender nicht. Prüfe Tag, Monat und Jahr.
problem-no-book = Ein Bilderbuch gibt es nur für ein Spiel, das jemand gewonnen hat.

## Recordings, pictures and boards

problem-no-room = Dafür ist auf dem Brett kein Platz. Gib etwas Speicher frei.
problem-disk-refused = Der Speicher des Bretts meldet: { $why }.
problem-no-picture = Dieses Bild hat das Brett nicht.
problem-too-long = Das hat zu lange gedauert, und das Brett hat aufgegeben.
problem-picture-unread = Dieses Bild ist nicht lesbar.
problem-picture-large = Dieses Bild hat mehr als die erlaubten { $most } Megapixel. Verkleinere es.
problem-picture-kind = Das ist kein JPEG-, PNG- oder WebP-Bild.
problem-picture-damaged = Dieses Bild ist beschädigt oder unvollständig.
problem-share-again = Speichere oder teile die Datei noch einmal.
problem-pictures-full = Alle Bilder zusammen dürfen { $size } MiB belegen. Lösche zuerst einen Spielplan.
problem-recording-unplayable = Diese Aufnahme lässt sich nicht abspielen.
problem-recording-unsaved = Diese Aufnahme lässt sich nicht speichern.
problem-recording-cut = Diese Aufnahme ist unvollständig.
problem-space-sound-long = Der Klang eines Feldes darf { $seconds } Sekunden dauern.
problem-name-long = Ein Name darf höchstens { $seconds } Sekunden dauern. Sag nur den Namen.
problem-name-unrecorded = Dafür gibt es noch keine Aufnahme.
problem-recording-large = Die Aufnahme ist größer als die erlaubten { $size } MiB.
problem-recordings-full = Alle Aufnahmen zusammen dürfen { $size } MiB belegen. Entferne zuerst einige.
problem-off-the-shelf = Dieser Spielplan steht nicht mehr im Regal. Vielleicht wurde er geändert oder gelöscht.
problem-one-board = Dieses Brett wurde mit --board gestartet und spielt nur diesen einen Spielplan.
problem-media-missing = Dem Brett fehlt das Bild oder der Klang "{ $name }". Füge die Datei noch einmal hinzu.
problem-shelf-full = Ins Regal passen { $most } Spielpläne. Lösche zuerst einen.
problem-shipped-board = Dieser Spielplan gehört zu Slipperboard und lässt sich nicht löschen.
problem-not-printed = Das ließ sich hier nicht drucken. Exportiere es und nutze `slipperboard print` auf einem Computer.
problem-not-a-game = Diese Datei ist kein spielbares Spiel:
problem-file-large = Die Datei ist größer als die erlaubten { $size } MiB.
problem-file-gone = Das Brett hat diese Datei nicht mehr. Bitte fang noch einmal an.
problem-no-room-for-space = Für ein weiteres Feld ist kein Platz.
problem-no-room-for-start = Für Start ist kein Platz.
problem-no-such-space = Der Weg hat kein Feld { $space }.
problem-two-memos = Lies die Sätze in zwei Memos.
problem-memo-unusable = Diese Aufnahme ist nicht verwendbar ({ $why }), oder der Speicher des Bretts ist voll.
problem-recording-silent = Auf dieser Aufnahme ist nichts zu hören.
problem-memo-silent = Auf dieser Aufnahme ist nichts zu hören, oder der Raum ist so laut wie die Stimme.
problem-memo-crowded = Diese Aufnahme enthält viel mehr als diese Sätze. Wähle das richtige Memo, oder lies in einem ruhigeren Raum.

## Backups

problem-no-backup = Die Daten des Bretts lassen sich nicht sichern ({ $why }).
problem-backup-unusable = Die Sicherung ist nicht verwendbar:
problem-not-a-backup = Diese Datei ist keine Slipperboard-Sicherung, oder sie ist beschädigt.
problem-no-restore = Es gibt keine Wiederherstellung zum Zurücknehmen.
problem-may-not-write = Das Brett darf nicht in { $folder } schreiben. Führe aus:
problem-games-unread = Die gespeicherten Spiele sind gerade nicht lesbar.

## Health: all is well

problem-sensors-well = Die Sensoren werden gelesen.
problem-sensors-worked-around = Die Sensoren werden gelesen. Umgangen: { $count }.
problem-buttons-well = Die Knöpfe werden gelesen.
problem-lights-well = Die Lichter funktionieren.
problem-sound-well = Der Ton ist in Ordnung.
problem-recordings-well = Eure eigenen Aufnahmen sind in Ordnung.
problem-storage-well = Die Spiele werden gespeichert.
problem-settings-well = Die Einstellungen sind in Ordnung.
problem-boards-well = Die Spielpläne sind in Ordnung.
problem-broker-well = Mit dem Broker verbunden.
problem-clock-well = Die Uhr ist gestellt.

## Health: faults, and what to do

problem-restart = Schalte das Brett aus und wieder ein.
problem-doctor = Wenn das nicht hilft, führe aus: slipperboard doctor
problem-reinstall = Wenn das nicht hilft, führe install.sh noch einmal aus.
problem-send-report = Das Spiel geht weiter. Schick uns einen Bericht, vom Handy oder von doctor.
problem-restart-and-report = Starte das Brett neu und schick uns einen Bericht.
problem-no-voice = In dieser Sprache gibt es noch keine Erzählstimme.
problem-see-language = Sieh in den Optionen unter Sprache nach.
problem-clock-unset = Die Uhr wurde seit dem Einschalten nicht gestellt. Die Ruhezeit kann deshalb weder beginnen noch enden.
problem-set-clock = Öffne diese Seite auf einem gekoppelten Handy oder verbinde das Brett mit dem Internet.
problem-sensor-dead = Der Sensor in { $place } bemerkt keine Figur.
problem-sensor-stuck = Der Sensor in { $place } meldet eine Figur, die nicht da ist.
problem-sensor-chattering = Der Sensor in { $place } flackert.
problem-more-sensors = Weitere betroffene Sensoren: { $count }.
problem-place = Zelle { $cell } (Reihe { $row }, Spalte { $column })
problem-stray-magnet = Such nach einem verirrten Magneten oder einem verrutschten Spielplan. Sonst lass das Brett den Sensor umgehen.
problem-sensors-silent = Die Sensoren unter dem Spielplan antworten nicht.
problem-loose-wire = Vielleicht ist ein Kabel locker. Welches, zeigt: slipperboard doctor
problem-dice-stuck = Der Würfelknopf klemmt oder drückt sich von selbst.
problem-slipper-stuck = Der Glasschuh klemmt oder drückt sich von selbst.
problem-free-button = Sieh nach, ob etwas darauf liegt, ob er zurückfedert und ob sein Stecker fest sitzt.
problem-lights-carry = Solange führen die Lichter durchs Spiel. Mehr zeigt: slipperboard doctor
problem-no-card = Keine Soundkarte heißt "{ $name }" (gefunden: { $found }). Schließe den Lautsprecher an.
problem-card-closed = Die Soundkarte lässt sich nicht öffnen ({ $why }). Prüfe, ob ein Lautsprecher angeschlossen ist.
problem-sound-stopped = Die Tonausgabe hat aufgehört und wird neu gestartet.
problem-sound-froze = Die Tonausgabe hing fest und wird neu gestartet.
problem-sound-unstarted = Die Tonausgabe lässt sich nicht starten:
problem-not-in-use = Nicht verwendet:
problem-record-again = Nimm es noch einmal auf, benenne die Datei um oder entferne sie.
problem-last-good = Es gilt die letzte fehlerfreie Datei, sonst die Voreinstellung. Korrigiere sie und schalte das Brett aus und wieder ein.
problem-correct-board = Dieser Spielplan steht nicht im Regal. Korrigiere oder entferne ihn.
problem-same-id = Ein anderes Brett an diesem Broker hat dieselbe Kennung, "{ $id }".
problem-broker-deaf = Der Broker gibt keine Nachrichten an das Brett weiter. Es hört das Handy deshalb nicht.
problem-check-broker = Prüfe die Zugriffsregeln des Brokers und [mqtt] in der Einstellungsdatei.
problem-still-on = Das Brett konnte sich nicht ausschalten:
problem-pull-the-plug = Nimm den Ein-/Ausschalter oder zieh den Stecker: Das Spiel ist gespeichert.
problem-disk-full = Der Speicher ist voll. Die Spiele werden nicht gespeichert.
problem-free-space = Gib auf der SD-Karte etwas Platz frei.
problem-saving-resumes = Danach wird von selbst wieder gespeichert.
problem-disk-read-only = Der Speicher ist nicht beschreibbar. Die Spiele werden nicht gespeichert.
problem-back-up-and-restart = Mach eine Sicherung und starte das Brett dann neu.
problem-check-owner = Wenn das wiederkommt, prüfe den Besitzer des Datenordners oder tausche die Karte.
problem-restart-board = Starte das Brett neu.
problem-disk-nearly-full = Der Speicher ist fast voll: Für eine Aufnahme, eine Sicherung, ein Spielprotokoll oder die Ersatzkopie der Spiele war kein Platz.
problem-disk-refused-file = Der Speicher hat eine Aufnahme, eine Sicherung, ein Spielprotokoll oder die Ersatzkopie der Spiele abgelehnt.
problem-disk-silent = Der Speicher antwortet nicht. Das Spiel geht weiter, wird aber weder gespeichert noch hier gezeigt.
problem-if-it-lasts = Wenn das so bleibt, starte das Brett neu. Wenn es wiederkommt, tausche die SD-Karte.
problem-long-job = Das Brett ist mit einer Sicherung, einer Wiederherstellung oder etwas anderem Langem beschäftigt. Die Züge werden danach gespeichert.
problem-newer-games = Die gespeicherten Spiele stammen aus einer neueren Version. Sie bleiben unberührt, und die heutigen Spiele werden nicht gespeichert.
problem-install-newer = Installiere wieder die neuere Version.
problem-often-damaged = Die gespeicherten Spiele wurden immer wieder beschädigt. Deshalb wird nichts gespeichert.
problem-replace-card = Tausche die SD-Karte oder nimm die Dateien *.damaged-* aus dem Datenordner.
problem-damaged = Die gespeicherten Spiele waren beschädigt. Das Brett nutzt jetzt seine letzte gute Kopie oder das, was noch lesbar war.
problem-restore-backup = Wenn Spiele oder Namen fehlen, stelle eine Sicherung wieder her. Wenn es noch einmal passiert, tausche die SD-Karte.
