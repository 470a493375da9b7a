"""The stored games: their list, their replays and their picture books."""

from sqlite3 import Connection
from typing import Annotated, Literal

from msgspec import Meta, Struct

from appliance.book.pages import BookPage, pages_of
from appliance.errors import Refused, phrase
from appliance.games.layout import Layout
from appliance.household.children import known_game
from appliance.household.household import Household
from appliance.mqtt.messages import Seat
from appliance.mqtt.requests import Count, Id
from appliance.referee import turns, ways
from appliance.referee.game import Game
from appliance.referee.snapshot import players_of
from appliance.referee.state import PlayerState
from appliance.referee.way_definitions import Way
from appliance.storage.history import read_page
from appliance.storage.records import Seating, Summary
from appliance.view.model import Piece, Text
from appliance.view.steps import pieces_of, step_lines

STEPS_PER_ANSWER = 400


class PlayedSeat(Struct, frozen=True, omit_defaults=True):
    seat: Seat
    piece: str
    child: str | None
    light: bool = False
    figure: str = ""
    """The picture of her own piece, in a home-made game."""


class PlayedGame(Struct, frozen=True, omit_defaults=True):
    game_id: str
    game: str
    board: str
    """The board's name."""
    outcome: Literal["playing", "won", "left"]
    winner: Seat | None
    players: tuple[PlayedSeat, ...]
    turns: int
    length_s: int
    started_at: str | None
    """ISO 8601 with the board's offset; null if the clock was not set."""
    way: Way
    """In `together` the win is everyone's, and `winner` only arrived first."""
    simulated: bool = False


class ChildScore(Struct, frozen=True):
    child: str
    played: int
    won: int


class HistoryPage(Struct, frozen=True):
    games: tuple[PlayedGame, ...]
    """Newest first."""
    scores: tuple[ChildScore, ...]
    total: int
    next: int | None


class ReplayStep(Struct, frozen=True):
    seat: Seat | None
    kind: Literal["start", "move", "skipped", "placed", "removed"]
    players: tuple[PlayerState, ...]
    """As in `state`, after this step."""
    winner: Seat | None
    sentences: tuple[Text, ...]
    """What became of each piece."""
    pieces: tuple[Piece, ...]
    """As in `view`."""


class Replay(Struct, frozen=True):
    game: PlayedGame
    layout: Layout
    steps: tuple[ReplayStep, ...]
    next: int | None
    finish_at: int | None
    """As in `state`."""


class Book(Struct, frozen=True):
    game: PlayedGame
    pages: tuple[BookPage, ...]


def history(
    home: Household, before: Count | None = None, limit: Annotated[int, Meta(ge=1, le=100)] = 20
) -> HistoryPage:
    """`before` is the `next` of the page before."""

    def read(connection: Connection) -> HistoryPage:
        page = read_page(connection, limit + 1, before)
        scores = {child: (int(played), int(won)) for child, played, won in connection.execute("SELECT * FROM scores")}
        return HistoryPage(
            games=tuple(_played_game(home, *game) for game in page.values())[:limit],
            scores=tuple(ChildScore(child, *scores.get(child, (0, 0))) for child in home.store.documents.children),
            total=connection.execute("SELECT count(*) FROM games").fetchone()[0],
            next=list(page)[limit - 1] if len(page) > limit else None,
        )

    return home.store.file.read(read)


def replay(home: Household, game_id: Id, offset: Count = 0) -> Replay:
    """`offset` is the `next` of the part before, in a very long game."""
    record = known_game(home.store, game_id)
    game, end = record.game, offset + STEPS_PER_ANSWER
    finish_at = ways.finish_at(game.board, record.summary.way)
    return Replay(
        game=_played_game(home, record.summary, record.seating),
        layout=game.board.layout,
        steps=tuple(_step(game, finish_at, number) for number in range(len(game.turns) + 1)[offset:end]),
        next=end if end <= len(game.turns) else None,
        finish_at=finish_at,
    )


def book(home: Household, game_id: Id) -> Book:
    record = known_game(home.store, game_id)
    if not record.game.position.finished:
        raise Refused(phrase("no-book"))
    return Book(_played_game(home, record.summary, record.seating), pages_of(record.game))


def _played_game(home: Household, summary: Summary, seating: Seating) -> PlayedGame:
    on_table = home.store.game_on_table
    is_being_played = on_table and on_table.game.game_id == summary.game_id and not on_table.game.put_away
    figures = dict(enumerate(summary.figures))
    players = [
        PlayedSeat(seat, summary.pieces[seat], seating[seat], figure=figures.get(seat, "")) for seat in summary.seats
    ]
    if (seat := summary.friend_seat) is not None:
        players.append(PlayedSeat(seat, summary.pieces[seat], None, light=True))
    return PlayedGame(
        game_id=summary.game_id,
        game=summary.game,
        board=summary.board_name,
        outcome="won" if summary.winner is not None else "playing" if is_being_played else "left",
        winner=summary.winner,
        players=tuple(players),
        turns=summary.turns - summary.mendings,
        length_s=round(summary.length_s),
        started_at=summary.started_at,
        way=summary.way,
        simulated=summary.simulated,
    )


def _step(game: Game, finish_at: int | None, number: int) -> ReplayStep:
    """Return a step of a replay: 0 has everyone on Start, and n follows the nth turn and the friend's move after it."""
    layout = game.board.layout
    if number == 0:
        on_start = turns.at_start_of_game(game.turns[0].position if game.turns else game.position)
        pieces = pieces_of(on_start, layout, finish_at, None)
        return ReplayStep(None, "start", players_of(on_start, layout), None, (Text("step-start"),), pieces)
    turn = game.turns[number - 1]
    return ReplayStep(
        turn.seat,
        turn.kind,
        players_of(turn.position, layout),
        next(iter(turn.position.finished), None),
        tuple(line.text for line in step_lines(game, layout, number)),
        pieces_of(turn.position, layout, finish_at, turn.seat),
    )
