"""What is cut out: the cards, the standees that slide into the pieces, and the discs for the bag."""

from itertools import product

from appliance.art.geometry import STANDEE_HEIGHT_MM, STANDEE_WIDTH_MM, in_a_row
from appliance.art.shapes import COLORS, GOLD, INK, NIGHT, PAPER, mix
from appliance.art.theme import theme_of
from appliance.games.layout import SEAT_COLORS, SEAT_COUNT, Layout
from appliance.kit.printing.pen import Paper, Pen

CUT_LINE_COLOR = "#b8aeb4"
_DISC_MM = 34
_GAP_MM = 3
_MARGIN_MM, _TOP_MM = 10, 26


def print_cards(pen: Pen, paper: Paper, layout: Layout) -> None:
    """The everyday sides are on one page, and on the next, mirrored, the transformed sides that back them."""
    if not (rows := len(layout.cards)):
        return
    side = min((paper.short_mm - 2 * 13) // SEAT_COUNT, (paper.long_mm - 2 * 27) // rows)
    width, height = side * SEAT_COUNT, side * rows
    left, top = (paper.short_mm - width) / 2, (paper.long_mm - height) / 2
    columns = [left + (column + 0.5) * side for column in range(SEAT_COUNT)]
    places = list(product(columns, in_a_row(layout.cards, paper.long_mm / 2, side)))
    with pen.page(paper.short_mm, paper.long_mm):
        pen.heading("print-cards", paper.short_mm)
        for column in range(SEAT_COUNT + 1):
            pen.line((left + column * side, top - 5), (left + column * side, top + height + 5), CUT_LINE_COLOR)
        for row in range(rows + 1):
            pen.line((left - 5, top + row * side), (left + width + 5, top + row * side), CUT_LINE_COLOR)
        for x, (card, y) in places:
            with pen.at((x, y), side / 100):
                pen.box((-44, -44, 88, 88), theme_of(layout).card_tints.get(card, PAPER), corner=10)
                pen.picture(f"card-{card}", (0, 0), 78)
    with pen.page(paper.short_mm, paper.long_mm):
        # One dark field that runs past the cuts, so that a printer's small slip leaves no white edge.
        pen.box((left - _GAP_MM, top - _GAP_MM, width + 2 * _GAP_MM, height + 2 * _GAP_MM), NIGHT)
        for x, (card, y) in places:
            with pen.at((paper.short_mm - x, y), side / 100):
                pen.box((-42, -42, 84, 84), PAPER, GOLD, width=2.6, corner=22)
                pen.picture(f"card-{card}-transformed", (0, 0), 72)


def print_standees(pen: Pen, paper: Paper, layout: Layout) -> None:
    """Two sets, each standee with two faces. A piece's lips hide the bottom 2 mm of a face, and 1.5 mm of each side."""
    fold_y, half = _TOP_MM + STANDEE_HEIGHT_MM, STANDEE_WIDTH_MM / 2
    face = (-half, 0, STANDEE_WIDTH_MM, STANDEE_HEIGHT_MM)
    with pen.page(paper.short_mm, paper.long_mm):
        pen.heading("print-standees", paper.short_mm)
        for (seat, piece), x in in_a_row([*enumerate(layout.pieces)] * 2, paper.short_mm / 2, 2 * half + _GAP_MM):
            color, figure = SEAT_COLORS[seat], layout.piece_picture(seat)
            picture, width = theme_of(layout).standee(piece) if figure == f"piece-{piece}" else (figure, 17)
            for way_up in (1, -1):
                with pen.at((x, fold_y), way_up, clip=face):
                    pen.box(face, mix(COLORS[color], PAPER, 0.65))
                    pen.circle((0, STANDEE_HEIGHT_MM + 16), 25, COLORS[color], INK)
                    pen.picture(f"disc-{color}", (0, 14), 10)
                    pen.picture(picture, (0, 32.5), width)
            pen.box((x - half, _TOP_MM, STANDEE_WIDTH_MM, 2 * STANDEE_HEIGHT_MM), None, INK)
            pen.line((x - half, fold_y), (x + half, fold_y), dashed=True)
        pen.ruler((paper.short_mm / 2, fold_y + STANDEE_HEIGHT_MM + 12))


def print_discs(pen: Pen, paper: Paper, layout: Layout) -> None:
    discs, pitch = [color for color, count in layout.bag.items() for _ in range(count)], _DISC_MM + _GAP_MM
    columns = in_a_row(range(int((paper.short_mm - 2 * _MARGIN_MM) // pitch)), paper.short_mm / 2, pitch)
    rows = range(int((paper.long_mm - _TOP_MM - _MARGIN_MM) // pitch))
    places = [(x, _TOP_MM + (row + 0.5) * pitch) for row in rows for _, x in columns]
    for first in range(0, len(discs), len(places)):
        with pen.page(paper.short_mm, paper.long_mm):
            pen.heading("print-discs", paper.short_mm)
            for color, center in zip(discs[first:], places, strict=False):
                pen.picture(f"disc-{color}", center, _DISC_MM / 0.96)  # the disc fills 96% of its picture
