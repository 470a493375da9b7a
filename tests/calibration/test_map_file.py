import re
from unittest.mock import ANY

import pytest
from click.testing import CliRunner

from appliance.cli import main
from appliance.errors import BadInput
from appliance.games.layout import FULL_GRID
from appliance.kit.calibration.makers import shuffled_bench
from appliance.kit.calibration.map_file import MapFile
from appliance.settings.cell_map import CellMap, leds_by_cell
from appliance.settings.file import Settings, read_settings
from appliance.settings.wiring import Wiring
from tests.support.daemon_process import run_command
from tools.wiring_picture import CHECKOUT, STARTER

BACKWARDS = CellMap(sensors=tuple(reversed(range(80))), leds=tuple(range(80)))
COMMENTED = """# Built for Noël
[Wiring]  # as soldered
dice_button_gpio = 13

[Wiring.Map] # by hand
LEDs = [ # first [try]
  1, 2,   # only two so far
]  # to be finished

# the house's broker
[mqtt]
id = "attic"
"""


def calibrate_mock(*flags):
    return CliRunner().invoke(main, ["calibrate", "--mock", *map(str, flags)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_comment_and_other_setting_is_kept(tmp_path, encoding):
    path = tmp_path / "settings.toml"
    path.write_text(COMMENTED, encoding=encoding, newline="\r\n")
    original = path.read_bytes()
    path.chmod(0o640)
    file = MapFile(path)
    assert file.read_settings().wiring.dice_button_gpio == 13
    file.write_map(BACKWARDS)
    settings = read_settings(path)
    assert (settings.wiring.map, settings.wiring.dice_button_gpio, settings.mqtt.id) == (BACKWARDS, 13, "attic")
    assert re.findall("#.*", path.read_text()) == re.findall("#.*", COMMENTED)
    assert path.stat().st_mode & 0o777 == 0o640
    assert file.backup.read_bytes() == original


def test_a_second_calibration_replaces_the_first(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text("[Wiring]\n# no line end")
    MapFile(path).write_map(BACKWARDS)
    once = path.read_text()
    MapFile(path).write_map(Wiring().map)
    MapFile(path).write_map(BACKWARDS)
    assert path.read_text() == once
    assert once.startswith("[Wiring]\n# no line end\n")
    assert read_settings(path).wiring.map == BACKWARDS


@pytest.mark.parametrize("text", ["slipper_only = False\n", "[wiring.map]\nleds\u00a0= [1]\n"])
def test_a_file_as_people_type_it_takes_the_map(tmp_path, text):
    path = tmp_path / "settings.toml"
    path.write_text(text, encoding="utf-8")
    MapFile(path).write_map(BACKWARDS)
    assert read_settings(path).wiring.map == BACKWARDS


@pytest.mark.parametrize(
    "text",
    [
        "[wiring]\nring_leds = 12\nmap = {}\n",
        "wiring.ring_leds = 12\nslipper_only = false\n",
        "wiring.ring_leds = 12\nwiring.led_driver = 'spi'\nslipper_only = false\n[mqtt]\n",
        "[wiring.map]\nleds = 3\n[mqtt]\n[wiring]\nring_leds = 12\n",
        "[wiring]\nring_leds = 12\n[mqtt]\n[wiring.map]\nleds = [3]\n",
    ],
)
def test_the_wiring_may_be_written_in_any_of_tomls_ways(tmp_path, text):
    path = tmp_path / "settings.toml"
    path.write_text(text)
    MapFile(path).write_map(BACKWARDS)
    assert read_settings(path) == Settings(wiring=Wiring(ring_leds=12, map=BACKWARDS, led_driver=ANY))


def test_a_wiring_written_inline_is_refused_untouched(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text("wiring = {}\n")
    with pytest.raises(BadInput, match="cannot take the map"):
        MapFile(path).write_map(BACKWARDS)
    assert path.read_text() == "wiring = {}\n"


@pytest.mark.parametrize("text", ["", "{", '{"leds": [1]}', f'{{"leds": {list(range(80))}, "answers": {{"3": [80]}}}}'])
def test_damaged_progress_is_passed_over(tmp_path, text):
    (tmp_path / "settings.toml.calibrating").write_text(text)
    assert MapFile(tmp_path / "settings.toml").read_progress() is None


def test_led_layouts():
    assert leds_by_cell(FULL_GRID, "rows-snake", "top-left") == Wiring().map.leds
    assert leds_by_cell(FULL_GRID, "rows", "bottom-right") == tuple(reversed(range(80)))
    assert leds_by_cell(FULL_GRID, "columns-snake", "top-right")[8:10] == (15, 0)
    assert leds_by_cell(FULL_GRID, "rows-snake", "top-left", spare_leds=2)[19] == 12


def test_the_command_writes_the_led_order_it_is_told(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text(COMMENTED)
    result = calibrate_mock("--config", path, "--leds", "rows", "--first-led", "bottom-right")
    assert (result.exit_code, "Every sensor answered" in result.output) == (0, True)
    assert read_settings(path).wiring.map.leds == tuple(reversed(range(80)))


def test_a_mock_run_with_no_file_only_prints():
    result = calibrate_mock()
    assert result.exit_code == 0
    assert "Nothing was written" in result.output
    assert "[wiring.map]" in result.output


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        ("slipper_only = true", [], "no sensors"),
        ("[wiring]\nled_pin = 10", [], "led_pin"),
        ("", ["--leds", "columns", "--spare-leds", "7"], "--spare-leds"),
        ("[wiring]\nring_leds = 24", ["--leds", "columns", "--spare-leds", "6"], "150 is the most"),
    ],
)
def test_bad_input_exits_2_and_changes_nothing(tmp_path, text, flags, words):
    path = tmp_path / "settings.toml"
    path.write_text(text)
    result = calibrate_mock("--config", path, *flags)
    assert (result.exit_code, words in result.output) == (2, True)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], text)


def test_the_starter_is_calibrated_on_just_the_cells_that_have_a_sensor(tmp_path):
    path = tmp_path / "starter.toml"
    path.write_text((CHECKOUT / "config/starter.toml").read_text().replace("strip = true", "strip = false"))
    assert (
        "[12/12] Put a piece on cell 14 (row 3, column 5)"
        in run_command("calibrate", "--mock", "--config", path).stdout
    )
    assert read_settings(path).wiring.map == shuffled_bench(STARTER, STARTER.map.leds)._wiring.map != STARTER.map
