"""One child's way of moving: whether she counts along, and how long she rests on a space when she does."""

from functools import lru_cache
from math import erfc, exp, log, sqrt

from msgspec import Struct

from appliance.referee.following.costs import Costs

REMEMBERED_RESTS = 8
ANYONES_RESTS_S, ANYONES_SPREAD = (0.1, 0.35, 1.2, 2.0), 0.4
LEAST_COUNTING, MOST_COUNTING = 0.03, 0.85
"""The odds that she counts her next move along, however she has moved so far."""


class Pace(Struct, frozen=True):
    counts: float = 0.5
    """How likely she is to count her next move along, and not to jump."""
    rests_s: tuple[float, ...] = ()

    def after_start(self, *, counted: bool) -> "Pace":
        return Pace((self.counts + (MOST_COUNTING if counted else LEAST_COUNTING)) / 2, self.rests_s)

    def after_rest(self, rest_s: float) -> "Pace":
        return Pace(self.counts, (*self.rests_s, max(rest_s, 0.01))[-REMEMBERED_RESTS:])

    def cost_of_rest(self, rest_s: float, costs: Costs) -> float:
        """Price a rest that has ended. It is free unless it is among her longest quarter or her shortest."""
        too_long = self.cost_of_resting(rest_s, costs)
        too_short = min(-log(1 - exp(-too_long) + 1e-9), costs.hasty + log(4))
        return max(0.0, max(too_long, too_short) - log(4))

    def cost_of_resting(self, rest_s: float, costs: Costs) -> float:
        """Return how unlikely it is that she would rest this long in the middle of a count."""
        return _cost_of_resting(self.rests_s, rest_s, costs.pace_spread, costs.pace_novelty) if rest_s > 0 else 0.0


@lru_cache(maxsize=32)
def _cost_of_resting(rests_s: tuple[float, ...], rest_s: float, spread: float, novelty: float) -> float:
    novel = novelty / (novelty + len(rests_s) ** 2)
    own, anyones = _share_longer(rest_s, rests_s, spread), _share_longer(rest_s, ANYONES_RESTS_S, ANYONES_SPREAD)
    return -log((1 - novel) * own + novel * anyones + 1e-12)


def _share_longer(rest_s: float, usual_s: tuple[float, ...], spread: float) -> float:
    return sum(erfc(log(rest_s / each) / spread / sqrt(2)) / 2 / len(usual_s) for each in usual_s)
