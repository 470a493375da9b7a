"""Sensors that seem to have failed. These are only reported: the parent decides whether to work around one."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Literal

from appliance.referee import events, turns
from appliance.referee.debounce import Debouncer
from appliance.referee.referee import Referee

Fault = Literal["dead", "stuck", "chattering"]
FIXTURE_S = 60.0
"""A spare magnet that has lain this long is part of the furniture, or is a stuck sensor."""
SILENT_S = 30.0
MISSED_COUNTS = 6
"""A cell is dead after so many misses in a row. Hands that miss 15% of sensors do that once in 90,000 times."""


class SensorFaults:
    def __init__(self) -> None:
        self._proven: set[int] = set()
        self._missed: Counter[int] = Counter()
        self._hopped: set[int] = set()

    def cell_changed(self, cell: int) -> None:
        self._proven.add(cell)
        self._missed.pop(cell, None)

    def note(self, said: Iterable[events.Event], occupied: Collection[int], bays: Collection[int]) -> None:
        """Tally the cells that a counted move passed unfelt. `bays` are left out, since any one of them will do."""
        for event in said:
            if isinstance(event, events.Hopped):
                self._hopped.add(event.cell)
            elif isinstance(event, events.Moved):
                free = [cell for cell in event.path[:-1] if cell not in occupied and cell not in bays]
                if 2 * len(self._hopped.intersection(free)) > len(free):
                    self._missed.update(set(free) - self._hopped)
                self._hopped.clear()

    def current(self, now: float, referee: Referee, debouncer: Debouncer) -> dict[int, Fault]:
        found: dict[int, Fault] = {cell: "dead" for cell, count in self._missed.items() if count >= MISSED_COUNTS}
        guess, guidance = referee.best, referee.guide.guidance
        found |= {cell: "stuck" for cell, since in guess.spares if now - since >= FIXTURE_S}
        is_missing = guidance and guidance.from_cell is None and guidance.why is None
        if is_missing and now - referee.guide.asked_at >= SILENT_S and debouncer.occupied:
            found |= dict.fromkeys(self._where_it_may_be(referee), "dead")
        found |= dict.fromkeys(debouncer.unsteady(now), "chattering")
        return {cell: fault for cell, fault in sorted(found.items()) if cell not in referee.house_rules.ignored_cells}

    def _where_it_may_be(self, referee: Referee) -> set[int]:
        """Return the cell under a piece that is asked for in vain: its own, or one that it may have moved to."""
        guidance, game = referee.guide.guidance, referee.game
        assert guidance and guidance.seat is not None and guidance.to_cell is not None
        if guidance.seat in turns.movers(game.position):
            moves = turns.moves_of(game.board, game.position, guidance.seat)
            untried = {game.board.cells_of(move.player.at)[0] for move in moves} - self._proven
            if len(untried) == 1:
                return untried
        return {guidance.to_cell}
