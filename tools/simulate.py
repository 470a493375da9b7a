"""Writes a whole simulated game as a trace, for `slipperboard render` and `replay`."""

from pathlib import Path
from random import Random
from typing import get_args

import click
import msgspec

from appliance.files.boards import read_board
from appliance.games.board import Board
from appliance.games.layout import SEAT_COUNT
from appliance.kit.locations import file_named
from appliance.referee.inputs import HouseRules, Opening, TraceLine
from appliance.referee.way_definitions import Way
from tools.referee_score.habits import COUNTING, ROUGH, TIDY, WILD, Habits, off_center
from tools.referee_score.other_ways import ChildrenOfAWay

HABITS = {"tidy": TIDY, "counting": COUNTING, "rough": ROUGH, "wild": WILD}
HABITS |= {"dice_15": off_center(0.15, dice=True), "die_15": off_center(0.15, dice=False)}


def trace_of(
    board: Board, seed: int, habits: Habits, players: int, way: Way = "classic", *, with_friend: bool = False
) -> list[TraceLine]:
    seats = tuple(Random(seed).sample(range(bays := len(board.layout.start)), min(players, bays)))
    game = ChildrenOfAWay(board, seed, habits, seats, way=way, with_friend=with_friend, table_seed=seed).play()
    return [Opening(0.0, (board.source,), seed, HouseRules(way=way)), *game.lines]


@click.command(help=__doc__)
@click.argument("board", type=click.Path(path_type=Path))
@click.option("--way", type=click.Choice(get_args(Way)), default="classic", show_default=True)
@click.option("--friend", is_flag=True, help="One child, and the friend made of light.")
@click.option("--players", type=click.IntRange(1, SEAT_COUNT), default=3, help="3, or as many as there are bays.")
@click.option("--habits", type=click.Choice(list(HABITS)), default="counting", show_default=True)
@click.option("--thinks", type=(float, float), help="The range of seconds between two turns.")
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@click.option("--out", type=click.Path(path_type=Path), required=True)
def main(
    board: Path,
    way: Way,
    friend: bool,
    players: int,
    habits: str,
    thinks: tuple[float, float] | None,
    seed: int,
    out: Path,
) -> None:
    chosen = msgspec.structs.replace(HABITS[habits], thinks_s=thinks or HABITS[habits].thinks_s)
    trace = trace_of(read_board(file_named(board)), seed, chosen, players, way, with_friend=friend)
    out.write_bytes(msgspec.json.Encoder().encode_lines(trace))


if __name__ == "__main__":
    main()
