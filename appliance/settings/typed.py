"""Text from a keyboard or a clipboard, made plain."""

import unicodedata

_DRAWN_AS_NOTHING = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"
"""Letters and symbols to Unicode: the Hangul fillers, the empty Braille cell, and two placeholders."""


def plain(typed: str) -> str:
    """Return the text in lower case, with single spaces, ordinary digits and no invisible marks."""
    text = unicodedata.normalize("NFKC", typed).lower().replace("\u2019", "'")
    return " ".join("".join(each for each in text if unicodedata.category(each) != "Cf").split())


def is_blank(typed: str) -> bool:
    """Whether none of it can be seen. An emoji that is newer than this Python is `Cn`, and can."""
    unseen = ("Cc", "Cf", "Me", "Mn", "Zl", "Zp", "Zs")
    return all(each in _DRAWN_AS_NOTHING or unicodedata.category(each) in unseen for each in typed)
