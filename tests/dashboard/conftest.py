"""A real dashboard and daemon on the real broker, and phones and tablets that look at them."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from appliance.dashboard.phones import Phones
from tests.dashboard.browser import DESKTOP, HOST_NAME, PHONE, chromium, watched_page
from tests.dashboard.server import COOKIE_NAME, Server
from tests.dashboard.tabletop import Tabletop
from tests.dashboard.threads import DaemonThread, DashboardThread
from tests.support.client import BOARD_ID

_closing = ExitStack()


@cache
def _browser():
    return _closing.enter_context(chromium())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """One browser serves this folder's tests. Playwright keeps an event loop running, which others must not meet."""
    try:
        return (yield)
    finally:
        if nextitem is None or nextitem.path.parent != Path(__file__).parent:
            _closing.close()
            _browser.cache_clear()


@pytest.fixture
def browser():
    return _browser()


@pytest.fixture(autouse=True)
def no_traceback_is_logged(caplog):
    yield
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def daemon(mosquitto, client, tmp_path):
    with DaemonThread(mosquitto.url, tmp_path / "state") as running:
        client.wait_for("status", lambda status: status == "online")
        yield running


@pytest.fixture
def dashboard(mosquitto, tmp_path):
    """Two phones are paired with it already. Their keys are `first` and `second`."""
    phones = Phones(tmp_path / "dashboard")
    phones.add("First phone", "first")
    phones.add("Second phone", "second")
    with DashboardThread(mosquitto.url, tmp_path / "dashboard") as server:
        yield server


@pytest.fixture
def dashboard_command(mosquitto, tmp_path):
    """`slipperboard dashboard` as a process, with the phone `first` paired."""
    Phones(tmp_path / "dashboard").add("First phone", "first")
    flags = ["--broker", mosquitto.url, "--id", BOARD_ID, "--host", "127.0.0.1", "--port", 0]
    with Server(
        tmp_path / "log", "dashboard", *flags, "--allow-host", HOST_NAME, "--state-dir", tmp_path / "dashboard"
    ) as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def tabletop(daemon, client):
    return Tabletop(client, "cinderella", daemon)


@pytest.fixture
def wood(daemon, client):
    return Tabletop(client, "pooh", daemon)


@pytest.fixture
def new_phone(browser, dashboard):
    """`new_phone(key)` gives a phone that has not opened the page yet."""
    origin = f"http://{HOST_NAME}:{dashboard.port}"
    with ExitStack() as phones:

        def new(key=None, **device):
            page = phones.enter_context(watched_page(browser, origin, **(PHONE | device)))
            if key:
                page.context.add_cookies([{"name": COOKIE_NAME, "value": key, "url": origin}])
            return page

        yield new


@pytest.fixture
def phone(new_phone, tabletop):
    """A paired one, on the game screen."""
    page = new_phone("first")
    page.goto("/")
    page.get_by_text("Who is playing?").wait_for()
    return page


@pytest.fixture
def play(mosquitto, tmp_path):
    """The parts of `slipperboard play`, with no sound. `play.daemon` is its game."""
    with (
        DaemonThread(mosquitto.url, tmp_path / "state", on_screen=True) as daemon,
        DashboardThread(mosquitto.url, tmp_path / "dashboard", virtual_board=True) as server,
    ):
        server.daemon = daemon
        server.wait_for("view")
        server.wait_for("status", lambda status: status == "online")
        yield server


@pytest.fixture
def layout(play):
    return play.wait_for("boards")[0]["layout"]


@pytest.fixture
def desktop(browser, play):
    with watched_page(browser, play.origin, **DESKTOP) as page:
        page.goto("/")
        yield page
