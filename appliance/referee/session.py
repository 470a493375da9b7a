"""From one game to the next: which sheet is on the base, putting away, new games, pausing, bedtime and sleep."""

from collections.abc import Callable, Iterable
from math import inf
from typing import Any

from msgspec.structs import replace

from appliance.errors import BadInput, Refused, phrase
from appliance.games.board import START, Board
from appliance.games.catalog import parse_board
from appliance.referee import chance, events, friend, inputs, taps, turns
from appliance.referee.debounce import BLIP_S
from appliance.referee.events import Event
from appliance.referee.following.costs import Costs
from appliance.referee.following.model import STILLNESS_S
from appliance.referee.game import Game
from appliance.referee.inputs import ButtonReading, GameRequest, Opening, Tap
from appliance.referee.phases import Phases, Trigger
from appliance.referee.position import Position
from appliance.referee.referee import Referee
from appliance.referee.way_definitions import Way, way_after

PUT_AWAY_S = 60.0
ON_START_S = 0.5
LULLABY_S = 15.0
BEDTIME_REMINDER_S = 30.0
SLEEP_S = 15 * 60.0


class Session:
    """Follows one opening. When another game begins it sets `successor`, and the table starts afresh from that."""

    def __init__(
        self, opening: Opening, boards: list[Board], costs: Costs, emit: Callable[[Iterable[Event]], None]
    ) -> None:
        self._opening, self._boards, self._costs, self._emit = opening, boards, costs, emit
        self._reminded_at = self._slept_at = -inf
        self.phases = Phases(opening.bedtime)
        self.successor: tuple[Opening, list[Event]] | None = None
        self.sensed = set(opening.occupied)
        self.on_screen = opening.on_screen
        saved = opening.saved if self._board_of(opening.saved) else None
        self.shelved = opening.shelved if self._board_of(opening.shelved) else None
        self.rules = opening.rules
        self.referee = self._referee_for(self._board_of(saved) or boards[0], saved, self.rules.way, opening.t)

    @property
    def occupied(self) -> set[int]:
        cells = set(taps.cells_of(self.referee.game).values()) if self.on_screen else self.sensed
        return cells.difference(self.rules.ignored_cells)

    def sense(self, now: float, cell: int, *, on: bool) -> None:
        if not on and cell not in self.rules.ignored_cells and self._may_be_starting_afresh():
            self._new_game()
        if self.successor:
            return
        self.sensed ^= {cell}
        if cell not in self.rules.ignored_cells:
            hops = self.referee.sense(now, cell, on=on)
            self._emit([] if self.phases.is_stopped else hops)

    def wake(self) -> None:
        self._trigger(Trigger.TOUCH)

    def press(self, press: ButtonReading, now: float) -> None:
        if self.phases.bedtime == "over":
            self._remind_of_bedtime(now)
        elif self.phases.is_stopped:
            self._emit([events.Twinkle()])
        elif press.button == "dice" and self._may_be_starting_afresh():
            self._new_game()
        elif press.button == "slipper" or not self._wants_new_game():
            self.referee.press(press, now)

    def tap(self, tap: Tap, now: float) -> None:
        self.on_screen, self.shelved = True, None
        self.place_pieces(now)
        self.wake()
        game = self.referee.game
        board = next((board for board in self._boards if board.layout.game == tap.game), game.board)
        if self.phases.is_stopped:
            if tap.tap != "screen":
                self.press(ButtonReading(now, "slipper"), now)
        elif tap.tap == "game" and game.position.finished:
            self._new_game(board)
        elif tap.tap == "game" and not game.turns and board is not game.board and game.position.players:
            self.referee = self._referee_for(board, self._same_players(board, game.seed), game.position.way, now)
            self._emit([events.GameChosen(board.layout.game)])
        else:
            if not game.position.players and board is not game.board:
                self.referee = self._referee_for(board, None, game.position.way, now)
            self.referee.tap(tap, now)

    def place_pieces(self, now: float) -> None:
        if self.on_screen:
            self.sensed = self.occupied
            self.referee.place_pieces(now)

    def grant(self, request: GameRequest, now: float) -> None:
        """Raises Refused, and then has changed nothing."""
        match request:
            case inputs.SetHouseRules(rules):
                self.rules = rules
                self.referee.set_rules(rules, self.occupied, now)
                return
            case inputs.StartNewGame():
                self._trigger(Trigger.PARENTS_NEW_GAME)
                self._begin_game(self.referee.game.board, shelved=None)
            case inputs.Pause() if self.phases.bedtime == "over":
                raise Refused(phrase("nothing-to-pause"))
            case inputs.Pause() | inputs.Resume():
                self._trigger(Trigger.PAUSE if isinstance(request, inputs.Pause) else Trigger.RESUME)
            case inputs.SetBedtime(last_game):
                is_over = self.referee.game.position.finished and self.phases.bedtime == "off"
                self._trigger(
                    Trigger.ALLOW_GAMES if not last_game else Trigger.GOOD_NIGHT if is_over else Trigger.LAST_GAME
                )
                self._reminded_at = now
            case inputs.CarryOn():
                self.referee.carry_on(now)
            case _:
                self.referee.edit(request, now)
        self.wake()

    def run_timers(self, now: float, still_since: float, active_at: float, *, dice_held: bool) -> float:
        """Does all that is due, and returns when it next wants to run."""
        self.place_pieces(now)
        sleep_at = self._sleep_or_wake(now, active_at)
        if self.phases.wakefulness == "asleep" or self.successor:
            return sleep_at
        if self.phases.bedtime == "over":
            if still_since > self._reminded_at + BEDTIME_REMINDER_S:
                if now < still_since + BLIP_S:
                    return still_since + BLIP_S
                self._remind_of_bedtime(now)
            return sleep_at
        referee_at = inf
        if not self.phases.is_stopped:
            self._follow_the_sheet(now)
            if dice_held:
                self.referee.choose_way(way_after(self.referee.game.position.way), now)
            referee_at = self.referee.run_timers(now, still_since, wants_new_game=self._wants_new_game())
        return min(
            sleep_at,
            referee_at,
            self._resume_if_put_back(now, still_since),
            self._end_game(now, still_since, dice_held),
        )

    def _trigger(self, trigger: Trigger) -> None:
        before, (self.phases, said) = self.phases, self.phases.after(trigger)
        if (before.is_stopped, before.wakefulness) != (self.phases.is_stopped, self.phases.wakefulness):
            self.referee.stop_asking()
        self._emit(said)

    def _sleep_or_wake(self, now: float, active_at: float) -> float:
        if self.phases.wakefulness == "asleep":
            if active_at <= self._slept_at or now < active_at + BLIP_S:
                return inf if active_at <= self._slept_at else active_at + BLIP_S
            self.wake()
        if now < active_at + SLEEP_S:
            return active_at + SLEEP_S
        self._slept_at = now
        self._trigger(Trigger.LONG_QUIET)
        return inf

    def _remind_of_bedtime(self, now: float) -> None:
        if now - self._reminded_at >= BEDTIME_REMINDER_S:
            self._reminded_at = now
            self._emit([events.Bedtime(reminder=True)])

    def _end_game(self, now: float, still_since: float, dice_held: bool) -> float:
        game, pieces = self.referee.game, self.referee.best.pieces
        if not game.turns or self.successor:
            return inf
        is_done = game.put_away or bool(game.position.finished)
        endings: list[tuple[float, Callable[[], None]]] = []
        if self._wants_new_game() and (is_done or (dice_held and not self.phases.is_stopped)):
            # The last to play on may only have picked her piece up, with the winner's parked on Start.
            in_a_hand = not game.put_away and any(not piece.down and piece.since >= still_since for piece in pieces)
            endings.append(
                (now if dice_held else still_since + (STILLNESS_S if in_a_hand else ON_START_S), self._new_game)
            )
        if is_done and self.phases.bedtime == "last_game":
            endings.append((still_since + LULLABY_S, lambda: self._trigger(Trigger.GOOD_NIGHT)))
        is_empty = not self._cells_of_pieces() and any(not pieces[seat].down for seat in turns.seats_of(game.position))
        friend_plays_alone = friend.due_seat(game.position) is not None and not turns.seats_in_play(game.position)
        if is_empty and not (game.put_away or friend_plays_alone or self.on_screen):
            untouched_since = max(still_since, self.referee.friend_stepped_at)
            endings.append((untouched_since + PUT_AWAY_S, lambda: self._put_away(now)))
        due, end = min(endings, key=lambda ending: ending[0], default=(inf, lambda: None))
        if now >= due:
            end()
            self._reminded_at = now
        return due

    def _put_away(self, now: float) -> None:
        self._trigger(Trigger.PUT_AWAY)
        self.referee.put_away(now)

    def _cells_of_pieces(self) -> set[int]:
        return self.occupied.intersection(piece.cell for piece in self.referee.best.pieces if piece.down)

    def _cells_if_all_on_start(self) -> set[int]:
        """Return the pieces' cells if all stand on one Start, or else none. Spare magnets elsewhere are ignored."""
        starts = [board.layout.start for board in self._boards_in_reach()]
        cells = self._cells_of_pieces().union(*(self.occupied.intersection(start) for start in starts))
        return cells if self.referee.game.turns and any(cells.issubset(start) for start in starts) else set()

    def _boards_in_reach(self) -> list[Board]:
        """Return the boards that a piece can choose now. While one is in use, none whose Start lies on its track."""
        game = self.referee.game
        if game.put_away or not game.position.players:
            return self._boards
        track = set(game.board.layout.used_cells).difference(game.board.layout.start)
        return [board for board in self._boards if track.isdisjoint(board.layout.start)]

    def _wants_new_game(self) -> bool:
        """Whether every piece stands on a Start, though the game has them elsewhere."""
        game, cells = self.referee.game, self._cells_if_all_on_start()
        if not cells or self.on_screen:
            return False
        is_over = game.put_away and game.position.finished
        waiting = sum(player.at == START and player.seat not in game.position.out for player in game.position.players)
        return bool(is_over) or len(cells) > waiting or not cells.issubset(game.board.layout.start)

    def _may_be_starting_afresh(self) -> bool:
        """Whether pieces have come back to Start after the game was put away, which may be to begin a new one."""
        return self.referee.game.put_away and bool(self._cells_if_all_on_start()) and not self.phases.is_stopped

    def _new_game(self, board: Board | None = None) -> None:
        game = self.referee.game
        if self.phases.bedtime == "last_game":
            self._trigger(Trigger.GOOD_NIGHT)
            return
        shelved = game if game.put_away and not game.position.finished else None
        self._begin_game(board or game.board, shelved)

    def _begin_game(self, board: Board, shelved: Game | None) -> None:
        """Hand over to a new game. On a screen it keeps the players, since nobody can set pieces up."""
        seed, said = self._next_seed(), list[Event]([events.NewGame()])
        saved = self._same_players(board, seed) if self.on_screen and self.referee.game.position.players else None
        said += [events.GameChosen(board.layout.game)] if saved else []
        self._hand_over(said, seed=seed, saved=saved, shelved=shelved)

    def _same_players(self, board: Board, seed: int) -> Game:
        return Game(seed, board.source, turns.at_start_of_game(self.referee.game.position, len(board.layout.start)))

    def _next_seed(self) -> int:
        return chance.next_seed(self.referee.game.seed, self._opening.seed)

    def _resume_if_put_back(self, now: float, still_since: float) -> float:
        if self.referee.game.position.joining_closed or self.on_screen:
            self.shelved = None
        if not self.shelved or not (board := self._board_of(self.shelved)):
            return inf
        if not _stands_as(board, self.shelved.position, self.occupied):
            return inf
        if self.referee.game.source is board.source and _stands_as(board, self.referee.game.position, self.occupied):
            return inf
        if now >= still_since + ON_START_S:
            self._hand_over([], saved=replace(self.shelved, put_away=False), shelved=None)
        return still_since + ON_START_S

    def _hand_over(self, said: list[Event], **changes: object) -> None:
        kept = {"rules": self.rules, "bedtime": self.phases.bedtime, "occupied": tuple(sorted(self.sensed))}
        self.successor = (replace(self._opening, on_screen=self.on_screen, **kept, **changes), said)

    def _follow_the_sheet(self, now: float) -> None:
        """In an empty lobby, the Start that holds a piece tells which game it is."""
        game, occupied = self.referee.game, self.occupied
        if game.turns or game.restoring or self.on_screen or not occupied.isdisjoint(game.board.layout.start):
            return
        if board := next(
            (board for board in self._boards_in_reach() if not occupied.isdisjoint(board.layout.start)), None
        ):
            self.referee = self._referee_for(board, None, game.position.way, now)

    def _board_of(self, saved: Game | None) -> Board | None:
        boards = sorted(self._boards, key=lambda board: saved is None or board.source != saved.source)
        return next((board for board in boards if saved and _plays_alike(board, saved.source)), None)

    def _referee_for(self, board: Board, saved: Game | None, way: Way, now: float) -> Referee:
        game = (
            replace(saved, source=board.source) if saved else Game(self._opening.seed, board.source, Position(way=way))
        )
        felt, has_slipper = self.sensed.difference(self.rules.ignored_cells), "slipper" not in self._opening.absent
        return Referee(game, felt, now, self.rules, self._costs, self._emit, has_slipper)


def _stands_as(board: Board, position: Position, occupied: set[int]) -> bool:
    """Whether the magnets are just where the position has its pieces."""
    resting = (board.cells_of(player.at) for player in position.players if player.seat in position.helpers)
    left = occupied.difference(*resting)
    for seat in turns.seats_in_play(position):
        cells = left.intersection(board.cells_of(turns.player_at(position, seat).at))
        if not cells and seat not in position.away:
            return False
        left -= set(sorted(cells)[:1])
    return not left


def _plays_alike(board: Board, source: dict[str, Any]) -> bool:
    """Whether the two differ at most in name, scenery and captions, which must not end a saved game."""
    if board.source == source:
        return True
    try:
        return board.layout.without_looks() == parse_board(source).layout.without_looks()
    except BadInput:
        return False
