"""The errors that reach a person. Each message names the cause and what would be right.

What a parent may read on the phone comes from `phrase`, so that the page can show it in her language.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path


class BadInput(Exception):
    """A file, flag or message that cannot be used. Commands exit 2."""


class Failure(Exception):
    """Good input that this machine cannot act on, such as a missing device. Commands exit 1."""


class Refused(Exception):
    """A well-formed request that cannot be granted now. Nothing has changed."""


def phrase(*names: str, **values: object) -> str:
    """Return these sentences of problems.ftl in English, joined, with their variables filled in."""
    text = " ".join(_english()[name] for name in names)
    return re.sub(r"\{ \$(\w+) \}", lambda variable: str(values[variable[1]]), text)


@cache
def _english() -> dict[str, str]:
    """Read the sentences by name. Each is one line, so the game process can do without Fluent's parser."""
    text = (Path(__file__).parent / "locales/en/problems.ftl").read_text(encoding="utf-8")
    return dict(re.findall(r"^problem-(\S+) = (.+)$", text, re.MULTILINE))


def suggest(word: str, known: Iterable[str]) -> str:
    """Return advice for an unknown word: the nearest known one, or else all of them."""
    from difflib import get_close_matches

    choices = list(known)
    if nearest := get_close_matches(word[:100], choices, n=1):
        return f'Did you mean "{nearest[0]}"?'
    return f"Use one of: {', '.join(choices)}."
