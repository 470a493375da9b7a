"""The base as the game loop sees it: scan it, light it, ask what is wrong with it.

Nothing here raises once it is open. A part that fails is named in `diagnosis` and retried, while the others carry on.
"""

from collections.abc import Sequence
from threading import Lock
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from appliance.hardware.faults import DeviceFault, Retried
from appliance.hardware.lights import DARK, LedFrame, LedOrder, Strip
from appliance.hardware.pins import PinFactory
from appliance.hardware.sensor_chain import SensorChain
from appliance.hardware.switches import SensorMatrix, Switches
from appliance.hardware.timings import Timings
from appliance.settings.wiring import Wiring

if TYPE_CHECKING:
    from appliance.hardware.bench import Bench


class Scan(NamedTuple):
    cells: frozenset[int]
    """Those with a magnet."""
    buttons: frozenset[str]
    """Those held down."""


class Sensors(Protocol):
    def read(self) -> frozenset[int] | None:
        """The cells with a magnet, or None for a spoiled scan."""

    def close(self) -> None: ...


def open_sensors(factory: PinFactory, wiring: Wiring) -> Sensors:
    if wiring.sensor_driver == "pins":
        return Switches(factory, {cell: wiring.sensor_gpios[number] for number, cell in wiring.cells_by_input.items()})
    return SensorChain(factory, wiring) if wiring.sensor_driver == "chain" else SensorMatrix(factory, wiring)


class Host(Protocol):
    """What the base is plugged into: a Raspberry Pi or the mock bench."""

    def pin_factory(self) -> PinFactory: ...

    def open_strip(self, wiring: Wiring, led_count: int) -> Strip: ...

    def close(self) -> None: ...


class Devices:
    def __init__(self, host: Host, wiring: Wiring, slipper_only: bool = False) -> None:
        self.wiring = wiring
        self.timings = Timings()
        self._host = host
        self.bench = cast("Bench", host)
        """The host as the mock bench. Use it only on mock pins."""
        self._slipper_only = slipper_only
        self._order = LedOrder(wiring, slipper_only)
        self._sensors = Retried("sensors", lambda: open_sensors(host.pin_factory(), wiring))
        self._buttons = Retried("buttons", lambda: Switches(host.pin_factory(), wiring.button_gpios))
        self._strip: Retried[Strip] = Retried("lights", lambda: host.open_strip(wiring, self._order.count))
        # The chain and the strip share a bus, and a scan's load pulse and transfer belong together.
        self._bus_lock = Lock()
        self._scan: Scan | None = None
        self._wanted: LedFrame | None = None
        self._shown: LedFrame | None = None
        self._closed = False
        self.sensing = False
        """Whether the last scan's cells were just read, and not carried over."""

    def scan(self, now_s: float) -> Scan | None:
        """Return the raw readings: the same object while nothing changes, and None until something has been read.

        Cells keep their last good reading through a fault, so that a loose wire lifts no piece.
        """
        with self._bus_lock:
            if self._closed:
                return None
            began_s = perf_counter()
            buttons = self._buttons.use(now_s, Switches.read)
            cells = None if self._slipper_only else self._sensors.use(now_s, lambda sensors: sensors.read())
            self.sensing = (buttons if self._slipper_only else cells) is not None
            self.timings.note("scan" if self.sensing else "failed scan", began_s)
            if self._shown is not self._wanted:
                self._strip.use(now_s, self._send)
            if cells is None:
                # A first scan that noise spoiled must not pass for an empty base.
                if self._scan is None and (buttons is None or not (self._slipper_only or self._sensors.fault)):
                    return None
                cells = self._scan.cells if self._scan else frozenset()
            if (reading := (cells, buttons or frozenset())) != self._scan:
                self._scan = Scan(*reading)
            return self._scan

    def show(self, now_s: float, cells: Sequence[int], slipper: Sequence[int]) -> None:
        """Sends the frame if it differs from the last. The caller has already limited its brightness and current."""
        frame = LedFrame(tuple(cells), tuple(slipper))
        with self._bus_lock:
            if frame != self._wanted and self._order.count and not self._closed:
                self._wanted = frame
                self._strip.use(now_s, self._send)

    @property
    def diagnosis(self) -> dict[str, DeviceFault]:
        """By part ("sensors", "buttons", "lights"), with the problem and the fix apart."""
        return {part.part: part.fault for part in (self._sensors, self._buttons, self._strip) if part.fault}

    @property
    def strip_driver(self) -> str | None:
        return self._strip.driver.name if self._strip.driver else None

    def close(self) -> None:
        """Puts out the LEDs, which would otherwise hold their last frame, and frees the pins."""
        with self._bus_lock:
            if self._strip.driver:
                self._wanted = DARK
                self._strip.use(float("inf"), self._send)
            self._closed = True
            for part in (self._strip, self._sensors, self._buttons):
                part.close()
            self._host.close()

    def _send(self, strip: Strip) -> bool:
        began_s = perf_counter()
        strip.show(self._order.along_strip(self._wanted or DARK))
        self.timings.note("frame sent", began_s)
        self._shown = self._wanted
        return True


def open_devices(wiring: Wiring, *, mock: bool, slipper_only: bool) -> Devices:
    """Raises BadInput for a wiring that cannot work, and Failure on a computer that is no Raspberry Pi."""
    wiring.check()
    return Devices(open_host(wiring, mock=mock, slipper_only=slipper_only), wiring, slipper_only)


def open_host(wiring: Wiring, *, mock: bool, slipper_only: bool) -> Host:
    if mock:
        from appliance.hardware.bench import Bench

        return Bench(wiring, slipper_only)
    from appliance.hardware.raspberry_pi import RaspberryPi

    return RaspberryPi()
