"""The beats that light and sound share. Each is in seconds after the event."""

ROLL_S = 0.6
"""The die rattles, or the bag rustles, before the first space is counted."""
STEP_S = 0.4
"""From one counted space to the next."""
LONGEST_COUNT_S = 3.2
MAGIC_S = 4.0
"""The Slipper flickers."""
DARK_S = 4.0
"""The Slipper shows no light at all, while the clock strikes."""
WIN_S = 8.0


def count_times_s(spaces: int) -> tuple[float, ...]:
    """Return when each space of a `rolled` event's path lights and ticks. A long way is counted faster."""
    step_s = min(STEP_S, LONGEST_COUNT_S / max(spaces, 1))
    return tuple(ROLL_S + index * step_s for index in range(spaces))


def hop_s(spaces: int) -> float:
    """Return how long a piece on a screen takes over each space. A long way is hopped faster."""
    return round(min(0.3, 2.4 / max(spaces, 1)), 3)
