### Making a game on the phone, and looking after the shelf.

## The shelf

screen-shelf = Our games
shelf-open = Make or change a game
shelf-new = Make a game
    .detail = From a drawing, in a few minutes
shelf-resume = Carry on with { $name }
    .detail = It is not on the shelf yet
shelf-blank = Print a blank sheet
    .detail = With a dot over each sensor
shelf-import = Add a game from a file
    .done = It is on the shelf.
shelf-play = Play it
shelf-change = Change it
    .shipped = Your version is saved beside it
    .name = { $name } (ours)
shelf-print = Print it
    .paper = Which paper?
    .a4 = A4
    .letter = Letter
    .a3 = A3
    .working = Making the pages. This can take a minute or two…
shelf-export = Save it as a file
    .detail = With its pictures and sounds, for another board
shelf-delete = Delete it
    .question = Delete { $name }?
    .consequence = Games that were played on it keep their replays and books.

## The photo

screen-make = Make a game
editor-photo = Photograph the drawing
    .again = Another photo
    .any-paper = Any paper will do. Draw a start, and a path of spaces.
    .dotted = Draw each space round a dot of the blank sheet, so that the board can feel the pieces.
    .working = One moment…
editor-corners = Square it up
    .how = Drag each ring onto a corner of the paper.
    .dotted = Drag each ring onto a corner of the printed border. Turn the photo until it lies as the sheet does on the board.
    .corner = Corner { $number }
    .turn = Turn
    .done = Use it
photo-refused = That file is not a photo, or it is damaged. Choose a JPEG, PNG or WebP picture. Nothing was changed.
    .heic = This browser cannot open an iPhone’s HEIC file. Choose it on the iPhone itself, or share it as a JPEG.
    .huge = That photo has more than { $megapixels } megapixels. Take it again at a lower setting.

## The track

editor-sheet = The drawing
editor-hint =
    .start = Tap where the pieces start.
    .track = Tap each space in order. Tap a number to make that space special.
    .jump = Tap the space where the jump lands.
    .move = Tap its new place.
    .insert = Tap where the new space goes.
    .cut = Draw a loop round a figure with your finger.
    .walk-start = Clear the board. Then stand one piece where the game starts.
    .walk = Walk the piece from space to space. A step back takes one away.
editor-undo = Undo
editor-redo = Redo
editor-zoom = Larger
editor-walk = Walk a piece along the track
    .done = That is the whole track
editor-space = Space { $number }
    .plain = Plain
    .move = Move it
    .insert = Add a space after it
    .remove = Take it away
editor-key =
    .special = What happens here?
    .picture = Its picture
    .color = Its color
    .to_color = The color that it leads to
editor-special-miss_turn = Miss a turn
editor-sound = Give it a sound
    .detail = A voice memo of up to 10 seconds
    .remove = Take its sound away

## The rest

editor-die = The die goes up to
    .colors = Colors
editor-pieces = Pieces
    .how = Tap one, to cut a figure out of the drawing in its place.
    .cut = Cut out piece { $number }
    .empty = There is nothing drawn inside that loop. Try again.
editor-name = Its name
    .default = Our game
editor-play = Save and play
editor-save = Save for later
