"""The lines that wait, and the one being said. It must stay true that only one is said at a time."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from math import inf

from appliance.show.sound.line import ASIDES, NUMBER_S, OPTIONAL, Line, LineKind, Verbosity
from appliance.show.sound.plan import Audience
from appliance.show.sound.tale import TALE_CUES
from appliance.sounds.cues import PlayCue, SoundCommand, Stop

BREATH_S = 0.25
NEARLY_SAID_S = 0.8
"""A line that play overtakes this close to its end is left to finish."""
TUNE_S = 0.6
"""How long a piece's tune plays before a line may begin over it."""
LATE_S = {LineKind.PRAISE: 1.5, LineKind.COUNT: 0.5}
UNCLEAR_AFTER_S = 1.5
OVERRUN_S = {LineKind.STORY: 1.0, LineKind.FILLER: -0.3}
QUIET_BEFORE_FILLER_S = 3.0
NAME_EVERY_S = 45.0
"""Her own name is worth hearing this often, even where it is clear who is meant."""
MAX_WAITING = 48
EXTRA_TRIES = 2
"""How often an explanation that was cut short is tried again. Quick players would hear its first words all game."""


class Speech:
    def __init__(self, audience: Audience) -> None:
        self.commands: list[SoundCommand] = []
        """For the director to take."""
        self.uses: Counter[tuple[str, int]] = Counter()
        """By cue and variant, in this game."""
        self.last_of_family: dict[str, int] = {}
        self._audience = audience
        self._waiting: list[Line] = []
        self._last: Line | None = None
        self._began_s = self._until_s = self._words_end_s = -inf
        self._cut: Counter[str] = Counter()
        self._new_over_old = 0
        """How many more of this game's story lines were new to the family than were not."""
        self._addressed: int | None = None
        self._named_at_s: dict[str, float] = {}

    def reset(self) -> None:
        self._audience.heard.clear()
        self._cut.clear()
        self._new_over_old = 0

    def add(self, lines: Iterable[Line]) -> None:
        most = Verbosity[self._audience.level.upper()]
        self._waiting += [line for line in lines if line.verbosity <= most and self._audience.lengths_s(line.cue)]
        self._waiting.sort(key=lambda line: line.kind is not LineKind.COUNT)
        del self._waiting[:-MAX_WAITING]

    @property
    def next_line_s(self) -> float:
        if not self._waiting:
            return inf
        line, free_s = self._waiting[0], self._until_s + BREATH_S
        if line.kind is LineKind.COUNT:
            is_counting = self._last is not None and self._last.kind is LineKind.COUNT
            free_s = min(self._until_s, self._began_s + NUMBER_S) if is_counting else self._until_s
        return max(line.not_before_s, free_s)

    def pending(self, now_s: float) -> list[Line]:
        """Return the line that is being said, and those that wait."""
        return [line for line in (self._speaking(now_s), *self._waiting) if line]

    def forget(self, *kinds: LineKind) -> None:
        """Drop the lines of these kinds that have not begun."""
        self._waiting = [line for line in self._waiting if line.kind not in kinds]

    def drop(self, unwanted: Callable[[Line], bool], now_s: float, let_finish_s: float = NEARLY_SAID_S) -> None:
        self._waiting = [line for line in self._waiting if not unwanted(line)]
        if (line := self._speaking(now_s)) and unwanted(line) and self._until_s - now_s > let_finish_s:
            self.commands.append(Stop("voice"))
            self._cut[line.cue] += 1
            self._until_s = self._words_end_s = now_s

    def drop_overtaken(self, now_s: float, *, by_move: bool) -> None:
        """Drop the lines that a move or a button's result has made stale."""
        if not self._speaking(now_s):
            self._addressed = None
        self.forget(*ASIDES)
        self.drop(lambda line: by_move and line.moves_behind > 0, now_s)
        self.drop(lambda line: line.kind not in (LineKind.NEWS, LineKind.NOTICE, LineKind.COUNT, *ASIDES), now_s)
        for line in self.pending(now_s):
            line.moves_behind += by_move and line.kind is not LineKind.NOTICE

    def speak(self, now_s: float) -> None:
        """Begin the lines that are due."""
        while now_s >= self.next_line_s:
            line = self._waiting.pop(0)
            if (variant := self._variant_for(line, now_s)) is None:
                continue
            if line.kind in OPTIONAL:
                self.forget(*OPTIONAL)
                line.kind, line.is_story = LineKind.ASIDE, True
            name = self._name_before(line, variant, now_s)
            if name and self._audience.lengths_s(name) and all(coming.cue != name for coming in self._waiting[:1]):
                self._waiting.insert(0, replace(line, variant=variant))
                kind = LineKind.PROMPT if line.kind is LineKind.TUNE else line.kind
                line, variant = replace(line, cue=name, kind=kind, is_story=False), self.variant_of(name, None, 0.0)
            self._begin(line, variant, now_s)

    def variant_of(self, cue: str, wanted: int | None, time_s: float = inf, limit_s: float = inf) -> int:
        """Return `wanted`, or else the least heard variant. Fitting `time_s` breaks a tie; past `limit_s` is last."""
        lengths_s = self._audience.lengths_s(cue)
        if wanted is not None:
            return wanted % len(lengths_s)
        return min(
            range(len(lengths_s)),
            key=lambda variant: (
                max(lengths_s[variant], limit_s),
                self.uses[cue, variant],
                self._audience.memory.last_heard(cue, variant),
                max(lengths_s[variant], time_s),
                variant == self.last_of_family.get(_family(cue)),
                (variant - self._audience.luck(cue)) % len(lengths_s),
            ),
        )

    def play(self, cue: str, variant: int) -> None:
        self.commands.append(PlayCue(cue, variant))
        self.uses[cue, variant] += 1
        self.last_of_family[_family(cue)] = variant

    def _variant_for(self, line: Line, now_s: float) -> int | None:
        """Return the variant to play, or None if the line is no longer worth saying."""
        audience, time_s = self._audience, self._audience.time_left_s
        lengths_s = audience.lengths_s(line.cue)
        heard = audience.heard[line.cue] - min(self._cut[line.cue], EXTRA_TRIES)
        is_learnt = line.times is not None and heard >= line.times
        is_late = now_s > line.not_before_s + LATE_S.get(line.kind, inf)
        skips_a_number = line.kind is LineKind.COUNT and line.cue != f"count-{audience.last_number + 1}"
        is_chatter = line.kind is LineKind.FILLER and now_s < self._words_end_s + QUIET_BEFORE_FILLER_S
        if is_learnt or is_late or skips_a_number or is_chatter or not lengths_s:
            return None
        limit_s = time_s + OVERRUN_S[LineKind.STORY] if line.kind is LineKind.NEWS else inf
        variant = self.variant_of(line.cue, line.variant, time_s, limit_s)
        if line.kind not in OPTIONAL:
            return variant
        is_too_familiar = audience.memory.has_heard(line.cue, variant) and self._new_over_old <= 0
        is_stale = self.uses[line.cue, variant] or is_too_familiar
        return None if is_stale or lengths_s[variant] > time_s + OVERRUN_S[line.kind] else variant

    def _name_before(self, line: Line, variant: int, now_s: float) -> str | None:
        """Return the cue of the name that the line should begin with, if any."""
        audience = self._audience
        if line.seat is None or line.piece is None or line.seat == self._addressed:
            return None
        own = audience.names.get(line.seat)
        if line.kind is not LineKind.TUNE:
            if line.cue == own or line.cue.endswith(f"-{line.piece}"):
                return None
            # "You" could be taken for the child who has just moved, or for the one who was just spoken to.
            is_unclear = self._addressed is not None and now_s > line.not_before_s + UNCLEAR_AFTER_S
            if line.moves_behind or line.is_belated or is_unclear:
                return audience.name_of(line.seat, line.piece)
        at_leisure = audience.level == "full" and audience.time_left_s > audience.lengths_s(line.cue)[variant]
        return own if own and at_leisure and now_s >= self._named_at_s.get(own, -inf) + NAME_EVERY_S else None

    def _begin(self, line: Line, variant: int, now_s: float) -> None:
        audience = self._audience
        if self._speaking(now_s):
            self.commands.append(Stop("voice"))
        self.play(line.cue, variant)
        audience.heard[line.cue] += 1
        audience.tale.note(line.cue, variant)
        if line.is_story or line.cue.startswith(TALE_CUES):
            self._new_over_old += -1 if audience.memory.has_heard(line.cue, variant) else 1
            audience.memory.note_heard(line.cue, variant)
        if line.cue in audience.names.values():
            self._named_at_s[line.cue] = now_s
        self._last, self._began_s, self._until_s = line, now_s, now_s + audience.lengths_s(line.cue)[variant]
        if line.kind is LineKind.COUNT:
            audience.last_number += 1
        elif line.kind is LineKind.TUNE:
            self._addressed, self._until_s = None, now_s + TUNE_S
        else:
            self._addressed, self._words_end_s = line.seat, self._until_s

    def _speaking(self, now_s: float) -> Line | None:
        return self._last if self._last and self._last.kind is not LineKind.TUNE and now_s < self._until_s else None


def _family(cue: str) -> str:
    """Cues of one family, such as `turn-blue` and `turn-pink`, avoid the same wording twice running."""
    return cue.rpartition("-")[0] or cue
