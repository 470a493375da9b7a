"""The doctor's real time."""

import time
from collections.abc import Callable, Iterator
from math import inf


def ticks(for_s: float = inf) -> Iterator[float]:
    """Yield the seconds since the first tick, 50 times a second."""
    began_s = time.monotonic()
    while (now_s := time.monotonic() - began_s) < for_s:
        yield now_s
        time.sleep(0.02)


def wait_for(condition: Callable[[], object], longest_s: float) -> bool:
    return any(condition() for _ in ticks(longest_s))
