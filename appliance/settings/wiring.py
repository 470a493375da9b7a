"""The pin plan: the settings' `[wiring]` table. The drivers, the doctor and the wiring picture all read it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from appliance.errors import BadInput
from appliance.games.board_file import Side
from appliance.games.layout import FULL_GRID, Grid, Layout
from appliance.settings.cell_map import MAX_LEDS, NO_SENSOR, RING_LEDS, CellMap, check_list, leds_by_cell

# GPIO numbers that the Pi's own peripherals fix.
SPI_CLOCK, SPI_DATA_IN, SPI_DATA_OUT = 11, 9, 10
SPI_SELECTS = (8, 7)
"""CE0 and CE1."""
LED_GATE = SPI_SELECTS[0]
PWM_CHANNELS = {12: 0, 18: 0, 13: 1, 19: 1}
I2S_BIT_CLOCK, I2S_WORD_CLOCK, I2S_DATA_IN, I2S_DATA_OUT = 18, 19, 20, 21
POWER_BUTTON = 3
"""The kernel's `gpio-shutdown` overlay watches it. No other pin wakes a halted Pi."""


class Wiring(Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults are the full base. Pins are GPIO numbers, not places on the header. A button on 0 is absent."""

    columns: Side = FULL_GRID.columns
    rows: Side = FULL_GRID.rows
    slipper_button_gpio: int = 5
    dice_button_gpio: int = 6
    sensor_driver: Literal["chain", "pins", "matrix"] = "chain"
    sensor_gpios: tuple[int, ...] = ()
    sensor_row_gpios: tuple[int, ...] = ()
    sensor_row_level: Literal["low", "high"] = "low"
    sensor_settle_us: Annotated[int, Meta(ge=0, le=1000)] = 100
    sensor_clock_gpio: int = SPI_CLOCK
    sensor_data_gpio: int = SPI_DATA_IN
    sensor_enable_gpio: int = SPI_SELECTS[1]
    sensor_load_gpio: int = 25
    sensor_spi_mode: int = 0
    sensor_spi_hz: Annotated[int, Meta(ge=50_000, le=2_000_000)] = 500_000
    led_gpio: int = SPI_DATA_OUT
    led_driver: Literal["auto", "ws281x", "spi"] = "auto"
    led_color_order: Literal["grb", "rgb", "brg", "bgr", "gbr", "rbg"] = "grb"
    led_budget_ma: Annotated[int, Meta(ge=300, le=2000)] = 2000
    strip: bool = True
    ring_leds: Annotated[int, Meta(ge=0, le=24)] = RING_LEDS
    sound_output: Literal["i2s", "usb", "headphones", "hdmi"] = "i2s"
    map: CellMap = CellMap()

    def __post_init__(self) -> None:
        # A chain has its chips down the columns. Other inputs follow the cells, as far as they go.
        grid, is_chain = self.grid, self.sensor_driver == "chain"
        inputs = [x * grid.rows + y if is_chain else y * grid.columns + x for x, y in map(grid.position, grid.cells)]
        sensors = tuple(number if number < self.input_count else NO_SENSOR for number in inputs)
        force_setattr(self, "map", CellMap(self.map.sensors or sensors, self.map.leds or leds_by_cell(grid)))

    @property
    def grid(self) -> Grid:
        return Grid(self.columns, self.rows)

    @property
    def button_gpios(self) -> dict[str, int]:
        gpios = {"slipper": self.slipper_button_gpio, "dice": self.dice_button_gpio}
        return {name: gpio for name, gpio in gpios.items() if gpio}

    @property
    def absent(self) -> tuple[str, ...]:
        parts = {"slipper": self.slipper_button_gpio, "dice": self.dice_button_gpio}
        return tuple(part for part, has in (parts | {"strip": self.strip, "ring": self.ring_leds}).items() if not has)

    @property
    def chip_count(self) -> int:
        """In a chain, before the check chip."""
        return (self.columns * self.rows + 7) // 8

    @property
    def input_count(self) -> int:
        if self.sensor_driver == "chain":
            return 8 * self.chip_count
        return len(self.sensor_gpios) * (len(self.sensor_row_gpios) or 1)

    @property
    def cells_by_input(self) -> dict[int, int]:
        return {number: cell for cell, number in enumerate(self.map.sensors) if number != NO_SENSOR}

    @property
    def sensor_cells(self) -> tuple[int, ...]:
        return tuple(self.cells_by_input.values())

    @property
    def strip_leds(self) -> int:
        """The LEDs before the ring, with any that serve no cell."""
        return max(self.map.leds) + 1 if self.strip else 0

    @property
    def frame_budget_ma(self) -> int:
        """What is left for a frame by the LEDs that it lacks: 61 mA each in a larger ring, and 1 mA if never lit."""
        spares = max(0, self.strip_leds - len(self.map.leds))
        return self.led_budget_ma - 61 * max(0, self.ring_leds - RING_LEDS) - spares

    def describe_input(self, number: int) -> str:
        if self.sensor_driver == "chain":
            return f"chip {number // 8 + 1} input {'ABCDEFGH'[number % 8]}"
        row, column = divmod(number, len(self.sensor_gpios))
        return f"GPIO {self.sensor_gpios[column]}" + "".join(f" with {n}" for n in self.sensor_row_gpios[row : row + 1])

    def pin_plan(self) -> list[tuple[int, str]]:
        """Every GPIO that is taken, and by what."""
        keys = ["led_gpio", *(f"{name}_button_gpio" for name in self.button_gpios)]
        # The kernel holds all five SPI pins once the bus is on, whether or not a wire is on them.
        bus = {SPI_CLOCK, SPI_DATA_IN, SPI_DATA_OUT, *SPI_SELECTS} - {self.led_gpio}
        if self.sensor_driver == "chain":
            keys = [f"sensor_{line}_gpio" for line in ("clock", "data", "enable", "load")] + keys
            bus -= {SPI_CLOCK, SPI_DATA_IN, self.sensor_enable_gpio}
        plan = [(POWER_BUTTON, "the power button"), *((getattr(self, key), key) for key in keys)]
        plan += [(gpio, key) for key in ("sensor_gpios", "sensor_row_gpios") for gpio in getattr(self, key)]
        plan += [(gpio, "the SPI bus") for gpio in sorted(bus)]
        if self.led_gpio == SPI_DATA_OUT:
            plan = [pin for pin in plan if pin != (LED_GATE, "the SPI bus")] + [(LED_GATE, "the LED gate (CE0)")]
        if self.sound_output == "i2s":
            plan += [(gpio, "I2S sound") for gpio in (I2S_BIT_CLOCK, I2S_WORD_CLOCK, I2S_DATA_IN, I2S_DATA_OUT)]
        return plan

    def check(self) -> None:
        """Raises BadInput, with the reason, for a wiring that cannot work."""
        for gpio, key in self.pin_plan():
            if not 2 <= gpio <= 27:
                raise BadInput(f"wiring.{key}: is {gpio}. Give a GPIO number from 2 to 27, not a place on the header.")
        self._check_sensors()
        self._check_leds()
        check_list("sensors", self.map.sensors, self.grid, range(NO_SENSOR, self.input_count))
        check_list("leds", self.map.leds, self.grid, range(2 * MAX_LEDS))
        if (count := self.strip_leds + self.ring_leds) > MAX_LEDS:
            raise BadInput(f"wiring.map.leds: with the ring there are {count} LEDs, and {MAX_LEDS} is the most.")
        taken: dict[int, str] = {}
        for gpio, use in self.pin_plan():
            if gpio in taken:
                raise BadInput(f"wiring: GPIO {gpio} is used twice, by {taken[gpio]} and by {use}. Move one of them.")
            taken[gpio] = use

    def check_fit(self, layout: Layout) -> None:
        """Raises BadInput unless the board can be played on this base."""
        if layout.grid != self.grid:
            sizes = f"{layout.columns} columns and {layout.rows} rows, but the base has {self.columns} and {self.rows}"
            raise BadInput(f'is for {sizes}. Change "columns" and "rows" in the board, or under [wiring].')
        if unfelt := [cell for cell in layout.used_cells if self.map.sensors[cell] == NO_SENSOR]:
            raise BadInput(f"uses {self.grid.describe(unfelt[0])}, which has no sensor. Choose another cell.")

    def _check_leds(self) -> None:
        gpio = self.led_gpio
        if gpio == SPI_DATA_OUT:
            return
        if gpio in PWM_CHANNELS and self.sound_output == "headphones":
            reason = "is a PWM pin, and the headphone jack makes its sound with the same PWM unit"
        elif gpio == I2S_DATA_OUT and self.sound_output == "i2s":
            reason = "is the PCM pin, and I2S sound needs the same PCM unit"
        elif gpio not in PWM_CHANNELS and gpio != I2S_DATA_OUT:
            reason = "has no hardware that can time a WS2812B's bits"
        elif self.led_driver == "spi":
            reason = 'is not the SPI data pin, which led_driver = "spi" needs'
        else:
            return
        raise BadInput(f"wiring.led_gpio: GPIO {gpio} {reason}. Put the LEDs on GPIO {SPI_DATA_OUT}.")

    def _check_sensors(self) -> None:
        for key, drivers in (("sensor_gpios", ("pins", "matrix")), ("sensor_row_gpios", ("matrix",))):
            if bool(getattr(self, key)) != (needed := self.sensor_driver in drivers):
                fix = "Give it a list of GPIO numbers" if needed else f'Remove it, or use the driver "{drivers[0]}"'
                raise BadInput(f'wiring.{key}: does not suit sensor_driver = "{self.sensor_driver}". {fix}.')
        for line, allowed in (("clock", (SPI_CLOCK,)), ("data", (SPI_DATA_IN,)), ("enable", SPI_SELECTS)):
            if (gpio := getattr(self, key := f"sensor_{line}_gpio")) not in allowed:
                reason = "is not that pin of SPI0, and SPI made in software loses the chain's first bit"
                raise BadInput(f"wiring.{key}: GPIO {gpio} {reason}. Use GPIO {allowed[-1]}.")
        if self.sensor_spi_mode not in (0, 2, 3):
            raise BadInput(
                f"wiring.sensor_spi_mode: is {self.sensor_spi_mode}. Give 0, 2 or 3. "
                "(Mode 1 reads after the chain has shifted, and so loses its first bit.)"
            )
