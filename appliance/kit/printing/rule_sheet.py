"""The rules on one page and the other ways on a second, in words to read aloud, each with its picture."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from appliance.art.palette import GOLD, NIGHT, PAPER
from appliance.art.theme import theme_of
from appliance.games.layout import FULL_GRID, Grid, Layout
from appliance.kit.printing.paper import Paper
from appliance.kit.printing.pen import Pen
from appliance.referee.way import Way
from appliance.show.light.ways import SIGNS, sign_cells

_WIDTH, _HEIGHT = 190, 268
"""The page is laid out at this size, then scaled to the paper."""
_MARGIN_MM = 10
_RULES_TOP, _RULES_BOTTOM = 66, 250


def print_rule_sheet(pen: Pen, paper: Paper, layout: Layout) -> None:
    rules = [(picture, f"rule-{layout.game}-{picture}") for picture in theme_of(layout).printed_rules(layout)]
    rules.append(("flowers", "rule-mishaps"))
    with _framed_page(pen, paper, layout.name, f"goal-{layout.game}"):
        (_transformations if layout.cards else _friends)(pen, layout)
        _rules(pen, layout, rules, _RULES_TOP)
        pen.line((10, _HEIGHT - 16), (_WIDTH - 10, _HEIGHT - 16), GOLD)
        pen.paragraph(pen.words("print-safety"), (10, _HEIGHT - 10.5), 3.1, _WIDTH - 20)
    with _framed_page(pen, paper, pen.words("print-ways"), "print-ways.advice"):
        for index, way in enumerate(SIGNS):
            with pen.at((10 + 59 * index, 33)):
                _sign_in_lights(pen, way, layout.grid)
        _rules(pen, layout, _other_ways(pen, layout), _RULES_TOP + 22)


@contextmanager
def _framed_page(pen: Pen, paper: Paper, title: str, message: str) -> Iterator[None]:
    scale = min((paper.short_mm - 2 * _MARGIN_MM) / _WIDTH, (paper.long_mm - 2 * _MARGIN_MM) / _HEIGHT)
    corner = (paper.short_mm - _WIDTH * scale) / 2, (paper.long_mm - _HEIGHT * scale) / 2
    with pen.page(paper.short_mm, paper.long_mm), pen.at(corner, scale):
        pen.box((0, 0, _WIDTH, _HEIGHT), PAPER, GOLD, width=1, corner=7)
        pen.story_text(title, (_WIDTH / 2, 17), 12, _WIDTH - 20)
        pen.text(pen.words(message), (_WIDTH / 2, 26), 3.6, centered=True)
        yield


def _rules(pen: Pen, layout: Layout, rules: Sequence[tuple[str, str]], top: float) -> None:
    step = (_RULES_BOTTOM - top) / len(rules)
    for index, (picture, rule) in enumerate(rules):
        middle = top + (index + 0.5) * step
        pen.picture(picture, (20, middle), 17.5)
        pen.text(pen.words(f"{rule}.title"), (34, middle - 3.2), 5.6, bold=True)
        words = pen.words(rule, players=len(layout.start))
        if "-time-" in rule and layout.grid == FULL_GRID:  # the starter and the chessboard have no ring
            words += " " + pen.words("rule-ring")
        pen.paragraph(words, (34, middle + 2.2), 3.9, _WIDTH - 44)


def _other_ways(pen: Pen, layout: Layout) -> list[tuple[str, str]]:
    """A game may word any of them in its own way."""
    kind, late = ("cards", "clock") if layout.cards else ("race", "sun")
    pictures = {
        "choose": "sign-press",
        f"short-{kind}": "sign-short",
        f"together-{kind}": "sign-together",
        f"time-{kind}": late,
        "friend": "friend-of-light",
    }
    own = {name: f"rule-{layout.game}-{name}" for name in pictures}
    return [(picture, own[name] if pen.words.get(own[name]) else f"rule-{name}") for name, picture in pictures.items()]


def _sign_in_lights(pen: Pen, way: Way, grid: Grid) -> None:
    """Just as the board shows it."""
    lit = {cell: f"#{color:06x}" for color, cells in sign_cells(way, grid).items() for cell in cells}
    pen.box((0, 0, 52, 42), NIGHT, corner=4)
    step = min(48 / grid.columns, 38.4 / grid.rows)
    for cell in grid.cells:
        column, row = grid.position(cell)
        center = 26 + step * (column - (grid.columns - 1) / 2), 21 + step * (row - (grid.rows - 1) / 2)
        pen.circle(center, step * (0.44 if cell in lit else 0.125), lit.get(cell, "#5b5694"))
    pen.text(pen.words(f"print-ways.{way}"), (26, 49), 5, centered=True, bold=True)


def _transformations(pen: Pen, layout: Layout) -> None:
    for index, card in enumerate(layout.cards):
        x = _WIDTH / 2 + (index - (len(layout.cards) - 1) / 2) * 35.5
        pen.box((x - 17, 32, 34, 31), theme_of(layout).card_tints.get(card, PAPER), corner=4)
        pen.picture(f"card-{card}", (x - 9.5, 39.8), 13)
        pen.picture(f"card-{card}-transformed", (x + 5.5, 51.5), 21)


def _friends(pen: Pen, layout: Layout) -> None:
    pen.box((10, 55, _WIDTH - 20, 8), "#b7db8c", corner=4)
    parade = ("oak", *map(layout.piece_picture, reversed(range(len(layout.pieces)))), layout.looks.goal or "crown")
    for index, picture in enumerate(parade):
        pen.picture(picture, (_WIDTH / 2 + (index - (len(parade) - 1) / 2) * 28, 46), 29)
