"""The real daemon on a real Mosquitto, with all that is said on the wire held against the schema."""

import pytest

from appliance.mqtt.messages import RETAINED_TOPICS
from appliance.mqtt.requests import DAEMON_ACTIONS, GAME_ACTIONS, HOUSEHOLD_ACTIONS
from appliance.sounds.catalog import load_catalog
from tests.household import phone
from tests.mqtt.reference import hold_against_schema
from tests.sound.readings import read_aloud

SHELF_ACTIONS = {action for action in HOUSEHOLD_ACTIONS if "board" in action or action.endswith(("picture", "sound"))}
"""tests/daemon/test_shelf.py asks these."""


@pytest.fixture
def ask(client, daemon):
    def granted(action, **body):
        answer = client.request(action, **body)
        assert answer["status"] == "ok", answer
        return answer

    return granted


def answered_actions(client):
    return {message.name.removeprefix("response/") for message in client.heard if message.name.startswith("response/")}


def test_every_action_of_the_game(client, ask):
    layout = next(board for board in client.wait_for("layout")["boards"] if board["game"] == "cinderella")
    cells = [layout["start"][0], *(space["cell"] for space in layout["track"])]
    pictures = [None, *(space.get("picture") for space in layout["track"])]
    at = 0

    def blue_rolls_to(space):
        nonlocal at
        client.lift(cells[at])
        client.put(cells[space])
        at = space
        client.wait_for("state", lambda state: state["players"][0]["at"] == space)

    client.put(cells[0])
    client.put(layout["start"][2])
    client.wait_for("state", lambda state: len(state["players"]) == 2)
    card_space = next(space for space in range(6, 0, -1) if pictures[space] in layout["cards"])
    blue_rolls_to(card_space)
    ask("skip_turn")
    blue_rolls_to(next(space for space in range(at + 6, at, -1) if pictures[space] == "godmother"))
    ask("choose_card", card=pictures[card_space])
    client.press("slipper", magic=True)
    client.wait_for_event("magic", card=pictures[card_space])

    ask("pause")
    assert client.last("state")["paused"]
    ask("resume")
    client.lift(cells[at])
    client.put(cells[at + 9])
    why = client.wait_for_event("guided", seat=0)["why"]
    ask("carry_on")
    client.wait_for_event("slipped", seat=0, slip=why)
    ask("swap_pieces", seat=0, other=2)
    ask("set_cards", seat=0, cards=["mice", "bruno"], transformed=["bruno"])
    blue, pink = client.last("state")["players"]
    assert (blue["at"], blue["transformed"], pink["at"]) == (0, ["bruno"], at + 9)
    ask("place_piece", seat=2, at=20)
    ask("remove_player", seat=2)
    assert client.last("state")["players"][1]["out"]
    for _ in range(2):
        ask("undo", transaction="sent twice")
    assert client.last("state")["players"][1] == {"seat": 2, "at": 20, "cards": [], "transformed": []}
    ask("redo")
    assert client.last("state")["players"][1]["out"]
    assert client.request("undo", revision=1)["status"] == "error"
    ask("bedtime")
    assert client.last("state")["bedtime"] == "last_game"
    ask("new_game")
    assert (client.last("state")["phase"], ask("history")["games"][0]["outcome"]) == ("lobby", "left")
    assert answered_actions(client) >= GAME_ACTIONS.keys()
    hold_against_schema(client.heard)


def test_every_other_action_around_a_whole_game(client, ask, daemon):
    ask("settings", volume=12, quiet_hours={"start": "8pm", "end": "6:30"})
    ada = ask("save_child", name="Adalind", birthday="March 14th")["child"]
    ask("pairing", stage="paired")
    ask("relay_sound")
    ask("learn_track")
    ask("choose_board", key=client.last("layout")["shelf"][1]["key"])
    client.wait_for_event("notice", notice="paired")
    ask("clock", epoch_s=1_800_000_000)
    assert "== Health" in ask("report")["text"]
    assert "mock pins" in client.request("shutdown")["error"]
    assert "has its voice" in client.request("make_voice")["error"]

    ask("watch", game="pooh", speed=100)
    winner = client.wait_for_event("won")["seat"]
    ask("watch", on=False)
    game = ask("history")["games"][-1]
    ask("seat_child", seat=winner, child=ada)
    assert (game["simulated"], ask("history")["scores"][0]["won"]) == (True, 0)
    assert ask("replay", game_id=game["game_id"])["steps"][-1]["winner"] == winner
    assert ask("book", game_id=game["game_id"])["pages"][-3]["sentences"][0]["who"] == [winner]

    cues = [ask("prompter", game="pooh")["lines"][0]["cue"]]
    reading = ask("cut_reading", file=phone.upload(ask, read_aloud([load_catalog()[cues[0]]], 1).wav), cues=cues)
    ask("keep_reading", file=reading["file"])

    cue, memo = ask("cues")["cues"][0]["cue"], phone.voice_memo(seconds=5)
    ask("set_recording", cue=cue, file=phone.upload(ask, memo))
    backup = phone.download(ask, ask("backup"))
    ask("delete_recording", cue=cue)
    assert phone.download(ask, ask("get_recording", cue=cue)).startswith(b"OggS")
    ask("delete_child", child=ada)
    ask("settings", reset=True)
    assert client.last("family")["children"] == []

    ask("restore", file=phone.upload(ask, backup))
    assert phone.download(ask, ask("get_recording", cue=cue)) == memo
    assert client.last("family")["children"] == [
        {
            "id": ada,
            "name": "Adalind",
            "birthday": "14 March",
            "name_recorded": False,
            "help": "auto",
            "help_level": "lights",
        }
    ]
    assert client.last("settings")["volume"] == 12
    assert ask("preview_restore")["goes"]["children"] == ["Adalind"]
    assert ask("family")["children"] == client.last("family")["children"]
    ask("undo_restore")
    assert client.last("family")["children"] == []

    assert answered_actions(client) == {*HOUSEHOLD_ACTIONS, *DAEMON_ACTIONS, "report"} - SHELF_ACTIONS
    assert {message.name for message in client.heard} >= {*RETAINED_TOPICS, "status", "sim/leds", "sim/sound"}
    assert {message.name for message in client.heard if "Adalind" in str(message.payload)} == {
        "family",
        "request/save_child",
        "response/family",
        "response/preview_restore",
    }
    assert "Adalind" not in daemon.log
    hold_against_schema(client.heard)
