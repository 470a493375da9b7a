"""Who walks the base: a person at a terminal, or a simulated one at the mock bench."""

import os
import random
import select
import sys
import time

from msgspec.structs import replace

from appliance.hardware.bench import Bench
from appliance.kit.calibration.walk import Key, Maker
from appliance.settings.cell_map import CellMap
from appliance.settings.wiring import Wiring

MOMENT_S = 0.02


class MakerAtTerminal(Maker):
    def __init__(self) -> None:
        self._keyboards = [sys.stdin]

    def wait_a_moment(self) -> tuple[float, Key | None]:
        key: Key | None = None
        if select.select(self._keyboards, [], [], MOMENT_S)[0]:
            if line := os.read(sys.stdin.fileno(), 1024):
                key = "back" if line.strip().lower().startswith(b"b") else "next"
            else:
                self._keyboards = []  # the input has ended, which leaves the buttons
        return time.monotonic(), key


class SimulatedMaker(Maker):
    """Sees only the lights, on a clock that jumps."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._now_s = 0.0
        self._piece_on: int | None = None

    def wait_a_moment(self) -> tuple[float, Key | None]:
        self._now_s += 0.05
        colors = self._bench.last_frame.cells
        white = next((cell for cell, color in enumerate(colors) if color and color == 0x010101 * (color & 0xFF)), None)
        if white != self._piece_on:
            if self._piece_on is not None:
                self._bench.set_cell(self._piece_on, False)
            if white is not None:
                self._bench.set_cell(white, True)
            self._piece_on = white
        top_row_is_blue = colors[0] & 0xFF > colors[0] >> 8 & 0xFF
        return self._now_s, "next" if top_row_is_blue else None


def shuffled_bench(wiring: Wiring, leds: tuple[int, ...]) -> Bench:
    """Return a mock base whose sensor wires are shuffled, the same way every time."""
    inputs = iter(random.Random(165).sample(range(wiring.input_count), wiring.input_count))
    sensors = tuple(number if number < 0 else next(inputs) for number in wiring.map.sensors)
    return Bench(replace(wiring, map=CellMap(sensors, leds)))
