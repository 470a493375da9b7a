from itertools import pairwise

import pytest

from appliance.files.traces import decode_line
from appliance.referee.inputs import ButtonReading, CellReading
from appliance.storage.traces import export_trace, kept_traces
from tests.daemon.loop_board import START, places


def kept_readings(rig):
    rig.catch_up()
    return [decode_line(line) for line in export_trace(kept_traces(rig.state_dir)[-1])][1:]


def test_a_lines_roll_and_magic_reach_the_press(game):
    game.press("dice", roll=4)
    assert game.state["roll"] == 4
    game.carry(13, 17)
    game.press("slipper", magic=True)
    assert game.state["players"][0]["transformed"] == ["mice"]


def test_an_on_and_off_sent_together_are_both_scanned_in_order(rig):
    sent = [(40, True), (40, False), (41, True), (40, True)]
    for cell, on in sent:
        rig.send("sim/input", {"cell": cell, "on": on})
    rig.wait(0)
    assert kept_readings(rig) == [CellReading(0.0, cell, on) for cell, on in sent]


def test_presses_sent_together_are_each_made_with_their_own_result(rig):
    rig.send("sim/input", {"button": "dice", "roll": 2})
    rig.send("sim/input", {"button": "dice", "roll": 5})
    rig.live(1)
    lines = kept_readings(rig)
    assert all(isinstance(line, ButtonReading) for line in lines)
    assert [(line.down, line.roll) for line in lines] == [(True, 2), (False, None), (True, 5), (False, None)]


def test_a_press_sent_after_a_request_comes_after_it(game):
    game.send("request/pause", {})
    game.send("sim/input", {"button": "dice"})
    game.live(1)
    assert (game.state["paused"], game.state["roll"]) == (True, None)


def test_input_does_not_get_past_a_broken_driver(rig, monkeypatch):
    monkeypatch.setattr("appliance.hardware.sensor_chain.SensorChain.read", lambda chain: 1 / 0)
    rig.put(START[0])
    assert rig.state["players"] == []
    assert not rig.health["parts"]["sensors"]["ok"]
    rig.wait(0)
    assert len(rig.events("notice", notice="sensors_failed")) == 1
    monkeypatch.undo()
    rig.live(6)
    assert places(rig.state) == [0]
    assert rig.health["parts"]["sensors"]["ok"]


@pytest.mark.parametrize(
    "payload", [b"", b"{", b'{"cell": 80, "on": true}', b'{"button": "red"}', b'{"request": {"action": "new_game"}}']
)
def test_garbage_on_sim_input_changes_nothing(game, payload):
    before = game.state
    game.send("sim/input", payload)
    game.wait(1)
    assert game.state == before


def test_the_strips_frames_and_the_base_are_published(game, client):
    game.live(0.5)
    game.catch_up()
    frames, strip = client.all("sim/leds"), game.daemon.devices.bench.last_frame
    assert [int(color, 16) for color in frames[-1]["cells"]] == list(strip.cells)
    assert frames[-1]["cells"][13] != "000000"
    assert all(one != other for one, other in pairwise(frames))
    assert client.last("sim/base") == {
        "occupied": [13, 15],
        "watching": False,
        "speed": 1.0,
        "pieces": [13, 15, None, None],
    }


def test_watch_hurries_the_game_until_a_hand_takes_over(rig, client):
    rig.request("watch", speed=30)
    rig.live(2)
    assert rig.state["turns_taken"] >= 3
    assert client.last("sim/base")["watching"]
    rig.act(cell=70, on=True)
    rig.catch_up()
    base, began_t = client.last("sim/base"), rig.daemon.game_clock.t
    rig.wait(20)
    rig.catch_up()
    later = client.last("sim/base")
    assert (later["occupied"], later["watching"], later["speed"]) == (base["occupied"], False, 1.0)
    assert rig.daemon.game_clock.t == pytest.approx(began_t + 20, abs=0.002)


def test_the_magnets_follow_a_game_of_taps_and_mashing_delays_nothing(rig, client):
    for seat in (0, 2):
        rig.act(tap="join", seat=seat)
    rig.act(tap="dice")
    for _ in range(40):
        rig.act(0.06, button="slipper", down=True)
        rig.act(0.065, button="slipper", down=False)
    rig.act(tap="move")
    assert rig.state["turns_taken"] == 1
    rig.live(10)
    rig.catch_up()
    assert sorted(rig.daemon.last_scan.cells) == sorted(piece["cell"] for piece in client.last("view")["pieces"])
    assert rig.daemon.driver.scene.on_screen


def test_holding_dice_chooses_the_way_and_does_not_roll(rig):
    rig.put(*rig.daemon.driver.scene.starts[0][:2])
    rig.hold("dice", 2.5)
    assert (rig.state["way"], rig.events("rolled")) == ("short", [])
    rig.hold("dice", 0.2)
    assert len(rig.events("rolled")) == 1
