"""What is said of a turn: whose it is, the roll or disc, the counting, the landing and the Slipper."""

from appliance.discovery.sheet import HIGHEST_NUMBER, is_numbered
from appliance.games.layout import SEAT_COLORS
from appliance.referee import events
from appliance.show.seats import player_at
from appliance.show.sound.line import NUMBER_S
from appliance.show.sound.plan import LineKind, Plan, Verbosity
from appliance.show.timing import DARK_S, MAGIC_S, ROLL_S, count_times_s, hop_s

CHIME_S = 0.25
SPECIAL_S = 0.8
SLIPPER_CHANCE_S = 9.0
JOINING_S = 14.0
"""With `SLIPPER_CHANCE_S`: how long the narrator waits for more players, or a press, before calling the turn."""
NEAR_THE_END = 8
MOST_NUMBERS_BEHIND = 5
"""Further behind than this, the narrator stops counting."""
SOONEST_S = 1.2
STROKES_S = 2.3
"""With `SOONEST_S`: the least that the clock, and the magic's tune, play before the narrator speaks."""
OVERLAP_S = 0.4
LINE_S = 3.0
"""The narrator begins just before the Slipper's light or darkness ends, or sooner if the children would not wait."""


def narrate_turn(event: events.Event, plan: Plan) -> None:
    match event:
        case events.TurnCalled():
            call_turn(event, plan)
            plan.audience.tale.ask(event, plan)
        case events.Rolled():
            _count_out(event, plan)
        case events.Hopped():
            _count_along(event, plan)
        case events.Moved():
            _land(event, plan)
        case events.Special(seat, special, _, cell):
            plan.play(f"space-{special.replace('_', '-')}", then_wait_s=SPECIAL_S)
            plan.say(f"landed-{special.replace('_', '-')}", LineKind.NEWS, to=seat)
            if cell not in plan.scene.occupied and any(space.cell == cell for space in plan.track):
                plan.teach("go-to-the-light", LineKind.PROMPT, times=2)
        case events.Stayed(seat, unseen=False):
            plan.play("stay", then_wait_s=CHIME_S)
            plan.say("stay-where-you-are", LineKind.NEWS, to=seat)
        case events.Magic() | events.Dark():
            _answer_wish(event, plan)
        case events.Twinkle():
            _explain_twinkle(plan)


def aim_of(plan: Plan) -> str:
    if (way := plan.state.way) == "classic":
        return f"how-to-win-{plan.game}"
    return f"how-to-win-{way}" if plan.is_race else f"how-to-win-{plan.game}-{way}"


def say_number(number: int, plan: Plan) -> None:
    if plan.audience.counting:
        plan.tell(f"count-{number}", LineKind.COUNT)


def call_turn(call: events.TurnCalled, plan: Plan) -> None:
    state, scene, is_alone = plan.state, plan.scene, plan.player_count == 1
    has_bag = scene.layout and scene.layout.bag
    if call.reminder:
        plan.play("your-turn", then_wait_s=CHIME_S)
    elif state.slipper is not None:
        plan.say("remind-slipper", LineKind.PROMPT)
        plan.at_s += SLIPPER_CHANCE_S
    elif state.phase == "lobby":
        if is_alone:
            plan.teach("how-to-join", LineKind.PROMPT)
        if state.question == "friend":
            plan.say("friend-offered", LineKind.PROMPT, times=1)
        plan.teach(aim_of(plan), LineKind.PROMPT if is_alone else LineKind.ASIDE)
        plan.at_s += JOINING_S * is_alone
    _say_whose_turn(call, plan)
    if scene.path:
        plan.tell("how-to-follow-lights", LineKind.PROMPT)
    elif scene.round == 0 or call.reminder == 1:
        mode = "die_only" if "dice" in scene.absent else plan.audience.dice_mode
        how = ("how-to-draw" if has_bag else "how-to-roll") + ("-by-hand" if mode == "die_only" else "")
        how = "how-to-press-dice" if mode == "button_only" or scene.on_screen else how
        plan.say(how, LineKind.PROMPT, verbosity=Verbosity.FULL, times=None if call.reminder else 2)
    if state.phase == "lobby":
        plan.teach("how-to-choose-a-way", LineKind.PROMPT)
    elif scene.round <= 2:  # talk of cards can fill the first rounds
        plan.teach(aim_of(plan))
    mover = player_at(state, call.seat)
    if state.all_win and has_bag and mover and mover.at in range(len(plan.track))[-NEAR_THE_END:]:
        plan.teach("how-to-always-move")


def _say_whose_turn(call: events.TurnCalled, plan: Plan) -> None:
    """Call the turn: in words the first time and for a reminder, and otherwise by the piece's tune."""
    piece = plan.piece(call.seat)
    if call.seat is None:
        cue = "who-goes-first" if plan.state.phase == "lobby" else "who-goes-next"
        plan.say(cue, LineKind.PROMPT, times=None if call.reminder else 1)
    elif call.helper is not None and not plan.is_friend(call.helper):
        plan.say(f"tune-{SEAT_COLORS[call.helper]}", LineKind.TUNE, verbosity=Verbosity.EFFECTS, to=call.helper)
        is_in_doubt = call.reminder or sum(not player.arrived for player in plan.state.players) > 1
        plan.say(f"help-{piece}", LineKind.PROMPT, to=call.seat, times=None if is_in_doubt else 2)
    elif call.reminder:
        _call_by_name(call.seat, f"remind-{piece}", plan)
    elif call.again:
        plan.say("roll-again", LineKind.PROMPT)
    else:
        plan.say(f"tune-{SEAT_COLORS[call.seat]}", LineKind.TUNE, verbosity=Verbosity.EFFECTS, to=call.seat)
        cue = "turn-alone" if plan.player_count == 1 and plan.scene.round else f"turn-{piece}"
        if plan.scene.round <= 1 or cue in plan.audience.recorded:
            _call_by_name(call.seat, cue, plan, times=1)
        if 1 <= plan.scene.round <= 3 and plan.player_count > 1:
            plan.teach("how-tunes-call")


def _call_by_name(seat: int, cue: str, plan: Plan, times: int | None = None) -> None:
    if seat in plan.audience.names and cue not in plan.audience.recorded:
        plan.say_name(seat, LineKind.PROMPT)
        plan.say("turn-by-name", LineKind.PROMPT, to=seat)
    else:
        plan.say(cue, LineKind.PROMPT, times=times)


def _count_out(rolled: events.Rolled, plan: Plan) -> None:
    began_s = plan.at_s
    plan.play("dice-rattle" if rolled.disc is None else "bag-rustle")
    for step, at_s in enumerate(count_times_s(len(rolled.path) or rolled.roll or 0)):
        plan.at_s = began_s + at_s
        plan.play("tick", variant=step)
    plan.at_s = began_s + ROLL_S
    plan.say(f"roll-{rolled.roll}" if rolled.disc is None else f"disc-{rolled.disc}", LineKind.REMARK)
    if plan.scene.lights_wait:
        plan.teach("try-it-yourself")
    if rolled.roll and len(rolled.path) > rolled.roll:
        plan.teach("space-is-taken")
    if rolled.disc and any((space.cell,) == rolled.path[-1:] and space.color != rolled.disc for space in plan.track):
        plan.say("next-free-space", LineKind.ASIDE, times=2)
    elif rolled.path and rolled.repeated:
        plan.tell("how-to-follow-lights")
    elif rolled.path:
        plan.teach("how-to-follow-lights")


def _count_along(hop: events.Hopped, plan: Plan) -> None:
    """Say every number up to this hop's, since a friend's space is hopped over and a hand can outrun the voice."""
    plan.play("tick", variant=hop.count - 1)
    start = _counted_from(hop.cell, hop.count, plan)
    plan.audience.last_number = max(plan.audience.last_number, start)
    unsaid = range(plan.audience.last_number + 1, start + hop.count + 1)
    for number in unsaid if len(unsaid) <= MOST_NUMBERS_BEHIND else ():
        say_number(number, plan)
        plan.at_s += NUMBER_S


def _counted_from(cell: int, hops: int, plan: Plan) -> int:
    """Return the number to count on from: on a numbered track that of the space that the piece left, or else 0."""
    layout = plan.scene.layout
    place = layout.place_at(cell) if layout and is_numbered(layout) else None
    return place - hops if isinstance(place, int) and hops <= place and place - hops < HIGHEST_NUMBER else 0


def _land(moved: events.Moved, plan: Plan) -> None:
    if plan.scene.on_screen and moved.path:  # the piece hops after the move is made, and all else waits for it
        start = plan.audience.last_number = _counted_from(moved.path[-1], len(moved.path), plan)
        for step in range(len(moved.path)):
            plan.play("tick", variant=step)
            if (each_s := hop_s(len(moved.path))) >= NUMBER_S:
                say_number(start + step + 1, plan)
            plan.at_s += each_s
    plan.play("land", then_wait_s=CHIME_S)
    if plan.scene.round <= 1 and len(plan.update.events) == 1:
        plan.teach("well-done", LineKind.PRAISE, times=min(2, plan.player_count))
    if plan.is_race and not plan.has(events.Won) and (left := plan.share_of_time_left) and left <= 1 / 2:
        plan.teach("time-half-gone" if left > 1 / 5 else "time-nearly-gone", LineKind.STORY)


def _answer_wish(event: events.Magic | events.Dark, plan: Plan) -> None:
    """Play the magic or the clock, even with no sheet on the base. The game says what becomes of a card."""
    in_time_s = plan.audience.time_left_s - LINE_S
    if isinstance(event, events.Magic):
        plan.play("slipper-wand")  # it answers the finger at once; libvlc takes a moment to begin the tune
        wait_s = MAGIC_S if plan.has(events.Won, events.Finished, events.Arrived) else MAGIC_S - OVERLAP_S
        plan.play("slipper-music", then_wait_s=max(SOONEST_S, min(wait_s, in_time_s)))
        if event.card is None:
            plan.say("magic-any-card", LineKind.REMARK)
        return
    plan.play("clock", then_wait_s=max(STROKES_S, min(DARK_S - OVERLAP_S, in_time_s)))
    if event.seat is None:
        plan.say("no-magic", LineKind.REMARK)
    elif not plan.has(events.TimeUp):
        is_known = plan.audience.heard["no-magic"] and "no-magic" not in plan.audience.recorded
        plan.say("no-magic", LineKind.STORY if is_known else LineKind.ASIDE)


def _explain_twinkle(plan: Plan) -> None:
    state = plan.state
    if state.paused:
        plan.teach("paused", LineKind.REMARK, times=3)
    elif plan.scene.slipper_only:
        return
    elif not state.players or state.put_away:
        plan.say("how-to-start", LineKind.PROMPT)
    elif state.phase == "won" and state.bedtime == "off":
        plan.teach("how-to-play-again", LineKind.REMARK, times=2)
    elif state.phase != "won" and plan.is_race:
        plan.teach("slipper-just-twinkles")
