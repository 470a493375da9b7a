"""All that the display has heard. The retained topics alone give a right picture; events only add movement."""

import logging
import unicodedata
from bisect import bisect_right
from math import inf
from typing import NamedTuple

import msgspec

from appliance.art.theme import theme_of
from appliance.display.decoding import check_ranges, decoded
from appliance.display.moments import Moment, moment_for
from appliance.games.layout import OWN_PICTURE, Layout
from appliance.locales.files import translations
from appliance.locales.messages import Messages
from appliance.mqtt.messages import NO_FAMILY, Family, Layouts
from appliance.mqtt.topics import ONLINE
from appliance.referee import events
from appliance.referee.state import State
from appliance.show import timing
from appliance.show.seats import friend_seat
from appliance.view.cast import Cast
from appliance.view.model import Picture, Text, View

_MAX_WAITING_MOMENTS = 4
_HOP_S, _LONGEST_WALK_S = 0.22, 2.0
_EVENT_KINDS = {kind.__struct_config__.tag: kind for kind in events.Event.__subclasses__()}
_PLAYING_ON = (events.Moved, events.Rolled, events.Magic, events.Dark, events.Slipped, events.NewGame, events.WayChosen)
_CORRECTIONS = (events.Withdrawn, events.Undone, events.Swapped, events.CardsSet)
_SILENT = Text("now-silent")


class Walk(NamedTuple):
    """A piece hopping from cell to cell."""

    cells: tuple[int, ...]
    start_s: float

    def share_done(self, now_s: float) -> float:
        return min(1, (now_s - self.start_s) / min(_LONGEST_WALK_S, _HOP_S * len(self.cells)))


class _Fields(msgspec.Struct):
    """The little that the display reads of an event, of the settings, or of the answer to `get_picture`."""

    event_type: str = ""
    language: str = ""
    name: str = ""
    data: bytes = b""


class DisplayModel:
    def __init__(self, messages: Messages) -> None:
        self.connected = self.online = False
        self.view = View(_SILENT, _SILENT, _SILENT, Picture(_SILENT, ("sign-plug",), mood="dark"))
        self.state = self._state_before = State()
        self.pictures: dict[str, bytes] = {}
        """The family's own that have come, by name."""
        self.walks: dict[int, Walk] = {}
        self._paths: dict[int, tuple[int, ...]] = {}
        """By seat, the way that a piece takes when the next view moves it. Without one, it leaps straight there."""
        self._layouts: dict[str | None, Layout] = {}
        self._messages, self._family = messages, NO_FAMILY
        self._moments: list[Moment] = []
        self._rolled_at_s = -inf

    @property
    def layout(self) -> Layout | None:
        return self._layouts.get(self.view.game)

    @property
    def cast(self) -> Cast:
        return Cast(self._layouts.get(self.state.game), friend_seat(self.state))

    @property
    def own_pictures(self) -> set[str]:
        return {name for layout in self._layouts.values() for name in layout.pictures if OWN_PICTURE.fullmatch(name)}

    @property
    def missing_pictures(self) -> set[str]:
        return self.own_pictures - self.pictures.keys()

    @property
    def goal_picture(self) -> str:
        """What waits at the end of this race."""
        if self.layout and self.state.finish_at:
            return theme_of(self.layout).finish
        return (self.layout and self.layout.shown_goal) or "crown"

    def moment(self, now_s: float) -> Moment:
        """Return what the stage shows: an event's picture while that lasts, and then the view's."""
        if not self.online:
            why = Text("tv-offline" if self.connected else "tv-no-broker")
            return Moment(Picture(why, ("sign-plug",), mood="dark"))
        return next((moment for moment in self._moments if now_s < moment.end_s), Moment(self.view.picture))

    def caption(self, now_s: float) -> str:
        return self.words(self.moment(now_s).picture.caption)

    def words(self, text: Text) -> str:
        """Return the sentence, with the children's names. A message that this computer lacks shows as its id."""
        child_id = dict[int | None, str | None](enumerate(self._family.at_table)).get(text.seat)
        name = next((child.name for child in self._family.children if child.id == child_id), "")
        scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in name if letter.isalpha()}
        if name and scripts <= {"LATIN", "GREEK", "CYRILLIC", "MODIFIER"}:  # the font would garble any other
            return name
        values = {key: self.words(value) if isinstance(value, Text) else value for key, value in text.values.items()}
        return self._messages(text.id, **values)

    def counted(self, now_s: float) -> tuple[int, ...]:
        """Return as much of the view's path as has lit up on the base."""
        path = self.view.lit.path
        return path[: bisect_right(timing.count_times_s(len(path)), now_s - self._rolled_at_s)]

    def is_walking(self, now_s: float) -> bool:
        return any(walk.share_done(now_s) < 1 for walk in self.walks.values())

    def set_connected(self, connected: bool) -> None:
        self.connected, self.online = connected, False

    def receive(self, name: str, payload: bytes, now_s: float) -> None:
        """Take in a message, by its topic's name. One that makes no sense is logged, and changes nothing."""
        try:
            self._take(name, payload, now_s)
        except (ValueError, RecursionError, msgspec.MsgspecError) as error:
            logging.getLogger(__name__).warning("Ignored a message on %s: %s", name, str(error)[:200])

    def _take(self, name: str, payload: bytes, now_s: float) -> None:
        match name:
            case "status":
                self.online = payload == ONLINE
            case "layout":
                self._layouts = {layout.game: layout for layout in reversed(decoded(payload, Layouts).boards)}
                self.pictures = {name: data for name, data in self.pictures.items() if name in self.own_pictures}
            case "response/get_picture" if (picture := decoded(payload, _Fields)).name in self.own_pictures:
                self.pictures[picture.name] = picture.data
            case "family" | "response/family" if payload:
                self._family = decoded(payload, Family)
            case "settings" if (language := decoded(payload, _Fields).language) != self._messages.language:
                self._messages = Messages(language) if language in translations() else self._messages
            case "view":
                self._take_view(decoded(payload, View), now_s)
            case "state":
                self._state_before, self.state = self.state, decoded(payload, State)
                if self.state.game_id != self._state_before.game_id:
                    self.walks, self._moments = {}, []
                if self.state.question == "new_game" or self.state.paused:
                    self._moments = []
            case "event" if kind := _EVENT_KINDS.get(decoded(payload, _Fields).event_type):  # a newer board has more
                self._take_event(decoded(payload, kind), now_s)

    def _take_view(self, view: View, now_s: float) -> None:
        if not view.picture.names:
            raise ValueError("it has no picture")
        if view.asked and not self.view.asked:
            self._moments = []
        before, self.walks = self.walks, {}
        for seat, cell in ((piece.seat, piece.cell) for piece in view.pieces if piece.cell is not None):
            walk = before.get(seat, Walk((cell,), -inf))
            between = (each for each in self._paths.get(seat, ()) if each not in (walk.cells[-1], cell))
            self.walks[seat] = walk if walk.cells[-1] == cell else Walk((walk.cells[-1], *between, cell), now_s)
        self.view, self._paths = view, {}

    def _take_event(self, event: events.Event, now_s: float) -> None:
        match event:
            case events.Rolled():
                self._rolled_at_s = now_s
            case events.Moved():
                self._paths[event.seat] = event.path
            case events.Gift():
                check_ranges(event.to, "seat")
        waiting = [moment for moment in self._moments if now_s < moment.end_s]
        if isinstance(event, _PLAYING_ON + _CORRECTIONS) or len(waiting) > _MAX_WAITING_MOMENTS:
            waiting = []
        moment = moment_for(event, self.cast, self._state_before, self.state)
        if moment and self._messages.get(moment.picture.caption.id):  # a special space need not have a caption
            waiting.append(moment._replace(start_s=waiting[-1].end_s if waiting else now_s))
        self._moments = waiting
