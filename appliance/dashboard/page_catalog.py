"""The catalog as a module for the page, in the language that the page's cookie asks for, or else the phone's own."""

import re
from collections.abc import Iterator
from functools import cache

import msgspec
from fluent.syntax import ast
from starlette.requests import Request
from starlette.responses import Response

from appliance.dashboard.page_files import js_module
from appliance.locales import files
from appliance.locales.files import ENGLISH, Entries, catalog_entries, read_entries, translations

UNRESOLVED = "{???}"
"""Fluent's own mark. Here it also stands for a function or a term's arguments, which the page does not have."""


async def catalog_module(request: Request) -> Response:
    tags = (tag.partition(";")[0].strip().lower() for tag in request.headers.get("accept-language", "").split(","))
    known = {language.lower(): language for language in translations()}
    own = next((known[name] for tag in tags for name in (tag, tag.partition("-")[0]) if name in known), ENGLISH)
    language = known.get(request.cookies.get("slipperboard.language", "").lower(), own)
    words = {"patterns": patterns_of(language), "problems": [] if language == ENGLISH else english_problems()}
    return js_module(language=language, phoneLanguage=own, languages=translations(), **words)


@cache
def patterns_of(language: str) -> msgspec.Raw:
    """Return every message and attribute of the language, by id, as JSON."""
    entries = catalog_entries(language)
    patterns = {
        name + attribute: list(_parts(pattern, entries))
        for name, entry in entries.items()
        for attribute, pattern in _patterns(entry).items()
    }
    return msgspec.Raw(msgspec.json.encode(patterns))


@cache
def english_problems() -> list[tuple[str, str]]:
    """Return the id of each refusal and fault, with a regular expression for its English. The longest come first."""
    entries = read_entries([files.SHARED_DIR / ENGLISH / "problems.ftl"])
    found = ((name, "".join(map(_expression, _parts(entry.value, entries)))) for name, entry in entries.items())
    return sorted(found, key=lambda problem: -len(problem[1]))


def _expression(part: object) -> str:
    """In JavaScript's syntax. A variable stays within its sentence."""
    return rf"(?<{part['variable']}>(?:(?!\. [A-Z]).)+?)" if isinstance(part, dict) else re.escape(str(part))


def _patterns(entry: ast.Message | ast.Term) -> dict[str, ast.Pattern]:
    return ({"": entry.value} if entry.value else {}) | {f".{each.id.name}": each.value for each in entry.attributes}


def _parts(node: ast.SyntaxNode | None, entries: Entries) -> Iterator[object]:
    """Yield a pattern's text, variables and choices, with references to other messages resolved."""
    match node:
        case ast.Pattern(elements=elements):
            yield from (part for element in elements for part in _parts(element, entries))
        case ast.Placeable(expression=expression):
            yield from _parts(expression, entries)
        case ast.TextElement(value=text):
            yield text
        case ast.StringLiteral():
            yield node.parse()["value"]
        case ast.VariableReference():
            yield {"variable": node.id.name}
        case ast.MessageReference() | ast.TermReference(arguments=None):
            entry = entries.get("-" * isinstance(node, ast.TermReference) + node.id.name)
            yield from _parts(
                entry and _patterns(entry).get(f".{node.attribute.name}" if node.attribute else ""), entries
            )
        case ast.SelectExpression(selector=ast.VariableReference(id=variable), variants=variants):
            keys = [each.key.name if isinstance(each.key, ast.Identifier) else each.key.value for each in variants]
            yield {
                "variable": variable.name,
                "variants": {key: list(_parts(each.value, entries)) for key, each in zip(keys, variants, strict=True)},
                "otherwise": next(key for key, each in zip(keys, variants, strict=True) if each.default),
            }
        case _:
            yield UNRESOLVED
