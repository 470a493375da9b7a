"""The last step before the strip. Whatever is asked for, in every frame that leaves here:

- no channel is above the brightness setting;
- all LEDs together draw no more than the current budget;
- no LED flashes more than three times in any second;
- no LED is saturated red, so none can flash in it.
"""

from collections.abc import Mapping
from functools import lru_cache

from appliance.games.layout import FULL_GRID, Grid
from appliance.show.light.flashes import FlashGuard
from appliance.show.light.frame import GAMMA, RING, Channels, Frame, channels, packed

MAX_BUDGET_MA = 2000
CHANNEL_MA = 20
"""One channel of a WS2812B, fully on."""
IDLE_MA = 1
"""One WS2812B, dark."""
DEFAULT_BRIGHTNESS = 0.6
_MOST_RED = 3  # times green plus blue: 75% of the light, where WCAG's "saturated" begins at 80%
_MEANT_TO_BE_SEEN = 32
_OFF = (0, 0, 0)


class Limiter:
    def __init__(
        self, brightness: float = DEFAULT_BRIGHTNESS, budget_ma: int = MAX_BUDGET_MA, grid: Grid = FULL_GRID
    ) -> None:
        self._colors = dict.fromkeys((*grid.cells, *RING), 0)
        self._guards = {led: FlashGuard() for led in self._colors}
        spare_ma = max(0, min(budget_ma, MAX_BUDGET_MA) - len(self._colors) * IDLE_MA)
        self._duty_budget = spare_ma * 255 // CHANNEL_MA
        self._lit: set[int] = set()
        self._frame = Frame((0,) * len(grid.cells))
        self._granted: dict[int, int] | None = None
        self.set_brightness(brightness)

    def set_brightness(self, brightness: float) -> None:
        """From 0 (dark) to 1."""
        self._ceiling = int(255 * min(1.0, max(0.0, brightness)))
        self._granted = None

    def limit(self, now_s: float, wanted: Mapping[int, int]) -> Frame:
        """Return the safe frame nearest to `wanted`, which has a screen color (before gamma) for each lit LED.

        Call it for every frame. While nothing changes, the same `Frame` object is returned.
        """
        if wanted == self._granted:
            return self._frame
        self._granted = dict(wanted)
        duties = self._within_budget(wanted)
        changed = False
        for led in self._lit | duties.keys():
            guard, duty = self._guards[led], duties.get(led, _OFF)
            if duty == guard.shown:
                continue
            if not guard.change(now_s, duty):
                guard.change(now_s, _no_stronger(guard.shown, duty))
                self._granted = None
            color = packed(*guard.shown)
            changed |= color != self._colors[led]
            self._colors[led] = color
        self._lit = set(duties)
        if changed:
            colors = tuple(self._colors.values())
            self._frame = Frame(colors[: -len(RING)], colors[-len(RING) :])
        return self._frame

    def _within_budget(self, wanted: Mapping[int, int]) -> dict[int, Channels]:
        duties = {led: _duty(color, self._ceiling) for led, color in wanted.items() if led in self._colors}
        total = sum(map(sum, duties.values()))
        if total <= self._duty_budget:
            return duties
        return {led: _scaled(duty, self._duty_budget / total) for led, duty in duties.items()}


@lru_cache(maxsize=2048)
def _duty(color: int, ceiling: int) -> Channels:
    red, green, blue = (ceiling * (channel / 255) ** GAMMA for channel in channels(color))
    whitening = max(0.0, red / _MOST_RED - green - blue) / 2
    duty = _not_red(round(red), round(green + whitening), round(blue + whitening))
    return _faintest(color) if duty == _OFF and ceiling and max(channels(color)) >= _MEANT_TO_BE_SEEN else duty


def _faintest(color: int) -> Channels:
    """Return the dimmest form of a color. At the lowest settings, rounding would put it out."""
    red, green, blue = (int(2 * channel > max(channels(color))) for channel in channels(color))
    return red, green or int(not blue), blue


def _scaled(duty: Channels, factor: float) -> Channels:
    return _not_red(int(duty[0] * factor), int(duty[1] * factor), int(duty[2] * factor))


def _not_red(red: int, green: int, blue: int) -> Channels:
    """Cap the red, since rounding can leave a dim, warm color with nothing else."""
    return min(red, _MOST_RED * (green + blue)), green, blue


def _no_stronger(shown: Channels, wanted: Channels) -> Channels:
    """Return the color that must stay, dimmed until it fits in the brightness and current that `wanted` was given."""
    if shown == _OFF:
        return _OFF
    return _scaled(shown, min(1.0, sum(wanted) / sum(shown), max(wanted) / max(shown)))
