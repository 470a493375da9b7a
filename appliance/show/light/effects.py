"""The show's figures. Each is a pure function of the time since it began, and works on cells or on the ring."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import cos, inf, pow, tau
from typing import NamedTuple

from appliance.games.layout import Grid
from appliance.show.light import shapes
from appliance.show.light.frame import channels, packed

BREATH_S = 2.4
BREATH_STEPS = 18
"""Few, since each changed frame costs the Pi 4 ms on the wire. Steps of equal ratio look the smoothest."""
_LEVELS = 127
_WAVE = tuple(0.5 - 0.5 * cos(tau * step / 120) for step in range(120))
_GOLDEN_RATIO = 0.618  # its multiples scatter evenly, which gives sparkle with no random numbers

Stroke = tuple[Iterable[int], int, float]
"""Some LEDs, their color, and its level from 0 to 1."""


class Effect(NamedTuple):
    strokes: Callable[[float], Iterable[Stroke]]
    """What it shows at an age in seconds."""
    length_s: float = inf
    start_s: float = 0.0
    hides: Iterable[int] = ()
    """The LEDs on which it puts out the light beneath it."""

    def after(self, delay_s: float) -> "Effect":
        return self._replace(start_s=self.start_s + delay_s)

    def repeated(self, rest_s: float) -> "Effect":
        return Effect(lambda age_s: self.strokes(age_s % (self.length_s + rest_s)))

    @property
    def end_s(self) -> float:
        return self.start_s + self.length_s


def blend(effects: Iterable[Effect], now_s: float) -> dict[int, int]:
    """Return each lit LED's color. Where two effects meet the stronger shows, as a mix could be another player's."""
    inks: dict[int, int] = {}
    for effect in effects:
        if effect.start_s <= now_s < effect.end_s:
            for led in effect.hides:
                inks.pop(led, None)
            for leds, color, level in effect.strokes(now_s - effect.start_s):
                ink = int(level * _LEVELS) << 24 | color
                for led in leds:
                    if ink > inks.get(led, 0xFFFFFF):
                        inks[led] = ink
    return {led: _shade(ink) for led, ink in inks.items()}


@lru_cache(maxsize=2048)
def _shade(ink: int) -> int:
    return packed(*(channel * (ink >> 24) // _LEVELS for channel in channels(ink)))


def wave(turns: float) -> float:
    """Return 0 at each whole turn, and 1 halfway between."""
    return _WAVE[int(turns * len(_WAVE)) % len(_WAVE)]


def breath_step(age_s: float) -> int:
    """Return 0 at the top of a breath, and `BREATH_STEPS` at the bottom."""
    return round(wave(age_s / BREATH_S) * BREATH_STEPS)


def breath(age_s: float, low: float, high: float = 1.0) -> float:
    """Return a level that rises and falls slowly. It begins at its brightest, so that it is seen at once."""
    return high * pow(low / high, breath_step(age_s) / BREATH_STEPS)


def fading_out(left_s: float) -> float:
    """Return a level that is 1 until the last moments of an effect."""
    return min(1.0, left_s / 0.8)


def glow(leds: Sequence[int], color: int, level_at: Callable[[float], float], length_s: float = inf) -> Effect:
    return Effect(lambda age_s: [(leds, color, level_at(age_s))], length_s)


def still(leds: Sequence[int], color: int, level: float, length_s: float = inf) -> Effect:
    return Effect(lambda _: [(leds, color, level)], length_s)


def darkness(leds: Sequence[int], length_s: float = inf) -> Effect:
    return Effect(lambda _: [], length_s, hides=leds)


def breathing(leds: Sequence[int], color: int, low: float, high: float) -> Effect:
    return glow(leds, color, lambda age_s: breath(age_s, low, high))


def glint(leds: Sequence[int], color: int, length_s: float = 0.8, level: float = 1.0) -> Effect:
    """Comes on at once, and fades."""
    return glow(leds, color, lambda age_s: level * (1 - age_s / length_s), length_s)


def pulses(leds: Sequence[int], color: int, times: int = 1, each_s: float = 0.8, level: float = 1.0) -> Effect:
    return glow(leds, color, lambda age_s: level * wave(age_s / each_s), times * each_s)


def sign(leds: Sequence[int], color: int, length_s: float, level: float = 0.7) -> Effect:
    """Fades in, stays, and fades out."""
    return glow(leds, color, lambda age_s: level * min(1.0, 3 * wave(age_s / length_s)), length_s)


def sweep(groups: Sequence[Sequence[int]], color: int, step_s: float, level: float) -> Effect:
    """Lights one group after another, each leaving a short tail."""
    tail_s = max(0.35, 2.5 * step_s)

    def strokes(age_s: float) -> Iterable[Stroke]:
        for index in range(max(0, int((age_s - tail_s) / step_s)), min(len(groups), int(age_s / step_s) + 1)):
            yield groups[index], color, level * (1 - (age_s - index * step_s) / tail_s)

    return Effect(strokes, len(groups) * step_s + tail_s)


def comet(leds: Sequence[int], color: int, step_s: float = 0.12, level: float = 1.0) -> Effect:
    return sweep([(led,) for led in leds], color, step_s, level)


def burst(grid: Grid, cell: int, color: int, radius: int, level: float = 0.9) -> Effect:
    return sweep(shapes.circles(cell, grid)[: radius + 1], color, 0.11, level)


def spotlight(grid: Grid, cell: int, color: int, radius: int = 2, level: float = 0.6) -> Effect:
    """Circles that close in, and draw the eye to one cell."""
    return sweep(shapes.circles(cell, grid)[radius::-1], color, 0.16, level)


def sparkle(leds: Sequence[int], colors: Sequence[int], length_s: float, floor: float = 0.0) -> Effect:
    """Each LED twinkles at its own pace, under twice a second. Together they flicker much faster."""

    def strokes(age_s: float) -> Iterable[Stroke]:
        for index, led in enumerate(leds):
            turns = led * _GOLDEN_RATIO % 1 + age_s * (1.2 + 0.6 * (led * led * _GOLDEN_RATIO % 1))
            yield [led], colors[index % len(colors)], fading_out(length_s - age_s) * (floor + (1 - floor) * wave(turns))

    return Effect(strokes, length_s)


def parade(leds: Sequence[int], colors: Sequence[int], length_s: float) -> Effect:
    """Bands of color that march along a row of LEDs."""

    def strokes(age_s: float) -> Iterable[Stroke]:
        for index, led in enumerate(leds):
            turns = age_s - index / 8
            yield [led], colors[int(turns // 1) % len(colors)], fading_out(length_s - age_s) * wave(turns)

    return Effect(strokes, length_s)
