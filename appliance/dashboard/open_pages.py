"""The pages that are open: each one's stream of events, the buttons that it holds, and which one plays the sound.

Only the newest message of each topic is kept, so a slow phone skips ahead.
"""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import msgspec
from starlette.types import Receive, Scope, Send

from appliance.dashboard.access import Access, may_read
from appliance.dashboard.link import BoardLink
from appliance.errors import Refused, phrase
from appliance.mqtt.messages import SimButton, SimCell, SimSound, SimTap

HEARTBEAT_S = 2.0
SHORTEST_GAP_S = 1 / 30
MAX_UNSENT_SOUNDS = 16
_STREAM_HEADERS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store")]


class _Page:
    def __init__(self) -> None:
        self.id, self.changed = secrets.token_urlsafe(), asyncio.Event()
        self.unsent_sounds: deque[SimSound] = deque(maxlen=MAX_UNSENT_SOUNDS)
        self.buttons: dict[str, SimButton] = {}
        """The last that it did with each."""


class OpenPages:
    def __init__(self, link: BoardLink) -> None:
        self.topics: dict[str, object] = {"status": link.status}
        self._public_topics = dict(self.topics)
        self._link = link
        self._pages: dict[str, _Page] = {}
        self._sounding: _Page | None = None
        self._is_closing = False

    def publish(self, topic: str, message: object, public: object = None) -> None:
        """`public` is what a visitor gets in the message's place. Every page then checks its role again."""
        self.topics[topic], self._public_topics[topic] = message, message if public is None else public
        self._wake_all()

    def play(self, sound: SimSound) -> None:
        if self._sounding:
            self._sounding.unsent_sounds.append(sound)
            self._sounding.changed.set()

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
            self._release(self._pages.pop(page.id))

    def close(self) -> None:
        """End every stream."""
        self._is_closing = True
        self._wake_all()

    def drive_pins(self, page_id: str, line: SimCell | SimButton | SimTap) -> None:
        page = self._page(page_id)
        if isinstance(line, SimButton):
            page.buttons[line.button] = line
        self._link.drive_pins(line)

    def give_sound_to(self, page_id: str | None) -> None:
        """One page at a time has it. With none, the computer that runs the game does."""
        self._sounding = self._page(page_id) if page_id else None
        self._link.send("relay_sound", {"on": page_id is not None})
        self._wake_all()

    async def _send_events(self, page: _Page, access_now: Callable[[], Access], send: Send) -> None:
        """Send an object of what has changed, or `{}` as a heartbeat. A change of access sends everything afresh."""
        sent: dict[str, object] = {}
        while not self._is_closing:
            if (access := access_now()).role == "visitor":
                self._release(page)
            topics = self._public_topics if access.role == "visitor" else self.topics
            latest = {topic: message for topic, message in topics.items() if may_read(access.role, topic)}
            latest |= {"access": access, "page": page.id, "sounding": page is self._sounding}
            known = sent if sent.get("access") == access else {}
            news = {topic: message for topic, message in latest.items() if message != known.get(topic)}
            if page.unsent_sounds:
                news["sounds"] = list(page.unsent_sounds)
            sent = latest
            page.unsent_sounds.clear()
            page.changed.clear()
            event = b"data: %b\n\n" % msgspec.json.encode(news)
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
        while page.buttons:
            if (last := page.buttons.popitem()[1]).down:
                self._link.drive_pins(SimButton(last.button, down=False))
        if page is self._sounding:
            self.give_sound_to(None)

    def _wake_all(self) -> None:
        for page in self._pages.values():
            page.changed.set()
