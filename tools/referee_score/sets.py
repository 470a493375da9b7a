"""The sets of games that the referee is scored on, and the target for each."""

from collections.abc import Callable
from functools import cache, partial
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from appliance.files.boards import read_board, shipped_board_file
from appliance.games.board import Board
from appliance.games.layout import Grid
from appliance.referee.inputs import HouseRules, Opening
from appliance.referee.table import Table
from appliance.referee.way_definitions import Way
from tools.referee_score import unseen
from tools.referee_score.boards import random_board
from tools.referee_score.children import Children, SimulatedGame
from tools.referee_score.habits import COUNTING, ROUGH, TIDY, WILD, Habits, off_center
from tools.referee_score.hands import scatter_mm
from tools.referee_score.other_ways import TABLE_SEED, ChildrenOfAWay
from tools.referee_score.slipping import SlippingChildren

MakeTable = Callable[[Opening], Table]


class Target(NamedTuple):
    """The least shares, and the most false calls per 100 moves and seconds."""

    followed: float = 0.0
    caught_up: float = 0.0
    right_winner: float = 0.0
    false_calls: float = inf
    wait_median_s: float = inf
    wait_p90_s: float = inf


class GameSet(NamedTuple):
    habits: Habits
    target: Target = Target()
    children: Callable[..., Children] = Children
    listens: bool = False
    way: Way = "classic"
    game: str | None = None
    """Of its boards. Without one, the seeds take turns between the Glass Slipper game and Pooh."""
    grid: Grid | None = None
    """With a grid, every game is on the board that ships for it, and not on a random one."""


KEEPS_UP = Target(caught_up=0.98, right_winner=0.99)
ROUGHLY = Target(followed=0.98, right_winner=0.99)
STARTER = Grid(5, 3)
UNHURRIED_S = (2.5, 13.0)
"""Sometimes the board has time to speak of a slip, and sometimes not."""
SETS = {
    "tidy": GameSet(TIDY, Target(followed=1.0, false_calls=0.0)),
    "counting": GameSet(COUNTING, Target(followed=1.0, false_calls=1.0)),
    "rough": GameSet(ROUGH, Target(followed=0.99, false_calls=1.0, wait_median_s=0.45, wait_p90_s=2.0)),
    "wild": GameSet(WILD, Target(followed=0.98, false_calls=2.0)),
    "slips": GameSet(replace(TIDY, thinks_s=UNHURRIED_S), KEEPS_UP, SlippingChildren),
    "slips_counting": GameSet(replace(COUNTING, thinks_s=UNHURRIED_S), KEEPS_UP, SlippingChildren),
    "listening": GameSet(replace(COUNTING, thinks_s=UNHURRIED_S), KEEPS_UP, SlippingChildren, listens=True),
    "short": GameSet(ROUGH, ROUGHLY, partial(ChildrenOfAWay, way="short"), way="short"),
    "together": GameSet(ROUGH, ROUGHLY, partial(ChildrenOfAWay, way="together"), way="together"),
    "race": GameSet(ROUGH, ROUGHLY, game="race"),
    "friend": GameSet(COUNTING, ROUGHLY, partial(ChildrenOfAWay, way="classic", with_friend=True)),
    **{
        f"{'dice' if dice else 'die'}_{percent}": GameSet(
            off_center(percent / 100, dice=dice), Target(right_winner=share), listens=not dice
        )
        for dice in (True, False)
        for percent, share in ((2, 0.99), (8, 0.97), (15, 0.93))
    },
    "rough_off_center": GameSet(
        replace(ROUGH, scatter_mm=scatter_mm(0.08), bumps=0.03, nudges=("when_asked", "later", "never")), listens=True
    ),
    "starter_counting": GameSet(COUNTING, ROUGHLY, game="cinderella", grid=STARTER),
    "starter_rough": GameSet(ROUGH, ROUGHLY, game="cinderella", grid=STARTER),
    "starter_dice_8": GameSet(off_center(0.08, dice=True), Target(right_winner=0.97), game="cinderella", grid=STARTER),
    # Held out: never fit on these. They are reported, and have no target.
    "unseen_habits": GameSet(unseen.HABITS, children=unseen.PlayfulChildren),
    "unseen_slips": GameSet(unseen.SLIP_HABITS, children=unseen.slipping_children),
}


def open_table(board: Board, make_table: MakeTable = Table, way: Way = "classic") -> Table:
    return make_table(Opening(0.0, (board.source,), TABLE_SEED, HouseRules(way=way)))


@cache
def board_of(seed: int, name: str = "tidy") -> Board:
    game, grid = SETS[name].game or ("pooh" if seed % 2 else "cinderella"), SETS[name].grid
    return read_board(shipped_board_file(game, grid)) if grid else random_board(game, seed)


def game_of(name: str, seed: int, make_table: MakeTable = Table) -> SimulatedGame:
    """Made once and kept, unless the children listen: then it depends on the referee."""
    if not SETS[name].listens:
        return _kept_game(name, seed)
    board = board_of(seed, name)
    return SETS[name].children(board, seed, SETS[name].habits, table=open_table(board, make_table)).play()


@cache
def _kept_game(name: str, seed: int) -> SimulatedGame:
    return SETS[name].children(board_of(seed, name), seed, SETS[name].habits).play()
