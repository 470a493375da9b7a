"""The errors that reach a person. Each message names the cause and what would be right.

What a parent may read on the phone is a `Phrase`, so that the page can show it in her language.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from msgspec import Struct


class BadInput(Exception):
    """A file, flag or message that cannot be used. Commands exit 2."""


class Failure(Exception):
    """Good input that this machine cannot act on, such as a missing device. Commands exit 1."""


class Refused(Exception):
    """A well-formed request that cannot be granted now. Nothing has changed."""


class Phrase(Struct, frozen=True, omit_defaults=True):
    """A message of the catalog, and the values of its variables, for a screen to put in its own language."""

    id: str
    values: "dict[str, int | str | Phrase]" = {}

    def __str__(self) -> str:
        return re.sub(r"\{ \$(\w+) \}", lambda variable: str(self.values[variable[1]]), _english()[self.id])

    def __add__(self, other: "Words") -> "Phrase":
        return phrase("both", first=self, second=other)


Words = Phrase | str
"""Plain text stays English."""


def phrase(name: str, /, **values: int | Words) -> Phrase:
    """Return the message `problem-<name>` of problems.ftl. `str` gives its English, and `+` appends a sentence."""
    return Phrase(f"problem-{name}", values)


def words_of(error: Exception) -> Words:
    return error.args[0] if error.args and isinstance(error.args[0], Phrase) else str(error)


@cache
def _english() -> dict[str, str]:
    """Each message is one line, so the game process can do without Fluent's parser."""
    text = (Path(__file__).parent / "locales/en/problems.ftl").read_text(encoding="utf-8")
    return dict(re.findall(r"^(problem-\S+) = (.+)$", text, re.MULTILINE))


def suggest(word: str, known: Iterable[str]) -> str:
    """The sentence that follows "unknown X": the nearest known word, or else all of them."""
    from difflib import get_close_matches

    choices = list(known)
    if nearest := get_close_matches(word[:100], choices, n=1):
        return f'Did you mean "{nearest[0]}"?'
    return f"Use one of: {', '.join(choices)}."
