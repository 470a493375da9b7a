from itertools import pairwise

import pytest

from appliance.referee.inputs import CellReading
from appliance.referee.state import Guidance, Scene, State
from tools.referee_score.children import simulate
from tools.referee_score.habits import ROUGH, TIDY
from tools.referee_score.sets import SETS, board_of, game_of
from tools.referee_score.slipping import SlippingChildren
from tools.referee_score.slips import KINDS

WRONG_SPACES = {"too_far", "too_short", "ignores_special"}


def slips_in(name, games):
    """Each slip with its board, the truth before it, and the player before and after it."""
    for seed in range(games):
        for before, truth in pairwise(game_of(name, seed).truths):
            for old, new in zip(before.players, truth.players, strict=True):
                if truth.slip and old != new:
                    yield board_of(seed), before, truth.slip, old, new


def occupied_at_the_end(game):
    """Fails if a magnet comes to a cell that has one, or leaves one that has none."""
    occupied = set()
    for line in game.lines:
        if isinstance(line, CellReading):
            assert line.on != (line.cell in occupied)
            occupied ^= {line.cell}
    return occupied


def test_a_seed_gives_the_same_game():
    board = board_of(0)
    assert simulate(board, 5, ROUGH) == simulate(board, 5, ROUGH) != simulate(board, 6, ROUGH)
    assert SlippingChildren(board, 5, TIDY).play() == SlippingChildren(board, 5, TIDY).play()


@pytest.mark.parametrize("name", ["slips", "slips_counting", "listening", "unseen_slips"])
def test_the_pieces_end_where_the_true_game_has_them(name):
    for seed in range(2 if SETS[name].listens else 12):
        game, board = game_of(name, seed), board_of(seed)
        occupied, players = occupied_at_the_end(game), game.truths[-1].players
        assert len(occupied) == len(players)
        assert all(occupied.intersection(board.cells_of(player.at)) for player in players)


def test_they_slip_in_every_way_about_once_in_thirty_turns():
    truths = [truth for seed in range(100) for truth in game_of("slips", seed).truths if truth.kind != "press"]
    slips = [truth.slip for truth in truths if truth.slip]
    assert set(slips) == {"false_finish", *(kind.__name__ for kind in KINDS)}
    assert 22 < len(truths) / len(slips) < 38


@pytest.mark.parametrize("name", ["slips", "unseen_slips"])
def test_no_slip_wins(name):
    for seed in range(30):
        before, last = game_of(name, seed).truths[-2:]
        assert not last.slip
        assert not (last.kind == "press" and before.slip)


def test_a_wrong_space_is_one_that_no_draw_gives_and_it_gives_what_it_shows():
    found = [slip for slip in slips_in("slips", 100) if slip[2] in WRONG_SPACES]
    for board, before, _, old, new in found:
        taken = {player.at for player in before.players if player != old}
        assert all(board.move(old, draw, taken).player.at != new.at for draw in board.draws)
        assert new == board.arrive(old, new.at).player
    assert any(new.cards != old.cards for *_, old, new in found)


def test_a_piece_put_back_wrong_gets_nothing():
    found = [(old, new) for *_, kind, old, new in slips_in("slips", 100) if kind == "put_back_wrong"]
    assert {(new.at - old.at, new.cards == old.cards) for old, new in found} == {(-1, True), (1, True)}


class Asking:
    """A table that asks for whichever piece landed last to go back, or that never asks."""

    def __init__(self, asks):
        self.asks, self.lifted, self.scene = asks, None, Scene()

    def feed(self, line):
        if isinstance(line, CellReading) and not line.on:
            self.lifted = line.cell
        elif isinstance(line, CellReading) and self.asks:
            self.scene = Scene(State(guidance=Guidance(None, line.cell, self.lifted)))

    def advance(self, t):
        pass


@pytest.mark.parametrize("asks", [True, False])
def test_some_children_put_a_slip_right_if_the_board_asks_and_the_others_never_do(asks):
    games = [SlippingChildren(board_of(seed), seed, TIDY, table=Asking(asks)).play() for seed in range(20)]
    heard = [each for game in games for each in game.heard]
    stood = sum(bool(truth.slip) for game in games for truth in game.truths)
    assert len(heard) > 10
    if asks:
        assert sum(heard) > 0.9 * len(heard)
        assert stood > 10
    else:
        assert not any(heard)
        assert stood > len(heard)
    for game in games:
        assert len(occupied_at_the_end(game)) == len(game.truths[-1].players)
