from random import Random

import pytest
from msgspec.structs import replace

from appliance.discovery.memory import Memory
from appliance.files.replay import replay
from appliance.games.catalog import parse_board
from appliance.referee import events
from appliance.referee.inputs import Asked, HouseRules, Pause
from tests.discovery.playroom import BOARDS, Playroom
from tests.discovery.toddler import follow, toddler_trace


def kinds(room):
    return {type(event) for event in room.events}


def test_a_picture_glows_and_has_its_sound_its_name_and_something_more_each_time():
    room = Playroom("cinderella")
    for _ in range(3):
        room.visit(room.space(2), 6)
    assert room.cues[:3] == ["card-pumpkin", "this-is-pumpkin", "more-about-pumpkin"]
    assert len({play.variant for _, play in room.played if play.cue == "more-about-pumpkin"}) == 3
    assert room.lit == {room.space(2)}
    assert (room.view.exploring, room.view.picture.names) == ("freely", ("card-pumpkin",))


@pytest.mark.parametrize("game", BOARDS)
def test_every_space_of_every_sheet_speaks(game):
    room = Playroom(game)
    for cell in set(room.layout.used_cells) - set(room.layout.start):
        room.played.clear()
        room.visit(cell)
        assert room.transcript(), cell
    assert not room.events


def test_her_own_recording_is_what_her_own_space_says():
    source = BOARDS["race"].source
    room = Playroom(
        parse_board(source | {"track": [source["track"][0] | {"sound": "own-sound-moo"}, *source["track"][1:]]})
    )
    room.visit(room.space(1))
    assert room.cues == ["tick", "own-sound-moo"]


def test_sliding_past_a_dead_cell_and_a_pause_are_silent():
    room = Playroom("pooh", rules=HouseRules(ignored_cells=(72,)))
    room.visit(73, 0.1)
    room.visit(72)
    room.feed(Asked(room.t, Pause()))
    room.visit(73)
    assert not [cue for cue in room.cues if cue.startswith("this-is")]


def test_a_flickering_sensor_falls_silent():
    room = Playroom("pooh")
    for _ in range(30):
        room.visit(room.space(1))
    assert room.cues.count("this-is-red") == 6


@pytest.mark.parametrize(("game", "spaces"), [("cinderella", (13, 2, 20, 5)), ("pooh", (30, 2, 20, 5))])
def test_a_lone_child_who_wanders_off_start_is_not_corrected_and_can_come_back_to_play(game, spaces):
    room = Playroom(game)
    room.visit(room.layout.start[0])
    for number in spaces:
        room.visit(room.space(number), 8)
    assert not kinds(room) & {events.Guided, events.Moved}
    assert sum(cue.startswith("this-is") for cue in room.cues) == 4
    room.visit(room.layout.start[0], 8)
    room.take_turn()
    assert (room.view.exploring, room.state.turns_taken) == (None, 1)
    assert list(replay(room.trace))[-1].saved == room.saved


@pytest.mark.parametrize("number", [7, 8, 26])
def test_a_slip_in_a_first_move_is_not_exploring(number):
    room = Playroom("cinderella")
    room.visit(room.layout.start[0])
    room.visit(room.space(number), 8)
    assert room.view.exploring is None
    assert events.Guided in kinds(room)


def test_a_first_move_that_misses_its_sensor_or_follows_dice_is_not_exploring():
    room = Playroom("cinderella")
    room.put(room.layout.start[0])
    room.lift(room.layout.start[0], 2)
    room.visit(room.space(3), 6)
    assert (room.view.exploring, room.state.turns_taken) == (None, 1)
    room = Playroom("cinderella")
    room.visit(room.layout.start[0])
    room.press("dice", roll=2)
    room.visit(room.space(13), 8)
    assert room.view.exploring is None


@pytest.mark.parametrize("seed", range(6))
def test_a_toddler_who_begins_on_start_is_soon_left_to_explore(seed):
    corrections, has_explored = follow(toddler_trace(BOARDS["cinderella"], seed))
    assert has_explored
    assert corrections <= 4


def after_one_move(*spaces):
    room = Playroom("cinderella")
    room.visit(room.layout.start[0])
    for number in (3, *spaces):
        room.visit(room.space(number), 8)
    return room


@pytest.mark.parametrize("spaces", [(15,), (15, 14), (15, 19), (15, 5, 22)])
def test_a_lone_child_who_slips_and_mends_it_or_plays_on_is_not_exploring(spaces):
    assert after_one_move(*spaces).view.exploring is None


def test_two_stray_landings_put_a_lone_childs_game_away_and_her_piece_brings_it_back():
    room = after_one_move(20, 13)
    assert (room.view.exploring, room.saved.put_away) == ("freely", True)
    room.visit(room.engine.table.scene.cells[0], 8)
    assert (room.view.exploring, room.saved.put_away, room.state.turns_taken) == (None, False, 1)
    assert list(replay(room.trace))[-1].saved == room.saved


def test_a_piece_that_is_set_down_on_the_way_to_start_joins_at_once():
    room = Playroom("pooh")
    room.visit(room.space(1))
    room.visit(room.layout.start[0], 1)
    assert len(room.state.players) == 1


@pytest.mark.parametrize("game", ["cinderella", "pooh"])
@pytest.mark.parametrize("children", [1, 2])
def test_exploring_leaves_a_game_that_was_put_away_whole(game, children):
    room, random = Playroom(game), Random(children)
    room.seat(children)
    for _ in range(4):
        room.take_turn()
    cells = list(room.engine.table.scene.cells.values())
    for cell in cells:
        room.lift(cell, 0.1)
    room.wait(90)
    before = room.saved
    assert before.put_away
    for cell in [room.space(25), room.space(24), room.space(23), *random.choices(room.layout.used_cells, k=60)]:
        room.visit(cell)
        if random.random() < 0.1:
            room.press("slipper", 1)
    room.lift(room.held, 200)
    assert room.saved == before
    for cell in cells:
        room.put(cell)
    room.wait(8)
    assert room.saved == replace(before, put_away=False)


@pytest.mark.parametrize("children", [1, 2])
def test_pieces_put_back_for_a_game_that_waits_behind_another_are_not_exploring(children):
    played = Playroom("pooh")
    played.seat(children)
    for _ in range(4):
        played.take_turn()
    room = Playroom("pooh", shelved=replace(played.saved, put_away=True))
    for cell in played.engine.table.scene.cells.values():
        room.put(cell)
    room.wait(2)
    assert (room.saved, room.engine.gate.explorer) == (played.saved, None)


def test_on_a_tablet_a_finger_explores_until_she_joins():
    room = Playroom("pooh")
    room.tap("screen", cell=room.space(9), then_s=3)
    assert "this-is-bridge" in room.cues
    room.tap("slipper")
    assert room.view.exploring == "find"
    room.tap("join", 0)
    assert (room.view.exploring, len(room.state.players)) == (None, 1)


def play_quest(room, name):
    """A child who waits for the light, and goes to it."""
    while room.view.exploring != name:
        room.press("slipper")
    for _ in range(400):
        if room.view.exploring == "freely":
            return room.wait(4)
        asked = room.cues.count("tune-your-go") > room.cues.count("tune-played")
        if room.view.lit.path and (name != "tune" or asked):
            room.visit(room.view.lit.path[0], 3)
        room.wait(0.5)
    raise AssertionError(room.transcript())


@pytest.mark.parametrize("game", BOARDS)
@pytest.mark.parametrize("skill", [0, 7])
def test_each_quest_can_be_finished_on_each_sheet_and_she_grows(game, skill):
    room = Playroom(game, memory=Memory(quest_skill=skill))
    room.visit(room.space(3))
    for name in ("find", "catch", "tune"):
        play_quest(room, name)
    assert room.cues.count("quest-done") == 3
    assert room.memory.quest_skill > skill


def test_a_wrong_place_is_only_named():
    room = Playroom("pooh")
    room.visit(room.space(1))
    room.press("slipper", 5)
    wanted = room.cues[-1].removeprefix("find-")
    wrong = next(space for space in room.layout.track if space.color != wanted and not space.special)
    room.played.clear()
    room.visit(wrong.cell, 2.2)
    assert (room.cues, room.view.exploring) == (["tick", f"this-is-{wrong.color}"], "find")


def test_a_base_with_no_slipper_or_lights_has_the_finding_quest_on_dice():
    room = Playroom("race", absent=("slipper", "strip", "ring"))
    for number in range(1, 6):
        room.visit(room.space(number), 5)
    assert "quest-offered-dice" in room.cues
    for _ in range(2):
        room.press("dice", 20)
        assert room.view.exploring == "find"
    assert "find-by-light" not in room.cues
