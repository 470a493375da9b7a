"""The feed's line for each event. An event that repeats, such as a reminder, has none."""

from collections.abc import Iterator

from appliance.referee import events
from appliance.referee.state import State
from appliance.view.cast import FRIEND_PICTURE, Cast, card_name, card_picture, draw_picture
from appliance.view.model import Line, Text

_PICTURES: dict[type[events.Event], str | None] = {
    **dict.fromkeys((events.Joined, events.Left, events.Stayed, events.Withdrawn, events.WishWaiting)),
    **dict.fromkeys((events.Skipped, events.CameBack, events.Removed, events.Placed, events.CardsSet, events.Slipped)),
    events.KeptOpen: None,
    **dict.fromkeys((events.Godmother, events.NothingToTransform), "godmother"),
    **dict.fromkeys((events.Won, events.Finished), "crown"),
    **dict.fromkeys((events.Dark, events.Paused, events.PutAway, events.LastGame, events.Bedtime), "clock"),
    **dict.fromkeys((events.PutRight, events.Redone, events.Resumed, events.NewGame), "start"),
}
"""The events whose line is just `event-<tag>.feed`. With no picture here, it has the seat's piece."""


def lines_of(said: tuple[events.Event, ...], state: State, cast: Cast) -> Iterator[Line]:
    """Yield the lines for the events of one update, oldest first."""
    has_gift = any(isinstance(event, events.Gift) for event in said)
    for event in said:
        if has_gift and isinstance(event, events.Godmother):  # the wish was the gift, so nobody met her
            continue
        if line := _of_play(event, cast) or _of_the_ways(event, state, cast) or _plain(event, cast):
            yield line


def card_line(seat: int, card: str, cast: Cast, *, magic: bool) -> Line:
    names = {"card": card_name(card)} | ({"transformed": card_name(card, transformed=True)} if magic else {})
    message = "event-magic.feed" if magic else "event-card_taken.feed"
    return Line(cast.about(message, seat, **names), card_picture(card, transformed=magic))


def _of_play(event: events.Event, cast: Cast) -> Line | None:
    match event:
        case events.Rolled(seat, roll, disc, repeated=False):
            who = Text("feed.nobody") if seat is None else cast.name(seat)
            if disc:
                text = Text("event-rolled.feed-disc", {"who": who, "color": Text(f"color-{disc}")})
                return Line(text, draw_picture(disc))
            return Line(Text("event-rolled.feed", {"who": who, "roll": roll or 0}), draw_picture(roll or 0))
        case events.Moved(seat, path=path):
            return Line(cast.about("event-moved.feed", seat, count=len(path)), cast.picture(seat))
        case events.Special(seat, special):
            is_run = cast.layout and special in cast.layout.looks.runs
            return Line(cast.about(f"special-{special}.feed", seat), cast.picture(seat) if is_run else special)
        case events.CardTaken(seat, card) | events.Magic(int(seat), str(card)):
            return card_line(seat, card, cast, magic=isinstance(event, events.Magic))
        case events.Magic():
            return Line(Text("magic-without-sensors.feed"), "glass-slipper")
        case events.CardAlreadyHeld(seat, card) | events.CardChosen(seat, card):
            return Line(cast.about(_message(event), seat, card=card_name(card)), card_picture(card))
        case events.Slipped(seat, "mixed_up"):
            return Line(cast.about("event-slipped.feed-mixed-up", seat), cast.picture(seat))
        case events.Swapped(seat, other):
            return Line(cast.about(_message(event), seat, other=cast.name(other)), cast.picture(seat))
        case events.Undone(turns):
            return Line(Text(_message(event), {"count": turns}), "clock")
    return None


def _of_the_ways(event: events.Event, state: State, cast: Cast) -> Line | None:
    match event:
        case events.WayChosen(way):
            return Line(Text(f"feed-way_chosen.{way}"), "start" if way == "classic" else f"sign-{way}")
        case events.FriendOffered() | events.FriendJoined() | events.FriendLeft():
            return Line(Text(f"feed-{event.__struct_config__.tag}"), FRIEND_PICTURE)
        case events.Gift(seat, to, card, present):
            what = "present" if present else "card" if card else "wish"
            return Line(cast.about(f"feed-gift.{what}", seat, to=cast.name(to)), "gift")
        case events.Arrived(seat):
            return Line(cast.about(f"feed-arrived.{cast.kind}", seat), cast.picture(seat))
        case events.TimeUp():
            return Line(Text(f"feed-time_up.{cast.kind}"), "clock")
        case events.Won(together=True) if len(state.players) > 1:
            return Line(Text("feed-all-won"), "crown")
    return None


def _plain(event: events.Event, cast: Cast) -> Line | None:
    if type(event) not in _PICTURES or event == events.Bedtime(reminder=True):
        return None
    picture, seat = _PICTURES[type(event)], getattr(event, "seat", None)
    if seat is None:
        return Line(Text(_message(event), {"who": Text("feed.nobody")}), picture or "start")
    return Line(cast.about(_message(event), seat), picture or cast.picture(seat))


def _message(event: events.Event) -> str:
    return f"event-{event.__struct_config__.tag}.feed"
