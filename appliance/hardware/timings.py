"""How long the loop's jobs take on this very computer, for the report. Months of them fit in a few hundred counts."""

from collections import defaultdict
from itertools import accumulate
from math import ceil, log2
from time import perf_counter
from typing import NamedTuple

STEPS_A_DOUBLING = 8
"""So a time is rounded up by at most 9%."""
_SHORTEST_S = 1e-7


class Timing(NamedTuple):
    times: int
    median_ms: float
    p99_ms: float
    worst_ms: float


class Timings:
    def __init__(self) -> None:
        self._counts: defaultdict[tuple[str, int], int] = defaultdict(int)

    def note(self, job: str, began_s: float) -> None:
        """Count a job that has just ended. `began_s` is from `perf_counter`."""
        self._counts[job, ceil(log2(perf_counter() - began_s + _SHORTEST_S) * STEPS_A_DOUBLING)] += 1

    def summary(self) -> dict[str, Timing]:
        """Return the timing of each job. It is safe from any thread."""
        by_job: dict[str, dict[float, int]] = {}
        for (job, step), count in sorted(self._counts.copy().items()):
            by_job.setdefault(job, {})[1000 * 2 ** (step / STEPS_A_DOUBLING)] = count
        return {job: _timing(counts) for job, counts in by_job.items()}


def _timing(counts_by_ms: dict[float, int]) -> Timing:
    times = sum(counts_by_ms.values())
    ranks = list(zip(counts_by_ms, accumulate(counts_by_ms.values()), strict=True))
    return Timing(times, *(next(ms for ms, rank in ranks if rank >= share * times) for share in (0.5, 0.99, 1)))
