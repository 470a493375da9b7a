"""The `slipperboard` command. Each subcommand is a module here, imported only when it is run: some are large."""

import io
import os
import sys
from importlib import import_module

import click

from appliance.errors import BadInput, Failure

COMMANDS = {
    "play": "Play in your browser, with no hardware.",
    "run": "Run the board.",
    "dashboard": "Serve the page for a parent's phone.",
    "display": "Show the game on a TV or small panel.",
    "check": "Check board and settings files.",
    "print": "Make the printable game.",
    "balance": "See how long and how fair a board is.",
    "replay": "Print what the board would publish for a trace.",
    "render": "Make a trace's film, transcript or picture book.",
    "voice": "Make the narrator's voice for a language.",
    "traces": "List the kept traces, or export one.",
    "calibrate": "Find out which sensor serves each cell.",
    "doctor": "Check each part of the board.",
}


class _Commands(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([*COMMANDS.items()])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        return import_module(f"appliance.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (BadInput, Failure) as error:
            click.echo(f"slipperboard: {error}", err=True)
            sys.exit(2 if isinstance(error, BadInput) else 1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="slipperboard", prog_name="slipperboard")
def main() -> None:
    """A board that follows two children's games. Try it with: slipperboard play --demo"""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A board's name may hold letters that this terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
