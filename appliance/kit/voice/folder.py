"""One folder of built sounds: its files, the index that ships with them, and the record of how each was made."""

import hashlib
from pathlib import Path

import msgspec
import soundfile

from appliance.files.atomic import replacing
from appliance.sounds.catalog import INDEX_NAME
from appliance.sounds.cues import Cue, Variant

RECORDS_NAME = "built.json"


class BuildRecord(msgspec.Struct, frozen=True, omit_defaults=True):
    fingerprint: str
    """Of what the file was made from. While that stays the same, the file is left alone."""
    misheard_as: str | None = None


def fingerprint(source: bytes) -> str:
    return hashlib.sha256(source).hexdigest()[:12]


def variant_name(cue: str, variant: int) -> str:
    return f"{cue}.{variant + 1}.ogg"


class SoundFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        path.mkdir(parents=True, exist_ok=True)
        self._records_file = path / RECORDS_NAME
        text = self._records_file.read_bytes() if self._records_file.exists() else b"{}"
        self.records = msgspec.json.decode(text, type=dict[str, BuildRecord])

    def is_current(self, name: str, fingerprint: str) -> bool:
        return name in self.records and self.records[name].fingerprint == fingerprint and (self.path / name).exists()

    def variant(self, name: str, words: str = "") -> Variant:
        return Variant(name, round(soundfile.info(self.path / name).duration, 2), words)

    def save_records(self) -> None:
        rows = (f'"{name}":{msgspec.json.encode(record).decode()}' for name, record in sorted(self.records.items()))
        with replacing(self._records_file) as file:
            file.write(("{\n" + ",\n".join(rows) + "\n}\n").encode())

    def finish(self, cues: list[Cue]) -> None:
        """Write the index, a cue a line, and delete the files that are no longer in it."""
        rows = b",\n".join(map(msgspec.json.encode, cues))
        with replacing(self.path / INDEX_NAME) as index:
            index.write(b"[\n" + rows + b"\n]\n")
        names = {variant.file for cue in cues for variant in cue.variants}
        for file in self.path.glob("*.ogg"):
            if file.name not in names:
                file.unlink()
        self.records = {name: record for name, record in self.records.items() if name in names}
        self.save_records()
