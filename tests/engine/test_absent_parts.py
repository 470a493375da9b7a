"""The narrator and the screens never ask for a button that the base lacks."""

import re

import pytest
from msgspec.structs import replace

from appliance.engine import Engine
from appliance.files.boards import read_board, shipped_board_file
from appliance.files.replay import checked
from appliance.games.layout import Grid
from appliance.referee.inputs import HouseRules, Opening
from appliance.show.light import shapes
from appliance.show.light.show import LightShow
from appliance.show.sound.director import Director
from appliance.simulation.watch import Watcher
from appliance.sounds.catalog import load_catalog
from appliance.view.viewer import Viewer
from tests.support.long_cases import quick_only

BOARD = read_board(shipped_board_file("cinderella", Grid(5, 3)))
ASKS = {"slipper": r"press the (big )?(glass )?slipper", "dice": r"dice button|the button"}


@pytest.mark.parametrize("way", quick_only(["classic", "together"], "together"))
@pytest.mark.parametrize("absent", [(), ("slipper", "dice", "ring")])
def test_a_whole_game_asks_for_just_the_buttons_that_there_are(absent, way):
    rules, catalog = HouseRules(dice_mode="die_only" if absent else "either", way=way), load_catalog()
    opening = Opening(0.0, (BOARD.source,), 1, rules, absent=absent)
    engine = Engine(opening, LightShow(grid=opening.grid), Director(catalog), Viewer())
    children, said, touches = Watcher(BOARD, 3, 0.0), [], set()
    for tick in range(1, 6000):
        lines = children.step(tick / 4, engine.table.scene)
        step = checked(
            engine.step([replace(x, t=tick / 4) for x in lines if getattr(x, "button", "") not in absent], tick / 4)
        )
        plays = [sound for sound in step.sounds if hasattr(sound, "cue")]
        said += [variant.words or "" for play in plays for variant in catalog[play.cue].variants]
        touches |= {touch.target for touch in step.view.touches} if step.view else set()
        if engine.table.scene.state.phase == "won":
            break
    assert engine.table.scene.state.phase == "won"
    assert bool(re.search(ASKS["slipper"], " ".join(said), re.IGNORECASE)) == (not absent)
    assert not (absent and re.search(ASKS["dice"], " ".join(said)))
    assert touches.issuperset(ASKS) if not absent else touches.isdisjoint(ASKS)


@pytest.mark.parametrize("grid", [Grid(5, 3), Grid(8, 8), Grid(4, 4), Grid(16, 16), Grid(12, 1)])
def test_every_sign_has_a_form_for_the_grid(grid):
    for sign in (shapes.PAUSE_SIGN, shapes.DIE_FACE, shapes.MOON, shapes.CROWN, shapes.BOLT, shapes.HEART):
        assert set() < set(shapes.drawn(sign, grid)) < set(grid.cells)
