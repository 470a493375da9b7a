"""Play on a screen: no tap leads to anything that has to be put right."""

from itertools import product
from random import Random

import pytest

from appliance.engine import Engine
from appliance.files.traces import decode_line, encode_line
from appliance.referee import events
from appliance.referee.inputs import ButtonReading, CellReading, StartNewGame, Undo
from appliance.show.sound.director import Director
from appliance.sounds.catalog import load_catalog
from appliance.sounds.cues import PlayCue
from tests.support.long_cases import quick_only
from tests.view.screen import BOARDS
from tests.view.tablet import Tablet, monkey_burst

WAYS = ("classic", "short", "together")
OF_MAGNETS = (events.Guided, events.Slipped, events.NewGameAsked, events.PutAway, events.OthersMayPlay, events.KeptOpen)
EACH_ONCE = ("cinderella", "together"), ("pooh", "classic"), ("race", "short")


def seated(*seats, way="classic", **options):
    tablet = Tablet(**options)
    for seat in seats:
        tablet.tap("join", seat)
    for _ in range(WAYS.index(way)):
        tablet.tap("way")
    return tablet


def with_friend(**options):
    tablet = seated(1, **options)
    tablet.wait(5)
    tablet.tap("slipper")
    return tablet


def told(tablet, kind):
    return [event for event in tablet.events if isinstance(event, kind)]


@pytest.mark.parametrize("seed", quick_only(range(200), 0, 1))
def test_after_each_burst_of_a_monkey_the_cue_leads_to_a_winner(seed):
    random = Random(seed)
    rules = {"dice_mode": random.choice(("either", "die_only", "button_only")), "first_seat": random.choice((None, 2))}
    tablet = Tablet(seed, random.choice(list(BOARDS)), **rules)
    for _ in range(4):
        monkey_burst(tablet, random)
        standing = [piece.cell for piece in tablet.view.pieces if not piece.light and piece.cell is not None]
        assert len(set(standing)) == len(standing)
        tablet.win()
        if random.random() < 0.8:
            tablet.tap("game")
            assert tablet.state.phase == "lobby"
            for _ in range(random.choice((0, 0, 9, 30))):
                tablet.follow_the_cue()
    assert told(tablet, OF_MAGNETS) == []


@pytest.mark.parametrize(("game", "way"), quick_only(product(BOARDS, WAYS), *EACH_ONCE))
def test_each_way_is_won_and_the_next_game_keeps_the_way_and_the_friend(game, way):
    tablet = with_friend(game=game, way=way)
    tablet.win()
    assert tablet.view.story.is_the_end
    won_id, other = tablet.state.game_id, next(name for name in BOARDS if name != game)
    tablet.tap("game", game=other)
    state = tablet.state
    assert (state.phase, state.game, state.way, tablet.view.story) == ("lobby", other, way, None)
    assert [(player.seat, player.light) for player in state.players] == [(1, False), (2, True)]
    assert state.game_id != won_id


def test_a_tap_is_felt_at_once_after_the_slipper_was_mashed_and_a_second_does_nothing():
    tablet = seated(0, 2)
    tablet.tap("dice")
    for _ in range(80):
        tablet.tap("slipper")
        tablet.wait(0.125)
    tablet.tap("move")
    tablet.tap("move")
    assert (len(told(tablet, events.Twinkle)), len(told(tablet, events.Moved)), tablet.state.turns_taken) == (1, 1, 1)


def test_a_kept_trace_of_taps_replays_to_the_same_game():
    tablet = seated(0, 3, way="short")
    tablet.win()
    opening, *lines = [decode_line(encode_line(line)) for line in tablet.trace]
    engine = Engine(opening)
    engine.step(lines, tablet.t)
    assert engine.table.scene.state == tablet.state


def test_the_pieces_follow_the_parent_and_a_hand_can_take_over():
    tablet, layout = seated(0, 2), BOARDS["cinderella"].layout
    tablet.tap("dice")
    tablet.tap("move")
    assert tablet.view.pieces[0].path == told(tablet, events.Moved)[0].path
    for request in (Undo(), StartNewGame()):
        tablet.ask(request)
        tablet.wait(30)
        assert [piece.cell for piece in tablet.view.pieces] == [layout.start[0], layout.start[2]]
    assert told(tablet, OF_MAGNETS) == []

    for cell, on in ((layout.start[2], False), (layout.track[2].cell, True)):
        tablet.feed(CellReading(tablet.t, cell, on))
        tablet.wait(1.5)
    assert [player.at for player in tablet.state.players] == [0, 3]


@pytest.mark.parametrize("seed", quick_only(range(12), 0, 1, 2))
def test_whatever_was_done_with_magnets_the_screen_plays_on(seed):
    random = Random(seed)
    tablet = seated(0, 1, 3, seed=seed, game=random.choice(list(BOARDS)), way=random.choice(WAYS))
    for _ in range(12):
        tablet.follow_the_cue()
    magnets, track = set(tablet.engine.table.scene.occupied), BOARDS[tablet.game].layout.track
    for _ in range(25):
        cell = random.choice([*sorted(magnets) * 6, *(space.cell for space in track[:16])])
        magnets ^= {cell}
        tablet.feed(CellReading(tablet.t, cell, cell in magnets))
        tablet.wait(random.choice((0.5, 2, 6, 100)))
        if random.random() < 0.3:
            tablet.feed(ButtonReading(tablet.t, "dice"))
    tablet.tap("screen")
    tablet.wait(1)
    tablet.win()


def test_the_story_is_seen_and_the_sky_darkens():
    tablet, pictures, shares = seated(0, 2, way="together", magic_chance=0.3), set(), []
    while tablet.state.winner is None:
        tablet.follow_the_cue()
        pictures |= {figure.picture for figure in tablet.view.story.figures} if tablet.view.story else set()
        shares.append(tablet.view.dusk.share_gone)
    assert {"clock", "godmother", "card-pumpkin", "card-pumpkin-transformed"} <= pictures
    assert (shares, shares[0], shares[-1]) == (sorted(shares), 0, 1)
    in_time = seated(0, 2, way="together", magic_chance=1)
    in_time.win()
    assert [each.view.story.figures[0].picture for each in (in_time, tablet)] == ["book-dusk", "book-night"]


@pytest.mark.parametrize(("game", "way"), quick_only(product(BOARDS, WAYS), *EACH_ONCE))
def test_the_narrator_asks_for_nothing_that_a_screen_lacks(game, way):
    catalog = load_catalog()
    tablet = Tablet(game=game, director=Director(catalog), way=way)

    def listen(seconds):
        for _ in range(seconds * 2):
            tablet.wait(0.5)

    for tap in (("slipper",), ("join", 0), ("join", 2)):
        tablet.tap(*tap)
        listen(30)
    while tablet.state.winner is None:
        tablet.follow_the_cue()
        listen(8)
    listen(90)
    cues = {sound.cue for sound in tablet.sounds if isinstance(sound, PlayCue)}
    assert {"screen-how-to-start", "screen-how-to-join", "screen-how-to-play-again", "count-2"} <= cues
    assert not [cue for cue in cues if f"screen-{cue}" in catalog]
    assert not cues & {"how-to-roll", "how-to-draw", "make-room", "go-to-the-light"}
