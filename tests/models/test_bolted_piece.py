"""The piece for a printing service, measured on its meshes as they stand when it is put together."""

import math

import numpy as np
import pytest
import shapely
import trimesh

from tests.models.meshes import printed, section, surfaces
from tests.models.test_piece import (
    MAGNET_DIAMETER_MM,
    MAGNET_HEIGHT_MM,
    assert_led_is_in_sight,
    assert_stands_on_a_tilted_table,
    assert_too_long_to_swallow,
)
from tests.models.test_strength import BETWEEN_LAYERS_MPA, MARGIN, PULL_N, weakest_modulus_mm3

BOLT_LEVEL_MM, BOLT_MM, HEAD_MM, HEAD_WIDTH_MM, LOCK_NUT_MM = 43, 16, 3, 5.5, 4


@pytest.fixture(scope="module", params=["moon", "star", "heart", "diamond"])
def sleeve(request):
    return printed(f"bolted-sleeve-{request.param}")


@pytest.fixture(scope="module")
def plug():
    return printed("bolted-plug")


def test_it_is_two_parts_with_no_hollow_to_trap_powder_and_as_large_as_a_sealed_piece(sleeve, plug):
    assert [[each.is_watertight for each in surfaces(part)] for part in (sleeve, plug)] == [[True], [True]]
    whole = trimesh.util.concatenate(sleeve, plug)
    assert_too_long_to_swallow(whole)
    assert_led_is_in_sight(whole)
    assert_stands_on_a_tilted_table(whole)


def test_the_magnet_and_the_plug_slide_in_and_no_chip_of_magnet_can_work_its_way_out(sleeve, plug):
    floor_mm = next(height for height in np.arange(0.05, 9, 0.1) if section(sleeve, height).interiors)
    assert 1.2 <= floor_mm <= 2
    assert 0 < plug.bounds[0, 2] - floor_mm - MAGNET_HEIGHT_MM < 0.5
    magnet = shapely.Point(0, 0).buffer(MAGNET_DIAMETER_MM / 2)
    for height in np.arange(5.25, sleeve.bounds[1, 2], 2):
        wall = section(sleeve, height)
        assert not wall.intersects(magnet)
        assert 0.2 < wall.distance(section(plug, height)) < 0.4
        assert abs(height - BOLT_LEVEL_MM) < 3 or len(wall.interiors) == 1


def test_the_bolt_is_sunk_and_locked_and_its_head_holds_the_plug_against_a_pull(sleeve, plug):
    beside_the_shank = shapely.LineString([(-20, 2.2), (20, 2.2)])
    nut_seat, _, head_seat, _ = section(plug, BOLT_LEVEL_MM).intersection(beside_the_shank).bounds
    wall = section(sleeve, BOLT_LEVEL_MM)
    assert nut_seat - LOCK_NUT_MM > head_seat - BOLT_MM, "the tip passes the nut's nylon"
    assert not wall.intersects(shapely.box(head_seat - BOLT_MM, -HEAD_WIDTH_MM / 2, 20, HEAD_WIDTH_MM / 2))
    assert wall.contains(shapely.box(-12, -3, -10.5, 3)), "the sleeve covers the nut"
    assert math.hypot(head_seat + HEAD_MM, HEAD_WIDTH_MM / 2) < sleeve.bounds[1, 0]
    under_the_head = shapely.box(head_seat, -HEAD_WIDTH_MM / 2, head_seat + HEAD_MM, HEAD_WIDTH_MM / 2)
    bearing_mm2 = section(sleeve, BOLT_LEVEL_MM + 4).intersection(under_the_head).area
    assert PULL_N / bearing_mm2 < BETWEEN_LAYERS_MPA


def test_the_sleeve_alone_bears_a_sideways_pull_on_the_top(sleeve, plug):
    levels = np.arange(0.25, sleeve.bounds[1, 2], 1)
    worst = max(PULL_N * (plug.bounds[1, 2] - at) / weakest_modulus_mm3(section(sleeve, at)) for at in levels)
    print(f"bolted sleeve: {worst:.1f} MPa")
    assert worst * MARGIN <= BETWEEN_LAYERS_MPA
