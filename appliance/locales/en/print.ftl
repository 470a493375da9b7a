### The printed pages. A sheet may lie on any base, so no rule may count on lights round the Slipper.
### Each rule gets $players, the number of Start bays.

print-safety = Not a certified toy, and not for children under three. The pieces hold magnets: check them before each game. A swallowed magnet is an emergency, so get medical help at once.
rule-mishaps = Wrong space? Just move to the right one. Pieces knocked over? The lights show where each one belongs.
    .title = Oops!
print-sheet = Sheet
print-cards = Cards
    .advice = Print this page and the next on the two sides of one card, flipped on the long edge. Cut on this side.
print-standees = Standees
    .advice = Cut out, cut on the dashes, and slide a picture down each side of its piece. Half are spares.
print-discs = Discs
    .advice = Glue to thick card, cut out and put in a cloth bag. They must all feel the same.
print-template = Drilling template
    .top = Top edge. Tape this face up on the top of the lid.
    .legend = Black, numbered: sensor, { $sensor } mm. Orange: LED, { $led } mm.
    .peg = peg, { $peg } mm
print-whole = { $title }
    .advice = Cut at the corner marks.
print-tile = { $title }: row { $row }, part { $column }
    .advice = Cut at the corner marks. Glue the parts in order, overlapping, so that the small squares are whole.
print-millimeters = { $count } mm
print-inches = { $count } in

## The other ways to play. A game may have its own `rule-GAME-NAME` for any of these rules.

print-ways = More ways to play
    .advice = The other page has the classic game. The lights show a sign for each way.
    .classic = Classic
    .short = Short
    .together = Together
rule-choose = Before anyone has moved, hold Dice down for two seconds, and the next sign lights up. Do it again for the one after. It lasts for this game; a grown-up can set the usual way on the phone.
    .title = How to choose
rule-short-cards = About half the cards are enough to win, and any will do. After two wishes running with no magic, your next is sure to work.
    .title = Short
rule-short-race = A golden light shines about two thirds of the way along. The first to reach it, or go past it, wins.
    .title = Short
rule-together-cards = Everyone wins, when all have every card turned over. A card that you have already, or a wish that you cannot use, goes to a friend. Finished? Keep moving, and find things for the others.
    .title = Together
rule-together-race = Everyone wins, when all have reached the end. Once you are there, you may lift your piece off, and you take your turns for the friend who is furthest behind. The lights show whose piece moves.
    .title = Together
rule-time-cards = In Together, each wish with no magic brings midnight nearer. Can you finish first? If midnight comes, play on: now every press is magic.
    .title = Before midnight
rule-time-race = In Together, the sun sinks a little with every turn. Can you all get there before it sets? If not, finish by starlight.
    .title = Before sunset
rule-ring = Any lights round the Slipper show the time left.
rule-friend = Alone on Start? When you are offered a friend, press the Slipper. The friend hops along the lights, and takes its turns by itself. It needs no piece and no cards, and you may share its space.
    .title = A friend made of light
