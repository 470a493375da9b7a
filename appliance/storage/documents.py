"""The table `documents`: small values, a row each. They live in memory, so they change even while the disk cannot."""

from collections.abc import Mapping
from datetime import datetime
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Struct

from appliance.discovery.memory import Memory
from appliance.referee.state import BedtimeStage
from appliance.settings.birthdays import parse_birthday
from appliance.settings.preferences import Preferences
from appliance.storage.records import NOBODY_SEATED, Child, Seating


class Bedtime(Struct, frozen=True):
    stage: BedtimeStage = "off"
    since: datetime | None = None
    """Local time. None if the clock was not set."""


class Bookmark(Struct, frozen=True):
    """Where play had got to: the counters, the game on the table, and one that was put away."""

    revision: int = 0
    seq: int = 0
    saved_id: str | None = None
    shelved_id: str | None = None
    bedtime: Bedtime = Bedtime()

    @property
    def game_ids(self) -> list[str]:
        return [game_id for game_id in (self.saved_id, self.shelved_id) if game_id]


def decode_document(name: str, body: bytes) -> Any:
    """Return a row's value. Raises if the row is damaged."""
    kind, _, key = name.partition("/")
    kinds: dict[str, Any] = {"bookmark": Bookmark, "seating": Seating, "child": Child, "memory": Memory}
    value = msgspec.json.decode(body, type=kinds.get(kind, Any))
    if kind == "setting":
        msgspec.convert({key: value}, Preferences).tidied()
    if kind == "child" and value.id != key:
        raise ValueError("a child is filed under another id")
    if kind == "child" and value.birthday:
        parse_birthday(value.birthday)
    return value


class Documents:
    def __init__(self, connection: Connection | None = None) -> None:
        rows = connection.execute("SELECT name, body FROM documents ORDER BY rowid") if connection else ()
        self.values = {str(name): decode_document(str(name), body) for name, body in rows}
        self._on_disk = dict(self.values)

    @property
    def bookmark(self) -> Bookmark:
        return self.values.get("bookmark") or Bookmark()

    @property
    def memory(self) -> Memory:
        return self.values.get("memory") or Memory()

    @property
    def seating(self) -> Seating:
        children = self.children
        return tuple(child if child in children else None for child in self.values.get("seating", NOBODY_SEATED))

    @property
    def children(self) -> dict[str, Child]:
        """By id, in the order that they were added."""
        return self._under("child/")

    @property
    def settings(self) -> dict[str, Any]:
        """Only the preferences that the phone has changed."""
        return self._under("setting/")

    @property
    def is_saved(self) -> bool:
        return self.values == self._on_disk

    def set_child(self, child: Child) -> None:
        self.values[f"child/{child.id}"] = child

    def set_settings(self, settings: Mapping[str, Any]) -> None:
        others = {name: value for name, value in self.values.items() if not name.startswith("setting/")}
        self.values = others | {f"setting/{key}": value for key, value in settings.items()}

    def update_from(self, in_memory: "Documents") -> None:
        """Take over the values and unsaved deletions of `in_memory`, after a file has been opened again."""
        deleted = in_memory._on_disk.keys() - in_memory.values.keys()
        self.values = {name: value for name, value in (self.values | in_memory.values).items() if name not in deleted}

    def write(self, connection: Connection) -> None:
        """Write the rows that differ from the disk's."""
        for name in self._on_disk.keys() - self.values.keys():
            connection.execute("DELETE FROM documents WHERE name = ?", (name,))
        for name, value in self.values.items():
            if self._on_disk.get(name, ...) != value:
                connection.execute(
                    "INSERT INTO documents VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET body = excluded.body",
                    (name, msgspec.json.encode(value)),
                )

    def mark_saved(self) -> None:
        self._on_disk = dict(self.values)

    def _under(self, prefix: str) -> dict[str, Any]:
        return {name.removeprefix(prefix): value for name, value in self.values.items() if name.startswith(prefix)}
