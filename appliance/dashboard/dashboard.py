"""Joins the dashboard's parts, passes the board's messages on to the pages, and works out each device's role."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace
from starlette.requests import Request

from appliance.dashboard.access import Access, Padlocks
from appliance.dashboard.guard import parse_address
from appliance.dashboard.link import BoardLink
from appliance.dashboard.open_pages import OpenPages
from appliance.dashboard.pairing import PhonePairing
from appliance.dashboard.phones import Phones
from appliance.dashboard.pictures import Pictures, sheet_address
from appliance.dashboard.public import public_health, public_layout
from appliance.games.layout import Layout
from appliance.locales.files import ENGLISH, board_name, translations
from appliance.mqtt.messages import Layouts, ListedBoard
from appliance.settings.mqtt import MqttSettings
from appliance.token_bucket import TokenBucket

Named = TypeVar("Named", Layout, ListedBoard)


class Dashboard:
    def __init__(
        self, settings: MqttSettings, state_dir: Path, *, virtual_board: bool = False, voices: Path | None = None
    ) -> None:
        """With a `virtual_board`, as in `play`, a browser on this same computer needs no pairing."""
        self.virtual_board, self.voices = virtual_board, voices
        self.on_ready: Callable[[], None] | None = None
        """Called once, when the board is online and there is a game to show."""
        # Browsers share cookies between ports, and one computer may serve two boards.
        self.cookie_name = f"slipperboard-{settings.id}"
        self.link = BoardLink(settings, self._pass_on)
        self.pictures, self.pages = Pictures(self.link), OpenPages(self.link)
        self.phones, self.padlocks = Phones(state_dir), Padlocks()
        self.pairing = PhonePairing(self.phones, self.link, self.pages)
        self.request_rate = TokenBucket(burst=400, per_s=20)  # the largest backup comes in 342 parts
        self.guess_rate = TokenBucket(burst=10, per_s=1 / 10)
        self._language, self._layouts = "", Layouts(())

    def key_of(self, request: Request) -> str:
        return request.cookies.get(self.cookie_name, "")

    def access_of(self, request: Request) -> Access:
        key = self.key_of(request)
        phone = self.phones.holding(key)
        if not (phone or self.is_own_computer(request)):
            return Access("visitor", None, virtual_board=False)
        is_locked = self.padlocks.is_locked(key, tablet=self.phones.is_tablet(key))
        return Access("player" if is_locked else "parent", phone.id if phone else None, self.virtual_board)

    def is_own_computer(self, request: Request) -> bool:
        return self.virtual_board and request.client is not None and parse_address(request.client.host).is_loopback

    def translated(self, board: Named) -> Named:
        """Return a shipped board under its name in the chosen language."""
        return replace(board, name=board_name(board.name, self._language or ENGLISH))

    def _pass_on(self, topic: str, message: Any) -> None:
        if topic == "sim/sound":
            self.pages.play(message)
        elif topic == "layout":
            self._publish_boards(message)
        else:
            self.pages.publish(topic, message, public_health(message) if topic == "health" else None)
        if topic == "settings" and message.language in translations() and message.language != self._language:
            self._language = message.language
            self.pages.publish("language", message.language)
            self._publish_boards(self._layouts)
        if self.on_ready and self.link.status == "online" and {"state", "view"} <= self.pages.topics.keys():
            on_ready, self.on_ready = self.on_ready, None
            on_ready()

    def _publish_boards(self, layouts: Layouts) -> None:
        """Publish each board with its sheet's address, and the shelf."""
        self._layouts = layouts
        if not layouts.boards:
            return
        own = [*map(self.translated, layouts.boards)]
        self.pictures.active_layouts = [*own, *map(public_layout, own)]
        boards = [{"layout": layout, "sheet": sheet_address(layout)} for layout in self.pictures.active_layouts]
        self.pages.publish("boards", boards[: len(own)], public=boards[len(own) :])
        shelf = [*map(self.translated, layouts.shelf)]
        shipped = {"boards": [each for each in shelf if each.shipped], "chosen": None}
        self.pages.publish("shelf", {"boards": shelf, "chosen": layouts.chosen}, public=shipped)
