"""How a game looks on paper. Its `art.py` has a `THEME`, of a subclass that changes whatever it likes."""

from collections.abc import Iterable, Mapping
from random import Random

from appliance.art.geometry import (
    SHEET_HEIGHT_MM,
    SHEET_WIDTH_MM,
    SPACE_RADIUS_MM,
    TARGET_RADIUS_MM,
    Point,
    drawn_at_mm,
)
from appliance.art.pictures import placed
from appliance.art.route import Curve
from appliance.art.shapes import INK, PAPER, TARGET, circle, line, mix, path, sparkle
from appliance.games.catalog import GAMES
from appliance.games.layout import Layout, Space


class Theme:
    horizon_mm: float = 40
    """Nothing grows above it."""
    trees: tuple[str, ...] = ("oak", "pine", "apple-tree", "pine", "autumn-tree")
    plants: tuple[str, ...] = ("flowers", "toadstools", "flowers", "butterfly")
    landmark = "cottage"
    """Stands in the widest clearing of a board that has no scenery of its own."""
    finish = "golden-light"
    """Waits at the end of a short race."""
    road = "#f6e2b0"
    verge = "#d3ad6e"
    lettering = INK
    rugs: Mapping[str, tuple[str, str]] = {}
    """The fill and the edge under each place off the track."""
    card_tints: Mapping[str, str] = {}
    """Behind each card's picture."""

    def backdrop(self) -> list[str]:
        """Drawn for the full base's sheet, and scaled to cover any other."""
        return [
            band(0, "#bfe4f0"),
            hill("M0 16C50 4 90 18 150 12S260 4 320 12S390 6 420 10", "#a6d3a0"),
            hill("M0 34C60 18 120 34 200 26S340 16 420 30", "#c3e19a"),
            hill("M0 96C80 70 150 104 240 92S360 70 420 88", "#b7db8c"),
            hill("M0 160C70 178 150 140 240 150S360 176 420 152", "#aad482"),
            hill("M0 232C90 206 170 240 260 232S370 212 420 226", "#9ccc78"),
            *grass(36, "#7cb565", ("#fffaf0", "#fbe27a"), 260),
        ]

    def space(self, space: Space, center: Point) -> str:
        face = placed(space.special, *center, 17.5) if space.special else sparkle(center, 4, "#cdb8e0")
        return stone(center, PAPER, "#f1e8f6") + face

    def spaces_over_a_photo(self, layout: Layout) -> Iterable[str]:
        """What is drawn of the track when the sheet is a family's own picture."""
        return (self.space(space, drawn_at_mm(space.cell, layout)) for space in layout.track)

    def side_ways(self, layout: Layout) -> Iterable[tuple[Curve, str]]:
        """Each way that leaves the road: its course, which the trees keep clear of, and its SVG."""
        return ()

    def marks(self, layout: Layout) -> Iterable[str]:
        """What is drawn over the spaces."""
        return ()

    def standee(self, piece: str) -> tuple[str, float]:
        """Its picture, and that picture's width in millimeters."""
        return f"piece-{piece}", 22

    def printed_rules(self, layout: Layout) -> Iterable[str]:
        """The picture of each rule. Its words are the message `rule-GAME-PICTURE`."""
        return ()


def theme_of(layout: Layout) -> Theme:
    """Return the game's theme, or the plain one if it has none or this computer does not have the game."""
    art = GAMES[layout.game].part("art") if layout.game in GAMES else None
    return art.THEME if art else Theme()


def stone(center: Point, rim: str, face: str) -> str:
    """What every space and bay begins with. Its inner ring is the target over the sensor."""
    x, y = center
    shadow = circle((x, y + 0.9), SPACE_RADIUS_MM + 0.2, mix(rim, INK, 0.55))
    return shadow + circle(center, SPACE_RADIUS_MM, rim, INK) + circle(center, TARGET_RADIUS_MM, face, TARGET, 0.45)


def badge(picture: str, center: Point, radius: float = 5) -> str:
    return circle(center, radius, PAPER, INK) + placed(picture, *center, radius * 1.6)


def band(top: float, fill: str) -> str:
    return path(f"M0 {top}H{SHEET_WIDTH_MM}V{SHEET_HEIGHT_MM}H0Z", fill)


def hill(skyline: str, fill: str) -> str:
    return path(f"{skyline}V{SHEET_HEIGHT_MM}H0Z", fill)


def grass(top: float, blade: str, blossoms: tuple[str, ...], tufts: int) -> list[str]:
    chance = Random(1)
    right, bottom = SHEET_WIDTH_MM - 3, SHEET_HEIGHT_MM - 2
    spots = [(chance.uniform(3, right), chance.uniform(top, bottom)) for _ in range(tufts * 2)]
    blades = "".join(f"M{x:.0f} {y:.0f}l-1 -2m2.2 2v-2.8m1.2 2.8l1 -2" for x, y in spots[:tufts])
    return [line(blades, blade, 0.5), *(circle(spot, 0.7, chance.choice(blossoms)) for spot in spots[tufts:])]
