"""Home Assistant's device discovery. Publish it retained at each connect, and whenever `<prefix>/status` says `online`.

Its commands are ordinary requests. They carry no transaction, since a fixed one would act only the first time.
"""

from collections.abc import Sequence
from typing import Any, get_args

from appliance.games.catalog import GAMES
from appliance.mqtt.topics import Topics
from appliance.referee.events import Event
from appliance.referee.inputs import SlipsMode
from appliance.referee.state import Phase
from appliance.referee.way_definitions import Way

EVENT_TYPES = tuple(str(kind.__struct_config__.tag) for kind in Event.__subclasses__())


def discovery_topic(board_id: str, prefix: str = "homeassistant") -> str:
    return f"{prefix}/device/{board_id}/config"


def discovery_payload(board_id: str, version: str) -> dict[str, Any]:
    topics = Topics(board_id)
    device_id = f"slipperboard_{board_id}"
    components = {
        "turn": _seat_sensor(topics, "turn", "mdi:account-arrow-right", may_be_everyone=False),
        "winner": _seat_sensor(topics, "winner", "mdi:crown", may_be_everyone=True),
        "phase": _enum_sensor(topics, get_args(Phase), "value_json.phase", "mdi:dice-multiple"),
        "way_in_play": _enum_sensor(topics, get_args(Way), "value_json.way", "mdi:sign-direction"),
        "time_left": {
            "platform": "sensor",
            "unit_of_measurement": "%",
            "state_topic": topics.state,
            "value_template": (
                "{{ (100 * value_json.time_left / value_json.time_allowed) | round(0, 'ceil') | int"
                " if value_json.time_allowed else 'None' }}"
            ),
            "icon": "mdi:weather-sunset-down",
        },
        "game_event": {"platform": "event", "state_topic": topics.event, "event_types": list(EVENT_TYPES)},
        "volume": _percent_slider(topics, "volume", "mdi:volume-high"),
        "brightness": _percent_slider(topics, "brightness", "mdi:brightness-6"),
        "pause": _switch(topics.state, "paused", topics.request("pause"), "on", "mdi:pause"),
        "carry_on": {"platform": "button", "command_topic": topics.request("carry_on"), "payload_press": "{}"},
        "slips": {
            "platform": "select",
            "options": list(get_args(SlipsMode)),
            **_setting(topics, "slips", "tojson", "mdi:shoe-print"),
        },
        "way": {
            "platform": "select",
            "options": list(get_args(Way)),
            **_setting(topics, "way", "tojson", "mdi:sign-direction"),
        },
        "counting": _switch(topics.settings, "counting", topics.request("settings"), "counting", "mdi:numeric"),
        "health": {
            "platform": "binary_sensor",
            "device_class": "problem",
            "entity_category": "diagnostic",
            "state_topic": topics.health,
            "value_template": "{{ 'OFF' if value_json.ok else 'ON' }}",
            "json_attributes_topic": topics.health,
            "json_attributes_template": "{{ value_json.parts | tojson }}",
        },
    }
    availability: dict[str, Any] = {"availability_topic": topics.status}
    # A dead sensor chain keeps `status` offline, so a problem always shows. "OK" needs a board that is online.
    has_problem = {"topic": topics.health, "value_template": "{{ 'offline' if value_json.ok else 'online' }}"}
    health_availability = {"availability": [{"topic": topics.status}, has_problem], "availability_mode": "any"}
    return {
        "device": {"identifiers": [device_id], "name": f"Slipperboard {board_id}", "sw_version": version},
        "origin": {"name": "Slipperboard", "sw_version": version},
        "components": {
            key: {
                "name": key.replace("_", " ").capitalize(),
                "unique_id": f"{device_id}_{key}",
                **component,
                **(health_availability if key == "health" else availability),
            }
            for key, component in components.items()
        },
    }


def _seat_sensor(topics: Topics, key: str, icon: str, *, may_be_everyone: bool) -> dict[str, Any]:
    """Return a sensor that names a piece, never a child. Home Assistant reads "None" as unknown."""
    pieces = {name: list(game.pieces) for name, game in GAMES.items()}
    is_light = (
        f"value_json.players | selectattr('light', 'defined') | selectattr('seat', 'eq', value_json.{key}) | list"
    )
    cases = {
        "None": f"value_json.{key} is none",
        **({"everyone": "value_json.way == 'together'"} if may_be_everyone else {}),
        "friend_of_light": is_light,
    }
    unless = "".join(f"'{value}' if {condition} else " for value, condition in cases.items())
    options = [*dict.fromkeys(piece for game in GAMES.values() for piece in game.pieces), *list(cases)[1:]]
    return _enum_sensor(topics, options, f"{unless}{pieces}[value_json.game][value_json.{key}]", icon)


def _enum_sensor(topics: Topics, options: Sequence[str], expression: str, icon: str) -> dict[str, Any]:
    return {
        "platform": "sensor",
        "device_class": "enum",
        "options": list(options),
        "state_topic": topics.state,
        "value_template": f"{{{{ {expression} }}}}",
        "icon": icon,
    }


def _switch(state_topic: str, state_key: str, command_topic: str, command_key: str, icon: str) -> dict[str, Any]:
    return {
        "platform": "switch",
        "state_topic": state_topic,
        "value_template": f"{{{{ 'ON' if value_json.{state_key} else 'OFF' }}}}",
        "state_on": "ON",
        "state_off": "OFF",
        "command_topic": command_topic,
        "payload_on": f'{{"{command_key}": true}}',
        "payload_off": f'{{"{command_key}": false}}',
        "icon": icon,
    }


def _percent_slider(topics: Topics, key: str, icon: str) -> dict[str, Any]:
    return {
        "platform": "number",
        "min": 0,
        "max": 100,
        "step": 1,
        "mode": "slider",
        "unit_of_measurement": "%",
        **_setting(topics, key, "int", icon),
    }


def _setting(topics: Topics, key: str, jinja_filter: str, icon: str) -> dict[str, Any]:
    return {
        "state_topic": topics.settings,
        "value_template": f"{{{{ value_json.{key} }}}}",
        "command_topic": topics.request("settings"),
        "command_template": f'{{"{key}": {{{{ value | {jinja_filter} }}}} }}',
        "icon": icon,
    }
