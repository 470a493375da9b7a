"""Finds a script's lines in one long reading, by lengths and pauses alone. No word is recognised.

A piece is a stretch of sound between two pauses. A line takes one or more pieces, or none if it was skipped, and a
cough or a false start belongs to no line. Costs are in nats, and the cheapest alignment wins.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf, log, log1p
from statistics import median

from appliance.hardware.audio.messages import FoundLine, Span

MAX_PIECES_IN_A_LINE = 6
SKIP_COST = STRAY_COST = 4.5
MOST_SKIPPED, MORE_SKIPPED_COST = 16, 0.5
"""A reader who scrolls too far skips a screenful, which is hardly less likely than one line."""
SPREAD = 0.17
"""How far a reader strays from a line's expected length, as a log ratio."""
SLACK_S = 0.3
"""Added to both lengths, since a single word varies most."""
SURE_BY = 6.0
"""A line is doubtful if an alignment that gives it other pieces costs less than this much more."""
ODD_SPREADS = 2.2
ALIKE_SPREADS = 1.0
"""A line that would fit its neighbor's place this well is doubtful: a false start and a skip could have shifted it."""
LONG_PAUSE_ODDS = 2.0
TEMPOS = (0.65, 0.8, 1.0, 1.2, 1.45, 1.75)
TEMPO_PIECES = 50

Group = tuple[int, int]
"""The first piece, and the one after the last."""


def align(pieces: Sequence[Span], expected_s: Sequence[float]) -> list[FoundLine | None]:
    """Return where each line is, or None for one that was not read."""
    trials = (_Lattice(pieces[:TEMPO_PIECES], expected_s[:TEMPO_PIECES], tempo) for tempo in TEMPOS)
    trial = min(trials, key=lambda lattice: lattice.rest[0][0])
    ratios = [
        (pieces[group[1] - 1][1] - pieces[group[0]][0]) / length_s
        for group, length_s in zip(trial.best(), expected_s, strict=False)
        if group
    ]
    lattice = _Lattice(pieces, expected_s, median(ratios or [1.0]))
    groups = lattice.best()
    margins = lattice.margins(groups)
    around: list[Group | None] = [(0, 0), *groups, (len(pieces), len(pieces))]

    def is_sure(line: int, first: int, end: int) -> bool:
        before, after = around[line], around[line + 2]
        if not (before and after and before[1] == first and after[0] == end):
            return False  # a skip or a stray sound is next to it
        if any(lattice.has_long_pause(*group) for group in (before, (first, end), after)):
            return False  # one of them may be two lines, which puts the others out of step
        neighbors = (other for other in (line - 1, line + 1) if 0 <= other < len(groups))
        if any(lattice.misfit(other, first, end) <= ALIKE_SPREADS for other in neighbors):
            return False
        return margins[line] >= SURE_BY and lattice.misfit(line, first, end) < ODD_SPREADS

    return [
        group and FoundLine(group[0], group[1] - 1, doubtful=not is_sure(line, *group))
        for line, group in enumerate(groups)
    ]


class _Lattice:
    """Every alignment. A node is the number of lines and of pieces that are accounted for."""

    def __init__(self, pieces: Sequence[Span], expected_s: Sequence[float], tempo: float) -> None:
        self._expected = [log(tempo * length_s + SLACK_S) for length_s in expected_s]
        gaps_s = [later[0] - earlier[1] for earlier, later in pairwise(pieces)]
        usual_s = sorted(gaps_s)[len(gaps_s) * 3 // 4] if gaps_s else 2.0
        self._odds = odds = [*((gap_s / min(1.1, max(0.35, usual_s / 2))) ** 4 for gap_s in gaps_s), inf]
        """That a line ends after each piece."""
        self._groups: list[dict[int, tuple[float, float]]] = [{} for _ in range(len(pieces) + 1)]
        """By first piece and by end: the log of the length, and the cost of the pauses."""
        for first in range(len(pieces)):
            inside = 0.0
            for last in range(first, min(first + MAX_PIECES_IN_A_LINE, len(pieces))):
                length = log(pieces[last][1] - pieces[first][0] + SLACK_S)
                self._groups[first][last + 1] = length, inside + log1p(1 / odds[last])
                if (inside := inside + log1p(odds[last])) > 2 * STRAY_COST:
                    break
        self.rest = [[0.0] * (len(pieces) + 1) for _ in range(len(expected_s) + 1)]
        """The least cost from each node to the end. She may stop before the script does."""
        for line in reversed(range(len(expected_s) + 1)):
            for piece in reversed(range(len(pieces))):
                self.rest[line][piece] = min(cost + self.rest[to][end] for cost, to, end in self._steps(line, piece))

    def misfit(self, line: int, first: int, end: int) -> float:
        return abs(self._groups[first][end][0] - self._expected[line]) / SPREAD

    def has_long_pause(self, first: int, end: int) -> bool:
        return any(self._odds[piece] > LONG_PAUSE_ODDS for piece in range(first, end - 1))

    def best(self) -> list[Group | None]:
        groups: list[Group | None] = [None] * len(self._expected)
        line = piece = 0
        while self._groups[piece]:
            _, to, end = min(self._steps(line, piece), key=lambda step: step[0] + self.rest[step[1]][step[2]])
            if to > line and end > piece:
                groups[line] = piece, end
            line, piece = to, end
        return groups

    def margins(self, groups: Sequence[Group | None]) -> list[float]:
        """Return for each line how much more it costs to give it anything but its group."""
        so_far = [[inf] * len(row) for row in self.rest]
        so_far[0][0], margins = 0.0, [inf] * len(groups)
        for line, group in enumerate(groups):
            for piece in range(len(self._groups)):
                if so_far[line][piece] + self.rest[line][piece] > self.rest[0][0] + SURE_BY:
                    continue
                for cost, to, end in self._steps(line, piece):
                    so_far[to][end] = min(so_far[to][end], total := so_far[line][piece] + cost)
                    for passed in range(line, to) if (piece, end) != group else ():
                        margins[passed] = min(margins[passed], total + self.rest[to][end] - self.rest[0][0])
        return margins

    def _steps(self, line: int, piece: int) -> Iterator[tuple[float, int, int]]:
        """Yield the cost of each way on, and the node that it leads to."""
        is_left = line < len(self._expected)
        for end, (_, pauses) in self._groups[piece].items():
            yield pauses + STRAY_COST, line, end
            if is_left:
                yield pauses + self.misfit(line, piece, end) ** 2 / 2, line + 1, end
        for more in range(min(MOST_SKIPPED, len(self._expected) - line)):
            yield (SKIP_COST + more * MORE_SKIPPED_COST) * bool(self._groups[piece]), line + 1 + more, piece
