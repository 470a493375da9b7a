"""How soon a magnet is answered with light, also while other parts fail, and a button with sound."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import median

import msgspec
from msgspec.structs import replace

from appliance.files.boards import shipped_boards
from appliance.referee.buttons import ONE_PRESS_S
from appliance.referee.inputs import ButtonReading, CellReading
from appliance.simulation.hands import TableInput
from tests.support.waiting import wait_until
from tools.bench import mpf
from tools.bench.board import RunningBoard, running_board
from tools.bench.figures import Figure, percentile
from tools.bench.probe import Timings
from tools.referee_score.children import simulate
from tools.referee_score.habits import ROUGH

PLAY_S = 120
LONGEST_PAUSE_S = 0.4
LIGHT_LIMIT_MS, SOUND_LIMIT_MS = 5, 50
TIMES_MPFS_LIGHT = 1.5
PRESSES = 20


def _stick_the_sound(board: RunningBoard) -> None:
    """The card takes no more samples, and the process hangs. The one started in its place finds the same card."""
    board.card.is_stuck = True
    board.sound.suspend()


TROUBLES: dict[str, Callable[[RunningBoard], None]] = {
    "a slow disk": lambda board: board.game.send({"slow_disk": True}),
    "a frozen broker": lambda board: board.broker.freeze(),
    "a stuck sound device": _stick_the_sound,
}


def measure_light(folder: Path) -> Iterator[Figure]:
    well = _play(lambda board: None)
    mpf_ms = [wait_s * 1000 for wait_s in _play_mpf(folder)]
    waits_ms = [wait_s * 1000 for wait_s in well.debounced_to_frame_s]
    name = "Debounced change to LED frame, 99th percentile"
    yield Figure(
        name, percentile(waits_ms, 99), "ms", TIMES_MPFS_LIGHT * percentile(mpf_ms, 99), percentile(mpf_ms, 99)
    )
    for trouble, begin in TROUBLES.items():
        timings = _play(begin)
        assert bool(timings.disk_waits) == (trouble == "a slow disk")
        yield Figure(f"  with {trouble}", percentile(timings.debounced_to_frame_s, 99) * 1000, "ms", LIGHT_LIMIT_MS)
    yield Figure(
        f"  median of {len(waits_ms)} changes in {well.moves} moves", median(waits_ms), "ms", mpf=median(mpf_ms)
    )
    yield Figure("  frames in which that cell's LED changed", 100 * well.answered / len(waits_ms), "%")
    yield Figure("Pin to LED frame, with poll and debounce, median", median(well.pin_to_frame_s) * 1000, "ms")


def measure_sound(_folder: Path) -> Iterator[Figure]:
    random = Random(0)
    with running_board(probed=True) as board:
        board.make_the_first_move()  # until then Dice answers only on release, since a hold chooses the way
        waits_ms = [_time_a_press_ms(board, button, random) for button in ("dice", "slipper") * (PRESSES // 2)]
    yield Figure(f"Button to sound at the device, worst of {PRESSES}", max(waits_ms), "ms", SOUND_LIMIT_MS)
    yield Figure("  median", median(waits_ms), "ms")


def _time_a_press_ms(board: RunningBoard, button: str, random: Random) -> float:
    board.wait_for_silence(ONE_PRESS_S / 2)
    time.sleep(random.uniform(0, 0.1))  # to any point between two polls
    pressed_s = time.monotonic()
    board.press(button)
    wait_until(lambda: board.card.began_s > pressed_s, "a sound")
    return (board.card.began_s - pressed_s) * 1000


def _play(begin_trouble: Callable[[RunningBoard], None]) -> Timings:
    with running_board(probed=True) as board:
        begin_trouble(board)
        for line in _brisk_play(bounce=True):
            if isinstance(line, ButtonReading) and line.down is None:
                board.press(line.button)
            else:
                board.game.send(line)
        timings = msgspec.json.decode(board.game.stop(), type=Timings)
    assert timings.moves, "The referee followed nothing."
    return timings


def _play_mpf(folder: Path) -> list[float]:
    with mpf.running(folder) as machine:
        for line in _brisk_play(bounce=False):
            if isinstance(line, CellReading):
                machine.send(replace(line, t=time.monotonic()))
        return list(map(float, machine.stop().split()))


def _brisk_play(*, bounce: bool) -> Iterator[TableInput]:
    """Four rough children in real time, with their pauses cut short. They use a real die: a pin carries no roll."""
    habits = replace(ROUGH, presses_dice=0.0, bounce=bounce)
    end_s, last_t = time.monotonic() + PLAY_S, 0.0
    for line in simulate(shipped_boards()[0], 0, habits, (0, 1, 2, 3)).lines:
        time.sleep(min(line.t - last_t, LONGEST_PAUSE_S))
        if time.monotonic() > end_s:
            return
        last_t = line.t
        yield line
