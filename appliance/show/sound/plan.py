"""The sounds and lines that one update asks for. The director decides which are played, and when."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import NamedTuple
from zlib import crc32

from appliance.discovery.memory import Memory
from appliance.referee.events import Event, Finished, Slipped, Won
from appliance.referee.inputs import DiceMode
from appliance.referee.state import State
from appliance.referee.update import Update
from appliance.show.seats import friend_seat, is_race, share_of_time_left
from appliance.show.sound.line import Level, Line, LineKind, Verbosity
from appliance.show.sound.so_far import SoFar
from appliance.show.sound.tale import Tale
from appliance.sounds.cues import Catalog

__all__ = ["Audience", "LineKind", "Plan", "Sound", "Verbosity"]

_ASKS_FOR = {
    "dice": ("how-to-choose", "ask-new-game"),
    "slipper": ("press-the-slipper", "remind-slipper", "wish-waiting", "how-to-use-slipper", "present-wish"),
}
"""By button, how the cues begin that ask for a press of it."""


class Sound(NamedTuple):
    at_s: float
    cue: str
    variant: int | None


@dataclass
class Audience:
    """The family's settings, which a driver may change at any time, and what they have heard."""

    catalog: Catalog = field(default_factory=dict)
    recorded: Mapping[str, float] = field(default_factory=dict)
    """The length in seconds of each cue that the family has recorded."""
    level: Level = "full"
    dice_mode: DiceMode = "either"
    counting: bool = True
    names: Mapping[int, str] = field(default_factory=dict)
    """By seat, the cue of each child's own name."""
    scripts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By game, the lines that it needs. Once a family has recorded them all, only their voice tells it."""
    memory: Memory = field(default_factory=Memory)
    game_id: str | None = None
    heard: Counter[str] = field(default_factory=Counter)
    """How often each line has been begun in this game."""
    last_number: int = 0
    """The last number that was said in the count under way."""
    time_left_s: float = inf
    """How long until the children are likely to play on."""

    def __post_init__(self) -> None:
        self.tale = Tale(self)

    def lengths_s(self, cue: str) -> list[float]:
        """Return the length of each variant. A child's name has only its recording."""
        built_in = [variant.length_s for variant in self.catalog[cue].variants] if cue in self.catalog else []
        recorded_s = self.recorded.get(cue)
        return built_in if recorded_s is None else [recorded_s] * max(1, len(built_in))

    def name_of(self, seat: int, piece: str) -> str:
        """Return the cue of the child's own name if a parent has recorded it, or else of her piece's."""
        return f"name-{piece}" if f"name-{piece}" in self.recorded else self.names.get(seat, f"name-{piece}")

    def luck(self, choice: object) -> int:
        """Return a number that differs from game to game, to break a tie."""
        return crc32(f"{self.game_id} {choice}".encode()) if self.game_id else 0


class Plan:
    """Times count from the update. `at_s` moves on as the events are gone through, in step with the lights."""

    def __init__(self, update: Update, before: State, audience: Audience) -> None:
        self.update, self.before, self.audience = update, before, audience
        self.scene, self.state = update.scene, update.scene.state
        self.game = self.scene.layout.game if self.scene.layout else ""
        self.track = self.scene.layout.track if self.scene.layout else ()
        self.is_race, self.share_of_time_left = is_race(self.scene), share_of_time_left(self.state)
        taking_part = [player for player in self.state.players if player.arrived or not player.out]
        self.player_count, self.children = len(taking_part), [each.seat for each in taking_part if not each.light]
        self.at_s = 0.0
        self.sounds: list[Sound] = []
        self.lines: list[Line] = []
        self.merits: dict[int, list[str]] = {}
        """At a win, by seat: the kind words that the game finds true of her, the best first."""

    def play(self, cue: str, *, then_wait_s: float = 0.0, variant: int | None = None) -> None:
        self.sounds.append(Sound(self.at_s, cue, variant))
        self.at_s += then_wait_s

    def say(
        self,
        cue: str,
        kind: LineKind,
        *,
        verbosity: Verbosity = Verbosity.BRIEF,
        to: int | None = None,
        times: int | None = None,
        variant: int | None = None,
    ) -> None:
        """Ask for a line, at most `times` in a game unless the family has recorded it."""
        if not any(cue.startswith(_ASKS_FOR.get(part, ())) for part in self.scene.absent):
            times = None if verbosity < Verbosity.FULL and cue in self.audience.recorded else times
            piece = None if to is None else self.piece(to)
            self.lines.append(Line(cue, kind, verbosity, self.at_s, times, variant, to, piece, self.has(Slipped)))

    def teach(self, cue: str, kind: LineKind = LineKind.ASIDE, *, times: int = 1) -> None:
        """Ask for an explanation, which only full narration gives, and only `times` in a game."""
        self.say(cue, kind, verbosity=Verbosity.FULL, times=times)

    def tell(self, cue: str, kind: LineKind = LineKind.STORY, *, to: int | None = None) -> None:
        """Ask for a line of full narration. Of one update's story lines, the first that is new and fits is said."""
        self.say(cue, kind, verbosity=Verbosity.FULL, to=to)

    def say_name(self, seat: int, kind: LineKind) -> None:
        """Ask for the child's own name, if a parent has recorded it."""
        if seat in self.audience.names:
            self.say(self.audience.names[seat], kind, to=seat)

    def reword(self, cue: str, better: str) -> None:
        """Replace a line that was asked for with a better one, unless the family has recorded only the first."""
        for line in self.lines:
            if line.cue == cue and (cue not in self.audience.recorded or better in self.audience.recorded):
                line.cue = better

    def change_sound(self, cue: str, better: str) -> None:
        self.sounds = [sound._replace(cue=better) if sound.cue == cue else sound for sound in self.sounds]

    def piece(self, seat: int | None) -> str:
        return self.scene.layout.pieces[seat] if self.scene.layout and seat is not None else ""

    def has(self, *kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in self.update.events)

    def is_friend(self, seat: int | None) -> bool:
        return seat is not None and seat == friend_seat(self.state)

    def is_finale(self, event: Event) -> bool:
        """Return whether a child has just won, or has finished after the friend of light won."""
        if isinstance(event, Won):
            return event.together or not self.is_friend(event.seat)
        return isinstance(event, Finished) and self.is_friend(self.state.winner)

    @cached_property
    def so_far(self) -> SoFar:
        return SoFar(self.update.saved)
