"""`slipperboard calibrate`: maps the sensors to the cells."""

from pathlib import Path

import click
from msgspec.structs import replace

from appliance.errors import BadInput, Failure
from appliance.hardware.raspberry_pi import RaspberryPi
from appliance.kit.calibration.makers import MakerAtTerminal, SimulatedMaker, shuffled_bench
from appliance.kit.calibration.map_file import MapFile, with_map
from appliance.kit.calibration.session import calibrate, resumed_survey
from appliance.kit.locations import INSTALLED_SETTINGS
from appliance.settings.cell_map import CORNERS, RUNS, leds_by_cell
from appliance.settings.file import Settings


@click.command()
@click.option("--config", type=Path, metavar="FILE", help=f"Settings file.  [default: {INSTALLED_SETTINGS}]")
@click.option("--leds", type=click.Choice(RUNS, case_sensitive=False), help="How the strip runs.")
@click.option("--first-led", type=click.Choice(CORNERS, case_sensitive=False), help="Where it begins, from above.")
@click.option("--spare-leds", type=click.IntRange(0, 6), help="Unused LEDs between one run and the next.")
@click.option("--restart", is_flag=True, help="Forget an unfinished calibration.")
@click.option("--mock", is_flag=True, help="Watch a simulated maker and base. Writes only if --config is given.")
def command(
    config: Path | None, leds: str | None, first_led: str | None, spare_leds: int | None, restart: bool, mock: bool
) -> None:
    """Find out which sensor serves each cell, and write it into the settings."""
    pi = None if mock else RaspberryPi()
    # A mock base's map must not replace a real one's unasked.
    file = None if mock and not config else MapFile(config or INSTALLED_SETTINGS)
    settings = file.read_settings() if file else Settings()
    if file and settings.slipper_only:
        raise BadInput(f"{file.path}: has slipper_only = true, so there are no sensors. Set it to false first.")
    wiring = replace(settings.wiring, strip=True) if mock else settings.wiring  # the simulated maker goes by the lights
    given_leds = None
    if leds or first_led or spare_leds is not None:
        given_leds = leds_by_cell(wiring.grid, leds or RUNS[0], first_led or CORNERS[0], spare_leds or 0)
    survey = resumed_survey(file.read_progress() if file and pi and not restart else None, given_leds, wiring)
    try:
        if pi:
            calibrate(pi, MakerAtTerminal(), survey, file)
        else:
            bench = shuffled_bench(wiring, survey.leds)
            calibrate(bench, SimulatedMaker(bench), survey, file)
    except KeyboardInterrupt:
        raise Failure(f"stopped with {len(survey.answers)} cells done. Run it again to go on from there.") from None

    if file:
        click.echo(f"\nThe map is in {file.path}, and the file as it was in {file.backup.name}.")
    else:
        click.echo("\nNothing was written. This is the mock base's map:\n")
        click.echo(with_map("", survey.cell_map(), wiring.columns))
    if troubles := survey.troubles():
        for trouble in troubles:
            click.echo(f"{trouble.kind}: {trouble.words}")
        cells = sorted({cell for trouble in troubles for cell in trouble.cells})
        meanwhile = f" Until then, the dashboard can have the game work around cells {cells}." if cells else ""
        raise Failure(f"some sensors need mending. Then run this again, which visits only those.{meanwhile}")
    click.echo("Every sensor answered." + (" To play: sudo systemctl start slipperboard" if pi else ""))
