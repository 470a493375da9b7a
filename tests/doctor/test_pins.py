"""The doctor at a modeled Pi, with each thing that a maker can get wrong."""

import io
import itertools
import re

import pytest
from rich.console import Console

from appliance.hardware.bench import Bench
from appliance.hardware.faults import PinBusy
from appliance.kit.doctor import base
from appliance.kit.doctor.examination import examine_pins
from appliance.kit.doctor.lights import show_lights
from appliance.kit.doctor.watch import watch_inputs
from appliance.settings.file import Settings
from appliance.settings.wiring import Wiring
from tests.hardware.chips import Chain


@pytest.fixture(autouse=True)
def few_probes(monkeypatch):
    monkeypatch.setattr(base, "PROBES", 4)  # each is thousands of pin changes in the model


def examine(pi, **settings):
    found = examine_pins(Settings(**settings), mock=False, root=pi.root)
    return {finding.part: f"{finding.verdict}: {finding.words} {finding.fix}" for finding in found}


def test_a_sound_base_passes_and_is_let_go(pi):
    pi.chain.set_magnet(2, "B")
    found = examine(pi)
    assert [words[:3] for words in found.values()] == ["ok:"] * 3
    assert "cell 12 (row 2, column 3)" in found["sensors"]
    assert pi.lgpio.handles == {}


@pytest.mark.parametrize(
    ("damage", "value", "words"),
    [
        ("qh_stuck_at", 0, "only zeros. Check 3.3 V"),
        ("qh_stuck_at", 1, "only ones. Check pin 2"),
        ("cut_after", 3, "beyond chip 4."),
        ("cut_after", 9, "beyond chip 10."),
        ("chips", Chain(sensor_chips=3).chips, "after 3 of the 10 sensor chips"),
        ("chips", Chain(sensor_chips=11).chips, "after 11 of the 10 sensor chips"),
    ],
)
def test_a_broken_chain_is_located(pi, damage, value, words):
    setattr(pi.chain, damage, value)
    found = examine(pi)["sensors"]
    assert found.startswith("fault")
    assert words in found


def test_a_miswired_check_chip_is_told_which_inputs(pi):
    pi.chain.chips[-1].inputs[0], pi.chain.chips[-1].inputs[7] = 1, 0
    assert "reads 0x35, not 0xB4. Its inputs C, E, F and H belong on 3.3 V" in examine(pi)["sensors"]


def test_a_lost_bit_points_at_the_clock(pi):
    said = examine(pi, wiring=Wiring(sensor_spi_mode=1))["sensors"]
    assert re.search(r"circuit boards[^.]*sensor_spi_mode = 0.*hand-wired[^.]*sensor_spi_mode = 2", said)


def test_a_wire_that_comes_and_goes_is_a_warning(pi, monkeypatch):
    transfer, loose = pi.lgpio.spi_xfer, itertools.cycle([None, 1, None, None])

    def shaky_transfer(*arguments):
        pi.chain.qh_stuck_at = next(loose)
        return transfer(*arguments)

    monkeypatch.setattr(pi.lgpio, "spi_xfer", shaky_transfer)
    assert examine(pi)["sensors"].startswith("warning: 1 of 4 scans were spoiled")


def test_a_shorted_button_is_named(pi):
    pi.lgpio.grounded.add(6)
    assert examine(pi)["buttons"].startswith("fault: Dice (GPIO 6): held down")


def test_slipper_only_has_no_chain_to_miss(pi):
    pi.chain.qh_stuck_at = 0
    found = examine(pi, slipper_only=True)
    assert found["sensors"].startswith("skipped")
    assert "16 LEDs" in found["lights"]


def test_the_running_game_is_left_alone(pi):
    pi.write("sys/fs/cgroup/system.slice/slipperboard.service/cgroup.procs", "412\n")
    assert "sudo systemctl stop slipperboard" in examine(pi)["pins"]
    assert (pi.lgpio.claims, pi.strip.frames) == ({}, [])


def test_no_frame_is_sent_while_another_program_has_the_pins(pi):
    pi.lgpio.busy.update({5, 6, 25})
    assert "held by another program" in examine(pi)["buttons"]
    with pytest.raises(PinBusy):
        show_lights(pi.host(), Settings(), print, itertools.count())
    with pytest.raises(PinBusy):
        watch_inputs(pi.host(), Settings(), Console(file=io.StringIO()), itertools.count())
    assert pi.strip.frames == []


def test_watching_a_part_built_chain(pi):
    pi.chain.chips = Chain(sensor_chips=2).chips

    def hand():
        for near in (True, False):
            pi.chain.set_magnet(1, "A", near)
            yield 0
        pi.chain.set_magnet(0, "B")
        pi.lgpio.grounded.add(5)
        yield 0

    screen = io.StringIO()
    watch_inputs(pi.host(), Settings(), Console(file=screen, width=200), hand())
    lines = [" ".join(line.split()) for line in screen.getvalue().splitlines()]
    assert lines[1:3] == [". o ? ? ? ? ? ? ? ?", "# . ? ? ? ? ? ? ? ?"]
    assert "1 of 80 have gone on and off. Latest: cell 10 (row 2, column 1), on chip 1 input B." in lines
    assert "Slipper DOWN pressed 1x" in lines


def test_the_light_test_visits_every_led_in_order_within_the_current_budget():
    bench, frames = Bench(Wiring()), []

    def clock():
        for tick in itertools.count():
            frames.append([*bench.last_frame.cells, *bench.last_frame.slipper])
            yield tick / 25

    show_lights(bench, Settings(), print, clock())
    lit = [[led for led, color in enumerate(frame) if color] for frame in frames]
    assert [leds[0] for leds, _ in itertools.groupby(lit) if len(leds) == 1] == list(range(96))
    assert max(sum(sum(color.to_bytes(3)) for color in frame) for frame in frames) * 20 / 255 < 2000
    assert not any(bench.last_frame.slipper)
