import json

import pytest
from click.testing import CliRunner

from appliance.cli import main
from appliance.files.boards import shipped_boards
from tests.daemon.loop_board import places, some_by_default
from tools.referee_score.children import simulate
from tools.referee_score.habits import ROUGH, TIDY, off_center

BOARDS = {board.layout.game: board for board in shipped_boards()}


def replayed_states(state_dir, game_id):
    trace = state_dir.with_suffix(".jsonl")
    exported = CliRunner().invoke(main, ["traces", game_id, "--state-dir", str(state_dir), "--out", str(trace)])
    assert exported.exit_code == 0, exported.output
    replayed = CliRunner().invoke(main, ["replay", str(trace)])
    assert replayed.exit_code == 0, replayed.output
    return [line["payload"] for line in map(json.loads, replayed.stdout.splitlines()) if line["topic"] == "state"]


@pytest.mark.parametrize("game_name", some_by_default(BOARDS, "race"))
def test_a_plain_client_sees_every_move_of_a_game_played_on_the_pins(make_rig, client, game_name):
    rig = make_rig().start()
    played = simulate(BOARDS[game_name], seed=3, habits=TIDY, seats=(2, 0, 3))
    rig.play(played.lines)
    rig.wait(10)

    assert (rig.state["game"], rig.state["phase"], rig.state["winner"]) == (game_name, "won", played.winner)
    published = iter(map(places, client.all("state")))
    moves = [[player.at for player in truth.players] for truth in played.truths if truth.kind in ("move", "special")]
    assert len(moves) >= 5
    for move in moves:
        assert move in published
        published = iter([move, *published])  # a move may end where it began
    assert [event["seat"] for event in client.events("won")] == [played.winner]
    seqs = [event["seq"] for event in client.all("event")]
    assert seqs == list(range(seqs[0], seqs[0] + len(seqs)))


@pytest.mark.parametrize(
    ("game_name", "dice"), [pytest.param("cinderella", True, marks=pytest.mark.long), ("pooh", False)]
)
def test_hands_that_miss_the_sensors_reach_their_winner_on_the_pins_and_nobody_is_blamed(
    make_rig, client, game_name, dice
):
    rig = make_rig().start()
    played = simulate(BOARDS[game_name], seed=1, habits=off_center(0.15, dice=dice), seats=(1, 3))
    rig.play(played.lines)
    rig.wait(10)

    assert played.unfelt_landings > 1
    assert rig.state["winner"] == played.winner
    for player, truth in zip(rig.state["players"], played.truths[-1].players, strict=True):
        assert player["at"] == truth.at or (player["unfelt"] and not dice)
    assert {event["why"] for event in client.events("guided")} == {"not_felt"}
    assert client.events("skipped") + client.events("slipped") == []


@pytest.mark.parametrize("game_name", some_by_default(BOARDS, "cinderella"))
def test_rough_play_with_requests_gives_the_same_states_as_its_kept_trace(make_rig, client, game_name):
    rig = make_rig().start()
    rig.play(simulate(BOARDS[game_name], seed=5, habits=ROUGH).lines[:250])
    assert rig.request("settings", magic_chance=0.3)["status"] == "ok"
    assert rig.request("undo", turns=2)["status"] == "ok"
    rig.wait(30)
    game_id = rig.state["game_id"]
    assert len(client.all("state")) > 15
    assert replayed_states(rig.state_dir, game_id) == client.all("state")


def test_a_game_that_spans_a_restart_replays_as_one_trace(game, client, board_file):
    game.stop()
    game.start(board_file=board_file)
    game.put(13, 15)
    game.carry(13, 18)
    game.press("slipper")
    game.wait(30)
    assert places(game.state) == [8, 5]
    assert replayed_states(game.state_dir, "last") == client.all("state")


@pytest.mark.long
def test_watch_plays_to_a_winner_in_the_real_process_and_the_kept_trace_agrees(daemon, client):
    assert client.request("watch", speed=100, game="pooh")["status"] == "ok"
    client.wait_for_event("won")
    assert daemon.stop() == 0
    client.wait_for("status", lambda status: status == "offline")

    live = client.all("state")
    win = next(index for index, state in enumerate(live) if state["phase"] == "won")
    assert live[win]["game"] == "pooh"
    assert replayed_states(daemon.state_dir, live[win]["game_id"])[: win + 1] == live[: win + 1]
    assert "Traceback" not in daemon.log
