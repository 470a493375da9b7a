import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from appliance.cli import COMMANDS, main
from appliance.files.boards import shipped_board_file, shipped_boards
from appliance.games.catalog import GAMES
from appliance.shipped_files import CONFIG_DIR
from tests.daemon.loop_board import write_loop_board
from tests.support.daemon_process import SLIPPERBOARD


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def write_trace(tmp_path):
    def write(*lines):
        path = tmp_path / "trace.jsonl"
        path.write_text("".join(json.dumps(line) + "\n" for line in lines))
        return path

    return write


def test_replay_prints_states_and_numbered_events_and_runs_on_after_the_last_line(write_trace, tmp_path):
    trace = write_trace(
        {"t": 1, "cell": 0, "on": True},
        {"t": 3, "button": "dice", "roll": 2},
        {"t": 5, "cell": 0, "on": False},
        {"t": 6, "cell": 12, "on": True},
        {"t": 15, "cell": 12, "on": False},
    )
    result = run("replay", trace, "--board", write_loop_board(tmp_path / "loop.toml"))
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    events = [line["payload"] for line in lines if line["topic"] == "event"]
    asked = next(line for line in lines if line["payload"].get("guidance"))
    assert result.exit_code == 0
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    assert [event["card"] for event in events if event["event_type"] == "card_taken"] == ["pumpkin"]
    assert (asked["t"] > 15, asked["payload"]["guidance"]["why"]) == (True, "not_felt")


@pytest.mark.parametrize("board", shipped_boards(), ids=lambda board: board.layout.game)
def test_with_no_board_named_the_shipped_ones_are_active(write_trace, board):
    result = run("replay", write_trace({"t": 1, "cell": board.layout.start[0], "on": True}))
    assert f'"game":"{board.layout.game}"' in result.stdout


def test_a_bad_trace_exits_2_before_anything_is_printed(write_trace):
    result = run("replay", write_trace({"t": 1, "cell": 0, "on": True}, {"t": 2, "cell": 99, "on": True}))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "trace.jsonl: line 2" in result.stderr


def test_replay_ends_quietly_when_its_reader_has_gone(write_trace):
    trace = write_trace(*({"t": 2 * press, "button": "slipper"} for press in range(5000)))
    with subprocess.Popen([*SLIPPERBOARD, "replay", trace], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_replay_loads_nothing_that_could_open_a_device_a_socket_or_a_saved_game(write_trace):
    # Python's own reader of entry points imports `socket`, so its use is watched and not its import.
    watch = "sys.addaudithook(lambda event, _: event.startswith('socket.') and print(event, file=sys.stderr))"
    program = f"import runpy, sys; {watch}; runpy.run_module('appliance', run_name='__main__')"
    command = [sys.executable, "-X", "importtime", "-c", program, "replay", write_trace()]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "appliance.referee.table" in loaded
    assert not loaded & {"gpiozero", "paho", "sqlite3", "pygame", "socket.__new__"}


def test_the_board_starts_without_the_other_commands_libraries():
    program = "import sys, appliance.cli.run, appliance.daemon.loop; print(*sys.modules)"
    loaded = set(subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.split())
    assert "appliance.engine" in loaded
    assert not loaded & {"appliance.kit", "appliance.art", "pygame", "reportlab", "rich", "starlette", "PIL", "av"}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_listed_and_has_its_help(name):
    assert f"  {name} " in run("--help").stdout
    assert f" {name} [OPTIONS]" in run(name, "--help").stdout


def test_check_passes_all_that_is_shipped():
    result = run("check", CONFIG_DIR / "slipperboard.toml", *map(shipped_board_file, GAMES))
    assert (result.exit_code, result.stdout.count(": ok"), "Note" in result.stdout) == (0, 4, False)


def test_check_knows_the_shipped_boards_by_name():
    result = run("check", "Cinderella", "pooh")
    assert (result.exit_code, result.stdout.count(": ok")) == (0, 2)


def test_check_reports_every_file(tmp_path):
    (tmp_path / "settings.toml").write_text("[sound]\ncrad = 1")
    (tmp_path / "board.toml").write_text('format = 1\ngame = "pooh"')
    good = write_loop_board(tmp_path / "good.toml")
    result = run("check", tmp_path / "settings.toml", tmp_path / "gone.toml", tmp_path / "board.toml", good)
    assert result.exit_code == 2
    assert [line.split(": ")[1].rpartition("/")[2] for line in result.stderr.splitlines()] == [
        "settings.toml",
        "gone.toml",
        "board.toml",
    ]
    assert "good.toml: ok" in result.stdout


def test_check_does_not_pass_an_empty_file_for_a_good_one(tmp_path):
    (tmp_path / "board.toml").write_text("# nothing yet\n")
    result = run("check", tmp_path / "board.toml")
    assert (result.exit_code, "is empty" in result.stderr) == (2, True)


def test_traces_says_when_there_is_none(tmp_path):
    result = run("traces", "last", "--state-dir", tmp_path)
    assert (result.exit_code, "no traces" in result.stderr) == (2, True)


def test_a_name_that_the_terminal_cannot_show_is_escaped(tmp_path, monkeypatch):
    board = tmp_path / "ours.toml"
    board.write_text(shipped_board_file("pooh").read_text().replace('name = "', 'name = "✅', 1), encoding="utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "latin-1")
    assert b"\\u2705" in subprocess.run([*SLIPPERBOARD, "check", board], capture_output=True, check=True).stdout


def test_a_stored_game_with_an_open_turn_and_an_undo_goes_on():
    result = run("replay", Path(__file__).parents[1] / "fixtures" / "open-turns" / "trace.jsonl")
    states = [line["payload"] for line in map(json.loads, result.stdout.splitlines()) if line["topic"] == "state"]
    assert (states[0]["players"][0]["unfelt"], states[0]["can_redo"]) == (True, True)
    assert [player["at"] for player in states[-1]["players"]] == [7, 5, 8]
