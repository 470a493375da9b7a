"""The targets of the shipped boards, over fewer games."""

from itertools import pairwise

import pytest

from appliance.files.boards import read_board, shipped_board_files
from appliance.games.catalog import GAMES
from appliance.games.cinderella import PICTURES
from appliance.games.layout import FULL_GRID
from appliance.games.pooh.rules import AREA_REACHED_BY, CHARACTERS
from appliance.kit.balance.tally import percentile, tally_games
from tests.art.boards import SHIPPED

FILES = [file for game in GAMES.values() for file in sorted(game.folder.glob("board*.toml"))]
FILES += shipped_board_files("race")[1:]
BOARDS = {f"{board.layout.game}/{file.stem}": board for file in FILES for board in [read_board(file)]}
SHORT_SHARE, IN_TIME = (0.4, 0.65), (0.75, 0.9)
OFF_TARGET = {
    # Alone, One to Ten takes four turns, so one turn more or less moves a share by a quarter or a tenth.
    ("race/board", 1): ((0.7, 0.8), (0.85, 0.95)),
    ("race/board-5x3", 1): ((0.7, 0.8), (0.85, 0.95)),
    # A few points short of both: the ways scale every race by the same constants, and this one has slides.
    ("race/ladders", 4): ((0.35, 0.65), (0.7, 0.9)),
}


def test_the_slipper_game_is_short():
    tally = tally_games(SHIPPED["cinderella"], games=300, players=3, seed=1)
    assert percentile(tally.lengths, 0.5) <= 60
    assert percentile(tally.lengths, 0.95) <= 1.5 * percentile(tally.lengths, 0.5)


@pytest.mark.long
def test_the_pooh_game_is_short_and_no_character_is_a_point_from_even():
    tally = tally_games(SHIPPED["pooh"], games=24_000, players=3, seed=1)
    assert 30 <= percentile(tally.lengths, 0.5) <= 50
    assert percentile(tally.lengths, 0.95) <= 1.5 * percentile(tally.lengths, 0.5)
    assert tally.by_piece == pytest.approx(dict.fromkeys(CHARACTERS, 0.25), abs=0.01)


def tables_of_each_size():
    """With one size for each board in the default run."""
    for name, board in BOARDS.items():
        for players in range(1, len(board.layout.start) + 1):
            yield pytest.param(name, players, marks=[] if players == 2 else pytest.mark.long)


@pytest.mark.parametrize(("name", "players"), list(tables_of_each_size()))
def test_short_takes_about_half_the_turns_and_together_mostly_ends_in_time_with_no_long_wait(name, players):
    board = BOARDS[name]
    games = 240 if board.layout.game == "race" else 60
    classic, short = (tally_games(board, games=games, players=players, seed=1, way=way) for way in ("classic", "short"))
    together = tally_games(board, games=3 * games, players=players, seed=1, way="together")
    short_share, in_time = OFF_TARGET.get((name, players), (SHORT_SHARE, IN_TIME))
    assert short_share[0] <= percentile(short.lengths, 0.5) / percentile(classic.lengths, 0.5) <= short_share[1]
    assert in_time[0] <= together.in_time / together.games <= in_time[1]
    assert percentile(together.empty_runs, 0.95) <= 4


def test_each_board_uses_every_kind_of_space():
    assert {space.picture for space in SHIPPED["cinderella"].layout.track} == {None, *PICTURES}
    specials = {space.special for space in SHIPPED["pooh"].layout.track}
    assert specials == {None, "bridge", "advance", "party", "bench", "trap", "pole"}


def test_two_shortcuts_for_some_characters_each_skip_three_spaces_or_more():
    board = SHIPPED["pooh"]
    hops = [
        board.hop_from(number, CHARACTERS.index(space.only[0]), ())
        for number, space in enumerate(board.layout.track, start=1)
        if space.only
    ]
    assert len(hops) >= 2
    assert all(hop.to - hop.space - 1 >= 3 for hop in hops)


@pytest.mark.parametrize("game", SHIPPED)
def test_neighbors_on_the_track_are_neighbors_on_the_base(game):
    layout = SHIPPED[game].layout
    places = [layout.start, *([space.cell] for space in layout.track), *([layout.start] * layout.loop)]
    ways_off = [
        ([space.cell], layout.areas[AREA_REACHED_BY[space.special]])
        for space in layout.track
        if space.special in AREA_REACHED_BY
    ]
    for here, there in (*pairwise(places), *ways_off):
        assert min(FULL_GRID.apart(one, other) for one in here for other in there) == 1, (here, there)


def test_the_two_boards_can_share_a_base():
    bays = [cell for game in GAMES for path in shipped_board_files(game) for cell in read_board(path).layout.start]
    assert len(set(bays)) == len(bays)


@pytest.mark.parametrize(
    ("name", "players", "way"),
    [("race/board", players, way) for players in (2, 3, 4) for way in ("classic", "short")]
    + [("race/board-5x3", 2, "classic"), ("race/ladders", 3, "classic")],
)
def test_in_a_race_no_place_in_the_order_is_far_from_an_even_chance(name, players, way):
    shares = tally_games(BOARDS[name], games=1_200, players=players, seed=1, way=way).by_position
    assert list(shares.values()) == pytest.approx([1 / players] * players, abs=0.07)
