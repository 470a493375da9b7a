"""The light that stays for as long as a scene does. It asks for one thing at a time."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from math import cos, tau

from appliance.discovery.explorer import Exploring
from appliance.referee.events import Special
from appliance.referee.state import Guidance, Scene
from appliance.show.light import effects, shapes, ways
from appliance.show.light.effects import Effect, Stroke, breath, breathing, comet, still, wave
from appliance.show.light.frame import RING, channels, packed
from appliance.show.light.palette import AMBER, DISCS, FIREFLY, GLASS, GOLD, GREEN, seat_color
from appliance.show.reasons import asked_piece, reason_for
from appliance.show.seats import cell_of, friend_seat, piece_cells, winners
from appliance.show.timing import count_times_s

RESTING = 0.25
"""A piece whose turn it is not. Well under the lowest point of a breath."""
_HOP_TAIL_S = 0.6


def steady_light(scene: Scene, on_the_way: bool) -> Iterator[Effect]:
    """Yield the scene's light. `on_the_way` is whether a piece has yet to go where its special space leads."""
    state = scene.state
    if scene.asleep:
        return
    if scene.slipper_only:
        yield _slipper_alone(scene)
    elif state.bedtime == "over":
        yield still(shapes.drawn(shapes.MOON, scene.grid), AMBER, 0.3)
    elif state.paused:
        yield still(shapes.drawn(shapes.PAUSE_SIGN, scene.grid), GLASS, 0.35)
        yield from _resting_pieces(scene)
    elif state.question == "new_game":
        yield _new_game_question(scene)
    else:
        asking = list(_guidance(state.guidance, scene)) if state.guidance else []
        yield from asking
        if not (asking and asked_piece(state)):
            yield from [_free_bays(scene)] if state.put_away else _play(scene, on_the_way)


def is_in_play(scene: Scene) -> bool:
    """Return whether the board is waiting for a move, and for nothing else."""
    state = scene.state
    halted = state.paused or asked_piece(state) or state.put_away or state.bedtime == "over"
    return not (halted or state.question == "new_game" or scene.asleep or scene.slipper_only)


def route_light(scene: Scene, hop: Special | None) -> list[Effect]:
    """Return the light for the path that is counted out, or the way on from a special space."""
    layout, turn = scene.layout, scene.state.turn
    if scene.path and turn in scene.cells and turn == friend_seat(scene.state):
        return [_hopping(scene.cells[turn], scene.path, turn)]
    if scene.path:
        return [_counted(scene.path, seat_color(turn))]
    if hop is None or layout is None:
        return []
    start, end = hop.from_cell, scene.cells[hop.seat]
    along = shapes.along_track(layout, start, end) if hop.special in layout.looks.runs else ()
    return _way_to(along or shapes.line(start, end, scene.grid), seat_color(hop.seat))


def exploring_light(exploring: Exploring) -> Iterator[Effect]:
    """The touched space glows in its own color, and a quest's light breathes. Else the Slipper invites a press."""
    if (touched := exploring.touched) is not None:
        color = next((space.color for space in exploring.layout.track if space.cell == touched), None)
        yield still([touched], DISCS[color] if color else GOLD, 0.3 if exploring.quest else 0.9)
    yield breathing(exploring.lit, FIREFLY, 0.6, 1.0) if exploring.quest else breathing(RING, GLASS, 0.1, 0.3)


def _play(scene: Scene, on_the_way: bool) -> Iterator[Effect]:
    state, cells, friend = scene.state, piece_cells(scene), friend_seat(scene.state)
    yield from ways.steady_light(scene)
    yield from _resting_pieces(scene)
    if state.phase == "lobby":
        yield _free_bays(scene)
    done = {*winners(state), *(player.seat for player in state.players if player.arrived)}
    done -= {*scene.movers, state.helper, state.slipper}
    yield still([cell for seat, cell in cells.items() if seat in done], GOLD, 0.6)
    if state.slipper not in (None, friend):  # the piece and the Slipper breathe as one
        yield breathing([*cell_of(scene, state.slipper), *RING], seat_color(state.slipper), 0.45, 0.9)
    if state.helper in cells:
        yield breathing([cells[state.helper]], seat_color(state.helper), RESTING, 0.55)
    high = 0.55 if on_the_way or state.slipper is not None else 1.0
    for seat in cells.keys() & scene.movers:
        yield breathing([cells[seat]], seat_color(seat), 0.4 * high, high)
        if scene.layout and len(scene.movers) == 1 and not scene.path and cells[seat] in scene.occupied:
            # From some sides a piece hides its own LED, so the scenery round it glows. A lit space would say "go here".
            around = set(shapes.circles(cells[seat], scene.grid)[1]).difference(scene.layout.used_cells)
            yield breathing(list(around), seat_color(seat), 0.18 * high, 0.3 * high)
    if state.question == "friend":
        yield _heartbeat(RING, FIREFLY)
    elif friend in scene.cells and not (scene.path and state.turn == friend):
        yield _heartbeat([scene.cells[friend], *(RING[::4] if state.slipper == friend else ())], seat_color(friend))


def _resting_pieces(scene: Scene) -> list[Effect]:
    return [still([cell], seat_color(seat), RESTING) for seat, cell in piece_cells(scene).items()]


def _free_bays(scene: Scene) -> Effect:
    starts = [scene.layout.start] if scene.layout and not scene.state.put_away else scene.starts
    taken = scene.occupied.union(cell_of(scene, friend_seat(scene.state)))
    bays = [(seat, cell) for start in starts for seat, cell in enumerate(start) if cell not in taken]
    high = 0.3 if scene.occupied or scene.state.put_away else 0.6

    def strokes(age_s: float) -> Iterator[Stroke]:
        for seat, cell in bays:
            yield [cell], seat_color(seat), breath((age_s - 0.6 * seat) / 2, high / 2, high)

    return Effect(strokes)


def _guidance(guidance: Guidance, scene: Scene) -> Iterator[Effect]:
    source, target = guidance.from_cell, guidance.to_cell
    color = AMBER if guidance.seat is None else seat_color(guidance.seat)
    if scene.path[-1:] == (target,) and reason_for(guidance, scene.state, scene.layout) in ("roll", "disc"):
        yield still([] if source is None else [source], color, RESTING)
        yield from _way_to(scene.path, color)  # the reason is the count itself, so that is shown again
    elif source is not None and target is not None:
        waiting = scene.movers if guidance.why in ("out_of_turn", "two_turns") else ()
        yield from (breathing(cell_of(scene, seat), seat_color(seat), 0.2, 0.55) for seat in waiting)
        yield from _way_to(shapes.line(source, target, scene.grid), color)
    elif target is not None:
        yield effects.spotlight(scene.grid, target, color).repeated(rest_s=0.8)
        yield still([target], color, 1.0)
    elif source is not None:
        yield comet(shapes.way_off(source, scene.grid), color).repeated(rest_s=0.6)
        yield still([source], color, 0.6)


def _way_to(cells: Sequence[int], color: int) -> list[Effect]:
    """Light runs along a dim row of cells, again and again, and the last stays bright."""
    run = comet(cells[:-1], color, 0.16, 0.85).repeated(rest_s=0.5)
    return [still(cells, color, 0.35), run, still(cells[-1:], color, 1.0)]


def _counted(path: Sequence[int], color: int) -> Effect:
    """Lights space after space, in step with the ticks. Then the way stays lit, and its end breathes."""
    times_s = count_times_s(len(path))

    def strokes(age_s: float) -> Iterator[Stroke]:
        if counted := bisect(times_s, age_s):
            yield path[:counted], color, 0.6
            yield [path[counted - 1]], color, breath(age_s - times_s[counted - 1], low=0.75)

    return Effect(strokes)


def _heartbeat(leds: Sequence[int], color: int) -> Effect:
    """The friend at rest: two green beats over its own color in each breath. It changes only when a breath does."""

    def strokes(age_s: float) -> Iterator[Stroke]:
        beat = 0.5 - 0.5 * cos(tau * 0.72 * effects.breath_step(age_s) / effects.BREATH_STEPS)
        pairs = zip(channels(color), channels(FIREFLY), strict=True)
        yield leds, packed(*(round(own + (green - own) * min(1, 2.5 * beat)) for own, green in pairs)), 0.2 + 0.6 * beat

    return Effect(strokes)


def _hopping(start: int, path: Sequence[int], seat: int) -> Effect:
    """The friend moving along the path, in step with the ticks. The path is not left lit."""
    stops, times_s = (start, *path), (0.0, *count_times_s(len(path)))

    def strokes(age_s: float) -> Iterator[Stroke]:
        hops = bisect(times_s, age_s) - 1
        if age_s > times_s[-1] + _HOP_TAIL_S:
            yield from _heartbeat(path[-1:], seat_color(seat)).strokes(age_s)
        else:
            yield [stops[hops]], FIREFLY, 1.0
            yield stops[:hops][-1:], seat_color(seat), 0.5 * (1 - (age_s - times_s[hops]) / _HOP_TAIL_S)

    return Effect(strokes)


def _new_game_question(scene: Scene) -> Effect:
    """The two answers by turns: a die and the pieces on Start, then the places that they came from."""
    on_start = [cell for start in scene.starts for cell in start if cell in scene.occupied]
    yes = [([*shapes.drawn(shapes.DIE_FACE, scene.grid), *on_start], GREEN)]
    no = [([cell], seat_color(seat)) for seat, cell in piece_cells(scene).items()]

    def strokes(age_s: float) -> list[Stroke]:
        turns = age_s / effects.BREATH_S + 0.25
        return [(cells, color, wave(turns)) for cells, color in (no if int(turns) % 2 else yes)]

    return Effect(strokes)


def _slipper_alone(scene: Scene) -> Effect:
    """A faint glow, so that a dark press is seen to put it out."""
    if scene.state.bedtime == "over":
        return still(RING[:8], AMBER, 0.3)
    return still([*RING[3:6], *RING[11:14]], GLASS, 0.3) if scene.state.paused else still(RING, GLASS, 0.18)
