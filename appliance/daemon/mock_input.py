"""Input on the mock bench, from `sim/input` or from simulated children. All but a tap goes through the pins."""

import random
from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

from appliance.daemon.driver import EngineDriver
from appliance.daemon.inbox import MAX_WAITING
from appliance.daemon.link import MqttLink
from appliance.errors import BadInput
from appliance.games.board import Board
from appliance.games.layout import SEAT_COUNT
from appliance.mqtt.messages import SimBase
from appliance.referee.buttons import BOUNCE_S
from appliance.referee.inputs import PRESS_S, ButtonReading, CellReading, Tap

if TYPE_CHECKING:
    from appliance.hardware.bench import Bench
    from appliance.simulation.watch import Watcher

WATCH_SLICE_S = 0.02

MockLine = CellReading | ButtonReading | Tap


class MockInput:
    def __init__(self, bench: "Bench", driver: EngineDriver, link: MqttLink) -> None:
        self.watched: Board | None = None
        self._bench, self._driver, self._clock, self._link = bench, driver, driver.clock, link
        self._watcher: Watcher | None = None
        self._waiting: deque[MockLine] = deque()
        self._magnets: set[int] = set()
        self._held: set[str] = set()
        self._releases_t: dict[str, float] = {}
        self._still_until_t: dict[str, float] = {}
        self._t = 0.0
        self._shown_base: object = None

    @property
    def next_deadline(self) -> float | None:
        return min(self._releases_t.values(), default=None)

    @property
    def is_busy(self) -> bool:
        return bool(self._watcher or self._waiting)

    def take_over(self, line: MockLine) -> None:
        self.stop_watching()
        if len(self._waiting) < MAX_WAITING:
            self._waiting.append(line)

    def watch(self, board: Board, speed: float) -> None:
        from appliance.simulation.watch import Watcher

        if board is not self.watched or not self._watcher:
            self.stop_watching()
            self.watched, self._watcher = board, Watcher(board, random.getrandbits(32), self._t)
        self._watcher.speed = self._clock.speed = speed

    def stop_watching(self) -> None:
        if self.watched:
            self.watched = self._watcher = None
            self._clock.speed = 1.0
            self._waiting.clear()
            self._releases_t |= dict.fromkeys(self._held, self._t)

    def moments(self, until_t: float) -> Iterator[tuple[float, MockLine | None]]:
        """Change the pins one at a time, up to `until_t`. After each change, yield the time and any line behind it."""
        while True:
            self._t = min(until_t, round(self._t + WATCH_SLICE_S, 3)) if self._watcher else until_t
            if self._watcher:
                self._waiting.extend(self._watcher.step(self._t, self._driver.scene))
            for button in [button for button, t in self._releases_t.items() if t <= self._t]:
                self._set_button(button, down=False)
            self._follow_the_screen()
            yield self._t, None
            while self._waiting and self._may_act(self._waiting[0]):
                self._follow_the_screen()
                self._act(line := self._waiting.popleft())
                yield self._t, line
            if self._t >= until_t:
                return

    def publish(self, occupied: frozenset[int]) -> None:
        self._follow_the_screen()
        scene, speed = self._driver.scene, self._clock.speed
        if (base := (occupied, scene, self.watched, speed)) != self._shown_base:
            self._shown_base = base
            cells = scene.occupied if scene.on_screen else occupied
            felt = (scene.felt.get(seat) for seat in range(SEAT_COUNT))
            pieces = tuple(cell if cell in cells or not scene.state.attention else None for cell in felt)
            self._link.update(
                self._link.topics.sim_base, SimBase(tuple(sorted(cells)), bool(self.watched), speed, pieces)
            )

    def _follow_the_screen(self) -> None:
        """While the game places the pieces, the magnets go with them, so that a hand can take over at any time."""
        scene = self._driver.scene
        for cell in self._magnets ^ scene.occupied if scene.on_screen else ():
            self._set_cell(cell, on=cell in scene.occupied)

    def _may_act(self, line: MockLine) -> bool:
        """Whether the line may act now. Presses are spaced out, or they would pass for contact bounce."""
        if not isinstance(line, ButtonReading) or line.down is False or self._watcher:
            return True
        return line.button not in self._releases_t and self._t >= self._still_until_t.get(line.button, 0.0)

    def _act(self, line: MockLine) -> None:
        if isinstance(line, CellReading):
            try:
                self._set_cell(line.cell, on=line.on)
            except BadInput as error:
                self._link.warn_of_input(error)
        elif isinstance(line, ButtonReading):
            self._set_button(line.button, down=line.down is not False)
            if line.down is None:
                self._releases_t[line.button] = round(self._t + PRESS_S, 3)

    def _set_cell(self, cell: int, *, on: bool) -> None:
        self._bench.set_cell(cell, on)
        (self._magnets.add if on else self._magnets.discard)(cell)

    def _set_button(self, button: str, *, down: bool) -> None:
        self._bench.set_button(button, down)
        (self._held.add if down else self._held.discard)(button)
        self._releases_t.pop(button, None)
        self._still_until_t[button] = round(self._t + BOUNCE_S + 0.001, 3)
