"""Decides what is heard when. Play never waits for it: the voice keeps up by leaving things out.

What must stay true: no line is begun more than one move late; nothing is said about a move that was taken back.
"""

from collections import defaultdict, deque
from collections.abc import Mapping
from math import inf
from statistics import median_low

from msgspec.structs import replace

from appliance.discovery.sheet import Announcement
from appliance.referee import events
from appliance.referee.state import Scene, State
from appliance.referee.update import Update
from appliance.show.seats import friend_seat
from appliance.show.sound.line import ASIDES, PROMPTS, LineKind, Verbosity
from appliance.show.sound.narration import plan_for
from appliance.show.sound.plan import Audience, Plan, Sound
from appliance.show.sound.speech import Speech
from appliance.show.sound.tale import Fork, Tale
from appliance.sounds.cues import Catalog, SoundCommand, Stop

FADING_S = 0.3
"""How much of an effect's end the tune that calls a turn may cut off."""
LONGEST_HOP_S = 5.0
CHIME_S = 0.5
FIRST_WAIT_S = 6.0
WAITS_REMEMBERED = 9

_PLAY_GOES_ON = (events.Moved, events.Rolled, events.Magic, events.Dark)
_TAKEN_BACK = (events.Undone, events.NewGame, events.Paused, events.PutAway, events.FellAsleep, events.Placed)
_CORRECTED = (events.Withdrawn, events.Swapped, events.CardsSet, events.Redone, events.WayChosen, events.FriendJoined)
_FORGETS: dict[type, tuple[LineKind, ...]] = {
    **dict.fromkeys((events.TurnCalled, events.Skipped, events.Removed, events.Left, events.FriendOffered), PROMPTS),
    **dict.fromkeys((events.Guided, events.NewGameAsked), ASIDES),
    events.Hopped: (LineKind.COUNT, *PROMPTS, *ASIDES),
}
_CUTS_OFF: dict[type, tuple[LineKind, ...]] = {
    **dict.fromkeys((events.Guided, events.NewGameAsked), (LineKind.GUIDANCE, *PROMPTS)),
    **dict.fromkeys((events.PutRight, events.Slipped, events.Resumed), (LineKind.GUIDANCE,)),
    events.Joined: PROMPTS,
}
"""With `_FORGETS`: the kinds of line that an event makes stale. One that is only forgotten is finished if begun."""


class TablePace:
    """How long these children leave after each kind of step. A wish is made sooner than the next turn is taken."""

    def __init__(self) -> None:
        self._waits_s: defaultdict[object, deque[float]] = defaultdict(lambda: deque(maxlen=WAITS_REMEMBERED))
        self._kind: object = None
        self._since_s = 0.0

    def note(self, event: events.Event, state: State, now_s: float) -> None:
        if self._kind and now_s > self._since_s and isinstance(event, (*_PLAY_GOES_ON, events.Hopped)):
            self._waits_s[self._kind].append(now_s - self._since_s)
        if isinstance(event, _PLAY_GOES_ON):
            by_friend = event.seat is not None and event.seat == friend_seat(state)
            self._kind, self._since_s = (type(event), state.slipper is not None, by_friend), now_s
        elif isinstance(event, (*_TAKEN_BACK, *_CORRECTED, events.Hopped, events.Won, events.Finished)):
            self._kind = None

    def left_s(self, now_s: float) -> float:
        """Return how long until they are likely to play on, or infinity once they are long overdue."""
        waits_s = self._waits_s[self._kind] or self._waits_s[events.Moved, False, False] or [FIRST_WAIT_S]
        left_s = self._since_s + median_low(waits_s) - now_s
        return left_s if self._kind and left_s >= -FIRST_WAIT_S else inf


class Director:
    def __init__(self, catalog: Catalog, recorded_lengths_s: Mapping[str, float] | None = None) -> None:
        """`recorded_lengths_s` has the cues that a family has replaced. It is read afresh for each line."""
        self.audience = Audience(catalog, {} if recorded_lengths_s is None else recorded_lengths_s)
        self._answers: dict[int, tuple[tuple[int, int, str], ...]] = {}
        """By the seed of a game, its `forks`."""
        self._speech, self._pace = Speech(self.audience), TablePace()
        self._updates: list[Update] = []
        self._sounds: list[Sound] = []
        self._latest, self._state = Update(0.0, Scene()), State()
        self._music_is_for_this_move = False
        self._effects_end_s = -inf
        self._last_hop: tuple[events.Hopped | None, float] = None, -inf

    @property
    def fork(self) -> Fork | None:
        """The tale's question, while it is open."""
        return self.audience.tale.fork

    def answer_fork(self, choice: int, now_s: float) -> None:
        if (fork := self.fork) and (game := self._latest.saved):
            answer = len(game.turns), fork.seat, fork.places[choice]
            self._answers[game.seed] = (*self._answers.get(game.seed, game.forks), answer)
            self._speech.drop(lambda line: line.kind in PROMPTS, now_s, let_finish_s=0.0)
            plan = Plan(self._latest, self._state, self.audience)
            plan.play("twinkle", then_wait_s=CHIME_S)
            self.audience.tale.answer(fork.places[choice], plan)
            self._schedule(plan, now_s)

    def with_answers(self, update: Update) -> Update:
        """Return the update with the forks' answers added to its games, since the table knows nothing of them."""
        saved, shelved = (
            game and replace(game, forks=self._answers.get(game.seed, game.forks))
            for game in (update.saved, update.shelved)
        )
        return replace(update, saved=saved, shelved=shelved)

    def announce(self, announcement: Announcement, now_s: float) -> None:
        """Say this at once, in place of whatever is being said."""
        self._speech.drop(lambda line: line.kind is not LineKind.NOTICE, now_s, let_finish_s=0.0)
        plan = Plan(replace(self._latest, events=()), self._state, self.audience)
        if announcement.sound:
            plan.play(announcement.sound, variant=announcement.variant, then_wait_s=CHIME_S)
        for cue in announcement.lines:
            is_built_in = cue in self.audience.catalog
            plan.say(cue, LineKind.REMARK, verbosity=Verbosity.BRIEF if is_built_in else Verbosity.EFFECTS)
        self._schedule(plan, now_s)

    def react(self, update: Update) -> None:
        """Queue an update. Its sounds begin at the next `poll`, whose clock need not be the game's."""
        if update.events or self.fork:
            self._updates.append(update)

    def poll(self, now_s: float) -> list[SoundCommand]:
        """Return the commands that are due. `now_s` is real time, even in a game that is sped up."""
        speech = self._speech
        while self._updates:
            self._handle(self._updates.pop(0), now_s)
        while self._sounds and self._sounds[0].at_s <= now_s:
            _, cue, variant = self._sounds.pop(0)
            speech.play(cue, speech.variant_of(cue, variant))
            self._music_is_for_this_move |= self._is_on(cue, "music")
        self.audience.time_left_s = self._pace.left_s(now_s)
        speech.speak(now_s)
        commands, speech.commands = speech.commands, []
        return commands

    @property
    def due_s(self) -> float:
        """When `poll` next has something to do, leaving aside updates that it has not seen."""
        return min(self._sounds[0].at_s if self._sounds else inf, self._speech.next_line_s)

    def is_speaking(self, now_s: float) -> bool:
        """Return whether any line is playing or waiting. The daemon waits for this before it switches off."""
        return bool(self._updates or self._speech.pending(now_s))

    def _handle(self, update: Update, now_s: float) -> None:
        state, audience = update.scene.state, self.audience
        if state.game_id and (state.game_id, state.game) != (self._state.game_id, self._state.game):
            audience.game_id, audience.tale = state.game_id, Tale(audience, state.game or "")
            self._speech.uses.clear()
            self._speech.last_of_family.clear()
        if self._follow_fork(update, now_s) or not update.events:
            return
        for event in update.events:
            self._pace.note(event, state, now_s)
            self._drop_outdated(event, now_s)
        audience.time_left_s = self._pace.left_s(now_s)
        self._schedule(plan_for(update, self._state, audience), now_s)
        self._state = state

    def _follow_fork(self, update: Update, now_s: float) -> bool:
        """Answer the open fork, or drop it if they play on. Returns whether the update was the Slipper's answer."""
        before, self._latest, scene = self._latest.scene, update, update.scene
        if self.fork and update.events == (events.Twinkle(),):
            self.answer_fork(1, now_s)
            return True
        if self.fork and not all(isinstance(event, events.TurnCalled) and event.reminder for event in update.events):
            self.audience.tale.fork = None
            self._speech.drop(lambda line: line.cue.startswith(("fork-", "screen-fork-")), now_s)
        elif self.fork and scene.cells.get(self.fork.seat) in scene.occupied - before.occupied:
            self.answer_fork(0, now_s)
        return False

    def _schedule(self, plan: Plan, now_s: float) -> None:
        audience = self.audience
        sounds = [sound._replace(at_s=now_s + sound.at_s) for sound in plan.sounds if sound.cue in audience.catalog]
        self._sounds = sorted([*self._sounds, *sounds], key=lambda sound: sound.at_s)
        for at_s, cue, _ in sounds:
            if self._is_on(cue, "effect", "music"):
                self._effects_end_s = at_s + max(audience.lengths_s(cue)) - FADING_S
        for line in plan.lines:
            line.not_before_s += now_s
            if line.kind is LineKind.TUNE:
                line.not_before_s = max(line.not_before_s, self._effects_end_s)
            if plan.scene.on_screen and f"screen-{line.cue}" in audience.catalog and line.cue not in audience.recorded:
                line.cue = f"screen-{line.cue}"
        # A button that is pressed again and again gets one answer.
        answered = {line.cue for line in self._speech.pending(now_s) if plan.has(events.Twinkle)}
        self._speech.add(line for line in plan.lines if line.cue not in answered)

    def _drop_outdated(self, event: events.Event, now_s: float) -> None:
        speech = self._speech
        if isinstance(event, events.NewGame | events.GameChosen):
            speech.reset()
        withdraws_music = isinstance(event, events.Withdrawn) and self._music_is_for_this_move
        if withdraws_music or isinstance(event, (events.Dark, *_TAKEN_BACK)):
            speech.commands.append(Stop("music"))
        was_misread = isinstance(event, events.Slipped) and event.slip == "mixed_up"
        if isinstance(event, _PLAY_GOES_ON):
            self._music_is_for_this_move = False
            self._sounds = [sound for sound in self._sounds if self._is_on(sound.cue, "music")]
            speech.drop_overtaken(now_s, by_move=isinstance(event, events.Moved))
        elif was_misread or isinstance(event, (*_CORRECTED, *_TAKEN_BACK)):
            self._sounds.clear()
            speech.drop(lambda line: line.kind is not LineKind.NOTICE, now_s, let_finish_s=0.0)
        elif isinstance(event, events.Hopped):  # the count begins again, unless this hop carries on from the last
            (last, last_s), self._last_hop = self._last_hop, (event, now_s)
            if not last or event.seat != last.seat or event.count < last.count or now_s > last_s + LONGEST_HOP_S:
                self.audience.last_number = 0
        speech.forget(*_FORGETS.get(type(event), ()))
        speech.drop(lambda line: line.kind in _CUTS_OFF.get(type(event), ()), now_s)

    def _is_on(self, cue: str, *channels: str) -> bool:
        return self.audience.catalog[cue].channel in channels
