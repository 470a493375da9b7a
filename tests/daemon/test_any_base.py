"""Whole games through each sensor driver on mock pins, and on bases that lack a part."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from appliance.errors import BadInput
from appliance.files.boards import shipped_board_file
from appliance.games.layout import Grid
from appliance.settings.file import read_settings
from appliance.settings.wiring import Wiring
from tests.daemon.loop_board import some_by_default
from tests.support.rig import Rig
from tools.wiring_picture import CHECKOUT, STARTER

CHESSBOARD = {"columns": 8, "rows": 8, "sound_output": "usb", "ring_leds": 0}
MATRIX = CHESSBOARD | {
    "sensor_driver": "matrix",
    "sensor_gpios": (4, 12, 13, 14, 15, 16, 17, 18),
    "sensor_row_gpios": tuple(range(20, 28)),
    "sensor_settle_us": 0,
}
BASES = {
    "pins": STARTER,
    "chain": Wiring(**CHESSBOARD),
    "reed matrix": Wiring(**MATRIX),
    "Hall matrix": Wiring(**MATRIX, sensor_row_level="high"),
    "no lights": replace(STARTER, strip=False),
    "no Slipper": replace(STARTER, slipper_button_gpio=0),
    "no Dice": replace(STARTER, dice_button_gpio=0),
    "sensors alone": replace(STARTER, slipper_button_gpio=0, dice_button_gpio=0, strip=False),
}


@pytest.fixture
def base(mosquitto, client, tmp_path):
    rigs = []

    def start(wiring, games=("cinderella",), **setup):
        rigs.append(Rig(mosquitto.url, client, tmp_path / "state", speaks=False, wiring=wiring, games=games))
        return rigs[-1].start(**setup)

    yield start
    for rig in rigs:
        rig.stop()


@pytest.mark.parametrize("name", some_by_default(BASES, "pins", "reed matrix", "sensors alone"))
def test_two_children_play_to_a_winner(base, name):
    """Each moves her piece by a real die, or by Dice on every third turn if there is one."""
    game, wiring = base(BASES[name]), BASES[name]
    board = game.daemon.boards.by_game()["cinderella"]
    layout, scene = board.layout, lambda: game.daemon.driver.scene
    game.put(*layout.start[:2])
    for turn in range(400):
        seat = scene().state.turn or 0
        roll, players = turn * 5 % 7 % 6 + 1, scene().state.players
        if turn % 3 == 2 and "dice" not in wiring.absent:
            game.press("dice", roll=roll)
        me, other = (next(each for each in players if (each.seat == seat) == mine) for mine in (True, False))
        place = (me.at + roll) % (len(layout.track) + 1)
        place = (place + 1) % (len(layout.track) + 1) if place == other.at != 0 else place
        game.carry(layout.cell_of(me.at, seat), layout.cell_of(place, seat))
        game.wait(2)
        if scene().state.slipper is not None:
            assert "slipper" not in wiring.absent
            game.press("slipper")
        if scene().state.phase == "won":
            break
    assert game.state["phase"] == "won"
    assert not game.events("slipped")
    assert game.health["parts"]["sensors"]["ok"]
    assert any(color != "000000" for frame in game.client.all("sim/leds") for color in frame["cells"])
    assert {len(frame["cells"]) for frame in game.client.all("sim/leds")} == {len(wiring.grid.cells)}


def test_dice_on_the_empty_starter_does_not_change_to_a_game_whose_sheet_was_not_printed(base):
    game = base(STARTER, games=read_settings(CHECKOUT / "config/starter.toml").games)
    game.press("dice")
    game.put(13, 14)
    assert game.state["game"] == "cinderella"


def test_the_friend_of_light_takes_the_other_of_two_bays(base):
    game = base(STARTER)
    game.put(13)
    game.live(15)
    game.press("slipper")
    assert [(each["seat"], each.get("light", False)) for each in game.state["players"]] == [(0, True), (1, False)]


def test_no_friend_is_offered_by_a_button_that_is_not_there(base):
    game = base(BASES["no Slipper"])
    game.put(13)
    game.live(15)
    assert not game.events("friend_offered")


def test_with_no_ring_the_cells_blink_the_pairing_code(base):
    game = base(STARTER)
    game.live(5)
    game.request("pairing", stage="asking", code="21")
    greens = []
    for _ in range(130):
        game.live(0.05)
        greens.append(game.daemon.devices.bench.last_frame.cells[7] > 0)
    assert sum(now and not before for before, now in pairwise(greens)) == 3


def test_the_starters_lights_keep_to_what_the_pi_can_give(base):
    game = base(STARTER)
    game.request("settings", brightness=100)
    game.request("pairing", stage="paired")
    game.daemon.driver.engine.lights.touch(dict.fromkeys(range(15), True), game.now_s)
    game.live(0.1)
    duty = sum(sum(color.to_bytes(3)) for color in game.daemon.devices.bench.last_frame.cells)
    assert 250 < duty * 20 / 255 + 30 <= 400


def test_a_board_for_another_grid_is_left_out_with_the_reason(base):
    game = base(STARTER, games=("cinderella", "pooh"))
    assert "is for 10 columns and 8 rows, but the base has 5 and 3" in game.health["parts"]["boards"]["message"]


def test_a_base_that_no_board_fits_says_so(base):
    with pytest.raises(BadInput, match="no board fits this base"):
        base(Wiring(columns=7))


def test_a_board_may_not_use_a_cell_that_has_no_sensor(base, tmp_path):
    file = tmp_path / "board.toml"
    file.write_text(shipped_board_file("cinderella", STARTER.grid).read_text().replace("cell = 9", "cell = 8"))
    with pytest.raises(BadInput, match=r"cell 8 \(row 2, column 4\), which has no sensor"):
        base(STARTER, board_file=file)


def test_the_mock_base_takes_the_size_of_a_board_that_is_named(base):
    game = base(Wiring(), board_file=shipped_board_file("cinderella", Grid(5, 3)))
    game.send("sim/input", {"cell": 15, "on": True})
    game.put(14, 13)
    assert [player["seat"] for player in game.state["players"]] == [0, 1]
