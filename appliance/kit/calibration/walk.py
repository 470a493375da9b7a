"""The walk over the base: one cell is lit, the maker puts a piece on it, and the input that goes low is that cell's."""

from collections.abc import Callable, Mapping
from typing import Literal, Protocol

import click

from appliance.hardware.devices import Devices
from appliance.kit.calibration.survey import Survey
from appliance.show.light.safety import Limiter

Key = Literal["next", "back"]
STEADY_S = 0.4
"""Longer than a piece takes to slide over a sensor, and than eight of the sensor's samples."""
EMPTY_WATCH_S = 1.5
BLUE, YELLOW, WHITE, DIM_GREEN = 0x0040FF, 0xFFD000, 0xFFFFFF, 0x005000
_KEY_OF_BUTTON: dict[str, Key] = {"slipper": "next", "dice": "back"}


class Maker(Protocol):
    """The person at the base."""

    def echo(self, words: str) -> None:
        click.echo(words)

    def wait_a_moment(self) -> tuple[float, Key | None]:
        """Return the time afterwards, and what was typed meanwhile."""


class Walk:
    def __init__(self, devices: Devices, maker: Maker, survey: Survey, keep: Callable[[Survey], None]) -> None:
        """`devices` must report inputs, not cells: its map of sensors is 0, 1, 2 and so on."""
        self._devices, self._maker, self._survey, self._keep = devices, maker, survey, keep
        self._wiring, self._grid = survey.wiring, survey.wiring.grid
        self._limiter = Limiter(budget_ma=self._wiring.frame_budget_ma, grid=self._grid)
        self._now_s = 0.0
        self._low_since_s: dict[int, float] = {}
        self._button_last_down_s = float("-inf")

    def run(self) -> None:
        self._find_stuck_inputs()
        while (cell := self._survey.next_cell) is not None:
            if (inputs := self._visit(cell)) is not None:
                self._survey.answers[cell] = inputs
            elif self._survey.answers:
                self._survey.answers.popitem()
            self._keep(self._survey)

    def _find_stuck_inputs(self) -> None:
        cells, columns = self._grid.cells, self._grid.columns
        edges = dict.fromkeys(cells[::columns], YELLOW) | dict.fromkeys(cells[:columns], BLUE)
        while not self._devices.sensing:
            self._look({})
        if self._wiring.strip:
            self._maker.echo("The top row should be blue, and the rest of the left column yellow. If not, press Ctrl-C")
            self._maker.echo("and say how the strip runs with --leds and --first-led.")
        self._maker.echo("Take every piece off the base, then press the Slipper or Enter.")
        while self._look(edges) != "next":
            pass
        stuck: set[int] = set()
        until_s = self._now_s + EMPTY_WATCH_S
        while self._now_s < until_s:
            self._look({})
            stuck.update(self._low_since_s)
        self._survey.stuck = tuple(sorted(stuck))
        for number in self._survey.stuck:
            self._maker.echo(f"{self._wiring.describe_input(number)} reads a magnet on the empty base: left out.")
        self._maker.echo(
            "Put a piece on each cell as it is named. If nothing happens, press the Slipper or Enter.\n"
            "To go back a cell, press Dice, or b and Enter. Ctrl-C stops, and the same command resumes."
        )

    def _visit(self, cell: int) -> tuple[int, ...] | None:
        """Light the cell, and return the inputs that answer, or None to go back."""
        progress = f"{len(self._survey.answers) + 1}/{len(self._survey.cells)}"
        self._maker.echo(f"[{progress}] Put a piece on {self._grid.describe(cell)}.")
        picture = {done: DIM_GREEN for done, inputs in self._survey.answers.items() if inputs} | {cell: WHITE}
        began_s = self._now_s
        warned: tuple[int, ...] = ()
        while (key := self._look(picture)) != "back":
            # A piece left on the cell before has been low since before this one was lit.
            fresh = {number: since_s for number, since_s in self._low_since_s.items() if since_s > began_s}
            inputs = tuple(sorted(fresh.keys() - self._survey.stuck))
            is_steady = bool(inputs) and all(self._now_s - fresh[number] >= STEADY_S for number in inputs)
            if key == "next":
                return inputs if is_steady else ()
            if is_steady and inputs != warned:
                if not (doubt := self._doubt(inputs)):
                    return inputs
                warned = inputs
                self._maker.echo(f"{doubt} If there is one piece, and it is on the cell, press the Slipper or Enter.")
        return None

    def _doubt(self, inputs: tuple[int, ...]) -> str | None:
        """Return what is odd about an answer. Only the maker can tell a slip of the hand from a wiring fault."""
        if len(inputs) > 1:
            return f"More than one input answers: {', '.join(map(self._wiring.describe_input, inputs))}."
        if owners := self._survey.cells_of(inputs[0]):
            return f"That input has already answered for {self._grid.describe(owners[0])}."
        return None

    def _look(self, picture: Mapping[int, int]) -> Key | None:
        """Wait a moment, scan, and show the picture. Returns a key that was typed or a button that was pressed."""
        self._now_s, key = self._maker.wait_a_moment()
        scan = self._devices.scan(self._now_s)
        # Before the lights: if the service has the pins, its frames must be left alone.
        for fault in self._devices.diagnosis.values():
            raise fault
        if scan is None:
            return key
        self._devices.show(self._now_s, *self._limiter.limit(self._now_s, picture))
        self._low_since_s = {number: self._low_since_s.get(number, self._now_s) for number in scan.cells}
        if scan.buttons:
            if self._now_s - self._button_last_down_s > 0.1:  # or else it is bounce, or still held
                key = _KEY_OF_BUTTON[min(scan.buttons)]
            self._button_last_down_s = self._now_s
        return key
