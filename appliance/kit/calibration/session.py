"""One run of `calibrate`, from what was kept of the last to the map in the settings."""

from contextlib import closing

from msgspec.structs import replace

from appliance.hardware.devices import Devices, Host
from appliance.kit.calibration.map_file import MapFile
from appliance.kit.calibration.survey import Survey
from appliance.kit.calibration.walk import Maker, Walk
from appliance.settings.cell_map import CellMap
from appliance.settings.wiring import Wiring


def resumed_survey(kept: Survey | None, given_leds: tuple[int, ...] | None, wiring: Wiring) -> Survey:
    """Return the kept survey, or a new one if that followed another LED order or other cells.

    Of one that was complete, only the cells with a fault are left to visit.
    """
    if kept is None or given_leds not in (None, kept.leds) or kept.cells != Survey((), wiring=wiring).cells:
        return Survey(given_leds or wiring.map.leds, wiring=wiring)
    kept.wiring = wiring
    if kept.next_cell is None:
        kept.forget_troubled_cells()
    return kept


def calibrate(host: Host, maker: Maker, survey: Survey, file: MapFile | None) -> None:
    """Complete the survey and, with a file, write its map. The progress is kept while a fault is left to mend."""
    wiring = survey.wiring
    replace(wiring, map=survey.cell_map()).check()
    by_input = replace(wiring, map=CellMap(tuple(range(wiring.input_count)), survey.leds))
    if file:
        # A file that cannot take the map should say so now, not after the last cell.
        file.text_with(survey.cell_map())
        file.keep_progress(survey)
    if survey.answers:
        maker.echo(f"Resuming, with {len(survey.answers)} cells done. To begin again, add --restart.")
    with closing(Devices(host, by_input)) as devices:
        Walk(devices, maker, survey, file.keep_progress if file else lambda _: None).run()
    if file:
        file.write_map(survey.cell_map())
        if not survey.troubles():
            file.forget_progress()
