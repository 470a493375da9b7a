"""A real Raspberry Pi: its pins through lgpio, and the strip driver that its wiring asks for."""

import os
import tempfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from appliance.errors import Failure
from appliance.hardware.faults import DeviceFault
from appliance.hardware.lights import Strip
from appliance.hardware.pins import PinFactory
from appliance.hardware.spi_strip import SpiStrip
from appliance.hardware.ws281x_strip import Ws281xRefused, Ws281xStrip
from appliance.settings.wiring import SPI_DATA_OUT, Wiring

HEADER_CHIP_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
"""The GPIO chip that has the header's pins. Its number has moved between kernels; its label has not."""


def pi_model(root: Path = Path("/")) -> str | None:
    """Return a name such as "Raspberry Pi Zero 2 W Rev 1.0", or None on any other computer."""
    try:
        model = (root / "proc/device-tree/model").read_text(errors="replace").rstrip("\0\n")
    except OSError:
        return None
    return model if model.startswith("Raspberry Pi") else None


class RaspberryPi:
    def __init__(self, root: Path = Path("/")) -> None:
        if pi_model(root) is None:
            raise Failure(
                "this computer is not a Raspberry Pi, so it has no pins. "
                "Add --mock for mock pins, or try the whole game with: slipperboard play"
            )
        self._root = root
        self._factory: PinFactory | None = None
        self._ws281x_refusal: str | None = None

    def pin_factory(self) -> PinFactory:
        if self._factory is None:
            self._factory = _open_factory(_find_header_chip(_import_lgpio(), self._root))
        return self._factory

    def open_strip(self, wiring: Wiring, led_count: int) -> Strip:
        if wiring.led_gpio == SPI_DATA_OUT and wiring.led_driver != "ws281x":
            return SpiStrip(self.pin_factory(), wiring.led_color_order)
        # A refusal is final, since each failed begin() can leak memory and an open file.
        if self._ws281x_refusal is None:
            try:
                return Ws281xStrip(wiring, led_count)
            except Ws281xRefused as refusal:
                self._ws281x_refusal = str(refusal)
        fix = 'Set led_driver = "auto" in the settings, to let plain SPI drive them.'
        if wiring.led_gpio != SPI_DATA_OUT:
            fix = f"Move them to GPIO {SPI_DATA_OUT}: on GPIO {wiring.led_gpio} they need root, and a Pi 4 or older."
        raise DeviceFault(f"rpi-ws281x cannot drive the lights: {self._ws281x_refusal}.", fix)

    def close(self) -> None:
        factory, self._factory = self._factory, None
        if factory is not None:
            with suppress(Exception):
                factory.close()


def _open_factory(chip: int) -> PinFactory:
    from gpiozero.pins.lgpio import LGPIOFactory

    class RetriableFactory(LGPIOFactory):  # type: ignore[misc]
        def reserve_pins(self, requester: object, *names: object) -> None:
            """A device that fails to open would keep its reservation, and bar its own retry.

            `Wiring.check` has already refused a pin that is used twice.
            """

    factory = RetriableFactory(chip=chip)
    if factory.chip != chip:  # gpiozero 2.0.1 ignores the argument
        factory.close()
        raise DeviceFault(f"This gpiozero cannot open gpiochip{chip}.", "Install 2.0.1.post3 or later.")
    return factory


def _import_lgpio() -> Any:
    """Import lgpio from a temporary folder, since it makes a pipe in the working directory and fails if it cannot."""
    in_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None  # the SD card may be full or read-only
    home = Path.cwd()
    with tempfile.TemporaryDirectory(prefix="slipperboard-", dir=in_memory) as folder:
        os.chdir(folder)
        try:
            lgpio = import_module("lgpio")
        except ImportError:
            lgpio = None
        finally:
            with suppress(OSError):  # under sudo -u, this user may have no right to the folder it was started in
                os.chdir(home)
    if not hasattr(lgpio, "gpiochip_open"):  # PyPI's 0.0.0.2 is empty
        raise DeviceFault(
            "The lgpio library, which reaches the pins, is missing.",
            "Run install.sh again, or: sudo apt install python3-lgpio",
        )
    return lgpio


def _find_header_chip(lgpio: Any, root: Path) -> int:
    numbers = sorted(int(path.name.removeprefix("gpiochip")) for path in root.glob("dev/gpiochip[0-9]*"))
    labels = []
    for number in numbers:
        try:
            handle = lgpio.gpiochip_open(number)
        except lgpio.error:
            continue
        try:
            label = lgpio.gpio_get_chip_info(handle)[3]
        finally:
            lgpio.gpiochip_close(handle)
        if label in HEADER_CHIP_LABELS:
            return number
        labels.append(label)
    if len(labels) < len(numbers):
        raise DeviceFault("This user may not open /dev/gpiochip*.", "Add the user to the group gpio, and reboot.")
    raise DeviceFault(
        f"No GPIO chip has the header's pins (found: {', '.join(labels) or 'none'}).",
        "Use Raspberry Pi OS on a Zero 2 W, 3, 4 or 5.",
    )
