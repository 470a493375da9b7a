"""Drawing on PDF pages in the art's own terms: millimeters from the top left corner."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Final, NamedTuple

from reportlab import rl_config
from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import STATE_DEFAULTS, Drawing
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfdoc import PDFResourceDictionary
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from appliance.art.geometry import PITCH_MM, Box, Point
from appliance.art.pictures import is_picture, layers, picture_svg
from appliance.art.shapes import INK
from appliance.errors import BadInput
from appliance.kit.printing.fonts import SHIPPED_FONT, Fonts, Glyph, outline
from appliance.locales.files import ENGLISH
from appliance.locales.messages import Messages

LINE_SPACING = 1.32
_BOLD_STROKE_EMS = 0.03
_INVISIBLE: Final = 3
_FILL_NON_ZERO: Final = 1
_HIDDEN_FONT = TTFont("Andika", SHIPPED_FONT)

rl_config.useA85 = 0  # spelling the pages out in ASCII only makes them slower and larger
rl_config.shapeChecking = 0  # every shape comes from svglib
registerFont(_HIDDEN_FONT)
# Each page and each drawing names a font, which must be an embedded one.
rl_config.canvas_basefontname = STATE_DEFAULTS["fontName"] = _HIDDEN_FONT.fontName


class Paper(NamedTuple):
    short_mm: float
    long_mm: float
    pitch_mm: float = PITCH_MM
    """From one sensor to the next on the base, which the sheet is scaled to."""


PAPERS = {"a3": Paper(297, 420), "a4": Paper(210, 297), "letter": Paper(215.9, 279.4)}


@lru_cache(maxsize=128)
def _parsed(svg: str) -> Drawing:
    drawing = svg2rlg(BytesIO(svg.encode()))
    assert drawing
    return drawing


class Pen:
    def __init__(self, language: str = ENGLISH, fonts: Sequence[Path] = (), pictures: Mapping[str, Path] = {}) -> None:
        """`pictures` has the family's own, by name."""
        self.words, self.fonts, self.pictures = Messages(language), Fonts(fonts), pictures
        self._file = BytesIO()
        self._canvas = Canvas(self._file, invariant=True, pageCompression=True)

    @property
    def next_page(self) -> int:
        return self._canvas.getPageNumber()

    def pdf(self, title: str) -> bytes:
        self._canvas.setTitle(title)
        self._canvas.setCreator("Slipperboard")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")  # asks the print dialog not to shrink the page
        self._canvas.save()
        return self._file.getvalue()

    @contextmanager
    def page(self, width: float, height: float) -> Iterator[None]:
        self._canvas.setPageSize((width * mm, height * mm))
        self._canvas.transform(mm, 0, 0, -mm, 0, height * mm)
        yield
        self._canvas.showPage()

    @contextmanager
    def at(self, origin: Point, scale: float = 1, *, clip: Box | None = None, y_up: bool = False) -> Iterator[None]:
        """Inside it, 0, 0 is at `origin`, and `clip` is in those new terms. A negative scale turns all upside down."""
        self._canvas.saveState()
        self._canvas.transform(scale, 0, 0, -scale if y_up else scale, *origin)
        if clip:
            window = self._canvas.beginPath()
            window.rect(*clip)
            self._canvas.clipPath(window, stroke=0)
        yield
        self._canvas.restoreState()

    def svg(self, document: str, center: Point, width: float) -> None:
        """Draw an SVG. A family's picture in it is left out if it is missing, and raises BadInput if it is broken."""
        for layer in layers(document):
            if isinstance(layer, str):
                with self.at(center, width / _parsed(layer).width, y_up=True):
                    self._canvas.doForm(self._drawing_form(layer))
            elif path := self.pictures.get(layer[0]):
                left, top, across, down = layer[1]
                try:
                    with self.at(center, width, y_up=True):
                        self._canvas.drawImage(str(path), left, -top - down, across, down, mask="auto")
                except OSError:
                    raise BadInput(f"{path}: is not a picture that can be read.") from None

    def picture(self, name: str, center: Point, width: float) -> None:
        if is_picture(name) or name in self.pictures:
            self.svg(picture_svg(name), center, width)

    def box(self, box: Box, fill: str | None, stroke: str | None = None, width: float = 0.2, corner: float = 0) -> None:
        self._paint(fill, stroke, width)
        self._canvas.roundRect(*box, corner, stroke=bool(stroke), fill=bool(fill))

    def circle(self, at: Point, radius: float, fill: str | None, stroke: str | None = None, width: float = 0.2) -> None:
        self._paint(fill, stroke, width)
        self._canvas.circle(*at, radius, stroke=bool(stroke), fill=bool(fill))

    def line(self, start: Point, end: Point, color: str = INK, *, dashed: bool = False) -> None:
        self._paint(None, color, 0.2)
        self._canvas.setDash([1.5, 1.5] if dashed else [])
        self._canvas.line(*start, *end)
        self._canvas.setDash([])

    def cross(self, center: Point, reach: float) -> None:
        x, y = center
        self.line((x - reach, y), (x + reach, y))
        self.line((x, y - reach), (x, y + reach))

    def text(
        self, text: str, baseline: Point, size: float, *, within: float = 0, bold: bool = False, color: str = INK
    ) -> None:
        """Write one line. With `within`, it is centered on `baseline`, and made smaller if it would be wider than that.

        The glyphs are drawn as outlines, which works for any font. Invisible text over them serves to search and copy.
        """
        glyphs, length = self.fonts.shape(text)
        size = min(size, within / length) if within and length else size
        with self.at((baseline[0] - (length * size / 2 if within else 0), baseline[1]), size, y_up=True):
            self._paint(color, color, _BOLD_STROKE_EMS)
            self._canvas.setLineJoin(1)
            for glyph in glyphs:
                with self.at((glyph.x, glyph.y)):
                    self._canvas.doForm(self._glyph_form(glyph, bold=bold))
            hidden = "".join(each for each in text if each.isprintable() and ord(each) in _HIDDEN_FONT.face.charToGlyph)
            self._canvas.scale(length / (_HIDDEN_FONT.stringWidth(hidden, 1) or 1) or 1, 1)
            self._canvas.setFont(_HIDDEN_FONT.fontName, 1)
            self._canvas.drawString(0, 0, hidden, mode=_INVISIBLE)

    def heading(self, message: str, page_width: float, **values: str | int) -> None:
        """Write the message at the top of the page, and under it its `advice`."""
        self.text(self.words(message, **values), (page_width / 2, 13), 4.2, within=page_width - 22, bold=True)
        self.text(self.words(f"{message}.advice"), (page_width / 2, 18.5), 3, within=page_width - 22)

    def ruler(self, center: Point) -> None:
        """Draw 10 centimeters above a line and 4 inches below it, to check that the printer kept the scale."""
        with self.at((center[0] - 50, center[1])):
            self.box((-3, -3.8, 115.5, 7.6), "#ffffff", corner=1.5)
            self.line((0, 0), (4 * 25.4, 0))
            for x in range(0, 101, 5):
                self.line((x, 0), (x, -1.4 if x % 10 else -2.8))
            for half in range(9):
                self.line((half * 25.4 / 2, 0), (half * 25.4 / 2, 1.4 if half % 2 else 2.8))
            self.text(self.words("print-millimeters", count=100), (101, -0.9), 2.4)
            self.text(self.words("print-inches", count=4), (102.8, 2.6), 2.4)

    def _drawing_form(self, svg: str) -> str:
        """Return the name of the drawing's form, which the PDF holds once however often it is shown."""
        name, drawing = sha256(svg.encode()).hexdigest()[:16], _parsed(svg)
        if not self._canvas.hasForm(name):
            reach = round(drawing.width + drawing.height)
            self._canvas.beginForm(name, -reach, -reach, reach, reach)
            renderPDF.draw(drawing, self._canvas, -drawing.width / 2, -drawing.height / 2)
            resources = PDFResourceDictionary()  # reportlab's own would leave the opacities out
            resources.basicFonts()
            resources.ExtGState = self._canvas._extgstate.getState() or {}  # type: ignore[attr-defined]
            self._canvas.endForm(Resources=resources)
        return name

    def _glyph_form(self, glyph: Glyph, *, bold: bool) -> str:
        name = f"font{self.fonts.all.index(glyph.font)}-{glyph.id}{'-bold' * bold}"
        if not self._canvas.hasForm(name):
            self._canvas.beginForm(name, -8, -8, 8, 8)
            path = self._canvas.beginPath()
            for step, numbers in outline(glyph.font, glyph.id):
                getattr(path, step)(*(round(number / glyph.font.face.upem, 4) for number in numbers))
            if path.getCode():
                self._canvas.drawPath(path, stroke=bold, fill=True, fillMode=_FILL_NON_ZERO)
            self._canvas.endForm()
        return name

    def _paint(self, fill: str | None, stroke: str | None, width: float) -> None:
        self._canvas.setFillColor(fill or INK)
        self._canvas.setStrokeColor(stroke or INK)
        self._canvas.setLineWidth(width)
