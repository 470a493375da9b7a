"""Whatever arrives, the answer is a result or a refusal, and a refusal has changed nothing."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.errors import BadInput, Refused
from appliance.mqtt.requests import HOUSEHOLD_ACTIONS, read_body, read_request
from tests.household import phone
from tests.support.repeatable import examples
from tools.messages.schema import REQUESTS

AWKWARD = [None, True, 0, 1, 2, -1, 2**31, 2**63, 10**30, 0.5, 1e308, "", " ", "\0", "\ud800", "x" * 101, "..", "AAAA"]
AWKWARD += ["win", "7pm", "3/4", "1 May", "brief", [], [3], [[]], {}, {"start": "9pm", "end": "7"}, {"start": 1}]


@pytest.mark.parametrize(
    "payload",
    [
        b"",
        b"undo",
        b"[]",
        b"null",
        b"\xff\xfe{}",
        b'{"a": "\xff"}',
        b'{"a": "\\ud800"}',
        b'{"turns": NaN}',
        b"[" * 16_000,
        b'{"a":' * 50 + b"1" + b"}" * 50,
        b'{"a": 1e999}',
        b'{"a": ' + b"9" * 5000 + b"}",
    ],
    ids=lambda payload: repr(payload[:16]),
)
def test_what_is_not_a_json_object_is_refused(payload):
    with pytest.raises(BadInput, match="A request is a JSON object"):
        read_body("undo", payload)


def test_only_an_upload_may_be_large():
    payload = json.dumps({"data": "A" * 200_000}).encode()
    assert len(read_request("upload", payload).read_as(REQUESTS["upload"]).data) == 150_000
    with pytest.raises(BadInput, match="limit of 16 KiB"):
        read_body("undo", payload)


def test_no_request_raises_anything_else(home):
    known = [
        home.add_child("Ada", "1 May", seat=0),
        home.play_to_a_win("pooh").game_id,
        phone.upload(home.ask, b"OggS"),
    ]
    home.begin()
    values = st.sampled_from(known) | st.sampled_from(AWKWARD) | st.text(max_size=5)

    def requests(action):
        keys = dict.fromkeys(REQUESTS[action].__struct_fields__ or ["transaction"], values)
        return st.tuples(st.just(action), st.fixed_dictionaries({}, optional=keys))

    def summary():
        return home.household.preferences, home.family(), home.ask("history"), home.ask("cues")

    @examples(80)
    @given(st.one_of(map(requests, HOUSEHOLD_ACTIONS)))
    def check(request):
        action, body = request
        before = summary()
        try:
            home.ask(action, **body)
        except (BadInput, Refused) as error:
            assert 0 < len(str(error).encode()) < 1000
            assert summary() == before
        assert home.store.file.fault is None

    check()
