"""Names in other scripts, judged by the names that the font gives its glyphs."""

import pytest

from appliance.book.pages import Sentence
from appliance.kit.printing.book import worded
from appliance.kit.printing.fonts import Fonts
from appliance.locales.messages import Messages
from tests.printing.measuring import DEJAVU


def from_the_left(text):
    names = (glyph.font.glyph_to_string(glyph.id) for glyph in Fonts([DEJAVU]).shape(text)[0])
    return [name for name in names if name != "space" and not name.startswith("uni200")]


def test_hebrew_reads_from_the_right():
    assert from_the_left("A שרה B") == ["A", "uni05D4", "uni05E8", "uni05E9", "B"]


@pytest.mark.parametrize(
    ("name", "forms"),
    [("ليلى", ["uniFEF0", "uniFEE0", "uniFEF4", "uniFEDF"]), ("ب\N{ZERO WIDTH NON-JOINER}ب", ["uni0628", "uni0628"])],
)
def test_arabic_letters_are_joined_unless_a_joiner_says_not(name, forms):
    assert from_the_left(name) == forms


def test_an_accent_is_placed_over_its_letter():
    letter, accent = Fonts().shape("Ẹ\N{COMBINING GRAVE ACCENT}")[0]
    assert accent.y > letter.y


def test_hebrew_names_keep_their_places_in_an_english_sentence():
    glyphs = from_the_left(worded(Sentence("book-pooh-opening", (0, 1, 2)), {0: "אב", 1: "גד", 2: "C"}, Messages()))
    at = glyphs.index("uni05D1")
    assert glyphs[at : at + 5] == ["uni05D1", "uni05D0", "comma", "uni05D3", "uni05D2"]


@pytest.mark.parametrize("odd", ["\u2066a\u2069", "\u202ea", "\u200d", "a\ufe0f", "\u00ad"])
def test_invisible_characters_need_no_font(odd):
    assert from_the_left(f"B{odd}")[0] == "B"
