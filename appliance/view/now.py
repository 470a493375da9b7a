"""What should happen now.

It must stay true that each situation is one `View(...)`, made from one scene: its words, its picture and what may be
touched are decided together, so they cannot disagree.
"""

from msgspec.structs import replace

from appliance.referee.events import Special
from appliance.referee.friend import seat_beside
from appliance.referee.inputs import HouseRules
from appliance.referee.state import Scene, State
from appliance.show.reasons import asked_piece
from appliance.show.seats import friend_seat
from appliance.view.asking import asking_for
from appliance.view.cast import Cast, draw_picture
from appliance.view.model import Picture, Text, Touch, View

_ROLL, _JOIN = Touch("dice", "roll"), Touch("start", "join")
_AGAIN = Touch("game", "new_game")
_PRESS = ("glass-slipper", "sign-press")


def what_now(scene: Scene, rules: HouseRules, hop: Special | None) -> View:
    """Return the view of the first situation that applies. `hop` is a special space that its piece has yet to leave."""
    state, cast = scene.state, Cast(scene.layout, friend_seat(scene.state))
    if state.bedtime == "over":
        picture = Picture(Text("good-night-wish"), ("sign-moon",), mood="dark")
        return _titled("now-bedtime", "coach-resting", picture, "clock")
    if state.paused:
        return _titled("now-paused", "coach-resting", Picture(Text("now-paused"), ("sign-pause",)), "clock")
    if scene.slipper_only:
        picture = Picture(Text("now-press"), _PRESS)
        return _titled("now-slipper-only", "coach-slipper", picture, "glass-slipper", Touch("slipper", "wish"))
    if state.question == "new_game" and "dice" in scene.absent:
        return _titled("now-no-dice", "now-no-dice.detail", Picture(Text("now-no-dice"), ("start",)), "start")
    if state.question == "new_game":
        picture = Picture(Text("now-new-game.tv"), ("die-unrolled", "sign-press"))
        return _titled("now-new-game", "coach-hold-dice", picture, "start", Touch("dice", "new_game"))
    if guidance := asked_piece(state):
        return asking_for(guidance, scene, cast)
    if state.put_away:
        picture = Picture(Text("now-put-away.tv"), ("palace",), mood="dark")
        return _titled("now-put-away", "coach-put-away", picture, "clock", _JOIN)
    if not state.players:
        picture = Picture(Text("now-empty.tv"), ("piece-blue", "sign-arrow-down", "start"))
        return _titled("now-empty", "coach-join", picture, "start", _JOIN)
    view = _in_play(scene, rules, cast)
    if hop is None:
        return view
    return replace(
        view, coach=Text("coach-follow"), touches=(Touch("cell", "move", hop.seat, cells=(scene.cells[hop.seat],)),)
    )


def drawn_picture(seat: int | None, draw: int | str, state: State, cast: Cast, *, leads_on: bool = True) -> Picture:
    """Return a roll's or disc's picture. It says what to do only if that is sure, which in `together` it is not."""
    message, result = ("tv-disc", Text(f"color-{draw}")) if isinstance(draw, str) else ("tv-roll", draw)
    if not leads_on or (isinstance(draw, str) and state.all_win) or (seat is not None and seat == cast.friend):
        message += "-shown"
    caption = (
        Text(f"{message}.anyone", {"result": result}) if seat is None else cast.about(message, seat, result=result)
    )
    return Picture(caption, (draw_picture(draw),), seat)


def winner_picture(seat: int, state: State, cast: Cast) -> Picture:
    seats = [player.seat for player in state.players]
    if state.all_win and len(seats) > 1:
        return Picture(Text("tv-all-won"), tuple(map(cast.picture, seats)), None, "winner", "magic")
    caption = cast.about("now-won" if seat == state.winner else "event-finished.tv", seat)
    return Picture(caption, tuple(map(cast.picture, dict.fromkeys((seat, *seats)))), seat, "winner", "magic")


def _titled(message: str, coach: str, picture: Picture, badge: str, *touches: Touch) -> View:
    return View(Text(message), Text(f"{message}.detail"), Text(coach), picture, badge, touches)


def _in_play(scene: Scene, rules: HouseRules, cast: Cast) -> View:
    state = scene.state
    if state.slipper is not None:  # a press is lost with the next move, so it comes first
        return _wish(state.slipper, scene, cast)
    if draw := state.roll or state.disc:
        return _drawn(draw, scene, rules, cast)
    if state.question == "friend":
        seat = seat_beside(state.players[0].seat, len(scene.layout.start if scene.layout else scene.starts[0]))
        friend = Cast(cast.layout, seat).picture(seat)
        picture = Picture(Text("tv-friend-offered"), (*_PRESS, friend))
        touches = (Touch("slipper", "friend", seat), _ROLL)
        return _titled("headline-friend-offered", "coach-friend-offered", picture, friend, *touches)
    if state.winner is not None and state.turn is None:
        view = _won(state.winner, state, cast)
        if state.bedtime != "off":
            return replace(view, hint=Text("now-bedtime.detail"), coach=Text("now-bedtime.detail"))
        return replace(view, coach=Text("coach-again"), touches=(_AGAIN,)) if scene.on_screen else view
    return _turn(scene, rules, cast)


def _wish(seat: int, scene: Scene, cast: Cast) -> View:
    state, picture = scene.state, Picture(cast.about("tv-friend-wishes", seat), ("glass-slipper",), seat)
    if "slipper" in scene.absent:
        return View(picture.caption, Text("now-wish-unpressed"), Text("now-wish-unpressed"), picture, "godmother")
    if seat == cast.friend:
        hint = Text("headline-friend-presses")
        return View(cast.about("now-turn", seat), hint, Text("coach-friend-plays"), picture, "godmother")
    return View(
        Text("now-press"),
        cast.about("headline-wish" if state.all_win else "event-godmother.now", seat),
        Text("coach-slipper"),
        Picture(cast.about("now-press.tv", seat), _PRESS, seat),
        "godmother",
        (Touch("slipper", "wish", seat),),
        card_choice=state.card_choice if state.card_choice and len(state.card_choice.options) > 1 else None,
    )


def _won(seat: int, state: State, cast: Cast) -> View:
    picture = winner_picture(seat, state, cast)
    may_play_on = any(not (player.light or player.out or player.seat in state.finished) for player in state.players)
    coach = Text("coach-won" if may_play_on else "coach-all-won")
    if picture.seat is not None:
        return View(picture.caption, Text("now-won.detail"), coach, picture, "crown")
    hint = Text("headline-all-won.in-time" if state.time_left else "now-won.detail")
    return View(picture.caption, hint, coach, picture, "sign-together")


def _drawn(draw: int | str, scene: Scene, rules: HouseRules, cast: Cast) -> View:
    state, seat = scene.state, _called_seat(scene, rules, cast)
    if isinstance(draw, str):
        hint = Text("now-disc-is", {"color": Text(f"color-{draw}")})
    else:
        hint = Text("now-die-shows", {"roll": draw})
    mover = next(iter(scene.movers), None) if seat is None else seat
    coach, touches = _way_to_go(scene, mover, cast)
    picture = drawn_picture(seat, draw, state, cast)
    return View(_whose_turn(seat, state, cast), hint, Text(coach), picture, draw_picture(draw), touches)


def _way_to_go(scene: Scene, seat: int | None, cast: Cast) -> tuple[str, tuple[Touch, ...]]:
    if scene.lights_wait:
        return "coach-find-the-way", ()
    if seat == cast.friend or seat is None or not scene.path:
        return "coach-friend-plays" if seat == cast.friend else "coach-move", ()
    landing = scene.path[-1]
    if scene.on_screen or landing not in scene.occupied:
        return "coach-move", (Touch("cell", "move", seat, cells=scene.path),)
    resting = [scene.cells.get(player.seat) for player in scene.state.players if player.arrived]
    if landing in resting and scene.cells.get(seat) in scene.occupied:
        return "coach-make-room", (Touch("cell", "lift", from_cell=landing),)
    return "coach-move", ()  # she has landed, and the move is about to be called


def _turn(scene: Scene, rules: HouseRules, cast: Cast) -> View:
    state, seat = scene.state, _called_seat(scene, rules, cast)
    hint = "now-draw" if scene.layout and scene.layout.bag else "now-roll"
    hint = "now-press-dice" if rules.dice_mode == "button_only" else hint
    if seat is None:
        caption = Text("now-anyone.tv" if state.phase == "lobby" else "now-next.tv")
        picture = Picture(caption, tuple(map(cast.picture, scene.movers)) or ("start",))
        hint = hint if state.phase == "lobby" else "now-next.detail"
    elif state.helper is not None:
        caption = cast.about("tv-helps", state.helper, to=cast.name(seat))
        picture = Picture(caption, (cast.picture(state.helper), "sign-together", cast.picture(seat)), seat)
    else:
        picture = Picture(cast.about("now-turn.tv", seat), (cast.picture(seat),), seat)
        hint = "now-begins.detail" if state.phase == "lobby" and len(scene.movers) > 1 else hint
    headline, badge = _whose_turn(seat, state, cast), "start" if seat is None else None
    if seat is not None and seat == cast.friend:
        return View(headline, Text("headline-friend-plays"), Text("coach-friend-plays"), picture)
    coach, touches = _how_to_begin(scene, rules)
    return View(headline, Text(hint), Text(coach), picture, badge, touches)


def _how_to_begin(scene: Scene, rules: HouseRules) -> tuple[str, tuple[Touch, ...]]:
    expected = (p.seat for p in scene.state.players if not (p.out or p.away or p.light or p.arrived))
    if not scene.occupied.union(rules.ignored_cells).issuperset(scene.cells[seat] for seat in expected):
        return "coach-follow", ()
    if rules.dice_mode == "die_only" and not scene.on_screen:
        return "coach-real-die", ()
    return "coach-begin" if scene.state.phase == "lobby" else "now-press-dice", (_ROLL,)


def _called_seat(scene: Scene, rules: HouseRules, cast: Cast) -> int | None:
    """Return whose turn it is or, in the lobby, who should begin. It is None while anyone may."""
    if scene.state.phase != "lobby":
        return scene.state.turn
    if cast.friend is not None:
        return next(iter(scene.movers), None)
    return rules.first_seat if rules.first_seat in scene.movers else None


def _whose_turn(seat: int | None, state: State, cast: Cast) -> Text:
    if seat is None:
        return Text("now-anyone" if state.phase == "lobby" else "now-next")
    if state.helper is not None:
        return cast.about("headline-helping", seat, helper=cast.name(state.helper))
    return cast.about("now-begins" if state.phase == "lobby" else "now-again" if state.again else "now-turn", seat)
