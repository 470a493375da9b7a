"""Learns a track from a piece that is walked along it.

It must stay true that the referee sees none of the walk. The game is put away meanwhile, so it comes back with its
pieces, also after a power cut.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from appliance.daemon.driver import EngineDriver
from appliance.daemon.link import MqttLink
from appliance.errors import Refused, phrase
from appliance.mqtt.messages import Walk
from appliance.referee.events import TrackShown
from appliance.referee.inputs import CellReading, Opening, TraceLine

STEP_S = 0.15
"""A magnet that is felt for less was only passing."""
GIVE_UP_S = 300.0


class TrackLearner:
    def __init__(self, driver: EngineDriver, link: MqttLink) -> None:
        self._driver, self._link = driver, link
        self._before: Opening | None = None
        self._cells: list[int] = []
        self._landed_at: dict[int, float] = {}
        self._occupied: set[int] = set()
        self._stepped_at = 0.0
        link.update(link.topics.walk, Walk())

    @property
    def is_on(self) -> bool:
        return self._before is not None

    def start(self, cells: Sequence[int], t: float) -> None:
        """Go on from the cells that have been walked so far. Raises Refused."""
        scene = self._driver.scene
        if scene.slipper_only:
            raise Refused(phrase("no-sensors"))
        if scene.state.bedtime != "off":
            raise Refused(phrase("bedtime"))
        if not set(cells) <= set(scene.grid.cells) or len(set(cells)) < len(cells):
            raise Refused(phrase("no-track"))
        if self._before is None:
            self._before = before = self._driver.engine.opening_at(t)
            self._occupied, self._landed_at, game = set(before.occupied), {}, before.saved
            put_away = replace(game, put_away=True, open_move=None) if game and game.turns else None
            self._driver.step([replace(before, saved=put_away, occupied=(), on_screen=False)], t)
        self._cells = list(cells)
        self._show(t, None)

    def take(self, lines: Sequence[TraceLine], t: float) -> None:
        """Add each cell that the piece rests on. A step back onto the one before takes the last one away."""
        for cell, since in list(self._landed_at.items()):
            if t - since >= STEP_S:
                del self._landed_at[cell]
                if cell not in self._cells or self._cells[-2:-1] == [cell]:
                    self._cells = self._cells[:-1] if cell in self._cells else [*self._cells, cell]
                    self._show(t, len(self._cells) - 1)
        for line in lines:
            if isinstance(line, CellReading) and line.cell not in self._driver.engine.rules.ignored_cells:
                (self._occupied.add if line.on else self._occupied.discard)(line.cell)
                self._landed_at.pop(line.cell, None)
                self._landed_at |= {line.cell: t} if line.on else {}
        if t - self._stepped_at > GIVE_UP_S:
            self.stop(t)

    def _show(self, t: float, count: int | None) -> None:
        self._stepped_at = t
        self._link.update(self._link.topics.walk, Walk(True, tuple(self._cells)))
        self._driver.step([TrackShown(tuple(self._cells), learning=True, count=count)], t)

    def stop(self, t: float) -> None:
        """Bring the game back. The walked piece is hidden from the referee, or it could pass for a move."""
        if (before := self._before) is None:
            return
        self._before, now = None, self._driver.engine.opening_at(t)
        self._link.update(self._link.topics.walk, Walk(False, tuple(self._cells)))
        if before.on_screen or self._occupied.issuperset(before.occupied):
            now = replace(now, saved=before.saved, on_screen=before.on_screen, occupied=before.occupied)
        else:
            now = replace(now, occupied=tuple(sorted(self._occupied.intersection(before.occupied))))
        self._driver.step([now, TrackShown(())], t)
