import shutil
import sys
import time
from itertools import dropwhile
from pathlib import Path

import click

from tools.boot_test import features, life, releases, supplies, wifi
from tools.boot_test.board import Board
from tools.boot_test.machine import CheckFailed, Machine

PROGRAMS = {
    "qemu-system-aarch64": "qemu-system-arm",
    "qemu-aarch64-static": "qemu-user-static",
    "qemu-img": "qemu-utils",
    "mmdebstrap": "mmdebstrap",
    "arch-test": "arch-test",
    "dpkg-scanpackages": "dpkg-dev",
    "uv": "uv",
}
STAGES = {
    stage.__name__: stage
    for stage in (
        releases.first_release,
        releases.upgrade,
        life.power_cut,
        life.hang,
        features.phone,
        features.clock,
        features.sound,
        features.display,
        features.whole_game,
        features.report,
        wifi.hotspot,
        life.power_off,
        wifi.lost_wifi,
        releases.failed_upgrade,
        releases.uninstall,
        releases.fresh_install,
        features.starter,
    )
}


@click.command()
@click.option(
    "--folder",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=supplies.CHECKOUT / "build/boot-test",
    help="Where the blank card is kept between runs, with the last run's card and console.log.",
)
@click.option("--from", "first", type=click.Choice(list(STAGES)), help="Go on from this stage, on the last run's card.")
def main(folder: Path, first: str | None) -> None:
    """Takes an installed board through its life in an emulated arm64 machine, and says what each stage showed."""
    if missing := [package for program, package in PROGRAMS.items() if not shutil.which(program)]:
        raise click.ClickException(f"install these first: {' '.join(missing)}")
    run = folder / "run"
    machine = Machine(supplies.blank_card(folder), run)
    if not first:
        shutil.rmtree(run, ignore_errors=True)
        (run / "share").mkdir(parents=True)
        machine.insert_blank_card()
        supplies.pack_first_release(run / "share")
    supplies.pack_checkout(run / "share")
    try:
        machine.power_on()
        for name in dropwhile(lambda name: first and name != first, STAGES):
            began_s = time.monotonic()
            seen = STAGES[name](machine, Board(machine))
            machine.run("sync")
            click.echo(f"ok  {name:15}{time.monotonic() - began_s:4.0f} s  {seen}")
    except CheckFailed as failure:
        click.echo(f"FAILED: {failure}")
        if not machine.is_off():
            click.echo(machine.attempt("journalctl -b -n 60 --no-pager -u 'slipperboard*'")[1])
        sys.exit(1)
    finally:
        machine.cut_power()


main()
