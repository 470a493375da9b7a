"""The Hall switches, read through a chain of SN74HC165 shift registers.

    Pi data in <- QH [chip 1] SER <- QH [chip 2] ... [last chip] SER <- QH [check chip] SER <- ground

Every chip shares the clock (CLK), the enable (CLK INH) and the load (SH/LD). A switch pulls its input low when a
magnet is near. The check chip's inputs are wired to CHECK_BYTE, which arrives last and so has crossed every link.
"""

from contextlib import ExitStack

from appliance.errors import phrase
from appliance.hardware.faults import DeviceFault
from appliance.hardware.pins import PinFactory, claim, open_spi
from appliance.settings.wiring import SPI_SELECTS, Wiring

CHECK_BYTE = 0xB4
"""It equals no shift of itself, so a lost or doubled clock edge shows."""
BAD_SCANS_FOR_A_FAULT = 10


class SensorChain:
    def __init__(self, factory: PinFactory, wiring: Wiring) -> None:
        with ExitStack() as opened:
            self._load_pin = opened.enter_context(claim(factory, wiring.sensor_load_gpio, output=True)).pin
            device = SPI_SELECTS.index(wiring.sensor_enable_gpio)
            self._spi = opened.enter_context(open_spi(factory, device, wiring.sensor_spi_hz, wiring.sensor_spi_mode))
            self.close = opened.pop_all().close
        self._inputs, self._scan_bytes = wiring.cells_by_input.items(), wiring.chip_count + 1
        self._last_bytes: list[int] | None = None
        self._cells: frozenset[int] = frozenset()
        self._bad_scans = 0

    def read(self) -> frozenset[int] | None:
        """Return the cells with a magnet (the same object while they are the same), or None for a spoiled scan."""
        received = self.read_bytes(self._scan_bytes)
        if received != self._last_bytes:
            if received[-1] != CHECK_BYTE:
                self._bad_scans += 1
                if self._bad_scans >= BAD_SCANS_FOR_A_FAULT:
                    raise DeviceFault(
                        phrase("sensors-silent"),
                        phrase("loose-wire"),
                    )
                return None
            # H leaves each chip first, as the byte's high bit, so bit n of this number is input n.
            levels = int.from_bytes(bytes(received), "little")
            self._cells = frozenset(cell for number, cell in self._inputs if not levels >> number & 1)
            self._last_bytes = received
        self._bad_scans = 0
        return self._cells

    def read_bytes(self, count: int) -> list[int]:
        """Return a byte for each chip, nearest first, unchecked."""
        self._load_pin.state = False
        self._load_pin.state = True
        # Zeros go out meanwhile, which leaves the LEDs' data line low.
        received: list[int] = self._spi.transfer(bytes(count))
        return received
