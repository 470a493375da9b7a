"""A few games of each set. `make score` holds the referee to its targets on hundreds."""

import pytest
from msgspec.structs import replace

from tools.referee_score.children import simulate
from tools.referee_score.habits import COUNTING
from tools.referee_score.judge import judge, replay
from tools.referee_score.scoring import score
from tools.referee_score.sets import board_of, open_table

TROUBLES = ["overlaps", "drops_a_spare", "sweeps_the_base", "sensor_drops_out", "sensor_chatters", "takes_a_break"]


@pytest.mark.parametrize("games", [3, pytest.param(12, marks=pytest.mark.long)])
@pytest.mark.parametrize(("name", "most_false_per_100"), [("tidy", 0), ("counting", 2), ("rough", 2), ("wild", 4)])
def test_the_referee_follows_lawful_games(name, most_false_per_100, games):
    figures = score(name, range(games))
    assert (figures.lost, figures.absent_winner) == ([], [])
    assert figures.false_per_100 <= most_false_per_100


@pytest.mark.parametrize("name", ["dice_15", "die_15"])
def test_the_referee_follows_hands_that_miss_the_sensors(name):
    figures = score(name, range(2))
    assert 0.1 < figures.unfelt_landings / figures.landings < 0.2
    assert (figures.wrong_winner, figures.absent_winner) == ([], [])
    assert name == "die_15" or (figures.blamed, figures.wrong_ending) == (0, [])


@pytest.mark.parametrize("name", ["short", "together", "friend"])
def test_the_referee_follows_the_other_ways(name):
    assert score(name, range(2)).lost == []


@pytest.mark.parametrize("trouble", TROUBLES)
def test_the_referee_follows_them_through_each_kind_of_trouble(trouble):
    for seed in range(2):
        game = simulate(board_of(seed), seed, replace(COUNTING, **{trouble: 0.1}))
        assert judge(game, replay(open_table(board_of(seed)), game), seed).lost == []


@pytest.mark.parametrize("name", ["slips", "slips_counting", "listening"])
def test_the_referee_keeps_up_with_children_who_slip(name):
    figures = score(name, range(3))
    assert figures.slips
    assert (figures.behind, figures.wrong_winner) == ([], [])
    assert sum(figures.heard) >= 0.85 * len(figures.heard)


@pytest.mark.parametrize("name", ["unseen_habits", "unseen_slips"])
def test_what_the_referee_has_not_met_does_not_stall_it(name):
    """A loose floor, so that nobody is led to tune on the sets that are held out."""
    figures = score(name, range(2))
    assert figures.in_step > 0.8 * figures.landings
    assert len(figures.wrong_winner) <= 1
