"""All that a family has on the board. It blocks on the disk, so it shares the Store's thread.

Only what a game needs is imported here. The module that answers a request is imported when it is first asked.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from appliance.discovery.fading_help import level_of
from appliance.errors import Failure, Refused, phrase
from appliance.files.atomic import drop_drafts
from appliance.games.layout import SEAT_COUNT
from appliance.household.shelf import Shelf
from appliance.household.transfers import Transfers
from appliance.locales.files import translations
from appliance.mqtt.messages import Family, FamilyChild
from appliance.mqtt.requests import HOUSEHOLD_ACTIONS, Handler, Request
from appliance.settings.birthdays import parse_birthday
from appliance.settings.preferences import Preferences
from appliance.sounds.catalog import cue_of, load_catalog, voices_dir
from appliance.sounds.cues import Catalog
from appliance.sounds.names import name_cue
from appliance.storage.faults import is_disk_full
from appliance.storage.store import Store

UNDO_FOLDER = "before-restore"
FOLDERS = ("recordings", "boards", "pictures", UNDO_FOLDER)
STAGING_PREFIX = ".restoring"
_stored_birthday = lru_cache(SEAT_COUNT)(parse_birthday)  # the loop asks who begins at every step


class Household:
    def __init__(self, store: Store, defaults: Preferences, shelf: Shelf) -> None:
        """Finish or drop whatever a power cut left half done, and read the shelf."""
        self.store, self.defaults, self.shelf = store, defaults, shelf
        self.state_dir = store.state_dir
        self.transfers = Transfers(store.state_dir)
        with suppress(OSError):  # the next start tries again
            if any(self.state_dir.glob(f"{STAGING_PREFIX}*")):
                import_module("appliance.household.restore").finish_restore(store)
        for folder in (*FOLDERS, "recordings-prepared"):
            drop_drafts(self.state_dir / folder)
        shelf.refresh()

    @property
    def preferences(self) -> Preferences:
        return laid_over(self.defaults, self.store.documents.settings)

    def catalog(self) -> Catalog:
        return load_catalog(self.preferences.language, voices_dir(self.state_dir))

    def recorded_cues(self) -> set[str]:
        return set(map(cue_of, recording_files(self.state_dir)))

    def handle(self, request: Request) -> msgspec.Struct | None:
        """Carry out a request, and return its answer. Raises BadInput or Refused."""
        handler = handler_of(request.action)
        try:
            return handler(self, **request.arguments_for(handler))
        except OSError as error:
            self.store.file.disk.note(error)
            why = phrase("no-room") if is_disk_full(error) else phrase("disk-refused", why=error.strerror)
            raise Refused(why) from None
        except Failure as error:
            raise Refused(*error.args) from None


def handler_of(action: str) -> Handler:
    handler: Handler = getattr(import_module(f"appliance.household.{HOUSEHOLD_ACTIONS[action]}"), action)
    return handler


def settings(home: Household, reset: bool = False, **changes: Annotated[Any, Preferences]) -> None:
    """Only the keys that are given change. `reset` first goes back to the settings file's values."""
    tidied = msgspec.to_builtins(replace(Preferences(), **changes).tidied())
    kept = {} if reset else home.store.documents.settings
    home.store.documents.set_settings(kept | {key: tidied[key] for key in changes})
    home.store.flush()


def family(home: Household) -> Family:
    store, recorded = home.store, home.recorded_cues()
    children = tuple(
        FamilyChild(
            child.id,
            child.name,
            child.birthday,
            name_cue(child.id) in recorded,
            child.help,
            level_of(child.help, child.practice),
        )
        for child in store.documents.children.values()
    )
    seats = at_table = store.documents.seating
    if record := store.game_on_table:
        friend_seat = record.summary.friend_seat
        at_table = tuple(None if seat == friend_seat else child for seat, child in enumerate(record.seating))
    listed = Family(children, seats, None, at_table, tuple(sorted(recorded)))
    return replace(listed, first_seat=first_seat(listed, record.summary.seats if record else (), store.clock()))


def first_seat(family: Family, joined: Sequence[int], now: datetime | None) -> int | None:
    """Return the seat with the next birthday, of those that have joined or else of all. Of twins, the lower."""
    birthdays = {child.id: child.birthday for child in family.children}
    dates = {
        seat: _stored_birthday(birthday).next_on_or_after(now.date())
        for seat in sorted(joined) or range(SEAT_COUNT)
        if now and (birthday := birthdays.get(family.seats[seat] or ""))
    }
    return min(dates, key=dates.__getitem__, default=None)


def laid_over(defaults: Preferences, stored: Mapping[str, Any]) -> Preferences:
    """Apply the phone's changes to the settings file's values, apart from a language that is no longer installed."""
    known = {key: value for key, value in stored.items() if key != "language" or value in translations()}
    return msgspec.convert(msgspec.to_builtins(defaults) | known, Preferences).tidied()


def recording_files(state_dir: Path) -> list[Path]:
    """List the family's recordings, oldest first. Of two files for one cue, the newer plays."""
    files = (state_dir / "recordings").glob("[!.]*")
    return sorted(filter(Path.is_file, files), key=lambda path: path.stat().st_mtime_ns)
