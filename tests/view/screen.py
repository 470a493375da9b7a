"""A tabletop with a screen beside it, and the view's messages in English."""

from appliance.display.model import DisplayModel
from appliance.files.boards import shipped_boards
from appliance.locales.messages import Messages
from appliance.referee.inputs import HouseRules
from appliance.view.viewer import Viewer
from tests.referee.tabletop import Tabletop

BOARDS = {board.layout.game: board for board in shipped_boards()}
MESSAGES = Messages()
english = DisplayModel(MESSAGES).words


class Watched(Tabletop):
    def __init__(self, game="cinderella", **opening):
        super().__init__(BOARDS[game], *(board for name, board in BOARDS.items() if name != game), **opening)
        self._rules, self._first_update = opening.get("rules", HouseRules()), 0

    @property
    def view(self):
        return Viewer().follow(self.updates[self._first_update :], self._rules)

    @property
    def feed_lines(self):
        return [english(line.text) for line in self.view.feed]

    def cut_power(self, **moved_meanwhile):
        self._first_update = len(self.updates)
        super().cut_power(**moved_meanwhile)

    def open_game(self, first="blue", second="pink"):
        """They stand on spaces 2 and 4, and it is the first one's turn."""
        self.join(first, second)
        self.move(first, 2)
        self.move(second, 4)
        return self

    def space_with(self, **printed):
        ((key, value),) = printed.items()
        return next(number for number, space in enumerate(self.board.layout.track, 1) if getattr(space, key) == value)
