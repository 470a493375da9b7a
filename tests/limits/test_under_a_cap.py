"""Past a limit, the real process refuses. The kernel would end one that first used much memory or processor time."""

import json
import os
import resource
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from appliance.files import toml, traces
from appliance.files.boards import shipped_board_file, shipped_boards
from appliance.files.openings import MAX_BOARDS
from tests.dashboard.server import Server
from tests.support.daemon_process import CHILD_ENV
from tests.support.waiting import PATIENCE_S

MIB = 1024 * 1024
MEMORY_MIB, PROCESSOR_S = 128, 5
SERVICE_GROWTH_MIB = 48
BOARD = shipped_board_file("cinderella").read_text(encoding="utf-8")
BARE_BOARD = 'format = 1\ngame = "cinderella"\nname = "Bare"\nstart = [0, 1, 2, 3]\n'
OPENING = {"t": 0, "seed": 1, "boards": [shipped_boards()[0].source]}
ACCENTS = "\u0301\u0316"  # in the wrong order, so that composing them must sort them

FILES = {
    "deep list": ("check", lambda: "x = " + "[" * 60_000, "nested more than 8 deep"),
    "long key": ("check", lambda: "a." * 32_000 + "a = 1", "nested more than 8 deep"),
    "long quoted key": ("check", lambda: '"=".' * 16_000 + "a = 1", "nested more than 8 deep"),
    "open quotes": ("check", lambda: '"""\\' * 16_000, "not valid TOML"),
    "long number": ("check", lambda: "[dashboard]\nport = 0x" + "f" * 60_000, "so large a number"),
    "long setting": ("check", lambda: f'[sound]\ncard = "{"x" * 256}"', "at most 255 characters"),
    "long name": ("check", lambda: BOARD.replace('name = "', f'name = "{ACCENTS * 14_000}'), "at most 255 characters"),
    "long track": ("check", lambda: f"{BARE_BOARD}track = [{'{cell=4},' * 7000}]", "at most 256"),
    "large board": ("print", lambda: BOARD + "#" * toml.MAX_BYTES, "limit of 64 KiB"),
    "long line": ("replay", lambda: f'{{"button": "{ACCENTS * 2 * MIB}"}}', "limit of 2,048 KiB"),
    "deep line": ("replay", lambda: '{"request":' * 100_000, "not one whole JSON object"),
    "blank lines": ("replay", lambda: "\n" * (traces.MAX_BYTES - 1) + "?", "line 16777216"),
    "late line": ("replay", lambda: '{"t": 1e10, "button": "dice"}', "to 1,000,000,000"),
    "many boards": (
        "replay",
        lambda: json.dumps(OPENING | {"boards": OPENING["boards"] * 300}),
        f"limit of {MAX_BOARDS}",
    ),
}


EACH_COMMAND = """
import json, sys
from click.testing import CliRunner
from appliance.cli import main
results = (CliRunner().invoke(main, arguments) for arguments in json.loads(sys.argv[1]))
print(json.dumps([(result.exit_code, result.output) for result in results]))
"""


def run_capped(*commands):
    """Run them all in one process, and return the exit status and the output of each."""
    limits = f'ulimit -d {MEMORY_MIB * 1024} -t {PROCESSOR_S} && exec "$@"'
    command = ["bash", "-c", limits, "capped", sys.executable, "-c", EACH_COMMAND, json.dumps(commands, default=str)]
    return json.loads(subprocess.check_output(command, timeout=PATIENCE_S, env=os.environ | CHILD_ENV))


def cap_from_now_on(process):
    pages, ticks = (Path(f"/proc/{process.pid}/{name}").read_text().split() for name in ("statm", "stat"))
    data_bytes = int(pages[5]) * resource.getpagesize() + SERVICE_GROWTH_MIB * MIB
    seconds = (int(ticks[13]) + int(ticks[14])) // os.sysconf("SC_CLK_TCK") + PROCESSOR_S
    resource.prlimit(process.pid, resource.RLIMIT_DATA, (data_bytes, data_bytes))
    resource.prlimit(process.pid, resource.RLIMIT_CPU, (seconds, seconds))


def test_a_file_past_a_limit_or_with_no_end_is_refused(tmp_path):
    cases = [(command, "/dev/zero", "larger than the limit") for command in ("check", "replay")]
    for name, (command, text, complaint) in FILES.items():
        (tmp_path / name).write_text(text(), encoding="utf-8")
        cases.append((command, tmp_path / name, complaint))
    flags = {"print": ("--out", tmp_path / "game.pdf")}
    results = run_capped(*((command, path, *flags.get(command, ())) for command, path, _ in cases))
    for (_, path, complaint), (status, output) in zip(cases, results, strict=True):
        assert (status, output.startswith(f"slipperboard: {path}: ")) == (2, True), (path, output[-500:])
        assert complaint in output
        assert len(output) < 500


def test_thirty_years_between_two_lines_cost_nothing(tmp_path):
    (tmp_path / "trace").write_text('{"t": 1, "cell": 68, "on": true}\n{"t": 1e9, "cell": 69, "on": true}')
    [(status, output)] = run_capped(("replay", tmp_path / "trace"))
    assert (status, output.count('"joined"')) == (0, 2)


def test_the_daemon_refuses_requests_past_each_limit_and_plays_on(daemon, client):
    client.wait_for("health")
    cap_from_now_on(daemon.process)
    for action, payload, complaint in [
        ("undo", b" " * MIB, "limit of 16 KiB"),
        ("upload", b" " * MIB, "limit of 272 KiB"),
        ("pause", b"[" * 16_000, "JSON object"),
        ("resume", {"transaction": "x" * 1001}, "1000"),
        ("save_child", {"name": "x" * 41}, "limit of 40 characters"),
        ("save_child", {"name": "Ada", "birthday": "1" * 61}, "60"),
    ]:
        client.send(f"request/{action}", payload)
        client.wait_for(f"response/{action}", lambda answer, words=complaint: words in answer["error"])
    for number in range(2000):
        client.send("request/history", {"transaction": number})
    client.put(68)
    client.wait_for_event("joined")
    assert any("too fast" in answer.get("error", "") for answer in client.all("response/history"))
    assert "Traceback" not in daemon.log


def test_the_dashboard_cuts_off_a_request_with_no_end_and_serves_on(mosquitto, tmp_path):
    flags = ("--broker", mosquitto.url, "--host", "127.0.0.1", "--port", 0, "--state-dir", tmp_path / "phones")
    with Server(tmp_path / "log", "dashboard", *flags) as server:
        assert server.call("GET", "/").status == 200
        cap_from_now_on(server.process)
        head = f"POST /api/pairing HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nOrigin: {server.origin}\r\n"
        for rest, status in ((f"Content-Length: {10**12}\r\n\r\n", b"413"), ("Cookie: ", b"400")):
            with socket.create_connection(("127.0.0.1", server.port), PATIENCE_S) as connection:
                connection.sendall((head + rest).encode() + b"x" * 70_000)
                assert connection.recv(100).split()[1] == status
                with suppress(ConnectionError):
                    for _ in range(2 * SERVICE_GROWTH_MIB):
                        connection.sendall(b"x" * MIB)
        assert server.call("GET", "/").status == 200
        assert "Traceback" not in server.log
