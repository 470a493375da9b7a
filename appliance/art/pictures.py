"""The drawings: one SVG file each, 100 units wide, with no background.

They keep to what browsers, svglib and SDL all draw: shapes, paths, groups and transforms in flat colors.
A family's own picture is an `<image>` that only names it. A browser gets its bytes from `with_own_pictures`, and the
PDF and the TV, which cannot draw one inside an SVG, paint the `layers` in turn.
"""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator, KeysView
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path

from appliance.art.geometry import Box
from appliance.games.catalog import GAMES
from appliance.games.layout import OWN_PICTURE, Layout

_DOCUMENT = re.compile(r'(<svg [^>]*viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>)(.*)</svg>', re.DOTALL)
_OWN_IMAGE = re.compile(f'<image href="({OWN_PICTURE.pattern})"([^>]*)/>')
_SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'
_HALO = "".join(f'<circle cx="50" cy="50" r="{radius}" fill="#f1ffb8" fill-opacity="0.7"/>' for radius in (50, 46, 41))


@cache
def _files() -> dict[str, Path]:
    """The games' own drawings and the shared ones. Of two with one name, the shipped one counts."""
    folders = [Path(__file__).parent, *(game.folder for game in GAMES.values())]
    return {path.stem: path for folder in reversed(folders) for path in folder.glob("drawings/*.svg")}


def picture_names() -> KeysView[str]:
    return _files().keys()


def is_picture(name: str) -> bool:
    """Whether it is a drawing, or `light-` and a piece's: that piece as the friend made of light."""
    return name in _files() or (name.startswith("light-piece-") and name.removeprefix("light-") in _files())


@lru_cache(maxsize=512)
def picture_svg(name: str) -> str:
    """Return a whole SVG document. Raises KeyError for a name that is no picture."""
    if OWN_PICTURE.fullmatch(name):
        return _SQUARE.format(placed(name, 50, 50, 100))
    if name.startswith("light-piece-"):
        piece = f'<g opacity="0.85">{placed(name.removeprefix("light-"), 50, 50, 74)}</g>'
        sparkles = "".join(placed("sign-sparkle", *spot) for spot in ((16, 20, 26), (86, 76, 22), (82, 14, 16)))
        return _SQUARE.format(_HALO + piece + sparkles)
    return _files()[name].read_text(encoding="utf-8")


def own_image(name: str, box: Box) -> str:
    place = 'x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"'.format(*box)
    return f'<image href="{name}" {place} preserveAspectRatio="none"/>'


def own_pictures_in(svg: str) -> set[str]:
    return {found[1] for found in _OWN_IMAGE.finditer(svg)}


def with_own_pictures(svg: str, read: Callable[[str], bytes | None]) -> str:
    """Embed the family's pictures. One that `read` does not have is left out."""

    def embedded(found: re.Match[str]) -> str:
        if not (content := read(found[1])):
            return ""
        kind = "png" if content.startswith(b"\x89PNG") else "jpeg"
        return f'<image href="data:image/{kind};base64,{b64encode(content).decode()}"{found[4]}/>'

    return _OWN_IMAGE.sub(embedded, svg)


def layers(svg: str) -> Iterator[str | tuple[str, Box]]:
    """Yield from back to front each run of shapes, as a document of its own, and each of the family's pictures.

    A picture comes as its name and its box, which is measured from the middle in widths of the whole.
    """
    opening, width, height, body = _parts(svg)
    while found := _OWN_IMAGE.search(body):
        left, top, *size = (float(number) / width for number in re.findall(r"-?[\d.]+", found[4]))
        yield f"{opening}{body[: found.start()]}</svg>"
        yield found[1], (left - 1 / 2, top - height / width / 2, size[0], size[1])
        body = body[found.end() :]
    yield f"{opening}{body}</svg>"


def _parts(svg: str) -> tuple[str, float, float, str]:
    """Return a document's opening tag, width, height and body."""
    parts = _DOCUMENT.search(svg)
    assert parts, "a drawing needs a viewBox that begins at 0 0"
    return parts[1], float(parts[2]), float(parts[3]), re.sub(r">\s+<", "><", parts[4].strip())


def height_per_width(name: str) -> float:
    return _parts(picture_svg(name))[2] / 100


def placed(name: str, x: float, y: float, width: float) -> str:
    """Return the picture as part of a larger drawing, centered on x, y. It is a copy, since SDL has no `<use>`."""
    if pixels := OWN_PICTURE.fullmatch(name):
        across, down = (width * int(side) / max(map(int, pixels.groups())) for side in pixels.groups())
        return own_image(name, (x - across / 2, y - down / 2, across, down))
    if not is_picture(name):
        return ""
    corner = f"{x - width / 2:.2f} {y - width * height_per_width(name) / 2:.2f}"
    return f'<g transform="translate({corner}) scale({width / 100:.4f})">{_parts(picture_svg(name))[3]}</g>'


def scenery_problems(layout: Layout) -> list[str]:
    """Return a sentence for each name that is no picture. The sheet is drawn without those."""
    scenery = {f"scenery, entry {number}: ": entry.picture for number, entry in enumerate(layout.scenery, start=1)}
    others = (name for name in sorted(layout.pictures - set(scenery.values())) if not OWN_PICTURE.fullmatch(name))
    return [
        f'{where}there is no picture "{name}". {_hint(name)}'
        for where, name in (*scenery.items(), *(("", name) for name in others))
        if name not in picture_names()
    ]


def _hint(unknown: str) -> str:
    nearest = get_close_matches(unknown, picture_names(), n=1)
    return f'Did you mean "{nearest[0]}"?' if nearest else "Choose one of those in docs/boards.md."
