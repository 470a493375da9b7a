"""`slipperboard run` as systemd and a maker meet it."""

import socket
import tempfile

import psutil

from tests.daemon.loop_board import START, places
from tests.support.client import Client
from tests.support.daemon_process import DaemonProcess, run_command
from tests.support.mosquitto import Mosquitto, write_password_file
from tests.support.waiting import PATIENCE_S, wait_until
from tools.kill_check import run_kills


def test_sigterm_exits_0_says_offline_and_leaves_no_process(daemon, client):
    children = wait_until(psutil.Process(daemon.process.pid).children, "the sound process")
    assert daemon.stop() == 0
    client.wait_for("status", lambda status: status == "offline")
    assert psutil.wait_procs(children, timeout=PATIENCE_S)[1] == []


def test_with_no_broker_systemd_still_hears_ready_the_watchdog_and_the_stop(mosquitto, tmp_path):
    mosquitto.stop()
    # tmp_path can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(PATIENCE_S)
        env = {"NOTIFY_SOCKET": f"{folder}/notify", "WATCHDOG_USEC": "2000000"}
        with DaemonProcess(mosquitto.url, tmp_path / "state", env=env) as daemon:
            assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
            mosquitto.start()
            with Client(mosquitto.port) as late:
                late.wait_for("status", lambda status: status == "online")
                assert late.last("state")["phase"] == "lobby"
            mosquitto.freeze()
            assert daemon.stop() == 0
            assert b"STOPPING=1" in iter(lambda: systemd.recv(99), None)


def test_a_second_daemon_on_one_state_folder_is_refused_and_the_first_carries_on(start_daemon, client, board_file):
    first = start_daemon("--board", board_file)
    second = run_command(*first.arguments)
    assert second.returncode == 1
    assert "another Slipperboard" in second.stderr
    client.put(START[0])
    client.wait_for("state", lambda state: places(state) == [0])
    assert client.all("status") == ["online"]


def test_two_boards_on_one_broker_never_mix(start_daemon, mosquitto, client, board_file):
    start_daemon("--board", board_file)
    start_daemon("--board", board_file, board_id="test2")
    with Client(mosquitto.port, "test2") as neighbor:
        neighbor.put(START[2])
        client.put(START[0])
        assert neighbor.request("pause")["status"] == "ok"
        ours = client.wait_for("state", lambda state: state["players"])
        assert ([player["seat"] for player in ours["players"]], ours["paused"]) == ([0], False)
        assert neighbor.last("sim/base")["occupied"] == [START[2]]


def test_two_boards_with_one_id_say_so(daemon, mosquitto, client, tmp_path):
    with DaemonProcess(mosquitto.url, tmp_path / "twin"):
        wait_until(lambda: any("same id" in health["parts"]["broker"]["message"] for health in client.all("health")))


def test_with_a_full_disk_play_goes_on_and_saving_starts_again_by_itself(start_daemon, client, board_file):
    daemon = start_daemon("--board", board_file)
    process = psutil.Process(daemon.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    client.put(START[0])
    client.wait_for("state", lambda state: places(state) == [0])
    client.lift(START[0])
    client.put(16)
    client.wait_for("state", lambda state: places(state) == [6])
    client.wait_for("health", lambda health: "not being saved" in health["parts"]["storage"]["message"])

    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    client.request("pause")
    daemon.kill()
    revision = client.last("state")["revision"]
    daemon.start()
    assert places(client.wait_for("state", lambda state: state["revision"] > revision)) == [6]


def test_a_broken_settings_file_exits_2_but_the_service_says_so_and_reaches_its_broker(tmp_path):
    config = tmp_path / "slipperboard.toml"
    config.write_text("[preferences]\nvolume = 20\n")
    (tmp_path / "mqtt-password").write_text("secret\n")
    access = f"allow_anonymous true\npassword_file {write_password_file(tmp_path, 'slipperboard', 'secret')}\n"
    (tmp_path / "acl").write_text("topic read #\nuser slipperboard\ntopic #\n")
    with Mosquitto(tmp_path, f"{access}acl_file {tmp_path}/acl") as broker, Client(broker.port) as client:
        flags = (broker.url, tmp_path / "state", "--config", config, "--keep-going")
        with DaemonProcess(*flags):
            client.wait_for_event("notice", notice="ready")
        config.write_text('[preferences]\nvolume = 30\nbrightness = "dim\n[mqtt\n')
        service = DaemonProcess(*flags)
        refused = run_command(*service.arguments[:-1])
        assert (refused.returncode, "line 3" in refused.stderr, "Traceback" in refused.stderr) == (2, True, False)
        with service:
            client.wait_for_event("notice", notice="settings_broken")
            client.wait_for("health", lambda health: "line 3" in health["parts"]["settings"]["message"])
            assert client.last("settings")["volume"] == 20


def test_mock_pins_are_never_a_fallback(mosquitto, client, tmp_path):
    run = run_command("run", "--broker", mosquitto.url, "--id", "test", "--state-dir", tmp_path / "state")
    assert run.returncode == 1
    assert "--mock" in run.stderr
    assert client.heard == []


def test_kills_lose_no_published_move_and_draw_no_chance_twice(tmp_path):
    tally = run_kills(3, tmp_path, seed=1)
    assert tally.problems == []
    assert tally.moves > 0
    assert tally.repeated_chances > 0
