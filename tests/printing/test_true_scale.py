"""The PDF is measured as a maker would assemble it: each tile cut at its corner marks and laid by its squares."""

import math

import numpy as np
import pytest

from appliance.art.shapes import GOLD, INK, TARGET
from appliance.kit.printing.base import LED_HOLE_COLOR
from tests.art.boards import SHIPPED
from tests.printing.measuring import PRINTED, centers, outlines, pages_of, pixels, shipped_document, size_mm

PAPER_SIZES_MM = {"a3": (420, 297), "a4": (297, 210), "letter": (279.4, 215.9)}
PRINTER_MARGIN_MM = 6.4
PEGS = [(12, 108.5), (12, 188.5), (408, 128.5), (408, 208.5)]


def sensor(cell):
    """Ten by eight at an LED strip's pitch, in the middle of A3. Stated afresh, so as not to trust the art's."""
    return 210 + (cell % 10 - 4.5) * 1000 / 30, 148.5 + (cell // 10 - 3.5) * 1000 / 30


def led(cell):
    return sensor(cell)[0] + 11, sensor(cell)[1] - 11


def cut_box(found, page):
    """Left, top, right and bottom."""
    width, height = size_mm(page)
    if width > 400:
        return 0, 0, width, height
    # The upright marks are 6 mm long and end 1 mm short of the corners.
    marks = centers(found, 0, 6)
    assert len(marks) == 4
    left, right = min(x for x, _ in marks), max(x for x, _ in marks)
    return left, min(y for _, y in marks) + 4, right, max(y for _, y in marks) - 4


def assembled(pages, *colors):
    """The outlines that survive the scissors, where they lie once the tiles are glued together."""
    laid, squares = [], []
    for index, page in enumerate(pages):
        found = outlines(page, INK, *colors)
        left, top, right, bottom = cut_box(found, page)
        kept = [one for one in found if left - 0.1 < one.x < right + 0.1 and top - 0.1 < one.y < bottom + 0.1]
        shift = (-left, -top)
        if len(pages) > 1:
            # Every tile has the square at the sheet's middle, in its inner corner.
            inner_corner = (left if index % 2 else right, top if index // 2 else bottom)
            square = min(centers(kept, 2.6), key=lambda center: math.dist(center, inner_corner))
            squares.append((square[0] - left, square[1] - top))
            shift = (squares[0][0] - square[0], squares[0][1] - square[1])
            width, height = size_mm(page)
            assert min(left, top, width - right, height - bottom) > PRINTER_MARGIN_MM
        laid += [one._replace(x=one.x + shift[0], y=one.y + shift[1]) for one in kept]
    return laid


def assert_each_on_its_place(printed, places):
    assert max(min(math.dist(mark, place) for mark in printed) for place in places) < 0.5
    assert max(min(math.dist(mark, place) for place in places) for mark in printed) < 0.5


@pytest.mark.parametrize(("game", "paper"), PRINTED)
def test_each_target_and_window_lies_within_half_a_millimeter_of_its_sensor_and_led(game, paper):
    pages = pages_of(shipped_document(game, paper), "Sheet")
    assert all(size_mm(page) == pytest.approx(PAPER_SIZES_MM[paper], abs=0.01) for page in pages)
    sheet = assembled(pages, TARGET, GOLD)
    cells = SHIPPED[game].layout.used_cells
    assert_each_on_its_place(centers([one for one in sheet if one.color == TARGET], 22), list(map(sensor, cells)))
    assert_each_on_its_place(centers([one for one in sheet if one.color == GOLD], 6), list(map(led, cells)))
    assert_each_on_its_place(centers([one for one in sheet if one.color == INK], 6), PEGS)


@pytest.mark.parametrize("paper", PAPER_SIZES_MM)
def test_the_drilling_template_has_every_hole_and_a_true_ruler(paper):
    pages = pages_of(shipped_document("cinderella", paper), "Drilling template")
    template = assembled(pages, LED_HOLE_COLOR)
    assert_each_on_its_place(centers(template, 6), [*map(sensor, range(80)), *PEGS])
    assert_each_on_its_place(centers(template, 5), list(map(led, range(80))))
    for page in pages:
        ticks = centers(outlines(page, INK), 0, 2.8)
        above_the_line = sorted(x for x, y in ticks if y == min(y for _, y in ticks))
        assert np.diff(above_the_line) == pytest.approx([10] * 10, abs=0.01)


def test_the_tiles_together_show_what_the_a3_page_shows():
    per_mm = 2
    whole = pixels(pages_of(shipped_document("cinderella", "a3"), "Sheet")[0], per_mm)
    for index, page in enumerate(pages_of(shipped_document("cinderella", "a4"), "Sheet")):
        left, top, _, _ = (round(edge * per_mm) for edge in cut_box(outlines(page, INK), page))
        row, column = divmod(index, 2)
        quarter = whole[row * 297 :, column * 420 :][:297, :420]
        assert np.abs(pixels(page, per_mm)[top:, left:][:297, :420] - quarter).mean() < 2
