"""A meadow with numbered spaces, a ladder for each jump forward and a slide for each jump back."""

from collections.abc import Iterator

from appliance.art.geometry import SPACE_RADIUS_MM, Point, cell_center_mm, drawn_at_mm
from appliance.art.pictures import placed
from appliance.art.route import Curve, direction, moved, straight
from appliance.art.shapes import COLORS, GOLD, INK, PAPER, arrow, circle, line, mix, through
from appliance.art.theme import Theme, badge, stone
from appliance.games.layout import Layout, Space
from appliance.games.race.rules import SPECIALS

_RUNG_MM = 4.5
_WOOD, _SLIDE = "#8a5a36", "#e0607e"
_DIGITS = (
    "M3 0C-1 0 -1 10 3 10S7 0 3 0",
    "M1.2 2L3.6 0V10",
    "M0.4 2.4C1 -1.2 7 -0.6 5.2 4Q4 6.4 0.4 10H6",
    "M0.6 1.2C4 -1.6 8.4 3 2.6 4.6C9 5 5.4 12.4 0.3 8.9",
    "M4.6 10V0L0 7H6.4",
    "M5.6 0H1.2L0.8 4.4C8 2 7.4 12.8 0.3 9.2",
    "M5 0.2C-1 0 -1 10 3 10C7.6 10 6.8 1.4 0.2 5.6",
    "M0.2 0H6L2.2 10",
    "M3 4.6C-1 3 0.6 0 3 0S7 3 3 4.6S0 10 3 10S7 6.2 3 4.6",
    "M1 9.8C7 10 7 0 3 0C-1.6 0 -0.8 8.6 5.8 4.4",
)
"""Strokes, 6 wide and 10 high, since the display draws no SVG text."""


class RaceTheme(Theme):
    def space(self, space: Space, center: Point) -> str:
        x, y = center
        rim = COLORS[space.color] if space.color else GOLD if space.special else PAPER
        picture = space.picture or space.special
        if space.color and not picture:
            return stone(center, rim, rim) + placed(f"shape-{space.color}", x, y, 15)
        parts = [stone(center, rim, mix(rim, PAPER, 0.75))]
        parts += [placed(picture, x, y, 18)] if picture and picture != "jump" else []
        parts += [placed(f"disc-{space.color}", x - 10, y - 10, 10)] if space.color else []
        parts += [badge(space.special, (x + 10, y + 10))] if space.picture and space.special else []
        return "".join(parts)

    def spaces_over_a_photo(self, layout: Layout) -> Iterator[str]:
        """She has drawn the spaces herself, so each gets only a dot, and a badge for what it does."""
        for space in layout.track:
            x, y = center = drawn_at_mm(space.cell, layout)
            yield placed(space.picture, x, y, 18) if space.picture else circle(center, 1.6, GOLD, INK, 0.4)
            yield placed(f"disc-{space.color}", x - 9, y - 9, 9) if space.color else ""
            if space.to_cell is not None:
                heading = direction(center, drawn_at_mm(space.to_cell, layout))
                yield arrow(moved(center, heading, 13), heading, 11, GOLD)
            elif space.special:
                yield badge(space.special, (x + 9, y + 9), 6)

    def side_ways(self, layout: Layout) -> Iterator[tuple[Curve, str]]:
        for space in layout.track:
            if space.to_cell is not None:
                way = straight(space.cell, space.to_cell, layout.grid)
                yield way, _slide(way) if layout.is_behind(space.to_cell, space.cell) else _ladder(way)

    def marks(self, layout: Layout) -> Iterator[str]:
        for number, space in enumerate(layout.track, start=1):
            x, y = cell_center_mm(space.cell, layout.grid)
            is_bare = not space.picture and space.special in (None, "jump")
            if is_bare and not space.color:
                yield _numeral(number, (x, y), 10)
            elif not layout.bag:
                yield circle((x - 10, y + 10), 5, PAPER, INK) + _numeral(number, (x - 10, y + 10), 4.4)
        for way, _ in self.side_ways(layout):
            yield way.arrow(way.share_beyond(SPACE_RADIUS_MM + 2), 10, GOLD)

    def printed_rules(self, layout: Layout) -> tuple[str, ...]:
        on_this_board = {space.special for space in layout.track}
        specials = (each for each in SPECIALS if each in on_this_board)
        return "start", "disc-red" if layout.bag else f"die-{layout.die}", *specials


THEME = RaceTheme()


def _numeral(number: int, center: Point, height: float) -> str:
    digits, scale = str(number), height / 10
    left, top = center[0] - (len(digits) * 4 - 1) * scale, center[1] - height / 2
    return "".join(
        f'<g transform="translate({left + 8 * index * scale:.2f} {top:.2f}) scale({scale})">'
        f"{line(_DIGITS[int(digit)], INK, 1.6)}</g>"
        for index, digit in enumerate(digits)
    )


def _ladder(way: Curve) -> str:
    rungs = round(way.length_mm / _RUNG_MM)
    left, right = ([way.beside((rung + 0.5) / rungs, offset) for rung in range(rungs)] for offset in (6, -6))
    return line("".join(map(through, [left, right, *zip(left, right, strict=True)])), _WOOD, 1.6)


def _slide(way: Curve) -> str:
    return line(way.outline, INK, 12) + line(way.outline, _SLIDE, 11) + line(way.outline, "#fbd0de", 6.5)
