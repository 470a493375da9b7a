import re

import pypdfium2
import pytest

from appliance.art.geometry import PITCH_MM
from appliance.files.boards import read_board, shipped_board_file
from appliance.games.layout import Grid
from appliance.kit.printing.pen import PAPERS
from tests.printing.measuring import pages_of, printable_game, text_of


def template(grid, paper):
    """How many pages the sheet takes, and where the numbers on the template's first page begin, in millimeters."""
    document = printable_game(read_board(shipped_board_file("cinderella", grid)).layout, paper)
    text = pypdfium2.PdfDocument(document.pdf)[document.parts["Drilling template"][0] - 1].get_textpage()
    boxes = [text.get_charbox(text.search(f"{cell}", match_whole_word=True).get_next()[0]) for cell in (2, 3)]
    return len(document.parts["Sheet"]), [(box[0] + box[2]) / 2 * 25.4 / 72 for box in boxes]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_starter_fits_one_page_at_true_scale(paper):
    pages, (one, next_one) = template(Grid(5, 3), PAPERS[paper])
    assert (pages, next_one - one) == (1, pytest.approx(PITCH_MM, abs=0.3))


@pytest.mark.parametrize("game", ["cinderella", "race"])
def test_the_starters_rules_say_nothing_of_lights_on_the_slipper_or_of_four_players(game):
    document = printable_game(read_board(shipped_board_file(game, Grid(5, 3))).layout, PAPERS["a4"])
    rules = " ".join(map(text_of, pages_of(document, "Rules")))
    assert "press the Slipper" in rules
    assert not re.findall("round the Slipper|glows|dark|four|Up to [^2]", rules)


def test_a_chessboards_sheet_takes_the_pitch_of_its_squares():
    pages, (one, next_one) = template(Grid(8, 8), PAPERS["a3"]._replace(pitch_mm=50))
    assert (pages, next_one - one) == (4, pytest.approx(50, abs=0.4))
