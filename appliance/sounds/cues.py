"""Cues, and the commands that play them."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

Channel = Literal["voice", "music", "effect", "tick"]


class Variant(Struct, frozen=True, omit_defaults=True):
    """One wording or tune of a cue."""

    file: str
    length_s: float
    words: str = ""


class Cue(Struct, frozen=True, omit_defaults=True, rename={"channel": "lane", "variants": "takes"}):
    """A named sound. A family's one recording replaces all its variants. `index.json` keeps its own key names."""

    name: str
    channel: Channel
    about: str
    """When it is heard, for a parent."""
    variants: tuple[Variant, ...]


Catalog = Mapping[str, Cue]


class PlayCue(Struct, frozen=True, tag="play"):
    """A line waits for the one before it. Any other sound takes its channel over."""

    cue: str
    variant: int = 0


class Stop(Struct, frozen=True, tag="stop"):
    channel: Channel


SoundCommand = PlayCue | Stop
