"""Hands that put pieces at positions, and not exactly where they aim. Only the switches make edges of that."""

from math import dist, log, pi, sin, sqrt
from random import Random

from appliance.art.geometry import PITCH_MM, Point
from appliance.games.board import Board
from appliance.referee.inputs import CellReading
from appliance.simulation.hands import JUMP, Hands, TableInput
from tools.referee_score.magnets import SAMPLE_S, Switches, reach_mm

CAREFUL_MM = 2.5
"""The scatter of a hand that takes care. It misses about one landing in 100,000."""
FARTHEST_OUT_MM = PITCH_MM / 2 - 1
"""Further out, nobody could say which space was meant."""
SLEEVE_MM = 6.0
SLIDING_S = 0.12
"""In a shorter hop to the next cell the piece stays on the sheet."""
FULL_HEIGHT_S = 0.6
LONGEST_CARRY_S = 1.5
LIFTING_S, LIFTED_MM = 0.15, 60.0


def scatter_mm(unseen: float) -> float:
    """Return the scatter, as the deviation along each axis, at which that share of landings is out of reach."""
    return reach_mm() / sqrt(-2 * log(unseen))


class RealHands(Hands):
    def __init__(
        self, board: Board, random: Random, scatter: float, carried_at_mm: tuple[float, float], *, bounce: bool
    ) -> None:
        super().__init__(board, random)
        self.switches = Switches(random, board.layout.grid)
        self._centers = self.switches.centers
        self._scatter_mm, self._carried_at_mm, self._bounce = scatter, carried_at_mm, bounce
        self._points: dict[object, Point] = {}
        self._lifted_at: dict[int, float] = {}
        """By seat, a lift whose path is not known until the piece lands."""

    def take_readings(self) -> list[TableInput]:
        for seat in list(self._lifted_at):
            self._take_off(seat, self._lifted_at.pop(seat))
        for edge in self.switches.take_edges():
            self._readings.append(edge)
            if self._bounce and self.random.random() < 0.5:
                self._readings.append(CellReading(round(edge.t + 0.005, 3), edge.cell, not edge.on))
                self._readings.append(CellReading(round(edge.t + 0.012, 3), edge.cell, edge.on))
        return super().take_readings()

    def is_felt(self, seat: int) -> bool:
        return self.switches.feels(seat, self.cells[seat])

    def lift(self, seat: int, at_s: float | None = None) -> None:
        if self.cells.pop(seat, None) is not None:
            self._lifted_at[seat] = self.now if at_s is None else at_s

    def put(self, seat: int, cell: int, scatter: float | None = None) -> None:
        """End the piece's flight, which is an arc if it is short. The quicker a hop to the next cell, the lower."""
        target = self._aim(cell, self._centers[cell], scatter or self._scatter_mm)
        lifted_at = self._lifted_at.pop(seat, None)
        if lifted_at is not None and self.now - lifted_at <= LONGEST_CARRY_S:
            flight_s = self.now - lifted_at
            is_next_door = dist(self._points[seat], self._centers[cell]) < 1.6 * PITCH_MM
            share = min(flight_s / FULL_HEIGHT_S, 1.0) * (flight_s > SLIDING_S) if is_next_door else 1.0
            self._glide(seat, lifted_at, self.now, target, share * self.random.uniform(*self._carried_at_mm))
        else:
            if lifted_at is not None:
                self._take_off(seat, lifted_at)
            self._set_down(seat, target)
        self.cells[seat] = cell

    def nudge(self, seat: int) -> None:
        """Push the piece to the middle of its space."""
        cell = self.cells[seat]
        self._push(seat, self._aim(cell, self._centers[cell], CAREFUL_MM))

    def brush_with_a_sleeve(self, seat: int) -> None:
        self._push(seat, self._aim(self.cells[seat], self._points[seat], SLEEVE_MM))

    def drop_spare(self, cell: int) -> None:
        self.spares.add(cell)
        self._set_down(("spare", cell), self._aim(cell, self._centers[cell], CAREFUL_MM))

    def remove_spare(self) -> None:
        self._take_off(("spare", self.spares.pop()), self.now)

    def _aim(self, cell: int, at: Point, scatter: float) -> Point:
        (x, y), point = self._centers[cell], (self.random.gauss(at[0], scatter), self.random.gauss(at[1], scatter))
        share = min(FARTHEST_OUT_MM / dist(point, (x, y)), 1.0)
        return x + share * (point[0] - x), y + share * (point[1] - y)

    def _push(self, seat: int, target: Point) -> None:
        self.wait(SAMPLE_S)
        began_s = self.now
        self.wait(*JUMP.hop_s)
        self._glide(seat, began_s, self.now, target, 0.0)

    def _glide(self, seat: int, began_s: float, ended_s: float, target: Point, height_mm: float) -> None:
        (x, y), self._points[seat] = self._points[seat], target

        def path(done: float) -> tuple[Point, float]:
            along = done * done * (3 - 2 * done)
            return (x + along * (target[0] - x), y + along * (target[1] - y)), height_mm * sqrt(abs(sin(pi * done)))

        self.switches.move(seat, began_s, ended_s, path)

    def _take_off(self, magnet: object, at_s: float) -> None:
        point = self._points[magnet]
        self.switches.move(magnet, at_s, at_s + LIFTING_S, lambda done: (point, done * LIFTED_MM))

    def _set_down(self, magnet: object, point: Point) -> None:
        self._points[magnet] = point
        self.switches.move(magnet, self.now - LIFTING_S, self.now, lambda done: (point, (1 - done) * LIFTED_MM))
