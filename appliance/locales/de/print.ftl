### Model-translated from ../en/print.ftl.

print-safety = Kein geprüftes Spielzeug und nicht für Kinder unter drei Jahren. Die Figuren enthalten Magnete: Vor jedem Spiel prüfen. Ein verschluckter Magnet ist ein Notfall: Sofort ärztliche Hilfe holen.
rule-mishaps = Falsches Feld? Zieh einfach aufs richtige. Figuren umgefallen? Die Lichter zeigen, wohin jede gehört.
    .title = Hoppla!
print-sheet = Spielplan
print-cards = Karten
    .advice = Diese und die nächste Seite beidseitig auf Karton drucken, über die lange Kante gewendet. Auf dieser Seite schneiden.
print-standees = Aufsteller
    .advice = Ausschneiden, an den Strichen trennen und je ein Bild in beide Seiten der Figur schieben. Die Hälfte ist Ersatz.
print-discs = Plättchen
    .advice = Auf dicke Pappe kleben, ausschneiden und in einen Stoffbeutel legen. Alle müssen sich gleich anfühlen.
print-template = Bohrschablone
    .top = Oberkante. Mit der Schrift nach oben auf den Deckel kleben.
    .legend = Schwarz, mit Nummer: Sensor, { $sensor } mm. Orange: LED, { $led } mm.
    .peg = Stift, { $peg } mm
print-whole = { $title }
    .advice = An den Eckmarken schneiden.
print-tile = { $title }: Reihe { $row }, Teil { $column }
    .advice = An den Eckmarken schneiden. Die Teile der Reihe nach überlappend kleben, bis die kleinen Quadrate ganz sind.
print-millimeters = { $count } mm
print-inches = { $count } Zoll

## The other ways to play

print-ways = Noch mehr Spielarten
    .advice = Das klassische Spiel steht auf der anderen Seite. Die Lichter zeigen für jede Spielart ein Zeichen.
    .classic = Klassisch
    .short = Kurz
    .together = Miteinander
rule-choose = Halte vor dem ersten Zug den Würfelknopf zwei Sekunden, und das nächste Zeichen leuchtet. Noch einmal halten wählt das übernächste. Das gilt für dieses Spiel; die übliche Spielart lässt sich am Handy einstellen.
    .title = So wählt ihr
rule-short-cards = Etwa die Hälfte der Karten reicht zum Sieg, egal welche. Nach zwei Wünschen hintereinander ohne Zauber klappt dein nächster sicher.
    .title = Kurz
rule-short-race = Nach etwa zwei Dritteln des Weges leuchtet ein goldenes Licht. Wer es zuerst erreicht oder daran vorbeizieht, gewinnt.
    .title = Kurz
rule-together-cards = Alle gewinnen, wenn alle jede Karte umgedreht haben. Eine Karte, die du schon hast, oder einen Wunsch, den du nicht brauchst, verschenkst du. Fertig? Zieh weiter und such für die anderen.
    .title = Miteinander
rule-together-race = Alle gewinnen, wenn alle im Ziel sind. Bist du dort, darfst du deine Figur herunternehmen und ziehst für das Kind, das am weitesten hinten ist. Die Lichter zeigen, welche Figur zieht.
    .title = Miteinander
rule-time-cards = Bei Miteinander rückt mit jedem Wunsch ohne Zauber Mitternacht näher. Schafft ihr es vorher? Ist Mitternacht, spielt weiter: Jetzt zaubert jeder Druck.
    .title = Vor Mitternacht
rule-time-race = Bei Miteinander sinkt die Sonne mit jedem Zug. Seid ihr alle da, bevor sie untergeht? Sonst spielt im Sternenlicht zu Ende.
    .title = Vor Sonnenuntergang
rule-ring = Hat der Glasschuh Lichter, zeigen sie die Zeit.
rule-friend = Allein auf Start? Drück den Glasschuh, wenn dir ein Freund angeboten wird. Er hüpft die Lichter entlang und zieht von selbst. Er braucht weder Figur noch Karten, und ihr dürft auf demselben Feld stehen.
    .title = Ein Freund aus Licht
