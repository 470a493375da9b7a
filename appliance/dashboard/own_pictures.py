"""A family's pictures, fetched from the board as a page needs them. Callers give them to paired devices alone."""

from collections import OrderedDict
from contextlib import suppress

import msgspec

from appliance.art.pictures import own_pictures_in, with_own_pictures
from appliance.dashboard.link import BoardLink
from appliance.mqtt.messages import PictureData

MOST_KEPT = 8


class OwnPictures:
    def __init__(self, link: BoardLink) -> None:
        self._link = link
        self._kept: OrderedDict[str, bytes] = OrderedDict()

    async def embedded_in(self, svg: str) -> str:
        """Raises Failure if the board does not answer. A picture that it does not have is left out."""
        found = {name: self._kept.get(name) or await self._fetch(name) for name in own_pictures_in(svg)}
        return with_own_pictures(svg, found.get)

    async def _fetch(self, name: str) -> bytes | None:
        answer = await self._link.ask("get_picture", {"name": name})
        with suppress(msgspec.DecodeError):
            self._kept[name] = msgspec.json.decode(answer, type=PictureData).data
            if len(self._kept) > MOST_KEPT:
                self._kept.popitem(last=False)
        return self._kept.get(name)
