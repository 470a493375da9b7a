"""A trace through the engine, on a clock that jumps."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from appliance.engine import Engine, Step
from appliance.files.boards import read_board, shipped_boards
from appliance.files.traces import read_trace
from appliance.games.board import Board
from appliance.referee.inputs import Opening, TraceLine
from appliance.referee.update import Update

RUN_ON_S = 30.0
"""How long the game's timers run after the last line."""
_LINES_A_STEP = 100

Recorded = tuple[Opening, Sequence[TraceLine]]
"""How a trace begins, and the rest of its lines."""


def load_trace(trace: Path, board: Path | None = None) -> Recorded:
    """Read both files. Raises BadInput."""
    boards = [read_board(board)] if board else None
    lines = read_trace(trace, boards[0].layout.grid if boards else None)
    if not lines:
        print(f"slipperboard: warning: {trace}: is empty, so nothing happens.", file=sys.stderr)
    return opened(lines, boards)


def opened(lines: Sequence[TraceLine], boards: Sequence[Board] | None = None) -> Recorded:
    """Split off the opening. Without `boards`, they are those of the trace's opening line, or else the shipped ones."""
    sources = tuple(board.source for board in boards or ())
    if sources:
        lines = [replace(line, boards=sources) if isinstance(line, Opening) else line for line in lines]
    if lines and isinstance(lines[0], Opening):
        return lines[0], lines[1:]
    return Opening(0.0, sources or tuple(board.source for board in shipped_boards()), seed=0), lines


def end_of(recorded: Recorded) -> float:
    """Return the time at which the game's clock stops."""
    opening, lines = recorded
    return (lines[-1].t if lines else opening.t) + RUN_ON_S


def load_replay(trace: Path, board: Path | None = None) -> Iterator[Update]:
    """Replay a trace file. Both files are read, and any BadInput raised, before the first update."""
    return _updates(load_trace(trace, board))


def replay(lines: Sequence[TraceLine], boards: Sequence[Board] | None = None) -> Iterator[Update]:
    return _updates(opened(lines, boards))


def checked(step: Step) -> Step:
    """Raise the first fault of the step. A board plays on after one, but a replay must not hide it."""
    for _, error in step.faults:
        raise error
    return step


def _updates(recorded: Recorded) -> Iterator[Update]:
    engine, lines = Engine(recorded[0]), recorded[1]
    for first in range(0, len(lines), _LINES_A_STEP):
        some = lines[first : first + _LINES_A_STEP]
        yield from checked(engine.step(some, some[-1].t)).updates
    yield from checked(engine.step((), end_of(recorded))).updates
