"""Answering a request: the same transaction acts once, and an out-of-date `revision` not at all."""

import time
from collections.abc import Callable, Iterable

from msgspec import Struct

from appliance.conversion import convert_message
from appliance.errors import BadInput, Refused, phrase
from appliance.mqtt.requests import Envelope, Request, Response
from appliance.storage.store import MAX_RECEIPTS, RECEIPTS_KEPT_S


class Transactions:
    """Remembers the answers to granted requests. A refusal changed nothing, so that request may be tried again."""

    def __init__(self, granted_keys: Iterable[str] = ()) -> None:
        self._granted: dict[str, tuple[float, Struct | None]] = dict.fromkeys(granted_keys, (time.monotonic(), None))

    def answer(self, request: Request, revision: int, act: Callable[[Request], Struct | None]) -> Response:
        """Call `act`, unless the request is a repeat or out of date, and return the response."""
        if request in self:
            return request.granted(self._granted[request.key][1])
        try:
            if convert_message(request.body, Envelope).revision not in (None, revision):
                raise Refused(phrase("moved-on"))
            answer = act(request)
        except (BadInput, Refused) as error:
            return request.refused(error)
        if request.key:
            self._granted.pop(request.key, None)
            self._granted[request.key] = time.monotonic(), answer
            if len(self._granted) > MAX_RECEIPTS:
                del self._granted[next(iter(self._granted))]
        return request.granted(answer)

    def __contains__(self, request: Request) -> bool:
        return request.key in self._granted and time.monotonic() - self._granted[request.key][0] < RECEIPTS_KEPT_S
