"""Who may see and do what. Each role has a list of what is allowed, so whatever is added later starts out private."""

import random
import time
from collections.abc import Callable
from math import inf
from typing import Literal

from msgspec import Struct

from appliance.errors import Refused, phrase

Role = Literal["visitor", "player", "parent"]
"""A device that is not paired; one that is a child's, and is locked; a grown-up's."""

VISITOR_TOPICS = frozenset({"status", "state", "view", "boards", "shelf", "health", "language"})
"""A visitor gets `boards`, `shelf` and `health` only in the form that leaves out a family's own words."""
PLAYER_TOPICS = VISITOR_TOPICS | {"settings", "sim/base", "sim/leds"}
PLAYER_ACTIONS = frozenset({"get_recording", "download", "choose_board"})
"""With these the page plays the family's own voices. A child may choose the next game."""
UNLOCKED_S = 600


class Access(Struct, frozen=True):
    role: Role
    phone: str | None
    """The device's id in the list of paired phones."""
    virtual_board: bool


def may_read(role: Role, topic: str) -> bool:
    return role == "parent" or topic in (PLAYER_TOPICS if role == "player" else VISITOR_TOPICS)


class Padlocks:
    """Which devices are locked to the child's view, by key. A sum that a small child cannot do unlocks one."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._unlocked_until_s: dict[str, float] = {}
        self._answers: dict[str, int] = {}

    def is_locked(self, key: str, *, tablet: bool) -> bool:
        return self._clock() >= self._unlocked_until_s.get(key, -inf if tablet else inf)

    def lock(self, key: str) -> None:
        self._unlocked_until_s[key] = -inf

    def new_sum(self, key: str) -> tuple[int, int]:
        """Return two numbers to multiply. The product has three digits, which mashing a keypad will not find."""
        one, other = random.randint(15, 19), random.randint(7, 9)
        self._answers[key] = one * other
        return one, other

    def unlock(self, key: str, answer: object, *, tablet: bool) -> None:
        """Raises Refused for a wrong answer. Each sum gets one try, and a tablet locks itself again."""
        if answer != self._answers.pop(key, object()):
            raise Refused(phrase("wrong-sum"))
        self._unlocked_until_s[key] = self._clock() + (UNLOCKED_S if tablet else inf)
