"""Drives the engine through a trace with its director or its lights, and notes what would be heard and seen."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, inf
from typing import NamedTuple

from appliance.discovery.memory import Memory
from appliance.engine import Engine, Step
from appliance.files.replay import Recorded, checked, end_of
from appliance.referee.state import Scene
from appliance.referee.update import Update
from appliance.show.light.frame import Frame
from appliance.show.light.show import LightShow
from appliance.show.seats import piece_cells
from appliance.show.sound.director import Director
from appliance.sounds.cues import Catalog, Channel, PlayCue, Variant

FRAMES_PER_S = 25
_WARM_UP_S = 2.0
"""The flash limit remembers the last second, so frames are made for a while before the first that is filmed."""


@dataclass
class PlayedSound:
    cue: str
    channel: Channel
    variant: Variant
    start_s: float
    end_s: float

    @property
    def is_counting(self) -> bool:
        return self.cue.startswith("count-")

    @property
    def cut_short(self) -> bool:
        return self.end_s < self.start_s + self.variant.length_s


class Shot(NamedTuple):
    t: float
    scene: Scene
    lights: Frame
    pieces: dict[int, int | None]
    """By occupied cell, the seat of the piece there, or None for a magnet that is nobody's."""


def listen(
    recorded: Recorded, catalog: Catalog, until_s: float = inf, memory: Memory | None = None
) -> tuple[list[Update], list[PlayedSound]]:
    """Return the updates that have events, and every sound. What is heard is added to `memory`."""
    director = Director(catalog)
    director.audience.memory = memory or Memory()
    told: list[Update] = []
    heard: list[PlayedSound] = []
    playing: dict[Channel, PlayedSound] = {}
    for now_s, step in _Playback(recorded, Engine(recorded[0], director=director)).until(until_s):
        told += (update for update in step.updates if update.events)
        for command in step.sounds:
            channel = catalog[command.cue].channel if isinstance(command, PlayCue) else command.channel
            if channel in playing:
                playing[channel].end_s = min(playing[channel].end_s, now_s)
            if isinstance(command, PlayCue):
                variant = catalog[command.cue].variants[command.variant]
                playing[channel] = PlayedSound(command.cue, channel, variant, now_s, now_s + variant.length_s)
                heard.append(playing[channel])
    return told, heard


def watch(recorded: Recorded, start_s: float, end_s: float) -> Iterator[Shot]:
    """Yield what is seen in each frame from `start_s` to `end_s`."""
    lights, pieces = LightShow(brightness=1.0, grid=recorded[0].grid), _Pieces()
    engine = Engine(recorded[0], lights)
    playback = _Playback(recorded, engine)
    for index in range(-round(_WARM_UP_S * FRAMES_PER_S), frame_count(start_s, end_s)):
        now_s = start_s + index / FRAMES_PER_S
        for _, step in playback.until(now_s):
            for update in step.updates:
                pieces.follow(update.scene)
        frame = lights.frame(now_s)
        if index >= 0:
            yield Shot(now_s, engine.table.scene, frame, pieces.by_cell)


class _Playback:
    """Steps the engine at each line of the trace, and whenever a timer or a sound is due."""

    def __init__(self, recorded: Recorded, engine: Engine) -> None:
        self._engine, self._coming, self._end_t = engine, deque(recorded[1]), end_of(recorded)
        self._opening_t = recorded[0].t

    def until(self, end_s: float) -> Iterator[tuple[float, Step]]:
        while (now_s := self._next_s()) <= end_s and now_s < inf:
            lines = [self._coming.popleft()] if self._coming and self._coming[0].t <= now_s else []
            self._opening_t = inf
            yield now_s, checked(self._engine.step(lines, min(now_s, self._end_t), now_s))

    def _next_s(self) -> float:
        timer_t = self._engine.table.next_deadline
        timer_t = timer_t if timer_t is not None and timer_t <= self._end_t else inf
        return min(self._opening_t, timer_t, self._engine.next_sound_s, self._coming[0].t if self._coming else inf)


def frame_count(start_s: float, end_s: float) -> int:
    return max(1, ceil((end_s - start_s) * FRAMES_PER_S))


class _Pieces:
    """Guesses which piece is on which cell. Between the referee's calls, one that lands is the one last lifted."""

    def __init__(self) -> None:
        self.by_cell: dict[int, int | None] = {}
        self._in_hand: list[int] = []

    def follow(self, scene: Scene) -> None:
        lifted = (seat for cell, seat in self.by_cell.items() if cell not in scene.occupied and seat is not None)
        known = {cell: seat for seat, cell in piece_cells(scene).items() if cell in scene.occupied}
        self._in_hand = [seat for seat in (*self._in_hand, *lifted) if seat not in known.values()]
        by_cell: dict[int, int | None] = dict(known)
        for cell in sorted(scene.occupied - known.keys()):
            seat = self.by_cell.get(cell)
            if seat is None or seat in known.values():
                seat = self._in_hand.pop() if self._in_hand else None
            by_cell[cell] = seat
        self.by_cell = by_cell
