"""Magnets that move over Hall switches, in millimeters. It turns their paths into the edges that the switches give."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from math import ceil, dist
from random import Random

import numpy as np
from numpy.typing import ArrayLike, NDArray

from appliance.art.geometry import PITCH_MM, Point, cell_center_mm
from appliance.games.layout import FULL_GRID, Grid
from appliance.referee.inputs import CellReading

REMANENCE_MT = 380.0
GAP_MM = 5.3
"""From a standing piece's magnet to the Hall element."""
SAMPLE_S = 0.05
TRIPS_AT_MT = (1.5, 3.9)
RELEASES_AT_SHARE = 0.65
"""The DRV5032DU trips by 3.9 mT and holds down to 0.9 mT at the least. The spread between switches is a guess."""
_STEP_MM, _FARTHEST_MM, _HIGHEST_MM = 0.1, 25.0, 45

Path = Callable[[float], tuple[Point, float]]
"""From the share of a motion that is done, to where the piece is and how high."""


def field_mt(
    radii_mm: ArrayLike, gap_mm: float, remanence_mt: float, diameter_mm: float = 20.0, height_mm: float = 3.0
) -> NDArray[np.float64]:
    """Return the upright field under a disc, by Biot and Savart's law for the current round its rim that it equals."""
    angles = np.linspace(0, np.pi, 60, endpoint=False)[:, None, None] + np.pi / 120
    depths = gap_mm + height_mm * (np.arange(6)[:, None] + 0.5) / 6
    rim, along = diameter_mm / 2, np.atleast_1d(radii_mm) * np.cos(angles)
    squared = rim**2 + np.square(radii_mm) - 2 * rim * along + depths**2
    return np.asarray(remanence_mt * height_mm / 2 * (rim * (rim - along) / squared**1.5).mean(axis=(0, 1)))


@cache
def _fields_mt(height_mm: int) -> list[float]:
    return list(map(float, field_mt(np.arange(0, _FARTHEST_MM, _STEP_MM), GAP_MM + height_mm, REMANENCE_MT)))


def _field_at_mt(radius_mm: float, height_mm: float) -> float:
    is_near = radius_mm < _FARTHEST_MM and height_mm < _HIGHEST_MM
    return _fields_mt(round(height_mm))[int(radius_mm / _STEP_MM)] if is_near else 0.0


def reach_mm() -> float:
    """Return how far from an average switch a standing piece still trips it."""
    return _STEP_MM * sum(field >= sum(TRIPS_AT_MT) / 2 for field in _fields_mt(0))


class Switches:
    """Each has its own threshold and sampling phase. The weak reversed field of neighboring pieces is left out."""

    def __init__(self, random: Random, grid: Grid = FULL_GRID) -> None:
        self.centers = [cell_center_mm(cell, grid) for cell in range(grid.columns * grid.rows)]
        self._trips_at_mt = [random.uniform(*TRIPS_AT_MT) for _ in self.centers]
        self._phases_s = [random.uniform(0, SAMPLE_S) for _ in self.centers]
        self._held: set[tuple[object, int]] = set()
        """Each magnet, with a cell whose switch it holds closed."""
        self._changes: list[tuple[float, int, int]] = []
        self._holders: Counter[int] = Counter()
        self._closed: set[int] = set()

    def feels(self, magnet: object, cell: int) -> bool:
        return (magnet, cell) in self._held

    def move(self, magnet: object, began_s: float, ended_s: float, path: Path) -> None:
        """Sample a straight motion. Each magnet's motions must come in order, but another's may come later."""
        (start, _), (end, _) = path(0), path(1)
        middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        for cell, center in enumerate(self.centers):
            if dist(center, middle) > dist(start, middle) + PITCH_MM:
                continue
            for t in self._sample_times(cell, began_s, ended_s):
                point, height_mm = path(min((t - began_s) / (ended_s - began_s), 1.0))
                is_held = (magnet, cell) in self._held
                threshold_mt = self._trips_at_mt[cell] * (RELEASES_AT_SHARE if is_held else 1)
                if (_field_at_mt(dist(point, center), height_mm) >= threshold_mt) != is_held:
                    self._held ^= {(magnet, cell)}
                    self._changes.append((t, cell, -1 if is_held else 1))

    def drop_out(self, cell: int, began_s: float, ended_s: float) -> None:
        """A loose wire hides the magnet on the cell for a while."""
        self._changes += [(began_s, cell, -1), (ended_s, cell, 1)]

    def take_edges(self) -> Iterator[CellReading]:
        changes, self._changes = sorted(self._changes, key=lambda change: change[0]), []
        for t, cell, change in changes:
            self._holders[cell] += change
            if (self._holders[cell] > 0) != (cell in self._closed):
                self._closed ^= {cell}
                yield CellReading(round(t, 3), cell, cell in self._closed)

    def _sample_times(self, cell: int, began_s: float, ended_s: float) -> Iterator[float]:
        """Up to the first that sees where the motion ended."""
        phase_s = self._phases_s[cell]
        first, last = (ceil((t - phase_s) / SAMPLE_S) for t in (began_s, ended_s))
        return (phase_s + number * SAMPLE_S for number in range(first, last + 1))
