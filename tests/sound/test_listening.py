"""Counting aloud, a child's own name, and fitting the lines to the children's pace."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.referee import events
from tests.sound.ears import BLUE, PINK, Ears, board_of, scene_of, simulated
from tests.sound.room import Room
from tests.support.long_cases import quick_only
from tools.simulate import trace_of
from tools.story_score import CHILDREN, tally


def count_along(ears, spaces, every_s):
    for count in range(1, spaces + 1):
        ears.happens(events.Hopped(BLUE, count, count)).wait(every_s)
    return ears.wait()


@pytest.mark.parametrize("every_s", [0.3, 0.45, 1.5])
def test_each_hop_is_counted_as_it_is_made(catalog, every_s):
    ears = count_along(Ears(catalog), 6, every_s)
    assert [ears.times_s(f"count-{count + 1}")[0] for count in range(6)] == pytest.approx(
        [n * every_s for n in range(6)]
    )


def numbers(ears):
    return [int(cue.removeprefix("count-")) for cue in ears.spoken if cue.startswith("count-")]


def test_the_voice_catches_up_with_a_sliding_piece(catalog):
    ears = count_along(Ears(catalog), 6, 0.11)
    assert numbers(ears) == [1, 2, 3, 4, 5, 6]
    assert ears.times_s("count-6") == pytest.approx([1.5], abs=0.3)


def test_the_voice_falls_silent_when_it_is_left_far_behind(catalog):
    assert numbers(count_along(Ears(catalog), 12, 0.02)) == [1]


def test_hops_made_while_she_finishes_a_line_are_counted_at_the_next(catalog):
    ears = count_along(Ears(catalog).happens(events.Notice("paired")).wait(1), 4, 1)
    assert numbers(ears) == [1, 2, 3, 4]


HOPS = st.builds(events.Hopped, st.sampled_from([BLUE, PINK]), st.integers(1, 14), st.just(1))
OTHERS = st.sampled_from([events.Moved(BLUE, 1, 1, (1,)), events.Withdrawn(BLUE, None), events.Notice("paired")])


@given(st.lists(st.tuples(st.lists(HOPS | OTHERS, min_size=1, max_size=2), st.floats(0, 2) | st.just(9)), max_size=30))
def test_every_number_is_one_or_follows_the_one_before(catalog, happenings):
    ears = Ears(catalog)
    for at_once, then_s in happenings:
        ears.happens(*at_once).wait(then_s)
    assert all(number in (1, before + 1) for before, number in pairwise([0, *numbers(ears.wait())]))


@pytest.mark.parametrize("game", quick_only(["cinderella", "pooh"], "pooh"))
def test_a_whole_game_is_counted_in_order(catalog, game):
    counts = tally(trace_of(board_of(game), 0, CHILDREN["counting"], 3), catalog)
    assert counts["skipped"] == 0
    assert counts["counted"] >= 0.7 * counts["hops"] > 0


def test_the_spaces_that_friends_stand_on_are_counted_too(catalog):
    room = Room(catalog, board_of("cinderella"), "blue", "pink", "yellow")
    for piece, space in (("blue", 1), ("pink", 3), ("yellow", 5)):
        room.table.move(piece, space, then_s=20)
    room.heard()
    room.table.count_along("blue", [2, 4, 6, 7], pause_s=0.8)
    assert room.heard()[:6] == [f"count-{number}" for number in range(1, 7)]


def test_a_number_is_never_said_late(catalog):
    assert count_along(Ears(catalog).happens(events.Notice("settings_broken")).wait(1), 2, 0.3).spoken == [
        "settings-broken"
    ]


def test_with_counting_off_the_hops_only_tick(catalog):
    ears = Ears(catalog)
    ears.director.audience.counting = False
    assert count_along(ears, 3, 1).cues() == ["tick"] * 3


def named(catalog, seat, scene=None, **recorded):
    ears = Ears(catalog, scene, {"child-7": 0.6, **recorded})
    ears.director.audience.names = {seat: "child-7"}
    return ears


def test_she_is_welcomed_and_first_called_by_her_own_name(catalog):
    ears = named(catalog, PINK, scene_of(round=1)).happens(events.Joined(PINK, 78)).wait()
    assert ears.happens(events.TurnCalled(PINK)).wait().spoken[:4] == [
        "child-7",
        "you-are-pink",
        "child-7",
        "turn-by-name",
    ]


def test_a_familys_own_call_needs_no_name(catalog):
    ears = named(catalog, PINK, scene_of(round=9), **{"turn-pink": 1.5})
    ears.director.audience.level = "brief"
    assert ears.happens(events.TurnCalled(PINK)).wait().spoken == ["turn-pink"]


@pytest.mark.parametrize("game", quick_only(["cinderella", "pooh"], "pooh"))
def test_her_name_comes_through_a_whole_game_but_not_every_turn(catalog, game):
    updates = simulated(game)
    turns, times_named = sum(isinstance(event, events.Moved) for one in updates for event in one.events), 0
    for seat in updates[-1].scene.state.order:
        ears = named(catalog, seat).follows(updates).wait(120)
        first_move_s, win_s = ears.times_s("land")[0], ears.times_s("win-music")[0]
        times_named += sum(first_move_s < at_s < win_s for at_s in ears.times_s("child-7"))
        assert f"name-{updates[-1].scene.layout.pieces[seat]}" not in ears.spoken
    assert turns / 5 < times_named < turns


def test_quick_children_get_fewer_jokes_than_slow_ones(catalog):
    def jokes(between_turns_s):
        ears = Ears(catalog)
        for _ in range(12):
            ears.happens(events.Moved(BLUE, 14, 11, (11,))).wait(between_turns_s)
        return ears.spoken.count("garden-joke"), ears.stopped

    assert jokes(1.5)[0] == 0
    assert jokes(10)[0] >= 4
    assert jokes(10)[1] == []
