"""`slipperboard traces`: lists and exports the traces that a board has kept."""

from datetime import datetime
from pathlib import Path

import click

from appliance.errors import BadInput, Failure
from appliance.settings.file import default_state_dir
from appliance.storage.traces import export_trace, kept_traces


@click.command()
@click.argument("game", required=False)
@click.option("--state-dir", type=Path, metavar="DIR", help="As given to run or play.")
@click.option("--out", type=Path, metavar="FILE", help="Write here, not to standard output.")
def command(game: str | None, state_dir: Path | None, out: Path | None) -> None:
    """List the kept traces, or export one for replay.

    GAME is a game's id, its number in the list, or "last". The board may be running meanwhile.
    """
    state_dir = state_dir or default_state_dir()
    try:
        if not (kept := kept_traces(state_dir)):
            advice = "On an installed board, use sudo and --state-dir /var/lib/slipperboard."
            raise BadInput(f"{state_dir}: holds no traces that you may read. {advice}")
        by_name = {name: trace for trace in kept for name in (str(trace.number), trace.game_id, "last")}
        if game is None and out is None:
            click.echo(f"{'number':>6}  {'game id':12}  {'last played':16}  size")
            for trace in kept:
                file = trace.path.stat()
                played = datetime.fromtimestamp(file.st_mtime)
                click.echo(f"{trace.number:6}  {trace.game_id}  {played:%Y-%m-%d %H:%M}  {file.st_size / 1024:.0f} KiB")
        elif (chosen := by_name.get((game or "last").lower())) is None:
            raise BadInput(f'{state_dir}: has no trace "{game}". Leave it out to see the list.')
        elif out:
            out.write_bytes(b"".join(export_trace(chosen)))
        else:
            click.echo(b"".join(export_trace(chosen)), nl=False)
    except BrokenPipeError:  # click ends quietly on that
        raise
    except OSError as error:
        raise Failure(f"{error.filename or out}: {error.strerror}.") from None
