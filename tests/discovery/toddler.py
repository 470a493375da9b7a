"""Who is taken to be exploring: a toddler should be, and a lone child who plays should not.

`python -m tests.discovery.toddler` prints the figures.
"""

from collections import Counter
from random import Random

from appliance.discovery.memory import Memory
from appliance.engine import Engine
from appliance.files.replay import checked, opened
from appliance.referee import events
from appliance.referee.inputs import CellReading, Opening
from tests.discovery.playroom import BOARDS
from tools.simulate import HABITS, trace_of

VISITS = 20
OPENING_LINES = 150
"""Of a game's trace. They hold its first several turns, after which nobody is taken to be exploring."""


def toddler_trace(board, seed, *, from_start=True):
    """She leaves one piece on each of some random spaces, for 1 to 8 seconds."""
    random, t, trace = Random(seed), 1.0, [Opening(0.0, (board.source,), seed)]
    cells = random.choices([space.cell for space in board.layout.track], k=VISITS)
    for cell in [board.layout.start[0]] * from_start + cells:
        lifted_t = round(t + random.uniform(1, 8), 3)
        trace += [CellReading(t, cell, True), CellReading(lifted_t, cell, False)]
        t = round(lifted_t + random.uniform(0.5, 2), 3)
    return trace


def follow(trace):
    """Return how often a piece was sent elsewhere, and whether the board ever took it for exploring."""
    opening, lines = opened(trace)
    engine, happened, has_explored = Engine(opening, memory=Memory()), [], False
    for line in lines:
        steps = []
        while (due_s := min(engine.next_sound_s, engine.table.next_deadline or line.t)) < line.t:
            steps.append(engine.step((), due_s))
        has_explored |= bool(engine.gate.exploring)
        steps.append(engine.step([line], line.t))
        happened += [event for step in map(checked, steps) for update in step.updates for event in update.events]
    return sum(isinstance(event, events.Guided) and not event.repeat for event in happened), has_explored


def lone_game(board, seed, habits):
    return trace_of(board, seed, HABITS[habits], players=1)[:OPENING_LINES]


if __name__ == "__main__":
    for game in ("cinderella", "pooh"):
        for from_start in (False, True):
            runs = Counter(follow(toddler_trace(BOARDS[game], seed, from_start=from_start)) for seed in range(40))
            print(game, "from Start" if from_start else "off Start", "(corrections, explored):", sorted(runs.items()))
        for habits in ("counting", "rough", "die_15"):
            mistaken = sum(follow(lone_game(BOARDS[game], seed, habits))[1] for seed in range(100))
            print(game, habits, f"lone games taken for exploring: {mistaken} of 100", flush=True)
