"""Lets a phone in once it has shown that it is in the room, by typing a code that the board says and blinks.

No button is involved, so nothing that a child does at the board pairs a phone.
"""

import asyncio
import logging
import secrets

from appliance.dashboard.link import BoardLink
from appliance.dashboard.open_pages import OpenPages
from appliance.dashboard.phones import Phones
from appliance.errors import BadInput, Refused, phrase
from appliance.mqtt.requests import MAX_NAME_CHARACTERS, PAIRING_WINDOW_S
from appliance.settings.typed import is_blank
from appliance.token_bucket import TokenBucket

CODE_LENGTH = 6
CODE_DIGITS = "123456"
"""Small, so that they can be counted as blinks."""
TRIES = 3


class PhonePairing:
    def __init__(self, phones: Phones, link: BoardLink, pages: OpenPages, window_s: float = PAIRING_WINDOW_S) -> None:
        self._phones, self._link, self._pages, self._window_s = phones, link, pages, window_s
        self._code, self._invitation, self._tries_left = "", "", 0
        # For all addresses together. Guessing would take weeks, with the board talking all the while.
        self._new_codes = TokenBucket(burst=10, per_s=1 / PAIRING_WINDOW_S)
        self.publish()

    def invite(self) -> str:
        """Return the secret for the QR code of `play --tablet`. It pairs one device, as a tablet."""
        self._invitation = secrets.token_urlsafe(16)
        return self._invitation

    async def ask(self) -> None:
        """Have the board give the code: the current one again, or else a new one."""
        if not self._code:
            if not self._new_codes.take():
                raise Refused(phrase("many-codes"))
            self._code, self._tries_left = "".join(secrets.choice(CODE_DIGITS) for _ in range(CODE_LENGTH)), TRIES
            self._expiry = asyncio.get_running_loop().call_later(self._window_s, self._end_code, "cancelled")
            logging.getLogger(__name__).warning("A phone asks to pair. The code is %s", self._code)
            self.publish()
        await self._link.ask("pairing", {"stage": "asking", "code": self._code})

    def pair(self, typed_name: str, code: str, invitation: str = "") -> str:
        """Return the key of a new phone or, without a code, a tablet. Raises BadInput or Refused."""
        name, key = " ".join(typed_name.split()), secrets.token_urlsafe(32)
        if is_blank(name) or len(name) > MAX_NAME_CHARACTERS:
            raise BadInput(phrase("phone-name", most=MAX_NAME_CHARACTERS))
        if code:
            self._use_code("".join(filter(str.isdigit, code)))
        elif self._invitation and secrets.compare_digest(self._invitation.encode(), invitation.encode()):
            self._invitation = ""
        else:
            raise Refused(phrase("qr-used"))
        self._phones.add(name, key, tablet=not code)
        self.publish()
        return key

    def publish(self) -> None:
        """Send the list of phones, which also has every open page check its role again."""
        paired = [
            {"id": phone.id, "name": phone.name, "paired_at": phone.paired_at, "tablet": phone.tablet}
            for phone in self._phones.all
        ]
        self._pages.publish("phones", {"paired": paired, "saved": self._phones.saved, "code": self._code or None})

    def _use_code(self, typed: str) -> None:
        if not self._code:
            raise Refused(phrase("code-old", "code-new"))
        self._tries_left -= 1
        if secrets.compare_digest(self._code.encode(), typed.encode()):
            self._end_code("paired")
        elif self._tries_left:
            raise Refused(phrase("wrong-code"))
        else:
            self._end_code("cancelled")
            raise Refused(phrase("code-tries", tries=TRIES))

    def _end_code(self, stage: str) -> None:
        self._expiry.cancel()
        self._code = ""
        self._link.send("pairing", {"stage": stage})
        self.publish()
