"""The settings file's `[mqtt]` table: which broker to use, and who this board is there."""

import re
from urllib.parse import urlsplit

from msgspec import Struct

from appliance.errors import BadInput

_DEFAULT_PORTS = {"mqtt": 1883, "mqtts": 8883}
# An id is one level of a topic, so "/", "+" or "#" in it would reach into another board's topics.
_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


class BrokerAddress(Struct, frozen=True):
    host: str
    port: int
    tls: bool

    @property
    def is_local(self) -> bool:
        return self.host in ("127.0.0.1", "localhost", "::1")


class MqttSettings(Struct, frozen=True):
    broker: str = "mqtt://127.0.0.1:1883"
    id: str = "board"
    username: str = ""
    password_file: str = ""
    ca_file: str = ""
    """For `mqtts://`: the certificate that signed the broker's own. Empty means the system's."""
    home_assistant: bool = True
    discovery_prefix: str = "homeassistant"

    def check(self) -> None:
        address = parse_broker(self.broker)
        check_id(self.id)
        if not all(map(_ID.fullmatch, self.discovery_prefix.split("/"))):
            raise BadInput('"discovery_prefix" must be words of letters (a to z), digits, "-" or "_", joined by "/".')
        if self.password_file and not self.username:
            raise BadInput('"password_file" is given without "username". Give both, or neither.')
        if self.ca_file and not address.tls:
            raise BadInput('"ca_file" is given, but "broker" is not encrypted. Begin it with mqtts://.')


def parse_broker(url: str) -> BrokerAddress:
    if "@" in url:
        raise BadInput('"broker" must not hold a password. Use "username" and "password_file" in the settings file.')
    wrong = BadInput(f'"broker" cannot be {url[:80]!r}. Write mqtt://HOST:PORT, or mqtts://HOST:PORT for TLS.')
    try:
        parts = urlsplit(url.strip())
        host, port = parts.hostname or "", parts.port
        host.encode("idna")
    except ValueError:
        raise wrong from None
    if parts.scheme not in _DEFAULT_PORTS or not re.fullmatch(r"[\w.:%-]+", host) or port == 0:
        raise wrong
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise wrong
    return BrokerAddress(host, port or _DEFAULT_PORTS[parts.scheme], tls=parts.scheme == "mqtts")


def check_id(board_id: str) -> None:
    if not _ID.fullmatch(board_id):
        raise BadInput(f'"id" cannot be {board_id[:80]!r}. Use 1 to 64 letters (a to z), digits, "-" or "_".')
