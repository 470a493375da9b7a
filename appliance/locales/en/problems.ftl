# Refusals and health. MQTT carries them in English, and the page translates whatever reads exactly as it does here.
# The code takes them from here by name. Each is one line, begins and ends with text, and has no choices.

## Requests

problem-nothing-changed = Nothing was changed.
problem-wait = Wait a moment, then try again.
problem-game-under-way = A game is being played. Finish it, or begin a new game first.
problem-bedtime-over = The last game before bed is over.
problem-nothing-to-pause = The last game before bed is over, so there is nothing to pause.
problem-has-voice = The board has its voice already.
problem-cannot-make-voice = This board cannot make a voice by itself.
problem-making-report = The board is making a report already.
problem-no-report = The board could not make its report. See its log.
problem-too-fast = Requests are coming too fast.
problem-too-many = That was too many requests.
problem-busy = The board is busy with earlier requests.
problem-no-watch = Simulated children can play only on a whole base with mock pins.
problem-no-shutdown = This board runs on mock pins, so it will not switch the computer off.
problem-own-speaker = This board has a speaker of its own, so it keeps its sound.
problem-see-health = The board could not do that. See its health.
problem-no-sensors = This board has no sensors to learn a track with.
problem-bedtime = It is bedtime. Allow new games first.
problem-no-track = Those cells are not a track on this base.
problem-moved-on = The game has moved on since this was asked. Look again, then ask again.

## The page and its phones

problem-wrong-sum = That is not it.
problem-unreachable = The board cannot be reached, so nothing has changed.
problem-no-answer = The board did not answer. Look whether it worked before you try again.
problem-dashboard-refused = The broker refuses the dashboard's messages. Check its access rules.
problem-went-away = The board went away before it answered.
problem-page-lost = This page has lost its connection. Try again.
problem-phone-name = Give this phone a name of 1 to { $most } letters.
problem-code-old = That code has run out.
problem-code-new = Ask for a new one.
problem-code-tries = That was wrong { $tries } times. Ask for a new code.
problem-qr-used = That QR code has been used, or is an old one. Ask to pair instead.
problem-many-codes = Too many codes have been asked for. Wait 2 minutes, then try again.
problem-wrong-code = That is not the code. Listen again.
problem-not-paired = That phone is not paired.
problem-phones-unsaved = The phone is shut out, but only until the board restarts: the list was not saved ({ $why }).
problem-pair-first = Pair this phone first.
problem-padlock = This is for grown-ups. Tap the padlock first.
problem-slow-request = The request took more than { $seconds } seconds to arrive.
problem-large-request = The request is larger than the limit of { $size } KiB.

## Corrections

problem-no-undo = There is no turn to undo.
problem-undo-count = Ask for 1 to { $turns } turns: that is how many have been played.
problem-no-redo = There is no undo to take back: play has gone on since, or there was none.
problem-no-choice = A card can be chosen only where the Slipper may be pressed, before the next move.
problem-choose-card = Choose one of that player's everyday cards: { $cards }.
problem-no-place = A piece cannot be placed there. Choose: { $places }.
problem-space-taken = Another piece is on space { $space }. Choose a free space.
problem-two-players = Choose two different players who are still in the game.
problem-no-cards = This game has no cards.
problem-cards-once = Give each card at most once, out of: { $cards }.
problem-transformed-once = Give each transformed card once, and name it in "cards" too.
problem-no-skip = It is nobody's turn in particular, so there is no turn to skip.
problem-out-already = That player has been taken out already.
problem-last-player = That is the last player. Start a new game instead.
problem-not-begun = The game has not begun. Put pieces on Start, or take them off.
problem-friend = The friend made of light plays by itself. Undo takes back its turn with hers.
problem-no-seat = That seat is not in this game. Choose one of: { $seats }.
problem-finished = That player has finished. Undo the finish first.
problem-not-on-a-space = Only a piece that stands on a space can be left there. Take a child out, or place her piece.
problem-cannot-stay = That piece cannot stay there: no slip wins, and no space holds two. Place it instead.

## Children and history

problem-no-child = There is no such child. That name may have been deleted on another phone.
problem-no-game = There is no such game in the history.
problem-many-children = The board knows at most { $most } children. Delete one first.
problem-same-name = Another child has that name. Add an initial, so that you can tell them apart.
problem-empty-seat = No child played seat { $seat } in that game.
problem-simulated = Simulated children played that game, so it counts for nobody.
problem-control-character = The name holds an invisible control character. Type it again rather than pasting it.
problem-no-name = A child needs a name.
problem-long-name = The name is longer than the limit of { $most } characters.
problem-birthday-unread = That birthday cannot be read. Write a day and a month, like "14 March".
problem-birthday-doubtful = That birthday could be more than one day. Write the month as a word, like "14 March".
problem-no-such-day = There is no such day in the calendar. Check the birthday's day, month and year.
problem-no-book = Only a game that has been won makes a picture book.

## Recordings, pictures and boards

problem-no-room = The board's disk has no room for that. Free some space.
problem-disk-refused = The board's disk refused: { $why }.
problem-no-picture = The board does not have that picture.
problem-too-long = That took too long, so the board gave up.
problem-picture-unread = That picture cannot be read.
problem-picture-large = That picture has more than the limit of { $most } megapixels. Make it smaller.
problem-picture-kind = That picture is not a JPEG, PNG or WebP picture.
problem-picture-damaged = That picture is damaged or cut off.
problem-share-again = Save it or share it again.
problem-pictures-full = The pictures together may take { $size } MiB. Delete a board first.
problem-recording-unplayable = That recording cannot be played.
problem-recording-unsaved = That recording cannot be saved.
problem-recording-cut = That recording is cut off.
problem-space-sound-long = A space's sound may last { $seconds } seconds.
problem-name-long = That recording is longer than the limit of { $seconds } seconds for a name. Say only the name.
problem-name-unrecorded = That name has not been recorded.
problem-recording-large = The recording is larger than the limit of { $size } MiB.
problem-recordings-full = The recordings together may take { $size } MiB. Remove some first.
problem-off-the-shelf = That board is no longer on the shelf. It may have been changed or deleted.
problem-one-board = This board was started with --board, so it plays that one alone.
problem-media-missing = The board does not have the picture or sound "{ $name }". Add it again.
problem-shelf-full = The shelf holds { $most } boards. Delete one first.
problem-shipped-board = That board came with Slipperboard, and cannot be deleted.
problem-not-printed = That could not be printed here. Export it, and use `slipperboard print` on a computer.
problem-not-a-game = That file is not a game that can be played:
problem-file-large = The file is larger than the limit of { $size } MiB.
problem-file-gone = The board no longer has that file. Please start again.
problem-no-room-for-space = There is no room for another space.
problem-no-room-for-start = There is no room for Start.
problem-no-such-space = The track has no space { $space }.
problem-two-memos = Read the lines in two memos.
problem-memo-unusable = That recording { $why }, or the board's disk is full.
problem-recording-silent = That recording is silent.
problem-memo-silent = That recording is silent, or the room is as loud as the voice.
problem-memo-crowded = That recording has far more in it than these lines. Choose the right memo, or read in a quieter room.

## Backups

problem-no-backup = What is on the board cannot be backed up, as { $why }.
problem-backup-unusable = The backup cannot be used:
problem-not-a-backup = That file is not a Slipperboard backup, or it is damaged.
problem-no-restore = There is no restore to undo.
problem-may-not-write = The board may not write to { $folder }. Run:
problem-games-unread = The saved games cannot be read just now.

## Health: all is well

problem-sensors-well = The sensors are being read.
problem-sensors-worked-around = The sensors are being read, with { $count } worked around.
problem-buttons-well = The buttons are being read.
problem-lights-well = The lights are working.
problem-sound-well = No trouble with the sound.
problem-recordings-well = No trouble with your own recordings.
problem-storage-well = Games are being saved.
problem-settings-well = The settings are in order.
problem-boards-well = The boards are in order.
problem-broker-well = Connected to the broker.
problem-clock-well = The clock is set.

## Health: faults, and what to do

problem-restart = Switch the board off and on.
problem-doctor = If that does not help, run: slipperboard doctor
problem-reinstall = If that does not help, run install.sh again.
problem-send-report = Play goes on. Send us a report, from the phone or from doctor.
problem-restart-and-report = Restart the board, and send us a report.
problem-no-voice = The narrator has no voice in this language yet.
problem-see-language = See Language, in the settings.
problem-clock-unset = The clock has not been set since the board was switched on, so quiet hours cannot begin or end.
problem-set-clock = Open this page on a paired phone, or connect the board to the internet.
problem-sensor-dead = The sensor at { $place } does not notice a piece.
problem-sensor-stuck = The sensor at { $place } sees a piece that is not there.
problem-sensor-chattering = The sensor at { $place } is unsteady.
problem-more-sensors = So do { $count } more.
problem-place = cell { $cell } (row { $row }, column { $column })
problem-stray-magnet = Look for a stray magnet or a sheet that has slipped. Otherwise have the board work around it.
problem-sensors-silent = The sensors under the board do not answer.
problem-loose-wire = A wire to them may be loose. To find out which, run: slipperboard doctor
problem-dice-stuck = The Dice button is stuck, or presses itself.
problem-slipper-stuck = The Slipper button is stuck, or presses itself.
problem-free-button = See that nothing lies on it, that it springs back, and that its plug is firm.
problem-lights-carry = The lights carry the game meanwhile. For more, run: slipperboard doctor
problem-no-card = No sound card is called "{ $name }" (found: { $found }). Plug the speaker in.
problem-card-closed = The sound card cannot be opened ({ $why }). Check that a speaker is plugged in.
problem-sound-stopped = The sound process stopped, and is being started again.
problem-sound-froze = The sound process froze, and is being started again.
problem-sound-unstarted = The sound process cannot be started:
problem-not-in-use = Not in use:
problem-record-again = Record it again, or rename or remove the file.
problem-last-good = The last good file is in use, or else the defaults. Correct it, then switch the board off and on.
problem-correct-board = That board is not on the shelf. Correct or remove it.
problem-same-id = Another board on this broker has the same id, "{ $id }".
problem-broker-deaf = The broker passes no messages on to the board, so it cannot hear the phone.
problem-check-broker = Check the broker's access rules, and [mqtt] in the settings file.
problem-still-on = The board could not switch itself off:
problem-pull-the-plug = Use the power button, or pull the plug: the game is saved.
problem-disk-full = The disk is full, so games are not being saved.
problem-free-space = Free some space on the SD card.
problem-saving-resumes = Saving then starts again by itself.
problem-disk-read-only = The disk cannot be written to, so games are not being saved.
problem-back-up-and-restart = Make a backup, then restart the board.
problem-check-owner = If this comes back, check the state folder's owner or replace the card.
problem-restart-board = Restart the board.
problem-disk-nearly-full = The disk is nearly full: it had no room for a recording, a backup, a trace or the spare copy of the games.
problem-disk-refused-file = The disk refused a recording, a backup, a trace or the spare copy of the games.
problem-disk-silent = The disk is not answering. Play goes on, but it is not being saved or shown here.
problem-if-it-lasts = If this lasts, restart the board. If it comes back, replace the SD card.
problem-long-job = The board is busy with a backup, a restore or another long job. Moves are saved after it.
problem-newer-games = The saved games are from a newer release. They are untouched, and today's games are not being saved.
problem-install-newer = Install the newer release again.
problem-often-damaged = The saved games have been damaged again and again, so games are not being saved.
problem-replace-card = Replace the SD card, or move the files named *.damaged-* out of the state folder.
problem-damaged = The saved games were damaged. The board went back to its last good copy of them, or to what it could still read.
problem-restore-backup = If games or names are missing, restore a backup. If it happens again, replace the SD card.
