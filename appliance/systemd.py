"""Telling systemd how a `Type=notify` service is doing."""

import os
import socket
from contextlib import suppress


class Notifier:
    """Sends sd_notify messages without waiting. Outside systemd it does nothing."""

    def __init__(self) -> None:
        # Taken out of the environment, so that a child process cannot speak for this one.
        address = os.environ.pop("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._feed_every_s = int(os.environ.pop("WATCHDOG_USEC", "0")) / 1e6 / 4
        self._next_feed_s = 0.0

    def ready(self) -> None:
        self._send(b"READY=1")

    def stopping(self) -> None:
        self._send(b"STOPPING=1")

    def feed_watchdog(self, now_s: float) -> None:
        """Call it from the loop whose hanging should restart the service, as often as you like."""
        if self._feed_every_s and now_s >= self._next_feed_s:
            self._next_feed_s = now_s + self._feed_every_s
            self._send(b"WATCHDOG=1")

    def _send(self, news: bytes) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.setblocking(False)
                channel.sendto(news, self._address)
