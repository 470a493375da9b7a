"""`slipperboard doctor`: checks a board, or tests one step of its build."""

import logging
import os
from functools import partial
from itertools import chain
from pathlib import Path

import click
from rich.console import Console

from appliance.errors import BadInput, Failure
from appliance.hardware.devices import open_host
from appliance.kit.doctor.examination import examine
from appliance.kit.doctor.findings import Finding, print_findings
from appliance.kit.doctor.lights import show_lights
from appliance.kit.doctor.outputs import check_sound
from appliance.kit.doctor.report import whole_report
from appliance.kit.doctor.waiting import ticks
from appliance.kit.doctor.watch import watch_inputs
from appliance.kit.locations import INSTALLED_SETTINGS, INSTALLED_STATE_DIR
from appliance.settings.file import default_state_dir, load_settings


@click.command()
@click.option("--config", type=Path, metavar="FILE", help=f"Settings file.  [default: {INSTALLED_SETTINGS}]")
@click.option("--broker", metavar="mqtt://HOST:PORT", help="Check this broker, not the one in the settings.")
@click.option("--state-dir", type=Path, metavar="DIR", help="Where games are kept.")
@click.option("--watch", is_flag=True, help="Only show the sensors and buttons, live.")
@click.option("--seconds", type=click.IntRange(1, 3600), default=3600, help="End --watch after this long.")
@click.option("--lights", is_flag=True, help="Only light the LEDs: each color, then one at a time.")
@click.option("--sound", is_flag=True, help="Only play a tune.")
@click.option("--report", type=click.Path(dir_okay=False, path_type=Path), help="Also write a report to send.")
@click.option("--mock", is_flag=True, help="Use mock pins.")
def command(
    config: Path | None,
    broker: str | None,
    state_dir: Path | None,
    watch: bool,
    seconds: int,
    lights: bool,
    sound: bool,
    report: Path | None,
    mock: bool,
) -> None:
    """Check each part of the board, and say how to fix what is wrong."""
    logging.getLogger("appliance").addHandler(logging.NullHandler())  # the findings say it all
    console = Console(highlight=False)
    is_installed = os.access(INSTALLED_SETTINGS.parent, os.F_OK)
    config = config or (INSTALLED_SETTINGS if is_installed else None)
    is_one_step = watch or lights or sound
    if report and is_one_step:
        raise BadInput("--report goes with the whole check. Leave out --watch, --lights and --sound.")
    state_dir = state_dir or (INSTALLED_STATE_DIR if is_installed else default_state_dir())
    settings, problem = load_settings(config, broker=broker, last_good_in=None if is_one_step else state_dir)

    connect = partial(open_host, settings.wiring, mock=mock, slipper_only=settings.slipper_only)
    if lights:
        show_lights(connect(), settings, click.echo, ticks())
    if watch:
        watch_inputs(connect(), settings, console, ticks(seconds))
    if is_one_step:
        findings = print_findings([check_sound(settings, Path("/"), play=True)] if sound else [], console)
    else:
        fix = "Correct the file. The checks below use its last good copy, or the defaults."
        found = f"{config or 'No file: the defaults'}."
        read = Finding("settings", "fault", problem, fix) if problem else Finding("settings", "ok", found)
        findings = print_findings(chain([read], examine(settings, state_dir, mock=mock)), console)
    if report:
        click.echo("Asking the game for its part of the report...")
        try:
            report.write_text(whole_report(findings, settings, state_dir), encoding="utf-8")
        except OSError as error:
            raise Failure(f"{report}: cannot be written: {error.strerror}.") from None
        click.echo(f"The report is in {report}. It is plain text, with names and passwords left out.")
    if problem:
        raise BadInput(problem)
    if faulty := [finding.part for finding in findings if finding.verdict == "fault"]:
        raise Failure(f"to be fixed: {', '.join(faulty)}.")
