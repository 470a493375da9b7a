"""A limit on how often something may be asked."""

import time
from collections.abc import Callable

MAX_REMEMBERED_ASKERS = 256


class TokenBucket:
    def __init__(self, burst: int, per_s: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_s, self._clock = burst, per_s, clock
        self._left: dict[str, tuple[float, float]] = {}

    def take(self, asker: str = "") -> bool:
        """Take a token, and return whether there was one. Each asker has a bucket of its own."""
        now_s = self._clock()
        tokens, then_s = self._left.pop(asker, (self._burst, now_s))
        tokens = min(self._burst, tokens + (now_s - then_s) * self._per_s)
        granted = tokens >= 1
        self._left[asker] = (tokens - granted, now_s)
        if len(self._left) > MAX_REMEMBERED_ASKERS:
            del self._left[next(iter(self._left))]
        return granted
