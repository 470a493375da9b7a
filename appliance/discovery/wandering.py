"""Tells a child who carries a piece about the sheet from one who plays alone, and may slip."""

from dataclasses import dataclass, field

from appliance.games.board import Player
from appliance.games.layout import Layout
from appliance.referee.game import Game
from appliance.referee.inputs import Opening
from appliance.referee.state import Scene

FIRST_TURNS = 8
"""A child who has played this many alone is playing, whatever she does next."""
MISCOUNT = 3
"""How far past the longest first move a slip may land."""


@dataclass
class Wandering:
    has_explored: bool = False
    """Whether she came to Start from exploring."""
    strays: list[int] = field(default_factory=list)
    """The spaces on which she has landed, one after another, that no move leads to."""

    @staticmethod
    def is_possible(cell: int, scene: Scene, magnets: set[int]) -> bool:
        """Whether this landing could be anything but play: there is no game, or a lone child has just begun one."""
        state, is_in_hand = scene.state, magnets.isdisjoint(scene.cells.values())
        if any(cell in start for start in scene.starts):
            return False
        if state.put_away:
            return bool(state.finished) or is_in_hand
        has_just_begun = state.turns_taken < FIRST_TURNS and not (state.roll or state.disc or state.finished)
        return not state.players or (len(state.players) == 1 and is_in_hand and has_just_begun)

    def landed(self, cell: int, layout: Layout, before: Opening) -> bool:
        """Follow a landing, and return whether she is exploring. `before` is the table just before it."""
        if cell in before.rules.ignored_cells or (place := layout.place_at(cell)) is None:
            return False
        if (game := before.saved) is None or game.put_away:
            return not (before.shelved and _has_a_piece_on(before.shelved, cell))  # then she is putting that game back
        could_press_dice = "dice" not in before.absent and before.rules.dice_mode != "die_only"
        if not game.turns and (isinstance(place, str) or (self.has_explored and before.shelved and could_press_dice)):
            return True
        reach = _reach(game, game.position.players[0].at)
        if place in reach or isinstance(place, str):
            self.strays.clear()
            return False
        if self.strays and (abs(place - self.strays[-1]) <= 1 or place in _reach(game, self.strays[-1])):
            self.strays[:] = [place]  # she is mending her slip, or playing on from it
            return False
        self.strays.append(place)
        distance = min(place, len(layout.track) + 1 - place) if layout.loop else place
        return len(self.strays) > 1 or (not game.turns and distance > max(reach) + MISCOUNT)


def has_not_begun(scene: Scene) -> bool:
    return scene.state.phase == "lobby" and not (scene.state.roll or scene.state.disc)


def _has_a_piece_on(game: Game, cell: int) -> bool:
    return any(cell in game.board.cells_of(player.at) for player in game.position.players)


def _reach(game: Game, at: int | str) -> set[int]:
    """Return the spaces that a piece may touch in one move from there."""
    board, player = game.board, Player(game.position.players[0].seat, at)
    moves = [board.move(player, draw, ()) for draw in set(board.draws)]
    return {space for move in moves for space in (*move.path, board.counts_from(move.player.at))}
