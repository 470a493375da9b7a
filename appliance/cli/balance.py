"""`slipperboard balance`: prints how long and how fair a board is, and plots it."""

from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from typing import get_args

import click
from rich import box
from rich.console import Console
from rich.table import Table

from appliance.errors import BadInput
from appliance.files.boards import read_board
from appliance.games.layout import SEAT_COUNT
from appliance.kit.balance.plot import plot_svg
from appliance.kit.balance.tally import Tally, percentile, tally_games
from appliance.kit.locations import file_named
from appliance.kit.output import check_destination, drafted
from appliance.referee.way_definitions import WAYS, Way

MAX_GAMES = 1_000_000


@click.command()
@click.argument("board", type=Path)
@click.option("--games", type=click.IntRange(1, MAX_GAMES), default=50_000, show_default=True, help="Games to play.")
@click.option("--players", type=click.IntRange(1, SEAT_COUNT), help="Players in each.  [default: 3, or 2 on two bays]")
@click.option("--way", type=click.Choice(get_args(Way)), default="classic", show_default=True, help="The way to play.")
@click.option("--seed", type=int, default=1, show_default=True, help="The same seed gives the same figures.")
@click.option("--plot", type=Path, metavar="FILE.svg", help="Where the plot goes.  [default: ./BOARD-balance.svg]")
def command(board: Path, games: int, players: int | None, way: Way, seed: int, plot: Path | None) -> None:
    """Simulate many games, to see how long and how fair a board is.

    BOARD is a board file, or the name of a shipped one, such as cinderella, pooh, race or ladders.
    """
    chosen = read_board(file_named(board))
    bays = len(chosen.layout.start)
    if (players := players or min(3, bays)) > bays:
        raise BadInput(f"--players cannot be {players}: {board} has {bays} Start bays.")
    check_destination(plot := plot or Path(f"{board.stem}-balance.svg"), ".svg")
    tally = tally_games(chosen, games=games, players=players, seed=seed, way=way)
    for part in _report(tally):
        Console(markup=False, emoji=False, highlight=False).print(part)
    with drafted(plot) as draft:
        draft.write_text(plot_svg(tally), encoding="utf-8")
    click.echo(f"Wrote the plot to {plot}")


def _report(tally: Tally) -> Iterator[str | Table]:
    median, most = percentile(tally.lengths, 0.5), percentile(tally.lengths, 0.95)
    length = Table("Length", "Turns in all", "", box=box.SIMPLE_HEAD)
    length.add_row("shortest", str(min(tally.lengths)))
    length.add_row("median", str(median))
    length.add_row("95% end within", str(most), f"{most / median:.2f} times the median")
    length.add_row("longest", str(max(tally.lengths)))
    length.add_row("empty running", str(percentile(tally.empty_runs, 0.95)), "at most, in 95% of games")
    yield from (tally.headline, length)
    if WAYS[tally.way].all_win:
        yield f"All win. {tally.in_time / tally.games:.1%} finish in time."
        return
    for title, shares in (("Seat, in order of play", tally.by_position), ("Character", tally.by_piece)):
        even = 1 / len(shares)
        margin = 1.96 * sqrt(even * (1 - even) / tally.games)  # which chance stays within, 19 times in 20
        wins = Table(title, "Wins", f"Points from even (chance alone: ±{margin * 100:.1f})", box=box.SIMPLE_HEAD)
        for name, share in shares.items():
            wins.add_row(name, f"{share:.1%}", f"{(share - even) * 100:+.1f}")
        yield wins
