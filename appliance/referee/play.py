"""Lawful play, step by step: joining, Dice, a move, the Slipper, a second thought."""

from collections.abc import Collection

from msgspec.structs import replace

from appliance.games.board import Board, Draw, Move, Place
from appliance.referee import events, gifts, turns, ways
from appliance.referee.events import Event
from appliance.referee.game import Action, Game, Outcome
from appliance.referee.position import OpenMove, Position, Turn
from appliance.referee.way_definitions import Way


class Join(Action, frozen=True):
    seat: int

    def apply(self, game: Game) -> Outcome:
        position, layout = game.position, game.board.layout
        chosen = () if position.players else (events.GameChosen(layout.game),)
        joined = turns.with_seats(position, tuple(sorted({*turns.seats_of(position), self.seat})))
        welcome = events.Joined(self.seat, layout.start[self.seat])
        return replace(game, position=joined), (*chosen, *_farewell(position), welcome)


class Leave(Action, frozen=True):
    seat: int

    def apply(self, game: Game) -> Outcome:
        position = turns.with_seats(game.position, turns.without(turns.seats_of(game.position), self.seat))
        return replace(game, position=position), (events.Left(self.seat), *_farewell(game.position))


def _farewell(position: Position) -> list[Event]:
    return [events.FriendLeft(position.friend.player.seat)] if position.friend else []


class ChooseWay(Action, frozen=True):
    """Change the way to play. A roll that is waiting is taken back, and the next press gives it again."""

    way: Way

    def apply(self, game: Game) -> Outcome:
        position = replace(game.position, way=self.way, draw=None)
        return replace(game, position=position), (events.WayChosen(self.way),)


class Roll(Action, frozen=True):
    """Dice has rolled, or drawn a disc, for whoever is next."""

    draw: Draw

    def apply(self, game: Game) -> Outcome:
        before, seats = game.position, turns.present_movers(game.position)
        seat = seats[0] if len(seats) == 1 else None
        if before.draw is None:
            position = replace(turns.at_start_of_turn(before, seat), draw=self.draw)
            is_foreseen = self.draw == game.draw_of(before.turn_number)
            drawn = game.drawn if is_foreseen else {**game.drawn, f"draw {before.turn_number}": self.draw}
            game = replace(_closed(game), position=position, drawn=drawn)
        position, shown = game.position, shown_move(game)
        assert position.draw is not None
        said: list[Event] = [
            rolled(seat, position.draw, cells_along(game.board, shown) if shown else (), before.draw is not None)
        ]
        if position.slipper_seat is not None:
            said.append(events.WishWaiting(position.slipper_seat))
        if shown is None or not turns.changes_nothing(position, shown):
            return game, tuple(said)
        if seat is None:
            # Nobody can use it, and it does not show who is next: the draw is spent and the order stays open.
            game = replace(game, position=replace(position, draw=None, turn_number=position.turn_number + 1))
        else:
            after = turns.after_move(game.board, turns.past_absent(position, position.away), shown)
            game = game.with_turn(Turn(seat, "move", after))
        return game, (*said, events.Stayed(seat, unseen=False), *finish_events(game.board, before, game.position))


def rolled(seat: int | None, draw: Draw, path: tuple[int, ...], repeated: bool = False) -> events.Rolled:
    number, disc = (draw, None) if isinstance(draw, int) else (None, draw)
    return events.Rolled(seat, number, disc, path, repeated)


def shown_move(game: Game, seats: Collection[int] = ()) -> Move | None:
    """Return what the board's own draw does for the first of the seats, or of those called on, that it moves.

    None if the board does not know where that piece stands.
    """
    position = game.position
    seats = seats or turns.present_movers(position)
    if any(turns.open_turn_of(position, seat) for seat in seats):
        return None
    moves = [move for seat in seats for move in turns.moves_of(game.board, position, seat)]
    return next((move for move in moves if not turns.changes_nothing(position, move)), moves[0])


class Play(Action, frozen=True):
    """A lawful move."""

    move: Move
    cell: int
    """Where the piece was felt."""
    passes: tuple[int, ...] = ()
    """The seats whose turns came first."""
    unseen: tuple[int, ...] = ()
    """Those of them that had a turn which left the piece where it was."""

    def apply(self, game: Game) -> Outcome:
        before, seat = game.position, self.move.player.seat
        position, passed = after_passes(before, self.passes, self.unseen)
        said = [*[events.Resumed()] * game.put_away, *passed]
        after = turns.with_seats(turns.after_move(game.board, position, self.move), turns.seats_of(before))
        game = game.with_turn(Turn(seat, "move", after))
        said += [*move_events(game.board, before, self.move, self.cell), *finish_events(game.board, before, after)]
        return replace(game, open_move=OpenMove(seat, before), restoring=False, put_away=False), tuple(said)


def after_passes(position: Position, passes: tuple[int, ...], unseen: tuple[int, ...]) -> tuple[Position, list[Event]]:
    said: list[Event] = []
    for other in passes:
        if other in unseen:
            said.append(events.Stayed(other, unseen=True))
            position = turns.after_turn(position, other)
        else:
            said += [events.Skipped(other)] * (other not in position.away)
            position = turns.after_passing(position, other)
    return position, said


class Withdraw(Action, frozen=True):
    """Takes back the open move."""

    def apply(self, game: Game) -> Outcome:
        assert game.open_move
        seat = game.open_move.seat
        before = turns.with_seats(game.open_move.before, turns.seats_of(game.position))
        pairs = zip(game.position.players, before.players, strict=True)
        gained = [card for now, then in pairs for card in now.cards if card not in then.cards]
        game = replace(game, position=before, turns=game.turns[:-1], open_move=None)
        return game, (events.Withdrawn(seat, min(gained, default=None)),)


class Wish(Action, frozen=True):
    """A press of the Slipper that counts."""

    magic: bool

    def apply(self, game: Game) -> Outcome:
        before, seat = game.position, game.position.slipper_seat
        assert seat is not None
        game = replace(_closed(game), drawn={**game.drawn, f"magic {before.turn_number}": self.magic})
        position, card = turns.after_wish(game.board, before, magic=self.magic)
        if position.finished != before.finished:
            game, position = replace(game, open_move=None), replace(position, draw=None)
        answer = events.Magic(seat, card) if card else events.Dark(seat)
        next_wish = [] if position.slipper_seat is None else [events.Godmother(position.slipper_seat)]
        return game.amended(position), (answer, *next_wish, *finish_events(game.board, before, position))


class Warn(Action, frozen=True):
    """These seats have been waited for so long that the others may pass them."""

    seats: tuple[int, ...]

    def apply(self, game: Game) -> Outcome:
        before = game.position
        fresh = () if before.finished else turns.without(self.seats, *before.warned)
        # Her roll must not bind the next child. Dice would give the same one again.
        position = replace(before, warned=self.seats, draw=None)
        return replace(game, position=position), tuple(map(events.OthersMayPlay, fresh))


class Shelve(Action, frozen=True):
    """The pieces have been put away."""

    def apply(self, game: Game) -> Outcome:
        return replace(game, put_away=True, open_move=None), (events.PutAway(),)


class Restore(Action, frozen=True):
    """Every piece stands where the game has it."""

    def apply(self, game: Game) -> Outcome:
        return replace(game, put_away=False, restoring=False), (events.Resumed(),) * game.put_away


def move_events(board: Board, before: Position, move: Move, felt: int | None) -> list[Event]:
    seat = move.player.seat
    said: list[Event] = [events.CameBack(seat)] * (seat in before.away)
    said.append(
        events.Moved(seat, move.player.at, _cell_for(board, seat, move.player.at, felt), cells_along(board, move))
    )
    said += [
        events.Special(seat, hop.special, _cell_for(board, seat, hop.space), _cell_for(board, seat, hop.to, felt))
        for hop in move.hops
    ]
    if gift := gifts.gift_of(board, before, move):
        return [*said, gift, events.CardTaken(gift.to, gift.card) if gift.card else events.Godmother(gift.to)]
    if move.card:
        held = move.card in turns.player_at(before, seat).cards
        said.append(events.CardAlreadyHeld(seat, move.card) if held else events.CardTaken(seat, move.card))
    if move.godmother:
        said.append(events.Godmother(seat) if move.may_press_slipper else events.NothingToTransform(seat))
    return said


def finish_events(board: Board, before: Position, after: Position) -> list[Event]:
    if len(after.finished) <= len(before.finished):
        is_time_up = ways.time_left(board, after) == 0 != ways.time_left(board, before)
        return [*map(events.Arrived, turns.without(after.arrived, *before.arrived)), *[events.TimeUp()] * is_time_up]
    if after.all_win:
        return [events.Won(after.finished[0], together=True)]
    if len(after.finished) == 1:
        return [events.Won(after.finished[0])]
    return [events.Finished(after.finished[-1], everyone=not turns.seats_in_play(after))]


def cells_along(board: Board, move: Move) -> tuple[int, ...]:
    return tuple(_cell_for(board, move.player.seat, space) for space in move.path)


def _cell_for(board: Board, seat: int, place: Place, felt: int | None = None) -> int:
    """Return the cell where the piece was felt if that is one of the place's, and else the seat's own."""
    return felt if felt is not None and felt in board.cells_of(place) else board.layout.cell_of(place, seat)


def _closed(game: Game) -> Game:
    return replace(game, open_move=game.open_move and replace(game.open_move, closed=True))
