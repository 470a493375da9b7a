"""Pictures, panels and words as surfaces, each drawn from vectors at the size that is needed, and then kept."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from appliance.art.pictures import is_picture, layers, picture_svg
from appliance.art.shapes import COLORS, GOLD, INK, PAPER, document
from appliance.games.layout import SEAT_COLORS

CARD_SHAPE = 0.8
"""Width over height."""
MAX_TEXT_LENGTH = 80
_own: dict[str, bytes] = {}


def use_own_pictures(pictures: Mapping[str, bytes]) -> bool:
    """Set the family's pictures for every sprite in this process, and return whether they have changed."""
    if has_changed := pictures != _own:
        _own.clear()
        _own.update(pictures)
        picture.cache_clear()
        token.cache_clear()
    return has_changed


def from_svg(svg: str, width: int, height: int) -> Surface:
    """Draw it as large as fits. A family's picture that is missing or broken is left out."""
    sprite = None
    for layer in layers(svg):
        if isinstance(layer, str):
            drawn = pygame.image.load_sized_svg(BytesIO(layer.encode()), (max(1, width), max(1, height)))
            sprite = sprite or Surface(drawn.size, pygame.SRCALPHA)  # in the screen's order of channels, which is fast
            sprite.blit(drawn)
        elif sprite and layer[0] in _own:
            with suppress(pygame.error):
                left, top, *size = (share * sprite.width for share in layer[1])
                photo = Surface((loaded := pygame.image.load(BytesIO(_own[layer[0]]))).size, pygame.SRCALPHA)
                photo.blit(loaded)
                sprite.blit(pygame.transform.smoothscale(photo, size), sprite.get_rect().center + Vector2(left, top))
    assert sprite
    return sprite


def seat_color(seat: int | None) -> str:
    return GOLD if seat is None else COLORS[SEAT_COLORS[seat]]


def put(surface: Surface, sprite: Surface, center: Point) -> None:
    surface.blit(sprite, sprite.get_rect(center=(round(center[0]), round(center[1]))))


def put_picture(surface: Surface, name: str, center: Point, size: float) -> None:
    put(surface, picture(name, round(size)), center)


@lru_cache(maxsize=64)
def picture(name: str, size: int) -> Surface:
    """Return a drawing. An unknown name, perhaps from a newer board, gets a plain target."""
    return from_svg(picture_svg(name if is_picture(name) or name in _own else "sign-target"), size, size)


@lru_cache(maxsize=24)
def panel(size: tuple[int, int], radius: int, fill: str, edge: str = "none", edge_width: int = 0) -> Surface:
    width, height = size
    box = f'x="{edge_width / 2}" y="{edge_width / 2}" width="{width - edge_width}" height="{height - edge_width}"'
    paint = f'fill="{fill}" stroke="{edge}" stroke-width="{edge_width}"'
    return from_svg(document([f'<rect {box} rx="{radius}" {paint}/>'], width, height), width, height)


def circle(size: int, fill: str, edge: str = "none", edge_width: int = 0) -> Surface:
    return panel((size, size), size // 2, fill, edge, edge_width)


@lru_cache(maxsize=24)
def token(piece_picture: str, seat: int, size: int) -> Surface:
    """A piece in a ring of its seat's color, which stands out from any sheet."""
    sprite = circle(size, seat_color(seat), INK, max(1, size // 28)).copy()
    put(sprite, circle(size - 2 * round(size * 0.11), PAPER), sprite.get_rect().center)
    put_picture(sprite, piece_picture, sprite.get_rect().center, size * 0.76)
    return sprite


@lru_cache(maxsize=32)
def card(face: str, height: int, magic: bool = False) -> Surface:
    """Return a card with this picture. A transformed one is gold, with a sparkle in each corner."""
    width, magic = round(height * CARD_SHAPE), magic or face.endswith("-transformed")
    fill, edge = ("#ffe49a", "#d9941a") if magic else (PAPER, "#b9a8c9")
    sprite = panel((width, height), height // 11, fill, edge, max(2, height // 36)).copy()
    put_picture(sprite, face, sprite.get_rect().center, width * 0.9)
    inner = sprite.get_rect().inflate(-width * 0.3, -height * 0.22)
    for corner in (inner.topleft, inner.topright, inner.bottomleft, inner.bottomright) if magic else ():
        put(sprite, tinted(picture("sign-sparkle", round(width * 0.17)), edge), corner)
    return sprite


def tinted(sprite: Surface, color: str) -> Surface:
    """Multiplied by the color, which may have an alpha."""
    result = sprite.copy()
    result.fill(color, special_flags=pygame.BLEND_RGBA_MULT)
    return result


@lru_cache(maxsize=2)
def text(words: str, height: int, max_width: int) -> Surface:
    printable = "".join(letter for letter in words[:MAX_TEXT_LENGTH] if letter.isprintable() and letter < "\U00010000")
    # Drawn large and then shrunk, since hinting spaces this font's letters unevenly.
    font = pygame.font.Font(None, max(height, 160))
    large = font.render(printable if font.size(printable)[0] else " ", True, PAPER)
    return pygame.transform.smoothscale_by(large, min(height / max(height, 160), max_width / large.width))
