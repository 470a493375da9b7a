"""A language's catalog: the shared files in its folder here, and those in each game's `locales/`."""

import logging
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from appliance.errors import BadInput, suggest
from appliance.games.catalog import GAMES

if TYPE_CHECKING:
    from fluent.syntax import ast

ENGLISH = "en"
SHARED_DIR = Path(__file__).parent
SPOKEN = "narrator*.ftl"
"""The narrator's script. No screen reads it."""
Entries = dict[str, "ast.Message | ast.Term"]


def translations() -> list[str]:
    return _languages_in(SHARED_DIR)


@cache  # the game loop asks, and must not wait for the disk
def _languages_in(folder: Path) -> list[str]:
    return sorted({file.parent.name for file in folder.glob("*/*.ftl")})


def language_named(typed: str) -> str:
    """Return the catalog's code for "de", "DE" or "de_AT". Raises BadInput."""
    known, tag = {name.lower(): name for name in translations()}, typed.strip().lower().replace("_", "-")
    if language := known.get(tag) or known.get(tag.partition("-")[0]):
        return language
    raise BadInput(f'"language": there are no words in "{typed[:40]}". {suggest(tag, known)}')


def read_entries(files: Iterable[Path]) -> Entries:
    """Return the messages by id, and the terms by -id. The later of two counts, and a broken one is only logged."""
    from fluent.syntax import ast, parse  # the game process needs only the names of the languages

    entries: Entries = {}
    for file in files:
        text = file.read_text(encoding="utf-8-sig")
        for entry in parse(text, with_spans=False).body:
            if isinstance(entry, ast.Junk):
                line = text.count("\n", 0, text.find(entry.content or "")) + 1
                logging.getLogger(__name__).warning("%s: line %d: %s", file, line, entry.annotations[0].message)
            elif isinstance(entry, ast.Message | ast.Term):
                entries["-" * isinstance(entry, ast.Term) + entry.id.name] = entry
    return entries


def catalog_entries(language: str) -> Entries:
    """Return all that is shown or printed. What has not been translated stays English."""
    roots = [*(game.folder / "locales" for game in reversed(GAMES.values())), SHARED_DIR]
    folders = (root / each for each in dict.fromkeys((ENGLISH, language_named(language))) for root in roots)
    return read_entries(file for folder in folders for file in folder.glob("*.ftl") if not file.match(SPOKEN))


@lru_cache(256)
def board_name(name: str, language: str) -> str:
    """Translate a shipped board's name. A family's own stays as it is."""
    if language == ENGLISH:
        return name
    entry = read_entries((SHARED_DIR / language).glob("language.ftl")).get("board-" + name.lower().replace(" ", "-"))
    return str(getattr(entry.value.elements[0], "value", name)) if entry and entry.value else name
