"""Raw sensor edges to changes that can be believed."""

from collections import deque
from collections.abc import Iterable
from math import inf

STEADY_S = 0.03
SAMPLING_S = 0.055
"""Each switch samples at 20 Hz, at its own moments. A sliding piece can reach one so long before it leaves the last."""
FLIGHT_S = 2.0
SCAN_S = 0.02
CHANGES_A_SCAN = 4
"""More wait for the next scan, so that a tray of magnets cannot hold up the lights."""
BURST_S = 0.019
"""Edges that are less than a scan apart are one landing's bounce, and count as one."""
CHATTER_EDGES = 8
CHATTER_WINDOW_S = 1.0
UNSTEADY_S = 0.4
"""How long a change must hold on a cell that chatters or blinks."""
CHATTERING_S = 5.0
BLIP_S = 0.25
BLINKING_BLIPS = 3
BLINKING_WINDOW_S = 600.0


class Debouncer:
    """Reports a change once it has held for `STEADY_S`, lifts before landings.

    A landing with no lift before it waits for `SAMPLING_S`, in case its lift is sampled late.

    A magnet at the edge of a sensor's range makes it chatter, so a cell that chatters reads as occupied until it is
    steady again. A cell that keeps blinking on a still base is not believed until a change holds.
    """

    def __init__(self, occupied: Iterable[int], now: float) -> None:
        self.occupied = set(occupied)
        self.raw = set(self.occupied)
        self.still_since = self._opened_at = now
        """When a change last came that was no blip. The newest counts until it turns out to be one."""
        self._changed_at: dict[int, tuple[float, float]] = {}
        """By cell, its last change and the one before."""
        self._chattering_since: dict[int, float] = {}
        self._due: dict[int, float] = {}
        self._reported_at = deque([-inf] * CHANGES_A_SCAN, maxlen=CHANGES_A_SCAN)
        self._lifted_at = -inf
        """When the last change came, if it was a lift."""
        self._came_at: dict[int, float] = {}
        """By cell, a landing that is not yet reported. It is reported even if the piece has gone again."""
        self._edges: dict[int, deque[float]] = {}
        self._blips: dict[int, deque[float]] = {}

    @property
    def next_deadline(self) -> float:
        return min(self._due.values(), default=inf)

    def unsteady(self, now: float) -> list[int]:
        chattering = [cell for cell, since in self._chattering_since.items() if now - since > CHATTERING_S]
        return [*chattering, *(cell for cell in self._blips if self._blinks(cell, now))]

    def read(self, now: float, cell: int, on: bool) -> None:
        """Note a raw edge, and set the time at which `changes` may report it."""
        if on == (cell in self.raw):
            return
        self.raw ^= {cell}
        is_doubted = on != (cell in self.occupied) and self._blinks(cell, now)
        edges = self._edges.setdefault(cell, deque([-inf, -inf], maxlen=CHATTER_EDGES))
        if now - edges[-1] >= BURST_S:
            others_at = max((t for other, (t, _) in self._changed_at.items() if other != cell), default=-inf)
            if now - edges[-1] < BLIP_S and now - max(edges[-2], others_at) > CHATTER_WINDOW_S:
                self._blips.setdefault(cell, deque(maxlen=BLINKING_BLIPS)).append(now)
            edges.append(now)
        if len(edges) == CHATTER_EDGES and now - edges[0] <= CHATTER_WINDOW_S:
            self._chattering_since.setdefault(cell, now)
        if cell in self._chattering_since:
            self._due[cell] = round(now + UNSTEADY_S, 3) if cell in self.occupied or not on else now
        elif is_doubted:
            self._due[cell] = round(now + UNSTEADY_S, 3)
        elif on and cell not in self.occupied and self._may_precede_its_lift(now):
            self._came_at[cell], self._due[cell] = now, round(now + STEADY_S, 3)
        elif round(now - self._came_at.get(cell, inf), 3) < STEADY_S:
            self._came_at.pop(cell, None)
            self._due[cell] = round(now + STEADY_S, 3)

    def settled(self, now: float) -> dict[int, bool]:
        """Return, by cell, the changes that have held long enough, without taking them."""
        changed = self.raw ^ self.occupied
        return {cell: cell in self.raw for cell, due in self._due.items() if due <= now and cell in changed}

    def changes(self, now: float, *, hurry: bool = False) -> list[tuple[int, bool]]:
        """The changes that have held long enough, lifts first. With `hurry`, also those that are still settling."""
        changes = []
        for cell, came_at in self._came_at.items():
            if self._due[cell] <= now:  # its light has been answered by now, and the search can wait
                self._due[cell] = max(self._due[cell], round(came_at + SAMPLING_S, 3))
        lands = any(self._due[cell] <= now for cell in self._came_at)
        for cell in sorted(self._due, key=lambda cell: (cell not in self.occupied, cell)):
            if self._due[cell] > now + SAMPLING_S * (hurry or (lands and cell in self.occupied)):
                continue
            if now < (free_at := round(self._reported_at[0] + SCAN_S, 3)):
                self._due[cell] = free_at
                continue
            del self._due[cell]
            on = self._came_at.pop(cell, None) is not None or cell in self.raw
            if on != (cell in self.occupied):
                self._change(cell, now)
                changes.append((cell, on))
                if on and (cell in self._chattering_since or cell not in self.raw):
                    self._due[cell] = round(now + (UNSTEADY_S if cell in self._chattering_since else STEADY_S), 3)
                    continue
            self._chattering_since.pop(cell, None)
        return changes

    def _change(self, cell: int, now: float) -> None:
        self.occupied ^= {cell}
        self._reported_at.append(now)
        self._lifted_at = -inf if cell in self.occupied else now
        last, before = self._changed_at.get(cell, (-inf, -inf))
        self._changed_at[cell] = (before, -inf) if now - last < BLIP_S else (now, last)
        self.still_since = max(self._opened_at, *(t for t, _ in self._changed_at.values()))

    def _may_precede_its_lift(self, now: float) -> bool:
        """Whether no piece has lately been lifted, or one is sliding."""
        is_sliding = any(now - t < 2 * BLIP_S and cell in self.occupied for cell, (t, _) in self._changed_at.items())
        return is_sliding or now - self._lifted_at > FLIGHT_S

    def _blinks(self, cell: int, now: float) -> bool:
        blips = self._blips.get(cell, deque())
        return len(blips) == BLINKING_BLIPS and now - blips[0] < BLINKING_WINDOW_S
