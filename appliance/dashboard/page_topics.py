"""The newest message of each topic, encoded for the page. Older ones are not kept, so a slow phone skips ahead."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from appliance.dashboard.access import Role, may_read
from appliance.dashboard.page_sounds import mixer_facts
from appliance.dashboard.public import public_health, public_layout, public_shelf
from appliance.dashboard.sheets import Sheets, measurements_mm
from appliance.locales.files import ENGLISH, board_name, translations
from appliance.mqtt.messages import Layouts
from appliance.mqtt.requests import (
    CHUNK_BYTES,
    MAX_BACKUP_BYTES,
    MAX_GAME_FILE_BYTES,
    MAX_PHOTO_BYTES,
    MAX_RECORDING_BYTES,
)
from appliance.sounds.names import MAX_NAME_S


class PageTopics:
    def __init__(self, sheets: Sheets) -> None:
        self.on_change: Callable[[str], None] = lambda topic: None
        self._sheets = sheets
        self._latest: dict[str, msgspec.Raw] = {}
        self._public: dict[str, msgspec.Raw] = {}
        self._language, self._layouts = ENGLISH, Layouts(())
        self.publish("status", "no_broker")
        self.publish("measurements", measurements_mm())
        limits = {"recording": MAX_RECORDING_BYTES, "backup": MAX_BACKUP_BYTES, "picture": MAX_PHOTO_BYTES}
        self.publish("file_bytes", {"part": CHUNK_BYTES, "game": MAX_GAME_FILE_BYTES, **limits})
        self.publish("mixer", mixer_facts())
        self.publish("longest_name_s", MAX_NAME_S)

    def on_message(self, name: str, message: Any) -> None:
        if name == "layout":
            self._layouts = message
            self._publish_boards()
        elif name == "health":
            self.publish(name, message, public=public_health(message))
        elif name == "settings":
            self.publish(name, message)
            self.publish("language", message.language)
            if message.language != self._language and message.language in translations():
                self._language = message.language
                if self._layouts.boards:
                    self._publish_boards()
        elif name != "sim/sound":
            self.publish(name, message)

    def _publish_boards(self) -> None:
        layouts = [replace(each, name=board_name(each.name, self._language)) for each in self._layouts.boards]
        listed = [replace(each, name=board_name(each.name, self._language)) for each in self._layouts.shelf]
        boards = self._sheets.set_active([*layouts, *map(public_layout, layouts)])
        self.publish("boards", boards[: len(layouts)], public=boards[len(layouts) :])
        shelf = {"boards": listed, "chosen": self._layouts.chosen}
        self.publish("shelf", shelf, public={"boards": public_shelf(listed), "chosen": None})

    def publish(self, topic: str, message: object, public: object = None) -> None:
        """`public` is what a visitor gets in its place."""
        self._latest[topic] = encoded = msgspec.Raw(msgspec.json.encode(message))
        self._public[topic] = encoded if public is None else msgspec.Raw(msgspec.json.encode(public))
        self.on_change(topic)

    def latest(self, role: Role, topics: Iterable[str] | None = None) -> dict[str, object]:
        """Return those of the topics, or of all, that the role may read."""
        messages = self._public if role == "visitor" else self._latest
        return {topic: messages[topic] for topic in (messages if topics is None else topics) if may_read(role, topic)}
