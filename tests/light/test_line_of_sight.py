"""What a child sees from each side of the table, looking down at 45°. A piece is taken as its widest cylinder."""

from math import cos, radians, sin

import pytest
from msgspec.structs import replace
from shapely import LineString, Point

from appliance.art import geometry
from appliance.show.light.effects import blend
from appliance.show.light.steady import RESTING, steady_light
from tests.light.lit_table import LitTable
from tests.light.meters import split

PIECE_RADIUS_MM, PIECE_HEIGHT_MM = 12.5, 70
SIDES = range(0, 360, 10)


def is_in_sight(led, pieces, side):
    """Whether the middle of the LED's window shows. At 45° a piece hides a strip as long as it is tall."""
    x, y = geometry.led_center_mm(led)
    to_the_eye = LineString(
        [(x, y), (x + PIECE_HEIGHT_MM * cos(radians(side)), y + PIECE_HEIGHT_MM * sin(radians(side)))]
    )
    clearance_mm = min(to_the_eye.distance(Point(geometry.cell_center_mm(cell))) for cell in pieces)
    return clearance_mm >= PIECE_RADIUS_MM


def blue_lights(scene):
    """At the top of a breath, those at least as bright as a resting piece's."""
    colors = {led: split(color) for led, color in blend(steady_light(scene, on_the_way=False), 0.0).items()}
    return [led for led, (red, _, blue) in colors.items() if not red and blue >= RESTING * 255]


def test_a_piece_hides_its_own_led_from_many_sides():
    assert sum(not is_in_sight(44, [44], side) for side in SIDES) > len(SIDES) / 4


@pytest.mark.parametrize("game", ["cinderella", "pooh"])
def test_whose_turn_it_is_shows_from_every_side_on_every_space_with_a_friend_on_the_next(game):
    table = LitTable(game)
    table.join(0, 1)
    track = [space.cell for space in table.layout.track]
    blind = {}
    for hers, friends in zip(track, [*track[1:], track[-2]], strict=True):
        scene = replace(
            table.table.scene, cells={0: hers, 1: friends}, occupied=frozenset((hers, friends)), movers=(0,)
        )
        lights = blue_lights(scene)
        assert set(lights) & set(track) == {hers}
        blind[hers] = [side for side in SIDES if not any(is_in_sight(led, (hers, friends), side) for led in lights)]
    assert {cell: sides for cell, sides in blind.items() if sides} == {}
