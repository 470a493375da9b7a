"""What a slip does once it stands. It must stay true that no slip wins, and that no space gets two pieces."""

from msgspec import Struct
from msgspec.structs import replace

from appliance.games.board import Board, Place
from appliance.referee import events, play, turns, ways
from appliance.referee.events import Event
from appliance.referee.game import Action, Game, Outcome
from appliance.referee.position import Position, SlipKind, Turn


class Slip(Struct, frozen=True):
    seat: int
    place: Place
    cell: int
    kind: SlipKind

    @property
    def is_a_turn(self) -> bool:
        return self.kind not in ("put_back_wrong", "special_ignored")


def acceptable(board: Board, position: Position, slips: tuple[Slip, ...]) -> tuple[Slip, ...]:
    """Return the slips that may stand: none that wins, and none onto the space of a piece that stays there."""
    staying = turns.without(turns.seats_in_play(position), *(slip.seat for slip in slips))
    taken = [player.at for player in turns.standing(position) if player.seat in staying]
    able = tuple(
        slip
        for slip in slips
        if (turns.has_room_for_all(slip.place) or slip.place not in taken)
        and (slip.seat in position.arrived or not _would_arrive(board, position, slip))
    )
    return able if able == slips else acceptable(board, position, able)


def _would_arrive(board: Board, position: Position, slip: Slip) -> bool:
    return ways.has_arrived(board, position.way, replace(turns.player_at(position, slip.seat), at=slip.place))


class AcceptSlips(Action, frozen=True):
    """Slips stand, in the order in which they were made.

    A move that cannot stand still uses its turn, so that the others' moves count.
    """

    slips: tuple[Slip, ...]

    def apply(self, game: Game) -> Outcome:
        board, before = game.board, game.position
        able = acceptable(board, before, self.slips)
        placed = [replace(turns.player_at(before, slip.seat), at=slip.place) for slip in able]
        position = turns.with_players(board, before, *placed)
        said: list[Event] = [events.Resumed()] if game.put_away else []
        for slip in self.slips:
            said += [events.Slipped(slip.seat, slip.kind)] * (slip in able)
            if not slip.is_a_turn:
                continue
            position = _turn_taken_by(position, slip.seat)
            if slip in able:
                arrival = board.arrive(turns.player_at(position, slip.seat), slip.place)
                said += play.move_events(board, position, arrival, slip.cell)
                position = turns.after_move(board, position, replace(arrival, again=False))
                # Where a lawful move would go again, she may, and nobody waits to see.
                position = replace(position, passed=(*position.passed, *[slip.seat] * arrival.again))
            else:
                position = turns.after_turn(position, slip.seat)
        last = max(reversed(self.slips), key=lambda slip: slip.is_a_turn)
        game = game.with_turn(Turn(last.seat, "move" if last.is_a_turn else "placed", position))
        return replace(game, restoring=False, put_away=False), (*said, *play.finish_events(board, before, position))


class Correct(Action, frozen=True):
    """The board misread something too old to withdraw. The record stays, and play goes on from here."""

    position: Position

    def apply(self, game: Game) -> Outcome:
        before = game.position
        position = turns.with_seats(self.position, turns.seats_of(before))
        changed = [player.seat for player in position.players if player not in before.players]
        if not changed:
            return replace(game.amended(position), open_move=None), ()
        slipped = [events.Slipped(seat, "mixed_up") for seat in changed]
        said = (*slipped, *play.finish_events(game.board, before, position))
        return game.with_turn(Turn(changed[0], "placed", position)), said


def _turn_taken_by(position: Position, seat: int) -> Position:
    """Pass over those whose turns came before this seat's. A child who goes twice passes over only the next one."""
    position = replace(position, resting=turns.without(position.resting, seat))  # the children may waive a rest
    passed = turns.seats_before(position, seat)
    for other in passed[:1] if seat == position.last_seat else passed:
        position = turns.after_passing(position, other)
    return position
