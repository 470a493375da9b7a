"""What a walk over the base has shown so far, and the map and the faults that follow from it."""

from typing import Literal, NamedTuple

from msgspec import Struct

from appliance.settings.cell_map import NO_SENSOR, CellMap
from appliance.settings.wiring import Wiring

_WORDS = {
    "dead": "{cells} did not answer. Check its wires, and that the sensor lies under the cell's center.",
    "stuck": "{inputs} reads a magnet that is not there. Look for a short to ground, a loose output wire, "
    "a sensor without power, or a magnet nearby.",
    "doubled": "{cells} answered on {inputs}. Look for a solder bridge, or two wires on one pin.",
}


class Trouble(NamedTuple):
    kind: str
    cells: tuple[int, ...]
    words: str


class Survey(Struct):
    """Kept on disk between cells, so that a walk can be resumed."""

    leds: tuple[int, ...]
    """The LED order that the maker was following."""
    answers: dict[int, tuple[int, ...]] = {}
    """For each cell visited, the inputs that went low. A sound cell has one, and has it to itself."""
    stuck: tuple[int, ...] = ()
    """Inputs that were low, always or at times, with nothing on the base."""
    wiring: Wiring = Wiring()
    format: Literal[1] = 1

    @property
    def cells(self) -> list[int]:
        """Those that have a sensor."""
        return sorted(self.wiring.cells_by_input.values())

    @property
    def next_cell(self) -> int | None:
        return next((cell for cell in self.cells if cell not in self.answers), None)

    def cells_of(self, number: int) -> list[int]:
        return sorted(cell for cell, inputs in self.answers.items() if number in inputs)

    def forget_troubled_cells(self) -> None:
        for trouble in self.troubles():
            for cell in trouble.cells:
                self.answers.pop(cell, None)

    def cell_map(self) -> CellMap:
        """Return the map. A cell with a fault gets an input that is left over, which is most likely its own."""
        inputs: dict[int, int] = {}
        for cell, answered in sorted(self.answers.items(), key=lambda item: len(item[1])):
            if free := [number for number in answered if number not in inputs.values()]:
                inputs[cell] = free[0]
        left_over = sorted(set(range(self.wiring.input_count)) - set(inputs.values()))
        inputs |= zip((cell for cell in self.cells if cell not in inputs), left_over, strict=False)
        return CellMap(tuple(inputs.get(cell, NO_SENSOR) for cell in self.wiring.grid.cells), self.leds)

    def troubles(self) -> list[Trouble]:
        troubles = [self._trouble("dead", (cell,), ()) for cell, inputs in sorted(self.answers.items()) if not inputs]
        troubles += [self._trouble("stuck", (), (number,)) for number in self.stuck]
        for inputs in sorted(set(self.answers.values())):
            cells = tuple(sorted({cell for number in inputs for cell in self.cells_of(number)}))
            if len(inputs) > 1 or len(cells) > 1:
                troubles.append(self._trouble("doubled", cells, inputs))
        return troubles

    def _trouble(self, kind: str, cells: tuple[int, ...], inputs: tuple[int, ...]) -> Trouble:
        named_cells, named_inputs = map(self.wiring.grid.describe, cells), map(self.wiring.describe_input, inputs)
        words = _WORDS[kind].format(cells=" and ".join(named_cells), inputs=" and ".join(named_inputs))
        return Trouble(kind, cells, words)
