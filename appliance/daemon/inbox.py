"""How other threads, and signals, reach the loop."""

from contextlib import suppress
from queue import Empty, SimpleQueue

MAX_WAITING = 5000


class Inbox:
    def __init__(self) -> None:
        self.stop_asked = False
        self._queue: SimpleQueue[object] = SimpleQueue()  # the one queue that a signal handler may put to
        self._first: object = None

    @property
    def is_empty(self) -> bool:
        return self._first is None and self._queue.empty()

    def put(self, item: object) -> bool:
        """Add an item. Returns False if the inbox is full."""
        if has_room := self._queue.qsize() < MAX_WAITING:
            self._queue.put(item)
        return has_room

    def ask_to_stop(self) -> None:
        self.stop_asked = True
        self._queue.put(None)

    def wait(self, timeout_s: float) -> None:
        """Sleep until the timeout, or until an item comes."""
        if self._first is None:
            with suppress(Empty):
                self._first = self._queue.get(timeout=timeout_s)

    def take(self) -> object:
        """Return the next item, or None."""
        item, self._first = self._first, None
        return self._queue.get() if item is None and not self._queue.empty() else item
