"""`slipperboard doctor`: checks a board, or tests one step of its build."""

import logging
import os
from itertools import chain, takewhile
from pathlib import Path

import click
from rich.console import Console

from appliance.errors import BadInput, Failure
from appliance.hardware.devices import open_host
from appliance.kit.doctor.examination import examine
from appliance.kit.doctor.findings import Finding, print_findings
from appliance.kit.doctor.outputs import check_sound
from appliance.kit.doctor.report import whole_report
from appliance.kit.doctor.steps import real_time, show_lights, watch_inputs
from appliance.kit.locations import INSTALLED_SETTINGS, INSTALLED_STATE_DIR
from appliance.settings.file import default_state_dir, load_settings


@click.command()
@click.option("--config", type=click.Path(path_type=Path), help=f"Settings file.  [default: {INSTALLED_SETTINGS}]")
@click.option("--broker", metavar="mqtt://HOST:PORT", help="Check this broker, not the one in the settings.")
@click.option("--state-dir", type=click.Path(path_type=Path), help="Where games are kept.")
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

    if lights:
        host = open_host(settings.wiring, mock=mock, slipper_only=settings.slipper_only)
        show_lights(host, settings, click.echo, real_time())
    if watch:
        host = open_host(settings.wiring, mock=mock, slipper_only=settings.slipper_only)
        watch_inputs(host, settings, console, takewhile(lambda now_s: now_s < seconds, real_time()))
    if is_one_step:
        findings = print_findings([check_sound(settings, Path("/"), play=True)] if sound else [], console)
    else:
        read = Finding("settings", "ok", f"{config or 'No file: the defaults'}.")
        if problem:
            read = Finding(
                "settings",
                "fault",
                problem,
                "Correct the file. The checks below use its last good copy, or the defaults.",
            )
        findings = print_findings(chain([read], examine(settings, state_dir, mock=mock)), console)
    if report:
        click.echo("Asking the game for its part of the report...")
        _write(report, whole_report(findings, settings, state_dir))
    if problem:
        raise BadInput(problem)
    if faulty := [finding.part for finding in findings if finding.verdict == "fault"]:
        raise Failure(f"to be fixed: {', '.join(faulty)}.")


def _write(file: Path, report: str) -> None:
    try:
        file.write_text(report, encoding="utf-8")
    except OSError as error:
        raise Failure(f"{file}: cannot be written: {error.strerror}.") from None
    click.echo(f"The report is in {file}. It is plain text, with names and passwords left out.")
