"""Boards for the tests of the art, the print and the balance."""

from pathlib import Path
from random import Random

from appliance.files.boards import shipped_boards
from appliance.games.catalog import parse_board
from appliance.games.cinderella import PICTURES
from appliance.games.layout import DISC_COLORS

SHIPPED = {board.layout.game: board for board in shipped_boards()}
DOCS = Path(__file__).parents[2] / "docs" / "boards.md"
AWKWARD_WORDS = 'Zoë\'s <b>&amp; "café" ]]>'


def scattered_board(game, seed=0, spaces=16, **extra):
    """A board whose neighbors lie anywhere on the base, with no scenery."""
    cells = Random(seed).sample(range(80), 80)
    tables = {"format": 1, "game": game, "name": "Scattered", "start": cells[-4:]}
    if game == "cinderella":
        track = [{"cell": cell, "picture": PICTURES[index % 6]} for index, cell in enumerate(cells[:spaces])]
    else:
        track = [{"cell": cell, "color": DISC_COLORS[index % 7]} for index, cell in enumerate(cells[:spaces])]
        track[0] |= {"special": "party"}
        track[1] |= {"special": "bridge", "to_cell": cells[5]}
        track[2] |= {"special": "advance", "to_color": "black", "only": ["pooh", "piglet", "rabbit"]}
        track[4] |= {"special": "bench"}
        track[8] |= {"special": "trap"}
        track[-1] |= {"special": "pole"}
        tables |= {"party": cells[-8:-4], "bench": cells[-12:-8], "bag": dict.fromkeys(DISC_COLORS, 2)}
    track[0] |= {"caption": AWKWARD_WORDS}
    return parse_board(tables | {"track": track} | extra)
