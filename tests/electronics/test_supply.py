"""Track widths, voltage drop and the guard's limits, by calculation. `pytest -s` prints the figures."""

import itertools

import numpy as np
import pytest

from appliance.hardware.audio.prepare import TARGET_LUFS
from appliance.sounds.mixing import SHARES
from electronics.hub import hub
from electronics.tile import TILE_COUNT
from tests.electronics.uploaded import uploaded

COPPER_MM, COPPER_OHM_MM = 0.035, 1.9e-5
"""One-ounce foil, at 50 °C."""
SUPPLY_A, LEDS_A, SIXTEEN_LEDS_A = 4.0, 2.0, 0.96
PI_A, IDLE_PI_A = 0.8, 0.35
"""Raspberry Pi gives the second as typical of a Zero 2 W. The first is assumed."""
AMPLIFIER_A, SPEAKER_A = 0.2, 0.45
"""A full-scale sine at 3 dB of gain: 1.8 V into 4 Ω."""
FUSE_OHMS = {"1.1A": 0.21, "1.5A": 0.12, "2A": 0.07, "5A": 0.02}
"""At worst, after a trip. The last is assumed."""
FUSE_HOLDS_AND_TRIPS_A = {"0.2A": (0.2, 0.4), "1.1A": (1.1, 2.2), "1.5A": (1.5, 3.0), "2A": (2.0, 3.5)}
MOSFET_OHMS, JACK_OHMS, CONTACT_OHMS, RIBBON_WIRE_OHMS_M = 0.010, 0.03, 0.02, 0.23
RIBBON_SUPPLY_WIRES, RIBBON_GROUND_WIRES = 3, 4
PI_NEEDS_V, LED_NEEDS_V = 4.63, 3.7
AT_THE_PLUG_V = 5.0

HUB, TILE = uploaded("hub"), uploaded("tile")


def warming_c(amps, width_mm):
    """IPC-2221, for a track on an outer layer."""
    square_mils = width_mm * COPPER_MM / 0.0254**2
    return (amps / (0.048 * square_mils**0.725)) ** (1 / 0.44)


def track_ohms(board, net, at_least_mm=0):
    """As if all the net's copper were in series, which can only overstate it."""
    lengths = [length / width for name, width, length in board.segments if name == net and width >= at_least_mm]
    assert lengths
    return COPPER_OHM_MM / COPPER_MM * sum(lengths)


def ribbon_ohms(meters, wires):
    return (RIBBON_WIRE_OHMS_M * meters + 2 * CONTACT_OHMS) / wires


def guard_drop_v():
    tracks = sum(track_ohms(HUB, net, at_least_mm=1.5) for net in ("JACK", "FUSED", "SOURCES", "5V"))
    return (PI_A + LEDS_A + AMPLIFIER_A) * (JACK_OHMS + FUSE_OHMS["5A"] + 2 * MOSFET_OHMS + tracks)


def worst_tile_loads():
    """The whole budget on any three tiles, two of them at full white."""
    for lit in itertools.permutations(range(TILE_COUNT), 3):
        amps = np.zeros(TILE_COUNT)
        amps[list(lit)] = SIXTEEN_LEDS_A, SIXTEEN_LEDS_A, LEDS_A - 2 * SIXTEEN_LEDS_A
        yield amps


def ladder(wires):
    """The resistance of each link from the hub's OUT, through the tiles, to its IN."""
    end = track_ohms(HUB, "5V_TILES") + ribbon_ohms(0.3, wires)
    return np.array([end, *[track_ohms(TILE, "5V") + ribbon_ohms(0.1, wires)] * (TILE_COUNT - 1), end])


def link_amps(ohms, loads):
    """Both ends are at one voltage, so the drops along the links add up to nothing."""
    taken = np.concatenate([[0], loads.cumsum()])
    return ohms @ taken / ohms.sum() - taken


def test_the_warming_formula_gives_the_figure_of_the_usual_tables():
    assert warming_c(1, 0.3) == pytest.approx(10, abs=0.5)


@pytest.mark.parametrize(
    ("net", "amps"), [*((net, SUPPLY_A) for net in ("JACK", "FUSED", "SOURCES", "5V")), ("5V_PI", 2)]
)
def test_the_trunk_lines_are_wide_enough(net, amps):
    narrowest = min(track.width_mm for track in hub().tracks if track.net == net)
    print(f"{net}: {narrowest} mm, {amps} A, {warming_c(amps, narrowest):.0f} °C")
    assert warming_c(amps, narrowest) < 20


@pytest.mark.parametrize(
    ("board", "net", "amps"),
    [
        (HUB, "5V_TILES", LEDS_A),
        (HUB, "5V_RING", SIXTEEN_LEDS_A),
        (HUB, "5V_AMP", AMPLIFIER_A),
        (HUB, "SPEAKER_P", SPEAKER_A),
        (HUB, "SPEAKER_N", SPEAKER_A),
        (TILE, "5V", LEDS_A),
        (TILE, "5V_LEDS", SIXTEEN_LEDS_A),
    ],
)
def test_the_narrowest_track_of_each_branch_could_carry_all_of_it(board, net, amps):
    narrowest = min(width for name, width, _ in board.segments if name == net)
    print(f"{net}: {narrowest} mm, {amps} A, {warming_c(amps, narrowest):.0f} °C")
    assert warming_c(amps, narrowest) < 20


def test_the_pi_has_enough_with_everything_at_full_load():
    drop = guard_drop_v() + PI_A * (FUSE_OHMS["1.5A"] + track_ohms(HUB, "5V_PI", 1.5) + CONTACT_OHMS)
    print(f"drop to the Pi: {drop:.2f} V")
    assert AT_THE_PLUG_V - drop > PI_NEEDS_V


def test_the_worst_led_has_enough():
    out, back = ladder(RIBBON_SUPPLY_WIRES), ladder(RIBBON_GROUND_WIRES)
    along = max(
        sum((ohms * link_amps(ohms, loads)).cumsum() for ohms in (out, back)).max() for loads in worst_tile_loads()
    )
    drop = guard_drop_v() + LEDS_A * FUSE_OHMS["2A"] + along
    drop += SIXTEEN_LEDS_A * (FUSE_OHMS["1.1A"] + track_ohms(TILE, "5V_LEDS"))
    print(f"drop to the worst LED: {drop:.2f} V")
    assert AT_THE_PLUG_V - drop > LED_NEEDS_V


@pytest.mark.parametrize(
    ("net", "amps"), [("5V_PI", PI_A), ("5V_TILES", LEDS_A), ("5V_RING", SIXTEEN_LEDS_A), ("5V_AMP", AMPLIFIER_A)]
)
def test_each_branch_has_one_fuse_that_holds_its_load_and_that_the_supply_can_trip(net, amps):
    (fuse,) = [ref for (ref, _), its_net in HUB.nets.items() if its_net == net and ref[0] == "F"]
    holds_a, trips_a = FUSE_HOLDS_AND_TRIPS_A[HUB.values[fuse]]
    assert amps <= holds_a < trips_a < SUPPLY_A - IDLE_PI_A


def test_nothing_but_a_fuse_is_on_the_jack():
    assert {ref for (ref, _), net in HUB.nets.items() if net == HUB.nets["J1", 1]} == {"J1", "F1"}


def test_at_full_volume_the_speaker_is_under_the_toy_limit():
    """Voice and music together, by the amplifier's data sheet and an assumed speaker: 88 dB for 1 W at 1 m."""
    (resistor,) = [ref for (ref, _), net in HUB.nets.items() if net == HUB.nets["U5", 2] and ref != "U5"]
    assert (HUB.values[resistor], HUB.nets[resistor, 1]) == ("100K", HUB.nets["U5", 7])
    gain_db, full_scale_dbv, ohms, one_watt_at_50_cm_db = 3, 2.1, 4, 88 + 6
    # One channel of a full-scale sine is -3 LUFS, and the mixer's shares add up to 1 at most.
    level_dbv = TARGET_LUFS + 3 + full_scale_dbv + gain_db
    loudest_db = level_dbv - 10 * np.log10(ohms) + one_watt_at_50_cm_db
    usual_db = loudest_db + 20 * np.log10(SHARES["voice"])
    print(f"at 50 cm: the narrator {usual_db:.0f} dB, and every channel at once at most {loudest_db:.0f} dB")
    assert loudest_db < 80


def test_the_guard_passes_a_5_volt_supply_and_no_6_volt_one():
    def limits_between(*nets):
        (value,) = [
            value
            for ref, value in HUB.values.items()
            if ref[0] == "R" and {HUB.nets[ref, 1], HUB.nets[ref, 2]} == set(nets)
        ]
        code, _, percent = value.removesuffix("%").partition(" ")
        return [float(code.replace("K", ".")) * (1 + sign * float(percent or 1) / 100) for sign in (-1, 1)]

    guard = {pin: HUB.nets["U1", number] for pin, number in (("supply", 1), ("under", 2), ("over", 3), ("ground", 4))}
    divider = [limits_between(*pair) for pair in itertools.pairwise(guard.values())]
    lowest, highest = [], []
    for top, middle, bottom, threshold_v in itertools.product(*divider, (0.4925, 0.5075)):
        lowest.append(threshold_v * (top + middle + bottom) / (middle + bottom))
        highest.append(threshold_v * (top + middle + bottom) / bottom)
    print(f"off under {min(lowest):.2f} to {max(lowest):.2f} V, and over {min(highest):.2f} to {max(highest):.2f} V")
    assert max(lowest) < 4.2
    assert 5.1 * 1.05 < min(highest) < max(highest) < 6 * 0.95, "a supply may be 5% off its label"


def test_the_guards_transistors_are_back_to_back_between_the_input_fuse_and_every_other():
    (source, gate, drain), (other_source, other_gate, other_drain) = (
        [HUB.nets[transistor, pin] for pin in (1, 4, 5)] for transistor in ("Q1", "Q2")
    )
    assert (source, gate) == (other_source, other_gate) == (source, HUB.nets["U1", 8])
    assert (drain, other_drain) == (HUB.nets["F1", 2], HUB.nets["U1", 7])
    beyond = {ref for (ref, _), net in HUB.nets.items() if net == other_drain} - {"Q2", "U1"}
    assert {ref[0] for ref in beyond} == {"F", "C"}
