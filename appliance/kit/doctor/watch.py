"""`doctor --watch`: the sensors and buttons, live. It reads a chain unchecked, so it also serves a part-built one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from itertools import repeat

from rich.console import Console
from rich.live import Live
from rich.text import Text

from appliance.hardware.bench import Bench
from appliance.hardware.devices import Host, Sensors, open_sensors
from appliance.hardware.faults import explained
from appliance.hardware.sensor_chain import SensorChain
from appliance.hardware.switches import Switches
from appliance.kit.doctor.chain_reading import chain_fault, chips_before_check_chip, probe
from appliance.settings.file import Settings
from appliance.settings.wiring import Wiring

_MARKS = {"#": "bold reverse", "?": "dim", "o": "green", ".": ""}


def watch_inputs(host: Host, settings: Settings, console: Console, clock: Iterable[float]) -> None:
    """Show the inputs at each tick, until the clock ends or Ctrl-C. Raises DeviceFault."""
    wiring, has_sensors = settings.wiring, not settings.slipper_only
    console.print(f"Try each button{', and a piece on each cell' * has_sensors}. Ctrl-C ends.")
    try:
        with closing(host), ExitStack() as opened, suppress(KeyboardInterrupt):
            buttons = opened.enter_context(closing(Switches(host.pin_factory(), wiring.button_gpios)))
            sensors = opened.enter_context(closing(open_sensors(host.pin_factory(), wiring))) if has_sensors else None
            panels = [_cells(sensors, wiring) if sensors else repeat(Text()), _buttons(buttons, wiring)]
            live, shown = opened.enter_context(Live(console=console, auto_refresh=False)), None
            for now_s in clock:
                if isinstance(host, Bench):
                    _move_simulated_hand(host, wiring.grid.cells, now_s)
                if (picture := Text.assemble(*map(next, panels))) != shown:
                    live.update(shown := picture, refresh=True)
    except Exception as error:
        raise explained("pins", error) from None


def _buttons(buttons: Switches[str], wiring: Wiring) -> Iterator[Text]:
    """Yield a line for each button, freshly read each time."""
    down, presses = frozenset[str](), Counter[str]()
    while True:
        before, down, picture = down, buttons.read(), Text()
        presses.update(down - before)
        for name in wiring.button_gpios:
            state, style = ("DOWN", "bold green") if name in down else ("up  ", "")
            picture.append(f"{name.title():8}{state}  pressed {presses[name]}x\n", style)
        yield picture


def _cells(sensors: Sensors, wiring: Wiring) -> Iterator[Text]:
    """Yield a map of the base, freshly read each time."""
    grid, before, worked, latest = wiring.grid, set[int](), set[int](), ""
    while True:
        wired, on, chain = _read(sensors, wiring)
        for cell in on - before:
            latest = f"Latest: {grid.describe(cell)}, on {wiring.describe_input(wiring.map.sensors[cell])}."
        worked, before, picture = worked | (before - on) & wired, on, Text()
        for cell in grid.cells:
            mark = "#" if cell in on else "?" if cell not in wired else "o" if cell in worked else "."
            picture.append(f" {mark} ", _MARKS[mark]).append("" if (cell + 1) % grid.columns else "\n")
        picture.append("\n# magnet   o has sensed one   . not yet   ? no sensor\n", "dim")
        yield picture.append(f"{len(worked)} of {len(wiring.cells_by_input)} have gone on and off. {latest}\n{chain}\n")


def _read(sensors: Sensors, wiring: Wiring) -> tuple[set[int], set[int], str]:
    """Return the cells that can be read, those with a magnet, and a line about the chain."""
    if not isinstance(sensors, SensorChain):
        return set(wiring.cells_by_input.values()), set(sensors.read() or ()), ""
    received = probe(sensors, wiring)
    if (chips := chips_before_check_chip(received, wiring.chip_count)) is None:
        chips = len(bytes(received).rstrip(b"\0"))  # no check chip yet: show the chips that say anything
    wired = {cell: number for number, cell in wiring.cells_by_input.items() if number < 8 * chips}
    on = {cell for cell, number in wired.items() if not received[number // 8] >> number % 8 & 1}
    return set(wired), on, f"{chain_fault(received, wiring) or 'The chain is whole.'}\n"


def _move_simulated_hand(bench: Bench, cells: range, now_s: float) -> None:
    step = int(now_s * 5)
    for cell in cells:
        bench.set_cell(cell, cell == step % len(cells))
    bench.set_button("slipper", step % 10 == 4)
    bench.set_button("dice", step % 10 == 9)
