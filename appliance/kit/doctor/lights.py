"""`doctor --lights`: patterns that show a wrong color order, a weak supply, a dead LED or a wrong LED order."""

from collections.abc import Callable, Iterator
from contextlib import closing

from appliance.hardware.devices import Devices, Host
from appliance.hardware.faults import DeviceFault, PinBusy
from appliance.settings.file import Settings
from appliance.show.light.frame import RING
from appliance.show.light.safety import Limiter

_COLORS = {
    0xFF0000: "All coral red. If the colors differ, set led_color_order.",
    0x00FF00: "All green. If they stop partway, check the first dark LED.",
    0x0000FF: "All blue.",
    0xFFFFFF: "All white. If the far end is yellow, too little of the 5 V reaches it.",
}
_WALKS = {
    0: "One light, along each row from the left, top row first. If not, see --leds in: calibrate --help",
    RING[0]: "One light, round the Slipper's ring.",
}


def show_lights(host: Host, settings: Settings, echo: Callable[[str], None], clock: Iterator[float]) -> None:
    """Light all the LEDs in each color, and then one at a time. Raises DeviceFault."""
    wiring = settings.wiring
    cells = wiring.grid.cells if wiring.strip and not settings.slipper_only else ()
    leds = [*cells, *(RING if wiring.ring_leds else ())]
    if not leds:
        raise DeviceFault("The settings say that this base has no lights.", 'See "strip" and "ring_leds" in [wiring].')
    patterns = [(dict.fromkeys(leds, color), 1.5, words) for color, words in _COLORS.items()]
    patterns += [({led: 0xFFFFFF}, 0.12, _WALKS.get(led, "")) for led in leds]
    with closing(Devices(host, wiring, settings.slipper_only)) as devices:
        limiter = Limiter(settings.preferences.brightness / 100, wiring.frame_budget_ma, wiring.grid)
        # The sensors need not be built yet. The scan only finds out whether the game has the pins.
        devices.scan(now_s := next(clock))
        for busy in (fault for fault in devices.diagnosis.values() if isinstance(fault, PinBusy)):
            raise busy
        for colors, length_s, words in patterns:
            if words:
                echo(words)
            until_s = now_s + length_s
            while now_s < until_s:
                devices.show(now_s, *limiter.limit(now_s, colors))
                if fault := devices.diagnosis.get("lights"):
                    raise fault
                now_s = next(clock)
        echo(f"Done, through {devices.strip_driver}. If all stayed dark, check the LEDs' 5 V, ground and DIN end.")
