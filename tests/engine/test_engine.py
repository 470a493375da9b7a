"""One step gives everything, and no part's fault stops the game."""

import pytest

from appliance.discovery.memory import Memory
from appliance.engine import Engine
from appliance.referee import events
from appliance.referee.debounce import STEADY_S
from appliance.referee.inputs import Asked, CellReading, Opening, Undo
from appliance.show.light.show import LightShow
from appliance.show.sound.director import Director
from appliance.sounds.catalog import load_catalog
from appliance.view.viewer import Viewer
from tests.view.screen import BOARDS, english

BOARD = BOARDS["cinderella"]
BAY, SPACE = BOARD.layout.start[0], BOARD.layout.track[1].cell
OPENING = Opening(0.0, (BOARD.source,), seed=1)
A_MOVE = [CellReading(1.0, BAY, True), CellReading(3.0, BAY, False), CellReading(3.5, SPACE, True)]


class Broken:
    def __getattr__(self, name):
        raise ZeroDivisionError


def whole_engine(**parts):
    return Engine(OPENING, **{"lights": LightShow(), "director": Director(load_catalog()), "viewer": Viewer()} | parts)


def test_one_step_gives_the_updates_the_light_the_sound_and_the_view():
    step = whole_engine().step(A_MOVE[:1], 2.0)
    assert events.Joined(0, BAY) in [event for update in step.updates for event in update.events]
    assert step.frame.cells[BAY]
    assert step.sounds
    assert english(step.view.feed[0].text) == "Blue Moon joined"
    assert (step.trace, step.faults) == ([OPENING, A_MOVE[0]], [])


def test_a_touch_is_lit_before_the_referee_has_judged_it():
    engine = whole_engine()
    dark = engine.step([CellReading(1.0, SPACE, True)], 1.0).frame
    assert engine.answer_touches(1.01, 1.01) is None
    lit = engine.answer_touches(1.0 + STEADY_S, 1.0 + STEADY_S)
    assert (dark.cells[SPACE], engine.table.scene.occupied) == (0, frozenset())
    assert lit.cells[SPACE] == engine.step((), 1.1).frame.cells[SPACE] != 0


@pytest.mark.parametrize(("part", "name"), [("lights", "lights"), ("director", "sound"), ("viewer", "view")])
def test_a_broken_part_is_named_and_the_others_carry_on(part, name):
    step = whole_engine(**{part: Broken()}).step(A_MOVE, 8.0)
    assert [failed for failed, _ in step.faults] == [name]
    assert step.updates[-1].scene.state.players[0].at == 2
    assert [bool(result) for result in (step.frame, step.sounds, step.view)].count(True) == 2


@pytest.mark.parametrize("line", [CellReading(9.0, 70, True), Asked(9.0, Undo())])
def test_after_a_fault_in_the_referee_the_same_game_is_taken_up(line):
    engine = whole_engine()
    before = engine.step(A_MOVE, 8.0).updates[-1].scene.state
    engine.table.feed = Broken()
    step = engine.step([line], 9.0)
    after = engine.table.scene.state
    assert ([part for part, _ in step.faults], bool(step.refusal)) == (["referee"], isinstance(line, Asked))
    assert (after.game_id, after.players) == (before.game_id, before.players)
    assert after.revision > before.revision


def test_the_very_first_input_may_be_an_explorers():
    assert Engine(OPENING, memory=Memory()).step([CellReading(1.0, SPACE, True)], 1.0).faults == []


def test_a_refusal_is_returned():
    assert "no turn to undo" in str(whole_engine().step([Asked(1.0, Undo())], 1.0).refusal)


def test_a_director_that_comes_late_hears_what_it_missed():
    engine = whole_engine(director=None)
    assert not engine.step([events.Notice("ready")], 0.0).sounds
    engine.director = Director(load_catalog())
    assert engine.step((), 1.0).sounds
