"""A line that waits to be said, and what decides whether it still is."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Literal

Level = Literal["full", "brief", "effects"]
NUMBER_S = 0.3
"""How long a number is heard before the next may cut it off."""


class Verbosity(IntEnum):
    """The least talkative `Level` at which a line is still said."""

    EFFECTS = auto()
    BRIEF = auto()
    FULL = auto()


class LineKind(Enum):
    """What becomes of a line when play goes on."""

    PROMPT = "Whose turn it is, and how to take it: dropped by play, and by the next prompt."
    TUNE = "A prompt with no words, which takes its place among the lines."
    REMARK = "Dropped by play."
    ASIDE = "It stays true, so once begun it is finished."
    STORY = "An aside that is left out unless it is new in this game, and nearly fits the time."
    FILLER = "An aside that is left out unless it is new, fits the time, and follows some quiet."
    PRAISE = "Dropped by play, and if it cannot be said at once."
    COUNT = "Said ahead of whatever waits, and only if it is on time and follows the number before it."
    NEWS = "A child must act on it, such as by taking a card: it outlasts one more move."
    GUIDANCE = "About where a piece is: dropped by play, by the next guidance, and once all is put right."
    NOTICE = "Not about the turn, so play leaves it alone."


PROMPTS = (LineKind.PROMPT, LineKind.TUNE)
OPTIONAL = (LineKind.STORY, LineKind.FILLER)
ASIDES = (LineKind.ASIDE, *OPTIONAL)


@dataclass(eq=False)
class Line:
    cue: str
    kind: LineKind
    verbosity: Verbosity
    not_before_s: float
    times: int | None = None
    """How many times in a game it is worth hearing."""
    variant: int | None = None
    seat: int | None = None
    piece: str | None = None
    """With `seat`: whom the line means by "you"."""
    is_belated: bool = False
    """About a slip, which stands only once the next child has begun."""
    moves_behind: int = 0
    is_story: bool = False
    """Whether to remember, from game to game, that the family has heard it."""
