"""The fault boundary around each driver: one that fails is closed, reported, and tried again later."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, Protocol, TypeVar

from appliance.errors import Failure, phrase

FIRST_RETRY_S = 0.25
LONGEST_RETRY_S = 5.0

log = logging.getLogger(__name__)


class DeviceFault(Failure):
    """What is wrong and what to do about it, each as plain sentences."""

    def __init__(self, problem: str, fix: str) -> None:
        super().__init__(f"{problem} {fix}")
        self.problem = problem
        self.fix = fix


class PinBusy(DeviceFault):
    """Another program, most likely the service, holds a pin."""


def explained(part: str, error: Exception) -> DeviceFault:
    if isinstance(error, DeviceFault):
        return error
    return DeviceFault(
        f"The {part} stopped answering ({type(error).__name__}: {error}).",
        phrase("restart", "reinstall"),
    )


class Driver(Protocol):
    def close(self) -> None: ...


D = TypeVar("D", bound=Driver)
R = TypeVar("R")


class Retried(Generic[D]):
    """Opens its driver at first use. A fault stands until the driver has done its job again."""

    def __init__(self, part: str, open_driver: Callable[[], D]) -> None:
        self.part = part
        self.fault: DeviceFault | None = None
        self.driver: D | None = None
        self._open_driver = open_driver
        self._retry_at_s = float("-inf")
        self._wait_s = FIRST_RETRY_S

    def use(self, now_s: float, job: Callable[[D], R | None]) -> R | None:
        """Run the job on the driver, and return its result, or None while the driver is out of order."""
        if now_s < self._retry_at_s:
            return None
        try:
            if self.driver is None:
                self.driver = self._open_driver()
            result = job(self.driver)
        except Exception as error:  # lgpio and gpiozero raise classes of their own, and none may stop the game
            self._fail(now_s, error)
            return None
        if self.fault and result is not None:
            log.info("The %s work again.", self.part)
            self.fault = None
            self._wait_s = FIRST_RETRY_S
        return result

    def close(self) -> None:
        driver, self.driver = self.driver, None
        if driver is not None:
            with suppress(Exception):
                driver.close()

    def _fail(self, now_s: float, error: Exception) -> None:
        self.close()
        fault = explained(self.part, error)
        # Once for each outage: a line at every retry would wear the SD card.
        if self.fault is None:
            log.warning("%s", fault)
        self.fault = fault.with_traceback(None)
        self._retry_at_s = now_s + self._wait_s
        self._wait_s = min(2 * self._wait_s, LONGEST_RETRY_S)
