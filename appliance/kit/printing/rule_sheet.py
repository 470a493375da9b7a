"""The rules on one page and the other ways on a second, in words to read aloud, each with its picture."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from appliance.art.geometry import Point, in_a_row
from appliance.art.shapes import GOLD, NIGHT, PAPER
from appliance.art.theme import theme_of
from appliance.games.layout import FULL_GRID, Grid, Layout
from appliance.kit.printing.pen import LINE_SPACING, Paper, Pen
from appliance.referee.way_definitions import Way
from appliance.show.light.ways import SIGNS, sign_cells

_WIDTH, _HEIGHT = 190, 268
"""The page is laid out at this size, then scaled to the paper."""
_MARGIN_MM = 10


def print_rule_sheet(pen: Pen, paper: Paper, layout: Layout) -> None:
    kind, late = ("cards", "clock") if layout.cards else ("race", "sun")
    rules = [*((picture, picture) for picture in theme_of(layout).printed_rules(layout)), ("mishaps", "flowers")]
    ways = [("choose", "sign-press"), (f"short-{kind}", "sign-short"), (f"together-{kind}", "sign-together")]
    with _framed_page(pen, paper, layout.name, f"goal-{layout.game}"):
        _frieze(pen, layout)
        _rules(pen, layout, rules, top=66)
        pen.line((10, _HEIGHT - 16), (_WIDTH - 10, _HEIGHT - 16), GOLD)
        _paragraph(pen, pen.words("print-safety"), (10, _HEIGHT - 10.5), 3.1)
    with _framed_page(pen, paper, pen.words("print-ways"), "print-ways.advice"):
        for way, x in in_a_row([*SIGNS], _WIDTH / 2, 59):
            with pen.at((x, 54)):
                _sign_in_lights(pen, way, layout.grid)
        _rules(pen, layout, [*ways, (f"time-{kind}", late), ("friend", "friend-of-light")], top=88)


@contextmanager
def _framed_page(pen: Pen, paper: Paper, title: str, message: str) -> Iterator[None]:
    scale = min((paper.short_mm - 2 * _MARGIN_MM) / _WIDTH, (paper.long_mm - 2 * _MARGIN_MM) / _HEIGHT)
    corner = (paper.short_mm - _WIDTH * scale) / 2, (paper.long_mm - _HEIGHT * scale) / 2
    with pen.page(paper.short_mm, paper.long_mm), pen.at(corner, scale):
        pen.box((0, 0, _WIDTH, _HEIGHT), PAPER, GOLD, width=1, corner=7)
        pen.text(title, (_WIDTH / 2, 17), 12, within=_WIDTH - 20, bold=True)
        pen.text(pen.words(message), (_WIDTH / 2, 26), 3.6, within=_WIDTH - 6)
        yield


def _rules(pen: Pen, layout: Layout, rules: Sequence[tuple[str, str]], top: float) -> None:
    """Each rule is a name and a picture. A game's own words for one come before the shared ones."""
    bottom = _HEIGHT - 18
    for (name, picture), y in in_a_row(rules, (top + bottom) / 2, (bottom - top) / len(rules)):
        rule = own if pen.words.get(own := f"rule-{layout.game}-{name}") else f"rule-{name}"
        words = pen.words(rule, players=len(layout.start))
        if name.startswith("time-") and layout.grid == FULL_GRID:  # the starter and the chessboard have no ring
            words += " " + pen.words("rule-ring")
        pen.picture(picture, (20, y), 17.5)
        pen.text(pen.words(f"{rule}.title"), (34, y - 3.2), 5.6, bold=True)
        _paragraph(pen, words, (34, y + 2.2), 3.9)


def _paragraph(pen: Pen, text: str, baseline: Point, size: float) -> None:
    x, y = baseline
    for index, line in enumerate(pen.fonts.wrapped(text, (_WIDTH - 10 - x) / size)):
        pen.text(line, (x, y + index * size * LINE_SPACING), size)


def _sign_in_lights(pen: Pen, way: Way, grid: Grid) -> None:
    """Draw a way's sign as the LEDs show it, centered on 0, 0."""
    lit = {cell: f"#{color:06x}" for color, cells in sign_cells(way, grid).items() for cell in cells}
    pen.box((-26, -21, 52, 42), NIGHT, corner=4)
    step = min(48 / grid.columns, 38.4 / grid.rows)
    for row, y in in_a_row(range(grid.rows), 0, step):
        for cell, x in in_a_row(grid.cells[row * grid.columns :][: grid.columns], 0, step):
            pen.circle((x, y), step * (0.44 if cell in lit else 0.125), lit.get(cell, "#5b5694"))
    pen.text(pen.words(f"print-ways.{way}"), (0, 28), 5, within=52, bold=True)


def _frieze(pen: Pen, layout: Layout) -> None:
    """Each card with what it turns into or, in a race, the pieces on their way."""
    for card, x in in_a_row(layout.cards, _WIDTH / 2, 35.5):
        pen.box((x - 17, 32, 34, 31), theme_of(layout).card_tints.get(card, PAPER), corner=4)
        pen.picture(f"card-{card}", (x - 9.5, 39.8), 13)
        pen.picture(f"card-{card}-transformed", (x + 5.5, 51.5), 21)
    if not layout.cards:
        pen.box((10, 55, _WIDTH - 20, 8), "#b7db8c", corner=4)
        pieces = map(layout.piece_picture, reversed(range(len(layout.pieces))))
        for picture, x in in_a_row(("oak", *pieces, layout.looks.goal or "crown"), _WIDTH / 2, 28):
            pen.picture(picture, (x, 46), 29)
