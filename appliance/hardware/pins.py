"""Takes pins and SPI devices from a gpiozero factory, and says in plain words why one cannot be had."""

import warnings
from typing import Any

from gpiozero import InputDevice, OutputDevice, SPISoftwareFallback

from appliance.hardware.faults import DeviceFault, PinBusy

# gpiozero has no type hints.
PinFactory = Any
PinDevice = Any


def claim(factory: PinFactory, gpio: int, output: bool | None = None) -> PinDevice:
    """Return an input that is pulled up, or an output that starts at the level `output`."""
    try:
        if output is None:
            return InputDevice(gpio, pull_up=True, pin_factory=factory)
        return OutputDevice(gpio, initial_value=output, pin_factory=factory)
    except Exception as error:
        # lgpio has one class for every error, told apart only by its text.
        if "GPIO busy" not in str(error):
            raise
        fix = "If the game is running, stop it first: sudo systemctl stop slipperboard"
        raise PinBusy(f"GPIO {gpio} is held by another program or by an overlay.", fix) from None


def open_spi(factory: PinFactory, device: int, rate_hz: int, mode: int = 0) -> PinDevice:
    """Open hardware SPI, or raise DeviceFault. gpiozero's software stand-in would lose a bit of each scan."""
    # Not catch_warnings, which is unsafe among threads.
    warnings.filterwarnings("error", category=SPISoftwareFallback)
    try:
        spi = factory.spi(port=0, device=device)
    except SPISoftwareFallback as fallback:
        raise DeviceFault(
            f"/dev/spidev0.{device} cannot be opened ({fallback.__context__}).",
            "Put dtparam=spi=on in /boot/firmware/config.txt, add the user to the group spi, and reboot.",
        ) from None
    try:
        spi.clock_mode = mode
        spi.rate = rate_hz
    except BaseException:
        spi.close()
        raise
    return spi
