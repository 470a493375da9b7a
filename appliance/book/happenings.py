"""What certainly happened in a game, up to its win. A save has only positions, and the rules tell the rest."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from appliance.games.board import START, Board, Move
from appliance.referee import gifts, turns, ways
from appliance.referee.game import Game
from appliance.referee.position import Position


class Happening(NamedTuple):
    number: int
    step: int
    """Its turn, of those that were saved."""
    name: str
    seat: int
    times: int
    """How often it has now happened to her."""
    to: tuple[int, ...] = ()
    """For a kindness, whom it was done to."""

    @property
    def topic(self) -> str:
        """The name, or for a card just the card: a book tells of each only once."""
        return self.name.removeprefix("found-").removeprefix("magic-")


_Deed = tuple[str, int] | tuple[str, int, int]
"""A happening's name and seat, and perhaps whom it was done to."""


def happenings(game: Game, board: Board) -> Iterator[Happening]:
    """Yield them in order."""
    before, times = turns.at_start_of_game(game.turns[0].position), Counter[tuple[str, int]]()
    numbers = count()
    for step, turn in enumerate(game.turns):
        after = turn.position
        before = turns.with_seats(before, turns.seats_of(after))
        deeds: list[_Deed] = [("first-move", turn.seat)] * (step == 0)
        deeds += _of_turn(game, board, before, after, turn.seat) if turn.kind == "move" else ()
        deeds += [(f"visit-{place}", seat) for after_turns, seat, place in game.forks if after_turns == step + 1]
        for name, seat, *to in deeds:
            times[name, seat] += 1
            yield Happening(next(numbers), step, name, seat, times[name, seat], tuple(to))
        if after.finished:
            return
        before = after


def _of_turn(game: Game, board: Board, before: Position, after: Position, seat: int) -> Iterator[_Deed]:
    """Yield a turn's deeds. The friend's moves are saved with the child's, and are told only if there was one."""
    movers = {seat: before.turn_number + 1 if after.friend else after.turn_number}
    stays_to_the_end = game.position.friend or not after.friend
    if after.friend and stays_to_the_end and after.turn_number == before.turn_number + 2:
        movers[after.friend.player.seat] = after.turn_number
    position = before
    for mover, turn_number in movers.items():
        yield from ((name, mover) for name in _along_the_track(board, before, after, mover))
        position, deeds = _of_landing(board, position, after, mover, game.drawn.get(f"magic {turn_number}"))
        yield from deeds
    for now in after.everyone if stays_to_the_end else after.players:
        had = turns.player_at(before, now.seat).transformed
        yield from ((f"magic-{card}", now.seat) for card in now.transformed if card not in had)
    if after.last_helper is not None:
        yield "helped", after.last_helper, seat


def _of_landing(
    board: Board, before: Position, after: Position, seat: int, magic: object
) -> tuple[Position, list[_Deed]]:
    """Play the landing and its press again. Returns the position then, and the deeds that `after` bears out."""
    was, at = turns.player_at(before, seat), turns.player_at(after, seat).at
    if at == was.at:
        return before, []
    move = board.arrive(was, at)
    gift, position = gifts.gift_of(board, before, move), turns.with_gains(board, before, move)
    deeds: list[_Deed] = []
    if move.card not in was.cards and move.card in turns.player_at(after, seat).cards:
        deeds.append((f"found-{move.card}", seat))
    if gift and gift.card in (None, *turns.player_at(after, gift.to).cards):
        deeds.append(("present", gift.to) if gift.present else ("gift" if gift.card else "wish-given", seat, gift.to))
    wisher = position.slipper_seat
    if wisher is not None and isinstance(magic, bool) and after.slipper_seat != wisher:
        position, card = turns.after_wish(board, position, magic=magic)
        deeds += [("dark", wisher)] * (card is None)
    return position, deeds


def _along_the_track(board: Board, before: Position, after: Position, seat: int) -> Iterator[str]:
    """Yield the special spaces that a piece must have met, and the marks of a race that it passed."""
    was, now = turns.player_at(before, seat), turns.player_at(after, seat)
    moves: Iterable[Move] = (
        turns.moves_of(board, before, seat)
        if was in before.players
        else (ways.move(board, before.way, was, draw, ()) for draw in set(board.draws))
    )
    # Where two rolls or discs lead to one place, only what they have in common is sure. No roll leads to a slip.
    possible = [_marks_of(move) for move in moves if move.player.at == now.at]
    yield from sorted(set.intersection(*possible)) if possible else ()
    if board.layout.loop or ways.has_arrived(board, after.way, now) or after.finished:
        return
    length = ways.finish_at(board, after.way) or len(board.layout.track)
    start, end = (board.counts_from(player.at) / length for player in (was, now))
    rivals = before.everyone if was in before.players else after.everyone
    others = [board.counts_from(other.at) / length for other in rivals if other.seat != seat]
    marks = {
        "set-off": bool(before.order) and start == 0 < end,
        "kept-going": 0 < start < end,
        "halfway": start < 0.45 <= end < 0.65,
        "nearly-there": start < 0.85 <= end,
        "lead": not after.all_win and start < max(others, default=0) < end and end > 0.25,
    }
    yield from (name for name, is_so in marks.items() if is_so)


def _marks_of(move: Move) -> set[str]:
    marks = {"stayed": not move.path, "lap": START in move.path, "godmother": move.godmother}
    return {hop.special for hop in move.hops} | {name for name, is_so in marks.items() if is_so}
