"""The simulated hands, magnets and switches."""

from random import Random

import pytest

from appliance.art.geometry import SPACE_RADIUS_MM, cell_center_mm
from tests.games.boards import loop
from tools.referee_score.hands import CAREFUL_MM, RealHands, scatter_mm
from tools.referee_score.magnets import SAMPLE_S, Switches, reach_mm


def hands_of(scatter=CAREFUL_MM, carried_at_mm=(60, 70), seed=0):
    return RealHands(loop(), Random(seed), scatter, carried_at_mm, bounce=False)


def test_an_average_switch_reaches_more_of_its_space_than_the_worst_one_but_not_all():
    assert 0.77 < (reach_mm() / SPACE_RADIUS_MM) ** 2 < 0.95


@pytest.mark.parametrize("unseen", [0.02, 0.15])
def test_the_scatter_gives_the_share_of_missed_landings_that_it_was_set_for(unseen):
    hands, missed = hands_of(scatter_mm(unseen)), 0
    for landing in range(1500):
        hands.carry(0, 11 + landing % 14)
        hands.wait(1)
        missed += not hands.is_felt(0)
    assert missed / 1500 == pytest.approx(unseen, rel=0.3)


@pytest.mark.parametrize(("height_mm", "touched"), [(70, {11, 16}), (10, set(range(11, 17)))])
def test_a_piece_that_is_carried_low_trips_the_switches_on_its_way(height_mm, touched):
    hands = hands_of(0.01, (height_mm, height_mm))
    hands.put(0, 11)
    hands.wait(1)
    hands.lift(0)
    hands.wait(1.4)
    hands.put(0, 16)
    assert {line.cell for line in hands.take_readings()} == touched


def test_a_switch_lets_go_further_out_than_it_trips_and_only_at_its_samples():
    switches, (x, y) = Switches(Random(0)), cell_center_mm(0)
    switches.move("magnet", 0, 100, lambda done: ((x, y - 20 + 20 * done), 0))
    switches.move("magnet", 100, 200, lambda done: ((x, y - 20 * done), 0))
    on, off = switches.take_edges()
    assert off.t - 100 > 100 - on.t + 2 * SAMPLE_S
    assert round((off.t - on.t) / SAMPLE_S, 1).is_integer()


def test_a_nudge_brings_a_piece_back_onto_its_sensor():
    hands = hands_of(scatter=1000)
    hands.put(0, 11)
    assert not hands.is_felt(0)
    hands.nudge(0)
    assert hands.is_felt(0)
