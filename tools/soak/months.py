"""Months of play in minutes: the whole daemon on a clock that jumps, with its sound process and a real Mosquitto."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from itertools import groupby
from math import ceil
from pathlib import Path
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from appliance.daemon.loop import POLL_S, Daemon
from appliance.files.boards import shipped_boards
from appliance.referee.session import SLEEP_S
from appliance.simulation.hands import TableInput
from appliance.sounds.cues import Stop
from appliance.sounds.mixing import SHARES
from tests.support.client import Client
from tests.support.mosquitto import Mosquitto
from tests.support.rig import Rig
from tests.support.waiting import PATIENCE_S, wait_until
from tools.referee_score.children import simulate
from tools.referee_score.habits import ROUGH
from tools.referee_score.hands import scatter_mm
from tools.soak.sizes import DiskUse, ProcessSize, Sample

HABITS = replace(ROUGH, scatter_mm=scatter_mm(0.02), bumps=0.03)
YEAR_S = 365 * 24 * 3600
CLOCK_JUMPS_S = (-50 * YEAR_S, -YEAR_S, -3600, 0, 1, 3600, 12 * 3600, YEAR_S, 50 * YEAR_S)
JUMPS_A_GAME = 2
UNSET_CLOCK_CHANCE = 0.1


class Months:
    def __init__(self, folder: Path) -> None:
        self.games = self.followed = self.broker_restarts = self.clock_jumps = 0
        self.faults: set[str] = set()
        self._folder = folder
        self._random = Random(0)
        self._boards = shipped_boards()
        self._clock_error_s = 0

    def play(self, rounds: int, games_a_round: int) -> Iterator[Sample]:
        """The broker is away for the last game of each round, and comes back empty."""
        with ExitStack() as running:
            real_time = time.time
            running.enter_context(patch("time.time", lambda: real_time() + self._clock_error_s))
            running.enter_context(patch.dict(os.environ, SDL_AUDIODRIVER="dummy"))
            broker = running.enter_context(Mosquitto(self._folder))
            with _listening(broker) as client:
                rig = Rig(broker.url, client, self._folder / "state")
                running.callback(rig.stop)
                _move_in(rig.start())
            for _ in range(rounds):
                for _ in range(games_a_round - 1):
                    self._play_a_game(rig)
                broker.stop()
                self._play_a_game(rig)
                broker.start()
                self.broker_restarts += 1
                with _listening(broker) as rig.client:
                    self._check_up(rig)
                sound = _sound_at_rest(rig.daemon)  # first, so that the client's thread has gone
                yield Sample(self.games, ProcessSize.of(None), sound, DiskUse.of(rig.state_dir))

    def _play_a_game(self, rig: Rig) -> None:
        game = simulate(self._boards[self.games % len(self._boards)], self.games, HABITS)
        polls = [(poll, list(lines)) for poll, lines in groupby(game.lines, lambda line: ceil(line.t / POLL_S))]
        began_s, jumps_before = rig.now_s, self._random.sample(range(len(polls)), JUMPS_A_GAME)
        for index, (poll, lines) in enumerate(polls):
            if index in jumps_before:
                self._jump_the_wall_clock(rig)
            _step_with(rig, lines, began_s + poll * POLL_S)
        rig.wait(10.0)
        self.games += 1
        self.followed += rig.daemon.driver.scene.state.winner == game.winner
        for cell in rig.daemon.last_scan.cells:
            rig.act(0.5, cell=cell, on=False)
        rig.send("request/new_game", {"transaction": f"game {self.games}"})
        rig.wait(0.0)
        rig.wait(self._random.uniform(0, 2 * SLEEP_S))

    def _jump_the_wall_clock(self, rig: Rig) -> None:
        self._clock_error_s = self._random.choice(CLOCK_JUMPS_S) + self._random.randrange(24 * 3600)
        is_set = self._random.random() > UNSET_CLOCK_CHANCE
        rig.local_time = datetime.fromtimestamp(time.time(), UTC) if is_set else None
        self.clock_jumps += 1

    def _check_up(self, rig: Rig) -> None:
        if rig.state["revision"] != rig.daemon.driver.scene.state.revision:
            self.faults.add("The broker came back, and was not given the newest state.")
        if (kept := rig.request("history")["total"]) < self.games:
            self.faults.add(f"The history has {kept} games of {self.games}.")
        # These two are right to complain of what is done to them here.
        parts = {name: part for name, part in rig.health["parts"].items() if name not in ("broker", "clock")}
        self.faults |= {f"{name}: {part['message']}" for name, part in parts.items() if not part["ok"]}


@contextmanager
def _listening(broker: Mosquitto) -> Iterator[Client]:
    """A client keeps all that it hears, in the daemon's process, so it listens only for a moment."""
    with Client(broker.port) as client:
        yield client
    del client.paho  # which closes its sockets now, or they would be counted as the daemon's


def _step_with(rig: Rig, lines: list[TableInput], at_s: float) -> None:
    """The polls at which nothing has changed are left out. No save is: the next step waits for it."""
    daemon = rig.daemon
    if daemon.mock_input and daemon.mock_input.next_deadline is not None:
        rig.wait(max(0.0, at_s - rig.now_s))
    revision, rig.now_s = daemon.driver.scene.state.revision, max(at_s, rig.now_s)
    for line in lines:
        daemon.inbox.put(line)
    daemon.step(rig.now_s)
    if daemon.driver.scene.state.revision != revision:
        daemon.storage.wait_until_done(PATIENCE_S)


def _move_in(rig: Rig) -> None:
    """Birthdays and quiet hours are what the wall clock is for."""
    answers = [rig.request("settings", quiet_hours={"start": "19:00", "end": "07:00"})]
    for seat in range(4):
        child = rig.request("save_child", name=f"Child {seat}", birthday=f"2021-0{seat + 1}-15")["child"]
        answers.append(rig.request("seat_child", seat=seat, child=child))
    assert all(answer["status"] == "ok" for answer in answers), answers
    wait_until(lambda: rig.daemon.sound.speaker and rig.daemon.sound.speaker.ready, "the sound process")


def _sound_at_rest(daemon: Daemon) -> ProcessSize:
    """VLC has threads and a file of its own while it plays."""
    speaker, sizes = daemon.sound.speaker, []
    assert speaker

    def is_settled() -> bool:
        for channel in SHARES:
            speaker.send(Stop(channel))
        time.sleep(0.1)
        sizes.append(ProcessSize.of(speaker.pid))
        return sizes[-5:] == sizes[-1:] * 5

    wait_until(is_settled, "the sound process to come to rest")
    return sizes[-1]
