"""The picture that the stage plays for an event. It tells what has happened; only the view says what to do next."""

from typing import NamedTuple

from msgspec.structs import replace

from appliance.referee import events
from appliance.referee.state import State
from appliance.show import timing
from appliance.show.reasons import cards_differ
from appliance.view.cast import Cast, card_name, card_picture
from appliance.view.model import Picture, Text
from appliance.view.now import drawn_picture, winner_picture

WAY_PICTURES = {"classic": "crown", "short": "sign-short", "together": "sign-together"}


class Moment(NamedTuple):
    picture: Picture
    length_s: float = 0.0
    """0 for the view's own picture, which stands still."""
    start_s: float = 0.0

    @property
    def end_s(self) -> float:
        return self.start_s + self.length_s


def moment_for(event: events.Event, cast: Cast, before: State, state: State) -> Moment | None:
    """Return None for an event that has no picture. `before` is the state that `state` replaced."""
    match event:
        case events.Slipped(_, "mixed_up") if cards_differ(before, state):
            return Moment(Picture(Text("check-cards"), ("sign-card-back",)), 3.0)
        case events.Joined(seat) | events.FriendJoined(seat):
            length_s = 1.2 if isinstance(event, events.Joined) else 2.5
            return Moment(Picture(cast.about("event-joined.tv", seat), (cast.picture(seat),), seat), length_s)
        case events.Rolled(seat, roll, disc, path):
            picture = drawn_picture(seat, disc or roll or 1, state, cast, leads_on=False)
            return Moment(replace(picture, figure="tumble"), timing.ROLL_S if path else 3.0)
        case events.Special(seat, special, _, to_cell):
            is_run = cast.layout and special in cast.layout.looks.runs
            names = ("sign-arrow", cast.cell_picture(to_cell)) if is_run else (special,)
            return Moment(Picture(cast.about(f"special-{special}.tv", seat), names, seat), 3.0)
        case events.Stayed(int(seat), False):
            return Moment(Picture(cast.about("event-stayed.tv", seat), (cast.picture(seat),), seat), 2.0)
        case events.Withdrawn() | events.Undone():
            return Moment(Picture(Text("event-withdrawn.tv"), ("sign-back",)), 1.2)
        case events.LastGame():
            return Moment(Picture(Text("last-game-before-bed"), ("sign-moon",), mood="dark"), 4.0)
        case events.Won(seat) | events.Finished(seat):
            return Moment(winner_picture(seat, state, cast), timing.WIN_S)
        case events.WayChosen(way):
            return Moment(Picture(Text(f"tv-way.{way}"), (WAY_PICTURES[way],)), 3.0)
        case events.TimeUp():
            return Moment(Picture(Text(f"tv-time-up.{cast.kind}"), ("moon",), mood="dark"), 4.0)
    return _moment_of_a_gain(event, cast, state)


def _moment_of_a_gain(event: events.Event, cast: Cast, state: State) -> Moment | None:
    match event:
        case events.CardTaken(seat, card):
            message = "tv-gift.taken" if state.all_win else "event-card_taken.tv"
            caption = cast.about(message, seat, card=card_name(card))
            return Moment(Picture(caption, ("sign-card-back", card_picture(card)), seat, "cards"), 3.5)
        case events.CardAlreadyHeld(seat, card):
            caption = cast.about("event-card_already_held.tv", seat)
            return Moment(Picture(caption, (card_picture(card), "sign-tick"), seat), 2.0)
        case events.NothingToTransform(seat):
            return Moment(Picture(Text("event-nothing_to_transform.tv"), ("godmother",), seat), 2.5)
        case events.Magic(seat, str(card)) | events.CardChosen(seat, card, True):
            faces = (card_picture(card), card_picture(card, transformed=True))
            caption = Text("event-magic.tv", {"transformed": card_name(card, transformed=True)})
            return Moment(Picture(caption, faces, seat, "cards", "magic"), timing.MAGIC_S)
        case events.Magic():
            return Moment(Picture(Text("magic-without-sensors.tv"), ("glass-slipper",), mood="magic"), timing.MAGIC_S)
        case events.Dark(seat):
            return Moment(Picture(Text("event-dark.tv"), ("clock",), seat, mood="dark"), timing.DARK_S)
        case events.Gift(seat, to, card, present):
            kind, giver = ("present", "godmother") if present else ("card" if card else "wish", cast.picture(seat))
            caption = cast.about(f"tv-gift.{kind}", seat, to=cast.name(to))
            return Moment(Picture(caption, (giver, "gift", cast.picture(to)), to), 2.5)
        case events.Arrived(seat):
            caption = cast.about(f"tv-arrived.{cast.kind}", seat)
            return Moment(Picture(caption, (cast.picture(seat), "sign-tick"), seat, mood="magic"), 3.0)
    return None
