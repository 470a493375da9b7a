"""The referee of one game: it hands edges, presses and requests to the search, and runs the table's timers."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from math import inf

from msgspec.structs import replace

from appliance.errors import Refused, phrase
from appliance.referee import events, friend, friends_pace, inputs, parent, seating, taps, turns
from appliance.referee.events import Event
from appliance.referee.following import causes, strays
from appliance.referee.following.beam import Beam
from appliance.referee.following.caller import WEIGHING_S, Caller
from appliance.referee.following.costs import Costs
from appliance.referee.following.guess import Guess
from appliance.referee.following.model import STILLNESS_S, Model
from appliance.referee.friend import FriendsStep, WelcomeFriend
from appliance.referee.game import Action, Game
from appliance.referee.guide import Guide
from appliance.referee.inputs import ButtonReading, HouseRules, Tap
from appliance.referee.play import ChooseWay, Join, Leave, Restore, Roll, Shelve, Warn
from appliance.referee.prompts import Prompter, call_turn, nobody_is_called
from appliance.referee.slips import AcceptSlips, Correct
from appliance.referee.way_definitions import Way

_ENDS_GUIDANCE = (AcceptSlips, Correct, Leave)


class Referee:
    def __init__(
        self,
        game: Game,
        occupied: Collection[int],
        now: float,
        house_rules: HouseRules,
        costs: Costs,
        emit: Callable[[Iterable[Event]], None],
        has_slipper: bool = True,
    ) -> None:
        """`emit` is called after each change, so that each move has a state of its own."""
        self.guide = Guide()
        self.offers_a_friend = False
        self._has_slipper = has_slipper
        self._prompter = Prompter(now)
        self._emit = emit
        self._joined_at: dict[int, float] = {}
        self._looked_again_at = self._changed_at = self.friend_stepped_at = now
        self._last_action: Action | None = None
        self._caller = Caller(game, Beam(Model(game.board, house_rules, costs), game, occupied, now), now, self._tell)

    @property
    def game(self) -> Game:
        return self._caller.game

    @property
    def best(self) -> Guess:
        return self._caller.best

    @property
    def model(self) -> Model:
        return self._caller.beam.model

    @property
    def house_rules(self) -> HouseRules:
        return self.model.rules

    def set_rules(self, house_rules: HouseRules, occupied: Collection[int], now: float) -> None:
        before, model = self.house_rules, Model(self.game.board, house_rules, self.model.costs)
        if house_rules.ignored_cells != before.ignored_cells:
            self._caller.beam = Beam(model, self.game, occupied, now)
        self._caller.beam.model = model
        self._caller.rank(now)
        if house_rules.way != before.way:
            self.choose_way(house_rules.way, now)

    def sense(self, now: float, cell: int, *, on: bool) -> list[Event]:
        self._prompter.lets_others_play = True
        self._caller.weigh(partial(causes.land if on else causes.lift, cell=cell), now)
        pieces = enumerate(self.best.pieces)
        return [
            events.Hopped(seat, p.count, cell) for seat, p in pieces if on and p.down and p.cell == cell and p.count > 0
        ]

    def run_timers(self, now: float, still_since: float, *, wants_new_game: bool) -> float:
        """Does all that is due, and returns when it next wants to run."""
        look_at = self._look_again(now, still_since)
        call_at = self._caller.call(now)
        if any(piece.mode == "counting" and piece.down for piece in self.best.pieces):
            return now + 2 * WEIGHING_S
        if call_at < inf:
            return min(look_at, call_at)
        seat_at = self._reseat(now, still_since)
        if self._is_restored():
            self._prompter.start_over()
            self._caller.impose(Restore(), now)
        said, guide_at = self.guide.run(self.game, self.best, self.model, now, still_since, wants_new_game)
        if said:
            self._emit(said)
        go_on = self._prompt if friend.due_seat(self.game.position) is None else self._let_the_friend_play
        return min(look_at, seat_at, guide_at, go_on(now, still_since))

    def press(self, press: ButtonReading, now: float) -> None:
        """A press is answered at once, by the guess that is best now."""
        if press.button == "dice" and friend.due_seat(self.best.game.position) is not None:
            self._caller.call(now, at_once=True)
        if press.button == "dice" and friend.due_seat(self.game.position) is not None:
            self._caller.impose(FriendsStep(self.house_rules.magic_chance), now)
        elif press.button == "slipper" and self.offers_a_friend:
            self._caller.impose(WelcomeFriend(), now)
        elif not self._call_the_press(press, now):
            self._answer_idle_press(press, now)

    def place_pieces(self, now: float) -> None:
        """Put the pieces where the game has them, for play on a screen. No turn is passed, since anyone can tap."""
        self.guide.stop()
        self._prompter.lets_others_play = False
        self._caller.place(taps.cells_of(self.game))
        if self.game.put_away:
            self._caller.impose(Restore(), now)
        if (position := self.game.position).open_turns or position.away:  # left over from play with magnets
            self._caller.impose(Correct(replace(position, open_turns=(), away=())), now)

    def tap(self, tap: Tap, now: float) -> None:
        position = self.game.position
        if tap.tap == "dice" and friend.due_seat(position) is None and turns.movers(position):
            if position.slipper_seat is None:
                self._caller.impose(Roll(self.game.draw_of(position.turn_number)), now)
            else:
                self._emit([events.WishWaiting(position.slipper_seat)])
        elif tap.tap in ("dice", "slipper"):
            self.press(ButtonReading(now, tap.tap), now)
        elif action := taps.action_for(tap, self.game):
            self._caller.impose(action, now)

    def is_waiting_for(self, button: inputs.Button) -> bool:
        position = self.game.position
        if button == "slipper":
            return self.offers_a_friend or position.slipper_seat in turns.seats_of(position)
        is_idle = position.draw is None and position.slipper_seat is None and friend.due_seat(position) is None
        return is_idle and not nobody_is_called(self.game)

    def edit(self, request: inputs.ParentRequest, now: float) -> None:
        edit, guesses = parent.Edit(request), self._caller.guesses_of_the_game()
        for seat, other in parent.swaps_between(self.game, edit.apply(self.game)[0]):
            guesses = [guess.with_swapped(seat, other) for guess in guesses]
        self._caller.impose(edit, now, guesses)
        self._caller.weigh(causes.look_again, now)

    def choose_way(self, way: Way, now: float) -> None:
        """Change the way to play, unless the game has begun."""
        if not self.game.turns and way != self.game.position.way:
            self._prompter.start_over()
            self._caller.impose(ChooseWay(way), now)

    @property
    def can_carry_on(self) -> bool:
        """Whether `carry_on` would be granted, and would let the piece that is asked for stay."""
        guidance, model = self.guide.guidance, self.model
        if not (guidance and guidance.why) or guidance.seat not in (astray := strays.astray(model, self.best)):
            return False
        return guidance.seat not in strays.astray(model, strays.accept(model, self.best, astray, self._changed_at))

    def carry_on(self, now: float) -> None:
        model, beam, astray = self.model, self._caller.beam, strays.astray(self.model, self.best)
        if not astray and self.guide.guidance:
            raise Refused(phrase("not-on-a-space"))
        if astray and strays.astray(model, strays.accept(model, self.best, astray, now)) == astray:
            raise Refused(phrase("cannot-stay"))
        alike = [each for each in beam.guesses if strays.astray(model, each) == astray] or [self.best]
        beam.guesses = [strays.accept(model, each, astray, now) for each in alike]
        self._caller.call(now, at_once=True, by_parent=True)

    def put_away(self, now: float) -> None:
        self.stop_asking()
        self._caller.impose(Shelve(), now)

    def stop_asking(self) -> None:
        self.guide.stop()
        self._prompter.start_over()

    def _tell(self, applied: Sequence[Action], said: list[Event], now: float) -> None:
        for action in applied:
            if isinstance(action, Join):
                self._joined_at[action.seat] = now
            elif isinstance(action, _ENDS_GUIDANCE):
                self.guide.stop()
            elif isinstance(action, parent.Edit) and not isinstance(action.request, inputs.ChooseCard):
                self.stop_asking()
        self._last_action, self._changed_at = applied[-1], now
        self.offers_a_friend &= friend.is_on_offer(self.game)
        self._emit(said)

    def _call_the_press(self, press: ButtonReading, now: float) -> bool:
        """Give the press to the search, and return whether it counted."""
        game, given = self.game, press.disc or press.roll
        if press.button == "slipper":
            magic_of = partial(self._magic_of, press.magic)
            self._caller.weigh(partial(causes.wish, magic_of=magic_of, called=game.position.turn_number), now)
        elif self.house_rules.dice_mode != "die_only":
            draw_of = (lambda _: given) if given is not None and given in game.board.draws else game.draw_of
            self._caller.weigh(partial(causes.roll, draw_of=draw_of), now)
        step = self.best.last
        if step.t != now:
            return False
        self._caller.call(now, at_once=True)
        return self._last_action == step.action and not isinstance(step.action, AcceptSlips)

    def _answer_idle_press(self, press: ButtonReading, now: float) -> None:
        position = self.game.position
        if press.button == "slipper" or not turns.movers(position):
            self._emit([events.Twinkle()])
        elif position.draw is not None:
            self._caller.apply(now, Roll(position.draw))
        else:
            self._emit([call_turn(self.game, self.house_rules.first_seat, reminder=1)])

    def _magic_of(self, given: bool | None, turn_number: int) -> bool:
        return self.game.magic_of(turn_number, self.house_rules.magic_chance) if given is None else given

    def _look_again(self, now: float, still_since: float) -> float:
        due = still_since + STILLNESS_S
        if self._looked_again_at >= due:
            return inf
        if now < due:
            return due
        self._looked_again_at = now
        self._caller.beam.grow(causes.look_again, now)
        return inf

    def _reseat(self, now: float, still_since: float) -> float:
        due, seat, bay_seat = seating.next_change(self.game, self.best, self._joined_at, still_since)
        if now < due:
            return due
        best = self.best if bay_seat is None else seating.with_seat_changed(self.best, seat, bay_seat)
        self._caller.impose(Leave(seat), now, [best])
        if bay_seat is not None:
            self._caller.impose(Join(bay_seat), now, [best])
        return now

    def _is_restored(self) -> bool:
        game, pieces = self.game, self.best.pieces
        in_play = turns.seats_in_play(game.position)
        back = [seat for seat in in_play if pieces[seat].is_at_rest]
        is_waiting = bool(back) and not game.position.finished if game.put_away else game.restoring
        return is_waiting and not turns.without(in_play, *back, *game.position.away)

    def _prompt(self, now: float, still_since: float) -> float:
        prompt, due = self._prompter.run(self.game, self.best, now, still_since, self.guide.asked_at)
        if isinstance(prompt, Warn):
            self._caller.impose(prompt, now)
        elif prompt is not None:
            is_new_offer = self._has_slipper and friend.is_on_offer(self.game) and not self.offers_a_friend
            self.offers_a_friend |= is_new_offer
            self._emit(
                [*[events.FriendOffered()] * is_new_offer, call_turn(self.game, self.house_rules.first_seat, prompt)]
            )
        return due

    def _let_the_friend_play(self, now: float, still_since: float) -> float:
        if now >= (due := friends_pace.next_step_at(self.game, self.best, max(self._changed_at, still_since))):
            self._caller.impose(FriendsStep(self.house_rules.magic_chance), now)
            self.friend_stepped_at = now
        return due
