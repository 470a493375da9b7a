"""A book tells only what the table's own events say happened."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise, product

import pytest
from msgspec.structs import replace

from appliance.art.pictures import picture_names
from appliance.book.designs import designs_of
from appliance.book.happenings import happenings
from appliance.book.pages import pages_of
from appliance.files.replay import replay
from appliance.games.catalog import GAMES, parse_board
from appliance.locales.messages import Messages
from appliance.referee import events, ways
from appliance.referee.inputs import PlacePiece, Undo
from tests.light.lit_table import BOARDS
from tests.referee.tabletop import Tabletop
from tools.referee_score.habits import TIDY
from tools.simulate import trace_of

SOME_GAMES = {
    "alone": (1, "classic", False),
    "four": (4, "classic", False),
    "short": (2, "short", False),
    "together": (3, "together", False),
    "friend": (1, "classic", True),
    "friend together": (1, "together", True),
}
some_games = pytest.mark.parametrize(("game", "kind"), list(product(GAMES, SOME_GAMES)))
UNANNOUNCED = ("first-move", "set-off", "kept-going", "lap", "lead", "halfway", "nearly-there", "godmother", "helped")


@cache
def played(game, kind, seed=3):
    players, way, with_friend = SOME_GAMES[kind]
    updates = list(replay(trace_of(BOARDS[game], seed, TIDY, players, way, with_friend=with_friend)))
    return updates[-1].saved, [event for update in updates for event in update.events]


def announced(said):
    for earlier, event in pairwise(said):
        match event:
            case events.CardTaken(seat, card) if not isinstance(earlier, events.Gift):
                yield f"found-{card}", seat
            case events.Gift(seat, to, card, present):
                yield ("present", to) if present else ("gift" if card else "wish-given", seat, to)
            case events.Magic(seat, card):
                yield f"magic-{card}", seat
            case events.Special(seat, special):
                yield special, seat
            case events.Dark(seat) | events.Stayed(seat):
                yield event.__struct_config__.tag, seat


def told(book):
    return [page.sentences[0].message.split("-", 2)[2] for page in book]


@some_games
def test_all_that_is_told_was_also_announced_and_no_card_gift_or_press_is_missed(game, kind):
    saved, said = played(game, kind)
    happened = list(happenings(saved, BOARDS[game]))
    found = Counter((one.name, one.seat, *one.to) for one in happened if one.name not in UNANNOUNCED)
    missed = {name for name, *_ in Counter(announced(said)) - found}
    assert found or game == "race"  # it may be over before anyone stops on a special space
    assert not found - Counter(announced(said))
    assert not [
        name for name in missed if name.startswith("magic-") or (BOARDS[game].layout.cards and "friend" not in kind)
    ]
    helped = {(event.helper, event.seat) for event in said if isinstance(event, events.TurnCalled)}
    assert {(one.seat, *one.to) for one in happened if one.name == "helped"} <= helped


@some_games
def test_everyone_has_a_page_and_a_kind_word_and_no_page_comes_twice(game, kind):
    saved, _ = played(game, kind)
    book, friend = pages_of(saved), saved.position.friend
    seats = [player.seat for player in (*saved.position.players, *([friend.player] if friend else []))]
    assert 6 <= len(book) == len(set(told(book))) <= 12
    assert {page.sentences[0].who for page in book[2:-3]} >= {(seat,) for seat in seats}
    assert book[-3].sentences[0].who == (tuple(seats) if "together" in kind else saved.position.finished[:1])
    assert [sentence.who for sentence in book[-2].sentences[1:]] == [(seat,) for seat in seats]
    pictures = {figure.picture for figure in book[0].figures}
    assert any(name.startswith("light-piece-") for name in pictures) == ("friend" in told(book)) == ("friend" in kind)


def test_the_page_before_the_ball_is_the_winning_magic():
    saved, said = played("cinderella", "four")
    magic = [event for event in said if isinstance(event, events.Magic)][-1]
    sentence = pages_of(saved)[-4].sentences[0]
    assert (sentence.message, sentence.who) == (f"book-cinderella-magic-{magic.card}", (magic.seat,))


@pytest.mark.parametrize(
    ("game", "kind", "scenery", "untrue"),
    [
        ("cinderella", "short", True, r"five|carriage|rode|danced until"),
        ("pooh", "short", True, r"pole|snow"),
        ("pooh", "four", False, r"pole|snow"),
        ("pooh", "together", False, r"pole|crown|in front|won the"),
    ],
)
def test_a_book_neither_says_nor_shows_what_this_game_did_not_have(game, kind, scenery, untrue):
    board = BOARDS[game] if scenery else parse_board(BOARDS[game].source | {"scenery": []})
    book, words = pages_of(replace(played(game, kind)[0], source=board.source)), Messages()
    sentences = [words(each.message, who="Ada", people=2, times=1) for page in book for each in page.sentences]
    pictures = [figure.picture for page in book for figure in page.figures]
    assert not re.findall(untrue, " ".join(sentences + pictures), re.IGNORECASE)


@pytest.mark.parametrize("game", GAMES)
def test_night_falls_in_the_book_only_if_the_time_ran_out(game, monkeypatch):
    saved, _ = played(game, "together")
    for allowed, won in ((saved.position.time_used + 1, "won-together"), (saved.position.time_used, "won-late")):
        monkeypatch.setattr(ways, "time_allowed", lambda *_, allowed=allowed: allowed)
        book = pages_of(saved)
        assert (told(book)[-3], "time-up" in told(book)) == (won, won == "won-late")
    assert {page.figures[0].picture for page in book[told(book).index("time-up") + 1 :]} == {"book-night"}


def test_the_shortest_game_has_six_pages_and_nothing_that_was_undone():
    table = Tabletop(BOARDS["pooh"])
    table.join("pooh", "piglet")
    table.move("pooh", 1)
    table.move("piglet", 3)
    assert table.told(events.Special)
    table.ask(Undo())
    table.ask(PlacePiece(1, len(table.board.layout.track)))
    book = pages_of(table.updates[-1].saved)
    assert told(book) == ["cover", "opening", "first-move", "won", "everyone", "end"]
    assert [sentence.message for sentence in book[-2].sentences[1:]] == ["book-pooh-first-move.praise", "book-friend"]


@pytest.mark.parametrize("game", GAMES)
def test_every_page_has_its_drawings_and_sentences(game):
    designs, words = designs_of(game), Messages()
    assert {figure[0] for design in designs for figure in design.figures} <= picture_names()
    keys = [design.message for design in designs] + [f"{one.message}.praise" for one in designs if one.weight]
    keys += [f"{one.message}.thanks" for one in designs if one.tells in ("gift", "wish-given", "helped")]
    values = {"who": "Ada", "people": 1, "times": 2}
    assert [key for key in keys if not words.get(key, **values) or words.problems(key, **values)] == []


@pytest.mark.parametrize("kind", SOME_GAMES)
@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_no_book_of_its_own_gets_the_plain_one_in_every_way(game, kind, monkeypatch):
    plain = [design for design in designs_of(game) if design.message.startswith("book-plain-")]
    monkeypatch.setattr("appliance.book.designs.designs_of", lambda _: plain)
    assert 6 <= len(pages_of(played(game, kind)[0])) <= 12
