import re

import pypdfium2
import pytest

from appliance.art.geometry import PITCH_MM
from appliance.files.boards import read_board, shipped_board_file
from appliance.games.layout import Grid
from appliance.kit.printing.base import print_drilling_template
from appliance.kit.printing.pen import PAPERS, Pen
from appliance.kit.printing.rule_sheet import print_rule_sheet
from tests.printing.measuring import text_of


def printed(part, game, grid, paper):
    part(pen := Pen(), paper, read_board(shipped_board_file(game, grid)).layout)
    return pypdfium2.PdfDocument(pen.pdf("test"))


def template(grid, paper):
    """How many pages the template takes, as the sheet does, and where two numbers on the first are, in millimeters."""
    pages = printed(print_drilling_template, "cinderella", grid, paper)
    text = pages[0].get_textpage()
    boxes = [text.get_charbox(text.search(f"{cell}", match_whole_word=True).get_next()[0]) for cell in (2, 3)]
    return len(pages), [(box[0] + box[2]) / 2 * 25.4 / 72 for box in boxes]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_starter_fits_one_page_at_true_scale(paper):
    pages, (one, next_one) = template(Grid(5, 3), PAPERS[paper])
    assert (pages, next_one - one) == (1, pytest.approx(PITCH_MM, abs=0.3))


@pytest.mark.parametrize("game", ["cinderella", "race"])
def test_the_starters_rules_say_nothing_of_lights_on_the_slipper_or_of_four_players(game):
    rules = " ".join(map(text_of, printed(print_rule_sheet, game, Grid(5, 3), PAPERS["a4"])))
    assert "press the Slipper" in rules
    assert not re.findall("round the Slipper|glows|dark|four|Up to [^2]", rules)


def test_a_chessboards_sheet_takes_the_pitch_of_its_squares():
    pages, (one, next_one) = template(Grid(8, 8), PAPERS["a3"]._replace(pitch_mm=50))
    assert (pages, next_one - one) == (4, pytest.approx(50, abs=0.4))
