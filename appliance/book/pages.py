"""The book's pages. They name seats and messages, so that each reader fills in its own names and language."""

from collections.abc import Sequence
from math import inf
from operator import itemgetter
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from appliance.book.designs import Fact, Figure, figures_of, true_designs
from appliance.book.happenings import Happening, happenings
from appliance.games.board import START
from appliance.referee import turns, ways
from appliance.referee.game import Game

MOST_TOLD = 7
"""With the five pages that every book has, they fill three folded sheets."""


class Sentence(Struct, frozen=True):
    message: str
    who: tuple[int, ...]
    times: int = 1


class BookPage(Struct, frozen=True):
    sentences: tuple[Sentence, ...]
    figures: tuple[Figure, ...]
    """From back to front."""


def pages_of(game: Game) -> tuple[BookPage, ...]:
    """Return the book of a game that has been won."""
    position, board, layout = game.position, game.board, game.board.layout
    friend = (position.friend.player.seat,) if position.friend else ()
    seats = (*turns.seats_of(position), *friend)
    winners = tuple(seat for seat in seats if seat in position.winners)
    dusk = next((step for step, turn in enumerate(game.turns) if ways.time_left(board, turn.position) == 0), inf)
    facts: list[Fact] = [position.way, "goal-shown"] if layout.shown_goal else [position.way]
    by_day, by_night = true_designs(layout.game, facts), true_designs(layout.game, [*facts, "late"])
    pieces = {
        seat: f"light-piece-{layout.pieces[seat]}" if seat in friend else layout.piece_picture(seat) for seat in seats
    }
    cards = turns.player_at(position, winners[0]).transformed

    def page(name: str, step: float, who: tuple[int, ...], times: int = 1, to: tuple[int, ...] = ()) -> BookPage:
        design = (by_night if step > dusk else by_day)[name]
        was = game.turns[min(int(step), len(game.turns) - 1)].position
        at = next((player.at for player in was.everyone if player.seat == who[0]), START)
        cell = None if name in ("cover", "opening", "everyone", "end") else layout.cell_of(at, who[0])
        figures = figures_of(design, layout, [pieces[seat] for seat in (*who, *to)], cards, cell, is_late=step > dusk)
        thanks = [Sentence(f"{design.message}.thanks", to)] if to else []
        return BookPage((Sentence(design.message, who, times), *thanks), figures)

    chance = Random(game.seed)
    ranks = {name: -design.weight + chance.random() for name, design in by_day.items()}
    found = sorted((one for one in happenings(game, board) if one.name in by_day), key=lambda one: ranks[one.name])
    welcome = [page("friend", 0, turns.seats_of(position))] if friend else []
    nightfall = [(dusk, page("time-up", dusk, seats))] if dusk < inf else []
    told = _told(found, seats, MOST_TOLD - len(welcome) - len(nightfall))
    story = [*((one.step, page(one.name, one.step, (one.seat,), one.times, one.to)) for one in told), *nightfall]
    praised = {one.seat: f"{by_day[one.name].message}.praise" for one in _one_each(found, seats, [])}
    praise = (Sentence(praised.get(seat, "book-friend"), (seat,)) for seat in seats)
    end = len(game.turns)
    everyone = page("everyone", end, seats)
    return (
        page("cover", 0, seats),
        *welcome,
        page("opening", 0, seats),
        *(each for _, each in sorted(story, key=itemgetter(0))),
        page("won", end, winners),
        replace(everyone, sentences=(*everyone.sentences, *praise)),
        page("end", end, seats),
    )


def _told(found: list[Happening], seats: Sequence[int], most: int) -> list[Happening]:
    """Choose the last wish, a page for each child, and the best of the rest, shared out. No topic comes twice."""
    wishes = [one for one in found if one.name.startswith("magic-")]
    told = _one_each(found, seats, sorted(wishes)[-1:])
    for name in dict.fromkeys(one.name for one in found):
        steps, heroes = [one.step for one in told], [one.seat for one in told]
        fresh = [one for one in found if one.name == name and one.step not in steps]
        if fresh and len(told) < most and all(one.topic != fresh[0].topic for one in told):
            told.append(min(fresh, key=lambda one: (heroes.count(one.seat), -one.times)))
    return sorted(told)


def _one_each(found: list[Happening], seats: Sequence[int], chosen: list[Happening]) -> list[Happening]:
    """Add the best happening of each child who has none in `chosen`, beginning with her who has the fewest."""
    for seat in sorted(seats, key=lambda seat: len({one.name for one in found if one.seat == seat})):
        if all(one.seat != seat for one in chosen):
            taken = {one.topic for one in chosen}
            chosen = chosen + [one for one in found if one.seat == seat and one.topic not in taken][:1]
    return chosen
