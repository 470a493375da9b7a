"""Where a sensor chain is broken, told from a reading that is longer than the chain.

The check chip's SER is grounded, so a sound chain gives its bytes, the check byte, and then only zeros.
"""

from collections.abc import Sequence

from appliance.hardware.faults import DeviceFault
from appliance.hardware.sensor_chain import CHECK_BYTE, SensorChain
from appliance.settings.wiring import Wiring

CLOCK_FIX = (
    "On the circuit boards, press the ribbons home and keep sensor_spi_mode = 0. "
    "On a hand-wired base, shorten the clock wire or set sensor_spi_mode = 2. On either, try sensor_spi_hz = 100000."
)


def probe(chain: SensorChain, wiring: Wiring) -> list[int]:
    """Read twice as many bytes as the chain should have."""
    return chain.read_bytes(2 * wiring.chip_count + 2)


def chips_before_check_chip(received: Sequence[int], expected: int) -> int | None:
    if received[expected] == CHECK_BYTE:
        return expected
    sent = bytes(received).rstrip(b"\0")
    return len(sent) - 1 if sent.endswith(bytes([CHECK_BYTE])) else None


def chain_fault(received: Sequence[int], wiring: Wiring) -> DeviceFault | None:
    """Return what a `probe` shows to be wrong, or None if the chain is sound."""
    chips = chips_before_check_chip(received, count := wiring.chip_count)
    if chips == count:
        return None
    if chips is not None:
        return DeviceFault(
            f"The check chip comes after {chips} of the {count} sensor chips, and the chain is sound that far.",
            f"The whole base has {count}, with the check chip last.",
        )
    sent = bytes(received).rstrip(b"\0")
    if not sent:
        return DeviceFault(
            "The chain gives only zeros.",
            f"Check 3.3 V on pin 16 of chip 1, its pin 9 to GPIO {wiring.sensor_data_gpio}, "
            f"and pin 1 of every chip to GPIO {wiring.sensor_load_gpio}.",
        )
    if set(received) == {0xFF}:
        return DeviceFault(
            "The chain gives only ones.",
            f"Check pin 2 of every chip to GPIO {wiring.sensor_clock_gpio}, pin 15 to GPIO "
            f"{wiring.sensor_enable_gpio}, pin 1 to GPIO {wiring.sensor_load_gpio}, and each pin 10 to the next pin 9.",
        )
    bits = f"{int.from_bytes(bytes(received)):0{8 * len(received)}b}".rstrip("0")
    if bits.endswith(f"{CHECK_BYTE:08b}".rstrip("0")):
        return DeviceFault("The check byte comes a few bits early or late, so clock edges go astray.", CLOCK_FIX)
    if len(sent) > count:
        problem = f"The check chip reads 0x{received[count]:02X}, not 0x{CHECK_BYTE:02X}."
        return DeviceFault(problem, "Its inputs C, E, F and H belong on 3.3 V, and the others on ground.")
    return DeviceFault(
        f"Nothing comes from beyond chip {len(sent)}.",
        "Check its pin 10 to the next chip's pin 9, and that chip's pins 1, 2, 8, 15 and 16.",
    )
