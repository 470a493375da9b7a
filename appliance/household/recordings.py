"""A family's own recordings. An upload takes a cue's place only once it has been decoded and prepared."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from appliance.errors import BadInput, Refused, phrase
from appliance.files.atomic import replacing
from appliance.games.layout import OWN_SOUND
from appliance.hardware.audio.messages import Recording
from appliance.hardware.audio.recordings import Original, copies_dir, delete_stale_copies, prepare_each
from appliance.household.household import Household, recording_files
from appliance.household.transfers import OfferedFile
from appliance.mqtt.requests import MAX_RECORDING_BYTES, Id
from appliance.sounds.catalog import MEDIA_TYPES, cue_of
from appliance.sounds.cues import Channel, Cue
from appliance.sounds.names import MAX_NAME_S, find_cue, length_problem, name_cue

MAX_TOTAL_BYTES = 32 * 1024 * 1024
MAX_SPACE_SOUND_S = 10


class ListedCue(Struct, frozen=True):
    cue: str
    kind: Channel
    words: str
    """What the built-in cue says, if it is speech."""
    recorded: bool
    """Whether the family's own recording replaces it."""
    about: str
    """When it is heard."""
    other_words: tuple[str, ...] = ()
    """The built-in cue's other wordings."""


class CueList(Struct, frozen=True):
    cues: tuple[ListedCue, ...]


def cues(home: Household) -> CueList:
    recorded, listed = home.recorded_cues(), []
    for cue in home.catalog().values():
        first, *others = (variant.words for variant in cue.variants)
        other_words = tuple(filter(None, others))
        listed.append(ListedCue(cue.name, cue.channel, first, cue.name in recorded, cue.about, other_words))
    return CueList(tuple(listed))


def get_recording(home: Household, cue: Id, built_in: bool = False, prepared: bool = False) -> OfferedFile:
    """Offers the sound that plays for a cue or, with `built_in`, the one that came with the board.

    With `prepared`, a family's recording comes as the board plays it: a WAV file, trimmed and levelled.
    """
    shipped = _known_cue(home, cue).variants[0].file
    own = [path for path in recording_files(home.state_dir) if cue_of(path) == cue and not built_in]
    if not (own or shipped):
        raise Refused(phrase("name-unrecorded"))
    path = own[-1] if own else Path(shipped)
    if own and prepared and Original.of(path).read_facts():
        path = Original.of(path).wav
    suffix = path.suffix.lower()
    return home.transfers.offer(path.open("rb"), cue + suffix, MEDIA_TYPES.get(suffix, "application/octet-stream"))


def set_recording(home: Household, cue: Id, file: Id) -> None:
    """`file` is an upload of a sound file. It is kept as it came, beside its prepared copy."""
    content = home.transfers.read(file, MAX_RECORDING_BYTES)
    with prepared_sound(home, _known_cue(home, cue).name, content) as (facts, wav):
        (saved,) = save_recordings(home, {cue + facts.suffix: content})
        wav.replace(Original.of(saved).wav)
        Original.of(saved).write_facts(facts)


def delete_recording(home: Household, cue: Id) -> None:
    """Goes back to the built-in cue."""
    delete_recordings(home.state_dir, _known_cue(home, cue).name)


def save_recordings(home: Household, contents: Mapping[str, bytes]) -> list[Path]:
    """Write each named file in place of any other for its cue. The speaker prepares those that have no copy."""
    folder, files = home.state_dir / "recordings", recording_files(home.state_dir)
    targets = [folder / name for name in contents]
    replaced = [path for path in files if cue_of(path) in map(cue_of, targets)]
    kept_bytes = sum(path.stat().st_size for path in files if path not in replaced)
    if kept_bytes + sum(map(len, contents.values())) > MAX_TOTAL_BYTES:
        raise BadInput(phrase("recordings-full", size=MAX_TOTAL_BYTES // 1024**2))
    for target in targets:
        with replacing(target) as file:
            file.write(contents[target.name])
    for path in replaced:
        if not any(map(path.samefile, targets)):  # on Windows, names that differ in case are one file
            path.unlink()
    delete_stale_copies(folder)
    return targets


def delete_recordings(state_dir: Path, cue: str) -> None:
    for path in recording_files(state_dir):
        if cue_of(path) == cue:
            path.unlink()
    delete_stale_copies(state_dir / "recordings")


@contextmanager
def prepared_sound(home: Household, cue: str, content: bytes) -> Iterator[tuple[Recording, Path]]:
    """Decode a sound for a cue, and give its facts and a temporary WAV file. Raises BadInput if it is unfit."""
    draft = copies_dir(home.state_dir / "recordings") / ".draft"
    wav = draft.with_suffix(".wav")
    draft.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.write_bytes(content)
        (facts,) = prepare_each([(draft, wav)])
        if not isinstance(facts, Recording):
            raise BadInput(f"{phrase('nothing-changed')} That recording {facts}.")
        if facts.is_cut_off:
            raise BadInput(phrase("nothing-changed", "recording-cut", "share-again"))
        if OWN_SOUND.fullmatch(cue) and facts.length_s > MAX_SPACE_SOUND_S:
            raise BadInput(phrase("nothing-changed", "space-sound-long", seconds=MAX_SPACE_SOUND_S))
        if length_problem(cue, facts.length_s):
            raise BadInput(phrase("nothing-changed", "name-long", seconds=MAX_NAME_S))
        yield facts, wav
    finally:
        draft.unlink(missing_ok=True)
        wav.unlink(missing_ok=True)


def _known_cue(home: Household, name: str) -> Cue:
    catalog, names = home.catalog(), map(name_cue, home.store.documents.children)
    if (cue := find_cue(catalog, name)) and (name in catalog or name in names or OWN_SOUND.fullmatch(name)):
        return cue
    raise BadInput(f'There is no cue "{name}". The action "cues" lists them, and "family" has the children.')
