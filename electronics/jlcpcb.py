"""The parts list and the placement list, as JLCPCB reads them. docs/building/part-checks.md gives the sources."""

import csv
import io
from collections.abc import Iterable, Sequence

from electronics import parts
from electronics.circuit import Board, Placed

LCSC_NUMBERS = {
    parts.R_2R2: "C22939",
    parts.R_100: "C22775",
    parts.R_330: "C23138",
    parts.R_10K: "C25804",
    parts.R_100K: "C25803",
    parts.R_1M: "C22935",
    parts.PRECISE_5K6: "C179095",
    parts.PRECISE_10K: "C95204",
    parts.PRECISE_95K3: "C861605",
    parts.C_10N: "C57112",
    parts.C_100N: "C14663",
    parts.C_10U: "C15850",
    parts.RESERVOIR: "C43823",
    parts.FUSE_200MA: "C315900",
    parts.FUSE_1100MA: "C89647",
    parts.FUSE_1500MA: "C89648",
    parts.FUSE_2000MA: "C207074",
    parts.INPUT_FUSE: "C48467",
    parts.CLOCK_BUFFER: "C7836",
    parts.CLOCK_INVERTER: "C7835",
    parts.LED_BUFFER: "C7484",
    parts.SHIFT_REGISTER: "C5613",
    parts.AMPLIFIER: "C910544",
    parts.LED: "C52941391",
    parts.RIBBON_HEADER: "C3405",
    parts.PI_SOCKET: "C2977589",
    parts.POWER_JACK: "C3096093",
    parts.SPEAKER_HEADER: "C131337",
    parts.BUTTON: "C202424",
    parts.SIDE_BUTTON: "C285525",
    parts.SUPPLY_GUARD: "C117259",
    parts.MOSFET: "C2866708",
    parts.HALL_SWITCH: "",  # none is known, so the factory matches it by the maker's number
}

_CORRECTIONS_DEGREES = {
    parts.HALL_SWITCH: 180,
    parts.CLOCK_BUFFER: 180,
    parts.CLOCK_INVERTER: 180,
    parts.LED_BUFFER: 180,
    parts.SUPPLY_GUARD: 180,
    parts.SHIFT_REGISTER: 270,
    parts.AMPLIFIER: 270,
    parts.MOSFET: 270,
    parts.RIBBON_HEADER: 270,
    parts.PI_SOCKET: 270,
}
"""For the parts that the factory's library draws another way round than KiCad's."""


def parts_list(board: Board) -> str:
    """The comment is the maker's number, since that is what the factory searches for."""
    rows: list[Sequence[object]] = [("Comment", "Designator", "Footprint", "LCSC Part #", "Quantity", "Maker", "Value")]
    for part in sorted({placed.part for placed in board.parts}, key=lambda part: (part.prefix, part.value)):
        references = [placed.reference for placed in board.all_of(part)]
        footprint, lcsc = part.footprint.partition(":")[2], LCSC_NUMBERS[part]
        rows.append((part.number, ",".join(references), footprint, lcsc, len(references), part.maker, part.value))
    return _csv(rows)


def placement_list(board: Board) -> str:
    """In the Gerbers' frame: millimeters from the bottom left corner, with y upward."""
    left, _, _, bottom = board.outline
    rows: list[Sequence[object]] = [("Designator", "Mid X", "Mid Y", "Layer", "Rotation")]
    for placed in board.parts:
        x, y = placed.at
        side = "Bottom" if placed.underneath else "Top"
        rows.append((placed.reference, f"{x - left:.3f}", f"{bottom - y:.3f}", side, f"{_rotation(placed):g}"))
    return _csv(rows)


def _rotation(placed: Placed) -> float:
    """The factory counts counterclockwise as seen from the part's own side of the board."""
    turn = 180 - placed.turn if placed.underneath else placed.turn
    return (turn + _CORRECTIONS_DEGREES.get(placed.part, 0)) % 360


def _csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
