"""The queue of messages to send. It is bounded, and never lets an old retained message follow a newer one."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

MAX_MESSAGES = 2000
MAX_BYTES = 32 * 1024 * 1024
CROWDED = 200
"""With this many waiting, only the newest message of quality 0 is kept, so that LED frames cannot crowd out a move."""
FRESH_S = 5.0
"""After this long an event is not news any more: the room's lamps should not flicker for it."""


class Outgoing(NamedTuple):
    topic: str
    payload: bytes
    retain: bool = False
    qos: int = 1


class Outbox:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._waiting: deque[tuple[float, Outgoing]] = deque()
        self._bytes = 0
        self._held_back: Outgoing | None = None
        self._retained: dict[str, Outgoing] = {}

    def __len__(self) -> int:
        return len(self._waiting)

    def put(self, message: Outgoing) -> None:
        with self._lock:
            if message.qos == 0:
                self._held_back = message if len(self._waiting) >= CROWDED else None
                if self._held_back:
                    return
            if len(self._waiting) >= MAX_MESSAGES or self._bytes > MAX_BYTES:
                self._refill([])
            if message.retain:
                self._retained[message.topic] = message
            self._waiting.append((self._clock(), message))
            self._bytes += len(message.payload)

    def take(self) -> Outgoing | None:
        with self._lock:
            if not self._waiting:
                message, self._held_back = self._held_back, None
                return message
            _, message = self._waiting.popleft()
            self._bytes -= len(message.payload)
            return message

    def restart(self) -> None:
        """Requeue for a new connection, whose broker may know nothing: each retained topic, then fresh events."""
        with self._lock:
            oldest_s = self._clock() - FRESH_S
            self._refill([message for put_s, message in self._waiting if put_s >= oldest_s and not message.retain])

    def _refill(self, news: list[Outgoing]) -> None:
        now_s = self._clock()
        self._waiting = deque((now_s, message) for message in (*self._retained.values(), *news))
        self._bytes = sum(len(message.payload) for _, message in self._waiting)
