"""A drawing like a child's, made by code, and a parent's poor photo of it. Points are fractions of the paper."""

import io
import math
from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageDraw

SIZE = (1260, 891)
ORIENTATION, GPS = 0x0112, 0x8825
START = (0.1, 0.82)
SPACES = [(0.24, 0.85), (0.36, 0.8), (0.49, 0.84), (0.62, 0.79), (0.75, 0.8), (0.84, 0.66), (0.76, 0.52)]
SPACES += [(0.63, 0.5), (0.51, 0.45), (0.56, 0.29), (0.69, 0.24), (0.84, 0.2)]
DINOSAUR = (0.2, 0.42)
CORNERS = [(0.13, 0.16), (0.9, 0.08), (0.95, 0.88), (0.06, 0.8)]
"""Of the paper, in the photo."""
CRAYONS = ("#d8342c", "#2a62c9", "#e88a12", "#7b3fb0", "#e0489a")


@cache
def drawing():
    paper, chance = Image.new("RGB", SIZE, "#fbf8f0"), Random(4)
    pen = ImageDraw.Draw(paper)

    def stroke(points, color, width=7):
        shaky = [(x * SIZE[0] + chance.gauss(0, 2), y * SIZE[1] + chance.gauss(0, 2)) for x, y in points]
        pen.line(shaky, color, width, joint="curve")

    def loop(x, y, size, color):
        stretch, angles = chance.uniform(1.2, 1.6), (step / 3 for step in range(21))
        stroke([(x + size * math.cos(a), y + size * stretch * math.sin(a)) for a in angles], color)

    def scribble(x, y, size, color):
        rows = np.linspace(-0.95, 0.95, round(size * 330))
        stroke([(x + (-1) ** n * size * math.sqrt(1 - up**2), y + size * up) for n, up in enumerate(rows)], color, 8)

    for number, space in enumerate(SPACES):
        loop(*space, chance.uniform(0.038, 0.048), CRAYONS[number % len(CRAYONS)])
    loop(*START, 0.065, "#2f9a48")
    scribble(0.09, 0.11, 0.05, "#f5c518")
    stroke([(0.2 + n * 0.012, 0.03 + n % 2 * 0.05) for n in range(60)], "#7fb8ee", 5)
    x, y = DINOSAUR
    scribble(x, y, 0.055, "#2f9a48")
    scribble(x + 0.07, y - 0.12, 0.028, "#2f9a48")
    for limb in ((0.03, 0, 0.06, -0.11), (-0.04, 0, -0.11, -0.05), (-0.02, 0, -0.03, 0.12), (0.02, 0, 0.03, 0.12)):
        stroke([(x + limb[0], y + limb[1]), (x + limb[2], y + limb[3])], "#2f9a48", 20)
    loop(x + 0.075, y - 0.125, 0.003, "black")
    grain = np.random.default_rng(1).random((SIZE[1], SIZE[0], 1)) < 0.2
    return Image.fromarray(np.where(grain, np.uint8((251, 248, 240)), np.asarray(paper)))


def photo_of(paper, size=(2000, 1500)):
    """A JPEG of it on a table: crooked, half in shadow, stored on its side, and with the home's position."""
    rows, sides = [], []
    for (x, y), (u, v) in zip(
        np.multiply(CORNERS, (1600, 1200)), ((0, 0), (SIZE[0], 0), SIZE, (0, SIZE[1])), strict=True
    ):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
        sides += [u, v]
    slant = tuple(np.linalg.solve(rows, sides))
    scene = paper.transform(
        (1600, 1200), Image.Transform.PERSPECTIVE, slant, Image.Resampling.BILINEAR, fillcolor="#85562f"
    )
    light = np.interp(np.add.outer(np.arange(1200) / 3, np.arange(1600)), (700, 1100), (0.92, 0.52))
    photo = Image.fromarray(np.uint8(scene * light[..., None])).transpose(Image.Transpose.ROTATE_90)
    exif = Image.Exif()
    exif[ORIENTATION], exif[GPS] = 6, {1: "N", 2: (51.0, 30.0, 0.0)}
    return saved(photo.resize(size[::-1], Image.Resampling.NEAREST), "JPEG", exif=exif)


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
