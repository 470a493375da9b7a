"""The story is true, varied, and leaves nobody out."""

from collections import Counter
from typing import get_args

import pytest
from msgspec.structs import replace

from appliance.games.catalog import parse_board
from appliance.referee import events, inputs
from appliance.referee.way_definitions import Way
from tests.referee.tabletop import Tabletop
from tests.sound.ears import Ears, board_of, simulated
from tests.sound.room import Room
from tests.support.long_cases import quick_only
from tools.simulate import trace_of
from tools.story_score import CHILDREN, tally

GAMES = [(game, way) for game in ("cinderella", "pooh") for way in get_args(Way)]


def heard_in(catalog, updates, level="full", recorded=None):
    ears = Ears(catalog, recorded_lengths_s=recorded)
    ears.director.audience.level = level
    return ears.follows(updates).wait(120)


@pytest.mark.long
def test_few_lines_are_repeated_cut_off_or_only_call_a_turn(catalog):
    counts = sum(
        (tally(trace_of(board_of(game), 0, CHILDREN["counting"], 3, way), catalog) for game, way in GAMES), Counter()
    )
    assert counts["new"] >= 0.75 * counts["lines"]
    assert counts["cut"] <= 0.05 * counts["lines"]
    assert counts["whose turn"] <= 0.15 * counts["lines"]


@pytest.mark.parametrize(("game", "way"), quick_only(GAMES, ("cinderella", "classic"), ("pooh", "together")))
def test_a_game_has_a_tale_in_order_a_finale_and_a_kind_word_for_each_child(catalog, game, way):
    spoken = heard_in(catalog, simulated(game, way)).spoken
    parts = [cue.removeprefix(f"tale-{game}-") for cue in spoken if cue.startswith("tale-")]
    assert len(parts) > 3
    assert parts == [*map(str, range(1, len(parts) - 1)), "4", "end"]
    finale = spoken[next(index for index, cue in enumerate(spoken) if cue.startswith("finale-")) :]
    assert (
        len({cue for cue in finale if cue.startswith("name-")}) == sum(cue.startswith("kind-") for cue in finale) == 3
    )
    assert (way == "together") != any(cue.startswith(("won-", "winner-")) and "together" not in cue for cue in spoken)


def test_the_winning_cards_change_is_told_before_the_ball(catalog):
    updates = simulated("cinderella")
    card = [event.card for update in updates for event in update.events if isinstance(event, events.Magic)][-1]
    spoken = heard_in(catalog, updates).spoken
    assert spoken[spoken.index("finale-ball") - 2] == f"magic-{card}"


@pytest.mark.parametrize("game", ["cinderella", "pooh"])
def test_the_quieter_levels_have_no_story_and_still_have_the_tunes(catalog, game):
    full, brief, effects = (heard_in(catalog, simulated(game), level) for level in ("full", "brief", "effects"))
    assert not [cue for cue in brief.spoken if cue.startswith(("tale-", "count-", "kind-", "how-", "finale-"))]
    assert len(brief.spoken) < sum(not cue.startswith("count-") for cue in full.spoken)
    assert effects.spoken == []
    assert len({cue for cue in effects.cues() if cue.startswith("tune-")}) == 3


def test_a_familys_call_is_played_all_game_and_the_built_in_one_only_at_first(catalog):
    calls = dict.fromkeys((cue for cue in catalog if cue.startswith("turn-")), 1.0)
    built_in, own = (heard_in(catalog, simulated("cinderella"), recorded=each).spoken for each in (None, calls))
    assert sum(cue in calls for cue in built_in) <= 3
    assert sum(cue in calls for cue in own) > 15


def test_nobody_is_told_to_move_the_friend_or_to_take_its_cards(catalog):
    updates = simulated("cinderella", players=1, with_friend=True)
    her = next(event.seat for update in updates for event in update.events if isinstance(event, events.Joined))
    taken = [event for update in updates for event in update.events if isinstance(event, events.CardTaken)]
    spoken = heard_in(catalog, updates).spoken
    assert spoken.index("friend-offered") < spoken.index("friend-hello")
    assert [cue.split("-")[-1] for cue in spoken if cue.startswith(("found-", "at-last-"))] == [
        event.card for event in taken if event.seat == her
    ]
    assert any(cue.startswith("friend-found-") for cue in spoken)


def walk(room, *spaces):
    for space in spaces:
        room.table.move("pooh", space, then_s=2)
        room.table.wait(8)


@pytest.fixture
def before_the_trap(catalog):
    room = Room(catalog, board_of("pooh"), "pooh")
    walk(room, 5, 10, 14, 19, 24, 28, 33)
    return room


def fall_in(room):
    room.heard()
    room.table.move("pooh", 38, then_s=2)
    walk(room, "bench")
    return [cue for cue in room.heard() if "trap" in cue]


@pytest.mark.parametrize("meanwhile", ["nothing", "restart"])
def test_a_second_fall_into_the_trap_is_known(before_the_trap, meanwhile):
    room = before_the_trap
    assert fall_in(room) == ["landed-trap"]
    walk(room, 33)
    if meanwhile == "restart":
        room.restart()
    assert fall_in(room) == ["trap-again"]


def test_a_fall_that_was_undone_is_forgotten(before_the_trap):
    room = before_the_trap
    fall_in(room)
    room.table.ask(inputs.Undo(1))
    walk(room, 33)
    assert fall_in(room) == ["landed-trap"]


def test_a_shortcut_for_others_is_explained(catalog):
    room = Room(catalog, board_of("pooh"), "rabbit")
    room.table.move("rabbit", 3, then_s=10)
    assert "not-for-rabbit" in room.heard()


def test_she_is_told_which_card_she_still_lacks(catalog):
    room = Room(catalog, board_of("cinderella"), "blue")
    for space in (1, 2, 5, 7):
        room.table.move("blue", space, then_s=12)
    assert [cue for cue in room.heard() if cue.startswith("only-")] == ["only-mice"]


@pytest.mark.parametrize("way", get_args(Way))
def test_a_familys_own_board_has_no_north_pole(catalog, way):
    own = parse_board({key: value for key, value in board_of("pooh").source.items() if key != "scenery"}).layout
    updates = simulated("pooh", way)
    on_own = [replace(one, scene=replace(one.scene, layout=one.scene.layout and own)) for one in updates]
    assert ("North Pole" in " ".join(heard_in(catalog, updates).words)) == (way != "short")
    assert "Pole" not in " ".join(heard_in(catalog, on_own).words)


@pytest.mark.parametrize("button", ["dice", "slipper"])
def test_a_button_on_an_empty_board_says_how_to_start_once(catalog, button):
    table = Tabletop(board_of("cinderella"))
    table.press(button, then_s=1.2)
    table.press(button)
    assert Ears(catalog).follows(table.updates).wait().spoken == ["how-to-start"]


def test_a_second_press_after_the_clock_is_explained(catalog):
    room = Room(catalog, board_of("cinderella"), "blue", "pink")
    for piece, space in (("blue", 1), ("pink", 2), ("blue", 4)):
        room.table.move(piece, space, then_s=12)
    room.table.press("slipper", magic=False, then_s=8)
    room.heard()
    room.table.press("slipper", then_s=8)
    assert room.heard() == ["one-press-only"]


def test_a_child_who_cannot_read_learns_how_to_choose_a_way_and_what_each_is(catalog):
    room = Room(catalog, board_of("pooh"), "pooh", "rabbit")
    room.table.wait(22)
    assert "how-to-choose-a-way" in room.heard()
    for way, aim in (("short", "pooh-short"), ("together", "pooh-together"), ("classic", "pooh")):
        room.table.hold("dice", 2.5)
        room.table.wait(15)
        spoken = room.heard()
        assert spoken[spoken.index(f"chose-{way}") + 1] == f"how-to-win-{aim}"
