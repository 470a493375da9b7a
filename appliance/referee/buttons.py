"""Raw edges of one button to presses and holds."""

from math import inf

from appliance.referee.inputs import PRESS_S

ONE_PRESS_S = 1.0
BOUNCE_S = 0.06
STUCK_S = 60.0
RATTLING_S = 300.0
"""No child presses a button for this long, with never a minute's pause and no piece touched."""


class PushButton:
    """A press acts on its first edge. Mashing and contact bounce count as one press."""

    def __init__(self, hold_s: float) -> None:
        self._hold_s = hold_s
        self._down_at = self._up_at = self._run_began_at = -inf
        self.hold_at = inf
        """When the press that is under way becomes a hold."""

    def read(self, now: float, down: bool | None, touched_at: float) -> bool:
        """Whether this is a new press. `down` is None for a whole press of `PRESS_S`."""
        if down is False:
            self._up_at = min(self._up_at, now)
            return False
        is_bounce = now - self._up_at < BOUNCE_S and down is not None
        self._up_at = inf if down else now + PRESS_S
        if is_bounce:
            return False
        is_new = round(now - self._down_at, 3) >= ONE_PRESS_S
        if now - self._down_at > STUCK_S or touched_at > self._down_at:
            self._run_began_at = now
        self._down_at, self.hold_at = now, round(now + self._hold_s, 3) if down else inf
        return is_new and not self.is_jammed(now)

    def take_hold(self, now: float) -> bool:
        """True once for each press that lasts long enough."""
        if now < self.hold_at:
            return False
        is_held, self.hold_at = self._up_at >= self.hold_at, inf
        return is_held

    def is_jammed(self, now: float) -> bool:
        if now - self._down_at > STUCK_S:
            return self._up_at > now
        return self._down_at - self._run_began_at > RATTLING_S

    @property
    def meant_at(self) -> float:
        """When a person last pressed it. A rattling contact counts only from when it began."""
        return self._run_began_at if self._down_at - self._run_began_at > RATTLING_S else self._down_at
