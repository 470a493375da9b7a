"""Turns a line of text in any script into placed glyphs. python-bidi orders it, and HarfBuzz shapes it."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import uharfbuzz
from bidi import algorithm as bidi

from appliance.errors import BadInput

SHIPPED_FONT = Path(__file__).with_name("font") / "Andika-Regular.ttf"
_NOTO_NAMES = {"CJK": "CJK", "HANGUL": "KR", "HIRAGANA": "JP", "KATAKANA": "JP", "GREEK": "", "LATIN": ""}
"""Any other script's Noto font is called by the first word of its letters' Unicode names."""


class Glyph(NamedTuple):
    font: uharfbuzz.Font
    id: int
    x: float
    y: float
    """With `x`: from the left end of the baseline, in units of the font size."""


class Fonts:
    """The shipped font, and then the user's for the letters that it lacks."""

    def __init__(self, files: Sequence[Path] = ()) -> None:
        self.all = [_load(file) for file in (SHIPPED_FONT, *files)]

    def shape(self, text: str) -> tuple[list[Glyph], float]:
        """Return the glyphs and their width. Raises BadInput, which names the font to give, if none has a letter."""
        glyphs, x = [], 0.0
        for letters, right_to_left in _directional_runs(text):
            words = ("".join(word) for _, word in groupby(letters, _is_part_of_a_word))
            runs = [run for word in words for run in self._by_font(word)]
            for font, run in reversed(runs) if right_to_left else runs:
                buffer = uharfbuzz.Buffer()
                buffer.add_str(run)
                buffer.direction = "rtl" if right_to_left else "ltr"
                buffer.guess_segment_properties()
                uharfbuzz.shape(font, buffer)
                em = font.face.upem
                for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
                    glyphs.append(Glyph(font, info.codepoint, x + at.x_offset / em, at.y_offset / em))
                    x += at.x_advance / em
        return glyphs, x

    def wrapped(self, text: str, width_in_ems: float) -> list[str]:
        """Break the text at spaces. Each line keeps the direction of the whole, whatever word it begins with."""
        lines: list[str] = []
        for word in text.split():
            if lines and self.shape(f"{lines[-1]} {word}")[1] <= width_in_ems:
                lines[-1] += f" {word}"
            else:
                lines.append(direction_mark(text) + word)
        return lines

    def _by_font(self, word: str) -> list[tuple[uharfbuzz.Font, str]]:
        """Return the word in one font if any has all of it, or else in as many as it takes."""
        if font := self._font_with(word):
            return [(font, word)]
        parts = [(font, "".join(letters)) for font, letters in groupby(word, self._font_with)]
        if missing := "".join(letters for font, letters in parts if not font):
            raise BadInput(f'no font has "{missing}". Give one with --font FILE, such as {_font_for(missing[0])}.')
        return parts

    def _font_with(self, letters: str) -> uharfbuzz.Font | None:
        visible = [letter for letter in letters if not (letter.isspace() or _is_invisible(letter))]
        return next((font for font in self.all if all(_can_draw(font, letter) for letter in visible)), None)


@cache
def outline(font: uharfbuzz.Font, glyph: int) -> list[tuple[str, tuple[float, ...]]]:
    """Return a glyph's steps in font units, each as the name of a method of reportlab's path and its arguments."""
    steps: list[tuple[str, tuple[float, ...]]] = []
    funcs = uharfbuzz.DrawFuncs()
    funcs.set_move_to_func(lambda *at: steps.append(("moveTo", at[:-1])))
    funcs.set_line_to_func(lambda *at: steps.append(("lineTo", at[:-1])))
    funcs.set_cubic_to_func(lambda *at: steps.append(("curveTo", at[:-1])))
    funcs.set_close_path_func(lambda _: steps.append(("close", ())))
    font.draw_glyph(glyph, funcs, None)
    return steps


def direction_mark(text: str) -> str:
    """Return the invisible letter that runs in the same direction as the text."""
    return "\N{RIGHT-TO-LEFT MARK}" if bidi.get_base_level(text) else "\N{LEFT-TO-RIGHT MARK}"


def _load(file: Path) -> uharfbuzz.Font:
    try:
        face = uharfbuzz.Face(file.read_bytes())
    except OSError as error:
        raise BadInput(f"{file}: cannot be read: {error.strerror}.") from None
    if not face.glyph_count:
        raise BadInput(f"{file}: that is not a font. Give --font a .ttf, .otf or .ttc file.")
    return uharfbuzz.Font(face)


def _can_draw(font: uharfbuzz.Font, letter: str) -> bool:
    """Whether the font has an outline for it. A color emoji has a glyph, but none."""
    glyph = font.get_nominal_glyph(ord(letter))
    return bool(glyph and outline(font, glyph))


def _font_for(letter: str) -> str:
    if not letter.isalpha():
        return "Noto Emoji or Noto Sans Symbols"
    script = unicodedata.name(letter, "CJK").split()[0]
    return f"Noto Sans {_NOTO_NAMES.get(script, script.title())}".rstrip()


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(letter, "")


def _is_part_of_a_word(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LM" or _is_invisible(letter)


def _directional_runs(text: str) -> Iterator[tuple[str, bool]]:
    """Yield the runs from left to right, each as it was typed, with whether it reads from the right."""
    storage = bidi.get_empty_storage()
    storage["base_level"] = bidi.get_base_level(text)
    bidi.get_embedding_levels(text, storage)
    for char in storage["chars"]:
        # python-bidi would drop the joiners, which Persian and Hindi need. As marks, they stay with their letter.
        if char["type"] not in ("L", "R", "AL") and (_is_invisible(char["ch"]) or not char["type"]):
            char["type"] = char["orig"] = "NSM"
    bidi.explicit_embed_and_overrides(storage, False)
    bidi.resolve_weak_types(storage, False)
    bidi.resolve_neutral_types(storage, False)
    bidi.resolve_implicit_levels(storage, False)
    bidi.reorder_resolved_levels(storage, False)
    for level, chars in groupby(storage["chars"], lambda char: char["level"]):
        letters = "".join(char["ch"] for char in chars)
        yield (letters[::-1], True) if level % 2 else (letters, False)
