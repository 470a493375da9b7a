"""The pages that are open: each one's stream of events, the buttons that it holds, and which one plays the sound."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec
from starlette.types import Receive, Scope, Send

from appliance.dashboard.access import Access
from appliance.dashboard.link import BoardLink
from appliance.dashboard.page_topics import PageTopics
from appliance.errors import BadInput, Refused, phrase
from appliance.mqtt.messages import SimButton, SimCell, SimSound, SimTap
from appliance.referee.inputs import Button

HEARTBEAT_S = 2.0
SHORTEST_GAP_S = 1 / 30
MAX_UNSENT_SOUNDS = 16
_STREAM_HEADERS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store")]


@dataclass(eq=False)
class _Page:
    id: str = field(default_factory=secrets.token_urlsafe)
    unsent_topics: set[str] = field(default_factory=set)
    unsent_sounds: deque[SimSound] = field(default_factory=lambda: deque(maxlen=MAX_UNSENT_SOUNDS))
    held_buttons: set[Button] = field(default_factory=set)
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class OpenPages:
    def __init__(self, link: BoardLink, topics: PageTopics) -> None:
        self._link = link
        self._topics = topics
        self._pages: dict[str, _Page] = {}
        self._sounding: _Page | None = None
        self._is_closing = False
        topics.on_change = self._wake_all

    async def stream(self, access_now: Callable[[], Access], _scope: Scope, receive: Receive, send: Send) -> None:
        """Serve server-sent events until the page goes. Starlette's StreamingResponse would load megabytes of anyio."""
        await send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
        page = _Page()
        self._pages[page.id] = page
        sending = asyncio.create_task(self._send_events(page, access_now, send))
        try:
            while (await receive())["type"] != "http.disconnect":
                pass
        finally:
            sending.cancel()
            del self._pages[page.id]
            self._release(page)

    def close(self) -> None:
        """End every stream."""
        self._is_closing = True
        self._wake_all()

    def drive_pins(self, page_id: str, fields: dict[str, Any]) -> None:
        page = self._page(page_id)
        kind: Any = SimTap if "tap" in fields else SimCell if "cell" in fields else SimButton
        try:
            line = msgspec.convert(fields, kind)
        except msgspec.ValidationError as error:
            raise BadInput(f"That is not a cell, a button or a tap: {str(error)[:200]}") from None
        if isinstance(line, SimButton):
            (page.held_buttons.add if line.down else page.held_buttons.discard)(line.button)
        self._link.drive_pins(line)

    def give_sound_to(self, page_id: str | None) -> None:
        """One page at a time has it. With none, the computer that runs the game does."""
        self._sounding = self._page(page_id) if page_id else None
        self._link.send("relay_sound", {"on": page_id is not None})
        self._wake_all()

    def on_message(self, name: str, message: Any) -> None:
        if name == "sim/sound" and self._sounding:
            self._sounding.unsent_sounds.append(message)
            self._sounding.changed.set()

    async def _send_events(self, page: _Page, access_now: Callable[[], Access], send: Send) -> None:
        """Send an object of what has changed, or `{}` as a heartbeat. A change of access sends everything afresh."""
        sent_access, was_sounding = None, False
        while not self._is_closing:
            access = access_now()
            if access.role == "visitor":
                self._release(page)
            if access == sent_access:
                message = self._topics.latest(access.role, page.unsent_topics)
            else:
                message = self._topics.latest(access.role) | {"access": access, "page": page.id}
                was_sounding = False
            if (is_sounding := page is self._sounding) != was_sounding:
                message["sounding"] = is_sounding
            if page.unsent_sounds:
                message["sounds"] = list(page.unsent_sounds)
            sent_access, was_sounding = access, is_sounding
            page.unsent_topics.clear()
            page.unsent_sounds.clear()
            page.changed.clear()
            event = b"data: %b\n\n" % msgspec.json.encode(message)
            await send({"type": "http.response.body", "body": event, "more_body": True})
            await asyncio.sleep(SHORTEST_GAP_S)
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_S):
                    await page.changed.wait()
        await send({"type": "http.response.body"})

    def _page(self, page_id: str) -> _Page:
        if page_id not in self._pages:
            raise Refused(phrase("page-lost"))
        return self._pages[page_id]

    def _release(self, page: _Page) -> None:
        """Let go of the buttons and the sound of a page that has closed or been unpaired."""
        while page.held_buttons:
            self._link.drive_pins(SimButton(page.held_buttons.pop(), down=False))
        if page is self._sounding:
            self.give_sound_to(None)

    def _wake_all(self, *changed_topics: str) -> None:
        for page in self._pages.values():
            page.unsent_topics.update(changed_topics)
            page.changed.set()
