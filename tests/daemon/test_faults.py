"""No fault in light, sound, disk or network may stop a game."""

import threading
from itertools import pairwise

import pytest
from msgspec.structs import replace

from appliance.daemon import storage_worker
from appliance.daemon.link import TWIN_SIGHTINGS
from appliance.games.board import Player
from appliance.referee.position import Position
from appliance.storage.store import Store
from tests.daemon.loop_board import START, places, write_loop_board
from tests.support.client import Client
from tests.support.waiting import PATIENCE_S, wait_until


def rises(numbers):
    return all(earlier < later for earlier, later in pairwise(numbers))


@pytest.fixture
def stall_disk(game, monkeypatch):
    """Call it to stall each save until the event that it returns is set."""
    thawed, save = threading.Event(), Store.save

    def stall():
        game.catch_up()
        monkeypatch.setattr(Store, "save", lambda *arguments: thawed.wait(PATIENCE_S) and save(*arguments))
        return thawed

    yield stall
    thawed.set()


def test_a_move_waits_for_the_disk_before_it_is_published_but_the_lights_do_not(game, client, stall_disk, monkeypatch):
    monkeypatch.setattr(storage_worker, "STALLED_AFTER_S", 0)
    thawed = stall_disk()
    game.carry(13, 18)
    game.live(0.3)
    assert game.daemon.devices.bench.last_frame.cells[18]
    wait_until(lambda: game.wait(1) or "not answering" in client.last("health")["parts"]["storage"]["message"])
    assert places(client.last("state")) == [3, 5]
    thawed.set()
    assert places(game.state) == [8, 5]


def test_settings_take_effect_while_the_disk_is_stalled(game, client, stall_disk):
    thawed = stall_disk()
    game.carry(13, 18)
    game.send("request/settings", {"volume": 5, "magic_chance": 1})
    game.wait(0.0)
    game.wait(0.0)
    assert (game.daemon.storage.preferences.volume, game.daemon.driver.engine.rules.magic_chance) == (5, 1)
    thawed.set()
    client.wait_for("settings", lambda settings: settings["volume"] == 5)


def test_a_save_that_is_made_just_before_new_settings_does_not_bring_back_the_old(game, stall_disk, monkeypatch):
    storage, seen, thawed = game.daemon.storage, [], stall_disk()
    monkeypatch.setattr(storage.household, "handle", lambda request: seen.append(storage.preferences.volume))
    game.carry(13, 18)
    monkeypatch.setattr(storage_worker, "STALLED_AFTER_S", 0)
    wait_until(lambda: storage.fault, "the stall")
    game.press("slipper", magic=True)
    game.send("request/settings", {"volume": 5})
    game.wait(0.0)
    thawed.set()
    game.catch_up()
    assert seen == [5]


def test_after_a_long_stall_only_the_outcome_is_left_to_save(game, client, stall_disk, board_file, monkeypatch):
    monkeypatch.setattr(storage_worker, "MAX_STEPS", 10)
    thawed = stall_disk()
    game.carry(13, 18)
    for _ in range(100):
        game.press("slipper", magic=True)
    thawed.set()
    assert game.state["players"][0]["transformed"] == ["mice"]
    assert len(client.events("twinkle")) < 20
    game.stop()
    assert game.start(board_file=board_file).state["players"][0]["transformed"] == ["mice"]


def test_a_bug_in_saving_is_reported_and_the_move_still_published(game, monkeypatch):
    monkeypatch.setattr(Store, "save", lambda *_: 1 / 0)
    game.carry(13, 18)
    assert places(game.state) == [8, 5]
    assert "ZeroDivisionError" in game.health["parts"]["storage"]["message"]


@pytest.mark.parametrize(("part", "name"), [("lights", "lights"), ("viewer", "referee")])
def test_a_bug_in_the_show_is_reported_once_and_play_goes_on(rig, caplog, part, name):
    getattr(rig.daemon.driver.engine, part).react = lambda update: 1 / 0
    rig.put(START[0], START[1])
    rig.carry(START[0], 13)
    assert places(rig.state) == [3, 0]
    assert "ZeroDivisionError" in rig.health["parts"][name]["message"]
    assert len([record for record in caplog.records if record.exc_info]) == 1


def test_a_speaker_that_cannot_be_made_is_reported_and_play_goes_on(make_rig, board_file, monkeypatch):
    monkeypatch.setattr("appliance.hardware.audio.speaker.Speaker.__init__", lambda *_, **__: 1 / 0)
    rig = make_rig(sound=True).start(board_file=board_file)
    wait_until(lambda: "ZeroDivisionError" in rig.health["parts"]["sound"]["message"])
    rig.put(START[0])
    assert places(rig.state) == [0]


def test_after_a_bug_in_the_referee_the_same_game_goes_on(game):
    before = game.state
    game.daemon.driver.engine.table.feed = lambda line: 1 / 0
    assert game.request("undo")["status"] == "error"
    assert (game.state["game_id"], places(game.state)) == (before["game_id"], [3, 5])
    assert "ZeroDivisionError" in game.health["parts"]["referee"]["message"]
    game.carry(13, 18)
    assert places(game.state) == [8, 5]


def test_the_view_is_retained_and_has_the_feed_again_after_a_restart(game, mosquitto, board_file):
    game.stop()
    game.start(board_file=board_file)
    with Client(mosquitto.port) as late:
        feed = late.wait_for("view", lambda view: view["feed"][-1]["text"]["id"] == "event-joined.feed")["feed"]
    assert "step-move.feed" in [line["text"]["id"] for line in feed]


def test_a_chain_that_is_dead_at_boot_is_announced_and_the_board_is_online_only_once_it_reads(make_rig, monkeypatch):
    rig = make_rig()
    with monkeypatch.context() as unplugged:
        unplugged.setattr("appliance.hardware.bench._BenchSpi.transfer", lambda spi, data: [0] * len(data))
        rig.start()
        assert [event["notice"] for event in rig.events("notice")] == ["ready", "sensors_failed"]
        assert (rig.client.last("status"), rig.health["parts"]["sensors"]["ok"]) == ("offline", False)
    rig.live(6)
    assert (rig.health["parts"]["sensors"]["ok"], rig.client.last("status")) == (True, "online")


def test_a_state_folder_that_cannot_be_made_does_not_stop_play(make_rig, board_file, client):
    rig = make_rig()
    rig.state_dir.write_text("a file is in the way")
    for _ in range(2):
        rig.start(board_file=board_file).put(START[0], START[1])
        rig.carry(START[0], 13)
        assert places(rig.state) == [3, 0]
        assert "not being saved" in rig.health["parts"]["storage"]["message"]
        rig.stop()
    assert rises([event["seq"] for event in client.all("event")])


def test_a_damaged_save_is_announced_and_the_counters_still_rise(game, client, board_file):
    revision = game.state["revision"]
    game.stop()
    for path in game.state_dir.iterdir():
        if path.is_file():
            path.write_bytes(b"garbage" * 1000)
    game.start(board_file=board_file)
    assert game.state["players"] == []
    assert game.state["revision"] > revision
    assert game.events("notice", notice="save_damaged")
    assert rises([event["seq"] for event in client.all("event")])


def test_an_emptied_file_resumes_from_the_copy_and_only_the_parent_hears_of_it(game, board_file):
    game.stop()
    (game.state_dir / "slipperboard.sqlite3").write_bytes(b"")
    game.start(board_file=board_file)
    assert (places(game.state), game.events("notice", notice="save_damaged")) == ([3, 5], [])
    assert "last good copy" in game.health["parts"]["storage"]["message"]


@pytest.mark.parametrize(("right", "typo"), [("track", "trakc"), ("cell = 12", "cell = 32")])
def test_a_game_goes_on_though_its_board_file_has_been_spoilt(make_rig, right, typo):
    rig = make_rig()
    board = write_loop_board(rig.state_dir / "boards/ours.toml")
    rig.start().put(START[0])
    rig.carry(START[0], 13)
    game_id = rig.state["game_id"]
    board.write_text(board.read_text().replace(right, typo))
    rig.stop()
    assert (rig.start().state["game_id"], places(rig.state)) == (game_id, [3])


def test_quick_restarts_of_the_broker_are_not_blamed_on_another_board(rig, mosquitto):
    for _ in range(TWIN_SIGHTINGS):
        mosquitto.stop()
        mosquitto.start()
        with Client(mosquitto.port) as listener:
            listener.wait_for("connection")
    assert rig.daemon.link.fault is None


def test_a_saved_game_that_the_table_cannot_take_up_does_not_stop_the_board(game, board_file, monkeypatch):
    load = Store.saved_games
    game.stop()

    def load_a_piece_off_the_board(store):
        return replace(load(store)[0], position=Position(players=(Player(0, at=99),))), None

    monkeypatch.setattr(Store, "saved_games", load_a_piece_off_the_board)
    game.start(board_file=board_file).put(START[0])
    assert places(game.state) == [0]
    assert game.events("notice", notice="save_damaged")


def test_the_counters_rise_over_a_restart_though_the_clock_goes_back(game, client, board_file, monkeypatch):
    monkeypatch.setattr(storage_worker, "SEQ_BLOCK", 3)
    game.carry(13, 18)
    game.press("slipper")
    for _ in range(10):
        game.press("slipper")
        game.catch_up()
    revision = game.state["revision"]
    game.stop()
    monkeypatch.setattr("time.time", lambda: 0.0)
    assert game.start(board_file=board_file).state["revision"] > revision
    assert rises([event["seq"] for event in client.all("event")])


def test_play_goes_on_with_no_broker_and_one_that_comes_back_empty_gets_it_all(game, mosquitto):
    game.catch_up()
    mosquitto.stop()
    game.carry(13, 18)
    assert game.daemon.storage.wait_until_done(PATIENCE_S)
    mosquitto.start()
    with Client(mosquitto.port) as late:
        late.wait_for("status", lambda status: status == "online")
        assert [places(state) for state in late.all("state")] == [[8, 5]]
        assert {"layout", "settings", "health", "sim/base"} <= {heard.name for heard in late.heard}


def test_a_long_job_is_not_taken_for_a_failing_card(game, client, monkeypatch):
    done = threading.Event()
    game.catch_up()
    monkeypatch.setattr(storage_worker, "STALLED_AFTER_S", 0)
    monkeypatch.setattr(Store, "all_games", lambda store: done.wait(PATIENCE_S) and [])
    game.send("request/backup", {})
    wait_until(lambda: game.wait(1) or "busy" in client.last("health")["parts"]["storage"]["message"])
    assert client.last("health")["parts"]["storage"]["ok"]
    done.set()
