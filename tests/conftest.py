"""Real parts for any test: a Mosquitto, a plain client on it, and daemons on mock pins."""

import gc
import random
from contextlib import ExitStack

import pytest

from tests.support.client import BOARD_ID, Client
from tests.support.daemon_process import DaemonProcess
from tests.support.mosquitto import Mosquitto
from tests.support.rig import Rig
from tests.support.waiting import wait_until


@pytest.hookimpl(trylast=True)
def pytest_collection_finish():
    """What has been imported stays, so the garbage collector need not go through it again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def same_dice_at_every_run():
    """A daemon in this process takes its seeds from here."""
    random.seed(0)


@pytest.fixture
def mosquitto(tmp_path):
    with Mosquitto(tmp_path) as broker:
        yield broker


@pytest.fixture
def client(mosquitto):
    """Hears everything from the board whose id is `test`."""
    with Client(mosquitto.port) as listener:
        yield listener


@pytest.fixture
def start_daemon(mosquitto, tmp_path):
    """`start_daemon("--board", path)` gives a daemon that is online."""
    with ExitStack() as running:

        def start(*flags, board_id=BOARD_ID, env=None):
            state_dir = tmp_path / f"state-{board_id}"
            daemon = running.enter_context(DaemonProcess(mosquitto.url, state_dir, *flags, board_id=board_id, env=env))
            with Client(mosquitto.port, board_id) as listener:
                wait_until(lambda: listener.last("status") == "online" or daemon.process.poll() is not None, "online")
            assert daemon.process.poll() is None, daemon.log
            return daemon

        yield start


@pytest.fixture
def daemon(start_daemon):
    return start_daemon()


@pytest.fixture
def make_rig(mosquitto, client, tmp_path, monkeypatch):
    """A rig that has not been started. Its sound process is left out unless asked for."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with ExitStack() as running:

        def make(sound=False, **settings):
            rig = Rig(mosquitto.url, client, tmp_path / "state", speaks=sound, **settings)
            running.callback(rig.stop)
            return rig

        yield make
