"""Every MQTT message, as JSON Schema."""

import json
from pathlib import Path
from typing import Any

import msgspec

from appliance.daemon import actions
from appliance.household.household import handler_of
from appliance.mqtt.messages import RETAINED_TOPICS, Family, Report, SimButton, SimCell, SimLeds, SimSound, SimTap
from appliance.mqtt.requests import DAEMON_ACTIONS, GAME_ACTIONS, HOUSEHOLD_ACTIONS, Envelope, request_type
from appliance.referee.events import Event

PATH = Path(__file__).parents[2] / "docs/mqtt.schema.json"
Schema = dict[str, Any]


class FamilyAnswer(Family, frozen=True):
    pass


class ReportRequest(msgspec.Struct):
    pass


_HANDLERS = {name: getattr(actions, name) for name in DAEMON_ACTIONS} | {
    name: handler_of(name) for name in HOUSEHOLD_ACTIONS
}
REQUESTS = GAME_ACTIONS | {"report": ReportRequest} | {name: request_type(one) for name, one in _HANDLERS.items()}
ANSWERS = {name: kind for name, one in _HANDLERS.items() if (kind := one.__annotations__["return"])}
ANSWERS |= {"family": FamilyAnswer, "report": Report}


def build_schema() -> Schema:
    events = Event.__subclasses__()
    kinds = [
        *RETAINED_TOPICS.values(),
        SimCell,
        SimButton,
        SimTap,
        SimLeds,
        SimSound,
        Envelope,
        *events,
        *REQUESTS.values(),
    ]
    kinds += [Family, *ANSWERS.values()]
    references, definitions = msgspec.json.schema_components(kinds)
    reference = dict(zip(kinds, references, strict=True))

    def definition(kind: type) -> Schema:
        found: Schema = definitions[reference[kind]["$ref"].rpartition("/")[2]]
        return found

    envelope = definition(Envelope)["properties"]
    del definitions["Envelope"]
    topics: dict[str, Schema] = {"status": {"enum": ["online", "offline"], "description": "A bare word, not JSON."}}
    topics["connection"] = {"type": "string"}
    for topic, kind in (RETAINED_TOPICS | {"family": Family}).items():
        definition(kind)["required"] = list(kind.__struct_fields__)
        topics[topic] = reference[kind]
    for kind in events:
        _add_required(definition(kind), {"seq": {"type": "integer", "minimum": 0}})
    topics["event"] = {"anyOf": [reference[kind] for kind in events]}
    topics["sim/input"] = {"anyOf": [reference[SimCell], reference[SimButton], reference[SimTap]]}
    topics["sim/leds"] = reference[SimLeds]
    topics["sim/sound"] = reference[SimSound]

    ok = {"transaction": envelope["transaction"], "status": {"const": "ok"}}
    error = ok | {"status": {"const": "error"}, "error": {"type": "string"}}
    definitions["Ok"], definitions["Error"] = _add_required({}, ok), _add_required({}, error)
    for kind in ANSWERS.values():
        _add_required(definition(kind), ok)
    for action, kind in REQUESTS.items():
        _make_request(definition(kind), envelope)
        topics[f"request/{action}"] = reference[kind]
        answer = reference[ANSWERS[action]] if action in ANSWERS else {"$ref": "#/$defs/Ok"}
        topics[f"response/{action}"] = {"anyOf": [answer, {"$ref": "#/$defs/Error"}]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Slipperboard's MQTT messages",
        "description": "Validate {topic: payload}, with the topic's slipperboard/<id>/ left off.",
        "type": "object",
        "properties": topics,
        "$defs": definitions,
    }


def _add_required(definition: Schema, properties: Schema) -> Schema:
    definition["type"] = "object"
    definition["properties"] = definition.get("properties", {}) | properties
    definition["required"] = list(dict.fromkeys([*definition.get("required", ()), *properties]))
    return definition


def _make_request(definition: Schema, envelope: Schema) -> None:
    """On the wire the action is in the topic, and not in the payload."""
    definition["properties"].pop("action", None)
    definition["properties"] |= envelope
    definition["required"] = [key for key in definition["required"] if key != "action"]
    definition["additionalProperties"] = False


def schema_text() -> str:
    """A line for each topic and each type, so that a change shows as a short diff."""
    parts = []
    for key, value in build_schema().items():
        if isinstance(value, dict):
            lines = ",\n".join(f"    {json.dumps(name)}: {json.dumps(item)}" for name, item in value.items())
            parts.append(f'  "{key}": {{\n{lines}\n  }}')
        else:
            parts.append(f'  "{key}": {json.dumps(value)}')
    return "{\n" + ",\n".join(parts) + "\n}\n"
