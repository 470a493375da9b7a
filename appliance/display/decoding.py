"""Reads a message from the broker, which any client may have sent, into something that is safe to draw."""

import re
from typing import Any, TypeVar

import msgspec

from appliance.games.layout import MAX_CELLS, MAX_SIDE, SEAT_COUNT

MAX_MESSAGE_BYTES = 256 * 1024
_RANGES = {
    **dict.fromkeys(("seat", "turn", "winner", "slipper", "helper", "order", "finished"), range(SEAT_COUNT)),
    **dict.fromkeys(("cell", "from_cell", "to_cell", "path", "finish", "start"), range(MAX_CELLS)),
    **dict.fromkeys(("columns", "rows"), range(1, MAX_SIDE + 1)),
    **dict.fromkeys(("finish_at", "cards_to_win"), range(1, MAX_CELLS)),
    "roll": range(1, 7),
}
T = TypeVar("T")


def decoded(payload: bytes, kind: type[T]) -> T:
    """Raises ValueError or MsgspecError."""
    if len(payload) > MAX_MESSAGE_BYTES:
        raise ValueError(f"it is larger than {MAX_MESSAGE_BYTES} bytes")
    message = msgspec.json.decode(payload, type=kind)
    check_ranges(msgspec.to_builtins(message), "")
    return message


def check_ranges(value: Any, key: str) -> None:
    """Raise ValueError for a seat, cell or size that cannot be, at any depth. They are used as indexes."""
    if isinstance(value, dict):
        for name, item in value.items():
            check_ranges(item, name)
    elif isinstance(value, list | tuple):
        if len(value) > (SEAT_COUNT if key in ("players", "pieces", "names") else 4 * MAX_CELLS):
            raise ValueError(f"{key} is too long")
        for item in value:
            check_ranges(item, key)
    elif key == "sky" and not re.fullmatch("#[0-9a-f]{6}", value):
        raise ValueError("sky is not a color")
    elif isinstance(value, int) and key in _RANGES and value not in _RANGES[key]:
        raise ValueError(f"there is no {key} {value}")
