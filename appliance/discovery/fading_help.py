"""After Dice, the lights wait for a child who keeps landing right, and come when she hesitates."""

from collections.abc import Mapping
from math import inf
from typing import Literal

from msgspec.structs import replace

from appliance.referee import events
from appliance.referee.inputs import Tap
from appliance.referee.update import Update

HelpLevel = Literal["lights", "short_wait", "long_wait"]
HelpChoice = Literal["auto", HelpLevel]
WAITS_S: dict[HelpLevel, float] = {"lights": 0.0, "short_wait": 5.0, "long_wait": 9.0}
MOST_PRACTICE = 20
RIGHT, HESITATED, WRONG = 1, -1, -2
"""What one turn adds to her practice."""
_TAKEN_BACK = (events.Undone, events.NewGame, events.Paused, events.PutAway, events.Placed, events.Skipped)


def level_of(choice: HelpChoice, practice: int) -> HelpLevel:
    if choice != "auto":
        return choice
    return "lights" if practice < 6 else "short_wait" if practice < 14 else "long_wait"


class FadingHelp:
    def __init__(self) -> None:
        self.levels: Mapping[int, HelpLevel] = {}
        """By seat. A piece that no child has always gets the lights."""
        self.practiced: list[tuple[int, int]] = []
        """Seats, and what to add to their practice. For the caller to take."""
        self.due_s = inf
        """When the lights stop waiting."""
        self._seat: int | None = None
        """The seat whose roll has yet to be played."""
        self._path: tuple[int, ...] = ()
        self._latest: Update | None = None

    def shown(self, updates: list[Update], now_s: float) -> list[Update]:
        """Return the updates as the children are to see them. Once she has hesitated, one more shows the way."""
        shown = [self._without_path(update, now_s) for update in updates]
        if now_s >= self.due_s and self._latest:
            self._end_turn(HESITATED)
            shown.append(replace(self._latest, events=()))
        return shown

    def tapped(self, tap: Tap, now_s: float) -> Tap:
        """Return the tap for the table: while the lights wait, one on the right space becomes her move."""
        if self.due_s == inf or tap.tap != "screen" or tap.cell is None:
            return tap
        if tap.cell == self._path[-1]:
            return Tap(tap.t, "move", self._seat)
        self.due_s = now_s + self._wait_s() * (tap.cell in self._path)
        return tap

    def _without_path(self, update: Update, now_s: float) -> Update:
        """Follow the update, and take its path out if the lights are waiting."""
        self._latest = update
        for event in update.events:
            self._follow(event, now_s)
        if self.due_s == inf or update.scene.path != self._path:
            self.due_s = inf
            return update
        told = tuple(replace(event, path=()) if isinstance(event, events.Rolled) else event for event in update.events)
        return replace(update, scene=replace(update.scene, path=(), lights_wait=True), events=told)

    def _follow(self, event: events.Event, now_s: float) -> None:
        match event:
            case events.Rolled(int(seat), path=(_, *_), repeated=False) if seat in self.levels:
                self._seat, self._path = seat, event.path
                self.due_s = now_s + self._wait_s() if self._wait_s() else inf
            case events.Rolled(repeated=True) if self.due_s < inf:  # she is asking to be shown
                self._end_turn(HESITATED)
            case events.Hopped() if self.due_s < inf:
                self.due_s = now_s + self._wait_s()
            case events.Guided(self._seat, why="not_felt"):
                self._end_turn(0)
            case events.Guided(self._seat) | events.Slipped(self._seat):
                self._end_turn(WRONG)
            case events.Moved(self._seat):
                self._end_turn(RIGHT)
            case _ if isinstance(event, (events.Rolled, events.Moved, *_TAKEN_BACK)):
                self._end_turn(0)

    def _wait_s(self) -> float:
        return 0.0 if self._seat is None else WAITS_S[self.levels.get(self._seat, "lights")]

    def _end_turn(self, gain: int) -> None:
        if gain and self._seat is not None:
            self.practiced.append((self._seat, gain))
        self._seat, self.due_s = None, inf
