"""The view while play waits for a piece: what goes where, and why."""

from msgspec.structs import replace

from appliance.referee.state import Guidance, Scene
from appliance.show.reasons import reason_for
from appliance.view.cast import Cast, draw_picture
from appliance.view.model import Picture, Text, Touch, View

_ABOUT_A_TURN = ("out_of_turn", "two_turns")


def asking_for(guidance: Guidance, scene: Scene, cast: Cast) -> View:
    seat, from_cell, to_cell = guidance.seat, guidance.from_cell, guidance.to_cell
    coach = Text("coach-out-of-place")
    if seat is not None and reason_for(guidance, scene.state, scene.layout) == "not_felt":
        return _wiggle(guidance, seat, cast)
    if seat is None or to_cell is None:
        hint = Text("now-extra-piece.detail", {"place": cast.cell_name(from_cell or 0)})
        picture, lift = Picture(Text("now-extra-piece.tv"), ("sign-lift",)), Touch("cell", "lift", from_cell=from_cell)
        return View(Text("now-extra-piece"), hint, coach, picture, touches=(lift,), asked=guidance)
    place, reason = cast.cell_name(to_cell), _reason(guidance, scene, cast)
    names = (cast.picture(seat), "sign-arrow-down", cast.cell_picture(to_cell))
    die = [draw_picture(roll)] if (roll := scene.state.roll) and reason and "roll" in reason.values else []
    hint = Text("now-goes-here.detail", {"place": place})
    return View(
        cast.about("now-goes-here", seat),
        Text("guidance-with-reason", {"reason": reason, "place": place}) if reason else hint,
        coach,
        Picture(reason or cast.about("now-goes-here.tv", seat), (*names, *die), seat),
        touches=(Touch("cell", "move", seat, from_cell, (to_cell,)),),
        asked=guidance,
        can_carry_on=scene.can_carry_on,
    )


def _wiggle(guidance: Guidance, seat: int, cast: Cast) -> View:
    """Ask for a wiggle of a piece that is not felt. Its space is shown only if the board knows which that is."""
    hint, cell = Text("now-not-felt.detail"), guidance.to_cell
    picture = Picture(cast.about("now-not-felt.tv", seat), (cast.picture(seat), "sign-press"), seat)
    view = View(cast.about("now-not-felt", seat), hint, Text("coach-put-down"), picture)
    if cell is None:
        return view
    return replace(view, touches=(Touch("cell", "move", seat, cells=(cell,)),), asked=guidance)


def _reason(guidance: Guidance, scene: Scene, cast: Cast) -> Text | None:
    state = scene.state
    match reason := reason_for(guidance, state, scene.layout):
        case None:
            return None
        case "roll":
            return Text(f"why-roll{_detour(guidance, scene, cast)}", {"roll": state.roll or 0})
        case "disc":
            return Text(f"why-disc{_detour(guidance, scene, cast)}", {"color": Text(f"color-{state.disc}")})
    if reason not in _ABOUT_A_TURN:
        return Text(f"why-{reason}")
    is_anothers = state.turn is not None and state.turn != guidance.seat
    return cast.about(f"why-{reason}", state.turn or 0) if is_anothers else Text(f"why-{reason}.nobody")


def _detour(guidance: Guidance, scene: Scene, cast: Cast) -> str:
    """Return why the space shown is not the one that the die or disc names, as a message's attribute, or nothing."""
    state, layout, shown = scene.state, scene.layout, cast.place_at(guidance.to_cell or 0)
    at = next(player.at for player in state.players if player.seat == guidance.seat)
    if layout is None or not isinstance(shown, int):
        return ".onward"
    if not state.roll or isinstance(at, str):
        return "" if shown and layout.track[shown - 1].color == state.disc else ".onward"
    counted = (at + state.roll) % (len(layout.track) + 1) if layout.loop else at + state.roll
    is_taken = any(other.at == counted and not (other.light or other.out) for other in state.players)
    return "" if shown == counted else ".taken" if is_taken else ".onward"
