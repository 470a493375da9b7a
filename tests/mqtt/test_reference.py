import re

import pytest
from jsonschema import Draft202012Validator

from appliance.mqtt.home_assistant import EVENT_TYPES
from appliance.mqtt.messages import RETAINED_TOPICS, Family
from appliance.referee.events import Event
from tests.mqtt.reference import DOCS, strict_validator
from tools.messages import schema, typescript


def test_the_schema_file_is_current():
    assert schema.PATH.read_text() == schema.schema_text(), "Run: make messages"
    Draft202012Validator.check_schema(schema.build_schema())


def test_the_pages_declarations_are_current():
    assert typescript.PATH.read_text() == typescript.declarations(), "Run: make messages"


@pytest.mark.parametrize(
    "message",
    [
        {"state": {}},
        {"event": {"event_type": "won", "seat": 1}},
        {"event": {"event_type": "won", "seat": 1, "seq": 3, "name": "Ada"}},
        {"request/settings": {"volume": 101}},
        {"response/history": {"transaction": "1", "status": "ok"}},
        {"response/undo": {"transaction": "1", "status": "error"}},
        {"gossip": {}},
    ],
)
def test_the_schema_rejects_a_wrong_message(message):
    assert not strict_validator().is_valid(message)


def test_the_manual_has_a_row_for_every_topic_event_and_action_with_all_its_keys():
    rows = [line for line in (DOCS / "mqtt.md").read_text().splitlines() if line.startswith("| `")]
    words_by_row = [(set(re.findall(r"`([^`]+)`", row.split("|")[1])), set(re.findall(r"\w+", row))) for row in rows]
    wanted = [
        *((topic, ()) for topic in RETAINED_TOPICS),
        *((key, ()) for kind in (*RETAINED_TOPICS.values(), Family) for key in kind.__struct_fields__),
        *((tag, kind.__struct_fields__) for tag, kind in zip(EVENT_TYPES, Event.__subclasses__(), strict=True)),
        *((action, kind.__struct_fields__) for action, kind in schema.REQUESTS.items() if action != "settings"),
    ]
    missing = [
        (name, keys)
        for name, keys in wanted
        if not any(name in names and words.issuperset(keys) for names, words in words_by_row)
    ]
    assert missing == []
