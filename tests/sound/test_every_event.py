"""Every event of both games has a cue, and no cue that a family could replace has fallen silent."""

from collections import defaultdict
from functools import cache
from itertools import product
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from appliance.games.catalog import GAMES
from appliance.games.cinderella import CARDS
from appliance.games.layout import DISC_COLORS
from appliance.referee import events
from appliance.referee.inputs import DiceMode
from appliance.referee.position import SlipKind
from appliance.referee.state import PlayerState, State
from appliance.referee.update import Update
from appliance.referee.way_definitions import Way
from appliance.show.sound.narration import plan_for
from appliance.show.sound.plan import Audience
from tests.sound.ears import Ears, scene_of

SEATS = range(4)
NOTICES = get_args(events.Notice.__annotations__["notice"])
ABOUT_A_SEAT = (
    *(events.Left, events.Dark, events.Won, events.Arrived, events.FriendJoined, events.FriendLeft),
    *(events.OthersMayPlay, events.Skipped, events.CameBack, events.Removed, events.CardsSet, events.KeptOpen),
)
PLAIN = (
    *(events.Twinkle, events.PutRight, events.Paused, events.Resumed, events.NewGameAsked, events.NewGame),
    *(events.PutAway, events.LastGame, events.Bedtime, events.SlipperHeld, events.FellAsleep, events.Woke),
)


def happenings(game):
    """Each event, with every value that changes what is said."""
    alone = [kind() for kind in PLAIN] + [kind(seat) for kind in ABOUT_A_SEAT for seat in SEATS]
    alone += [events.GameChosen(game), events.Undone(1), events.Bedtime(reminder=True), events.Magic(None, None)]
    alone += [events.TrackShown((1, 2), learning=True, count=count) for count in (None, 0, 1, 12, 13)]
    alone += [events.Redone(1), events.FriendOffered(), events.TimeUp(), events.Won(0, together=True)]
    alone += [events.WayChosen(way) for way in get_args(Way)] + [events.TurnCalled(seat, helper=0) for seat in SEATS]
    alone += [events.Notice(notice, text) for notice in NOTICES for text in ("", "12.34.56.78:90")]
    alone += [events.TurnCalled(*call) for call in product([None, *SEATS], [False, True], range(3))]
    alone += [events.Rolled(0, roll, None, (1, 2, 3)) for roll in range(1, 7)]
    alone += [events.Rolled(0, None, disc, (1,)) for disc in DISC_COLORS]
    specials = {space.special for space in scene_of(game).layout.track} - {None, "pole", "goal"}
    if game == "race":
        specials.add("jump")
        alone += [events.Special(seat, special, 1, 1) for special in ("miss_turn", "again") for seat in (0, 1)]
    alone += [events.Special(seat, special, 1, 2) for special in specials for seat in (0, 1)]
    alone += [events.Guided(None, 1, None), events.Moved(0, 1, 1, (1,)), events.Hopped(0, 1, 1), events.Swapped(0, 1)]
    alone += [events.Guided(0, 1, scene_of(game).layout.track[4].cell, why=why) for why in get_args(SlipKind)[:-1]]
    alone += [events.Guided(1, 1, 2, why="out_of_turn")]
    for seat in SEATS:
        alone += [events.Joined(seat, 1), events.Placed(seat, 1), events.Finished(seat, everyone=True)]
        alone += [events.Guided(seat, None, None, why="not_felt")]
        alone += [events.Stayed(seat, unseen=False), events.Guided(seat, 1, 2), events.Guided(seat, None, 2)]
    for seat, card in product(SEATS, GAMES[game].cards):
        alone += [events.Godmother(seat), events.NothingToTransform(seat)]
        alone += [
            kind(seat, card) for kind in (events.CardTaken, events.CardAlreadyHeld, events.Magic, events.Withdrawn)
        ]
        alone += [events.CardChosen(seat, card, transformed=True)]
        alone += [events.Gift(0, seat, gift, present) for gift in (card, None) for present in (False, True)]
    before_a_move = (events.Withdrawn(0, None), events.Slipped(0, "too_far"))
    wishes = [(events.WishWaiting(seat),) for seat in SEATS if GAMES[game].cards]
    return [(event,) for event in alone] + [(event, events.Moved(0, 1, 1, (1,))) for event in before_a_move] + wishes


def scenes(game, happening):
    """Those that change what is said of it."""
    nearly_there = (PlayerState(0, 1, CARDS, CARDS[:4]), PlayerState(1, 0, light=True), PlayerState(2, 0))
    every = [scene_of(game, SEATS, round=0), scene_of(game, SEATS, way="together", time_left=1, time_allowed=9)]
    every += [
        scene_of(game, SEATS, way="short", finish_at=9),
        scene_of(game, players=(*nearly_there, PlayerState(3, 0))),
    ]
    match happening[0]:
        case events.TurnCalled(seat):
            alone = [seat or 0]
            every += [scene_of(game, SEATS, slipper=0), scene_of(game, alone, round=1)]
            every += [scene_of(game, alone, phase="lobby", round=0)]
        case events.Guided():
            every += [scene_of(game, turn=seat) for seat in SEATS] + [scene_of(game, disc=disc) for disc in DISC_COLORS]
            every += [scene_of(game, roll=roll) for roll in range(1, 7)]
        case events.Notice() | events.Twinkle():
            every += [scene_of(game, seats=[]), replace(scene_of(game), slipper_only=True)]
    return every


@cache
def moments():
    return [
        (happening, scene, mode)
        for game in GAMES
        for happening in happenings(game)
        for scene in scenes(game, happening)
        for mode in get_args(DiceMode)[: None if isinstance(happening[0], events.TurnCalled) else 1]
    ]


def cues_for(update, **audience):
    plan = plan_for(update, State(), Audience(**audience))
    return {each.cue for each in (*plan.sounds, *plan.lines)} | {
        f"name-{line.piece}" for line in plan.lines if line.piece
    }


def test_every_event_has_a_cue_and_every_cue_that_is_asked_for_exists(catalog):
    asked_for = defaultdict(set)
    for happening, scene, mode in moments():
        for names in ({}, dict.fromkeys(SEATS, "child-1")):
            asked_for[type(happening[0])] |= cues_for(Update(0, scene, happening), dice_mode=mode, names=names)
    assert {kind for kind, cues in asked_for.items() if cues} == set(events.Event.__subclasses__())
    assert set().union(*asked_for.values()) - catalog.keys() == {"child-1"}


def test_a_familys_recording_of_any_cue_of_the_first_release_is_still_heard(catalog):
    unheard = set(Path(__file__).with_name("cues-of-release-0.1.txt").read_text().split())
    assert len(unheard) > 150
    for happening, scene, mode in moments():
        for cue in unheard & cues_for(Update(0, scene, happening), dice_mode=mode, recorded=unheard):
            ears = Ears(catalog, scene, {cue: 1.0, "child-1": 0.5})
            ears.director.audience.dice_mode = mode
            ears.director.audience.names = dict.fromkeys(SEATS, "child-1")
            unheard -= {cue} & set(ears.happens(*happening).wait().cues())
    assert unheard == set()
