"""A saved game's steps in words, for the history's replay and for the feed of a game that is taken up again.

A save has only positions, so each sentence comes from comparing two of them.
"""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from appliance.games.board import Place, Player
from appliance.games.layout import Layout
from appliance.referee import turns
from appliance.referee.game import Game
from appliance.referee.position import Position
from appliance.view.cast import Cast
from appliance.view.feed import card_line
from appliance.view.model import Line, Piece, Text


def step_lines(game: Game, layout: Layout, number: int) -> list[Line]:
    """Return what became of each piece in a turn, counted from 1. The friend's move belongs to the child's turn."""
    turn, (before, after) = game.turns[number - 1], _around(game, number)
    cast, lines = _cast(after, layout), []
    was = {player.seat: player for player in before.everyone}
    for player in sorted(after.everyone, key=lambda player: player.seat != turn.seat):
        earlier = was.get(player.seat, Player(player.seat))
        kind: str = "move" if player.seat == cast.friend else turn.kind
        if player.at == earlier.at:
            if player.seat != turn.seat:
                continue
            kind = "stayed" if kind == "move" else "cards" if kind == "placed" and player != earlier else kind
        place = cast.cell_name(layout.cell_of(player.at, player.seat))
        lines.append(Line(cast.about(f"step-{kind}", player.seat, place=place), cast.picture(player.seat)))
    return lines


def last_lines(game: Game, layout: Layout, count: int) -> tuple[Line, ...]:
    """Return the feed of a game whose events are gone, newest first."""
    return tuple(islice(_backwards(game, layout), count))


def pieces_of(position: Position, layout: Layout, finish_at: int | None, awaited: int | None) -> tuple[Piece, ...]:
    """Return the pieces of a position. On Start and in an area, each is on its seat's bay."""
    return tuple(
        Piece(
            player.seat,
            None if player.seat in position.out else layout.cell_of(player.at, player.seat),
            light=player not in position.players,
            progress=None if layout.cards else _progress(player.at, layout, finish_at),
            awaited=player.seat == awaited,
            has_won=player.seat in position.winners,
        )
        for player in position.everyone
    )


def _progress(at: Place, layout: Layout, finish_at: int | None) -> float:
    """Return from 0 on Start to 1 at the goal. A piece in an area is as far as the last space that leads there."""

    def spaces_with(special: str | None) -> list[int]:
        return [number for number, space in enumerate(layout.track, start=1) if special and space.special == special]

    goal = finish_at or min(spaces_with(layout.looks.goal), default=len(layout.track))
    reached = at if isinstance(at, int) else max(spaces_with(at), default=goal)
    return round(min(1, reached / goal), 3)


def _backwards(game: Game, layout: Layout) -> Iterator[Line]:
    for number in range(len(game.turns), 0, -1):
        moves = [
            replace(line, text=replace(line.text, id=f"{line.text.id}.feed"))
            for line in step_lines(game, layout, number)
        ]
        gains = _gains(*_around(game, number), layout) if game.turns[number - 1].kind == "move" else ()
        yield from reversed([*moves, *gains, *_finishes(*_around(game, number), layout)])
    cast = _cast(game.position, layout)
    for player in reversed(game.position.everyone):
        yield Line(cast.about("event-joined.feed", player.seat), cast.picture(player.seat))


def _gains(before: Position, after: Position, layout: Layout) -> Iterator[Line]:
    cast, was = _cast(after, layout), {player.seat: player for player in before.everyone}
    for now in after.everyone:
        had = was.get(now.seat, Player(now.seat))
        yield from (card_line(now.seat, card, cast, magic=False) for card in now.cards if card not in had.cards)
        fresh = (card for card in now.transformed if card not in had.transformed)
        yield from (card_line(now.seat, card, cast, magic=True) for card in fresh)


def _finishes(before: Position, after: Position, layout: Layout) -> Iterator[Line]:
    fresh = after.finished[len(before.finished) :]
    if fresh and after.all_win and len(after.everyone) > 1:
        yield Line(Text("feed-all-won"), "crown")
        return
    for seat in fresh:
        message = "event-won.feed" if seat == after.finished[0] else "event-finished.feed"
        yield Line(_cast(after, layout).about(message, seat), "crown")


def _around(game: Game, number: int) -> tuple[Position, Position]:
    after = game.turns[number - 1].position
    before = game.turns[number - 2].position if number > 1 else turns.at_start_of_game(after)
    return turns.with_seats(before, turns.seats_of(after)), after


def _cast(position: Position, layout: Layout) -> Cast:
    return Cast(layout, position.friend.player.seat if position.friend else None)
