"""A board with 2,000 games in its history, beside one with ten."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from itertools import cycle
from pathlib import Path
from sqlite3 import Connection
from statistics import median
from typing import Any

from msgspec.structs import replace

from appliance.files.boards import shipped_boards
from appliance.files.replay import replay
from appliance.games.board import Board
from appliance.referee.update import Update
from appliance.storage.database import FILE_NAME
from appliance.storage.game_rows import write_closed
from appliance.storage.records import Child, GameRecord, Summary
from appliance.storage.store import Store
from tests.support.mosquitto import Mosquitto
from tools.bench.board import daemon, running_board
from tools.bench.figures import Figure
from tools.bench.phone import Phone, paired_phone
from tools.bench.processes import MIB
from tools.bench.start import median_starts_s
from tools.referee_score.children import simulate
from tools.referee_score.habits import TIDY

FEW, MANY = 10, 2000
AS_QUICK = 1.25
"""Two medians of the very same thing can differ by nearly this much."""
REQUESTS = 60
_CHILDREN = [Child(f"{seat:08x}", f"Child {seat}") for seat in range(3)]
_SEATING = (*(child.id for child in _CHILDREN), None)


def measure_history(folder: Path) -> Iterator[Figure]:
    few, many = state_dirs = [folder / f"history-{count}" for count in (FEW, MANY)]
    saves_ms = [_fill(few, FEW), _fill(many, MANY)]
    with Mosquitto(folder) as broker:
        starts_s = median_starts_s(*(partial(daemon, broker, state_dir) for state_dir in state_dirs))
    yield from _compared("Start", "s", starts_s)
    with ExitStack() as running:
        boards = [running.enter_context(running_board(state_dir, probed=False)) for state_dir in state_dirs]
        phones = [running.enter_context(paired_phone(board.broker)) for board in boards]
        assert phones[1].ask("history")["total"] >= MANY
        pages_ms = _medians_ms(phones, lambda phone: phone.ask("history", limit=FEW))
        yield from _compared("The history page", "ms", pages_ms)
        in_both = phones[0].ask("history")["games"][-1]["game_id"]
        replays_ms = _medians_ms(phones, lambda phone: phone.ask("replay", game_id=in_both))
        yield from _compared("A game's replay", "ms", replays_ms)
        yield from _compared("Processor time to save a turn", "ms", saves_ms)
        yield Figure(f"The database with {MANY:,} games", (many / FILE_NAME).stat().st_size / MIB, "MiB")
        yield from _back_up_and_restore(phones[1])


def _compared(name: str, unit: str, values: list[float]) -> Iterator[Figure]:
    yield Figure(f"{name} with {MANY:,} games", values[1], unit, limit=AS_QUICK * values[0])
    yield Figure(f"  with {FEW}", values[0], unit)


def _fill(state_dir: Path, count: int) -> float:
    """With copies of ten games, and then one left half played. Returns the median cost of saving its turns, in ms."""
    samples = []
    for seed, board in zip(range(FEW), cycle(shipped_boards())):
        game = _saves_of(board, seed)[-1].saved
        assert game
        samples.append(GameRecord(Summary.begun(game).up_to(game), game, _SEATING))

    def write_copies(connection: Connection) -> None:
        for seed, sample in zip(range(1, count + 1), cycle(samples)):
            game = replace(sample.game, seed=seed)
            write_closed(connection, GameRecord(replace(sample.summary, game_id=game.game_id), game, _SEATING))

    with closing(Store(state_dir)) as store:
        for child in _CHILDREN:
            store.documents.set_child(child)
        store.seat(_SEATING)
        store.commit(write_copies)
        saves = _saves_of(shipped_boards()[0], FEW)
        return median(
            _time_ms(partial(store.save, [update], 0), time.thread_time) for update in saves[: len(saves) // 2]
        )


def _saves_of(board: Board, seed: int) -> list[Update]:
    return [update for update in replay(simulate(board, seed, TIDY, (0, 1, 2)).lines) if update.needs_saving]


def _medians_ms(phones: list[Phone], ask: Callable[[Phone], object]) -> list[float]:
    rounds = [[_time_ms(partial(ask, phone)) for phone in phones] for _ in range(REQUESTS)]
    return [median(times_ms) for times_ms in zip(*rounds, strict=True)]


def _back_up_and_restore(phone: Phone) -> Iterator[Figure]:
    began_s = time.monotonic()
    offered = phone.ask("backup")
    yield Figure("  making its backup", time.monotonic() - began_s, "s")
    yield Figure("  the backup's size", offered["size_bytes"] / MIB, "MiB")
    sent: dict[str, Any] = {"file": None, "next": 0}
    while sent["next"] < offered["size_bytes"]:
        part = phone.ask("download", file=offered["file"], offset=sent["next"])
        sent = phone.ask("upload", file=sent["file"], offset=sent["next"], data=part["data"])
    yield Figure("  restoring it", _time_ms(lambda: phone.ask("restore", file=sent["file"])) / 1000, "s")


def _time_ms(work: Callable[[], object], clock: Callable[[], float] = time.monotonic) -> float:
    began_s = clock()
    work()
    return (clock() - began_s) * 1000
