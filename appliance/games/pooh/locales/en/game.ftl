### The Winnie the Pooh game, on the screens and on paper.

game-pooh = Winnie the Pooh
piece-christopher = Christopher Robin
piece-pooh = Pooh
    .spoken = Pooh Bear
piece-piglet = Piglet
piece-rabbit = Rabbit
area-party = the party
area-bench = the bench

## The special spaces

special-bridge = bridge
    .tv = Over the bridge!
    .feed = { $who } crossed the bridge
special-advance = short cut
    .tv = Hurry along!
    .feed = { $who } took a short cut
special-party = party
    .tv = Off to the party!
    .feed = { $who } stopped at the party
special-bench = bench
    .tv = A rest on the bench
    .feed = { $who } sat down on the bench
special-trap = Heffalump trap
    .tv = The trap! Back to the bench
    .feed = { $who } fell into the Heffalump trap!
special-pole = North Pole

## Why a draft cannot be played, and the fix that is offered

draft-bridge-leads-nowhere = The bridge on space { $space } does not lead to another space.
    .fix = Make space { $space } plain
draft-one-red-party = Exactly one red space must lead to the party.
    .fix = Make space { $space } plain
draft-one-bench = The bench and the trap need exactly one bench space.
    .fix = Make space { $space } plain
draft-circle = Space { $space } leads round and round for ever.
    .fix = Make space { $space } plain
draft-pole-not-last = A piece could get stuck, with no way on to the North Pole.
    .fix = Make the last space the North Pole
draft-no-way-to-the-pole = A piece could get stuck, with no way on to the North Pole.
    .fix = Make space { $space } plain

## The printed rules

goal-pooh = The friends are off on an expedition through the wood. Who will find the North Pole first?
rule-pooh-start = Up to { $players } can play. Stand each friend on their own picture at Start. Anyone may go first; then take turns to the left.
    .title = Get ready
rule-pooh-disc-red = Draw a disc and put it back, or press Dice. Go on to the first free space of that color and shape. None ahead? Stay where you are.
    .title = Draw and go
rule-pooh-bridge = Cross to the far end. Somebody there already? Go on to the next free space of the same color.
    .title = The bridge
rule-pooh-advance = Run on to the next free space like that disc. If friends are pictured, only they may go.
    .title = An arrow to a disc
rule-pooh-party = Step off the path for some cake. There is room for all. Next turn, go on from the red party space.
    .title = The party
rule-pooh-bench = Sit down on any free seat. Nobody misses a turn: next time, go on from the bench space.
    .title = The bench
rule-pooh-trap = Bump! Go back to the bench, and set off again next turn.
    .title = The Heffalump trap
rule-pooh-pole = The first to land on a North Pole space wins. The others may play on.
    .title = The North Pole
rule-pooh-short-race = A pot of honey waits at the golden light, about two thirds of the way along. The first to reach it, or go past it, wins.
    .title = Short
rule-pooh-together-race = Everyone wins, when all have reached the end. Once you are there, you may lift your piece off, and you draw for the friend who is furthest behind. Nobody has to stay put: if your color is not ahead, go on to the next free space.
    .title = Together

## When each tune and effect is heard

sound-theme-pooh = The Winnie the Pooh game begins
sound-tune-christopher = The tune that calls { piece-christopher }
sound-tune-pooh = The tune that calls { piece-pooh }
sound-tune-piglet = The tune that calls { piece-piglet }
sound-tune-rabbit = The tune that calls { piece-rabbit }
sound-space-bridge = A piece lands on a bridge
sound-space-advance = A piece is sent ahead
sound-space-party = A piece goes to the party
sound-space-bench = A piece goes to the bench
sound-space-trap = A piece falls into the trap
