### Model-translated from ../en/language.ftl.

## Choosing a language, and making its voice

setting-language = Sprache
voice-needed =
    .browser = In dieser Sprache gibt es noch keine Erzählstimme. Solange liest der Browser mit seiner eigenen vor.
    .base = Die Basis hat in dieser Sprache noch keine Stimme. Sie spielt ihre Melodien, und dieses Handy kann die Sätze vorlesen.
    .cost = Das Brett kann eine erzeugen. Dazu braucht es am Anfang Internet. Ihr könnt währenddessen spielen.
    .make = Stimme erzeugen
    .resume = Stimme weiter erzeugen
    .making = Die Stimme entsteht: { $percent } % fertig.
    .failed = Die Stimme ließ sich nicht erzeugen. Prüfe das Internet und den freien Speicher und versuche es noch einmal.
    .command = Erzeuge eine auf einem Computer, im Ordner von Slipperboard: make voice FOR={ $language }. Wie sie auf eine Basis kommt, steht im Handbuch unter „Voices and languages“.
part-voice = Stimme

## The shipped boards

board-the-glass-slipper = Der Glasschuh
board-the-little-glass-slipper = Der kleine Glasschuh
board-the-way-to-the-north-pole = Der Weg zum Nordpol
board-one-to-ten = Eins bis Zehn
board-ladders-and-slides = Leitern und Rutschen
