import json
from functools import cache

import msgspec
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from appliance.art.pictures import is_picture
from appliance.art.sheet import sheet_svg
from appliance.display import board_view, sprites
from appliance.display.screen import Screen
from appliance.display.stage import prizes_of
from appliance.games.layout import Layout
from appliance.show import timing
from tests.display.screens import (
    LAYOUTS,
    PLAYERS,
    SCREENS,
    SIZES,
    cell,
    deliver,
    event,
    heard,
    photograph,
    published,
    state,
    view_for,
)
from tests.support.repeatable import examples

LONG_AFTER_S = 60


@pytest.fixture(autouse=True, scope="module")
def each_drawing_made_once():
    """The display keeps few, to spare a Pi's memory, and these tests leap from screen to screen."""
    sheets = cache(lambda layout: sheet_svg(msgspec.json.decode(layout, type=Layout), words=False))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sprites, "from_svg", cache(sprites.from_svg))
        patch.setattr(board_view, "sheet_svg", lambda layout, words: sheets(msgspec.json.encode(layout)))
        yield


def pixels(model, now_s=LONG_AFTER_S, size=SIZES[0]):
    return pygame.image.tobytes(photograph(model, now_s, size)[0], "RGB")


def test_no_two_screens_look_alike_even_without_their_words():
    above_the_caption = (photograph(heard(messages))[0].subsurface((0, 0, 800, 415)) for messages in SCREENS.values())
    assert len({pygame.image.tobytes(picture, "RGB") for picture in above_the_caption}) == len(SCREENS)


@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_has_its_pictures_and_comes_to_rest(name):
    model = heard(SCREENS[name])
    assert all(map(is_picture, model.moment(0).picture.names))
    assert not photograph(model, LONG_AFTER_S)[1]


@pytest.mark.parametrize("size", [*SIZES, (320, 240), (600, 1024), (1280, 480)])
def test_the_game_fills_a_screen_of_any_shape_and_stays_inside_it(size):
    picture, _ = photograph(heard(SCREENS["pooh-turn"]), size=size)
    bright = pygame.mask.from_threshold(picture, "white", (130, 130, 255, 255)).get_bounding_rects()
    used = bright[0].unionall(bright)
    assert picture.get_rect().inflate(-4, -4).contains(used)
    assert used.width > 0.9 * size[0] or used.height > 0.9 * size[1]


def test_a_display_started_in_mid_game_is_still_and_right_whatever_comes_first():
    game = "cinderella"
    followed = deliver(heard([state(game, players=[{**player, "at": 1} for player in PLAYERS[game]])]), [state(game)])
    late = heard([state(game)])
    assert not photograph(late, 0)[1]
    assert pixels(late, 0) == pixels(followed)
    assert pixels(heard([], first=[state(game)]), 0) == pixels(followed)


def test_drawing_only_what_has_changed_leaves_nothing_behind():
    asleep = [state("pooh"), view_for(state("pooh")[1], asleep=True)]
    names = ("pooh-rolled", "pooh-alone", "pooh-lobby", "pooh-guidance", "pooh-celebration", "pooh-trap")
    for messages in (*(SCREENS[name] for name in names), asleep, SCREENS["pooh-turn"]):
        model, fresh = heard(messages), pygame.Surface(SIZES[0])
        for now_s in (0.1, 0.9, 1.4):
            often_drawn = pixels(model, now_s)
        Screen(fresh).draw(model, now_s)
        assert often_drawn == pygame.image.tobytes(fresh, "RGB")


def test_a_piece_hops_along_every_space_of_its_move():
    path = [cell("pooh", space) for space in (9, 10, 11, 12)]
    moved = [{"seat": 0, "at": 12}, *PLAYERS["pooh"][1:]]
    model = heard([state("pooh")])
    deliver(model, [state("pooh", players=moved), event("moved", seat=0, to=12, cell=path[-1], path=path)])
    assert model.walks[0].cells == (cell("pooh", 8), *path)
    assert len({pixels(model, now_s) for now_s in (0, 0.3, 0.6, 0.9, LONG_AFTER_S)}) == 5
    assert photograph(model, 0.3)[1]


def test_a_card_turns_over_for_magic():
    model = heard(SCREENS["cinderella-magic"])

    def gold_pixels(now_s):
        stage = photograph(model, now_s)[0].subsurface((520, 12, 268, 270))
        return pygame.mask.from_threshold(stage, "#ffe49a", (2, 2, 2, 255)).count()

    before, edge_on, after = map(gold_pixels, (0.5, 1.42, 2.5))
    assert before < 100 < edge_on < after / 2


def test_once_the_die_has_tumbled_only_the_view_says_what_to_do():
    model = heard(SCREENS["cinderella-rolled"])
    assert model.caption(0) == "It is 4 for Yellow Star"
    assert model.moment(timing.ROLL_S).picture == model.view.picture


def test_the_last_magic_is_shown_before_the_celebration():
    model = heard([*SCREENS["cinderella-magic"], state("cinderella", winner=1, turn=None), event("won", seat=1)])
    assert [model.moment(t).picture.figure for t in (1, timing.MAGIC_S + 1, LONG_AFTER_S)] == [
        "cards",
        "winner",
        "winner",
    ]


@pytest.mark.parametrize("later", [event("withdrawn", seat=0, card="mice"), state("cinderella", paused=True)])
def test_a_card_leaves_the_stage_when_play_has_moved_on(later):
    assert deliver(heard(SCREENS["cinderella-card"]), [later], 0.5).moment(0.6).picture.figure != "cards"


def test_those_who_play_on_after_a_win_are_still_shown_their_turn():
    assert heard([state("pooh", phase="won", winner=1, turn=2)]).caption(0) == "Piglet's turn"


def test_an_offline_board_or_broker_hides_the_old_game_until_it_is_back():
    model = heard([state("pooh")])
    playing = pixels(model)
    offline = pixels(deliver(model, [("status", "offline")]))
    model.set_connected(False)
    assert len({playing, offline, pixels(model)}) == 3
    model.set_connected(True)
    assert pixels(deliver(model, [("status", "online")])) == playing


def test_the_screen_is_black_while_the_board_sleeps():
    model = heard([state("pooh"), view_for(state("pooh")[1], asleep=True)])
    assert not any(pixels(model))
    assert any(pixels(deliver(model, [state("pooh")])))


@pytest.mark.parametrize("name", ["שרה", "ليلى", "प्रिया", "서연", "มะลิ"])
def test_a_name_that_the_font_would_garble_gives_way_to_the_pieces(name):
    child = {"id": "a", "name": name, "birthday": None}
    family = {"children": [child], "seats": [], "first_seat": None, "at_table": [None, "a", None, None]}
    assert heard([state("pooh"), ("family", family)]).caption(0) == "Pooh's turn"


@pytest.mark.parametrize("name", ["Zoë", "<b>{0}%s</b>", "\0\n", "\u200b", "🦄", "W" * 500])
def test_a_name_is_only_text(name):
    family = {
        "children": [{"id": "a", "name": name, "birthday": None}],
        "seats": [],
        "first_seat": None,
        "at_table": [None, "a", None, None],
    }
    model = heard([state("pooh"), ("family", family)])
    assert model.caption(0) == f"{name}'s turn"
    assert pixels(model) != pixels(heard([state("pooh")]))


@pytest.mark.parametrize(
    ("name", "payload"),
    [
        ("state", b""),
        ("state", b"\xff\xfe"),
        ("state", b"[" * 100_000),
        ("state", b'{"game": "' + b"x" * 300_000 + b'"}'),
        ("state", b'{"turn": 9}'),
        ("state", b'{"players": [{"seat": -1, "at": 0}]}'),
        ("view", b'{"headline": 3}'),
        ("layout", b'{"boards": 3}'),
        ("event", b'{"event_type": "from_a_newer_board"}'),
        ("event", b'{"event_type": "won", "seat": 4}'),
        ("event", b'{"event_type": "gift", "seat": 0, "to": 4, "card": null}'),
        ("event", b'{"event_type": "rolled", "seat": 0, "roll": 2, "disc": null, "path": [256]}'),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_message_that_makes_no_sense_changes_nothing(name, payload):
    model = heard([state("pooh")])
    before = pixels(model, 1)
    model.receive(name, payload, 0)
    assert pixels(model, 1) == before


ODD_VALUES = st.none() | st.booleans() | st.integers(-2, 90) | st.sampled_from(["", "party", "pooh", "?", [], {}])


@examples(60)
@given(name=st.sampled_from(sorted(SCREENS)), value=ODD_VALUES, data=st.data())
def test_one_odd_field_never_stops_the_display(name, value, data):
    messages = json.loads(json.dumps(published(SCREENS[name])))
    holder, key = data.draw(st.sampled_from(messages)), 1
    while isinstance(holder[key], dict | list) and holder[key]:
        holder = holder[key]
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = "?" if holder[key] == "offline" else value
    model = heard([*messages, ("view", {})])
    assert any(pixels(model, 0.7))
    assert not photograph(model, LONG_AFTER_S)[1]


@pytest.mark.parametrize(
    ("screen", "caption"),
    [
        ("cinderella-miscounted", "You rolled 4, and 4 is here"),
        ("pooh-miscounted", "You picked yellow, and yellow is here"),
        ("pooh-out-of-turn", "It is Pooh\u2019s turn first"),
        ("pooh-fallen", "Christopher Robin goes here"),
        ("cinderella-mixed-up", "I got mixed up. Please check your cards"),
    ],
)
def test_the_caption_says_why(screen, caption):
    assert heard(SCREENS[screen]).caption(1) == caption


@pytest.mark.parametrize("screen", ["celebration", "won"])
@pytest.mark.parametrize("game", PLAYERS)
def test_the_last_picture_shows_everyone_who_played(game, screen):
    model = heard(SCREENS[f"{game}-{screen}"])
    pieces = [model.cast.picture(player["seat"]) for player in PLAYERS[game]]
    assert model.moment(1).picture.names == (pieces.pop(1), *pieces)


@pytest.mark.parametrize("screen", ["together-celebration", "together-won"])
@pytest.mark.parametrize("game", PLAYERS)
def test_together_nobody_is_singled_out(game, screen):
    messages = SCREENS[f"{game}-{screen}"]
    picture = heard(messages).moment(1).picture
    assert (heard(messages).caption(1), picture.seat, len(picture.names)) == (
        "Everyone wins!",
        None,
        len(PLAYERS[game]),
    )


def test_a_win_shows_only_what_was_won():
    def prizes(screen, *more):
        return prizes_of(heard([*more, *SCREENS[screen]]), 1)

    unmarked = msgspec.to_builtins(replace(LAYOUTS["pooh"], scenery=()))
    assert len(prizes("cinderella-short-celebration")) == 3
    assert prizes("pooh-short-celebration") == ("honey-pot",)
    assert prizes("pooh-won") == ("pole",)
    assert prizes("pooh-won", ("layout", {"boards": [unmarked]})) == ("crown",)


def test_the_time_left_is_seen_to_run_out():
    times = [state("pooh", way="together", time_left=left, time_allowed=40) for left in (40, 39, 1, 0)]
    assert len({pixels(heard([each])) for each in times}) == len(times)


LIGHT = [PLAYERS["cinderella"][0], {**PLAYERS["cinderella"][1], "light": True}]


def shown_the_way(game, space, **changes):
    guidance = {"seat": 1, "from_cell": 0, "to_cell": cell(game, space), "why": "miscounted"}
    return state(game, guidance=guidance, **changes)


@pytest.mark.parametrize(
    ("message", "caption"),
    [
        (shown_the_way("cinderella", 21, roll=6), "You rolled 6. That space is taken, so go here"),
        (shown_the_way("cinderella", 2, roll=4, players=[{"seat": 1, "at": 25}]), "You rolled 4, and 4 is here"),
        (shown_the_way("pooh", 16, disc="green", way="together"), "You picked green, which leads here"),
        (state("pooh", disc="green", way="together"), "It is green for Pooh"),
        (state("pooh", way="together", helper=2), "Piglet helps Pooh"),
        (state("cinderella", players=LIGHT, roll=3), "It is 3 for Friend of Light"),
        (state("cinderella", players=LIGHT, slipper=1), "Friend of Light makes a wish"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_no_caption_says_what_is_not_so(message, caption):
    family = {
        "children": [{"id": "a", "name": "Ada", "birthday": None}],
        "seats": [],
        "first_seat": None,
        "at_table": [None, "a", None, None],
    }
    more = [("family", family)] if message[1]["players"] is LIGHT else []
    assert heard([message, *more]).caption(0) == caption
