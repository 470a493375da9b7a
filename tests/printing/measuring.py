"""Reading a PDF back with another library, in millimeters from each page's top left corner."""

import ctypes
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2
from pypdfium2 import raw

from appliance.cli.print import print_game
from appliance.kit.printing.pen import PAPERS, Pen
from tests.art.boards import SHIPPED

DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
"""It has Hebrew and Arabic letters."""
PRINTED = [*(("cinderella", paper) for paper in PAPERS), ("pooh", "letter"), ("race", "a4")]
"""Each game and each paper. The tests share these, since a document takes a second to make."""
MM_PER_POINT = 25.4 / 72
MOST_SEGMENTS = 20
"""Of a line, a circle or a rounded box. Longer paths are art."""


class Outline(NamedTuple):
    """A stroked path, by the box round its points."""

    x: float
    y: float
    width: float
    height: float
    color: str


class Document(NamedTuple):
    pdf: bytes
    parts: dict[str, range]


def printable_game(layout, paper):
    parts = print_game(pen := Pen(), paper, layout)
    return Document(pen.pdf(layout.name), parts)


@cache
def shipped_document(game, paper):
    return printable_game(SHIPPED[game].layout, PAPERS[paper])


def pages_of(document, part_name):
    pdf = pypdfium2.PdfDocument(document.pdf)
    return [pdf[number - 1] for number in document.parts.get(part_name, ())]


def size_mm(page):
    return tuple(points * MM_PER_POINT for points in page.get_size())


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def pixels(page, per_mm):
    # A hair under, since pdfium rounds the size up to whole pixels and stretches the page to fill it.
    return np.asarray(page.render(scale=per_mm * MM_PER_POINT * 0.99999).to_pil().convert("RGB")).astype(np.int16)


def outlines(page, *colors):
    """A drawing is a form, with paths of its own."""
    found = []
    for index in range(raw.FPDFPage_CountObjects(page)):
        item = raw.FPDFPage_GetObject(page, index)
        is_form = raw.FPDFPageObj_GetType(item) == raw.FPDF_PAGEOBJ_FORM
        inside = [raw.FPDFFormObj_GetObject(item, n) for n in range(raw.FPDFFormObj_CountObjects(item))]
        for path in inside if is_form else [item]:
            if raw.FPDFPath_CountSegments(path) <= MOST_SEGMENTS and (color := _stroke_color(path)) in colors:
                matrix = _matrix(path).multiply(_matrix(item)) if is_form else _matrix(path)
                found.append(_outline(path, matrix, color, page.get_height()))
    return found


def centers(found, width, height=None):
    """Of the outlines of that size."""
    height = width if height is None else height
    return [(one.x, one.y) for one in found if max(abs(one.width - width), abs(one.height - height)) < 0.05]


def _stroke_color(path):
    fill_mode, is_stroked = ctypes.c_int(), ctypes.c_int()
    if not (raw.FPDFPath_GetDrawMode(path, fill_mode, is_stroked) and is_stroked.value):
        return None
    channels = [ctypes.c_uint() for _ in "rgba"]
    raw.FPDFPageObj_GetStrokeColor(path, *channels)
    return "#" + bytes(channel.value for channel in channels[:3]).hex()


def _matrix(item):
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    return pypdfium2.PdfMatrix.from_raw(matrix)


def _outline(path, matrix, color, page_height):
    x, y = ctypes.c_float(), ctypes.c_float()
    points = []
    for index in range(raw.FPDFPath_CountSegments(path)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        points.append(matrix.on_point(x.value, y.value))
    (left, right), (bottom, top) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    box = (left + right) / 2, page_height - (top + bottom) / 2, right - left, top - bottom
    return Outline(*(length * MM_PER_POINT for length in box), color)
