"""The built-in cues, as the build of `sounds/` lists them in each folder's index."""

from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import msgspec
from msgspec.structs import replace

from appliance.errors import Failure
from appliance.games.catalog import GAMES
from appliance.games.package import GamePackage
from appliance.locales.files import ENGLISH, language_named
from appliance.shipped_files import SOUNDS_DIR
from appliance.sounds.cues import Catalog, Cue, Variant

INDEX_NAME = "index.json"
LETTERS_A_SECOND = 13
"""How fast a browser is taken to speak."""
_ENGLISH_MEANWHILE = ("digit-", "address", "no-address")
"""With no voice the base still says its address and its pairing code, since a parent needs them to make one."""
MEDIA_TYPES = {
    ".m4a": "audio/mp4",
    ".qta": "audio/mp4",
    ".mp3": "audio/mpeg",
    ".opus": "audio/ogg",
    ".wma": "audio/x-ms-wma",
    ".caf": "audio/x-caf",
} | {f".{name}": f"audio/{name}" for name in ("aac", "aiff", "amr", "flac", "ogg", "wav", "webm")}
"""By suffix, for a phone that listens to a recording. Whether the board can play one is the decoder's to say."""


def cue_of(recording: Path) -> str:
    return "-".join(recording.stem.lower().replace("_", " ").split())


def sounds_dir(game: GamePackage | None) -> Path:
    """Return the folder of a game's own sounds, or of the shared ones."""
    return game.folder / "sounds" if game else SOUNDS_DIR


def voices_dir(state_dir: Path) -> Path:
    """Where the voices that a family has made are, a folder for each language."""
    return state_dir / "voices"


def has_piper() -> bool:
    return all(map(find_spec, ("piper", "soundfile", "huggingface_hub")))


def languages() -> list[str]:
    """Return the languages whose voice ships."""
    return sorted(index.parent.name for index in SOUNDS_DIR.glob(f"voice/*/{INDEX_NAME}"))


def load_catalog(language: str = ENGLISH, voices: Path | None = None) -> Catalog:
    """Return every cue by its name. A variant's `file` is a full path, or empty for a line with no voice yet."""
    language = language_named(language)
    kinds = ("music", "effects", f"voice/{language if language in languages() else ENGLISH}")
    of_games = (sounds_dir(game) / kind for game in GAMES.values() for kind in kinds)
    folders = (*(SOUNDS_DIR / kind for kind in kinds), *(each for each in of_games if (each / INDEX_NAME).exists()))
    cues = {name: cue for folder in folders for name, cue in _cues_in(folder).items()}
    if language in languages():
        return cues
    spoken: dict[str, Cue] = {}
    with suppress(Failure):
        spoken = _cues_in(voices / language) if voices else {}
    if any(cue.channel == "voice" and name not in spoken for name, cue in cues.items()):
        spoken = _unvoiced(language, cues) | spoken
    return {name: spoken.get(name, cue) for name, cue in cues.items()}


def _unvoiced(language: str, english: Catalog) -> dict[str, Cue]:
    """Return the lines as words alone. One that the language lacks is left silent, not said in English."""
    from appliance.sounds.script import cue_of_lines, whole_script

    silent = {
        name: replace(cue, variants=(Variant("", 0.1),)) for name, cue in english.items() if cue.channel == "voice"
    }

    def variant(cue: str, number: int, words: str) -> Variant:
        if cue.startswith(_ENGLISH_MEANWHILE):
            return replace(english[cue].variants[0], words=words)
        return Variant("", 0.2 + len(words) / LETTERS_A_SECOND, words)

    return silent | {name: cue_of_lines(name, lines, variant) for name, lines in whole_script(language).items()}


def _cues_in(folder: Path) -> dict[str, Cue]:
    return {
        cue.name: replace(cue, variants=tuple(replace(each, file=f"{folder}/{each.file}") for each in cue.variants))
        for cue in read_index(folder)
    }


def read_index(folder: Path) -> list[Cue]:
    try:
        return msgspec.json.decode((folder / INDEX_NAME).read_bytes(), type=list[Cue])
    except (OSError, msgspec.DecodeError) as error:
        raise Failure(f"{folder / INDEX_NAME}: cannot be read: {error}. Install Slipperboard again.") from None
