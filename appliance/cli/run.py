"""`slipperboard run`: the board itself. It takes over the stop signals before its slow imports."""

import gc
import logging
import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from appliance.cli.service_options import service_settings, settings_options
from appliance.daemon.inbox import Inbox

_THREAD_TURN_S = 0.001


@click.command()
@click.option("--mock", is_flag=True, help="Use mock pins, which MQTT's sim/input drives.")
@click.option("--on-screen", is_flag=True, hidden=True, help="Begin as after a tap, as `play` does.")
@settings_options
@click.option("--board", type=Path, metavar="FILE", help="Make this the only active board.")
@click.option("--state-dir", type=Path, metavar="DIR", help="Where games are saved.")
def command(mock: bool, on_screen: bool, board: Path | None, state_dir: Path | None, **flags: Any) -> None:
    """Run the board: sensors, rules, light, sound and MQTT."""
    gc.disable()  # starting makes much that stays, and little garbage
    inbox = Inbox()
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(signal_number, lambda *_: inbox.ask_to_stop())

    from appliance.daemon.loop import Daemon, Setup
    from appliance.settings.file import default_state_dir
    from appliance.systemd import Notifier

    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(module)s: %(message)s")
    notifier = Notifier()
    state_dir = state_dir or default_state_dir()
    settings, problem = service_settings(state_dir, **flags)
    setup = Setup(settings, state_dir, mock, board, problem, on_screen)
    # A busy thread may otherwise keep the loop waiting for 5 ms, which is all the time that the lights have.
    sys.setswitchinterval(_THREAD_TURN_S)
    with ExitStack() as closing:
        daemon = Daemon(setup, inbox, closing)
        for trouble in daemon.storage.household.shelf.problems:
            logging.warning("%s", trouble)
        pins = "mock pins" if mock else "the Pi's pins"
        logging.info('Board "%s" is running on %s. Broker: %s', settings.mqtt.id, pins, settings.mqtt.broker)
        gc.freeze()  # what exists now stays, and need not be looked through in the middle of a move
        gc.enable()
        daemon.run(notifier)
