"""A race with a rule that no board file can give: the goal needs an exact roll, and spare steps count backward."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from appliance.conversion import convert_table
from appliance.errors import BadInput
from appliance.games.board import Board, Draw, Hop, Move, Place, Player
from appliance.games.board_file import BoardFile
from appliance.games.layout import SEAT_COLORS, Looks
from appliance.games.package import GamePackage

SHORTEST_TRACK = 10
"""So that a piece which bounces always finds a free space."""


class BounceBoard(Board):
    def move(self, player: Player, draw: Draw, taken: Collection[Place]) -> Move:
        origin, goal = int(player.at), len(self.layout.track)
        spare = origin + int(draw) - goal
        if spare <= 0:
            at = next(space for space in range(goal + spare, goal + 1) if space not in taken or space == goal)
            return Move(draw, replace(player, at=at), tuple(range(origin + 1, at + 1)))
        at = next(space for space in range(goal - spare, 0, -1) if space not in taken)
        return Move(draw, replace(player, at=at), tuple(range(origin + 1, goal + 1)), (Hop("bounce", goal, at),))

    def has_won(self, player: Player) -> bool:
        return player.at == len(self.layout.track)


def parse(tables: dict[str, Any]) -> Board:
    file = convert_table(tables, BoardFile)
    *way, last = file.spaces()
    if len(file.track) < SHORTEST_TRACK:
        raise BadInput(f"track: is too short to bounce on. Give it at least {SHORTEST_TRACK} spaces.")
    track, looks = (*way, replace(last, special="goal")), Looks(emblem="sign-back", goal="goal", runs=("bounce",))
    return BounceBoard(file.layout(SEAT_COLORS, track, looks, cards=(), loop=False), tables)


GAME = GamePackage(__name__, parse)
