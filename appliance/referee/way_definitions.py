"""The ways to play. Other code asks what a way is like, and does not name it."""

from math import inf
from typing import Literal, NamedTuple

Way = Literal["classic", "short", "together"]


class WayRules(NamedTuple):
    share_of_cards: float = 1.0
    share_of_track: float = 1.0
    """With `share_of_cards`: how much of the whole game wins."""
    most_dark_presses: float = inf
    """After so many running, a child's next press is magic."""
    all_win: bool = False
    """The children help one another against the clock, and nobody has won until everybody has."""


WAYS: dict[Way, WayRules] = {
    "classic": WayRules(),
    "short": WayRules(share_of_cards=0.5, share_of_track=0.65, most_dark_presses=2),
    "together": WayRules(all_win=True),
}


def way_after(way: Way) -> Way:
    """Return the way that holding Dice steps to."""
    order = list(WAYS)
    return order[(order.index(way) + 1) % len(order)]
