"""`slipperboard replay`: runs a trace through the referee."""

import sys
from itertools import count
from pathlib import Path

import click
from msgspec.json import encode

from appliance.files.replay import load_replay
from appliance.mqtt.messages import event_payload


@click.command()
@click.argument("trace", type=Path)
@click.option("--board", type=Path, metavar="FILE", help="The board that it was played on.")
def command(trace: Path, board: Path | None) -> None:
    """Print what the board would publish for a trace.

    Each line is a JSON object with t, topic (state or event) and payload. Without --board, the boards are those
    of the trace's first line, or else the shipped ones.
    """

    def show(t: float, topic: str, payload: object) -> None:
        sys.stdout.buffer.write(encode({"t": round(t, 3), "topic": topic, "payload": payload}) + b"\n")

    seqs = count(1)
    for update in load_replay(trace, board):
        if update.state_changed:
            show(update.t, "state", update.scene.state)
        for event in update.events:
            show(update.t, "event", event_payload(event, next(seqs)))
    sys.stdout.buffer.flush()  # here, where click ends quietly if the pipe has closed
