"""The sheets and pictures that a page shows, as SVG. A sheet's address is a hash, so that no cache shows an old one."""

import hashlib
from collections import deque
from contextlib import suppress
from functools import lru_cache

import msgspec

from appliance.art.pictures import own_pictures_in, with_own_pictures
from appliance.art.sheet import sheet_svg
from appliance.dashboard.link import BoardLink
from appliance.dashboard.public import public_layout
from appliance.games.layout import Layout
from appliance.mqtt.messages import PictureData

MOST_KEPT = 8


class Pictures:
    def __init__(self, link: BoardLink) -> None:
        self.active_layouts: list[Layout] = []
        self.recent_layouts: deque[Layout] = deque(maxlen=MOST_KEPT)
        """Of replays and drafts."""
        self._link = link
        self._own_pictures: deque[PictureData] = deque(maxlen=MOST_KEPT)

    async def sheet_at(self, address: str, *, public: bool) -> str | None:
        for layout in (*self.active_layouts, *self.recent_layouts):
            if sheet_address(layout) == address:
                return await self.with_own_pictures(_drawn(msgspec.json.encode(layout), public))
        return None

    async def with_own_pictures(self, svg: str) -> str:
        """Embed a family's pictures, leaving out any that the board lacks. Raises Failure if it does not answer."""
        found = dict(map(msgspec.structs.astuple, self._own_pictures))
        for name in set(own_pictures_in(svg)) - found.keys():
            answer = await self._link.ask("get_picture", {"name": name})
            with suppress(msgspec.DecodeError):
                self._own_pictures.append(picture := msgspec.json.decode(answer, type=PictureData))
                found[name] = picture.data
        return with_own_pictures(svg, found.get)


def sheet_address(layout: Layout) -> str:
    return f"/sheets/{hashlib.sha256(msgspec.json.encode(layout)).hexdigest()[:16]}.svg"


@lru_cache(maxsize=2)
def _drawn(encoded_layout: bytes, public: bool) -> str:
    layout = msgspec.json.decode(encoded_layout, type=Layout)
    return sheet_svg(public_layout(layout) if public else layout, words=not public)
