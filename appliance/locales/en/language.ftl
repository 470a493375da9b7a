## Choosing a language, and making its voice

setting-language = Language
voice-needed =
    .browser = The narrator has no voice in this language yet, so the browser reads the lines with its own.
    .base = The base has no voice in this language yet. It plays its tunes, and this phone can read the lines aloud.
    .cost = The board can make one. It needs the internet to begin, and you can play meanwhile.
    .make = Make the voice
    .resume = Carry on making the voice
    .making = Making the voice: { $percent }% done.
    .failed = The voice could not be made. Check the internet and the free space, then try again.
    .command = Make one on a computer, in Slipperboard's folder: make voice FOR={ $language }. The manual's page “Voices and languages” tells how to carry it to a base.
part-voice = Voice

## The shipped boards. Each id is made from the name in the board's file.

board-the-glass-slipper = The Glass Slipper
board-the-little-glass-slipper = The Little Glass Slipper
board-the-way-to-the-north-pole = The Way to the North Pole
board-one-to-ten = One to Ten
board-ladders-and-slides = Ladders and Slides
