"""What the daemon adds to the table: its pace, its notices, quiet hours, boards and the power switch."""

import os
from datetime import datetime

import pytest
from msgspec.structs import replace

from appliance.daemon.address import own_address
from appliance.daemon.notices import LONGEST_GOODBYE_S
from appliance.referee.debounce import STEADY_S
from appliance.settings.preferences import Preferences, QuietHours
from appliance.storage.recovery import COPY_NAME
from tests.daemon.loop_board import START, places, write_loop_board
from tests.household import phone
from tests.support.client import Client
from tests.support.waiting import wait_until


def test_it_polls_at_50_hz_and_at_20_asleep_until_a_piece_wakes_it(rig):
    assert rig.live(2) in range(100, 105)
    rig.wait(15 * 60)
    assert rig.events("fell_asleep")
    assert rig.live(2) in range(40, 43)
    rig.put(START[0])
    assert rig.live(2) >= 100


def test_the_lights_answer_at_the_moment_that_a_change_is_believed(rig):
    rig.live(5)
    bench = rig.daemon.devices.bench
    rig.act(cell=55, on=True)
    landed_s = rig.now_s
    while not bench.last_frame.cells[55]:
        lit_s = rig.now_s
        rig.now_s = max(lit_s + 0.001, rig.daemon.step(lit_s))
    assert lit_s - landed_s == pytest.approx(STEADY_S, abs=0.002)


def test_idle_play_writes_nothing(game):
    def files():
        game.catch_up()
        return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in game.state_dir.rglob("*")}

    game.wait(5)
    game.catch_up()
    wait_until((game.state_dir / COPY_NAME).exists, "the copy that a quiet moment brings")
    before, events = files(), len(game.client.all("event"))
    for _ in range(40):
        game.wait(1)
    assert files() == before
    assert len(game.client.all("event")) > events


def test_a_hold_outside_a_game_speaks_the_address_unless_a_phone_is_asking(rig):
    rig.request("pairing", stage="asking")
    rig.hold("slipper", 5.5)
    assert rig.events("slipper_held")
    rig.request("pairing", stage="paired")
    rig.hold("slipper", 5.5)
    notices = [(event["notice"], event["text"]) for event in rig.events("notice")]
    assert notices == [("ready", ""), ("paired", ""), ("address", f"{own_address()}:8080" if own_address() else "")]


def test_a_hold_in_a_game_does_not_speak_the_address(game):
    game.hold("slipper", 5.5)
    assert game.events("slipper_held")
    assert not game.events("notice", notice="address")


def test_quiet_hours_wait_until_the_clock_is_set(make_rig):
    rig = make_rig(preferences=Preferences(volume=80, quiet_hours=QuietHours("19:00", "07:00", volume=10))).start()
    assert not rig.health["parts"]["clock"]["ok"]
    assert rig.daemon.sound.volume == 0.8
    rig.local_time = datetime(2027, 1, 1, 20, 0).astimezone()
    assert rig.health["parts"]["clock"]["ok"]
    assert rig.daemon.sound.volume == 0.1
    rig.local_time = datetime(2027, 1, 2, 7, 0).astimezone()
    rig.wait(1)
    assert rig.daemon.sound.volume == 0.8


def test_a_change_of_settings_reaches_the_table_and_the_lights(game):
    game.request("settings", dice_mode="die_only", brightness=0)
    game.press("dice")
    game.live(1)
    assert game.state["roll"] is None
    assert not any(game.daemon.devices.bench.last_frame.cells)


def test_a_cell_that_blinks_now_and_then_is_named(game):
    for _ in range(4):
        game.act(0.1, cell=47, on=True)
        game.act(45, cell=47, on=False)
    assert game.health["parts"]["sensors"]["message"] == "The sensor at cell 47 (row 5, column 8) is unsteady."


def test_a_jammed_button_is_named_until_it_springs_back(game):
    game.act(90, button="dice", down=True)
    health = game.health
    assert (health["ok"], health["parts"]["buttons"]["message"]) == (
        False,
        "The Dice button is stuck, or presses itself.",
    )
    game.act(1, button="dice", down=False)
    assert game.health["parts"]["buttons"]["ok"]


def test_a_chattering_sensor_is_named_until_it_is_worked_around(game):
    for edge in range(1400):
        game.act(0.05, cell=47, on=edge % 2 == 0)
        if game.client.last("health")["suspects"]:
            break
    health = game.client.wait_for("health", lambda health: health["suspects"])
    assert health["suspects"] == [{"cell": 47, "fault": "chattering"}]
    assert "row 5, column 8" in health["parts"]["sensors"]["message"]
    assert not health["ok"]
    game.request("settings", ignored_cells=[47])
    assert game.health["parts"]["sensors"]["ok"]


def test_in_slipper_only_mode_every_press_counts_and_dice_serves_the_first_game(make_rig):
    rig = make_rig(slipper_only=True, games=("pooh", "cinderella")).start()
    for _ in range(3):
        rig.press("slipper")
    rig.press("dice")
    assert len(rig.events("magic") + rig.events("dark")) == 3
    assert rig.events("rolled")[0]["disc"]
    assert rig.client.last("status") == "online"
    assert "sensors" not in rig.health["parts"]


def test_the_greeting_the_game_and_her_name_reach_the_speaker(make_rig, board_file, monkeypatch):
    rig = make_rig(sound=True).start(board_file=board_file)
    speaker = wait_until(lambda: rig.daemon.sound.speaker, "the speaker")
    sent, send = [], speaker.send
    monkeypatch.setattr(speaker, "send", lambda command: (sent.append(getattr(command, "cue", "")), send(command)))
    wait_until(lambda: speaker.ready, "the sound card")
    rig.live(8)
    assert "ready" in sent
    sent.clear()
    rig.put(START[0])
    rig.live(8)
    assert any("blue" in cue for cue in sent)
    child = rig.request("save_child", name="Ada")["child"]
    rig.request("seat_child", seat=1, child=child)
    rig.request("set_recording", cue=f"child-{child}", file=phone.upload(rig.request, phone.voice_memo(seconds=0.6)))
    wait_until(lambda: speaker.recorded_lengths_s, "her name to be heard through")
    sent.clear()
    rig.put(START[1])
    rig.live(8)
    assert sent[sent.index(f"child-{child}") + 1] == "you-are-yellow"
    assert rig.health["ok"]


@pytest.mark.parametrize(("exit_status", "reported"), [(0, False), (1, True)])
def test_shutdown_says_goodbye_and_then_asks_systemd(rig, tmp_path, monkeypatch, exit_status, reported):
    stand_in = tmp_path / "bin" / "systemctl"
    stand_in.parent.mkdir()
    stand_in.write_text(f'#!/bin/sh\necho "Access denied" >&2\necho "$@" > {tmp_path}/asked\nexit {exit_status}\n')
    stand_in.chmod(0o755)
    monkeypatch.setenv("PATH", os.fspath(stand_in.parent))
    rig.daemon.setup = replace(rig.daemon.setup, mock=False)  # as on real pins

    assert rig.request("shutdown")["status"] == "ok"
    assert rig.events("notice", notice="shutting_down")
    assert not (tmp_path / "asked").exists()
    rig.wait(LONGEST_GOODBYE_S)
    wait_until(lambda: (tmp_path / "asked").exists() and (tmp_path / "asked").read_text() == "poweroff\n")
    if reported:
        assert "Access denied" in wait_until(lambda: rig.health["parts"].get("power"))["message"]
    rig.stop()


def test_a_familys_board_replaces_the_shipped_one_and_a_bad_one_is_named(make_rig, client):
    rig = make_rig(games=("cinderella",))
    write_loop_board(rig.state_dir / "boards" / "ours.TOML", "Our own")
    (rig.state_dir / "boards" / "draft.toml").write_text('format = 1\ngame = "chess"\n')
    rig.start().put(START[0])
    assert [board["name"] for board in client.last("layout")["boards"]] == ["Our own"]
    assert places(rig.state) == [0]
    assert "draft.toml" in rig.health["parts"]["boards"]["message"]


def test_home_assistant_hears_of_the_board_at_once_and_when_it_comes_online(rig, mosquitto):
    config = "homeassistant/device/test/config"
    with Client(mosquitto.port, filters=("homeassistant/#",)) as home_assistant:
        assert home_assistant.wait_for(config)["components"]
        announced = len(home_assistant.all(config))
        home_assistant.paho.publish("homeassistant/status", "online")
        wait_until(lambda: len(home_assistant.all(config)) > announced)
