"""A tally as one SVG picture."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from appliance.art.geometry import SHEET_HEIGHT_MM, SHEET_WIDTH_MM, TARGET_RADIUS_MM, drawn_at_mm, sheet_size_mm
from appliance.art.shapes import INK, circle, document, line, mix, rectangle, text
from appliance.art.sheet import sheet_svg
from appliance.games.board import START, Place
from appliance.kit.balance.tally import Tally, percentile
from appliance.referee.way_definitions import WAYS

_TOP, _FLOOR, _HEIGHT = SHEET_HEIGHT_MM + 36, SHEET_HEIGHT_MM + 102, SHEET_HEIGHT_MM + 118
"""Of the charts under the sheet, and of the whole plot."""
_MOST_BARS = 60
_COOL, _WARM, _HOT = "#fff7cf", "#f79a3e", "#8c1d40"


def plot_svg(tally: Tally) -> str:
    """A heat map laid over the sheet, above the lengths and the wins."""
    width, height = sheet_size_mm(tally.layout.grid)
    scale = min(SHEET_WIDTH_MM / width, SHEET_HEIGHT_MM / height)
    first, middle = "First there," if WAYS[tally.way].all_win else "Wins", SHEET_WIDTH_MM / 2
    parts = [
        f'<g transform="translate({middle - width * scale / 2:.2f} 0) scale({scale:.4f})">',
        sheet_svg(tally.layout, words=False),
        f'<rect width="{width}" height="{height}" fill="#ffffff" fill-opacity="0.45"/>',
        *_heat_map(tally),
        "</g>",
        rectangle((0, SHEET_HEIGHT_MM, SHEET_WIDTH_MM, _HEIGHT - SHEET_HEIGHT_MM), "#ffffff"),
        _label(tally.headline, middle, SHEET_HEIGHT_MM + 11, min(7, 640 / len(tally.headline))),
        _label("Above: landings per game on each space. Darker is more.", middle, SHEET_HEIGHT_MM + 19),
        *_lengths(tally.lengths, left=14, width=170),
        *_wins(f"{first} by seat", tally.by_position, left=200, width=90),
        *_wins(f"{first} by character", tally.by_piece, left=302, width=108),
    ]
    return document(parts, SHEET_WIDTH_MM, _HEIGHT)


def _label(words: str, x: float, y: float, size: float = 4.6) -> str:
    return text(words, (x, y), size, INK)


def _bar(left: float, width: float, share_of_highest: float) -> str:
    height = share_of_highest * (_FLOOR - _TOP - 12)
    return rectangle((left, _FLOOR - height, width, height), "#6f8fc9")


def _heat_map(tally: Tally) -> Iterator[str]:
    layout, spaces = tally.layout, range(1, len(tally.layout.track) + 1)
    # The party and the bench gather several spaces' landings, so they would flatten the scale.
    hottest = max(tally.landings[space] for space in spaces)
    for place in list[Place]([*spaces, *layout.areas, *[START] * layout.loop]):
        heat = min(tally.landings[place] / hottest, 1)
        x, y = center = drawn_at_mm(layout.cells_of(place)[0], layout)
        color = mix(_COOL, _WARM, heat * 2) if heat < 0.5 else mix(_WARM, _HOT, heat * 2 - 1)
        yield circle(center, TARGET_RADIUS_MM, color)
        yield text(f"{tally.landings[place] / tally.games:.2f}", (x, y + 2.3), 6.5, INK if heat < 0.65 else "#ffffff")


def _lengths(lengths: list[int], left: float, width: float) -> Iterator[str]:
    longest = percentile(lengths, 0.999)
    turns_per_bar = ceil(longest / _MOST_BARS)
    bars = Counter((turns - 1) // turns_per_bar for turns in lengths if turns <= longest)
    step = width / ceil(longest / turns_per_bar)
    yield _label("Length, in turns of all players", left + width / 2, _TOP - 5, 5.4)
    yield from (_bar(left + index * step, step * 0.88, games / max(bars.values())) for index, games in bars.items())
    yield line(f"M{left} {_FLOOR}h{width}", INK, 0.3)
    yield _label("0", left, _FLOOR + 7) + _label(str(longest), left + width, _FLOOR + 7)
    for name, share, top in (("median", 0.5, _TOP + 5), ("95%", 0.95, _TOP + 11)):
        turns = percentile(lengths, share)
        x = left + (turns - 0.5) * step / turns_per_bar
        yield line(f"M{x:.1f} {top}V{_FLOOR}", _HOT, 0.5) + _label(f"{name}: {turns}", x, top - 1.5)


def _wins(title: str, shares: dict[str, float], left: float, width: float) -> Iterator[str]:
    step, highest = width / len(shares), max(shares.values())
    yield _label(title, left + width / 2, _TOP - 5, 5.4)
    for index, (name, share) in enumerate(shares.items()):
        middle = left + (index + 0.5) * step
        yield _bar(middle - step * 0.35, step * 0.7, share / highest)
        yield _label(f"{share:.1%}", middle, _TOP + 8) + _label(name, middle, _FLOOR + 7)
    yield line(f"M{left} {_FLOOR - (_FLOOR - _TOP - 12) / highest / len(shares):.1f}h{width}", _HOT, 0.5)
