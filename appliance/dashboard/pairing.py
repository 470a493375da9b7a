"""Lets a phone in once it has shown that it is in the room, by typing a code that the board says and blinks.

No button is involved, so nothing that a child does at the board pairs a phone.
"""

import asyncio
import logging
import secrets
from dataclasses import dataclass

from appliance.dashboard.link import BoardLink
from appliance.dashboard.page_topics import PageTopics
from appliance.dashboard.phones import Phones
from appliance.errors import BadInput, Refused, phrase
from appliance.mqtt.requests import MAX_NAME_CHARACTERS, PAIRING_WINDOW_S
from appliance.settings.typed import is_blank
from appliance.token_bucket import TokenBucket

CODE_LENGTH = 6
CODE_DIGITS = "123456"
"""Small, so that they can be counted as blinks."""
TRIES = 3

log = logging.getLogger(__name__)


@dataclass
class _Code:
    digits: str
    expiry: asyncio.TimerHandle
    tries_left: int = TRIES


class PhonePairing:
    def __init__(self, phones: Phones, link: BoardLink, topics: PageTopics, window_s: float = PAIRING_WINDOW_S) -> None:
        self._phones = phones
        self._link = link
        self._topics = topics
        self._window_s = window_s
        self._code: _Code | None = None
        self._invitation = ""
        # For all addresses together. Guessing would take weeks, with the board talking all the while.
        self._new_codes = TokenBucket(burst=10, per_s=1 / PAIRING_WINDOW_S)
        self.publish()

    def invite(self) -> str:
        """Return the secret for the QR code of `play --tablet`. It pairs one device, as a tablet."""
        self._invitation = secrets.token_urlsafe(16)
        return self._invitation

    async def ask(self) -> None:
        """Have the board give the code: the current one again, or else a new one."""
        if self._code is None:
            if not self._new_codes.take():
                raise Refused(phrase("many-codes"))
            expiry = asyncio.get_running_loop().call_later(self._window_s, self._end_code, "cancelled")
            self._code = _Code("".join(secrets.choice(CODE_DIGITS) for _ in range(CODE_LENGTH)), expiry)
            log.warning("A phone asks to pair. The code is %s", self._code.digits)
            self.publish()
        await self._link.ask("pairing", {"stage": "asking", "code": self._code.digits})

    def pair_by_code(self, typed_name: str, typed_code: str) -> str:
        """Return the new phone's key. Raises BadInput or Refused."""
        name, code = _checked_name(typed_name), self._code
        if code is None:
            raise Refused(phrase("code-old", "code-new"))
        if not _is_same(code.digits, "".join(filter(str.isdigit, typed_code))):
            code.tries_left -= 1
            if code.tries_left:
                raise Refused(phrase("wrong-code"))
            self._end_code("cancelled")
            raise Refused(phrase("code-tries", tries=TRIES))
        self._end_code("paired")
        return self._add(name, tablet=False)

    def pair_by_invitation(self, typed_name: str, invitation: str) -> str:
        """Return the new tablet's key. Raises BadInput or Refused."""
        name = _checked_name(typed_name)
        if not (self._invitation and _is_same(self._invitation, invitation)):
            raise Refused(phrase("qr-used"))
        self._invitation = ""
        return self._add(name, tablet=True)

    def publish(self) -> None:
        """Send the list of phones. This wakes every open page, which then checks its role again."""
        paired = [
            {"id": phone.id, "name": phone.name, "paired_at": phone.paired_at, "tablet": phone.tablet}
            for phone in self._phones.all()
        ]
        code = self._code and self._code.digits
        self._topics.publish("phones", {"paired": paired, "saved": self._phones.saved, "code": code})

    def _add(self, name: str, *, tablet: bool) -> str:
        key = secrets.token_urlsafe(32)
        self._phones.add(name, key, tablet=tablet)
        self.publish()
        return key

    def _end_code(self, stage: str) -> None:
        if self._code:
            self._code.expiry.cancel()
        self._code = None
        self._link.send("pairing", {"stage": stage})
        self.publish()


def _is_same(secret: str, typed: str) -> bool:
    return secrets.compare_digest(secret.encode(), typed.encode())


def _checked_name(typed_name: str) -> str:
    name = " ".join(typed_name.split())
    if is_blank(name) or len(name) > MAX_NAME_CHARACTERS:
        raise BadInput(phrase("phone-name", most=MAX_NAME_CHARACTERS))
    return name
