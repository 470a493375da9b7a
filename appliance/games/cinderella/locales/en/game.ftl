### The Glass Slipper game, on the screens and on paper.

game-cinderella = Glass Slipper
picture-godmother = the Fairy Godmother
card-envelope = the envelope
    .transformed = an invitation
card-pumpkin = the pumpkin
    .transformed = a coach
card-mice = the mice
    .transformed = horses
card-bruno = the dog
    .transformed = a footman
card-cinderella = the rags
    .transformed = a ball gown
    .spoken = Cinderella

## What happens

event-godmother =
    .feed = { $who } met the Fairy Godmother
    .now = { $who } has met the Fairy Godmother.
event-nothing_to_transform =
    .tv = No card for her magic yet
    .feed = { $who } has nothing to transform yet

## The printed rules

goal-cinderella = The ball is tonight! Find five everyday things, and let the Slipper's magic transform them all.
rule-cinderella-start = Up to { $players } can play. Stand each slipper on its own picture at Start, and lay out the cards everyday side up. The next birthday goes first.
    .title = Get ready
rule-cinderella-die-5 = Roll the die, or press Dice, and follow the arrows for that many spaces. Somebody there already? Hop on to the next free space.
    .title = Roll and go
rule-cinderella-card-pumpkin = Take the card that matches, unless you have it already, either side up.
    .title = A picture
rule-cinderella-godmother = If you have an everyday card, press the big Slipper, once. Sparkles and music mean magic: turn one card over!
    .title = The Fairy Godmother
rule-cinderella-clock = If no sparkles come, there is no magic this time. You lose nothing.
    .title = The clock strikes
rule-cinderella-glass-slipper = Stop right on Start, and you roll again. It has room for everyone.
    .title = Back at Start
rule-cinderella-crown = The first with all five cards turned over wins. The others may play on.
    .title = Off to the ball
rule-cinderella-short-cards = The first with any three cards turned over wins. After two wishes running with no magic, your next is sure to work.
    .title = Short
rule-cinderella-together-cards = Everyone wins, when all have five cards turned over. A card that you have already, or a wish that you cannot use, goes to a friend. Finished? Keep moving, and find things for the others. After a few empty turns, the Fairy Godmother brings a present.
    .title = Together

## When each tune and effect is heard

sound-theme-cinderella = The Glass Slipper game begins
sound-card-envelope = The envelope is found
sound-card-pumpkin = The pumpkin is found
sound-card-mice = The mice are found
sound-card-bruno = The dog is found
sound-card-cinderella = Cinderella is found
sound-card-already-held = A piece lands on a card that it has
sound-godmother = A piece lands on the Fairy Godmother
sound-godmother-waves = The Fairy Godmother has no card to transform

## Why a draft cannot be played, and the fix that is offered

draft-picture-missing = Nobody can win yet, because one of the six pictures is not on any space.
    .fix = Put it on space { $space }
