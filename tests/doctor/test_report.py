"""The one report to send, from the game and from the doctor."""

import re
import threading

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from appliance.cli import main
from appliance.hardware import timings
from appliance.report import computer, text
from appliance.report.text import report_text
from appliance.settings.file import Settings
from appliance.settings.mqtt import MqttSettings
from tests.daemon.loop_board import START, write_loop_board
from tests.support.client import BOARD_ID


@pytest.fixture
def played(make_rig):
    """On a board of the family's own, beside a broken one. Both are named after a child."""
    rig = make_rig(games=("cinderella",))
    write_loop_board(rig.state_dir / "boards" / "Adalind's.toml", "For Adalind")
    write_loop_board(rig.state_dir / "boards" / "second.toml", "For Benedikt")
    (rig.state_dir / "boards" / "Benedikt, a draft.toml").write_text("format = 1\n")
    board = rig.state_dir / "boards" / "Adalind's.toml"
    refused = board.read_text().replace("cell = 11,", f'cell = 11, caption = "{"Adalind is five. " * 9}",')
    (rig.state_dir / "boards" / "third.toml").write_text(refused)
    scenery = 'scenery = [{ picture = "Adalind", column = 1, row = 5, width = 1 }]'
    board.write_text(board.read_text().replace("cell = 11,", 'caption = "Adalind", cell = "11",') + scenery)
    rig.start().put(START[0], START[1])
    rig.request("seat_child", seat=0, child=(child := rig.request("save_child", name="Adalind")["child"]))
    (rig.state_dir / "recordings").mkdir()
    (rig.state_dir / "recordings" / f"child-{child}.wav").write_text("Adalind!")
    rig.carry(START[0], rig.client.last("layout")["boards"][0]["track"][2]["cell"])
    rig.live(1)
    rig.catch_up()
    return rig


def report_of(rig):
    rig.request("report")
    return rig.client.wait_for("response/report")["text"]


def test_it_has_versions_wiring_health_and_measured_times_but_no_name(played):
    played.daemon.driver.repaint(played.now_s + 0.02)  # as the loop does at rest, which it never is with no sound
    report = report_of(played)
    for fact in ("slipperboard 0.", "gpiozero 2.", '"led_gpio":10', "FAULT boards", "LED driver: plain SPI"):
        assert fact in report
    for job in ("scan", "frame painted", "frame sent", "engine step"):
        count, median_ms, _, worst_ms = map(float, re.search(rf"^  {job}  (.*)", report, re.MULTILINE)[1].split())
        assert count > 0
        assert 0 < median_ms <= worst_ms
    assert re.search("Adalind", str(played.health)), "so there was something to hide"
    assert not re.search("Adalind|Benedikt|child-", report)


def test_its_trace_replays_to_the_same_places(played, tmp_path):
    trace = tmp_path / "trace.jsonl"
    trace.write_text("".join(re.findall(r"^\{.*\n", report_of(played), re.MULTILINE)))
    replayed = CliRunner().invoke(main, ["replay", str(trace)]).output.replace(" ", "")
    assert played.state["players"][0]["at"] == 3
    assert '"seat":0,"at":3' in replayed


def test_a_long_trace_is_cut_at_a_line_and_says_so(played, monkeypatch):
    monkeypatch.setattr(text, "MAX_TRACE_BYTES", 100)
    assert report_of(played).endswith("slipperboard traces last\n")


def test_a_slow_log_holds_up_no_move_and_only_one_report_is_made_at_a_time(played, monkeypatch):
    log_is_read = threading.Event()
    monkeypatch.setattr(computer, "services_log", lambda root: [str(log_is_read.wait(60))])
    played.request("report")
    assert "already" in played.request("report")["error"]
    played.request("new_game")
    assert played.state["phase"] == "lobby"
    log_is_read.set()
    assert played.client.wait_for("response/report", lambda answer: answer["status"] == "ok")


def test_a_pi_tells_of_its_voltage_and_its_log_but_not_of_its_owners(pi, tmp_path):
    pi.write("proc/device-tree/model", "Raspberry Pi 4 Model B Rev 1.4\0")
    pi.write("sys/class/hwmon/hwmon1/name", "rpi_volt\n")
    pi.write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n")
    pi.write("boot/firmware/config.txt", "# Adalind's Pi\n[adalind]\ndtparam=spi=on # for Adalind\n")
    pi.write("password", "open sesame\n")
    pi.write(
        "usr/bin/journalctl",
        """#!/bin/sh
        case "$*" in *kernel*voltage*) echo '[  3.100000] kernel: hwmon hwmon1: Undervoltage detected!'; exit ;; esac
        echo 'Board "adalind-old" is running. Broker: mqtt://adalind-old.example:1883, or 192.0.2.7'
        echo 'Refused: benedikt with open sesame, as nursery. See /home/adalind/x and 02:00:00:00:00:01'
        echo '[ 9.1] slipperboard[7]: WARNING run: "caption" cannot be Adalind turns five: Permission denied'
        echo '[ 9.2] slipperboard[7]:   File "/home/adalind/appliance/daemon/loop.py", line 7, in step'
        echo '[ 9.3] slipperboard[7]: WARNING faults: The sensors stopped answering.'
        echo '[ 9.4] systemd[1]: slipperboard.service: Watchdog timeout (limit 15s)!'
        echo '/var/lib/slipperboard/boards/Since deleted by Adalind.toml: line 3: is wrong'""",
    )
    (pi.root / "usr/bin/journalctl").chmod(0o755)
    mqtt = MqttSettings("mqtt://smiths.example", "nursery", "benedikt", str(pi.root / "password"))
    report = report_text(replace(Settings(), mqtt=mqtt), tmp_path, None, pi.root)
    for fact in ("model: Raspberry Pi", "undervoltage now: YES", "Undervoltage detected!", "spi=on", "line 3"):
        assert fact in report
    for fact in ("WARNING run: Permission denied", 'loop.py", line 7, in step', "stopped answering", "(limit 15s)"):
        assert fact in report
    assert not re.search(r"adalind|benedikt|sesame|nursery|smiths|192\.0|02:00", report, re.IGNORECASE)


def doctor(broker, tmp_path, *flags):
    (tmp_path / "settings.toml").write_text(f'[mqtt]\nid = "{BOARD_ID}"\nbroker = "{broker}"')
    places = ["--config", tmp_path / "settings.toml", "--state-dir", tmp_path / "state"]
    return CliRunner().invoke(main, ["doctor", *places, "--report", *flags], env={"SDL_AUDIODRIVER": "dummy"})


def test_the_doctor_adds_its_findings_to_the_running_games_report(daemon, mosquitto, tmp_path):
    assert doctor(mosquitto.url, tmp_path, tmp_path / "report.txt").exit_code == 0
    assert re.match(r"== Doctor.*ok +broker.*== Times.*whole pass", (tmp_path / "report.txt").read_text(), re.DOTALL)


def test_the_doctor_reports_on_a_game_that_is_down(played, mosquitto, tmp_path, monkeypatch):
    monkeypatch.setattr("appliance.kit.doctor.report.ANSWER_WITHIN_S", 0.2)
    played.stop()
    assert doctor(mosquitto.url, tmp_path, tmp_path / "report.txt").exit_code == 0
    report = (tmp_path / "report.txt").read_text()
    assert "The game did not answer" in report
    assert f'"cell":{START[0]}' in report
    assert "Adalind" not in report
    assert "cannot be written" in doctor(mosquitto.url, tmp_path, tmp_path / "no folder" / "report.txt").output
    assert doctor(mosquitto.url, tmp_path, tmp_path / "report.txt", "--sound").exit_code == 2


def test_times_are_summed_up_to_within_9_percent(monkeypatch):
    monkeypatch.setattr(timings, "perf_counter", lambda: 10.0)
    noted = timings.Timings()
    for length_ms in range(1, 1001):
        noted.note("job", 10.0 - length_ms / 1000)
    times, *lengths_ms = noted.summary()["job"]
    assert times == 1000
    assert all(true <= ms <= true * 1.091 for ms, true in zip(lengths_ms, (500, 990, 1000), strict=True))
