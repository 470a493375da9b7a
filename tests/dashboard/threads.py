"""The daemon and the dashboard on threads of the test's process, where they start at once and time can be hurried."""

import signal
import threading
import time
from contextlib import ExitStack
from pathlib import Path

from appliance.daemon.inbox import Inbox
from appliance.daemon.loop import Daemon, Setup
from appliance.dashboard.dashboard import Dashboard
from appliance.dashboard.guard import HostNames
from appliance.dashboard.server import WebServer, listen
from appliance.settings.file import Settings
from appliance.settings.mqtt import MqttSettings
from tests.dashboard.browser import HOST_NAME
from tests.dashboard.server import HttpClient
from tests.support.client import BOARD_ID
from tests.support.waiting import PATIENCE_S, wait_until

STEP_S, IDLE_STEP_S, IDLE_AFTER_S = 0.03, 0.2, 0.15
"""Each step sends a frame of light, which the browser must paint, so there are few while nothing comes in."""


class Restartable:
    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class DaemonThread(Restartable):
    """On mock pins, with no sound. Its clock runs `speed` times as fast as the real one."""

    def __init__(self, broker_url: str, state_dir: Path, *, on_screen: bool = False) -> None:
        self.state_dir, self.speed, self._now_s, self._skipped_s = state_dir, 1, 1000.0, 0.0
        settings = Settings(mqtt=MqttSettings(broker_url, BOARD_ID))
        self._setup = Setup(settings, state_dir, mock=True, on_screen=on_screen, clock=self._clock)

    def skip(self, seconds: float) -> None:
        self._skipped_s += seconds
        self._inbox.put(None)

    def start(self) -> None:
        self._inbox, self._has_started = Inbox(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        assert self._has_started.wait(PATIENCE_S)

    def stop(self) -> None:
        self._inbox.ask_to_stop()
        self._thread.join(PATIENCE_S)

    def _clock(self) -> float:
        return self._now_s + self._skipped_s

    def _run(self) -> None:
        with ExitStack() as closing:
            daemon = Daemon(self._setup, self._inbox, closing)
            daemon.step(self._clock())
            daemon.sound.close()  # so it is never opened
            daemon.start_workers()
            self._has_started.set()
            input_s = time.monotonic()
            while not self._inbox.stop_asked:
                began_s = time.monotonic()
                input_s = input_s if self._inbox.is_empty else began_s
                daemon.step(self._clock())
                self._inbox.wait(STEP_S if began_s - input_s < IDLE_AFTER_S else IDLE_STEP_S)
                self._now_s += (time.monotonic() - began_s) * self.speed


class DashboardThread(Restartable, HttpClient):
    """It keeps its port when it is started again."""

    def __init__(self, broker_url: str, state_dir: Path, *, virtual_board: bool = False) -> None:
        self._make = lambda: Dashboard(MqttSettings(broker_url, BOARD_ID), state_dir, virtual_board=virtual_board)
        self.port = 0

    def start(self) -> None:
        listener, self.parts = listen("127.0.0.1", self.port), self._make()
        self.port = listener.getsockname()[1]
        handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
        self._server = WebServer(self.parts, listener, HostNames([HOST_NAME]))
        for number, handler in handlers.items():
            signal.signal(number, handler)
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started, "the dashboard")

    def stop(self) -> None:
        self._server.stop()
        self._thread.join(PATIENCE_S)
