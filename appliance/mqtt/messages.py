"""What each topic under `slipperboard/<id>/` carries. `state` and `event` are typed in `referee`, `view` in `view`.

Fields may be added, with defaults; none may be renamed or change its meaning.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, to_builtins

from appliance.discovery.fading_help import HelpChoice, HelpLevel
from appliance.games.layout import SEAT_COUNT, Layout
from appliance.referee.events import Event
from appliance.referee.inputs import Button, TapKind
from appliance.referee.state import State
from appliance.settings.preferences import Cell, Preferences
from appliance.sounds.cues import Channel
from appliance.view.model import View

Seat = Annotated[int, Meta(ge=0, lt=SEAT_COUNT)]
HexColor = Annotated[str, Meta(pattern="^[0-9a-f]{6}$")]


class ListedBoard(Struct, frozen=True):
    key: str
    game: str
    name: str
    emblem: str
    """The picture that stands for it."""
    shipped: bool


class Walk(Struct, frozen=True):
    """The track that is being taught, or that was taught last."""

    on: bool = False
    cells: tuple[int, ...] = ()
    """Start, and then spaces 1, 2, ..."""


class Layouts(Struct, frozen=True):
    boards: tuple[Layout, ...]
    """For each game, the board that is on the table or would be. `state.game` picks one."""
    shelf: tuple[ListedBoard, ...] = ()
    chosen: str | None = None
    """The key of the board that is on the table, or was last."""


class FamilyChild(Struct, frozen=True):
    id: str
    name: str
    birthday: str | None
    """Such as "29 February". The year is never kept."""
    name_recorded: bool = False
    """Whether there is a recording of the cue `child-<id>`, which the narrator says as her name."""
    help: HelpChoice = "auto"
    help_level: HelpLevel = "lights"
    """What `help` comes to now."""


class Family(Struct, frozen=True):
    """The topic `family`, and the answer to that request. It has names, so it is never retained."""

    children: tuple[FamilyChild, ...]
    seats: tuple[str | None, ...]
    """By seat, the id of the child who has that piece."""
    first_seat: Seat | None
    """Who should begin: the seated child whose birthday is next."""
    at_table: tuple[str | None, ...]
    """Like `seats`, for the game on the table as the history has it. They differ after a win, and during Watch."""
    recorded_cues: tuple[str, ...] = ()
    """The cues that the family has recorded."""


NO_FAMILY = Family((), (None,) * SEAT_COUNT, None, (None,) * SEAT_COUNT)


class PartHealth(Struct, frozen=True):
    ok: bool
    message: str
    """How it is, in plain words."""
    advice: str = ""
    """What to do about it."""


class SuspectCell(Struct, frozen=True):
    cell: Cell
    fault: Literal["dead", "stuck", "chattering"]


class VoiceNeeded(Struct, frozen=True):
    """The narrator has no voice in the chosen language."""

    can_make: bool
    """Whether the request `make_voice` would work on this machine."""
    making: bool
    failed: bool
    percent: int


class Health(Struct, frozen=True):
    ok: bool
    """Whether every part is."""
    parts: dict[str, PartHealth]
    """By part, such as sensors, buttons, lights, sound, storage, settings and clock."""
    suspects: tuple[SuspectCell, ...] = ()
    """Sensors that the `ignored_cells` setting could work around."""
    version: str = ""
    slipper_only: bool = False
    voice_needed: VoiceNeeded | None = None


class PictureData(Struct, frozen=True):
    name: str
    data: bytes
    """A JPEG or a PNG."""


class Report(Struct, frozen=True):
    text: str
    """What someone who looks for a fault needs, with no names or passwords."""


class SimCell(Struct, frozen=True):
    cell: Cell
    on: bool


class SimButton(Struct, frozen=True, omit_defaults=True):
    """One edge or, without `down`, a short press. It may carry the result to use if the press counts."""

    button: Button
    down: bool | None = None
    roll: Annotated[int, Meta(ge=1, le=6)] | None = None
    disc: str | None = None
    magic: bool | None = None


class SimTap(Struct, frozen=True, omit_defaults=True):
    """A touch on a screen that is itself the board."""

    tap: TapKind
    seat: Seat | None = None
    game: str | None = None
    cell: Cell | None = None
    fork: Annotated[int, Meta(ge=0, le=1)] | None = None


class SimLeds(Struct, frozen=True):
    cells: tuple[HexColor, ...]
    slipper: tuple[HexColor, ...]


class SimRecording(Struct, frozen=True):
    """The part of a family's recording to play, and how much to raise it."""

    lead_in_s: float
    length_s: float
    gain: float


class SimSound(Struct, frozen=True):
    """What the speaker would have been told: to play a `cue`; with none, to stop a `lane`; with neither, the volume."""

    volume: float
    lane: Channel | None = None
    cue: str | None = None
    take: int = 0
    recording: SimRecording | None = None
    words: str = ""
    """Of a line, for a page that has no sound for it to read aloud."""
    language: str = ""


class SimBase(Struct, frozen=True):
    """The magnets on the mock base, and whether simulated children are moving them."""

    occupied: tuple[Cell, ...] = ()
    watching: bool = False
    speed: float = 1.0
    pieces: tuple[Cell | None, ...] = ()
    """By seat, where the board takes the piece to be. One whose cell is not occupied has just been lifted."""


RETAINED_TOPICS: dict[str, type[Struct]] = {
    "state": State,
    "view": View,
    "layout": Layouts,
    "walk": Walk,
    "settings": Preferences,
    "health": Health,
    "sim/base": SimBase,
}
"""The JSON ones. `status` is retained too, and is the bare word `online` or `offline`."""


def event_payload(event: Event, seq: int) -> dict[str, Any]:
    fields: dict[str, Any] = to_builtins(event)
    return {"event_type": fields["event_type"], "seq": seq} | fields
