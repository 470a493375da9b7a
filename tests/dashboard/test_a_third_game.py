"""`examples/bounce`, found through its entry point: by the daemon, the page, the display and `print`."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.dashboard.browser import headline
from tests.dashboard.tabletop import Tabletop
from tests.printing.measuring import text_of
from tests.support.daemon_process import run_command

EXAMPLE = Path(__file__).parents[2] / "examples" / "bounce"
BLUE, YELLOW = 0, 1
DISPLAY = """
import json, sys
from appliance.art.pictures import picture_names
from tests.display.screens import heard, photograph
model = heard([])
for now_s, (name, payload) in enumerate(json.load(sys.stdin)):
    model.receive(name, json.dumps(payload).encode(), now_s * 60)
    moment = model.moment(now_s * 60)
    photograph(model, now_s * 60 + 1)
    assert set(moment.picture.names) <= picture_names(), moment
    print(model.caption(now_s * 60))
"""


def install(folder, entry_points):
    """Leaves what an installer would, for the processes that the test starts."""
    (info := folder / "slipperboard_bounce-0.1.0.dist-info").mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text("Name: slipperboard-bounce\nVersion: 0.1.0\n")
    lines = (f"[{group}]\n{name} = {to}\n" for group, named in entry_points.items() for name, to in named.items())
    (info / "entry_points.txt").write_text("".join(lines))


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    install(tmp_path / "site", tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"])
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, (tmp_path / "site", EXAMPLE))))
    return tmp_path / "site"


@pytest.fixture
def dashboard(dashboard_command):
    return dashboard_command


@pytest.mark.long
def test_a_whole_game_is_followed_and_shown(new_phone, start_daemon, client):
    start_daemon()
    tabletop, phone = Tabletop(client, "bounce"), new_phone("first")
    assert [board["game"] for board in client.last("layout")["boards"]] == ["cinderella", "pooh", "race", "bounce"]
    phone.goto("/")
    tabletop.join(BLUE, YELLOW)

    for seat, space in ((BLUE, 5), (YELLOW, 1), (BLUE, 10), (YELLOW, 2)):
        tabletop.move(seat, space)
    client.press("dice", roll=3)
    client.wait_for_event("rolled", seat=BLUE)
    tabletop.move(BLUE, 11)
    client.wait_for_event("special", seat=BLUE, special="bounce", from_cell=33, to_cell=34)
    expect(phone.locator(".feed")).to_contain_text("Blue Moon bounced back")
    tabletop.move(YELLOW, 3)
    client.press("dice", roll=1)
    client.wait_for_event("rolled", seat=BLUE, roll=1)
    tabletop.move(BLUE, 12)
    client.wait_for_event("won", seat=BLUE)
    expect(headline(phone)).to_have_text("Blue Moon wins!")
    phone.wait_for_function("() => [...document.images].every((image) => image.complete)")
    assert phone.evaluate("[...document.images].filter((image) => !image.naturalWidth).map((image) => image.src)") == []

    messages = [message[:2] for message in client.heard if message.name in ("layout", "state", "event", "view")]
    shown = subprocess.run([sys.executable, "-c", DISPLAY], input=json.dumps(messages), capture_output=True, text=True)
    captions = {"Hello, Yellow Star!", "Too far! Bounce back", "Blue Moon, count 3!", "Blue Moon wins!"}
    assert captions <= set(shown.stdout.splitlines()), shown.stderr
    assert shown.returncode == 0, shown.stderr


def test_it_has_no_script_and_so_no_prompter(new_phone, start_daemon):
    start_daemon()
    phone = new_phone("first")
    phone.goto("/#/voices")
    expect(phone.locator('a[href^="#/voices/"]')).to_have_text(["Glass Slipper", "Winnie the Pooh", "Race"])


def test_it_prints_with_its_own_rules(tmp_path):
    printed = run_command("print", "bounce", "--out", tmp_path / "bounce.pdf")
    assert (printed.returncode, printed.stderr) == (0, "")
    sheet, _standees, rules, ways, _template = map(text_of, pypdfium2.PdfDocument(tmp_path / "bounce.pdf"))
    assert "Just Right" in sheet
    assert "exact roll" in rules
    assert "rule-" not in rules + ways


def test_a_game_that_cannot_be_loaded_is_named_and_the_others_play_on(site):
    install(site, {"slipperboard.games": {"snakes": "slipperboard_snakes"}})
    checked = run_command("check", "pooh")
    assert (checked.returncode, 'The game "snakes" cannot be loaded' in checked.stderr) == (0, True)


def test_a_game_whose_board_is_broken_is_left_out(site, start_daemon, client):
    shutil.copytree(EXAMPLE / "slipperboard_bounce", site / "slipperboard_bounce")
    board = site / "slipperboard_bounce" / "board.toml"
    board.write_text(board.read_text().replace("cell = 13", "cell = 12"))
    start_daemon()
    assert [board["game"] for board in client.wait_for("layout")["boards"]] == ["cinderella", "pooh", "race"]
    assert "already used" in client.wait_for("health")["parts"]["boards"]["message"]
