"""The whole board as one pure step, which the daemon, `replay`, `render` and the tools all drive.

    inputs ► gate ► table ► updates ► fading help ► lights, director, viewer

The gate withholds a child's exploring from the table. Fading help hides the path from one who can find it herself.

It must stay true that a step does no input or output, reads no clock, and raises nothing. A part that fails is named in
`Step.faults` and the others carry on. If it was the referee, the game is taken up again as after a power cut.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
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
from appliance.referee.inputs import Asked, Opening, SetHouseRules, Tap, TraceLine
from appliance.referee.table import Table
from appliance.referee.update import Update

if TYPE_CHECKING:  # a driver imports only the parts that it uses
    from appliance.referee.game import Game
    from appliance.show.light.frame import Frame
    from appliance.show.light.show import LightShow
    from appliance.show.sound.director import Director
    from appliance.show.sound.tale import Fork
    from appliance.sounds.cues import SoundCommand
    from appliance.view.model import View
    from appliance.view.viewer import Viewer

MAX_EARLY_UPDATES = 8

Input = TraceLine | Event
"""An event is the daemon's own news, which is passed on with the scene as it stands."""
Part = Literal["referee", "lights", "sound", "view"]


class Step(Struct):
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

    def __init__(
        self,
        opening: Opening,
        lights: "LightShow | None" = None,
        director: "Director | None" = None,
        viewer: "Viewer | None" = None,
        memory: Memory | None = None,
    ) -> None:
        """Only with a `memory` can a child explore. Without one, every input is the table's, as in a replay."""
        self.gate, self.help = Gate(opening, memory, self.opening_at), FadingHelp()
        self.lights, self.director, self.viewer = lights, director, viewer
        self.has_left_a_game = False
        """Whether a saved game could not be taken up. It must not stop the board at every start."""
        self._opening, self.rules = opening, opening.rules
        self._unheard: deque[Update] = deque(maxlen=MAX_EARLY_UPDATES)
        self._fork: Fork | None = None
        self._step = Step()
        """What the next `step` returns. Each stage adds to it."""
        self.table = self._open(opening)
        """For reading only. It is replaced after a fault."""
        self._collect()

    def step(self, inputs: Sequence[Input], t: float, now_s: float | None = None) -> Step:
        """Take the inputs, and run every timer that is due by `t`.

        `t` is the game's clock. `now_s` is real time, if that differs: simulated play speeds up only the game.
        """
        step, now_s = self._step, t if now_s is None else now_s
        self._judge(inputs, t, now_s)
        shown = self.help.shown(self.gate.shown(step.updates), now_s)
        step.frame = self.paint(now_s, shown)
        step.sounds = self._direct(shown, inputs, now_s)
        step.view = self._look(shown)
        self._remember()
        self._step = Step()
        return step

    def paint(self, now_s: float, updates: Iterable[Update] = ()) -> "Frame | None":
        """Return the frame, if one is due. While no input has come and no timer is due, `step` would do no more."""
        with self._guarding("lights"):
            if self.lights:
                self.lights.explore(self.gate.exploring, now_s)
                for update in updates:
                    self.lights.react(replace(update, t=now_s))
                return self.lights.frame(now_s) if now_s >= self.lights.due_s else None
        return None

    def answer_touches(self, t: float, now_s: float) -> "Frame | None":
        """Return a frame that lights the cells whose changes `step` is about to judge, or None if there are none.

        A driver shows it first, so that a child's touch is answered however long the judging takes.
        """
        with self._guarding("lights"):
            if self.lights and (touches := self.table.touches(t)):
                self.lights.touch(touches, now_s)
                return self.lights.frame(now_s)
        return None

    @property
    def next_sound_s(self) -> float:
        """When the voice, a quest or the help is next due, in real time. The game's is `table.next_deadline`."""
        return min(self.director.due_s if self.director else inf, self.help.due_s, self.gate.due_s)

    @property
    def saved(self) -> "Game | None":
        return self._latest.saved

    def opening_at(self, t: float) -> Opening:
        """Return an opening that would take the game up as it stands. A driver may change it, and feed it back."""
        first, last, state = self._opening, self._latest, self._latest.scene.state
        game = {"saved": last.saved, "shelved": last.shelved, "revision": state.revision, "bedtime": state.bedtime}
        occupied = last.scene.occupied if last.scene.on_screen else self.gate.admitted
        table = {"rules": self.rules, "occupied": tuple(sorted(occupied)), "on_screen": last.scene.on_screen}
        return replace(first, t=t, seed=chance.next_seed(first.seed, state.revision), **game, **table)

    def _judge(self, inputs: Sequence[Input], t: float, now_s: float) -> None:
        """Pass the inputs through the gate to the table, and run the timers of both."""
        for line in inputs:
            if not isinstance(line, Event):
                self._admit(self.help.tapped(line, now_s) if isinstance(line, Tap) else line, t, now_s)
        self._admit(None, t, now_s)
        self._feed(None, t)
        if notices := tuple(line for line in inputs if isinstance(line, Event)):
            for reading in self.gate.leave(t) if self.gate.explorer else ():  # news needs the lights and the voice
                self._feed(reading, t)
            last = self._latest
            self._step.updates.append(Update(t, last.scene, notices, saved=last.saved, shelved=last.shelved))

    def _admit(self, line: TraceLine | None, t: float, now_s: float) -> None:
        """Feed the table whatever is not exploring. With no line, only the gate's timers run."""
        try:
            scene = self.table.scene
            lines = self.gate.admit(line, scene, now_s) if line else self.gate.advance(scene, t, now_s)
        except Exception as error:
            self._step.faults.append(("referee", error))
            lines = self.gate.leave(t) + ([line] if line else [])
        for each in lines:
            self._feed(each, t)

    def _feed(self, line: TraceLine | None, t: float) -> None:
        """Give the table one line, and replace the table if it fails. With no line, only its timers run."""
        match line:
            case Asked(_, SetHouseRules(rules)):
                self.rules = rules
            case Opening():
                self._opening, self.rules = line, line.rules
        try:
            if line:
                self.table.feed(line)
            else:
                self.table.advance(t)
        except Refused as refusal:
            self._step.refusal = refusal
        except Exception as error:
            self._step.faults.append(("referee", error))
            if isinstance(line, Asked):
                self._step.refusal = Refused(phrase("see-health"))
            self._collect()
            self.table = self._open(self.opening_at(t))
        self._collect()

    def _open(self, opening: Opening) -> Table:
        with self._guarding("referee"):
            return Table(opening)
        self.has_left_a_game = True
        return Table(replace(opening, saved=None, shelved=None))

    def _collect(self) -> None:
        self._step.trace += self.table.take_trace()
        if updates := self.table.take_updates():
            self._step.updates += updates
            self._latest: Update = updates[-1]

    def _direct(self, updates: list[Update], inputs: Sequence[Input], now_s: float) -> "Sequence[SoundCommand]":
        said = self.gate.take_said()
        if (director := self.director) is None:
            self._unheard.extend(update for update in updates if update.events)
            return ()
        with self._guarding("sound"):
            self.gate.cues = director.audience.catalog
            director.audience.memory = self.gate.memory or director.audience.memory
            while self._unheard:
                director.react(self._unheard.popleft())
            for update in updates:
                director.react(update)
            for line in inputs:
                if isinstance(line, Tap) and line.fork in (0, 1):
                    director.answer_fork(line.fork, now_s)
            for announcement in said:
                director.announce(announcement, now_s)
            commands, self._fork = director.poll(now_s), director.fork
            self._step.updates = [director.with_answers(update) for update in self._step.updates]
            return commands
        return ()

    def _look(self, updates: list[Update]) -> "View | None":
        with self._guarding("view"):
            if self.viewer:
                return self.viewer.follow(updates, self.rules, self.gate.exploring, self._fork)
        return None

    def _remember(self) -> None:
        """Hand over what is to be stored. Lines that were heard wait for the next save, to spare the disk."""
        step = self._step
        step.practiced, self.help.practiced = self.help.practiced, []
        if self.gate.explorer or any(update.needs_saving for update in step.updates):
            step.memory = self.gate.take_memory()

    @contextmanager
    def _guarding(self, part: Part) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._step.faults.append((part, error))
