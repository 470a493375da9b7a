"""`slipperboard play`: a broker, a virtual board and the page, on any computer."""

import io
import logging
import os
import socket
import sys
import threading
import webbrowser
from pathlib import Path

import click
import segno

from appliance.daemon.address import own_address
from appliance.dashboard.pairing import PhonePairing
from appliance.dashboard.play import play
from appliance.dashboard.server import address_to_open, listen_near
from appliance.kit.locations import data_folder


@click.command()
@click.option("--demo", is_flag=True, help="Let simulated children play until you take over.")
@click.option("--tablet", is_flag=True, help="Serve your home network too, and show a QR code that pairs a tablet.")
@click.option("--port", type=click.IntRange(0, 65535), default=8080, metavar="N", help="8080, or the next free one.")
@click.option("--host", metavar="ADDRESS", help="With 0.0.0.0, phones can pair.  [default: this computer only]")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--state-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep games, names and settings in this folder.  [default: your data folder, or ./play-data if it exists]",
)
@click.option("--keep-nothing", is_flag=True, help="Forget everything at the end, as --demo does.")
def command(
    demo: bool, tablet: bool, port: int, host: str | None, no_browser: bool, state_dir: Path | None, keep_nothing: bool
) -> None:
    """Play on a virtual board in your browser, with no hardware."""
    if state_dir and keep_nothing:
        raise click.UsageError("Give --state-dir or --keep-nothing, not both.")
    if not (state_dir or keep_nothing or demo):
        state_dir = data_folder()
    logging.basicConfig(format="%(levelname)s: %(message)s")
    host = host or ("0.0.0.0" if tablet else "127.0.0.1")
    listener = listen_near(host, port)
    address = address_to_open(listener)

    def announce(pairing: PhonePairing) -> None:
        if port not in (0, listener.getsockname()[1]):
            click.echo(f"Port {port} is taken, so another is used.")
        click.echo(f"Games, names and settings are kept in {state_dir}" if state_dir else "Nothing will be kept.")
        click.echo(f"Slipperboard is ready at {address}\nPress Ctrl-C to stop.")
        if tablet:
            _show_invitation(address, listener.getsockname()[0], pairing.invite())
        elif host == "0.0.0.0":
            click.echo("On a phone, put this computer's address in place of 127.0.0.1.")
        if not no_browser and _has_a_desktop():  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    play(listener, state_dir, demo=demo, on_ready=announce)


def _show_invitation(own_page: str, listening_on: str, code: str) -> None:
    at_home = own_address() or socket.gethostname().partition(".")[0] + ".local"
    page = own_page.replace("127.0.0.1", at_home) if listening_on in ("0.0.0.0", "::") else own_page
    drawing = io.StringIO()
    segno.make(f"{page}#/join/{code}", micro=False).terminal(drawing, compact=True)
    # segno draws the light squares, so the colors must not be left to the terminal's theme.
    lines = (click.style(line, fg="bright_white", bg="black") for line in drawing.getvalue().splitlines())
    click.echo(
        "\n".join(["", *lines, ""]) + f"\nPoint the tablet's camera at this, on the same Wi-Fi. It pairs one device.\n"
        f"Or open {page}#/play on it, ask to pair, and type the code that then appears here."
    )


def _has_a_desktop() -> bool:
    """Over SSH, Python would open a text browser in this terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
