"""`slipperboard dashboard`: the web server."""

import logging
from pathlib import Path
from typing import Any

import click

from appliance.cli.service_options import service_settings, settings_options
from appliance.dashboard.dashboard import Dashboard
from appliance.dashboard.guard import HostNames
from appliance.dashboard.server import WebServer, address_to_open, listen
from appliance.settings.file import default_state_dir
from appliance.systemd import Notifier


@click.command()
@settings_options
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The page's port.  [default: 8080]")
@click.option("--host", default="0.0.0.0", metavar="ADDRESS", help="Listen only here.  [default: every interface]")
@click.option("--allow-host", multiple=True, metavar="NAME", help="One more name that the page may be opened under.")
@click.option("--state-dir", type=click.Path(file_okay=False, path_type=Path), help="Where paired phones are kept.")
def command(port: int | None, host: str, allow_host: tuple[str, ...], state_dir: Path | None, **flags: Any) -> None:
    """Serve the page for a parent's phone."""
    logging.basicConfig(format="%(levelname)s %(module)s: %(message)s")
    settings, _ = service_settings(state_dir or default_state_dir() / "dashboard", **flags)
    listener = listen(host, settings.dashboard.port if port is None else port)
    dashboard = Dashboard(settings.mqtt, state_dir or default_state_dir() / "dashboard" / settings.mqtt.id)
    server = WebServer(dashboard, listener, HostNames(allow_host))
    # The socket is listening already, so whoever connects from now on is served.
    click.echo(f"The dashboard is at {address_to_open(listener)}")
    Notifier().ready()
    server.run()
