import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.daemon import transactions
from tests.daemon.loop_board import places
from tests.support.repeatable import examples
from tests.support.waiting import wait_until
from tools.messages.schema import REQUESTS


def test_undo_is_answered_after_the_state_that_it_led_to(game, client):
    assert game.request("undo", transaction="a") == {"transaction": "a", "status": "ok"}
    heard = [heard for heard in client.heard if heard.name in ("state", "response/undo")]
    assert [heard.name for heard in heard[-2:]] == ["state", "response/undo"]
    assert places(heard[-2].payload) == [3, 0]


def test_the_same_transaction_twice_acts_once(game):
    revision = game.state["revision"]
    for _ in range(2):
        assert game.request("undo", transaction="a", revision=revision)["status"] == "ok"
    assert places(game.state) == [3, 0]


def test_the_same_transaction_acts_once_over_a_restart(game, board_file):
    game.request("undo", transaction="a")
    game.stop()
    game.start(board_file=board_file)
    assert game.request("undo", transaction="a")["status"] == "ok"
    assert places(game.state) == [3, 0]


def test_a_household_transaction_acts_once_and_gets_the_same_answer(rig, client):
    answers = [rig.request("save_child", transaction="a", name="Robin") for _ in range(2)]
    assert answers[0] == answers[1]
    assert len(client.last("family")["children"]) == 1


def test_requests_with_no_transaction_each_act(game):
    game.request("undo")
    game.request("undo")
    assert places(game.state) == [0, 0]


def test_only_so_many_transactions_are_remembered(game, monkeypatch):
    monkeypatch.setattr(transactions, "MAX_RECEIPTS", 2)
    game.request("undo", transaction="a")
    game.request("pairing", transaction="b", stage="cancelled")
    game.request("pairing", transaction="c", stage="cancelled")
    game.request("undo", transaction="a")
    assert places(game.state) == [0, 0]


def test_an_old_revision_is_refused_and_may_be_tried_again_with_the_new_one(game):
    before = game.state
    assert "moved on" in game.request("undo", transaction="a", revision=before["revision"] - 1)["error"]
    assert game.state == before
    assert game.request("undo", transaction="a", revision=before["revision"])["status"] == "ok"
    assert places(game.state) == [3, 0]


@pytest.mark.parametrize(
    ("action", "payload", "complaint"),
    [
        ("undo", b"", "JSON object"),
        ("undo", b"\xff\xfe", "JSON object"),
        ("undo", b"[" * 10_000, "JSON object"),
        ("undo", b'{"transaction": "' + b"x" * 100_000 + b'"}', "larger than"),
        ("undo", b'{"turns": "many"}', "turns"),
        ("undo", b'{"turn": 2}', 'mean "turns"'),
        ("undo", b'{"turns": -1}', ""),
        ("undoo", b"{}", 'mean "undo"'),
        ("house_rules", b'{"rules": {}}', "no action"),
        ("shutdown", b"{}", "mock pins"),
        ("watch", b'{"game": "pooh"}', "no active board"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_is_refused_with_the_reason_and_changes_nothing(game, client, action, payload, complaint):
    before = game.state
    game.send(f"request/{action}", payload)
    game.wait(0)
    assert game.state == before
    assert complaint in client.last(f"response/{action}")["error"]


def test_a_refusal_carries_its_transaction_even_if_the_revision_is_garbage(game):
    assert game.request("undo", transaction="a", revision="latest")["transaction"] == "a"


def test_a_request_left_retained_on_the_broker_is_dropped(game, client, board_file):
    game.stop()
    client.send("request/new_game", {"transaction": "stale"}, retain=True)
    client.wait_for("request/new_game")
    game.start(board_file=board_file)
    game.wait(1)
    assert places(game.state) == [3, 5]
    assert client.all("response/new_game") == []


def test_a_flood_is_refused_in_part_and_play_goes_on(game, client):
    for number in range(600):
        game.send("request/pairing", {"transaction": number, "stage": "cancelled"})
    game.live(6)
    game.carry(13, 18)
    assert places(game.state) == [8, 5]
    answers = client.all("response/pairing")
    assert sorted(answer["transaction"] for answer in answers) == list(range(600))
    assert any("too fast" in answer.get("error", "") for answer in answers)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 12) | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=2),
    max_leaves=3,
) | st.sampled_from(["party", "mice", "asking", "pooh", "magic", "\ud800", 10**30, 2**63])


@st.composite
def requests(draw):
    action = draw(st.sampled_from(sorted(REQUESTS)))
    keys = st.sampled_from([*REQUESTS[action].__struct_fields__, "transaction"])
    return action, draw(st.dictionaries(keys, VALUES, max_size=3))


@examples(100)
@given(request=requests())
def test_any_request_gets_one_answer_and_breaks_nothing(game, client, caplog, request):
    action, body = request
    answered = len(client.all(f"response/{action}"))
    game.send(f"request/{action}", json.dumps(body).encode())
    game.wait(0.1)
    wait_until(lambda: len(client.all(f"response/{action}")) > answered, "the answer")  # a report has its own thread
    game.catch_up()
    assert len(client.all(f"response/{action}")) == answered + 1
    assert [record for record in caplog.records if record.exc_info] == []
