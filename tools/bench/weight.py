"""Memory in play, and the processor while nobody plays."""

import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import msgspec
import psutil

from appliance.games.layout import CELL_COUNT
from tools.bench import mpf
from tools.bench.board import RunningBoard, running_board
from tools.bench.figures import Figure
from tools.bench.phone import paired_phone
from tools.bench.probe import Timings
from tools.bench.processes import MIB, processor_percent, resident_mib

SHARE_OF_MPFS_MEMORY = 0.85
ALL_LIMIT_MIB = 118.5
GLOWING_LIMIT_PERCENT, ASLEEP_LIMIT_PERCENT = 2, 0.7
WINDOW_S = 12
WIN_MUSIC_S = 3
LONGEST_GAME_S = 300


def measure_memory(folder: Path) -> Iterator[Figure]:
    with mpf.running(folder) as machine:
        for cell in range(CELL_COUNT):
            machine.send({"t": 0, "cell": cell, "on": True})
        time.sleep(1)
        mpf_mib = resident_mib(machine.process)
    with running_board(probed=False) as board, paired_phone(board.broker) as phone:
        parts = {
            "game": board.game.process,
            "sound": board.sound,
            "dashboard": phone.server.process,
            "broker": psutil.Process(board.broker.pid),
        }
        phone.fetch("/")
        phone.ask("history")
        board.client.request("watch", on=True, speed=20)
        samples = [[resident_mib(part) for part in parts.values()] for _ in _until_after_a_win(board)]
        shared_once_mib = sum(part.memory_full_info().pss for part in parts.values()) / MIB
    peaks_mib = dict(zip(parts, map(max, zip(*samples, strict=True)), strict=True))
    yield Figure(
        "Resident memory of the game process", peaks_mib["game"], "MiB", SHARE_OF_MPFS_MEMORY * mpf_mib, mpf=mpf_mib
    )
    yield Figure("Game, sound, dashboard and broker", sum(peaks_mib.values()), "MiB", ALL_LIMIT_MIB)
    yield from (Figure(f"  {name}", peak_mib, "MiB") for name, peak_mib in peaks_mib.items() if name != "game")
    yield Figure("  all four, with shared pages divided (PSS)", shared_once_mib, "MiB")


def measure_idling(folder: Path) -> Iterator[Figure]:
    with mpf.running(folder) as machine:
        time.sleep(1)
        (mpf_percent,) = processor_percent([machine.process], WINDOW_S)
    with running_board(probed=True, mock=False) as board:
        board.make_the_first_move()
        windows = count()
        glowing = _while_silent(board, windows)
        board.game.send({"sleep_after_s": 1})
        board.press("slipper")
        board.client.wait_for_event("fell_asleep")
        asleep = _while_silent(board, windows)
        time.sleep(1)  # for the last order to be read
        frames = msgspec.json.decode(board.game.stop(), type=Timings).frames_so_far
    for doing, (window, game, sound), limit in (
        ("glowing", glowing, GLOWING_LIMIT_PERCENT),
        ("asleep", asleep, ASLEEP_LIMIT_PERCENT),
    ):
        yield Figure(f"Processor {doing}, the game process as on real pins", game, "%", limit, mpf_percent)
        yield Figure("  LED frames", (frames[2 * window + 1] - frames[2 * window]) / WINDOW_S, "a second")
        yield Figure("  the sound process", sound, "%")


def _until_after_a_win(board: RunningBoard) -> Iterator[None]:
    end_s = time.monotonic() + LONGEST_GAME_S
    while time.monotonic() < end_s:
        if board.client.events("won"):
            end_s = min(end_s, time.monotonic() + WIN_MUSIC_S)
        time.sleep(0.1)
        yield
    assert board.client.events("won")


def _while_silent(board: RunningBoard, windows: Iterator[int]) -> tuple[int, float, float]:
    """The first window that no reminder falls in: its number, and the percent that game and sound took."""
    while True:
        window = next(windows)
        board.wait_for_silence(1)
        board.game.send({"count_frames": True})
        game, sound = processor_percent([board.game.process, board.sound], WINDOW_S)
        board.game.send({"count_frames": True})
        if board.card.has_been_silent_for(WINDOW_S):
            return window, game, sound
