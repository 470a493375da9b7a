"""A palace at dusk, and a picture on each space."""

from random import Random

from appliance.art.geometry import SHEET_WIDTH_MM, Point
from appliance.art.pictures import placed
from appliance.art.shapes import NIGHT, PAPER, mix, sparkle
from appliance.art.theme import Theme, band, grass, hill, stone
from appliance.games.cinderella.rules import CARDS, GODMOTHER
from appliance.games.layout import Layout, Space

_CARD_TINTS = dict(zip(CARDS, ("#bfe0f7", "#d5edb4", "#fcd9e2", "#bdeae0", "#fde3c4"), strict=True))


class TwilightTheme(Theme):
    horizon_mm = 165
    trees = ("cypress", "blossom-tree", "cypress")
    plants = ("flowers",)
    landmark = "palace"
    road = "#fbe3c0"
    verge = "#e3a98f"
    lettering = "#ffe9a8"
    card_tints = _CARD_TINTS

    def backdrop(self) -> list[str]:
        chance = Random(2)
        # Bands, since not every renderer draws a gradient.
        sky = [band(step * 3, mix(NIGHT, "#8a62ab", step / 30)) for step in range(30)]
        sky += [band(90 + step * 3, mix("#8a62ab", "#f9b99a", step / 22)) for step in range(23)]
        spots = [(chance.uniform(3, 417), chance.uniform(3, 115)) for _ in range(130)]
        clear_of_the_name = [(x, y) for x, y in spots if y > 19 or abs(x - SHEET_WIDTH_MM / 2) > 90]
        stars = [sparkle(spot, chance.choice((1, 1.2, 1.6, 2.8)), "#fff0b8") for spot in clear_of_the_name]
        return [
            *sky,
            *stars,
            placed("cloud", 22, 96, 62),
            placed("cloud", 392, 100, 70),
            placed("moon", 393, 30, 62),
            hill("M0 140C40 122 70 150 120 152S260 150 310 146S390 124 420 138", "#8f86b8"),
            hill("M0 164C50 146 90 166 140 164S260 150 320 164S390 152 420 156", "#6c9c9c"),
            hill("M0 190C70 196 120 158 210 158S340 196 420 184", "#66ad84"),
            hill("M0 226C80 206 140 236 230 228S360 208 420 220", "#78ba84"),
            hill("M0 262C90 276 160 250 250 260S370 276 420 258", "#8ac584"),
            *grass(196, "#4c9670", ("#fff3d6", "#f9c6da"), 130),
        ]

    def space(self, space: Space, center: Point) -> str:
        x, y = center
        if space.picture == GODMOTHER:
            return stone(center, "#fbcb45", "#fff4c2") + placed(GODMOTHER, x + 0.4, y - 0.4, 21)
        if card := space.picture:
            return stone(center, PAPER, self.card_tints[card]) + placed(f"card-{card}", x, y, 19.5)
        return super().space(space, center)

    def standee(self, piece: str) -> tuple[str, float]:
        return "glass-slipper", 19

    def printed_rules(self, layout: Layout) -> tuple[str, ...]:
        return "start", "die-5", "card-pumpkin", GODMOTHER, "clock", "glass-slipper", "crown"


THEME = TwilightTheme()
