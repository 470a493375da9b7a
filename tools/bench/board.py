"""A running board: the daemon on mock pins with its sound process, a Mosquitto, and a client that listens."""

import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from appliance.files.boards import shipped_boards
from appliance.referee.inputs import PRESS_S
from tests.support.client import BOARD_ID, Client
from tests.support.mosquitto import Mosquitto
from tests.support.waiting import wait_until
from tools.bench.processes import SLIPPERBOARD, Service, service
from tools.bench.sound_card import SoundCard

PROBE = (sys.executable, "-m", "tools.bench.probe")


class RunningBoard(NamedTuple):
    game: Service
    broker: Mosquitto
    client: Client
    card: SoundCard

    @property
    def sound(self) -> psutil.Process:
        (process,) = self.game.process.children()
        return process

    def press(self, button: str) -> None:
        self.game.send({"button": button, "down": True})
        time.sleep(PRESS_S)
        self.game.send({"button": button, "down": False})

    def make_the_first_move(self) -> None:
        layout = shipped_boards()[0].layout
        for seat in range(2):
            self.game.send({"cell": layout.start[seat], "on": True})
        self.client.wait_for("state", lambda state: len(state["players"]) == 2)
        self.game.send({"cell": layout.start[0], "on": False})
        time.sleep(1)
        self.game.send({"cell": layout.track[2].cell, "on": True})
        self.client.wait_for_event("moved")

    def wait_for_silence(self, seconds: float) -> None:
        wait_until(lambda: self.card.has_been_silent_for(seconds), "silence")


def daemon(
    broker: Mosquitto, state_dir: Path, card: SoundCard | None = None, *, probed: bool = False, mock: bool = True
) -> AbstractContextManager[Service]:
    flags = ("run", *["--mock"] * mock, "--broker", broker.url, "--id", BOARD_ID, "--state-dir", state_dir)
    return service([*(PROBE if probed else [SLIPPERBOARD]), *flags], card.environment if card else None)


@contextmanager
def running_board(state_dir: Path | None = None, *, probed: bool, mock: bool = True) -> Iterator[RunningBoard]:
    """It is online, and has begun its greeting."""
    with (
        TemporaryDirectory() as folder,
        Mosquitto(Path(folder)) as broker,
        Client(broker.port) as client,
        SoundCard(Path(folder)) as card,
        daemon(broker, state_dir or Path(folder) / "state", card, probed=probed, mock=mock) as game,
    ):
        client.wait_for("status", lambda status: status == "online")
        wait_until(lambda: card.last_heard_s, "the greeting")
        yield RunningBoard(game, broker, client, card)
