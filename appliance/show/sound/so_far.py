"""The game so far, read from its save. So the story needs no memory, and is still true after an undo or a restart."""

from typing import NamedTuple

from appliance.games.board import Player
from appliance.referee.game import Game


class PastTurn(NamedTuple):
    """One turn, with all that followed from it. The friend of light's turn is part of the child's."""

    seat: int
    is_move: bool
    before: dict[int, Player]
    after: dict[int, Player]
    """With `before`: each player, by seat."""
    was_dark: bool
    """Whether the Slipper was pressed, and stayed dark."""

    @property
    def transformed_for(self) -> list[int]:
        return [seat for seat, now in self.after.items() if len(now.transformed) > len(self.before[seat].transformed)]


class SoFar:
    def __init__(self, saved: Game | None) -> None:
        self.steps: list[PastTurn] = []
        before: dict[int, Player] = {}
        turns, drawn = (saved.turns, saved.drawn) if saved else ((), {})
        for turn in turns:
            after = {player.seat: player for player in turn.position.everyone}
            before = {seat: before.get(seat, Player(seat)) for seat in after}
            was_dark = turn.position.slipper_seat is None and drawn.get(f"magic {turn.position.turn_number}") is False
            self.steps.append(PastTurn(turn.seat, turn.kind == "move", before, after, was_dark))
            before = after

    def moves_of(self, seat: int) -> list[PastTurn]:
        return [step for step in self.steps if step.seat == seat and step.is_move]
