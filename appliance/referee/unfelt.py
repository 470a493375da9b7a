"""A turn that ended out of every sensor's reach, with nothing to tell where. It is kept open while the others play."""

from msgspec.structs import replace

from appliance.games.board import START, Move
from appliance.referee import events, play, turns
from appliance.referee.game import Action, Game, Outcome
from appliance.referee.position import OpenMove, OpenTurn, Turn


class KeepOpen(Action, frozen=True):
    """Hand the turn on, and leave the piece where it was last felt. `passes` and `unseen` are as for `Play`."""

    seat: int
    wishes: bool = False
    """A Slipper press shows that the landing earned one."""
    passes: tuple[int, ...] = ()
    unseen: tuple[int, ...] = ()

    def apply(self, game: Game) -> Outcome:
        board, seat = game.board, self.seat
        position, said = play.after_passes(game.position, self.passes, self.unseen)
        origins = turns.possible_places(board, position, seat)
        others = tuple(other.at for other in turns.standing(position) if other.seat != seat)
        open_turn = OpenTurn(seat, origins, others, position.draw, self.wishes)
        position = turns.with_turn_owed(turns.after_turn(turns.without_open_turn(position, seat), seat))
        position = replace(
            position, open_turns=(*position.open_turns, open_turn), slipper_seat=seat if self.wishes else None
        )
        return replace(game.amended(position), open_move=None), (*said, events.KeptOpen(seat))


class OpenFirstTurn(Action, frozen=True):
    """She began the game with a move that was not felt, and was taken to have left."""

    seat: int

    def apply(self, game: Game) -> Outcome:
        position, seat = game.position, self.seat
        order, first = (seat, *turns.without(position.order, seat)), OpenTurn(seat, (START,), ())
        return replace(game, position=replace(position, order=order, open_turns=(*position.open_turns, first))), ()


class TurnUp(Action, frozen=True):
    """Make the move of a turn that was kept open. It has no path if the piece never left its place.

    Another child's roll, turn and wish stay hers.
    """

    move: Move
    cell: int

    def apply(self, game: Game) -> Outcome:
        board, before, move = game.board, game.position, self.move
        seat = move.player.seat
        after = turns.without_open_turn(before, seat)
        if not move.path:
            return replace(game.amended(after), open_move=None), ()
        after = turns.with_gains(board, after, move)
        if before.slipper_seat is not None:
            next_wisher = None if after.slipper_seat == before.slipper_seat else after.slipper_seat
            after = replace(after, slipper_seat=before.slipper_seat, next_slipper_seat=next_wisher)
        again = before.again or (move.again and seat == before.last_seat)
        after = replace(after, again=again, magic_seat=None, turn_number=before.turn_number + 1)
        said = play.move_events(board, before, move, self.cell)
        said = [event for event in said if after.next_slipper_seat is None or not isinstance(event, events.Godmother)]
        game = replace(game.with_turn(Turn(seat, "move", after)), open_move=OpenMove(seat, before, closed=True))
        return game, (*said, *play.finish_events(board, before, after))
