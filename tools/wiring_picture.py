"""Draws the starter's wiring from config/starter.toml: python -m tools.wiring_picture"""

from collections.abc import Iterator
from html import escape
from itertools import product
from pathlib import Path

from gpiozero.pins.pi import PiBoardInfo

from appliance.settings.file import read_settings
from appliance.settings.wiring import Wiring

CHECKOUT = Path(__file__).parent.parent
PICTURE = CHECKOUT / "docs/images/wiring-starter.svg"
STARTER = read_settings(CHECKOUT / "config/starter.toml").wiring
HEADER: dict[int, str] = {
    number: pin.name for number, pin in PiBoardInfo.from_revision(0x902120).headers["J8"].pins.items()
}
INK, PALE, RED, ORANGE, BLUE, GREEN, PURPLE = (
    "#1d2330",
    "#eef0f4",
    "#c62828",
    "#b35900",
    "#1559b7",
    "#1b7a36",
    "#7b2fa3",
)
JOINED = "#c3c8d2"
GROUNDED_LEGS = (1, 4, 5, 7, 9, 10, 12, 13)
"""Of the 74AHCT125: ground, the enable of the gate in use, and the inputs of the three others."""
SUPPLY = {1: ("3.3 V rail", ORANGE), 2: ("5 V rail", RED), 6: ("Ground rail", INK), 39: ("Ground rail", INK)}


def pin_of(gpio: int) -> int:
    return next(number for number, name in HEADER.items() if name == f"GPIO{gpio}")


def sensor_pins(wiring: Wiring) -> dict[int, int]:
    """By cell, the place on the header."""
    return {cell: pin_of(wiring.sensor_gpios[number]) for number, cell in wiring.cells_by_input.items()}


def header_wires(wiring: Wiring) -> dict[int, tuple[str, str]]:
    """By place on the header, where its wire goes, and its color in the picture."""
    return {
        **SUPPLY,
        **{pin: (f"Sensor {cell}", BLUE) for cell, pin in sensor_pins(wiring).items()},
        **{pin_of(gpio): (name.title(), PURPLE) for name, gpio in wiring.button_gpios.items()},
        pin_of(wiring.led_gpio): ("Chip leg 2", GREEN),
    }


def picture(wiring: Wiring) -> str:
    parts = [_box(0, 0, 1120, 1300, "#ffffff"), *_header(wiring), *_lid(wiring), *_parts(), *_breadboard(wiring)]
    frame = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1120 1300" font-family="Helvetica, Arial, sans-serif"'
    return "\n".join([f"<svg {frame}>", *parts, "</svg>", ""])


def _header(wiring: Wiring) -> Iterator[str]:
    yield _title(24, 36, "The Pi's header, from above", "Pin 1: at the SD card's end, on the inner row.")
    yield _box(166, 76, 68, 692, PALE)
    for number in HEADER:
        side = -1 if number % 2 else 1
        x, y = 200 + 17 * side, 99 + 34 * ((number - 1) // 2)
        words, color = header_wires(wiring).get(number, ("5 V: no wire", RED) if HEADER[number] == "5V" else ("", ""))
        yield _tag(x, y, side, words, color) if words else ""
        yield _dot(x, y, 13, color or "#ffffff") + _text(x, y + 5, str(number), "#ffffff" if words else INK)


def _lid(wiring: Wiring) -> Iterator[str]:
    yield _title(440, 36, "The lid, from above", "Green is the strip under it. Small dots are LEDs that stay dark.")
    places = {
        cell: (530 + 115 * x, 135 + 95 * y) for cell in wiring.grid.cells for x, y in [wiring.grid.position(cell)]
    }
    leds = {led: (places[cell][0] + 40, places[cell][1] - 38) for cell, led in enumerate(wiring.map.leds)}
    course = [(455, leds[0][1])]
    for led in range(wiring.strip_leds):
        before, after = max(n for n in leds if n <= led), min(n for n in leds if n >= led)
        (x, y), step = leds[before], led - before
        outward = 0 if step == 0 else (70 if x > 760 else -120)
        course.append((x + outward, y + (leds[after][1] - y) * max(0, step - 1) // 2))
    yield _line(course, GREEN) + _text(470, leds[0][1] - 9, "DIN", GREEN)
    yield from (_dot(*spot, 8 if led in leds else 4, GREEN) for led, spot in enumerate(course[1:]))
    for cell, pin in sensor_pins(wiring).items():
        x, y = places[cell]
        yield _box(x - 40, y - 22, 80, 44, BLUE) + _text(x, y - 3, f"Sensor {cell}", "#ffffff")
        yield _text(x, y + 15, f"pin {pin}", "#ffffff")


def _parts() -> Iterator[str]:
    yield _title(440, 430, "Each sensor", "Printed face toward you, legs down.")
    yield _box(470, 470, 90, 50, INK) + _text(515, 500, "DRV5032", "#ffffff")
    for x, y, words, color in ((485, 610, *SUPPLY[1]), (515, 580, *SUPPLY[6]), (545, 550, "Its pin", BLUE)):
        yield _line([(x, 520), (x, y), (545, y)], color) + _tag(545, y, 1, words, color)
    yield _text(440, 650, "Never 5 V to a sensor or a GPIO pin.", RED, "start")
    yield _title(790, 430, "Each button", "Its two wires, either way round.")
    yield _tag(910, 490, -1, "Its pin", PURPLE) + _tag(910, 490, 1, *SUPPLY[6]) + _dot(910, 490, 15, PALE)
    yield _title(790, 560, "The strip's input", "Go by the words on the strip, not by colors.")
    for y, mark, wire in ((610, "5V", SUPPLY[2]), (640, "DIN", ("Resistor", GREEN)), (670, "GND", SUPPLY[6])):
        yield _tag(850, y, 1, *wire) + _box(790, y - 15, 60, 30, PALE) + _text(820, y + 5, mark)


def _breadboard(wiring: Wiring) -> Iterator[str]:
    """Draw it lying on its long side, with the chip's notch to the left."""
    note = "Holes on one gray line are joined. A wire goes in only at its dots. Never join the two red rails."
    yield _title(24, 816, "The breadboard, from above", note)
    yield _box(170, 860, 760, 420, PALE)
    xs = range(200, 920, 28)
    rails = {2: 884, 6: 912, 39: 1228, 1: 1256}
    for pin, y in rails.items():
        words, color = SUPPLY[pin]
        yield _line([(xs[0], y), (xs[-1], y)], JOINED) + "".join(_dot(x, y, 4, "#ffffff") for x in xs)
        yield _tag(xs[0] - 10, y, -1, f"Pin {pin}", color) + _tag(xs[-1] + 10, y, 1, words, color)
    for x, top in product(xs, (956, 1096)):
        yield _line([(x, top), (x, top + 88)], JOINED) + "".join(_dot(x, top + 22 * n, 4, "#ffffff") for n in range(5))
    yield _box(xs[4] - 18, 1034, 204, 72, INK) + _dot(xs[4] - 18, 1070, 9, PALE)
    yield _text(xs[7], 1075, "74AHCT125", "#ffffff")
    for leg in range(1, 15):
        x, y, hole_y, ground_y = (xs[3 + leg], 1101, 1184, 1228) if leg <= 7 else (xs[18 - leg], 1050, 956, 912)
        yield _text(x, y, str(leg), "#ffffff")
        yield _wire((x, hole_y), (x, ground_y), INK) if leg in GROUNDED_LEGS else ""
    yield _wire((xs[4], 956), (xs[3], rails[2]), RED)
    yield _wire((xs[5], 1140), (xs[0], 1140), GREEN, ends=1)
    yield _tag(xs[0] - 10, 1140, -1, f"Pin {pin_of(wiring.led_gpio)}", GREEN) + _line([(190, 1140), (200, 1140)], GREEN)
    yield _wire((xs[6], 1140), (xs[15], 1140), GREEN) + _label(xs[13], 1140, "330 Ω")
    yield _wire((xs[15], 1162), (xs[-1] + 10, 1162), GREEN, ends=1) + _tag(xs[-1] + 10, 1162, 1, "Strip DIN", GREEN)
    for y in (rails[2], rails[39]):
        yield _wire((xs[19], y), (xs[19], y + 28), PURPLE) + _label(xs[19] + 42, y + 14, "100 nF")


def _wire(start: tuple[int, int], end: tuple[int, int], color: str, ends: int = 2) -> str:
    """Draw a wire, with a dot on each of the first `ends` ends, where it is plugged in."""
    return _line([start, end], color) + "".join(_dot(*point, 6, color) for point in (start, end)[:ends])


def _label(x: int, y: int, words: str) -> str:
    return _box(x - 30, y - 10, 60, 20, "#ffffff") + _text(x, y + 5, words)


def _title(x: int, y: int, words: str, note: str) -> str:
    return f'<g font-weight="bold">{_text(x, y, words, INK, "start", 18)}</g>' + _text(x, y + 21, note, INK, "start")


def _tag(x: int, y: int, side: int, words: str, color: str) -> str:
    middle = x + side * 72
    return (
        _line([(x, y), (middle, y)], color)
        + _box(middle - 48, y - 11, 96, 22, color)
        + _text(middle, y + 5, words, "#ffffff")
    )


def _text(x: int, y: int, words: str, color: str = INK, anchor: str = "middle", size: int = 14) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{color}">{escape(words)}</text>'


def _box(x: int, y: int, width: int, height: int, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4" fill="{fill}"/>'


def _dot(x: int, y: int, radius: int, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="#8a909c"/>'


def _line(points: list[tuple[int, int]], color: str) -> str:
    path = " ".join(f"{x},{y}" for x, y in points)
    return f'<polyline points="{path}" fill="none" stroke="{color}" stroke-width="3"/>'


if __name__ == "__main__":
    PICTURE.write_text(picture(STARTER), encoding="utf-8")
