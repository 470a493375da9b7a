"""The paired phones. Only a hash of each phone's key is kept, so the file lets nobody in."""

import hashlib
import logging
import time
from pathlib import Path

import msgspec
from msgspec.structs import replace

from appliance.errors import Failure, Refused, phrase
from appliance.files.atomic import replacing

FORMAT = 1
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
    format: int
    phones: list[Phone]


class Phones:
    def __init__(self, state_dir: Path) -> None:
        self._path = state_dir / "phones.json"
        self._by_hash = {phone.key_sha256: phone for phone in self._read()}
        self.saved = True
        """False while the list on disk is behind: those phones must pair again after a restart."""

    def all(self) -> list[Phone]:
        return list(self._by_hash.values())

    def holding(self, key: str) -> Phone | None:
        return self._by_hash.get(_hash(key))

    def is_tablet(self, key: str) -> bool:
        phone = self.holding(key)
        return phone is not None and phone.tablet

    def add(self, name: str, key: str, *, tablet: bool = False) -> None:
        # The oldest makes room: with every listed phone lost, nobody could otherwise get in to remove one.
        self._save_or_warn([*self.all(), Phone(name, _hash(key), int(time.time()), tablet)][-MAX_PHONES:])

    def make_tablet(self, key: str) -> None:
        if (phone := self.holding(key)) and not phone.tablet:
            self._save_or_warn([replace(each, tablet=True) if each is phone else each for each in self.all()])

    def remove(self, phone_id: str) -> None:
        kept = [phone for phone in self.all() if phone.id != phone_id]
        if len(kept) == len(self._by_hash):
            raise Refused(phrase("not-paired"))
        try:
            self._save(kept)
        except OSError as error:
            raise Failure(phrase("phones-unsaved", why=error.strerror)) from error

    def _read(self) -> list[Phone]:
        try:
            with self._path.open("rb") as file:
                stored = msgspec.json.decode(file.read(MAX_FILE_BYTES), type=_PhonesFile)
            if stored.format == FORMAT:
                return stored.phones
            reason = f"it has format {stored.format}, and this release reads format {FORMAT}"
        except FileNotFoundError:
            return []
        except (OSError, ValueError, RecursionError, msgspec.DecodeError) as error:
            reason = str(error)
        log.warning("%s cannot be used (%s): it is set aside, and phones must pair again", self._path, reason)
        try:
            self._path.rename(self._path.with_name(f"phones.unreadable-{time.time_ns()}.json"))
        except OSError as error:
            log.warning("%s cannot be set aside: %s", self._path, error)
        return []

    def _save_or_warn(self, phones: list[Phone]) -> None:
        try:
            self._save(phones)
        except OSError as error:
            log.warning("%s cannot be written (%s): the change lasts only until a restart", self._path, error)

    def _save(self, phones: list[Phone]) -> None:
        """Raises OSError, but the list is in force even then."""
        self._by_hash, self.saved = {phone.key_sha256: phone for phone in phones}, False
        with replacing(self._path, mode=0o600) as file:
            file.write(msgspec.json.format(msgspec.json.encode(_PhonesFile(FORMAT, phones))))
        self.saved = True


def _hash(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
