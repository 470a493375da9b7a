"""What must be said of cards and wishes, and then the story of the ball: true lines, offered with the best first."""

from collections.abc import Iterator

from appliance.games.board import Player
from appliance.games.cinderella.rules import CARDS, GODMOTHER
from appliance.referee import events
from appliance.show.sound.plan import LineKind, Plan, Verbosity
from appliance.show.sound.so_far import PastTurn

CHIME_S = 0.5
LAST_CHANGE_S = 3.0
"""The winning card's change is told this long before the fanfare."""
LONG_WAIT = 4
"""Of her own turns with nothing new."""
PLACES = ("cottage", "rose-bush", "fountain", "carriage", "clock")
"""Where the tale may go. Each is a drawing, too."""


def narrate(event: events.Event, plan: Plan) -> None:
    _narrate_cards(event, plan)
    _narrate_wishes(event, plan)
    _narrate_together(event, plan)
    if isinstance(event, events.Won):
        plan.merits = {seat: list(_merits(seat, plan)) for seat in plan.children}
    if plan.is_finale(event):
        plan.tell("finale-ball", LineKind.NEWS)
        plan.tell("finale-slipper", LineKind.NEWS)
    if not plan.has(events.Won, events.Finished, events.Arrived, events.TimeUp):
        _tell_of_the_turn(event, plan)


def _narrate_cards(event: events.Event, plan: Plan) -> None:
    match event:
        case events.CardTaken(seat, card):
            plan.play(f"card-{card}", then_wait_s=CHIME_S)
            plan.say(f"{'given' if plan.has(events.Gift) else 'found'}-{card}", LineKind.NEWS, to=seat)
            plan.teach("how-to-keep-cards", LineKind.ASIDE, times=1)
        case events.CardAlreadyHeld():
            plan.play("card-already-held", then_wait_s=CHIME_S / 2)
            plan.teach("already-have-card", LineKind.ASIDE, times=2)
        case events.CardChosen(_, card, transformed):
            plan.play(f"card-{card}", then_wait_s=CHIME_S)
            plan.say(f"chosen-{card}", LineKind.NEWS)
            if transformed:
                plan.say("swap-cards", LineKind.NEWS)


def _narrate_wishes(event: events.Event, plan: Plan) -> None:
    match event:
        case events.Godmother():
            if not plan.has(events.Gift):
                plan.play("godmother", then_wait_s=CHIME_S)
                plan.teach("meet-the-godmother", LineKind.ASIDE, times=1)
            if all(line.cue != "present-wish" for line in plan.lines):
                plan.say("press-the-slipper", LineKind.REMARK, times=2)
        case events.WishWaiting(seat):
            plan.say(f"wish-waiting-{plan.piece(seat)}", LineKind.REMARK)
        case events.NothingToTransform():
            plan.play("godmother-waves", then_wait_s=CHIME_S)
            plan.say("nothing-to-transform", LineKind.ASIDE, times=3)
            plan.teach("find-a-card-first", LineKind.STORY, times=1)
        case events.Magic(seat, str(card)):
            early_s = LAST_CHANGE_S * plan.has(events.Won, events.Finished)
            plan.at_s -= early_s
            plan.say(f"magic-{card}", LineKind.NEWS, to=seat)
            plan.at_s += early_s
        case events.Twinkle() if plan.scene.state.phase != "won" and not plan.scene.state.paused:
            _explain_press(plan)


def _explain_press(plan: Plan) -> None:
    """Explain a press that does not count, unless it comes just after the magic and is only delight."""
    last = plan.so_far.steps[-1] if plan.so_far.steps else None
    if last and last.was_dark:
        plan.teach("one-press-only", LineKind.ASIDE, times=2)
    elif not last or not last.transformed_for:
        plan.teach("slipper-needs-godmother", LineKind.ASIDE, times=1)


def _narrate_together(event: events.Event, plan: Plan) -> None:
    match event:
        case events.Gift(_, to, card, present=False):
            if card:
                plan.say(f"gift-for-{plan.piece(to)}", LineKind.NEWS, to=to)
            else:
                plan.play("godmother", then_wait_s=CHIME_S)
                plan.say(f"wish-for-{plan.piece(to)}", LineKind.REMARK, to=to)
        case events.Gift(seat, to, card):
            plan.play("godmother", then_wait_s=CHIME_S)
            if to != seat:
                plan.say(f"present-for-{plan.piece(to)}", LineKind.NEWS if card else LineKind.REMARK, to=to)
            elif card:
                plan.say("present-card", LineKind.NEWS, to=to)
            if not card and not plan.is_friend(to):
                plan.say("present-wish", LineKind.REMARK, to=to)
        case events.TimeUp():
            plan.play("time-is-up", then_wait_s=CHIME_S)
            plan.say("midnight", LineKind.NEWS)
        case events.Dark() if plan.scene.state.time_left == 1:
            plan.say("midnight-near", LineKind.ASIDE, verbosity=Verbosity.FULL)


def _tell_of_the_turn(event: events.Event, plan: Plan) -> None:
    match event:
        case events.CardTaken(seat, card):
            if _turns_waited(seat, plan.so_far.steps[:-1]) >= LONG_WAIT:
                plan.reword(f"found-{card}", f"at-last-{card}")
            _after_a_card(_hands(plan)[seat], plan)
        case events.Magic(int(seat)):
            _after_magic(_hands(plan)[seat], plan)
        case events.Dark(int(seat)):
            _after_the_clock(seat, plan)
        case events.Godmother() if not plan.has(events.Gift) and plan.audience.heard["press-the-slipper"] >= 2:
            plan.tell("godmother-greets")
        case events.CardAlreadyHeld(seat, card):
            _after_nothing(_hands(plan)[seat], f"again-{card}", plan)
        case events.NothingToTransform(seat):
            _after_nothing(_hands(plan)[seat], "godmother-chats", plan)
        case events.Moved(seat) if len(plan.update.events) == 1 and not plan.scene.state.again:
            _after_nothing(_hands(plan)[seat], "garden-joke", plan)
        case events.TurnCalled(int(seat), reminder=1):
            _hint(_hands(plan)[seat], plan, LineKind.STORY)


def _after_a_card(hand: Player, plan: Plan) -> None:
    if len(hand.cards) == _needed(plan):
        plan.tell("all-cards-found" if len(hand.cards) == len(CARDS) else "enough-cards-found", to=hand.seat)
    elif len(hand.cards) == len(CARDS) - 1:
        _hint(hand, plan, LineKind.ASIDE)
    _advance_the_tale(plan)


def _after_magic(hand: Player, plan: Plan) -> None:
    count = len(hand.transformed)
    others = [len(other.transformed) for other in _hands(plan).values() if other.seat != hand.seat]
    if count == _needed(plan) - 1:
        plan.tell("one-more-to-go", LineKind.ASIDE, to=hand.seat)
    elif count == max(others, default=0) > 1 and not plan.scene.state.all_win:
        plan.teach(f"level-{plan.piece(hand.seat)}", LineKind.ASIDE, times=1)
    if count + sum(others) == 1:
        plan.tell("first-magic")
    _advance_the_tale(plan)


def _after_the_clock(seat: int, plan: Plan) -> None:
    if not plan.audience.heard["no-magic"]:
        return
    if left := plan.share_of_time_left:
        plan.reword("no-magic", "midnight-half-way" if 1 / 3 < left <= 1 / 2 else "midnight-nearer")
        return
    wishes = [step for step in plan.so_far.moves_of(seat) if _met_the_clock(step, plan) or seat in step.transformed_for]
    if len(wishes) > 1 and _met_the_clock(wishes[-2], plan):
        plan.reword("no-magic", "clock-again")


def _after_nothing(hand: Player, joke: str, plan: Plan) -> None:
    waits = {seat: _turns_waited(seat, plan.so_far.steps) for seat in plan.children}
    wait, piece = waits.pop(hand.seat, 0), plan.piece(hand.seat)
    _advance_the_tale(plan)
    if waits and wait >= LONG_WAIT and wait > max(waits.values()) and len(hand.transformed) < _needed(plan):
        plan.tell(f"waited-longest-{piece}")
    if len(hand.transformed) == _needed(plan) - 1 and wait > 1:
        plan.tell(f"one-from-the-ball-{piece}")
    if wait % 2 == 0:
        _hint(hand, plan, LineKind.STORY)
    kind = LineKind.STORY if joke == "godmother-chats" else LineKind.FILLER
    plan.tell(joke, kind, to=None if joke == "garden-joke" else hand.seat)
    _hint(hand, plan, LineKind.FILLER)
    plan.tell("garden-joke", LineKind.FILLER)


def _hint(hand: Player, plan: Plan, kind: LineKind) -> None:
    """Point her to the nearest card ahead that she lacks, or else to the Godmother."""
    track = plan.scene.layout.track if plan.scene.layout else ()
    ahead = (space.picture for space in (*track[int(hand.at) :], *track))
    lacking = next((card for card in ahead if card in CARDS and card not in hand.cards), None)
    if lacking and len(hand.cards) < _needed(plan):
        plan.tell(f"{'only' if len(hand.cards) == len(CARDS) - 1 else 'look-for'}-{lacking}", kind, to=hand.seat)
    elif hand.everyday_cards:
        plan.tell("look-for-godmother", kind, to=hand.seat)


def _advance_the_tale(plan: Plan) -> None:
    needed = _needed(plan)
    done = [(min(len(hand.cards), needed) + len(hand.transformed)) / (2 * needed) for hand in _hands(plan).values()]
    plan.audience.tale.go_on(plan, (max(done) + sum(done) / len(done)) / 2, PLACES)


def _merits(seat: int, plan: Plan) -> Iterator[str]:
    steps, hand = plan.so_far.steps, _hands(plan)[seat]
    moves = plan.so_far.moves_of(seat)
    first_magic = next((step.transformed_for for step in steps if step.transformed_for), [])
    merits = {
        "kind-patient": sum(_met_the_clock(step, plan) for step in moves) > 1,
        "kind-shared": len(plan.children) > 1 and any(_gave_a_card(step, plan) for step in moves),
        "kind-first-magic": plan.player_count > 1 and first_magic == [seat],
        "kind-all-cards": len(hand.cards) == len(CARDS),
        "kind-magic": bool(hand.transformed),
        "kind-found": bool(hand.cards),
    }
    return (cue for cue, is_so in merits.items() if is_so)


def _gave_a_card(step: PastTurn, plan: Plan) -> bool:
    card, friends = _picture_under(step, plan), step.after.keys() - {step.seat}
    return any(card in step.after[seat].cards and card not in step.before[seat].cards for seat in friends)


def _met_the_clock(step: PastTurn, plan: Plan) -> bool:
    """Whether the mover's own wish went dark, and not one that she had given to a friend."""
    may_wish = step.after[step.seat].everyday_cards and _picture_under(step, plan) == GODMOTHER
    return step.was_dark and bool(may_wish) and step.seat not in step.transformed_for


def _picture_under(step: PastTurn, plan: Plan) -> str | None:
    at = int(step.after[step.seat].at)
    return plan.scene.layout.track[at - 1].picture if at and plan.scene.layout else None


def _turns_waited(seat: int, steps: list[PastTurn]) -> int:
    """How many turns she has had since her cards last changed."""
    turns = 0
    for step in reversed(steps):
        was, now = step.before.get(seat), step.after.get(seat)
        if was and now and (was.cards, was.transformed) != (now.cards, now.transformed):
            break
        turns += step.seat == seat and step.is_move
    return turns


def _hands(plan: Plan) -> dict[int, Player]:
    players = plan.scene.state.players
    return {one.seat: Player(one.seat, one.at, one.cards or (), one.transformed or ()) for one in players}


def _needed(plan: Plan) -> int:
    return plan.scene.state.cards_to_win or len(CARDS)
