import pytest
from msgspec.structs import replace

from appliance.book.pages import pages_of
from tests.discovery.playroom import BOARDS, Playroom, catalog
from tests.support.long_cases import quick_only
from tools.story_score import games_in_a_row

STORIES = ["cinderella", "pooh"]


def at_a_fork(game, **opening):
    room = Playroom(game, **opening)
    room.seat(2)
    return room, room.play_to_a_fork()


def wiggle(room):
    cell = room.engine.table.scene.cells[room.state.turn]
    room.lift(cell)
    room.put(cell, 3)


@pytest.mark.parametrize("game", STORIES)
@pytest.mark.parametrize(
    ("answer", "choice"),
    [(wiggle, 0), (lambda room: room.press("slipper", 3), 1), (lambda room: room.tap("screen", fork=1), 1)],
)
def test_the_tale_follows_her_answer_and_the_game_does_not(game, answer, choice):
    room, places = at_a_fork(game)
    revision = room.state.revision
    answer(room)
    assert (room.cues[-1], room.view.fork) == (f"visit-{places[choice]}", ())
    assert room.state.revision == revision


@pytest.mark.parametrize("game", STORIES)
def test_a_fork_is_dropped_if_she_plays_on_and_the_tale_goes_on(game):
    room, places = at_a_fork(game)
    turns = room.state.turns_taken
    for _ in range(4):
        room.take_turn(12)
    assert room.state.turns_taken == turns + 4
    assert f"visit-{places[0]}" in room.cues
    assert room.saved.forks == ()


@pytest.mark.parametrize("game", quick_only(STORIES, "pooh"))
def test_answers_change_no_game_and_are_in_the_book(game):
    answering, silent = Playroom(game), Playroom(game)
    for room in (answering, silent):
        room.seat(2)
        while room.state.winner is None:
            room.take_turn(12)
            if room is answering and room.view.fork:
                wiggle(room)
    assert 2 <= len(answering.saved.forks) <= 3
    assert replace(answering.saved, forks=()) == silent.saved
    told = {sentence.message for page in pages_of(answering.saved) for sentence in page.sentences}
    assert {f"book-{game}-visit-{place}" for _, _, place in answering.saved.forks} <= told


def test_with_no_slipper_only_the_piece_is_asked_for():
    room, _ = at_a_fork("pooh", absent=("slipper",))
    assert "fork-by-piece" in room.cues
    assert "fork-by-slipper" not in room.cues


def test_the_same_tale_goes_on_after_a_restart():
    room, _ = at_a_fork("pooh")
    occupied = tuple(room.engine.table.scene.occupied)
    later = Playroom("pooh", memory=room.memory, saved=room.saved, occupied=occupied)
    while later.state.winner is None:
        later.take_turn()
    later.wait(40)
    parts = [play for _, play in room.played + later.played if play.cue.startswith("tale-")]
    assert [play.cue[10:] for play in parts] == ["1", "2", "3", "4", "end"]
    assert len({play.variant for play in parts}) == 1


def test_the_next_game_has_another_tale():
    first, _ = at_a_fork("pooh")
    second, _ = at_a_fork("pooh", seed=2, memory=first.memory)
    assert (second.memory.games, second.memory.plot != first.memory.plot) == (2, True)


@pytest.mark.long
@pytest.mark.parametrize("game", STORIES)
def test_ten_games_have_ten_tales_and_half_of_the_tenth_is_new(game):
    games = list(games_in_a_row(BOARDS[game], 0, "counting", catalog()))
    assert len({line.variant for lines, _, _ in games for line in lines if line.cue == f"tale-{game}-1"}) == 10
    _, story_lines, new = games[-1]
    assert new >= story_lines / 2 > 2


def test_a_character_has_one_name():
    said = " ".join(variant.words for cue in catalog().values() for variant in cue.variants)
    assert "Eeyore" in said
    assert not [name for name in ("donkey", "mother kangaroo", "the owl", "The owl") if name in said]
