"""Simulated children who play `short`, `together`, or with the friend made of light."""

from appliance.games.board import Board, Move, Player
from appliance.referee import friend, friends_pace, turns, ways
from appliance.referee.friend import FriendsStep, WelcomeFriend
from appliance.referee.game import Action, Game
from appliance.referee.play import Join, Play, Wish
from appliance.referee.position import Position
from appliance.referee.prompts import LOBBY_S
from appliance.referee.way_definitions import Way
from appliance.simulation.hands import Style
from tools.referee_score.children import MAGIC_CHANCE, Children, Kind, Truth
from tools.referee_score.habits import Habits

TABLE_SEED = 0
"""The friend's rolls come from the table's seed, so the children must know it."""


class ChildrenOfAWay(Children):
    """They keep the true position by the referee's rules, but without its search. A child alone takes the friend."""

    def __init__(
        self,
        board: Board,
        seed: int,
        habits: Habits,
        seats: tuple[int, ...] | None = None,
        *,
        way: Way,
        with_friend: bool = False,
        table_seed: int = TABLE_SEED,
    ) -> None:
        super().__init__(board, seed, habits, seats)
        self.seats, self._with_friend = self.seats[: 1 if with_friend else None], with_friend
        self._game = Game(table_seed, board.source, Position(way=way))

    def _apply(self, action: Action) -> None:
        self._game, _ = action.apply(self._game)

    def _join(self, seat: int) -> None:
        super()._join(seat)
        self._apply(Join(seat))
        if self._with_friend:
            self.hands.wait(LOBBY_S + 12)
            self.hands.press("slipper")
            self._apply(WelcomeFriend())
            self.hands.wait(4.0)

    def _play_turn(self, seat: int) -> int:
        before, move = self._game, self._take_turn(seat)
        if self._game is before and not (self._turn_went_unseen and len(self.seats) == 1):
            self._apply(Play(move, self.hands.cells[seat]))
        self._answer_wish()
        while friend.due_seat(self._game.position) is not None:
            self.hands.wait(friends_pace.pause_s(self._game))
            self._apply(FriendsStep(MAGIC_CHANCE))
            self._note("passing", self.players[seat])
            self._answer_wish()
        if self._with_friend:
            self.hands.wait(2.0)
        if self._with_friend and self.winner is not None:
            # A replay runs on only for a while after its last line, and the friend may have played on for longer.
            self.hands.press("slipper")
        movers = turns.movers(self._game.position)
        return next((each for each in self.seats if each in movers), self._after(seat))

    def _move(self, seat: int, draw: int | str) -> Move:
        position = self._game.position
        taken = {other.at for other in position.players if other.seat not in (seat, *position.helpers)}
        return ways.move(self.board, position.way, self.players[seat], draw, taken)

    def _go(self, move: Move, style: Style | None = None) -> None:
        """A piece that has arrived is lifted off, to make room."""
        self._apply(Play(move, self.hands.cells.get(move.player.seat, 0)))
        super()._go(move, style)
        if move.player.seat in self._game.position.helpers:
            self.hands.wait(3.0, 8.0)
            self.hands.lift(move.player.seat)
            self._just_landed = None

    def _on_the_track(self) -> list[int]:
        return [seat for seat in self.players if seat not in self._game.position.helpers]

    def _press_slipper(self, seat: int) -> None:
        """A wish need not be the mover's, so `_answer_wish` looks for it."""

    def _answer_wish(self) -> None:
        if (seat := self._game.position.slipper_seat) in self.seats:
            self.hands.wait(2.0, 6.0)
            self.hands.press("slipper", magic=(magic := self._happens(MAGIC_CHANCE)))
            self._apply(Wish(magic))
            self._note("press", self.players[seat])
            self._just_landed = None

    def _note(self, kind: Kind, player: Player, slip: str | None = None) -> None:
        position = self._game.position
        self.players = {each.seat: each for each in position.players}
        self.winner = next(iter(position.finished), None)
        self.truths.append(Truth(self.hands.now, kind, position.everyone, self.winner, slip))
