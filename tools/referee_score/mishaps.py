"""What goes wrong at a table of small children. Each mishap is put right by the time that it returns."""

from tools.referee_score.hands import RealHands


def fiddle(hands: RealHands, seat: int) -> None:
    hands.carry(seat, hands.cells[seat])
    hands.wait(1.0, 2.0)


def misplace(hands: RealHands, seat: int, cell: int) -> None:
    """Leaves the piece on a wrong cell until somebody notices."""
    hands.carry(seat, cell)
    hands.wait(2.0, 5.0)


def knock(hands: RealHands, seat: int, during: tuple[float, float]) -> None:
    """Knocks a piece over at some time in the past, and stands it up again."""
    cell = hands.cells[seat]
    hands.lift(seat, hands.random.uniform(*during))
    hands.wait(0.8, 4.0)
    hands.put(seat, cell)


def sweep(hands: RealHands) -> None:
    """A sleeve clears the base, and the pieces come back in any order."""
    cells = dict(hands.cells)
    for seat in cells:
        hands.lift(seat)
        hands.wait(0.02, 0.2)
    hands.wait(3.0, 20.0)
    for seat in hands.random.sample(list(cells), len(cells)):
        hands.wait(0.5, 4.0)
        hands.put(seat, cells[seat])
    hands.wait(1.0, 2.0)


def drop_spare(hands: RealHands, keep_clear: set[int]) -> None:
    cells = hands.free(tuple(range(len(hands.switches.centers))))
    hands.drop_spare(hands.random.choice([cell for cell in cells if cell not in keep_clear]))
    hands.wait(0.5, 3.0)


def remove_spares(hands: RealHands) -> None:
    while hands.spares:
        hands.wait(0.5, 3.0)
        hands.remove_spare()


def chatter(hands: RealHands, cell: int, during: tuple[float, float]) -> None:
    """A loose wire loses the piece 5 to 20 times a second."""
    half_period_s = 0.5 / hands.random.uniform(5, 20)
    t, until = during
    while t + 2 * half_period_s < until:
        hands.switches.drop_out(cell, t, t + half_period_s)
        t += 2 * half_period_s
