"""The whole daemon in this process, on a clock that jumps, heard through a real broker."""

import json
import uuid
from collections.abc import Iterable
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from appliance.daemon.inbox import Inbox
from appliance.daemon.loop import Daemon, Setup
from appliance.mqtt.connection import Message
from appliance.referee.inputs import ButtonReading, CellReading
from appliance.settings.file import Settings
from appliance.settings.mqtt import MqttSettings
from tests.support.client import BOARD_ID, Client
from tests.support.waiting import PATIENCE_S, wait_until


class Rig:
    """It can be started again, on the same state folder, after `stop()`."""

    def __init__(
        self, broker_url: str, client: Client, state_dir: Path, *, speaks: bool = True, **settings: Any
    ) -> None:
        self._speaks = speaks
        self.client = client
        self.settings = replace(Settings(**settings), mqtt=MqttSettings(broker_url, BOARD_ID))
        self.state_dir = state_dir
        self.now_s = 1000.0
        self.local_time: datetime | None = None
        self._running = ExitStack()

    def start(self, **setup: Any) -> "Rig":
        clocks = {"clock": lambda: self.now_s, "time_of_day": lambda: self.local_time}
        self.daemon = Daemon(Setup(self.settings, self.state_dir, mock=True, **clocks, **setup), Inbox(), self._running)
        self.daemon.step(self.now_s)
        if not self._speaks:
            self.daemon.sound.close()  # so it is never opened
        self.daemon.start_workers()
        self.catch_up()
        return self

    def stop(self) -> None:
        self._running.close()

    @property
    def state(self) -> dict[str, Any]:
        self.catch_up()
        return self.client.last("state")

    @property
    def health(self) -> dict[str, Any]:
        self.wait(1.0)
        self.catch_up()
        return self.client.last("health")

    def events(self, event_type: str, **fields: Any) -> list[dict[str, Any]]:
        self.catch_up()
        return self.client.events(event_type, **fields)

    def catch_up(self) -> None:
        """Waits until the client has heard all that has happened."""
        assert self.daemon.storage.wait_until_done(PATIENCE_S)
        marker = uuid.uuid4().hex

        def echoed() -> bool:
            if self.client.last("marker") != marker:  # again and again, as the broker may be on its way back
                self.daemon.link.publish(self.client.prefix + "marker", marker)
            return self.client.last("marker") == marker

        wait_until(echoed, "the client to catch up")

    def wait(self, seconds: float) -> None:
        """One jump, but for a stop wherever a finger is due to leave a button."""
        end_s, daemon = self.now_s + seconds, self.daemon
        while (release_t := daemon.mock_input.next_deadline) is not None:
            release_s = self.now_s + max(0.001, daemon.game_clock.seconds_until(release_t))
            if release_s >= end_s:
                break
            self.now_s = release_s
            daemon.step(release_s)
        self.now_s = end_s
        daemon.step(end_s)

    def live(self, seconds: float) -> int:
        """Every step that the loop asks for. Returns how many there were."""
        end_s, steps = self.now_s + seconds, 0
        while self.now_s < end_s:
            self.now_s = max(self.now_s + 0.001, self.daemon.step(self.now_s))
            steps += 1
        return steps

    def send(self, name: str, payload: Any, retained: bool = False) -> None:
        """Hands the daemon a message as its connection would, so that it arrives at a known time."""
        data = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        self.daemon.link.receive(Message(self.client.prefix + name, data, retained))

    def act(self, then_wait_s: float = 0.0, **line: Any) -> None:
        self.send("sim/input", line)
        self.wait(0.0)
        if then_wait_s:
            self.wait(then_wait_s)

    def put(self, *cells: int) -> None:
        for cell in cells:
            self.act(0.5, cell=cell, on=True)

    def carry(self, from_cell: int, to_cell: int) -> None:
        self.act(0.5, cell=from_cell, on=False)
        self.act(3.5, cell=to_cell, on=True)

    def press(self, button: str, **result: Any) -> None:
        self.act(1.5, button=button, **result)

    def hold(self, button: str, seconds: float) -> None:
        self.act(seconds, button=button, down=True)
        self.act(1.5, button=button, down=False)

    def play(self, lines: Iterable[CellReading | ButtonReading]) -> None:
        """A trace, from now on."""
        began_s = self.now_s
        for line in lines:
            self.wait(max(0.0, began_s + line.t - self.now_s))
            self.act(**msgspec.to_builtins(line))
            assert self.daemon.storage.wait_until_done(PATIENCE_S)

    def request(self, action: str, **body: Any) -> dict[str, Any]:
        self.send(f"request/{action}", body)
        self.wait(0.0)
        self.catch_up()
        self.wait(0.0)
        return self.client.last(f"response/{action}")
