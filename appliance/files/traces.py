"""Traces: what the hardware saw, one JSON object a line."""

import json
import re
from pathlib import Path
from typing import Any

import msgspec

from appliance.conversion import as_number, convert_message
from appliance.errors import BadInput, suggest
from appliance.files.openings import check_opening, check_rules
from appliance.files.text import read_text
from appliance.games.layout import DISC_COLORS, FULL_GRID, SEAT_COUNT, Grid
from appliance.referee.inputs import (
    TRACE_FORMAT,
    Asked,
    ButtonReading,
    CellReading,
    Opening,
    SetHouseRules,
    Tap,
    TraceLine,
)

MAX_BYTES = 16 * 1024 * 1024
MAX_LINE_CHARACTERS = 2 * 1024 * 1024
MAX_T_S = 1e9
_KIND_BY_KEY: dict[str, type[TraceLine]] = {
    "tap": Tap,  # before "cell", which a tap may have too
    "cell": CellReading,
    "button": ButtonReading,
    "request": Asked,
    "boards": Opening,
}
_WRITTEN_LINE = re.compile(r"\S[^\n]*")
_WORD_KEYS = frozenset({"button", "tap", "disc", "action", "card", "at", "dice_mode", "slips", "bedtime"})
_EXAMPLE = '{"t": 1.5, "cell": 70, "on": true} or {"t": 9.5, "button": "dice"}'


def encode_line(line: TraceLine) -> bytes:
    return msgspec.json.encode(line) + b"\n"


def read_trace(path: Path, grid: Grid | None = None) -> list[TraceLine]:
    """Read and check a trace. Cells must lie on `grid`, or else on the trace's boards, or else on the full base."""
    cells = (grid or FULL_GRID).cells
    lines: list[TraceLine] = []
    text = read_text(path, MAX_BYTES)
    for found in _WRITTEN_LINE.finditer(text):
        try:
            line = decode_line(found[0].rstrip())
            if lines and line.t < lines[-1].t:
                raise BadInput(f'"t" falls from {lines[-1].t} to {line.t}. Put the lines in order of time.')
            if isinstance(line, Opening):
                check_opening(line)
                cells = (grid or line.grid).cells
            _check_cells(line, cells)
        except BadInput as error:
            number = text.count("\n", 0, found.start()) + 1
            raise BadInput(f"{path}: line {number}: {error}") from None
        lines.append(line)
    return lines


def decode_line(text: str | bytes, t: float | None = None) -> TraceLine:
    """Decode one line, in any letter case. `t` is for one that comes without a time, as on `sim/input`."""
    fields = _fields_of(text)
    if t is not None:
        fields["t"] = t
    kind = next((kind for key, kind in _KIND_BY_KEY.items() if key in fields), None)
    if kind is None:
        raise BadInput(f'has neither "cell" nor "button". Lines look like {_EXAMPLE}.')
    if kind is Opening and as_number(fields.get("format", TRACE_FORMAT)) != TRACE_FORMAT:
        raise BadInput(f'"format" is not {TRACE_FORMAT}, the one that this release reads. Upgrade.')
    _check_keys(fields, kind.__struct_fields__)
    for key, known in (("button", ("dice", "slipper")), ("disc", DISC_COLORS)):
        if isinstance(word := fields.get(key), str) and word not in known:
            raise BadInput(f'"{key}" cannot be {word[:40]!r}. {suggest(word, known)}')
    try:
        line = convert_message(fields, kind, strict=False)
    except BadInput as error:
        example = f" Lines look like {_EXAMPLE}." if kind in (CellReading, ButtonReading) else ""
        raise BadInput(f"{error}{example}") from None
    if isinstance(line, Asked):
        _check_keys(fields["request"], ("action", *line.request.__struct_fields__))
    _check_values(line)
    return line


def _check_keys(fields: dict[str, Any], known: tuple[str, ...]) -> None:
    for key in fields:
        if key not in known:
            raise BadInput(f"unknown key {json.dumps(key[:60], ensure_ascii=False)}. {suggest(key, known)}")


def _fields_of(text: str | bytes) -> dict[str, Any]:
    if len(text) > MAX_LINE_CHARACTERS:
        raise BadInput(f"is longer than the limit of {MAX_LINE_CHARACTERS // 1024:,} KiB.")
    try:
        text = text if isinstance(text, str) else text.decode()
        fields = _DECODER.decode(text)
        msgspec.json.encode(fields)  # an escape such as \ud800 is no text, and could not be printed
    except json.JSONDecodeError as error:
        raise BadInput(f"is not one whole JSON object: see column {error.colno}. {_advice(error.doc)}") from None
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise BadInput(f"is not one whole JSON object. {_advice(text if isinstance(text, str) else '')}")
    return fields


def _advice(text: str) -> str:
    if text.startswith("[") or text.endswith(","):
        return "A trace is not a list: give each object a line, with no brackets round them and no commas between."
    if text.startswith(("#", "//", "```")):
        return "A trace cannot hold comments or marks such as ```. Remove the line."
    return f"Lines look like {_EXAMPLE}."


def _tidied(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {key.strip().lower(): value for key, value in pairs}
    if len(fields) < len(pairs):
        raise BadInput("has the same key twice. Keep one of them.")
    for key in _WORD_KEYS.intersection(fields):
        if isinstance(fields[key], str):
            fields[key] = fields[key].strip().lower()
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_tidied)


def _check_cells(line: TraceLine, cells: range) -> None:
    for cell in line.occupied if isinstance(line, Opening) else (line.cell,) if isinstance(line, CellReading) else ():
        if cell not in cells:
            raise BadInput(f'"cell" cannot be {str(cell)[:40]}. Cells are numbered from 0 to {cells[-1]}.')


def _check_values(line: TraceLine) -> None:
    if not 0 <= line.t <= MAX_T_S:
        raise BadInput(f'"t" cannot be {line.t}. Give seconds, from 0 to {MAX_T_S:,.0f}.')
    if isinstance(line, Asked) and isinstance(line.request, SetHouseRules):
        check_rules(line.request.rules)
    if isinstance(line, Tap) and line.seat not in (None, *range(SEAT_COUNT)):
        raise BadInput(f'"seat" must be from 0 to {SEAT_COUNT - 1}.')
    if not isinstance(line, ButtonReading):
        return
    if line.roll is not None and not 1 <= line.roll <= 6:
        raise BadInput(f'"roll" cannot be {str(line.roll)[:40]}. Give a whole number from 1 to 6.')
    if line.button == "slipper" and (line.roll or line.disc):
        raise BadInput('"roll" and "disc" belong with "button": "dice". The Slipper takes "magic".')
    if line.button == "dice" and line.magic is not None:
        raise BadInput('"magic" belongs with "button": "slipper". Dice takes "roll" or "disc".')
