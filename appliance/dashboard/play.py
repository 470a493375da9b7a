"""The whole product on one computer: a broker, the daemon on mock pins, and the dashboard with a virtual board."""

import socket
import threading
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from appliance.dashboard.dashboard import Dashboard
from appliance.dashboard.guard import HostNames
from appliance.dashboard.mock_daemon import mock_daemon
from appliance.dashboard.pairing import PhonePairing
from appliance.dashboard.server import WebServer
from appliance.errors import BadInput, Failure
from appliance.settings.mqtt import MqttSettings
from appliance.simulation.broker import EmbeddedBroker
from appliance.sounds.catalog import voices_dir


def play(
    listener: socket.socket, state_dir: Path | None, *, demo: bool, on_ready: Callable[[PhonePairing], None]
) -> None:
    """Returns after Ctrl-C or SIGTERM, with every part stopped. `on_ready` is called once the board is online."""
    with ExitStack() as running:
        state_dir = state_dir or Path(running.enter_context(TemporaryDirectory(prefix="slipperboard-")))
        settings = MqttSettings(running.enter_context(EmbeddedBroker()).url)
        dashboard = Dashboard(settings, state_dir / "dashboard", virtual_board=True, voices=voices_dir(state_dir))
        server = WebServer(dashboard, listener, HostNames())
        daemon = running.enter_context(mock_daemon(settings, state_dir))

        def begin() -> None:
            if demo:
                dashboard.link.send("watch", {"on": True})
            on_ready(dashboard.pairing)

        def stop_with_the_daemon() -> None:
            daemon.wait()
            server.stop()

        dashboard.on_ready = begin
        threading.Thread(target=stop_with_the_daemon, name="daemon-watch", daemon=True).start()
        server.run()
        if status := daemon.returncode:
            raise (BadInput if status == 2 else Failure)(f"The game stopped with status {status}, so play ends too.")
