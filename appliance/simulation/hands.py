"""What hands do to pieces and buttons. These always put a piece right on its sensor."""

from random import Random
from typing import NamedTuple

from appliance.games.board import Board, Draw, Move
from appliance.referee.inputs import Button, ButtonReading, CellReading

TableInput = CellReading | ButtonReading


class Style(NamedTuple):
    """A way of moving: the range of seconds in the air and, if she counts along, on each space."""

    hop_s: tuple[float, float]
    rest_s: tuple[float, float] | None = None


JUMP = Style(hop_s=(0.4, 1.4))
SLIDE = Style(hop_s=(0.03, 0.1), rest_s=(0.04, 0.16))
TAP = Style(hop_s=(0.2, 0.5), rest_s=(0.2, 0.7))
SLOW_TAP = Style(hop_s=(0.3, 0.8), rest_s=(0.8, 2.2))


class Hands:
    def __init__(self, board: Board, random: Random, now: float = 0.0) -> None:
        self.board = board
        self.random = random
        self.now = now
        self.cells: dict[int, int] = {}
        """By seat, where each piece on the base stands."""
        self.spares: set[int] = set()
        self._readings: list[TableInput] = []

    def take_readings(self) -> list[TableInput]:
        readings, self._readings = sorted(self._readings, key=lambda reading: reading.t), []
        return readings

    def wait(self, shortest_s: float, longest_s: float | None = None) -> None:
        self.now += self.random.uniform(shortest_s, longest_s or shortest_s)

    def edge(self, t: float, cell: int, on: bool) -> None:
        self._readings.append(CellReading(round(t, 3), cell, on))

    def lift(self, seat: int) -> None:
        if seat in self.cells:
            self.edge(self.now, self.cells.pop(seat), False)

    def put(self, seat: int, cell: int) -> None:
        self.cells[seat] = cell
        self.edge(self.now, cell, True)

    def carry(self, seat: int, cell: int) -> None:
        self.lift(seat)
        self.wait(*JUMP.hop_s)
        self.put(seat, cell)

    def free(self, cells: tuple[int, ...]) -> list[int]:
        return [cell for cell in cells if cell not in self.cells.values() and cell not in self.spares]

    def cell_for(self, seat: int, place: int | str) -> int:
        """Return any free cell of the place, or the one that the piece is on."""
        cells = self.board.cells_of(place)
        return self.random.choice(self.free(cells) or [self.cells.get(seat, cells[0])])

    def land(self, move: Move, style: Style, misses: float = 0.0) -> None:
        """Take the piece to the space that the roll or disc gives, or by a shortcut to where that leads."""
        seat = move.player.seat
        self.lift(seat)
        if style.rest_s:
            for space in move.path[:-1]:
                if cells := self.free(self.board.cells_of(space)):
                    is_felt = self.random.random() >= misses
                    self.wait(*style.hop_s)
                    if is_felt:
                        self.put(seat, cells[0])
                    self.wait(*style.rest_s)
                    self.lift(seat)
        shortcut = not style.rest_s and self.random.random() < 0.5
        self.wait(*style.hop_s)
        self.put(seat, self.cell_for(seat, move.player.at if shortcut else move.path[-1]))

    def follow_specials(self, move: Move) -> None:
        seat = move.player.seat
        if self.cells[seat] not in self.board.cells_of(move.player.at):
            self.wait(1.0, 3.0)
            self.lift(seat)
            self.carry(seat, self.cell_for(seat, move.player.at))

    def press(self, button: Button, draw: Draw | None = None, magic: bool | None = None) -> None:
        roll, disc = (draw, None) if isinstance(draw, int) else (None, draw)
        self._readings.append(ButtonReading(round(self.now, 3), button, None, roll, disc, magic))

    def hold(self, button: Button, seconds: float) -> None:
        self._readings.append(ButtonReading(round(self.now, 3), button, down=True))
        self.wait(seconds)
        self._readings.append(ButtonReading(round(self.now, 3), button, down=False))
