"""A little tale, made of a plot and of the places that the children choose. No move can make it untrue.

A fork only listens: it is answered by a press that the game has no use for, or by a piece put back where it stood.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from appliance.referee.events import TurnCalled
from appliance.show.sound.line import LineKind, Verbosity

if TYPE_CHECKING:
    from appliance.show.sound.plan import Audience, Plan

STEPS = ("1", "2", "visit", "3", "visit", "search-ends")
"""The tale in order. A number is a part of the plot, and each of the others tells of a place that was chosen."""
TALE_CUES = ("tale-", "visit-", "search-ends-")
ALL_TOLD_AT = 0.75
"""The share of the game by which the tale should be told, since a win may come suddenly."""
TOO_QUICK_S = 3.0
"""Children who play on sooner than this are not asked."""


class Fork(NamedTuple):
    seat: int
    places: tuple[str, str]


class Tale:
    """Where the tale of one game has got to. It moves on only as its lines are really said."""

    def __init__(self, audience: "Audience", game: str = "") -> None:
        self.fork: Fork | None = None
        """The question that is open."""
        self._audience, self._game = audience, game
        self._unasked: Fork | None = None
        self._chosen: str | None = None
        """Where the tale goes next, once that is settled."""
        self._visited: list[str] = []

    def go_on(self, plan: "Plan", progress: float, places: Sequence[str]) -> None:
        """Offer the next step, if the game's `progress` (0 to 1) has reached it. One that lags far is always said."""
        due, step = 1 + int(progress / ALL_TOLD_AT * (len(STEPS) - 1)), self._step
        if self._game != plan.game or not step or plan.state.phase == "won" or (self._told >= due and not self._chosen):
            return
        if step.isdigit():
            self._tell(plan, step, LineKind.ASIDE if due > self._told + 2 else LineKind.STORY)
        elif self._chosen:
            self._follow_choice(plan)
        elif len(places) > 1:
            first, second, *_ = sorted(places, key=self._staleness)
            has_time = self._audience.time_left_s >= TOO_QUICK_S
            self._unasked, self._chosen = (Fork(0, (first, second)), None) if has_time else (None, first)

    def ask(self, call: TurnCalled, plan: "Plan") -> None:
        """Ask the waiting fork after the call of a child's turn, unless something else is being asked of her."""
        is_busy = call.reminder or plan.state.slipper is not None or plan.state.phase != "playing"
        if not self._unasked or is_busy or call.seat is None or plan.is_friend(call.seat):
            return
        self._unasked = Fork(call.seat, self._unasked.places)
        first, second = self._unasked.places
        by_piece = [] if plan.scene.on_screen else ["fork-by-piece"]
        by_slipper = [] if "slipper" in plan.scene.absent else [f"fork-or-{second}", "fork-by-slipper"]
        plan.say_name(call.seat, LineKind.PROMPT)
        for cue in (f"fork-{first}", *by_piece, *by_slipper):
            plan.tell(cue, LineKind.PROMPT)

    def answer(self, place: str, plan: "Plan") -> None:
        self.fork, self._chosen = None, place
        self._follow_choice(plan)

    def end(self, plan: "Plan") -> None:
        if self._told and not self._audience.heard[self._part("end")]:
            self._tell(plan, "4", LineKind.NEWS)
            self._tell(plan, "end", LineKind.NEWS)

    def note(self, cue: str, variant: int) -> None:
        """Move the tale on, if the line that has just begun is its next step or asks its fork."""
        if cue == self._part("1"):
            self._audience.memory.begin_tale(self._audience.game_id, variant)
        if self._unasked and cue == f"fork-{self._unasked.places[0]}":
            self.fork, self._chosen, self._unasked = self._unasked, self._unasked.places[0], None
        elif self._step and cue in (self._part(self._step), f"{self._step}-{self._chosen}"):
            self._visited += [self._chosen] if self._chosen else []
            self._audience.memory.told += 1
            self._chosen = self._unasked = None

    @property
    def _told(self) -> int:
        memory, game_id = self._audience.memory, self._audience.game_id
        return memory.told if game_id and memory.tale_game_id == game_id else 0

    @property
    def _step(self) -> str | None:
        return STEPS[self._told] if self._told < len(STEPS) else None

    def _part(self, name: str) -> str:
        return f"tale-{self._game}-{name}"

    def _follow_choice(self, plan: "Plan") -> None:
        if self._step == "visit":
            plan.tell(f"visit-{self._chosen}", LineKind.ASIDE)
        else:  # as news, the two lines stay together when play goes on
            plan.teach(f"search-ends-{self._chosen}", LineKind.NEWS)
            self._tell(plan, "4", LineKind.NEWS)

    def _tell(self, plan: "Plan", part: str, kind: LineKind) -> None:
        """Ask for part of the plot that is being told, or else of the one that the family has gone longest without."""
        audience, first = self._audience, self._part("1")
        plots = range(len(audience.lengths_s(first)))
        fresh = min(plots, key=lambda plot: (audience.memory.last_heard(first, plot), audience.luck(plot)), default=0)
        plot = audience.memory.plot if self._told else fresh
        plan.say(self._part(part), kind, verbosity=Verbosity.FULL, variant=plot, times=1 if part == "4" else None)

    def _staleness(self, place: str) -> tuple[bool, int, int]:
        audience, cue = self._audience, f"{self._step}-{place}"
        heard = sum(audience.memory.has_heard(cue, variant) for variant in range(len(audience.lengths_s(cue))))
        return place in self._visited, heard, audience.luck(place)
