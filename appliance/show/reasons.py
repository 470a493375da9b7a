"""What the board asks for and why, for the lights, the voice and the view alike."""

from appliance.games.layout import Layout
from appliance.referee import events
from appliance.referee.state import Guidance, State
from appliance.referee.update import Update
from appliance.show.seats import friend_seat

_ENDS_HOP = (events.Moved, events.Withdrawn, events.Undone, events.NewGame, events.Placed, events.Rolled)


def asked_piece(state: State) -> Guidance | None:
    """Return the guidance that play waits for. It does not wait for a spare magnet that is in nobody's way."""
    is_spare = state.guidance and state.guidance.seat is None and not (state.attention and state.attention.missing)
    return None if is_spare else state.guidance


def pending_hop(hop: events.Special | None, update: Update) -> events.Special | None:
    """Return the special space whose piece has yet to go where it leads. `hop` is the last update's result."""
    scene = update.scene
    for event in update.events:
        if isinstance(event, _ENDS_HOP):
            hop = None
        elif isinstance(event, events.Special) and event.seat != friend_seat(scene.state):
            hop = hop or event
    return None if hop is None or scene.cells.get(hop.seat) in {None, *scene.occupied} else hop


def reason_for(guidance: Guidance, state: State, layout: Layout | None) -> str | None:
    """Return why a piece is asked for: `roll` or `disc` if it is sent where that leads, a kind of slip, or None."""
    if guidance.why not in (None, "miscounted"):
        return guidance.why
    spaces: dict[int | None, int] = {space.cell: n for n, space in enumerate(layout.track if layout else (), start=1)}
    at = next((player.at for player in state.players if player.seat == guidance.seat), None)
    is_sent_back = spaces.get(guidance.to_cell, 0) == (at if isinstance(at, int) else 0)
    return None if at is None or is_sent_back else "roll" if state.roll else "disc" if state.disc else None


def cards_differ(one: State, other: State) -> bool:
    hands = [{(p.seat, p.cards, p.transformed) for p in state.players if p.cards} for state in (one, other)]
    return hands[0] != hands[1]
