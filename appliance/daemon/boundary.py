"""The fault boundary around one part: a bug in it is reported, and the game goes on."""

import logging
import time
from types import TracebackType

REMEMBERED_S = 60.0

log = logging.getLogger(__name__)


class FaultBoundary:
    """`with boundary:` logs any exception, keeps it as `fault` for a minute, and carries on."""

    def __init__(self, part: str) -> None:
        self._part = part
        self._fault = ""
        self._failed_at_s = float("-inf")

    @property
    def fault(self) -> str | None:
        """What went wrong, if anything has lately."""
        return self._fault if time.monotonic() - self._failed_at_s < REMEMBERED_S else None

    def note(self, error: Exception) -> None:
        if self.fault is None:  # once for each outage, not fifty times a second
            self._fault = f"The {self._part} failed ({type(error).__name__}: {str(error)[:200]})."
            log.error("%s", self._fault, exc_info=error)
        self._failed_at_s = time.monotonic()

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: type | None, error: BaseException | None, _: TracebackType | None) -> bool:
        if isinstance(error, Exception):
            self.note(error)
        return isinstance(error, Exception)
