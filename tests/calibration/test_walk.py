"""A maker at a mock base whose wires went in anyhow."""

import os

import pytest

from appliance.errors import Failure
from appliance.hardware.bench import Bench
from appliance.hardware.devices import Devices
from appliance.kit.calibration.makers import MakerAtTerminal, SimulatedMaker, shuffled_bench
from appliance.kit.calibration.map_file import MapFile
from appliance.kit.calibration.session import calibrate, resumed_survey
from appliance.settings.file import read_settings
from appliance.settings.wiring import Wiring
from tests.hardware.modeled_pi import ModeledPi


class Hands(SimulatedMaker):
    """Follows the light, except at the cells in `script`: there, each step is the sensors that are on, or a key."""

    def __init__(self, bench, script, stuck):
        super().__init__(bench)
        self.heard, self._script, self._steps = [], dict(script), []
        self._scripted, self._stuck = False, set(stuck)
        self._put(self._stuck)

    def echo(self, words):
        self.heard.append(words)
        for cell in list(self._script):
            if f"on cell {cell} " in words and "Put a piece" in words:
                self._steps = list(self._script.pop(cell))
                self._scripted = True
                return
        if "Put a piece on cell" in words and self._scripted:
            self._put(set())
            self._scripted, self._piece_on = False, None

    def wait_a_moment(self):
        if not self._scripted:
            return super().wait_a_moment()
        step = self._steps.pop(0)
        self._now_s += 0.25 if isinstance(step, set) else 0.02
        if step is KeyboardInterrupt:
            raise step
        if isinstance(step, set):
            self._put(step)
        for name in ("slipper", "dice"):
            self._bench.set_button(name, step == name)
        return self._now_s, step if step in ("next", "back") else None

    def _put(self, cells):
        for name in ("slipper", "dice"):
            self._bench.set_button(name, False)
        for cell in range(80):
            self._bench.set_cell(cell, cell in cells | self._stuck)

    @property
    def visited(self):
        return [int(words.split("cell ")[1].split()[0]) for words in self.heard if "Put a piece on cell" in words]


def resting(*cells):
    return [set(cells)] * 3


@pytest.fixture
def file(tmp_path):
    (tmp_path / "settings.toml").write_text("# mine\n")
    return MapFile(tmp_path / "settings.toml")


def walk(file, script=(), stuck=(), given_leds=None):
    survey = resumed_survey(file.read_progress(), given_leds, Wiring())
    bench = shuffled_bench(Wiring(), survey.leds)
    hands = Hands(bench, script, stuck)
    calibrate(bench, hands, survey, file)
    return survey, hands


def misread_cells(file):
    """With the settings as they now are, the cells on which the game would not see a piece."""
    wiring = read_settings(file.path).wiring
    bench = shuffled_bench(Wiring(), wiring.map.leds)
    devices = Devices(bench, wiring)
    misread = []
    for cell in range(80):
        bench.set_cell(cell, True)
        if devices.scan(0).cells != {cell}:
            misread.append(cell)
        bench.set_cell(cell, False)
    return misread


def kinds(survey):
    return [(trouble.kind, trouble.cells) for trouble in survey.troubles()]


def test_the_map_is_right_whatever_order_the_wires_went_in(file):
    assert len(misread_cells(file)) > 70
    survey, _ = walk(file)
    assert misread_cells(file) == kinds(survey) == []
    assert file.read_progress() is None


def test_clumsy_hands_do_no_harm(file):
    script = {
        5: [{4}] * 5 + resting(5),  # slow to leave the cell before
        20: [{18}, {11}, {10}, *resting(20)],  # slid there
        30: [set(), *resting(29), {29}, *resting(30)],  # put back on the cell before
        40: [*resting(40, 70), {40}],  # a second piece in the hand
    }
    survey, hands = walk(file, script)
    assert misread_cells(file) == kinds(survey) == []
    assert any("already answered for cell 29" in words for words in hands.heard)


@pytest.mark.parametrize("back", ["back", "dice"])
def test_a_wrong_cell_can_be_taken_back(file, back):
    _, hands = walk(file, {7: resting(17), 8: [back]})
    assert hands.visited[6:11] == [6, 7, 8, 7, 8]
    assert misread_cells(file) == []


def test_a_held_slipper_skips_one_cell(file):
    survey, _ = walk(file, {3: ["slipper"], 4: ["slipper"] * 5 + resting(4)})
    assert kinds(survey) == [("dead", (3,))]


def test_a_dead_sensor_is_named_gets_the_spare_input_and_alone_is_visited_again(file):
    survey, _ = walk(file, {33: [set(), "next"]})
    assert kinds(survey) == [("dead", (33,))]
    assert "cell 33 (row 4, column 4)" in survey.troubles()[0].words
    assert misread_cells(file) == []
    survey, hands = walk(file)
    assert (hands.visited, kinds(survey)) == ([33], [])


def test_a_stuck_sensor_is_taken_for_no_other_cell(file):
    survey, _ = walk(file, {12: [set(), set(), set(), "next"]}, stuck=[12])
    assert kinds(survey) == [("dead", (12,)), ("stuck", ())]
    assert misread_cells(file) == []


def test_two_sensors_on_one_input_are_doubled(file):
    survey, _ = walk(file, {51: [set(), *resting(50), "slipper"]})
    assert kinds(survey) == [("doubled", (50, 51))]
    assert misread_cells(file) == []


def test_two_bridged_inputs_are_doubled(file):
    both = [set(), *resting(60, 61), "next"]
    survey, _ = walk(file, {60: both, 61: both})
    assert kinds(survey) == [("doubled", (60, 61))]
    assert set(misread_cells(file)) <= {60, 61}


def test_a_stopped_walk_leaves_the_settings_alone_and_resumes(file):
    with pytest.raises(KeyboardInterrupt):
        walk(file, {70: [KeyboardInterrupt]})
    assert file.path.read_text() == "# mine\n"
    _, hands = walk(file)
    assert hands.visited == list(range(70, 80))
    assert misread_cells(file) == []


def test_another_led_order_begins_afresh(file):
    with pytest.raises(KeyboardInterrupt):
        walk(file, {3: [KeyboardInterrupt]})
    _, hands = walk(file, given_leds=tuple(range(80)))
    assert len(hands.visited) == 80


def test_on_a_pi_whose_pins_the_game_holds_it_says_so_and_lights_nothing(file, tmp_path, monkeypatch):
    with ModeledPi(tmp_path / "pi", monkeypatch) as pi:
        pi.lgpio.busy.update({5, 6, 25})
        maker = SimulatedMaker(Bench(Wiring()))
        with pytest.raises(Failure, match="sudo systemctl stop slipperboard"):
            calibrate(pi.host(), maker, resumed_survey(None, None, Wiring()), file)
        assert pi.strip.frames == []


def test_the_keyboard_says_next_or_back_until_it_ends(monkeypatch):
    reading, writing = os.pipe()
    with os.fdopen(reading) as keyboard:
        monkeypatch.setattr("sys.stdin", keyboard)
        maker = MakerAtTerminal()
        for typed, key in ((b"\n", "next"), (b" B\n", "back"), (b"", None)):
            os.write(writing, typed)
            assert maker.wait_a_moment()[1] == key
        os.close(writing)
        assert [maker.wait_a_moment()[1] for _ in range(2)] == [None, None]
