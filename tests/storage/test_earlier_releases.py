"""Files that earlier releases wrote. A later release may add keys to what it shows, and nothing else may differ."""

import json
import shutil
from pathlib import Path

import pytest

from appliance.files.replay import load_replay
from tests.household import phone
from tests.household.home import Home
from tests.support.daemon_process import run_command

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASES = sorted(FIXTURES.glob("release-*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text())


def assert_holds(found, wanted):
    if isinstance(wanted, dict):
        for key in wanted:
            assert_holds(found[key], wanted[key])
    elif isinstance(wanted, list):
        for pair in zip(found, wanted, strict=True):
            assert_holds(*pair)
    else:
        assert found == wanted


def assert_household_is_whole(client, expected):
    history = client.request("history")
    shown = {
        "settings": client.wait_for("settings"),
        "children": client.request("family")["children"],
        "games": history["games"],
        "scores": history["scores"],
        "last_steps": [client.request("replay", game_id=game["game_id"])["steps"][-1] for game in history["games"]],
    }
    assert_holds(shown, {key: expected[key] for key in shown})


def test_its_saved_game_resumes_with_its_history_children_and_settings(
    release, expected, start_daemon, client, tmp_path
):
    state_dir = tmp_path / "state-test"
    (state_dir / "boards").mkdir(parents=True)
    shutil.copy(release / "slipperboard.sqlite3", state_dir)
    shutil.copy(release / "board.toml", state_dir / "boards")
    start_daemon("--config", release / "settings.toml")
    assert_holds(client.wait_for("state"), expected["state"])
    assert_household_is_whole(client, expected)
    assert client.wait_for("health")["parts"]["storage"]["ok"]


def test_its_backup_restores(release, expected, start_daemon, client):
    start_daemon("--config", release / "settings.toml")
    answer = client.request("restore", file=phone.upload(client.request, (release / "backup.zip").read_bytes()))
    assert_holds(answer, {"status": "ok", "games": len(expected["games"]), "recordings": 1, "boards": 1})
    expected["games"][0]["outcome"] = "left"
    assert_household_is_whole(client, expected)


def test_its_settings_file_and_board_pass_the_check(release):
    result = run_command("check", release / "settings.toml", release / "board.toml")
    assert result.returncode == 0, result.stderr


def test_its_trace_replays_to_the_same_winner(release, expected):
    states = (update.scene.state for update in load_replay(release / "trace.jsonl"))
    won = next(state for state in states if state.phase == "won")
    assert (won.game_id, won.winner) == (expected["games"][-1]["game_id"], expected["games"][-1]["winner"])


def test_release_0_2s_database_opens_whole_and_it_and_its_backup_restore_whole(tmp_path):
    files = FIXTURES / "state-0.2"
    expected = json.loads((files / "expected.json").read_text())
    (tmp_path / "state").mkdir()
    shutil.copy(files / "slipperboard.sqlite3", tmp_path / "state")
    with Home(tmp_path / "state") as home:
        for backup in (None, home.back_up(), (files / "backup.zip").read_bytes()):
            if backup:
                home.restore(backup)
            assert_holds(home.ask("history"), expected["history"])
            assert_holds(home.ask("family")["children"], expected["family"]["children"])
            assert (len(home.game.turns), home.household.preferences.volume) == (3, 33)


def test_release_0_3s_state_folder_opens_whole(make_rig, client, tmp_path):
    expected = json.loads((FIXTURES / "state-0.3/expected.json").read_text())
    shutil.copytree(FIXTURES / "state-0.3/state", tmp_path / "state")
    rig = make_rig().start()
    assert_holds(rig.state, expected["state"])
    assert_holds(rig.request("history"), expected["history"])
    assert_holds(client.last("settings"), expected["settings"])
    assert_has_what_0_3_added(rig, expected)


def test_release_0_3s_backup_restores_whole(make_rig):
    expected = json.loads((FIXTURES / "state-0.3/expected.json").read_text())
    rig = make_rig().start()
    answer = rig.request("restore", file=phone.upload(rig.request, (FIXTURES / "state-0.3/backup.zip").read_bytes()))
    assert_holds(answer, {"status": "ok", "games": 2, "recordings": 1, "boards": 1})
    assert_has_what_0_3_added(rig, expected)


def assert_has_what_0_3_added(rig, expected):
    store, (board,) = rig.daemon.storage.household.store, expected["boards"]
    assert_holds(rig.request("family")["children"], expected["children"])
    assert_holds([each for each in rig.request("boards")["boards"] if not each["shipped"]], [board])
    assert rig.request("get_picture", name=board["emblem"])["status"] == "ok"
    assert store.documents.memory.heard
    assert store.game(expected["state"]["game_id"]).game.forks
