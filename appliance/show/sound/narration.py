"""Chooses the cues for an update's events. The words themselves are in each language's catalog."""

from typing import NamedTuple

from appliance.discovery.sheet import HIGHEST_NUMBER
from appliance.games.catalog import GAMES
from appliance.referee import events
from appliance.referee.state import Guidance, State
from appliance.referee.update import Update
from appliance.show.reasons import cards_differ, reason_for
from appliance.show.sound.line import OPTIONAL
from appliance.show.sound.plan import Audience, LineKind, Plan, Verbosity
from appliance.show.sound.turns import aim_of, call_turn, narrate_turn, say_number
from appliance.show.timing import WIN_S

CHIME_S = 0.4
LONG_CHIME_S = 0.9
NOTICE_CHIME_S = 0.8
THEME_S = 1.5
FANFARE_S = 3.5
"""Each is how long a sound plays before the narrator speaks over it."""


class Opener(NamedTuple):
    """The sound, and then the line, that an event always begins with. Both may name the `event` and its `piece`."""

    sound: str
    line: str = ""
    kind: LineKind = LineKind.REMARK
    wait_s: float = CHIME_S


_OPENERS = {
    events.GameChosen: Opener("theme-{event.game}", "hello-{event.game}", wait_s=THEME_S),
    events.WayChosen: Opener("chime-{event.way}", "chose-{event.way}", wait_s=LONG_CHIME_S),
    events.FriendJoined: Opener("friend-appears", "friend-is-{piece}", wait_s=LONG_CHIME_S),
    events.FriendLeft: Opener("leave", "friend-left", wait_s=LONG_CHIME_S / 2),
    events.Left: Opener("leave", "goodbye-{piece}"),
    events.Removed: Opener("leave", "goodbye-{piece}"),
    events.OthersMayPlay: Opener("attention", "waiting-for-{piece}"),
    events.Skipped: Opener("stay", "skip-{piece}"),
    events.CameBack: Opener("join", "welcome-back-{piece}", LineKind.NEWS),
    events.KeptOpen: Opener("land", wait_s=0),
    events.Twinkle: Opener("twinkle", wait_s=0),
    events.Withdrawn: Opener("take-back"),
    events.Undone: Opener("take-back", "undo"),
    events.Redone: Opener("put-right"),
    events.Swapped: Opener("put-right", "mixed-up"),
    events.CardsSet: Opener("put-right", "check-your-cards"),
    events.Placed: Opener("land", "new-place-{piece}"),
    events.PutRight: Opener("put-right", "thank-you", LineKind.GUIDANCE),
    events.Paused: Opener("sleep", "paused"),
    events.Resumed: Opener("wake", "resumed"),
    events.NewGameAsked: Opener("attention", "ask-new-game", LineKind.GUIDANCE),
    events.NewGame: Opener("wake", "new-game"),
    events.PutAway: Opener("sleep", "put-away"),
    events.LastGame: Opener("attention", "last-game", LineKind.NOTICE),
    events.FellAsleep: Opener("sleep", wait_s=0),
    events.Woke: Opener("wake", wait_s=0),
    events.SlipperHeld: Opener("slipper-held", wait_s=0),
}
_SPELLING = {".": "address-dot", ":": "address-colon"} | {digit: f"digit-{digit}" for digit in "0123456789"}
_NOTICE_CHIMES = {"ready": "wake", "paired": "put-right", "shutting_down": "sleep"}
_OF_GAME = {name: game.part("narration") for name, game in GAMES.items()}
"""A game adds its own cues for an event after the shared ones, and may reword those."""


def plan_for(update: Update, before: State, audience: Audience) -> Plan:
    plan = Plan(update, before, audience)
    for event in update.events:
        first_line, seat = len(plan.lines), getattr(event, "seat", None)
        if opener := _OPENERS.get(type(event)):
            plan.play(opener.sound.format(event=event), then_wait_s=opener.wait_s)
            if opener.line:
                plan.say(opener.line.format(event=event, piece=plan.piece(seat)), opener.kind)
        for narrate in (_of_the_players, narrate_turn, _of_the_end, _of_slips, _of_the_board):
            narrate(event, plan)
        if own := _OF_GAME.get(plan.game):
            own.narrate(event, plan)
        is_everyones = isinstance(event, events.Gift | events.FriendJoined | events.TurnCalled) or plan.is_finale(event)
        if plan.is_friend(seat) and not is_everyones:
            del plan.lines[first_line:]
            _speak_for_friend(event, plan)
        _play_own_sound(event, plan)
        _say_farewell(event, plan)
    if update.scene.on_screen:  # there the cards put themselves right
        plan.lines = [line for line in plan.lines if line.cue != "check-your-cards"]
    if (script := audience.scripts.get(plan.game)) and all(cue in audience.recorded for cue in script):
        plan.lines = [line for line in plan.lines if line.cue in audience.recorded or line.verbosity < Verbosity.BRIEF]
    plan.lines.sort(key=lambda line: line.kind in OPTIONAL)
    return plan


def _of_the_players(event: events.Event, plan: Plan) -> None:
    match event:
        case events.Joined(seat):
            if not plan.sounds:
                plan.play("join", variant=seat, then_wait_s=CHIME_S)
            plan.say_name(seat, LineKind.REMARK)
            plan.say(f"welcome-{plan.piece(seat)}", LineKind.REMARK)
            if seat in plan.audience.names:
                plan.reword(f"welcome-{plan.piece(seat)}", f"you-are-{plan.piece(seat)}")
        case events.FriendOffered() | events.FriendJoined():
            if isinstance(event, events.FriendJoined):
                plan.say("friend-hello", LineKind.ASIDE)
            call_turn(events.TurnCalled(next(iter(plan.children), None)), plan)
        case events.WayChosen():
            plan.say(aim_of(plan), LineKind.REMARK)
            plan.teach("how-to-choose-again", LineKind.REMARK)


def _of_the_end(event: events.Event, plan: Plan) -> None:
    match event:
        case events.Arrived(seat) if not plan.has(events.Won):
            plan.play("finish-music", then_wait_s=LONG_CHIME_S * plan.is_race)
            plan.say(f"arrived-{plan.piece(seat)}", LineKind.NEWS)
            if plan.is_race and not plan.scene.on_screen:
                plan.teach("make-room")
        case events.TimeUp() if plan.is_race and not plan.has(events.Won):
            plan.play("time-is-up", then_wait_s=LONG_CHIME_S)
            plan.say("time-up", LineKind.NEWS)
        case events.Won(together=True):
            plan.play("win-music", then_wait_s=FANFARE_S)
            plan.say("won-together" if plan.state.time_left else "won-together-late", LineKind.NEWS)
        case events.Won(seat):
            plan.play("win-music", then_wait_s=FANFARE_S)
            plan.say_name(seat, LineKind.NEWS)
            plan.say(f"won-{plan.piece(seat)}", LineKind.NEWS)
            if plan.state.finish_at is not None:
                plan.reword(f"won-{plan.piece(seat)}", f"winner-{plan.piece(seat)}")
        case events.Finished(seat):
            plan.play("finish-music", then_wait_s=FANFARE_S / 2)
            plan.say_name(seat, LineKind.NEWS)
            plan.say(f"finished-{plan.piece(seat)}", LineKind.NEWS)
        case events.Bedtime(reminder=True):
            plan.play("sleep", then_wait_s=CHIME_S)
            plan.say("time-for-bed", LineKind.GUIDANCE)
        case events.Bedtime():
            plan.play("lullaby", then_wait_s=THEME_S)
            plan.say("good-night", LineKind.NOTICE)


def _of_slips(event: events.Event, plan: Plan) -> None:
    match event:
        case events.Withdrawn(seat, card):
            plan.say("changed-your-mind" if plan.has(events.Moved) else "move-taken-back", LineKind.REMARK)
            if card:
                plan.say(f"put-back-{card}", LineKind.NEWS, to=seat)
        case events.Undone() | events.Redone() if cards_differ(plan.before, plan.state):
            plan.say("check-your-cards", LineKind.REMARK)
        case events.Slipped(_, "mixed_up") if not plan.lines and cards_differ(plan.before, plan.state):
            plan.play("attention", then_wait_s=CHIME_S)
            plan.say("mixed-up", LineKind.NEWS)
            plan.say("check-your-cards", LineKind.NEWS)
        case events.Guided(int(seat), repeat=repeat, why="not_felt"):
            if not repeat:  # nobody has done wrong, so there is no bell and no second asking
                plan.say(f"wiggle-{plan.piece(seat)}", LineKind.GUIDANCE)
        case events.Guided(seat, from_cell, to_cell, _, why):
            plan.play("attention", then_wait_s=CHIME_S)
            for line in _guidance(Guidance(seat, from_cell, to_cell, why), plan):
                plan.say(line, LineKind.GUIDANCE)


def _guidance(guidance: Guidance, plan: Plan) -> list[str]:
    if guidance.seat is None or guidance.to_cell is None:
        return ["extra-piece"]
    state, piece = plan.state, plan.piece(guidance.seat)
    match reason := reason_for(guidance, state, plan.scene.layout):
        case None:
            return [f"{'missing' if guidance.from_cell is None else 'guide'}-{piece}"]
        case "roll" if state.roll and len(plan.scene.path) > state.roll:
            why = [f"roll-{state.roll}", "space-is-taken"]
        case "roll" | "disc":
            why = [f"because-{reason}-{state.roll or state.disc}"]
        case "out_of_turn" | "two_turns" if state.turn is not None and state.turn != guidance.seat:
            why = ["because-two-turns"] * (reason == "two_turns") + [f"because-next-is-{plan.piece(state.turn)}"]
        case _:
            why = [f"because-{reason}".replace("_", "-")]
    return [*why, f"guide-{piece}"]


def _of_the_board(event: events.Event, plan: Plan) -> None:
    match event:
        case events.TrackShown((_, *_), _, count):
            plan.play("tick" if count else "join", variant=(count or 1) - 1)
            if count and count <= HIGHEST_NUMBER:
                say_number(count, plan)
        case events.Notice("address", text):
            plan.at_s += NOTICE_CHIME_S
            can_spell = text and _SPELLING.keys() >= set(text)
            for cue in ["address", *(_SPELLING[sign] for sign in text)] if can_spell else ["no-address"]:
                plan.say(cue, LineKind.REMARK, verbosity=Verbosity.EFFECTS)
        case events.Notice("pairing_code", digits):
            plan.play("slipper-held", then_wait_s=NOTICE_CHIME_S)
            for digit in digits:
                plan.say(_SPELLING[digit], LineKind.NOTICE, verbosity=Verbosity.EFFECTS)
        case events.Notice(notice):
            plan.play(_NOTICE_CHIMES.get(notice, "attention"), then_wait_s=NOTICE_CHIME_S)
            # A fault is told at every level, since no chime could say what it is.
            verbosity = Verbosity.BRIEF if notice in _NOTICE_CHIMES else Verbosity.EFFECTS
            plan.say(notice.replace("_", "-"), LineKind.NOTICE, verbosity=verbosity)
    is_ready = isinstance(event, events.Notice) and event.notice == "ready"
    if is_ready and plan.scene.slipper_only:
        plan.tell("how-to-use-slipper", LineKind.REMARK)
    elif (is_ready or isinstance(event, events.NewGame)) and not plan.state.players:
        plan.tell("how-to-start", LineKind.PROMPT)
        plan.teach("how-to-choose-a-way", LineKind.PROMPT)


def _speak_for_friend(event: events.Event, plan: Plan) -> None:
    """Say the friend of light's own lines, since nobody must be told to move its piece or to take its cards."""
    match event:
        case events.Rolled():
            plan.tell("friend-turn", LineKind.FILLER)
        case events.Moved() if len(plan.update.events) == 1:
            plan.tell("friend-moved", LineKind.FILLER)
        case events.Special(_, special, from_cell, to_cell) if from_cell == to_cell:  # the order of turns changes
            plan.say(f"friend-{special.replace('_', '-')}", LineKind.NEWS)
        case events.Special(_, special):
            plan.tell(f"friend-{special.replace('_', '-')}")
            plan.tell("friend-special")
        case events.Stayed() | events.Dark():
            plan.tell(f"friend-{event.__struct_config__.tag}")
        case events.Godmother():
            plan.tell("friend-wishes")
        case events.CardTaken(_, card):
            plan.say(f"friend-{'given' if plan.has(events.Gift) else 'found'}-{card}", LineKind.ASIDE)
        case events.Magic(_, card):
            plan.say(f"friend-magic-{card}", LineKind.NEWS)
        case events.Arrived() if not plan.has(events.Won):
            plan.say("friend-arrived", LineKind.NEWS)
        case events.Won():
            plan.say("friend-won", LineKind.NEWS)


def _play_own_sound(event: events.Event, plan: Plan) -> None:
    """Play the family's recording for the space that a move lands on, at any level of narration."""
    landing = None
    if isinstance(event, events.Moved):
        landing = event.path[-1] if event.path else event.cell
    elif isinstance(event, events.Special) and event.to_cell != event.from_cell:
        landing = event.to_cell
    for space in plan.track:
        if space.cell == landing and space.sound:
            plan.say(space.sound, LineKind.NEWS, verbosity=Verbosity.EFFECTS)


def _say_farewell(event: events.Event, plan: Plan) -> None:
    if plan.is_finale(event):
        if len(plan.children) < plan.player_count:
            plan.tell("friend-cheers", LineKind.NEWS)
        plan.audience.tale.end(plan)
    invitations = {}
    match event:
        case events.Won(seat, together):
            plan.at_s += WIN_S - FANFARE_S
            _say_kind_words(plan)
            others_may_play = len(plan.children) > 1 and not together
            is_over = plan.scene.on_screen or together or not (others_may_play or plan.is_friend(seat))
            invitations = {"others-play-on": others_may_play, "how-to-play-again": is_over}
        case events.Finished(_, everyone=True):
            plan.say("everyone-finished", LineKind.REMARK)
            invitations = {"how-to-play-again": True}
    for cue, is_due in invitations.items():
        if is_due and plan.state.bedtime == "off":
            plan.tell(cue, LineKind.REMARK)


def _say_kind_words(plan: Plan) -> None:
    """Give each child a different kind word. The child with the fewest merits gets hers first."""
    merits = {seat: list(plan.merits.get(seat, ())) for seat in plan.children}
    for first in plan.so_far.steps[:1]:
        if first.is_move and first.seat in merits and len(merits) > 1:
            merits[first.seat].append("kind-first-step")
    chosen: list[str] = []
    for seat in sorted(merits, key=lambda seat: len(merits[seat])):
        chosen.append(next((cue for cue in merits[seat] if cue not in chosen), "kind-company"))
        if plan.player_count > 1:
            plan.tell(plan.audience.name_of(seat, plan.piece(seat)), LineKind.NEWS, to=seat)
        plan.tell(chosen[-1], LineKind.NEWS, to=seat)
    if len(plan.children) > 1:
        plan.say("cheer-everyone", LineKind.NEWS)
