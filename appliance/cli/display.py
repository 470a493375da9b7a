"""`slipperboard display`: the TV."""

import logging
import re
from typing import Any

import click

from appliance.cli.service_options import service_settings, settings_options
from appliance.display.window import run_display
from appliance.errors import BadInput
from appliance.settings.file import default_state_dir

_WIDTHS, _HEIGHTS = range(320, 3841), range(240, 2161)


@click.command()
@settings_options
@click.option("--window", metavar="WxH", help="Use a window of this size, such as 800x480, and not the full screen.")
def command(window: str | None, **flags: Any) -> None:
    """Show the game on a TV or small panel. Esc or Q ends it."""
    logging.basicConfig(format="slipperboard: %(message)s")
    settings, _ = service_settings(default_state_dir() / "display", **flags)
    run_display(settings.mqtt, None if window is None else _window_size(window), settings.preferences.language)


def _window_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*(\d{1,5})\s*[xX]\s*(\d{1,5})\s*", text)
    if not size or int(size[1]) not in _WIDTHS or int(size[2]) not in _HEIGHTS:
        raise BadInput(f"--window cannot be {text[:40]!r}. Write a size from 320x240 to 3840x2160, such as 800x480.")
    return int(size[1]), int(size[2])
