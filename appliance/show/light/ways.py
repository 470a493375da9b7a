"""The light of the ways to play: each one's sign, the golden finish, and the time that is left."""

from collections.abc import Iterator
from math import ceil

from appliance.games.layout import Grid
from appliance.referee.state import Scene
from appliance.referee.way_definitions import Way
from appliance.show.light import shapes
from appliance.show.light.effects import Effect, Stroke, comet, parade, sign, sparkle, still
from appliance.show.light.frame import RING, RING_COUNT
from appliance.show.light.palette import AMBER, GLASS, GOLD, GREEN, SEATS, STARLIGHT
from appliance.show.seats import is_race, share_of_time_left

SIGN_S = 3.0
NIGHTFALL_S = 5.0
SIGNS: dict[Way, tuple[str, tuple[int, ...]]] = {
    "classic": (shapes.CROWN, (GOLD,)),
    "short": (shapes.BOLT, (GREEN,)),
    "together": (shapes.HEART, SEATS),
}
"""Each way's picture, and the colors of its quarters."""


def sign_cells(way: Way, grid: Grid) -> dict[int, list[int]]:
    """Return the cells of the way's sign, by color."""
    picture, colors = SIGNS[way]
    cells: dict[int, list[int]] = {color: [] for color in colors}
    for cell in shapes.drawn(picture, grid):
        column, row = grid.position(cell)
        cells[colors[((column >= grid.columns // 2) + 2 * (row >= grid.rows // 2)) % len(colors)]].append(cell)
    return cells


def sign_of(way: Way, grid: Grid) -> list[Effect]:
    return [sign(cells, color, SIGN_S, 0.85) for color, cells in sign_cells(way, grid).items()]


def steady_light(scene: Scene) -> Iterator[Effect]:
    """Yield the way's sign, the finish and the time left. None of it moves, so it costs no frames."""
    state, track, left = scene.state, shapes.track(scene.layout), share_of_time_left(scene.state)
    if state.phase == "lobby" and state.way != "classic" and not scene.path:
        yield from (still(cells, color, 0.35) for color, cells in sign_cells(state.way, scene.grid).items())
    if state.finish_at and track[state.finish_at - 1] not in scene.cells.values():
        yield still([track[state.finish_at - 1]], GOLD, 0.9)
    if left is not None and state.phase == "playing":
        # The ring goes out, LED by LED, and then four stars are left. It is dimmer than the Slipper's breath.
        yield still(RING[: ceil(left * RING_COUNT)] or RING[::4], AMBER if left and is_race(scene) else STARLIGHT, 0.4)


def chosen(way: Way, scene: Scene) -> list[Effect]:
    """Return the light for choosing a way: its sign and, if the sheet is known, how far the game goes."""
    track, ring, color = shapes.track(scene.layout), RING, SIGNS[way][1][0]
    if way == "together":
        return [*sign_of(way, scene.grid), parade(RING, SEATS, SIGN_S)]
    if way == "short":
        track, ring = track[: scene.state.finish_at or len(track) // 2], RING[: RING_COUNT // 2]
    return [*sign_of(way, scene.grid), sign(ring, color, SIGN_S), comet(track, color, 0.04).after(SIGN_S)]


def nightfall(scene: Scene) -> list[Effect]:
    """The stars come out. Over a race, the sun goes down first."""
    grid = scene.grid

    def sunset(age_s: float) -> Iterator[Stroke]:
        sunk = age_s / (NIGHTFALL_S / 2)
        cells = (cell + int(sunk * (grid.rows - 1)) * grid.columns for cell in shapes.drawn(shapes.SUN, grid))
        yield [cell for cell in cells if cell in grid.cells], AMBER, 0.8 - 0.4 * sunk

    stars = sparkle([*grid.cells[3::7], *RING[::4]], (STARLIGHT, GLASS), NIGHTFALL_S * 0.7)
    return [Effect(sunset, NIGHTFALL_S / 2), stars.after(NIGHTFALL_S * 0.3)] if is_race(scene) else [stars]
