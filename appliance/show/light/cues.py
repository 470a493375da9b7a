"""The passing light for each event. What must stay lit afterwards is in `steady`, and some events need only that."""

from bisect import bisect
from collections.abc import Iterator
from math import inf

from appliance.games.layout import Layout
from appliance.referee import events
from appliance.referee.state import Scene
from appliance.show import timing
from appliance.show.light import shapes, ways
from appliance.show.light.effects import (
    Effect,
    burst,
    comet,
    darkness,
    fading_out,
    glint,
    parade,
    pulses,
    sign,
    sparkle,
    spotlight,
    still,
)
from appliance.show.light.frame import RING, RING_COUNT
from appliance.show.light.palette import AMBER, DISCS, FIREFLY, GLASS, GOLD, GREEN, SEATS, seat_color
from appliance.show.seats import cell_of, friend_seat, player_at

GIFT_S = 1.4
_HINT_S = 2.4
_RESULT_S = 8.0
"""How long the ring shows a roll."""
_BLINK_S = 0.6
_BURSTS: dict[type[events.Event], tuple[int | None, int]] = {
    **dict.fromkeys((events.Joined, events.CameBack, events.Placed), (None, 2)),
    **dict.fromkeys((events.Godmother, events.WishWaiting), (GLASS, 2)),
    **dict.fromkeys((events.CardChosen, events.CardsSet), (GOLD, 1)),
    events.CardTaken: (GOLD, 2),
    events.Magic: (GOLD, 12),
    events.Arrived: (GOLD, 12),
    events.Finished: (None, 12),
}
"""The events that spread light from the seat's piece: its color, if that is not the seat's, and how far it goes."""
_ROUND_THE_RING = {
    events.FriendOffered: comet([*RING, *RING], FIREFLY, 0.05),
    events.FriendJoined: comet(RING, FIREFLY, 0.04),
    events.FriendLeft: comet(RING[::-1], FIREFLY, 0.06, 0.6),
    events.Rolled: comet(RING, GLASS, 0.015, 0.45),
    events.Undone: comet(RING[::-1], GLASS, 0.04, 0.6),
    events.NewGame: comet(RING, GREEN, 0.06, 0.6),
    events.SlipperHeld: comet(RING, GREEN, 0.05, 0.6),
    events.Twinkle: glint(RING[::8], GLASS, 0.4, 0.6),
}


def effects_for(event: events.Event, scene: Scene) -> Iterator[Effect]:
    seat = getattr(event, "seat", None)
    if ring := _ROUND_THE_RING.get(type(event)):
        yield ring
    if type(event) in _BURSTS and seat in scene.cells:
        color, radius = _BURSTS[type(event)]
        yield burst(scene.grid, scene.cells[seat], color or seat_color(seat), radius)
    yield from _of_a_turn(event, scene)
    yield from _at_a_piece(event, scene, cell_of(scene, seat), seat_color(seat))
    yield from _of_winning(event, scene)
    yield from _of_the_table(event, scene)
    if isinstance(event, events.Notice):
        yield from _notice(event, scene)


def _of_a_turn(event: events.Event, scene: Scene) -> Iterator[Effect]:
    grid, layout = scene.grid, scene.layout
    match event:
        case events.TurnCalled(None):
            yield from (pulses(cell_of(scene, seat), seat_color(seat)) for seat in scene.movers)
        case events.TurnCalled(int(seat), helper=helper) if seat in scene.cells:
            # The voice mostly leaves the call to the light, so it comes twice, and from afar. A helper's color leads.
            yield spotlight(grid, scene.cells[seat], seat_color(seat if helper is None else helper), 4, 0.8)
            yield spotlight(grid, scene.cells[seat], seat_color(seat), 4, 0.8).after(0.9)
            yield from (burst(grid, cell, seat_color(helper), 1) for cell in cell_of(scene, helper))
        case events.Rolled(disc=str(disc)):
            yield sign(RING, DISCS[disc], _RESULT_S / 2, 0.9).after(timing.ROLL_S / 2)
        case events.Rolled(roll=int(roll)) if scene.slipper_only or not event.path:
            yield _pips(roll)
        case events.Hopped(seat, _, cell):
            yield glint([cell], seat_color(seat), 1.0, 0.6)
        case events.Moved(seat, _, cell, path):
            yield glint(path[-1:] or [cell], seat_color(seat), 1.0)
            yield from _whose_short_cut(scene, layout, seat, cell) if layout else ()
        case events.Special(seat, special, from_cell, to_cell):
            is_setback = layout and (special in layout.looks.setbacks or layout.is_behind(to_cell, from_cell))
            yield burst(grid, from_cell, AMBER if is_setback else GREEN, 1)
            if seat == friend_seat(scene.state):
                yield comet(shapes.line(from_cell, to_cell, grid), FIREFLY, 0.15)
        case events.Gift(seat, to, card, present):
            # A present falls from the top of the sheet. Any other gift crosses from piece to piece.
            color, starts = GOLD if card else GLASS, [shapes.top_middle(grid)] if present else cell_of(scene, seat)
            lines = (shapes.line(start, end, grid) for start in starts for end in cell_of(scene, to))
            yield from (comet(line, color, (GIFT_S - 0.3) / len(line)) for line in lines)
            yield comet(RING if present else (), color, 0.05)


def _at_a_piece(event: events.Event, scene: Scene, piece: list[int], color: int) -> Iterator[Effect]:
    """Yield the effects on the piece of the event's seat. `piece` is its cell, if it has one."""
    match event:
        case events.Stayed() | events.KeptOpen() | events.CardAlreadyHeld() | events.NothingToTransform():
            yield pulses(piece or RING[::4], color, times=2, each_s=0.7, level=0.8)
            if isinstance(event, events.CardAlreadyHeld | events.NothingToTransform):
                yield from _spaces_she_needs(scene, event.seat)
        case events.Left() | events.Removed() | events.Skipped():
            yield glint([*piece, *RING[::4]], color, 1.2, 0.6)
        case events.Withdrawn():
            yield comet(RING[::-1], color, 0.04, 0.6)
        case events.OthersMayPlay() if piece:
            yield spotlight(scene.grid, piece[0], color, 5)
        case events.FriendJoined() if piece:
            yield spotlight(scene.grid, piece[0], FIREFLY, 6).after(0.6)
        case events.Magic(_, card):
            spaces = scene.layout.track if scene.layout and card else ()
            yield sparkle(RING, (GOLD, GLASS, SEATS[3], color), timing.MAGIC_S, floor=0.2)
            yield sparkle([space.cell for space in spaces if space.picture == card], (GOLD,), timing.MAGIC_S).after(1.0)


def _of_winning(event: events.Event, scene: Scene) -> Iterator[Effect]:
    track, everyone = shapes.track(scene.layout), [seat_color(player.seat) for player in scene.state.players]
    match event:
        case events.WayChosen(way):
            yield from ways.chosen(way, scene)
        case events.TimeUp():
            yield from ways.nightfall(scene)
        case events.Arrived(seat):
            yield parade(RING, (seat_color(seat), GOLD), 2.5)
        case events.Won(together=True):
            yield from ways.sign_of("together", scene.grid)
            yield parade(track, [*everyone, GOLD], timing.WIN_S - ways.SIGN_S).after(ways.SIGN_S)
            yield parade(RING, [*everyone, GOLD], timing.WIN_S)
        case events.Won(seat):
            color = FIREFLY if seat == friend_seat(scene.state) else seat_color(seat)
            yield from (burst(scene.grid, cell, color, 12).after(s) for s in (0, 1.2) for cell in cell_of(scene, seat))
            yield parade(track, (color, GOLD), timing.WIN_S - 2.5).after(2.5)
            yield parade(RING, (color, GOLD), timing.WIN_S)
        case events.Finished(seat):
            colors = everyone if event.everyone and everyone else [seat_color(seat)]
            yield parade(track, colors, 4.0).after(1.2)
            yield parade(RING, colors, 5.0)


def _of_the_table(event: events.Event, scene: Scene) -> Iterator[Effect]:
    grid = scene.grid
    match event:
        case events.GameChosen():
            yield comet(shapes.track(scene.layout), GLASS, 0.04, 0.6)
        case events.Twinkle() if not scene.state.players:  # show where to begin
            for seat, cell in (bay for start in scene.starts for bay in enumerate(start)):
                yield spotlight(grid, cell, GLASS)
                yield sign([cell], seat_color(seat), _HINT_S, 1.0).after(0.4)
        case events.PutRight() | events.Swapped() | events.Redone() | events.Resumed() | events.Woke():
            greetings = [burst(grid, cell, seat_color(seat), 1, 0.6) for seat, cell in scene.cells.items()]
            yield from greetings or [glint(RING, GLASS, level=0.4)]
        case events.NewGame():
            yield burst(grid, shapes.middle(grid), GREEN, 12, 0.6)
        case events.PutAway():
            yield spotlight(grid, shapes.middle(grid), GLASS, 6)
        case events.LastGame() | events.Bedtime():
            yield sign([*shapes.drawn(shapes.MOON, grid), *RING[:8]], AMBER, 4.0)
        case events.TrackShown(cells, learning) if cells or learning:  # all other light is about another sheet
            length_s = inf if learning else 4.0
            yield darkness(grid.cells, length_s)
            yield still(cells, GOLD, 0.5, length_s)
            yield still(cells[:1], GREEN, 0.8, length_s)


def _notice(event: events.Notice, scene: Scene) -> Iterator[Effect]:
    leds = scene.grid.cells if "ring" in scene.absent else RING
    match event.notice:
        case "ready":
            yield burst(scene.grid, shapes.middle(scene.grid), GLASS, 12, 0.6)
            yield comet(RING, GLASS, 0.06)
        case "pairing_code":
            beat = 3  # a pause comes before each digit, and after the last
            yield darkness(leds, (beat + sum(int(digit) + 3 for digit in event.text)) * _BLINK_S)
            for digit in map(int, event.text):
                yield pulses(leds, GREEN, digit, _BLINK_S).after(beat * _BLINK_S)
                beat += digit + 3
        case "paired":
            yield sign(leds, GREEN, 2.0)
        case "address":
            yield parade(RING, (GLASS,), 3.0)
        case "shutting_down":
            yield glint(leds, AMBER, 1.5, 0.6)
        case _:
            yield pulses(leds, AMBER, times=3, each_s=1.2, level=0.7)


def _pips(roll: int) -> Effect:
    """Counts a roll out round the ring, with a gap between one pip and the next."""
    pips, times_s = [RING[index * RING_COUNT // roll] for index in range(roll)], timing.count_times_s(roll)
    return Effect(lambda age_s: [(pips[: bisect(times_s, age_s)], GOLD, fading_out(_RESULT_S - age_s))], _RESULT_S)


def _spaces_she_needs(scene: Scene, seat: int) -> Iterator[Effect]:
    """Lights the spaces of the cards that she lacks or, once she has enough, those that earn a press."""
    layout, player = scene.layout, player_at(scene.state, seat)
    if layout and player and not (player.light or player.arrived):
        held = player.cards or ()
        lacks_cards = len(held) < (scene.state.cards_to_win or len(layout.cards))
        pictured = [space for space in layout.track if space.picture and space.picture not in held]
        cells = [space.cell for space in pictured if (space.picture in layout.cards) == lacks_cards]
        yield sign(cells, GOLD if lacks_cards else GLASS, _HINT_S).after(0.7)


def _whose_short_cut(scene: Scene, layout: Layout, seat: int, cell: int) -> Iterator[Effect]:
    """On a short cut that is only for other pieces, pulses it and each of those pieces in turn."""
    only = next((space.only for space in layout.track if space.cell == cell), ())
    owners = [layout.pieces.index(piece) for piece in only if piece in layout.pieces]
    for index, owner in enumerate(() if seat in owners else owners):
        yield pulses([cell, *cell_of(scene, owner)], seat_color(owner), each_s=1.0).after(0.6 + index)
