"""Sentences out of the catalog."""

from fluent.runtime import FluentBundle
from fluent.syntax import ast

from appliance.locales.files import ENGLISH, Entries, catalog_entries


class Messages:
    """`messages("event-won.tv", who="Ada")` is that attribute of the message `event-won`, filled in."""

    def __init__(self, language: str = ENGLISH, entries: Entries | None = None) -> None:
        self.language = language
        entries = entries or catalog_entries(language)
        self._bundle = FluentBundle([language, ENGLISH], use_isolating=False)
        self._bundle.add_resource(ast.Resource([*entries.values()]))

    def __call__(self, key: str, /, **values: str | float) -> str:
        return self.get(key, **values) or key

    def get(self, key: str, /, **values: str | float) -> str | None:
        """Return the sentence, or None if there is no such message, as for a game that this computer lacks."""
        return self._format(key, values)[0]

    def problems(self, key: str, /, **values: str | float) -> list[Exception]:
        """Return the faults in filling it in, such as a missing variable. They never stop a sentence."""
        return self._format(key, values)[1]

    def _format(self, key: str, values: dict[str, str | float]) -> tuple[str | None, list[Exception]]:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return None, []
        message = self._bundle.get_message(name)
        pattern = message.attributes.get(attribute) if attribute else message.value
        text, problems = self._bundle.format_pattern(pattern, values) if pattern else (None, [])
        return (None if text is None else str(text)), problems
