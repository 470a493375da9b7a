"""The children behind the Watch button. They follow the board's lights and voice."""

from collections import deque
from collections.abc import Callable
from random import Random

from appliance.games.board import Board, Draw, Move, Player
from appliance.referee import ways
from appliance.referee.state import Guidance, Scene, State
from appliance.simulation.hands import JUMP, SLIDE, SLOW_TAP, TAP, Hands, TableInput

PLAYERS = 3
STYLES = (TAP, JUMP, SLIDE, JUMP)
"""By seat."""
CELEBRATION_S = 20.0
WINNER_SHOWN_S = 6.0
"""Of real time, however fast the game's clock runs."""
LISTENING_S = 4.0
MISHAPS = ("knock", "miscount", "miscount and play on")
"""In this order, over and over: a turn apart at first, and then seldom."""
TURNS_TO_FIRST_MISHAP = 4
TURNS_BETWEEN_MISHAPS = (8, 20)


class Watcher:
    """Plays game after game. The first turns are staged, to show a slow count, magic and each mishap early."""

    def __init__(self, board: Board, seed: int, start_s: float) -> None:
        self.speed = 1.0
        self._board = board
        self._random = Random(seed)
        self._hands = Hands(board, self._random, start_s)
        self._planned: deque[TableInput] = deque()
        bays = len(board.layout.start)
        self._seats = sorted(self._random.sample(range(bays), min(bays, PLAYERS)))
        self._has_begun = False
        self._celebrated = False
        self._pressed_dice = False
        self._mishaps = 0
        self._turns_to_mishap = TURNS_TO_FIRST_MISHAP
        self._will_play_on = False
        self._has_seen_magic = False

    def step(self, now_s: float, scene: Scene) -> list[TableInput]:
        """Return what the children have done since the last call."""
        if not self._planned and now_s >= self._hands.now:
            self._hands.now = now_s
            self._plan(scene)
            self._planned.extend(self._hands.take_readings())
        done = []
        while self._planned and self._planned[0].t <= now_s:
            done.append(self._planned.popleft())
        return done

    def _plan(self, scene: Scene) -> None:
        hands, state = self._hands, scene.state
        hands.cells = {seat: cell for seat, cell in scene.cells.items() if cell in scene.occupied}
        under_way = scene.layout == self._board.layout and bool(hands.cells)
        if state.paused or state.bedtime == "over":
            hands.wait(1.0)
        elif state.question == "new_game" and self._has_begun:
            hands.hold("dice", 2.3)
            hands.wait(2.0)
        elif state.winner is not None and self._has_begun and not self._celebrated:
            self._celebrated = True
            hands.wait(max(CELEBRATION_S, WINNER_SHOWN_S * self.speed))
        elif state.winner is not None or not under_way or (state.phase == "lobby" and not self._has_begun):
            self._set_up(scene)
        else:
            self._play(scene)
        self._has_begun = True

    def _set_up(self, scene: Scene) -> None:
        hands = self._hands
        for cell in scene.occupied:
            hands.edge(hands.now, cell, False)
        for seat in self._seats:
            hands.wait(1.0)
            hands.put(seat, self._board.layout.start[seat])
        self._celebrated = False
        hands.wait(LISTENING_S + 0.5)

    def _play(self, scene: Scene) -> None:
        hands, state = self._hands, scene.state
        in_play = self._pieces_in_play(state)
        if at_rest := hands.cells.keys() - in_play:
            hands.wait(LISTENING_S)
            hands.lift(min(at_rest))
            hands.wait(1.0)
        elif state.guidance and self._will_play_on:
            self._will_play_on = False
            hands.wait(LISTENING_S)
            self._press_dice(None)
        elif state.guidance:
            self._obey(state.guidance, scene)
        elif scene.occupied != {scene.cells[seat] for seat in in_play} or not in_play.intersection(scene.movers):
            hands.wait(0.5)
        elif state.slipper is not None:
            hands.press("slipper", magic=None if self._has_seen_magic else True)
            self._has_seen_magic = True
            hands.wait(LISTENING_S + 3.0)
        elif self._due_mishap == "knock":
            self._count_mishap()
            hands.lift(self._random.choice(list(hands.cells)))
            hands.wait(LISTENING_S)
        else:
            self._take_turn(state, scene.movers[0])

    def _pieces_in_play(self, state: State) -> set[int]:
        """Return the seats whose pieces belong on the base. One that has finished a race is lifted off."""
        is_race = not self._board.layout.cards
        return {p.seat for p in state.players if not (p.out or p.light or (p.arrived and is_race))}

    @property
    def _due_mishap(self) -> str | None:
        return MISHAPS[self._mishaps % len(MISHAPS)] if self._turns_to_mishap <= 0 else None

    def _count_mishap(self) -> None:
        self._mishaps += 1
        self._turns_to_mishap = 1 if self._mishaps < len(MISHAPS) else self._random.randint(*TURNS_BETWEEN_MISHAPS)

    def _press_dice(self, draw: Draw | None) -> None:
        self._pressed_dice = True
        self._hands.press("dice", draw=draw)
        self._hands.wait(2.2)

    def _obey(self, guidance: Guidance, scene: Scene) -> None:
        hands = self._hands
        hands.wait(2.5)
        if guidance.from_cell is not None:
            hands.edge(hands.now, guidance.from_cell, False)
            hands.wait(0.8)
        if guidance.seat is not None:
            hands.edge(hands.now, scene.cells[guidance.seat] if guidance.to_cell is None else guidance.to_cell, True)
        hands.wait(2.0)

    def _take_turn(self, state: State, seat: int) -> None:
        hands = self._hands
        draw = state.roll or state.disc
        if draw is None and not self._pressed_dice:
            self._press_dice(self._staged_draw(state, seat))
            return
        # No result after a press: it left the piece where it was, or the board is set to the real die only.
        self._pressed_dice = self._will_play_on = False
        move = self._move(state, seat, draw or self._staged_draw(state, seat) or self._random.choice(self._board.draws))
        if move.path and self._due_mishap and (miscount := self._too_far(state, move, draw)):
            move, self._will_play_on = miscount, self._due_mishap == "miscount and play on"
            self._count_mishap()
        else:
            self._turns_to_mishap -= 1
        if move.path:
            slow = state.turns_taken == 0 or self._random.random() < 0.1
            hands.land(move, SLOW_TAP if slow else STYLES[seat])
            hands.follow_specials(move)
        hands.wait(LISTENING_S)

    def _too_far(self, state: State, move: Move, draw: Draw | None) -> Move | None:
        """Return a miscount: a space or two past the landing, where no lawful roll leads and nothing is won."""
        lawful = [self._move(state, move.player.seat, each) for each in ([draw] if draw else self._board.draws)]
        barred = {player.at for player in state.players}.union(*((*each.path, each.player.at) for each in lawful))
        landing = move.path[-1]
        for space in range(landing + 1, min(landing + 2, len(self._board.layout.track)) + 1):
            player = Player(move.player.seat, space)
            if space not in barred and not ways.has_arrived(self._board, state.way, player):
                return Move(draw, player, (*move.path, *range(landing + 1, space + 1)))
        return None

    def _staged_draw(self, state: State, seat: int) -> Draw | None:
        """Choose a draw that shows off a card or a Slipper press. Returns None to leave it to the board."""
        if self._has_seen_magic and self._board.layout.cards:
            return None
        moves = [self._move(state, seat, draw) for draw in self._board.draws]
        wishes: list[Callable[[Move], bool]] = [
            lambda move: move.may_press_slipper,
            lambda move: bool(move.card) and 3 <= len(move.path) <= 4,
            lambda move: bool(move.card),
            lambda move: state.turns_taken == 0 and len(move.path) >= 3,
        ]
        return next((move.draw for wish in wishes for move in moves if wish(move)), None)

    def _move(self, state: State, seat: int, draw: Draw) -> Move:
        player = next(player for player in state.players if player.seat == seat)
        taken = {other.at for other in state.players if other.seat in self._pieces_in_play(state) - {seat}}
        mover = Player(seat, player.at, player.cards or (), player.transformed or ())
        return ways.move(self._board, state.way, mover, draw, taken)
