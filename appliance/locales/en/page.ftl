### The page, apart from the game itself, which is in play.ftl.

## Every screen

screens = Screens
screen-game = Game
screen-play = Play
screen-join = Pairing
screen-family = Family
screen-history = History
screen-replay = Replay
screen-settings = Settings
screen-voices = Voices
screen-health = Health
screen-phones = Phones
looking-for-board = Looking for the board…
close = Close
cancel = Cancel
back = Back
file-too-large = That file is larger than the limit of { $limit }.
file-empty = That file is empty.
board-unreachable = The board cannot be reached. Is it on, and is this phone on the same Wi-Fi?
stale = This may be out of date.
    .lost = The board cannot be reached. Trying again…
    .no-broker = The board’s message service is not answering. The game itself goes on.
    .offline = The board is off, starting up, or cannot read its sensors.

## Pairing

pair = Pair this phone
    .why = A paired phone can undo a move, change the settings and see the children’s names.
    .ask = Ask to pair
    .name = Name of this phone
    .privacy = Nothing leaves your home network.
pair-code = Listen to the board
    .how = It says six numbers. Type them here.
    .label = Code
    .pair = Pair
    .again = Say it again
    .silent = No sound? The lights blink each number, with a pause before the next. A paired phone also shows the code, under Settings.
phone-android = Android phone
phone-computer = This computer

## The game

sheet-picture = The board: { $name }
sound-on-phone = Play the sound on this phone
game-appears = The game appears here by itself.
players = Players
player-won = Winner
player-arrived = Helping the others
player-out = Not playing
player-away = Wandered off
place-start = Start
place-space = space { $number }
    .looks = space { $number } ({ $looks })
place-cell = row { $row }, column { $column }
guidance-with-reason = { $reason }. Put it on { $place }.
feed = What just happened
    .empty = The story begins when the first piece stands on Start.
    .nobody = The board

## The ways to play

way-classic = Classic
    .detail = The printed rules.
way-short = Short
    .detail = About half as long.
    .cards =
        { $count ->
            [one] Any transformed card wins.
           *[other] Any { $count } transformed cards win.
        }
    .race = The first to reach or pass the golden light wins. It is on { $place }.
way-together = Together
    .detail = They help each other, and everyone wins.
    .cards = All win once every card is transformed. Spare cards and wishes go to a friend.
    .race = All win once all are at the goal. Whoever is there draws for the one furthest behind.
time-left =
    .cards =
        { $count ->
            [0] It is past midnight, and every press is magic.
            [one] Midnight comes with the next dark press.
           *[other] { $count } dark presses until midnight.
        }
    .race =
        { $count ->
            [0] The sun has set. They finish by starlight.
            [one] { $count } turn until sunset.
           *[other] { $count } turns until sunset.
        }
player-light = Friend of Light
headline-friend-offered = A friend to play with?
    .detail = Press the Slipper for a friend made of light, or begin alone.
headline-friend-plays = It moves by itself.
headline-friend-presses = It presses the Slipper by itself.
headline-wish = { $who } has a wish.
headline-helping = { $helper } draws for { $who }
headline-all-won =
    .in-time = And with time to spare. All pieces on Start begin a new game.
feed-way_chosen =
    .classic = This is a classic game
    .short = This is a short game
    .together = This game is played together
feed-friend_offered = A friend made of light would like to play
feed-friend_joined = A friend made of light joined
feed-friend_left = The friend made of light waved goodbye
feed-gift =
    .card = { $who } had a card for { $to }
    .wish = { $who } gave a wish to { $to }
    .present = A present for { $to }!
feed-arrived =
    .cards = { $who } has every card transformed
    .race = { $who } has arrived
feed-time_up =
    .cards = Midnight struck. Now every press is magic
    .race = The sun set, and the stars came out
feed-all-won = Everyone won!

## What a parent can do to the game

control-undo = Undo
control-redo = Take back the undo
undo-over = Undo in a game that is over?
    .consequence = If the turn was the winning one, the win goes from the history too.
control-resume = Go on
control-pause = Pause
control-more = More
control-new-game = New game
end-game = End this game?
    .consequence = It stays in the history, unfinished.
    .yes = End the game
undo-several = Take back several turns
    .detail = The board then shows where each piece goes.
    .how-many = How many? Up to { $most }.
    .yes = Take them back
skip-turn = Skip { $who }’s turn
    .anyone = Skip a turn
bedtime-now = A lullaby now, and no more games. For one more, begin it first.
bedtime-after-game = The board says so, and ends with a lullaby.
bedtime-over = The last game is over
allow-more-games = Allow more games
    .short = Allow more
choose-card = Which card gets the magic?
take-out = Take out of the game
    .detail = For a child who has left.
    .question = Take { $who } out?
    .consequence = The others play on. Placing the piece by hand brings it back.
    .yes = Take out
place-piece = Place the piece by hand
    .back-in = Bring back into the game
    .question = Where is { $who }?
    .how = Tap a space, or choose one
    .consequence = The board then asks for the piece to be put there.
    .yes = Put it there
carry-on = Leave it there
mend-hand = Mend the cards
    .question = Which cards does { $who } hold?
    .none = Not held
swap-pieces = Swap places with { $who }
    .detail = If the board has mixed the two pieces up.
who-has = Who has { $piece }?
who-has-label = Who has { $piece }
add-names = Add the children’s names

## Family

who-has-which = Who has which piece?
birthday-begins = Of those playing, { $who } has the next birthday, and so begins.
children = Children
    .empty = With names, the board keeps each child’s wins. With birthdays, it also says who begins.
    .privacy = Names and recordings stay on the board, and only a paired phone sees them here.
    .add = Add a child
child-name = Name
child-birthday = Birthday
    .hint = Such as 29 February. It may be left empty, and no year is kept.
    .none = No birthday given
child-help = After Dice, the lights
    .auto = Fade with practice
    .lights = Come at once
    .short_wait = Wait a little
    .long_wait = Wait longer
child-practices =
    .lights = { $who } is practicing taking turns, and following the lights one space at a time.
    .short_wait = { $who } is practicing finding the right space, with the lights close by to help.
    .long_wait = { $who } is practicing counting spaces and finding colors, with time to work it out.
spoken-names = Names that the board says
    .none = Not recorded yet
spoken-name = { $who }’s name
    .how = Say “{ $who }” once into your phone’s voice memo app, as if you were calling across the table. Save it as a file, then choose it here.
    .recorded = The narrator uses this recording, whichever piece { $who } has been given.
    .hint = Only the name, in at most { $seconds } seconds. The board trims the silence and sets the loudness.
    .remove = Remove the recording
save = Save
delete-child = Delete this child’s data
    .question = Delete { $who }’s data?
    .consequence = The name, its recording, the birthday, the wins and every game that this child played alone are erased for good, also a game that is on the table. Games with other children stay in the history, with no name. Backups that you have downloaded are not changed.
    .yes = Delete

## History

history-wins = Wins
history-with-friend = With the friend of light
history-simulated = Simulated
history-older = Show older games
history-empty = No games yet. Each one that is played is kept here.
score-played = { $played } played
outcome-won = { $who } won
outcome-all-won = Everyone won
outcome-playing = Still being played
outcome-left = Left unfinished
length-short = under a minute
length-minutes = { $minutes } min
count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
score-wins =
    { $count ->
        [one] { $count } win of { $played }
       *[other] { $count } wins of { $played }
    }
history-length =
    { $count ->
        [one] { $count } turn in { $length }
       *[other] { $count } turns in { $length }
    }
replay-who-had = Who had which piece?
replay-turn = Turn
    .position = { $number } of { $last }. { $sentence }
replay-pause = Pause the replay
replay-play = Play the replay
replay-back = One turn back
replay-on = One turn on
step-start = Everyone is on Start.
step-move = { $who } goes to { $place }.
    .feed = { $who } went to { $place }
step-stayed = { $who } stays on { $place }.
    .feed = { $who } stayed on { $place }
step-placed = { $who } is placed on { $place }.
    .feed = { $who } was placed on { $place }
step-cards = { $who }’s cards are put right.
    .feed = { event-cards_set.feed }
step-skipped = { $who }’s turn is skipped.
    .feed = { event-skipped.feed }
step-removed = { $who } leaves the game.
    .feed = { event-removed.feed }

## Settings

sound-and-light = Sound and light
setting-volume = Volume
setting-brightness = Brightness
setting-narration = Narrator
    .full = Full
    .brief = Brief
    .effects = Effects only
setting-counting = Counting aloud
    .on = On
    .off = Off
own-voices = Your own voices
    .detail = Put a voice memo in place of any line or tune.
house-rules = House rules
setting-way = Way to play
    .hint = A game that has begun keeps its way. Before the first move, holding Dice for two seconds changes it for that game.
setting-magic = Chance of magic
setting-dice = Die or Dice button
    .either = Either
    .die_only = Real die
    .button_only = Button
setting-slips = When they play on after a slip
    .follow = Let it stand
    .insist = Keep asking
the-board = The board
health-detail = How each part is doing.
paired-phones = Paired phones
back-up = Back up
    .detail = Children, games, settings and voices, as one file.
restore = Restore a backup
undo-restore = Undo the last restore
reset = Reset the settings
    .question = Reset the settings?
    .consequence = Sound, light, house rules and worked-around sensors go back to how the board was set up.
    .yes = Reset
shut-down = Shut down
    .question = Shut the board down?
    .consequence = The game is kept. To start again, unplug the board and plug it in.
    .done = The board is shutting down.
time-zone = Time zone
    .unset = The board’s own
    .hint = Quiet hours, birthdays and the history go by it.
quiet-hours = Quiet hours
    .span = { $start } to { $end }, at most { $volume }%
    .off = Off
    .from = From
    .until = Until
    .volume = Loudest volume, in percent
    .hint = Quiet hours apply once the board has had the time, from the internet or from this page.
    .same = Quiet hours cannot begin and end at the same time. Choose two different times.
    .remove = No quiet hours
    .question = End quiet hours?
    .consequence = The times are forgotten, and the board plays at its usual volume all night.
backup-making = Making the backup. Keep this page open…
file-handed-over = Your browser has been given { $file }. If it asks, or warns that the download is not secure, tap Keep or Download. Then check that the file is in your downloads.
restore-reading = Comparing it with what is on the board. Keep this page open…
restore-question = Restore { $file }?
    .consequence = The settings become those of the backup. The game on the table stays, with its players. “Undo the last restore” brings back what goes.
    .yes = Restore
undo-restore-question = Undo the last restore?
    .consequence = The settings go back too. The game on the table stays, with its players. What goes is kept, and undoing again comes round to it.
    .yes = Undo
restore-comes = What comes: { $things }.
restore-goes = What goes: { $things }.
restore-nothing = nothing
restore-working = Restoring. Keep this page open…
restore-done = Restored { $children }, { $games } and { $recordings }.
count-children =
    { $count ->
        [one] { $count } child
       *[other] { $count } children
    }
count-boards =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
count-recordings =
    { $count ->
        [one] { $count } recording
       *[other] { $count } recordings
    }

## Health

health-unknown = The board has not said how it is yet.
health-away = The board is not playing or cannot be reached, so there is no telling how it is now.
    .advice = See that it is switched on, and on the same network as this phone.
health-unwell = Needs a look
    .unpaired = A paired phone is told why, and what to do.
health-well = Doing well
health-all-well = All is well
report = Asking for help
    .detail = One file tells how the board is built and how it runs. Names and passwords are left out, and nothing is sent.
    .save = Save a report
    .making = Making the report…
bad-sensors = Bad sensors
    .none = None has been noticed. If one fails, the board can play on without it.
    .choose = Choose a sensor yourself
sensor = Sensor
    .dead = Does not notice a piece.
    .stuck = Feels a piece that is not there.
    .chattering = Keeps flickering on and off.
    .hint = Rows count from the top of the sheet, and columns from its left.
work-around = Work around it
    .title = Work around a sensor
    .done = Worked around.
    .undo = Use it again
part-sensors = Sensors
part-buttons = Buttons
part-lights = Lights
part-sound = Sound
part-storage = Storage
part-settings = Settings
part-recordings = Recordings
part-boards = Boards
part-broker = Broker
part-clock = Clock

## Phones

phones = Phones and tablets
    .none = No phone is paired.
    .unsaved = This list could not be saved. The last change is lost when the board restarts.
    .how-to-add = To add one, open this page on it, ask to pair, and type the code that the board says.
    .code = A phone is asking to pair. If it is yours, type { $code } on it.
    .tablet = A child’s tablet: it only plays, until the padlock is opened.
phone-since = Paired on { $date }
    .this-phone = This phone. { $since }
remove-phone = Remove
    .label = Remove { $name }
    .question = Remove { $name }?
    .consequence = It will see no names and change nothing until it is paired again.

## Voices

voices-how = Record a line with your phone’s voice memo app, save it as a file, then choose that line here.
voices-find = Find a line
    .nothing = Nothing says that.
cues-recorded = Recorded by you
cues-voice = The narrator’s lines
cues-music = Music
cues-effect = Effects
cues-tick = Counting
cue-words = “{ $words }”
cue-listen = Listen
    .cannot = This browser cannot play the sound, but the board can.
cue-is-recorded = The board plays your recording.
cue-is-built-in = The board plays its own sound.
cue-choose = Choose a voice memo
    .hint = A voice memo or other sound file of up to { $limit }.
    .sending = Sending it to the board…
cue-erase = Erase your recording?
    .consequence = It is erased from the board for good. The file on your phone is not touched.
    .yes = Erase
cue-forget = Go back to the built-in one

## The virtual board

welcome = Welcome to the table
    .real = This is the real game, on pretend sensors and lights.
    .sound = From your first tap on it, this page plays the sound.
    .join = Drag pieces from the tray to Start, or just click them.
    .move = Press Dice, then tap the lit space or drag a piece there.
    .fool = Try to fool it: a wrong space, the wrong piece, a change of mind.
    .watch = Or press Watch, and see simulated children play.
virtual-board = Virtual board
    .keys = Arrow keys carry the piece. Enter puts it down, Escape puts it back, and Delete takes it off.
    .dice = Dice
    .slipper = Slipper
watch = Watch
    .stop = Take over
    .speed = Speed
coach-watching = Simulated children are playing. Pick up a piece to take over.
coach-join = Drag some pieces to Start.
coach-resting = The board is resting.
coach-hold-dice = Hold Dice down for two seconds.
coach-friend-offered = Press the Slipper for a friend made of light, or Dice to play alone.
coach-friend-plays = The friend of light is playing. Just watch.
coach-make-room = Tap the lit space, to lift the piece that is there.
coach-out-of-place = A piece is out of place.
    .fix = Do it for me
coach-put-away = Drag the pieces to Start for a new game.
coach-slipper = Press the Slipper. Magic, or the clock?
coach-move = Tap the lit space, or drag the piece there.
coach-all-won = Drag every piece back to Start for a new game.
coach-again = Tap the round arrow for another game.
coach-won = Play on, or drag every piece back to Start.
coach-follow = Follow the lights.
coach-real-die = Use a real die or bag, then drag the piece.
coach-begin = Press Dice to begin, or hold it for another way to play. More pieces may still join.
virtual-piece = { $piece } piece, { $where }
    .in-hand = in your hand
    .in-tray = in the tray
    .on = on { $place }
    .lifted = Lifted.
    .put-in-tray = In the tray.
    .put-on = On { $place }.
    .taken = Another piece stands on { $place }.
lit-space = Go to { $place }
    .none = No space is lit

## The child's view. Its words are for screen readers and grown-ups. A shortcut is one capital letter.

childs-view = Child’s view
play-again = Play again
play-game = Play { $game }
shortcut =
    .dice = D
    .slipper = S
    .move = M
grown-ups = For grown-ups
    .sum = What is { $one } × { $other }?
    .yes = Leave the child’s view
