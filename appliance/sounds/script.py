"""The narrator's lines, out of a language's catalog, and the voice that says them."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from appliance.errors import BadInput, suggest
from appliance.games.catalog import GAMES
from appliance.games.layout import DISC_COLORS
from appliance.games.package import GamePackage
from appliance.locales import files
from appliance.locales.files import catalog_entries, read_entries
from appliance.locales.messages import Messages
from appliance.sounds.cues import Cue, Variant

VOICE_NAME = "voice.toml"
_LIST = re.compile(r"[A-Z]+")
_CUE_NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_WORD = re.compile(r"(\w+)([.,!?]?)")
_SPEAKER = re.compile(r"\s*<(\w+)>\s*")
_NAMED_BY = {"PIECE": "piece", "CARD": "card", "COLOR": "color"} | dict.fromkeys(("ROLL", "DIGIT", "COUNT"), "number")
"""For each list, how the ids of its members' names begin."""


class Manner(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    voice: str
    pace: float = 1.0
    pitch: float = 1.0


class VoiceSettings(Manner, frozen=True, kw_only=True):
    language: str
    cast: dict[str, Manner] = {}
    phonemes: dict[str, str] = {}
    sounds_alike: dict[str, tuple[str, ...]] = {}

    def all_by(self, voice: str) -> "VoiceSettings":
        """Give every part to one voice. The cast keep their own pace and pitch."""
        return replace(self, voice=voice, cast={name: replace(each, voice=voice) for name, each in self.cast.items()})

    def parts(self, line: str) -> list[tuple[Manner, str]]:
        """Split a line by speaker. The narrator begins, and `<name>` hands the rest to one of the cast."""
        first, *rest = _SPEAKER.split(line)
        if unknown := [name for name in rest[::2] if name not in self.cast]:
            raise BadInput(f'"{line}": {VOICE_NAME} has no "{unknown[0]}" in [cast]. {suggest(unknown[0], self.cast)}')
        parts = [(self, first), *zip(map(self.cast.__getitem__, rest[::2]), rest[1::2], strict=True)]
        return [(manner, _WORD.sub(self._pronounced, words)) for manner, words in parts if words]

    def _pronounced(self, word: re.Match[str]) -> str:
        """Return the word as phonemes, if it has any. Its punctuation goes inside, or Piper would read that aloud."""
        return f"[[{self.phonemes[word[1]]}{word[2]}]]" if word[1] in self.phonemes else word[0]


class CueLines(NamedTuple):
    about: str
    say: tuple[str, ...]


def written(line: str) -> str:
    """Return the line's words, with what the narrator quotes in quotation marks."""
    first, *rest = _SPEAKER.split(line)
    return " ".join([first, *(f"“{words}”" for words in rest[1::2])]) if first else " ".join(rest[1::2])


def cue_of_lines(cue: str, lines: CueLines, variant: Callable[[str, int, str], Variant]) -> Cue:
    """`variant` is given the cue, and each line's number and written words."""
    return Cue(cue, "voice", lines.about, tuple(variant(cue, at, written(line)) for at, line in enumerate(lines.say)))


def read_voice(folder: Path) -> VoiceSettings:
    try:
        return msgspec.toml.decode((folder / VOICE_NAME).read_bytes(), type=VoiceSettings)
    except (OSError, msgspec.DecodeError) as error:
        raise BadInput(f"{folder / VOICE_NAME}: {error}") from None


@lru_cache(1)
def whole_script(language: str) -> dict[str, CueLines]:
    shown, games = catalog_entries(language), (None, *GAMES.values())
    return {cue: lines for game in games for cue, lines in read_script(language, game, shown).items()}


def read_script(
    language: str, game: GamePackage | None = None, shown: files.Entries | None = None
) -> dict[str, CueLines]:
    """Return the shared cues or else a game's: those in its folder, and the shared ones about its pieces and cards."""
    of_game = {"PIECE": _pieces_voiced_by(game) if game else (), "CARD": game.cards if game else ()}
    numbers = {"ROLL": range(1, 7), "DIGIT": range(10), "COUNT": range(1, 31)}
    lists: dict[str, Iterable[object]] = {**of_game, "COLOR": DISC_COLORS, **numbers}
    shared = read_entries(sorted((files.SHARED_DIR / language).glob(files.SPOKEN)))
    own = read_entries(sorted((game.folder / "locales" / language).glob(files.SPOKEN))) if game else shared
    entries = {name: entry for name, entry in shared.items() if of_game.keys() & _LIST.findall(name)} | own
    words = Messages(language, (shown or catalog_entries(language)) | shared | own)
    cues: dict[str, CueLines] = {}
    for name, entry in entries.items():
        if all(attribute.id.name != "say" for attribute in entry.attributes):
            continue
        if not (found := _LIST.search(name)):
            cues[name] = _lines(words, name, name)
            continue
        if found[0] not in lists:
            raise BadInput(f'cue "{name}": there is no list "{found[0]}". {suggest(found[0], lists)}')
        for member in lists[found[0]]:
            cue, key = name.replace(found[0], str(member)), f"{_NAMED_BY[found[0]]}-{member}"
            spoken = words.get(f"{key}.spoken") or words.get(key)
            if spoken is None:
                raise BadInput(f'cue "{cue}": needs the message "{key}", for the name.')
            cues.setdefault(cue, _lines(words, name, cue, **{found[0].lower(): spoken}))
    return cues


def _pieces_voiced_by(game: GamePackage) -> list[str]:
    """Return the pieces whose lines this game holds. Of games that share a piece, that is the first."""
    earlier = takewhile(lambda other: other.module != game.module, GAMES.values())
    voiced = {piece for other in earlier for piece in other.pieces}
    return [piece for piece in game.pieces if piece not in voiced]


def _lines(words: Messages, name: str, cue: str, **member: str) -> CueLines:
    if not _CUE_NAME.fullmatch(cue):
        raise BadInput(f'cue "{cue}": use only a to z, digits and hyphens, since it names a file.')
    if words.problems(f"{name}.say", **member):
        raise BadInput(f'cue "{name}": any list in its words must be in its name too.')
    say = filter(None, words(f"{name}.say", **member).splitlines())
    return CueLines(words.get(f"{name}.about", **member) or "", tuple(say))
