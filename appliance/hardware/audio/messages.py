"""What the game and its child processes say to each other: JSON, one message a line."""

from msgspec import Struct

from appliance.sounds.cues import Channel, Stop

UNPLAYABLE = "cannot be played"
UNSAVED = "cannot be saved"


class Recording(Struct, frozen=True):
    """How a family's file was made to sound like the built-in cues."""

    lead_in_s: float
    """The silence that was cut from its start."""
    length_s: float
    gain: float
    suffix: str
    """The usual one for what the original holds."""
    is_cut_off: bool


class Start(Struct, frozen=True, tag="start"):
    channel: Channel
    file: str
    recording: str | None = None
    """A prepared file to play in place of `file`."""


Order = tuple[float, Start | Stop | None]
"""For the sound process: the volume, and what to do."""

READING_RATE = 22_050
MAX_READING_MINUTES = 30
Span = tuple[float, float]
"""A start and an end, in seconds."""


class FoundLine(Struct, frozen=True):
    """The first and last piece of a line in a reading."""

    first: int
    last: int
    doubtful: bool


class Cuts(Struct, frozen=True):
    pieces: list[Span]
    lines: list[FoundLine | None]
