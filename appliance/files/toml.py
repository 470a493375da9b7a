"""TOML files, with their keys in one spelling."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from appliance.conversion import as_word
from appliance.errors import BadInput
from appliance.files.text import decode_text, read_text

MAX_BYTES = 64 * 1024
MAX_DEPTH = 8
Parsed = TypeVar("Parsed")
_QUOTED_OR_COMMENT = "|".join(
    (r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)', r"'''.*?(?:'{3,5}|\Z)", r'"(?:\\.|[^"\\\n])*"?', r"'[^'\n]*'?", r"#[^\n]*")
)
_MISTYPED = re.compile(
    rf"{_QUOTED_OR_COMMENT}|(?P<word>\b(?i:true|false)\b)|(?P<space>[^\S\n\t ]|[\u200b-\u200f\u2060\ufeff])", re.DOTALL
)
_ADVICE_BY_SIGN = {
    r"^\s*```": "Remove the lines that begin with ```.",
    "[\u201c\u201d\u201e\u2018\u2019]": 'Use straight quotes (").',
    r"^[^#\"']*=\s*-?[0-9]+,[0-9]+\s*(#|$)": "Write decimals with a point, such as 0.5.",
    r"^[^#\"']*=\s*[0-9.]+ ?%": "Leave out the % sign.",
    r"^[^#\"']*\b[0-9]{1,2}:[0-9]{2}": 'Put a time of day in quotes, such as "19:30".',
    r"^[^#\"']*[=\[,]\s*0[0-9]": "Write numbers without a leading zero.",
    r'"[^"]*\\': "Write each backslash twice.",
}


def read_toml(path: Path) -> dict[str, Any]:
    """Read a TOML file. Keys come back in lower case, with `_` between words and `colour` as `color`."""
    return read_toml_as(path, dict)


def read_toml_as(path: Path, parse: Callable[[dict[str, Any]], Parsed]) -> Parsed:
    """Read and parse a TOML file. Raises BadInput, prefixed with the path."""
    text = read_toml_text(path)
    try:
        return parse(parse_toml(text))
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def read_toml_text(path: Path) -> str:
    """Return the file's text, with `True` as `true` and a web page's odd spaces made plain, outside quotes."""
    return _put_right(read_text(path, MAX_BYTES))


def parse_toml_bytes(data: bytes) -> Any:
    return parse_toml(_put_right(decode_text(data, MAX_BYTES)))


def _put_right(text: str) -> str:
    def put_right(found: re.Match[str]) -> str:
        return " " if found["space"] else found[0].lower() if found["word"] else found[0]

    return _MISTYPED.sub(put_right, text)


def parse_toml(text: str) -> Any:
    """Parse TOML text. A long dotted key is refused first, since tomllib's work grows with its length squared."""
    unquoted = re.sub(_QUOTED_OR_COMMENT, "", text, flags=re.DOTALL)
    try:
        if any(part.count(".") > MAX_DEPTH for part in re.split("[=,\n]", unquoted)):
            raise RecursionError
        return _tidied(tomllib.loads(text), depth=0)
    except RecursionError:
        raise BadInput(f"is nested more than {MAX_DEPTH} deep. Is it the right file?") from None
    except ValueError as error:
        raise BadInput(f"is not valid TOML: {str(error)[-200:]}. {_advice(text, str(error))}") from None


def _advice(text: str, complaint: str) -> str:
    """Return a hint for a TOML syntax error. The line is not quoted, since it may hold a password."""
    if complaint.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return "That key or table is given twice. Keep one of them."
    place = re.search(r"at line ([0-9]+), column [0-9]+\)$", complaint)
    line = text.split("\n")[int(place[1]) - 1 if place else -1]
    fitting = (advice for sign, advice in _ADVICE_BY_SIGN.items() if re.search(sign, line[:500]))
    return next(fitting, 'Lines look like: name = "text".')


def tidy_key(key: str) -> str:
    return as_word(key).replace("colour", "color")


def _tidied(value: Any, depth: int) -> Any:
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, list):
        return [_tidied(item, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    table: dict[str, Any] = {}
    for written, item in value.items():
        key = tidy_key(written)
        if key in table:
            raise BadInput(f'the key "{key[:60]}" is given twice, once as "{written[:60]}". Keep one of them.')
        table[key] = _tidied(item, depth + 1)
    return table
