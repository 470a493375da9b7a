"""What the search goes by: the board, the house rules, the costs, and how long things take at the table."""

from math import inf

from appliance.games.board import Board
from appliance.referee.following.costs import Costs
from appliance.referee.inputs import HouseRules
from appliance.referee.position import Position

INSTANT_S = 0.25
CARRIED_S = 1.5
"""The longest that a move keeps a piece in the air. At twice this, it costs all of `held`."""
HURRY_S = 2.0
BRUSHED_S = 2.0
"""A magnet that left a bay of Start so soon may only have been crossing it."""
ROLLING_S = 3.0
"""The least time between two turns of one piece."""
STILLNESS_S = 4.0
"""After this long the board asks for a piece, so the children know that it is missed."""
THINKING_AGAIN_S = 6.0
THINKING_AFTER_A_WIN_S = 10.0
"""How long a second thought stays possible for a piece that is next again, and for one that has just won."""


class Model:
    def __init__(self, board: Board, rules: HouseRules, costs: Costs) -> None:
        self.board, self.rules, self.costs = board, rules, costs
        self.places = {cell: place for place in board.places for cell in board.cells_of(place)}
        self.limit = inf
        """The beam will not keep a guess that costs this much, so there is no need to work it out."""

    def lacks_a_roll(self, position: Position) -> bool:
        """Whether the house rules allow no move until Dice is pressed."""
        return position.draw is None and self.rules.dice_mode == "button_only"


def lateness(flight_s: float) -> float:
    """Return how overdue a landing is, from 0 for the flight of a move to 1."""
    return min(max((flight_s - CARRIED_S) / CARRIED_S, 0.0), 1.0)
