"""TOML tables and JSON objects to typed structs, with errors that name the key and what would be right."""

import datetime
import re
from collections.abc import Iterator
from functools import cache, reduce
from operator import getitem
from typing import Any, Literal, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from appliance.errors import BadInput, suggest

MAX_TEXT_LENGTH = 255
_QUOTED_NUMBER = re.compile(r"\s*-?[0-9]{1,9}(\.[0-9]{1,9})?\s*")
_PLAIN_WORDS = {
    " | null": "",
    "`int`": "a whole number",
    "`float`": "a number",
    "`str`": "text in quotes",
    "`bool`": "true or false",
    "`array` of length": "a list with a length",
    "`array`": "a list in square brackets",
    ">=": "of at least",
    "<=": "of at most",
}

KeyPath = tuple[str, ...]
TableT = TypeVar("TableT", bound=Struct)


def convert_table(table: object, kind: type[TableT], where: str = "") -> TableT:
    """Convert what a person typed: any letter case, stray spaces, quoted numbers. `where` begins any BadInput."""
    try:
        if not isinstance(table, dict):
            raise BadInput(f"must be a table, in braces, with the keys {', '.join(kind.__struct_fields__)}.")
        return msgspec.convert(_tidied(table, (), _types_by_path(kind)), kind, strict=False)
    except (msgspec.ValidationError, BadInput) as error:
        message = str(error) if isinstance(error, BadInput) else _in_plain_words(*_problem_and_place(error), table)
        raise BadInput(f"{where}: {message}" if where else message) from None


def convert_message(fields: object, kind: type[TableT], *, strict: bool = True) -> TableT:
    """Convert what a program wrote, without tidying it. Raises BadInput, which names the key."""
    try:
        return msgspec.convert(fields, kind, strict=strict)
    except msgspec.ValidationError as error:
        problem, at = _problem_and_place(error)
        words = sorted(leaf for leaf in _types_by_path(kind).get(tuple(at.split(".")), ()) if isinstance(leaf, str))
        choices = f" Use one of: {', '.join(words)}." if words else ""
        raise BadInput(f"{at}: " * bool(at) + f"{problem.replace('`', '')}.{choices}") from None


def as_number(value: object) -> float | None:
    """Return the number, which may be in quotes, or None. True and false are not numbers."""
    if isinstance(value, str):
        return float(value.strip()) if _QUOTED_NUMBER.fullmatch(value) else None
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def as_word(text: str) -> str:
    """Return the text in lower case, with `_` between its words."""
    return "_".join(text.lower().replace("-", " ").split())


@cache
def _types_by_path(kind: Any, path: KeyPath = ()) -> dict[KeyPath, tuple[Any, ...]]:
    """For each key, the plain types and the words that it may hold."""
    types = {path: tuple(_leaves(kind))}
    for table in (leaf for leaf in types[path] if hasattr(leaf, "__struct_fields__")):
        for field in msgspec.structs.fields(table):
            types |= _types_by_path(field.type, (*path, field.name))
    return types


def _leaves(kind: Any) -> Iterator[Any]:
    if get_origin(kind) is Literal or not get_args(kind):
        yield from get_args(kind) or [kind]
    else:
        yield from (leaf for each in get_args(kind) if not isinstance(each, Meta) for leaf in _leaves(each))


def _tidied(value: Any, path: KeyPath, types: dict[KeyPath, tuple[Any, ...]]) -> Any:
    if path not in types:
        raise BadInput(f"{_place(path, 'unknown key ')}. {_where_it_belongs(path, list(types))}")
    if isinstance(value, dict):
        return {key: _tidied(item, (*path, key), types) for key, item in value.items()}
    try:
        text = str(value)
    except ValueError:  # Python will not print a number of thousands of digits, so no later message could
        raise BadInput(f"{_place(path)} cannot be so large a number.") from None
    if Any in types[path]:
        return value
    if isinstance(value, list):
        return [item if isinstance(item, list) else _tidied(item, path, types) for item in value]
    if isinstance(value, datetime.time):
        value = f"{value:%H:%M}"
    if isinstance(value, str) and (len(" ".join(text.split())) > MAX_TEXT_LENGTH or "\0" in text):
        raise BadInput(f"{_place(path)} must be plain text of at most {MAX_TEXT_LENGTH} characters.")
    if choices := {as_word(leaf): leaf for leaf in types[path] if isinstance(leaf, str)}:
        if as_word(text) not in choices:
            raise BadInput(f'{_place(path)} cannot be "{text[:40]}". {suggest(as_word(text), choices.values())}')
        return choices[as_word(text)]
    if isinstance(value, str) and {int, float}.intersection(types[path]) and (number := as_number(value)) is not None:
        return number
    return value.strip() if isinstance(value, str) else value


def _problem_and_place(error: msgspec.ValidationError) -> tuple[str, str]:
    """msgspec gives the place, such as `wiring.map[3]`, only in its text. This is the one reader of that."""
    problem, _, at = str(error)[:300].partition(" - at `$")
    return problem, at.strip(".`")


def _in_plain_words(problem: str, at: str, table: Any) -> str:
    path = tuple(re.findall(r"[a-z]\w*", at))
    if missing := re.search(r"missing required field `(\w+)`", problem):
        return f"{_place((*path, missing[1]))} is missing. Add it."
    if "Expected `object" in problem:
        return f"{_place(path)} is a table. Write [{'.'.join(path)}] on a line of its own, with its keys below."
    advice = problem.partition(", got ")[0].replace("Expected", "Each entry must be" if "[" in at else "Give it")
    for jargon, words in _PLAIN_WORDS.items():
        advice = advice.replace(jargon, words)
    value = reduce(getitem, path, table)
    return f"{_place(path)} cannot be {str(value).lower() if isinstance(value, bool) else str(value)[:40]}. {advice}."


def _where_it_belongs(path: KeyPath, known: list[KeyPath]) -> str:
    """Return a hint for an unknown key. One added at the end of a file often falls under the wrong table."""
    for other in sorted(known, key=len):
        if other[-1:] == path[-1:] and len(other) <= 2:
            return f"It belongs under [{other[0]}]." if other[1:] else "It belongs at the top, above the first table."
    return suggest(path[-1], [other[-1] for other in known if other and other[:-1] == path[:-1]])


def _place(path: KeyPath, before: str = "") -> str:
    table = f"[{'.'.join(path[:-1])}]: " if path[1:] else ""
    return f'{table}{before}"{path[-1][:60]}"'
