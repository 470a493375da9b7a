"""The game on the table and the history tell the same story of who played."""

import pytest

from appliance.simulation.watch import WINNER_SHOWN_S
from appliance.storage.traces import kept_traces
from tests.daemon.loop_board import START
from tests.household import phone


def add_child(rig, name, seat):
    child = rig.request("save_child", name=name)["child"]
    rig.request("seat_child", seat=seat, child=child)
    return child


def who_played(rig):
    """In the newest game, by the history. The table must agree."""
    played = {each["seat"]: each["child"] for each in rig.request("history")["games"][0]["players"]}
    at_table = rig.client.last("family")["at_table"]
    assert {seat: at_table[seat] for seat in played} == played
    return list(played.values())


def watch_until(rig, is_done):
    for _ in range(20_000):
        if is_done(rig.daemon.driver.scene.state):
            return
        rig.wait(0.05)
    raise AssertionError("The simulated children never got there.")


def test_watch_closes_a_childs_game_and_its_own_go_on_nobodys_record(make_rig):
    rig = make_rig().start()
    rig.put(68)
    rig.carry(68, 76)
    children = [add_child(rig, name, seat) for seat, name in enumerate(("Ada", "Ben", "Cleo", "Dan"))]

    rig.request("watch", game="pooh", speed=20)
    watch_until(rig, lambda state: state.turns_taken > 2)
    rig.request("seat_child", seat=1, child=children[1])
    rig.request("watch", on=False)
    rig.carry(min(rig.daemon.driver.scene.occupied), min(rig.daemon.driver.scene.occupied))
    rig.request("skip_turn")  # it is still nobody's once a person has taken over

    assert who_played(rig) == [None] * 3
    history = rig.request("history")
    assert [(game["outcome"], game["players"][0]["child"]) for game in history["games"]][1] == ("left", children[0])
    assert history["games"][1]["turns"] == 1
    assert [score["played"] for score in history["scores"]] == [1, 0, 0, 0]
    assert rig.client.last("family")["seats"] == children

    assert [trace.is_real for trace in kept_traces(rig.state_dir)] == [True, False]

    rig.request("new_game")
    assert rig.client.last("family")["at_table"] == children


def test_the_winner_is_seen_however_fast_watch_runs(make_rig):
    rig = make_rig().start()
    rig.request("watch", game="race", speed=20)
    watch_until(rig, lambda state: state.winner is not None)
    won_s = rig.now_s
    watch_until(rig, lambda state: state.winner is None)
    assert WINNER_SHOWN_S <= rig.now_s - won_s < 2 * WINNER_SHOWN_S


@pytest.mark.parametrize("is_over", [False, True])
def test_table_and_history_agree_after_each_way_of_changing_who_has_a_piece(game, is_over):
    ada, ben, cleo = add_child(game, "Ada", 0), add_child(game, "Ben", 1), add_child(game, "Cleo", 2)
    backup = phone.download(game.request, game.request("backup"))
    if is_over:
        cards = ["envelope", "pumpkin", "mice", "bruno", "cinderella"]
        game.request("set_cards", seat=1, cards=cards, transformed=cards)
        assert game.state["winner"] == 1

    game.request("seat_child", seat=1, child=cleo)
    assert who_played(game) == [ada, ben if is_over else cleo]
    game.request("seat_child", seat=0, child=ben, game_id=game.state["game_id"])
    assert who_played(game)[0] == ben
    game.request("restore", file=phone.upload(game.request, backup))
    assert who_played(game)[0] == ben


def test_her_name_follows_her_from_piece_to_piece(rig):
    ada = add_child(rig, "Ada", 0)
    assert rig.daemon.sound.name_cues == {0: f"child-{ada}"}
    rig.request("seat_child", seat=3, child=ada)
    assert rig.daemon.sound.name_cues == {3: f"child-{ada}"}


def test_what_the_parent_mends_is_not_counted_as_turns(game):
    game.request("place_piece", seat=0, at=7)
    game.request("remove_player", seat=1)
    assert (game.state["turns_taken"], game.request("history")["games"][0]["turns"]) == (4, 2)


def test_a_deleted_childs_game_alone_leaves_the_table_and_the_history(rig):
    rig.put(START[0])
    rig.carry(START[0], 13)
    rig.request("delete_child", child=add_child(rig, "Ada", 0))
    assert rig.request("history")["games"] == []
    rig.wait(1.5)
    assert (rig.state["phase"], rig.request("history")["games"]) == ("lobby", [])


def test_a_deleted_childs_game_with_a_friend_goes_on(game):
    game.request("delete_child", child=add_child(game, "Ada", 0))
    game.wait(1.5)
    assert (game.state["phase"], who_played(game)) == ("playing", [None, None])


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\u200b\u115f \uffa0", "\u20dd\ufe0f"], ids=ascii)
def test_a_name_that_cannot_be_seen_is_refused(rig, name):
    assert rig.request("save_child", name=name)["error"] == "A child needs a name."
