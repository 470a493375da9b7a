"""The art's colors, and the few SVG elements that a sheet is put together from."""

import math
from collections.abc import Iterable, Sequence
from html import escape

from appliance.art.geometry import Box, Point

INK = "#4a3340"
PAPER = "#fffaf0"
GOLD = "#f2b63c"
TARGET = "#6b4460"
"""Of the ring over each sensor."""
NIGHT = "#37336f"

COLORS = {
    "red": "#dc4437",
    "blue": "#3d82d6",
    "yellow": "#fbd53c",
    "green": "#2f9a58",
    "orange": "#f68d2b",
    "purple": "#8e5bc0",
    "black": "#39343f",
    "pink": "#f48fb5",
    "white": "#ffffff",
}
"""Of the discs and the seats. Each has a shape too, in its `disc-` picture, so color is never the only cue."""


def _paint(fill: str, stroke: str, width: float) -> str:
    pen = f' stroke="{stroke}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'fill="{fill}"' + ("" if stroke == "none" else pen)


def circle(center: Point, radius: float, fill: str, stroke: str = "none", width: float = 0.5) -> str:
    return f'<circle cx="{center[0]:.2f}" cy="{center[1]:.2f}" r="{radius:.2f}" {_paint(fill, stroke, width)}/>'


def path(outline: str, fill: str, stroke: str = "none", width: float = 0.5) -> str:
    return f'<path d="{outline}" {_paint(fill, stroke, width)}/>'


def line(outline: str, color: str, width: float) -> str:
    return path(outline, "none", color, width)


def rectangle(box: Box, fill: str, corner: float = 0) -> str:
    place = 'x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"'.format(*box)
    return f'<rect {place} rx="{corner}" fill="{fill}"/>'


def text(words: str, baseline_center: Point, size: float, color: str, font: str = 'font-family="sans-serif"') -> str:
    x, y = baseline_center
    style = f'font-size="{size:.2f}" fill="{color}" text-anchor="middle" {font}'
    return f'<text x="{x:.2f}" y="{y:.2f}" {style}>{escape(words)}</text>'


def document(parts: Iterable[str], width: float, height: float) -> str:
    box = f'viewBox="0 0 {width:g} {height:g}" width="{width:g}" height="{height:g}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{"".join(parts)}</svg>'


def through(points: Sequence[Point]) -> str:
    """The outline of straight lines from point to point."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def arrow(center: Point, heading: Point, length: float, fill: str, stroke: str = INK) -> str:
    """A stubby arrow that points along the vector `heading`."""
    angle = math.atan2(heading[1], heading[0])
    cos, sin = math.cos(angle) * length, math.sin(angle) * length
    corners = ((0.5, 0), (0, 0.48), (0, 0.2), (-0.5, 0.2), (-0.5, -0.2), (0, -0.2), (0, -0.48))
    points = [(center[0] + x * cos - y * sin, center[1] + x * sin + y * cos) for x, y in corners]
    return path(through(points) + "Z", fill, stroke, 0.4)


def sparkle(center: Point, radius: float, fill: str) -> str:
    x, y = center
    tips = ((x + radius, y), (x, y + radius), (x - radius, y), (x, y - radius))
    sides = "".join(f"Q{x:.1f} {y:.1f} {tip_x:.1f} {tip_y:.1f}" for tip_x, tip_y in tips)
    return path(f"M{x:.1f} {y - radius:.1f}{sides}Z", fill)


def mix(one: str, other: str, share: float) -> str:
    """The color that lies `share` of the way from one `#rrggbb` to the other."""
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in channels).hex()
