"""The light show alone, given events that a table would take long to bring about."""

import random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from appliance.referee import events
from appliance.referee.state import Guidance, Scene, State
from appliance.referee.update import Update
from appliance.show.light.show import LightShow
from tests.light.lit_table import BOARDS
from tests.light.meters import assert_safe, worst_flashing

SCENE = Scene(
    State(phase="playing", turn=0),
    BOARDS["cinderella"].layout,
    cells={0: 44, 1: 12},
    movers=(0,),
    occupied=frozenset({44, 12}),
)
FIELDS = {
    "cells": (0, 1, 2),
    "game": "cinderella",
    "seat": 1,
    "cell": 12,
    "roll": 2,
    "disc": None,
    "path": (11, 12),
    "to": 0,
    "at": 2,
    "special": "trap",
    "from_cell": 3,
    "to_cell": 12,
    "unseen": False,
    "card": "mice",
    "transformed": True,
    "everyone": False,
    "turns": 1,
    "count": 1,
    "other": 0,
    "slip": "too_far",
    "notice": "ready",
    "way": "short",
}
EVENTS = [
    kind(**{field.name: FIELDS[field.name] for field in msgspec.structs.fields(kind) if field.required})
    for kind in events.Event.__subclasses__()
] + [
    *(events.Notice(notice, "11") for notice in get_args(events.Notice.__annotations__["notice"])),
    *map(events.WayChosen, ("classic", "together")),
    events.Gift(0, 1, None),
    events.Gift(0, 0, "mice", present=True),
    events.TurnCalled(0, helper=1),
    events.Won(1, together=True),
]
SCENE_AFTER = {
    events.Guided: replace(SCENE, state=State(guidance=Guidance(1, 3, 12))),
    events.Paused: replace(SCENE, state=State(paused=True)),
    events.NewGameAsked: replace(SCENE, state=State(question="new_game")),
    events.FellAsleep: replace(SCENE, asleep=True),
}


def shown(happened, scene, times_s):
    show = LightShow()
    show.react(Update(0, SCENE))
    show.react(Update(0, scene, happened))
    return [show.frame(t) for t in times_s]


@pytest.mark.parametrize("event", EVENTS, ids=repr)
def test_every_event_is_seen_and_then_is_over(event):
    scene, soon, later = SCENE_AFTER.get(type(event), SCENE), [0.1, 0.3, 0.6], [12, 13]
    before = SCENE_AFTER[events.Guided] if isinstance(event, events.Slipped) else SCENE
    if event == events.Notice("pairing_code", "11"):
        soon = [2.1]  # a pause comes before each digit
    assert shown((event,), scene, soon) != shown((), before, soon)
    assert shown((event,), scene, later) == shown((), scene, later)


@pytest.mark.parametrize("event", EVENTS, ids=repr)
def test_an_event_before_any_game_is_known_does_no_harm(event):
    times_s = [tick / 5 for tick in range(20)]
    assert_safe(list(zip(times_s, shown((event,), Scene(), times_s), strict=True)))


def test_a_storm_of_events_and_touches_is_safe():
    chance, show, recording = random.Random(4), LightShow(brightness=1.0, budget_ma=700), []
    for tick in range(400):
        scene = replace(SCENE, occupied=frozenset(chance.sample(range(80), 3)))
        show.react(Update(tick / 50, scene, (chance.choice(EVENTS),)))
        recording.append((tick / 50, show.frame(tick / 50)))
    assert_safe(recording, budget_ma=700)
    assert worst_flashing(recording) == 3


def test_a_second_thought_ends_the_show_for_the_landing_it_withdrew():
    show = LightShow()
    show.react(Update(0, SCENE, (events.Won(1),)))
    show.react(Update(1, SCENE, (events.Withdrawn(1, None),)))
    assert show.frame(3) == shown((), SCENE, [3])[0]
