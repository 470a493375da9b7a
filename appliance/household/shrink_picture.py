"""A program that turns a picture on standard input into a small, upright one with no metadata.

It runs as a process of its own, since Pillow is too large for the game and a bad file may crash a decoder. It writes
the size, a line break and the bytes; or else what is wrong, and exits with status 2.
"""

import sys
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from appliance.errors import phrase

MAX_BYTES = 180 * 1024
"""So that a picture travels in one message."""
MAX_JPEG_PIXELS = 65_000_000
MAX_PIXELS = 13_000_000
"""Of any other format, which cannot be decoded at a smaller size."""
_PHOTO_SIDES = (1600, 1280, 1024, 768, 512, 256)
_FIGURE_SIDES = (384, 256, 192)


def shrunk(content: bytes) -> tuple[tuple[int, int], bytes]:
    """Return a PNG if the picture has clear parts, and else a JPEG."""
    Image.MAX_IMAGE_PIXELS = None
    image: Image.Image = Image.open(BytesIO(content), formats=("JPEG", "PNG", "WEBP"))
    if image.width * image.height > (limit := MAX_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MAX_PIXELS):
        raise OverflowError(limit)
    image.draft("RGB", (_PHOTO_SIDES[0] // 2,) * 2)
    if image.mode == "I;16":
        image = image.point(lambda level: level / 257)
    image = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
    is_figure = image.mode == "RGBA" and image.getchannel("A").getextrema()[0] != 255
    image = image if is_figure else image.convert("RGB")
    image.info.clear()
    for side in _FIGURE_SIDES if is_figure else _PHOTO_SIDES:
        image.thumbnail((side, side))
        image.save(file := BytesIO(), "PNG" if is_figure else "JPEG", quality=75, optimize=True)
        if file.tell() <= MAX_BYTES:
            break
    return image.size, file.getvalue()


def main() -> int:
    try:
        (width, height), content = shrunk(sys.stdin.buffer.read())
    except OverflowError as limit:
        why = phrase("picture-large", most=limit.args[0] // 10**6)
    except UnidentifiedImageError:
        why = phrase("picture-kind")
    except Exception:  # Pillow's decoders raise many kinds
        why = phrase("picture-damaged", "share-again")
    else:
        sys.stdout.buffer.write(f"{width}x{height}\n".encode() + content)
        return 0
    sys.stdout.buffer.write(why.encode())
    return 2


if __name__ == "__main__":
    sys.exit(main())
