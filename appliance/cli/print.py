"""`slipperboard print`: the whole PDF, part by part."""

from pathlib import Path

import click
from msgspec.structs import replace

from appliance.art.geometry import PITCH_MM
from appliance.art.pictures import scenery_problems
from appliance.files.boards import read_board
from appliance.files.pictures import pictures_near
from appliance.games.layout import MAX_SIDE, OWN_PICTURE, Grid, Layout
from appliance.kit.locations import file_named
from appliance.kit.output import check_destination, drafted
from appliance.kit.printing.base import print_blank_sheet, print_drilling_template, print_sheet
from appliance.kit.printing.cutouts import print_cards, print_discs, print_standees
from appliance.kit.printing.pen import PAPERS, Paper, Pen
from appliance.kit.printing.rule_sheet import print_rule_sheet
from appliance.locales.files import board_name, language_named

_PARTS = {
    "Sheet": (print_sheet, "ordinary paper, which lets the light through"),
    "Cards": (print_cards, "card, two-sided, flipped on the long edge"),
    "Discs": (print_discs, "card"),
    "Standees": (print_standees, "ordinary paper"),
    "Rules": (print_rule_sheet, "any paper"),
    "Drilling template": (print_drilling_template, "only to build the base"),
}


def _grid(typed: str) -> Grid:
    sides = [int(side) if side.isdecimal() and len(side) < 3 else 0 for side in typed.lower().split("x")]
    if len(sides) != 2 or not all(0 < side <= MAX_SIDE for side in sides):
        raise ValueError(f"write it as 10x8, with sides of 1 to {MAX_SIDE}.")
    return Grid(*sides)


@click.command()
@click.argument("board", type=Path)
@click.option("--out", required=True, type=Path, metavar="FILE.pdf", help="The PDF to write.")
@click.option("--paper", type=click.Choice([*PAPERS], case_sensitive=False), default="a3", show_default=True)
@click.option("--pitch", type=click.IntRange(25, 60), metavar="MM", help="From sensor to sensor, if not 33.3.")
@click.option("--language", default="en", show_default=True, help="Of the printed words.")
@click.option("--font", "fonts", type=Path, metavar="FILE", multiple=True, help="For words in another script.")
@click.option("--grid", type=_grid, default="10x8", show_default=True, metavar="COLUMNSxROWS", help="Of a blank sheet.")
@click.option("--without", type=int, multiple=True, metavar="CELL", help="A cell of a blank sheet that has no sensor.")
def command(
    board: Path,
    out: Path,
    paper: str,
    pitch: int | None,
    language: str,
    fonts: tuple[Path, ...],
    grid: Grid,
    without: tuple[int, ...],
) -> None:
    """Make the printable game, at true scale. A sheet that does not fit the paper comes as tiles.

    BOARD is a board file, or the name of a shipped one: cinderella, pooh, race, ladders, starter or chessboard.
    "blank" is a sheet to draw on, with a dot over each sensor.
    """
    layout = None if str(board).lower() == "blank" else read_board(file_named(board)).layout
    check_destination(out, ".pdf")
    pen, sized = Pen(language, fonts, pictures_near(board)), PAPERS[paper]._replace(pitch_mm=pitch or PITCH_MM)
    if layout:
        layout = replace(layout, name=board_name(layout.name, language_named(language)))
        parts = print_game(pen, sized, layout)
        missing = sorted(filter(OWN_PICTURE.fullmatch, layout.pictures - pen.pictures.keys()))
        warnings = [f'the picture "{name}" is not in a pictures folder beside it, and is left out.' for name in missing]
        for warning in (*scenery_problems(layout), *warnings):
            click.echo(f"slipperboard: warning: {board}: {warning}", err=True)
    else:
        print_blank_sheet(pen, sized, grid, without)
        parts = {"Sheet": range(1, pen.next_page)}
    with drafted(out) as draft:
        draft.write_bytes(pen.pdf(layout.name if layout else "Slipperboard"))
    click.echo(f'Wrote {out} for {paper.capitalize()} paper. Print at 100% ("actual size"), then measure the ruler.')
    for name, pages in parts.items():
        numbers = f"page {pages[0]}" if len(pages) == 1 else f"pages {pages[0]}-{pages[-1]}"
        click.echo(f"  {numbers:<13}{name:<19}{_PARTS[name][1]}")


def print_game(pen: Pen, paper: Paper, layout: Layout) -> dict[str, range]:
    """Print every part that the game has, and return the pages of each, numbered from 1."""
    pages = {}
    for name, (print_part, _) in _PARTS.items():
        first = pen.next_page
        print_part(pen, paper, layout)
        pages[name] = range(first, pen.next_page)
    return {name: numbers for name, numbers in pages.items() if numbers}
