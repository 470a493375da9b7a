"""The paired phones. Only a hash of each phone's key is kept, so the file lets nobody in."""

import hashlib
import logging
import time
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from appliance.errors import Failure, Refused, phrase
from appliance.files.atomic import replacing

MAX_PHONES = 20
MAX_FILE_BYTES = 64 * 1024
ID_LENGTH = 12

log = logging.getLogger(__name__)


class Phone(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    key_sha256: str
    paired_at: int
    """Seconds since 1970."""
    tablet: bool = False
    """A child's device, which may only play until it is unlocked."""

    @property
    def id(self) -> str:
        return self.key_sha256[:ID_LENGTH]


class _PhonesFile(msgspec.Struct):
    format: Literal[1]
    phones: list[Phone]


class Phones:
    def __init__(self, state_dir: Path) -> None:
        self._path = state_dir / "phones.json"
        self.all = self._read()
        self.saved = True
        """False while the list on disk is behind: those phones must pair again after a restart."""

    def holding(self, key: str) -> Phone | None:
        hashed = _hash(key)
        return next((phone for phone in self.all if phone.key_sha256 == hashed), None)

    def is_tablet(self, key: str) -> bool:
        return (phone := self.holding(key)) is not None and phone.tablet

    def add(self, name: str, key: str, *, tablet: bool = False) -> None:
        # The oldest makes room: with every listed phone lost, nobody could otherwise get in to remove one.
        self._save([*self.all, Phone(name, _hash(key), int(time.time()), tablet)][-MAX_PHONES:])

    def make_tablet(self, key: str) -> None:
        if (phone := self.holding(key)) and not phone.tablet:
            self._save([replace(each, tablet=True) if each is phone else each for each in self.all])

    def remove(self, phone_id: str) -> None:
        if all(phone.id != phone_id for phone in self.all):
            raise Refused(phrase("not-paired"))
        if error := self._save([phone for phone in self.all if phone.id != phone_id]):
            raise Failure(phrase("phones-unsaved", why=error.strerror))

    def _read(self) -> list[Phone]:
        try:
            with self._path.open("rb") as file:
                return msgspec.json.decode(file.read(MAX_FILE_BYTES), type=_PhonesFile).phones
        except FileNotFoundError:
            return []
        except (OSError, ValueError, RecursionError, msgspec.DecodeError) as error:
            log.warning("%s cannot be used (%s): it is set aside, and phones must pair again", self._path, error)
        try:
            self._path.rename(self._path.with_name(f"phones.unreadable-{time.time_ns()}.json"))
        except OSError as error:
            log.warning("%s cannot be set aside: %s", self._path, error)
        return []

    def _save(self, phones: list[Phone]) -> OSError | None:
        """Put the list in force, and return the error if it cannot be written too."""
        self.all, self.saved = phones, False
        try:
            with replacing(self._path, mode=0o600) as file:
                file.write(msgspec.json.format(msgspec.json.encode(_PhonesFile(1, phones))))
        except OSError as error:
            log.warning("%s cannot be written (%s): the change lasts only until a restart", self._path, error)
            return error
        self.saved = True
        return None


def _hash(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
