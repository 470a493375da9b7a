"""`slipperboard check`: says whether board and settings files can be used."""

import sys
from pathlib import Path

import click

from appliance.art.pictures import scenery_problems
from appliance.errors import BadInput
from appliance.files.boards import read_board
from appliance.files.toml import read_toml
from appliance.kit.locations import file_named
from appliance.settings.file import read_settings

_BOARD_KEYS = {"game", "track", "start", "name", "bag"}


@click.command()
@click.argument("files", nargs=-1, required=True, type=Path, metavar="FILE...")
def command(files: tuple[Path, ...]) -> None:
    """Check board and settings files. A FILE may also be the name of a shipped board, such as "cinderella"."""
    status = 0
    for path in files:
        try:
            click.echo(f"{click.format_filename(path)}: ok, {_checked(file_named(path))}")
        except BadInput as error:
            click.echo(f"slipperboard: {error}", err=True)
            status = 2
    sys.exit(status)


def _checked(path: Path) -> str:
    """Return what the file is. Raises BadInput."""
    if not (keys := read_toml(path).keys()):
        raise BadInput(f"{path}: is empty. A board or settings file begins with: format = 1")
    if not _BOARD_KEYS & keys:
        read_settings(path)
        return "settings"
    layout = read_board(path).layout
    if problems := scenery_problems(layout):
        raise BadInput(f"{path}: {' '.join(problems)}")
    return f'the {layout.game} board "{layout.name}", {len(layout.track)} spaces'
