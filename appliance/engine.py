"""The whole board as one pure step, which the daemon, `replay`, `render` and the tools all drive.

It must stay true that a step does no input or output, reads no clock, and raises nothing. A part that fails is named in
`Step.faults` and the others carry on. If it was the referee, the game is taken up again as after a power cut.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial
from math import inf
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from appliance.discovery.fading_help import FadingHelp
from appliance.discovery.gate import Gate
from appliance.discovery.memory import Memory
from appliance.errors import Refused, phrase
from appliance.referee import chance
from appliance.referee.events import Event
from appliance.referee.game import Game
from appliance.referee.inputs import Asked, CellReading, Opening, SetHouseRules, Tap, TraceLine
from appliance.referee.table import Table
from appliance.referee.update import Update

if TYPE_CHECKING:  # a driver imports only the parts that it uses
    from appliance.discovery.explorer import Exploring
    from appliance.show.light.frame import Frame
    from appliance.show.light.show import LightShow
    from appliance.show.sound.director import Director
    from appliance.show.sound.tale import Fork
    from appliance.sounds.cues import SoundCommand
    from appliance.view.model import View
    from appliance.view.viewer import Viewer

FRAME_S = 0.035
"""Between two frames of a light that moves by itself. An update is shown at once."""
MAX_EARLY_UPDATES = 8

Input = TraceLine | Event
"""An event is the daemon's own news, which is passed on with the scene as it stands."""
Part = Literal["referee", "lights", "sound", "view"]


class Step(Struct):
    t: float
    updates: list[Update] = []
    trace: list[TraceLine] = []
    """The inputs to keep, so that the game can be replayed."""
    frame: "Frame | None" = None
    """None if none was due. It is the same object for as long as the light does not change."""
    sounds: "Sequence[SoundCommand]" = ()
    view: "View | None" = None
    """None if it has not changed."""
    refusal: Refused | None = None
    """Why a request among the inputs was not granted."""
    faults: list[tuple[Part, Exception]] = []
    memory: Memory | None = None
    """What to remember of the family. None if there is nothing new to store."""
    practiced: list[tuple[int, int]] = []
    """Seats, and what to add to the practice of the children who have them."""


class Engine:
    """A part that is left out costs nothing. `director` may be set later, and then hears the last few updates."""

    _latest: Update

    def __init__(
        self,
        opening: Opening,
        lights: "LightShow | None" = None,
        director: "Director | None" = None,
        viewer: "Viewer | None" = None,
        memory: Memory | None = None,
    ) -> None:
        """Only with a `memory` can a child explore. Without one, every input is the table's, as in a replay."""
        self.help = FadingHelp()
        self._gate = Gate(opening, replace(memory)) if memory else None
        self._stored = memory
        self._exploring: Exploring | None = None
        self._fork: Fork | None = None
        self._tapped_choice: int | None = None
        self._answers = {game.seed: game.forks for game in (opening.saved, opening.shelved) if game and game.forks}
        """By game. The table knows nothing of them, so they are added to each game on its way to storage."""
        self.lights, self.director, self.viewer = lights, director, viewer
        self.has_left_a_game = False
        """Whether a saved game could not be taken up. It must not stop the board at every start."""
        self.rules = opening.rules
        self._opening = opening
        self._occupied = set(opening.occupied)
        self._unheard: deque[Update] = deque(maxlen=MAX_EARLY_UPDATES)
        self._view: View | None = None
        self._next_frame_s = 0.0
        self._faults: list[tuple[Part, Exception]] = []
        self.table = self._open(opening)
        """For reading only. It is replaced after a fault."""

    @property
    def next_sound_s(self) -> float:
        """When the voice, a quest or the help is next due, in real time. The game's is `table.next_deadline`."""
        due_s = self.director.next_deadline if self.director else None
        return min(inf if due_s is None else due_s, self.help.due_s, self._gate.due_s if self._gate else inf)

    @property
    def is_exploring(self) -> bool:
        return self._exploring is not None

    def recall(self, memory: Memory) -> None:
        """Take up what is stored, after a restore or a deletion."""
        if self._gate:
            self._gate.memory, self._stored = replace(memory), memory

    def step(self, inputs: Iterable[Input], t: float, now_s: float | None = None) -> Step:
        """Take the inputs, and run every timer that is due by `t`.

        `t` is the game's clock. `now_s` is real time, if that differs: light and sound keep to it when Watch hurries.
        """
        now_s, rules = t if now_s is None else now_s, self.rules
        step = Step(t)
        asides = self._exploring, self._fork
        self._judge(inputs, step, now_s)
        shown = self._show(step.updates, now_s)
        step.frame = self.paint(now_s, shown)
        step.sounds = self._direct(shown, now_s)
        if shown or rules is not self.rules or asides != (self._exploring, self._fork):
            step.view = self._look(shown)
        self._remember(step)
        step.faults, self._faults = self._faults, []
        return step

    def answer_touches(self, t: float, now_s: float) -> "Frame | None":
        """The frame that lights the cells whose changes `step` is about to judge, or None if there are none.

        It is for a driver that shows it first, so that a child's touch is answered however long the judging takes.
        """
        try:
            if self.lights and (touches := self.table.touches(t)):
                self.lights.touch(touches, now_s)
                self._next_frame_s = now_s
                return self.lights.frame(now_s)
        except Exception as error:
            self._faults.append(("lights", error))
        return None

    def _judge(self, inputs: Iterable[Input], step: Step, now_s: float) -> None:
        notices = []
        for line in inputs:
            if isinstance(line, Event):
                notices.append(line)
            else:
                self._admit(self._tapped(line, now_s) if isinstance(line, Tap) else line, step, now_s)
        self._admit(None, step, now_s)
        self._feed(None, step)
        if self._gate and notices and self._gate.explorer:  # the board's own news needs the lights and the voice
            for reading in self._gate.leave(step.t):
                self._feed(reading, step)
        if notices:
            last = self._latest
            step.updates.append(Update(step.t, last.scene, tuple(notices), saved=last.saved, shelved=last.shelved))

    def _tapped(self, tap: Tap, now_s: float) -> Tap:
        if tap.fork in (0, 1):
            self._tapped_choice = tap.fork
        return self.help.tapped(tap, now_s)

    def _admit(self, line: TraceLine | None, step: Step, now_s: float) -> None:
        """Feed the table whatever is not exploring. With no line, it only runs the gate's timers."""
        lines = [line] if line else []
        if gate := self._gate:
            try:
                scene, table = self.table.scene, partial(self.opening_at, step.t)
                lines = gate.admit(line, scene, table, now_s) if line else gate.advance(scene, step.t, now_s)
            except Exception as error:
                self._faults.append(("referee", error))
                lines = [*gate.leave(step.t), *lines]
        for each in lines:
            self._feed(each, step)

    def _show(self, updates: list[Update], now_s: float) -> list[Update]:
        """Return the updates as the children are to see and hear them."""
        explorer = self._gate.explorer if self._gate else None
        before, self._exploring = self._exploring, explorer.shown if explorer else None
        if self.lights and before != self._exploring:
            self.lights.explore(self._exploring, now_s)
            self._next_frame_s = now_s
        shown = [self.help.shown(replace(update, events=()) if explorer else update, now_s) for update in updates]
        return shown + self.help.advance(now_s)

    def _remember(self, step: Step) -> None:
        """Hand over what is to be stored. Lines that were heard wait for the next save, to spare the disk."""
        step.practiced, self.help.practiced = self.help.practiced, []
        if self._answers:
            step.updates = [replace(each, saved=self._with_forks(each.saved)) for each in step.updates]
            step.updates = [replace(each, shelved=self._with_forks(each.shelved)) for each in step.updates]
        is_due = self.is_exploring or any(update.needs_saving for update in step.updates)
        if self._gate and is_due and self._gate.memory != self._stored:
            step.memory = self._stored = replace(self._gate.memory)

    def _with_forks(self, game: Game | None) -> Game | None:
        return replace(game, forks=self._answers[game.seed]) if game and game.seed in self._answers else game

    def _feed(self, line: TraceLine | None, step: Step) -> None:
        """With no line, it only runs the timers."""
        match line:
            case CellReading(_, cell, on):
                (self._occupied.add if on else self._occupied.discard)(cell)
            case Asked(_, SetHouseRules(rules)):
                self.rules = rules
            case Opening():
                self._opening, self.rules, self._occupied = line, line.rules, set(line.occupied)
        try:
            if line is None:
                self.table.advance(step.t)
            else:
                self.table.feed(line)
        except Refused as refusal:
            step.refusal = refusal
        except Exception as error:
            self._faults.append(("referee", error))
            if isinstance(line, Asked):
                step.refusal = Refused(phrase("see-health"))
            self._collect(step)
            self.table = self._open(self.opening_at(step.t))
        self._collect(step)

    def _collect(self, step: Step) -> None:
        step.trace += self.table.take_trace()
        if updates := self.table.take_updates():
            step.updates += updates
            self._latest = updates[-1]

    @property
    def saved(self) -> Game | None:
        return self._latest.saved

    def opening_at(self, t: float) -> Opening:
        """Return an opening that would take the game up as it stands. A driver may change it, and feed it back."""
        first, last, state = self._opening, self._latest, self._latest.scene.state
        game = {"saved": last.saved, "shelved": last.shelved, "revision": state.revision, "bedtime": state.bedtime}
        occupied = last.scene.occupied if last.scene.on_screen else self._occupied
        table = {"rules": self.rules, "occupied": tuple(sorted(occupied)), "on_screen": last.scene.on_screen}
        return replace(first, t=t, seed=chance.next_seed(first.seed, state.revision), **game, **table)

    def _open(self, opening: Opening) -> Table:
        try:
            return Table(opening)
        except Exception as error:
            self._faults.append(("referee", error))
            self.has_left_a_game = True
            return Table(replace(opening, saved=None, shelved=None))

    def paint(self, now_s: float, updates: Sequence[Update] = ()) -> "Frame | None":
        """The frame, if one is due. While no input has come and no timer is due, this is all that `step` would do."""
        if self.lights is None or not (updates or now_s >= self._next_frame_s):
            return None
        self._next_frame_s = now_s + FRAME_S
        try:
            for update in updates:
                self.lights.react(replace(update, t=now_s))
            frame = self.lights.frame(now_s)
        except Exception as error:
            self._faults.append(("lights", error))
            return None
        if self.lights.is_at_rest:
            self._next_frame_s = inf
        return frame

    def _direct(self, updates: list[Update], now_s: float) -> "Sequence[SoundCommand]":
        if self.director is None:
            self._unheard.extend(update for update in updates if update.events)
            return ()
        try:
            while self._unheard:
                self.director.react(self._unheard.popleft())
            for update in updates:
                self.director.react(update)
            self._brief(self.director, now_s)
            commands, self._fork = self.director.poll(now_s), self.director.fork
            while self.director.answers and (game := self.saved):
                answer = (len(game.turns), *self.director.answers.pop(0))
                self._answers[game.seed] = (*self._answers.get(game.seed, ()), answer)
            return commands
        except Exception as error:
            self._faults.append(("sound", error))
            return ()

    def _brief(self, director: "Director", now_s: float) -> None:
        """Tell the director of what the table has not seen."""
        if (choice := self._tapped_choice) is not None:
            self._tapped_choice = None
            director.answer_fork(choice, now_s)
        if gate := self._gate:
            gate.cues = director.audience.catalog
            director.audience.memory = gate.memory
            while gate.explorer and gate.explorer.said:
                director.announce(gate.explorer.said.pop(0), now_s)

    def _look(self, updates: list[Update]) -> "View | None":
        if self.viewer is None:
            return None
        try:
            for update in updates:
                self.viewer.react(update)
            before, self._view = self._view, self.viewer.view(self.rules, self._exploring, self._fork)
        except Exception as error:
            self._faults.append(("view", error))
            return None
        return None if self._view == before else self._view
