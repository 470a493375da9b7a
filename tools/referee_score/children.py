"""Whole simulated games with known answers.

The children keep the true position themselves, by the rules and without the referee.
"""

from collections.abc import Callable
from math import inf
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from appliance.games.board import Board, Move, Player
from appliance.referee.state import Guidance
from appliance.referee.table import Table
from appliance.simulation.hands import JUMP, Style, TableInput
from tools.referee_score import mishaps
from tools.referee_score.habits import Habits
from tools.referee_score.hands import CAREFUL_MM, RealHands

MAGIC_CHANCE = 2 / 3
ROLLING_S = 3.0
"""However she hurries, a child needs this long after her own move to roll again."""
NOTICED_S = 4.0
"""How long after a misplaced piece has been put right the board may still be catching up."""
LISTENS_S = 8.0
GLANCE_S = 0.25


Kind = Literal["move", "special", "press", "passing"]
"""`special`: landed on a special space. `passing`: a position that need never be published, such as on Start between
two rolls, or a slip until the children play on."""


class Truth(Struct, frozen=True):
    t: float
    kind: Kind
    players: tuple[Player, ...]
    winner: int | None
    slip: str | None = None


class SimulatedGame(Struct, frozen=True):
    lines: list[TableInput]
    truths: list[Truth]
    misplaced: list[tuple[float, float]]
    """The spans in which some piece stood where it should not."""
    winner: int
    heard: list[bool] = []
    """For each slip by a child who listens: whether the board asked for her piece, and to a right place."""
    unfelt_landings: int = 0


def simulate(board: Board, seed: int, habits: Habits, seats: tuple[int, ...] | None = None) -> SimulatedGame:
    """`seats` are in order of play; without them, two or more children sit down."""
    return Children(board, seed, habits, seats).play()


class Children:
    """They put every mistake right by themselves. With a `table`, which they feed as they play, they can hear it."""

    def __init__(
        self, board: Board, seed: int, habits: Habits, seats: tuple[int, ...] | None = None, table: Table | None = None
    ) -> None:
        random = Random(seed)
        self.board, self.random, self.habits = board, random, habits
        bays = len(board.layout.start)
        self.seats = seats or tuple(random.sample(range(bays), random.randint(2, bays)))
        self.hands = RealHands(board, random, habits.scatter_mm, habits.carried_at_mm, bounce=habits.bounce)
        self.players: dict[int, Player] = {}
        self.styles = {seat: random.choice(habits.styles) for seat in self.seats}
        self.truths: list[Truth] = []
        self.misplaced: list[tuple[float, float]] = []
        self.winner: int | None = None
        self._just_landed: int | None = None
        """The seat whose landing was the last thing to happen, if it was."""
        self._turn_went_unseen = False
        self._resting: set[int] = set()
        self._lifted_at = 0.0
        self._landed_at: dict[int, float] = {}
        self._table = table
        self._fed: list[TableInput] = []
        self._heard: list[bool] = []
        self._obedience = {seat: random.choice(habits.nudges) for seat in self.seats}
        self._nudges_due: dict[int, int] = {}
        """By seat, how many more turns go by before she nudges her piece."""
        self._wishes_put_off: set[int] = set()
        self._hidden_since: dict[int, float] = {}
        """By seat, a landing that the board can know nothing of until the piece is felt."""
        self._hidden: list[tuple[float, float]] = []
        self._unfelt_landings = 0

    def play(self) -> SimulatedGame:
        late = len(self.seats) > 2 and self._happens(self.habits.joins_late)
        for seat in self.seats[: -1 if late else None]:
            self._join(seat)
        seat = self.seats[0]
        while self.winner is None:
            if len(self.players) < len(self.seats) and self.truths:
                self._join(self.seats[-1])
            self._nudge_late(seat)
            seat = self._play_turn(seat) if self.winner is None else seat
        hidden = [*self._hidden, *((since, inf) for since in self._hidden_since.values())]
        truths = [
            replace(truth, kind="passing") if any(began <= truth.t <= ended for began, ended in hidden) else truth
            for truth in self.truths
        ]
        lines = self._fed + self.hands.take_readings()
        return SimulatedGame(lines, truths, self.misplaced + hidden, self.winner, self._heard, self._unfelt_landings)

    def _play_turn(self, seat: int) -> int:
        """Returns who is next."""
        move = self._take_turn(seat)
        if move.again:
            return seat
        self._resting |= {seat} if move.misses_turn else set()
        while (seat := self._after(seat)) in self._resting:
            self._resting.remove(seat)
        return seat

    def _after(self, seat: int) -> int:
        return self.seats[(self.seats.index(seat) + 1) % len(self.seats)]

    def _happens(self, chance: float) -> bool:
        return self.random.random() < chance

    def _join(self, seat: int) -> None:
        self.hands.wait(1.0, 4.0)
        self.hands.put(seat, self.board.layout.start[seat], CAREFUL_MM)  # until the board welcomes her
        self.players[seat] = Player(seat)
        self._just_landed = None

    def _move(self, seat: int, draw: int | str) -> Move:
        taken = {player.at for other, player in self.players.items() if other != seat}
        return self.board.move(self.players[seat], draw, taken)

    def _take_turn(self, seat: int) -> Move:
        hands, habits = self.hands, self.habits
        move = self._move(seat, self.random.choice(self.board.draws))
        if self._happens(habits.changes_pace):
            self.styles[seat] = self.random.choice(habits.styles)
        by_button = self._get_ready(seat, move)
        if not move.path or (by_button and move.player == self.players[seat]):
            self._turn_went_unseen |= not by_button
            self._note("passing", move.player)
            return move
        self._turn_went_unseen = False
        began = hands.now
        self._go(move)
        self._disturb_another(seat, during=(began, hands.now))
        mishaps.remove_spares(hands)
        self._note_whether_felt(seat, by_button)
        if move.may_press_slipper and seat in self._nudges_due and not by_button and self._happens(0.5):
            self._wishes_put_off.add(seat)
        elif move.may_press_slipper and not self._happens(habits.forgets_slipper):
            self._press_slipper(seat)
        if hands.now != self.truths[-1].t:
            self._just_landed = None
        return move

    def _note_whether_felt(self, seat: int, by_button: bool) -> None:
        """After a move. A winner whom nobody cheers pushes her piece about, whatever her habits."""
        hands = self.hands
        if seat in hands.cells and not hands.is_felt(seat):
            self._unfelt_landings += 1
            self._hidden_since.setdefault(seat, self.truths[-1].t)
            if self.winner is not None:
                hands.wait(4.0, 8.0)
                hands.nudge(seat)
            else:
                self._plan_a_nudge(seat)
        if seat not in hands.cells or hands.is_felt(seat) or by_button:
            self._reveal(seat)

    def _plan_a_nudge(self, seat: int) -> None:
        obedience = self._obedience[seat]
        if obedience == "when_asked" and self._listen(lambda guidance: guidance.seat == seat):
            self.hands.wait(1.0, 3.0)
            self.hands.nudge(seat)
        elif obedience != "never":
            self._nudges_due[seat] = self.random.randrange(1, max(len(self.seats), 2))

    def _nudge_late(self, mover: int) -> None:
        hands, due = self.hands, self._nudges_due
        self._nudges_due = {seat: turns - 1 for seat, turns in due.items() if turns and seat != mover}
        for seat in sorted((due.keys() - self._nudges_due.keys()) & hands.cells.keys()):
            hands.wait(0.5, 3.0)
            hands.nudge(seat)
            self._just_landed = None
            self._reveal(seat)
            if seat in self._wishes_put_off and self.winner is None:
                self._wishes_put_off.remove(seat)
                self._press_slipper(seat)

    def _reveal(self, seat: int) -> None:
        if seat in self._hidden_since:
            self._hidden.append((self._hidden_since.pop(seat), self.hands.now + NOTICED_S))

    def _listen(self, is_for_her: Callable[[Guidance], bool]) -> Guidance | None:
        """Wait a while for the board to ask something of her."""
        if self._table is None:
            return None
        for line in self.hands.take_readings():
            self._table.feed(line)
            self._fed.append(line)
        for _ in range(round(LISTENS_S / GLANCE_S)):
            self.hands.wait(GLANCE_S)
            self._table.advance(self.hands.now)
            guidance = self._table.scene.state.guidance
            if guidance and is_for_her(guidance):
                return guidance
        return None

    def _get_ready(self, seat: int, move: Move) -> bool:
        """All that comes between two moves. True if Dice was pressed."""
        hands, habits = self.hands, self.habits
        last, self._just_landed = self._just_landed, None
        has_rolled = hands.now - self._landed_at.get(seat, 0.0) > ROLLING_S
        if has_rolled and last not in (None, seat) and move.path and self._happens(habits.overlaps):
            hands.lift(seat, self.random.uniform(self._lifted_at + 0.1, hands.now))
            return False
        if has_rolled and self.truths and self._happens(habits.hurries):
            hands.wait(0.2, 1.0)
            return False
        hands.wait(*habits.thinks_s)
        self._mischief(seat)
        # After a turn that it could not see, the board would draw aloud for the wrong child and she would stop to ask.
        confusing = self._turn_went_unseen and move.player == self.players[seat]
        if confusing or not self._happens(habits.presses_dice):
            return False
        hands.press("dice", draw=move.draw)
        self._mash("dice")
        hands.wait(1.5, 3.0)
        return True

    def _on_the_track(self) -> list[int]:
        return list(self.players)

    def _mischief(self, mover: int) -> None:
        hands, habits = self.hands, self.habits
        anyone = self.random.choice(self._on_the_track())
        if self._happens(habits.takes_a_break):
            hands.wait(600.0)
        if self.truths and self._happens(habits.bumps):
            hands.brush_with_a_sleeve(anyone)
            if not hands.is_felt(anyone) and anyone not in self._nudges_due:
                self._plan_a_nudge(anyone)
            hands.wait(0.5, 2.0)
        if self._happens(habits.fiddles):
            mishaps.fiddle(hands, anyone)
        if self.truths and self._happens(habits.sweeps_the_base):
            mishaps.sweep(hands)
        if anyone != mover and self.truths and self._happens(habits.moves_out_of_turn):
            began, home = hands.now, hands.cells[anyone]
            wrong = self._move(anyone, self.random.choice(self.board.draws))
            if wrong.path and hands.free(self.board.cells_of(wrong.path[-1])):
                mishaps.misplace(hands, anyone, hands.cell_for(anyone, wrong.path[-1]))
                hands.carry(anyone, home)
                hands.wait(NOTICED_S)
                self.misplaced.append((began, hands.now))
        if self._happens(habits.drops_a_spare):
            paths = (self._move(mover, draw) for draw in self.board.draws)
            way = {cell for move in paths for at in (*move.path, move.player.at) for cell in self.board.cells_of(at)}
            hops = (hop for draw in self.board.draws for hop in self._move(mover, draw).hops)
            way |= {self.board.cells_of(hop.space)[0] for hop in hops}
            mishaps.drop_spare(hands, way.union(self.board.layout.start))

    def _go(self, move: Move, style: Style | None = None) -> None:
        hands, habits, seat = self.hands, self.habits, move.player.seat
        began = self._lifted_at = hands.now
        style = style or (JUMP if self._happens(habits.jumps_anyway) else self.styles[seat])
        if (wrong := self._wrong_cell(move)) is not None:
            mishaps.misplace(hands, seat, wrong)
            style = JUMP
        hands.land(move, style, habits.skips_a_space)
        if wrong is not None:
            self.misplaced.append((began, hands.now + NOTICED_S))
        arrived = hands.cells[seat] in self.board.cells_of(move.player.at)
        passing = move.again or move.player == self.players[seat]
        self._note("passing" if passing else "move" if arrived else "special", move.player)
        hands.follow_specials(move)
        self._just_landed = seat
        self._landed_at[seat] = hands.now

    def _wrong_cell(self, move: Move) -> int | None:
        track_length, landing = len(self.board.layout.track), move.path[-1]
        if self._happens(self.habits.miscounts):
            space = landing + self.random.choice((-2, -1, 1, 2))
        elif self._happens(self.habits.lands_anywhere):
            space = self.random.randint(1, track_length)
        else:
            return None
        free = self.hands.free(self.board.cells_of(space)) if 1 <= space <= track_length and space != landing else []
        return free[0] if free else None

    def _disturb_another(self, mover: int, during: tuple[float, float]) -> None:
        hands, habits = self.hands, self.habits
        others = [seat for seat in hands.cells if seat != mover]
        if not others:
            return
        seat = self.random.choice(others)
        during = (during[0] + 0.05, during[1])
        if self._happens(habits.knocks):
            mishaps.knock(hands, seat, during)
        elif self._happens(habits.sensor_drops_out):
            hands.wait(0.8, 9.0)
            hands.switches.drop_out(hands.cells[seat], during[0], hands.now)
        elif self._happens(habits.sensor_chatters):
            hands.wait(2.0, 5.0)
            mishaps.chatter(hands, hands.cells[seat], (during[0], hands.now))

    def _press_slipper(self, seat: int) -> None:
        self.hands.wait(0.7, 4.0)
        magic, player = self._happens(MAGIC_CHANCE), self.players[seat]
        self.hands.press("slipper", magic=magic)
        self._note("press", player.transform(player.everyday_cards[0]) if magic else player)
        self._mash("slipper")
        self._just_landed = None

    def _mash(self, button: Literal["dice", "slipper"]) -> None:
        if self._happens(self.habits.mashes):
            for _ in range(self.random.randint(1, 4)):
                self.hands.wait(0.15, 0.6)
                self.hands.press(button)

    def _note(self, kind: Kind, player: Player, slip: str | None = None) -> None:
        self.players[player.seat] = player
        if self.board.has_won(player):
            self.winner = player.seat
        players = tuple(self.players[seat] for seat in sorted(self.players))
        self.truths.append(Truth(self.hands.now, kind, players, self.winner, slip))
