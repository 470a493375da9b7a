"""A wood, with a color and a shape on each space, bridges, and trails to the party and the bench."""

import math
from collections.abc import Iterator
from itertools import pairwise

from appliance.art.geometry import SPACE_RADIUS_MM, Point, cell_center_mm
from appliance.art.pictures import placed
from appliance.art.route import ARROW_MM, Curve, arc, direction, nearest_bay, straight
from appliance.art.shapes import COLORS, INK, PAPER, arrow, circle, line, path, through
from appliance.art.theme import Theme, badge, stone
from appliance.games.layout import Layout, Space
from appliance.games.pooh.rules import AREA_REACHED_BY, SPECIALS

_WOOD, _DARK_WOOD = "#e0a968", "#8a5a36"
_TRAIL_COLORS = {"party": "#c2407a", "bench": _DARK_WOOD, "trap": INK}
_RUGS = {"party": ("#fbd0de", "#e0607e"), "bench": (_WOOD, _DARK_WOOD)}


class WoodTheme(Theme):
    landmark = "tree-house"
    finish = "honey-pot"
    lettering = "#27553f"
    rugs = _RUGS

    def space(self, space: Space, center: Point) -> str:
        x, y = center
        color = COLORS[str(space.color)]
        if not space.special:
            return stone(center, color, color) + placed(f"shape-{space.color}", x, y, 15)
        picture = "" if space.special == "advance" else placed(space.special, x, y - 0.4, 19)
        return stone(center, color, color) + picture + placed(f"disc-{space.color}", x - 10, y - 10, 10)

    def side_ways(self, layout: Layout) -> Iterator[tuple[Curve, str]]:
        for space in layout.track:
            if space.to_cell is not None:
                way = straight(space.cell, space.to_cell, layout.grid)
                yield way, _bridge(way)
            elif space.special in AREA_REACHED_BY:
                way = _trail(layout, space)
                yield way, _footsteps(way, _TRAIL_COLORS[space.special])

    def marks(self, layout: Layout) -> Iterator[str]:
        """Which way each short cut and trail goes, and where a bridge that passes under other spaces comes down."""
        for space, following in pairwise(layout.track):
            if space.special == "advance":
                here, there = (cell_center_mm(each.cell, layout.grid) for each in (space, following))
                yield _advance(space, here, direction(here, there))
            if space.special in AREA_REACHED_BY:
                way = _trail(layout, space)
                yield way.arrow(way.share_beyond(SPACE_RADIUS_MM + 4) if way.is_leap else 0.5, ARROW_MM + 1.5, PAPER)
            if space.to_cell is not None and layout.grid.apart(space.cell, space.to_cell) > 2:
                x, y = cell_center_mm(space.to_cell, layout.grid)
                yield badge("bridge", (x - 10, y + 10))

    def printed_rules(self, layout: Layout) -> tuple[str, ...]:
        on_this_board = {space.special for space in layout.track}
        return "start", "disc-red", *(special for special in SPECIALS if special in on_this_board)


THEME = WoodTheme()


def _advance(space: Space, center: Point, heading: Point) -> str:
    """Who may go, if not everyone, above an arrow along the track and the disc that it leads to."""
    x, y = center
    step = 16 / max(len(space.only), 2)
    first = x - step * (len(space.only) - 1) / 2
    friends = [placed(f"piece-{name}", first + n * step, y - 4.2, step + 4.5) for n, name in enumerate(space.only)]
    side, y, size = (-1 if heading[0] < 0 else 1), y + 5.6 * bool(space.only), 8 if space.only else 10
    disc, pointer = (x + side * size * 0.52, y), arrow((x - side * size * 0.55, y), heading, size, PAPER)
    target = circle(disc, size / 2 + 0.6, PAPER) + placed(f"disc-{space.to_color}", *disc, size)
    return "".join(friends) + pointer + target


def _bridge(link: Curve) -> str:
    planks = round(link.length_mm / 2.6)
    shares = [(plank + 0.5) / planks for plank in range(planks)]
    left, right = ([link.beside(at, side * (5.6 + 1.75 * math.sin(at * math.pi))) for at in shares] for side in (1, -1))
    deck = path(through(left + right[::-1]) + "Z", _WOOD)
    seams = line("".join(map(through, zip(left, right, strict=True))), _DARK_WOOD, 0.35)
    rails = line(through(left) + through(right), _DARK_WOOD, 1.6)
    posts = "".join(circle(post, 1.4, _WOOD, INK, 0.4) for post in left[::2] + right[::2])
    return deck + seams + rails + posts + link.arrow(0.5, 9, PAPER)


def _trail(layout: Layout, space: Space) -> Curve:
    bays = layout.areas[AREA_REACHED_BY[str(space.special)]]
    return arc(space.cell, nearest_bay(bays, space.cell, layout.grid), layout.grid)


def _footsteps(link: Curve, color: str) -> str:
    dots = round(link.length_mm / 3)
    return "".join(circle(link.point(dot / dots), 0.8, color) for dot in range(dots)) if link.is_leap else ""
