"""`slipperboard render`: a trace as a film, a transcript or a picture book."""

import shutil
from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path

import click
from msgspec.structs import asdict

from appliance.errors import BadInput, Failure
from appliance.files.pictures import pictures_near
from appliance.files.replay import RUN_ON_S, end_of, load_trace
from appliance.kit.locations import data_folder
from appliance.kit.output import check_destination, drafted
from appliance.kit.printing.book import book_pdf
from appliance.kit.printing.pen import Pen
from appliance.kit.render.camera import Camera
from appliance.kit.render.film import Film
from appliance.kit.render.performance import PlayedSound, listen
from appliance.referee.game import Game
from appliance.referee.update import Update
from appliance.show import timing
from appliance.sounds.catalog import load_catalog, voices_dir

LONGEST_S = {".mp4": 2 * 3600, ".gif": 60, ".txt": inf, ".pdf": inf}
"""By the kind of file. A GIF is held in memory until it is whole."""
_LONGEST_SOUND_S = 30.0
_LONGEST_LIGHT_S = timing.MAGIC_S + timing.WIN_S


@click.command()
@click.argument("trace", type=Path)
@click.option("--out", "outs", type=Path, metavar="FILE", multiple=True, required=True, help="May be repeated.")
@click.option("--board", type=Path, metavar="FILE", help="The board that it was played on.")
@click.option("--from", "start_s", type=float, metavar="SECONDS", help="Where to begin, on the trace's clock.")
@click.option("--to", "end_s", type=float, default=inf, metavar="SECONDS", help="Where to end.")
@click.option("--width", type=click.IntRange(320, 1280), default=800, show_default=True, help="In pixels.")
@click.option("--language", default="en", show_default=True, help="The narrator's, and the book's.")
@click.option("--name", "named", metavar="PIECE=NAME", multiple=True, help="A child's name, for the book.")
@click.option("--font", "fonts", type=Path, metavar="FILE", multiple=True, help="For a name in another script.")
@click.option("--booklet", is_flag=True, help="Lay the book out on A4, to print on both sides and fold.")
def command(
    trace: Path,
    outs: tuple[Path, ...],
    board: Path | None,
    start_s: float | None,
    end_s: float,
    width: int,
    language: str,
    named: tuple[str, ...],
    fonts: tuple[Path, ...],
    booklet: bool,
) -> None:
    """Film the lights and sound of a trace, or make its picture book.

    FILE.mp4 is a video with sound, and needs ffmpeg. FILE.gif is an animated picture of up to a minute.
    FILE.txt is a transcript of what happens and what is said. FILE.pdf is the last won game as a picture book.
    """
    recorded, pictures = load_trace(trace, board), pictures_near(board or trace)
    first_s, stop_s = recorded[0].t, end_of(recorded)
    start_s, span = first_s if start_s is None else start_s, f"This trace runs from {first_s:g} to {stop_s:.0f} s."
    if not 0 <= start_s < stop_s:
        raise BadInput(f"--from cannot be {start_s:g}. {span}")
    if not end_s > start_s:
        raise BadInput(f"--to cannot be {end_s:g}, as the film begins at {start_s:g}. {span}")
    over_s = max(stop_s - RUN_ON_S, start_s) + _LONGEST_LIGHT_S
    _check(outs, trace, start_s, min(end_s, over_s))
    # It is played past the end, to learn whether a line is cut short.
    updates, heard = listen(recorded, load_catalog(language, voices_dir(data_folder())), end_s + _LONGEST_SOUND_S)
    over_s = max([over_s, *(update.t + _LONGEST_LIGHT_S for update in updates), *(sound.end_s for sound in heard)])
    _check(outs, trace, start_s, end_s := min(end_s, over_s))

    film = Film(recorded, heard, start_s, end_s)
    first_sheet = next((update.scene.layout for update in updates if update.scene.layout), None)
    for out in sorted(outs, key=lambda out: out.suffix.lower() != ".pdf"):  # a book may yet be refused
        with drafted(out) as draft:
            if draft.suffix == ".pdf":
                game = _last_won(updates, end_s)
                draft.write_bytes(book_pdf(Pen(language, fonts, pictures), game, named, booklet=booklet))
            elif draft.suffix == ".txt":
                lines = sorted(_transcript(updates, heard), key=lambda line: line[0])
                text = "".join(f"{t:8.2f}  {kind:6}  {what}\n" for t, kind, what in lines if start_s <= t < end_s)
                draft.write_text(text, encoding="utf-8")
            else:
                write = film.write_gif if draft.suffix == ".gif" else film.write_video
                write(draft, Camera(width, heard, first_sheet, pictures))
        span = "" if draft.suffix == ".pdf" else f": {start_s:g} to {end_s:.1f} s"
        click.echo(f"Wrote {click.format_filename(out)}{span}.")


def _check(outs: Sequence[Path], trace: Path, start_s: float, end_s: float) -> None:
    for out in outs:
        if (kind := out.suffix.lower()) not in LONGEST_S:
            raise BadInput(f"{out}: end the name in .mp4 (video), .gif (animation), .txt (transcript) or .pdf (book).")
        check_destination(out, kind)
        if out.exists() and out.samefile(trace):
            raise BadInput(f"{out}: that is the trace itself. Give --out another name.")
        if end_s - start_s > LONGEST_S[kind]:
            raise BadInput(
                f"{out}: a {kind} can be {LONGEST_S[kind]} s long at most, and this would be {end_s - start_s:.0f} s. "
                f"Choose a part between {start_s:g} and {end_s:.0f} with --from and --to."
            )
        if kind == ".mp4" and not shutil.which("ffmpeg"):
            raise Failure("only a video needs ffmpeg: sudo apt-get install ffmpeg, or brew install ffmpeg.")


def _last_won(updates: Sequence[Update], by_s: float) -> Game:
    games = {update.saved.game_id: update.saved for update in updates if update.saved and update.t <= by_s}
    if not (won := [game for game in games.values() if game.position.finished]):
        raise BadInput("nobody wins in this trace, and a picture book needs a finished game.")
    return won[-1]


def _transcript(updates: Sequence[Update], heard: Sequence[PlayedSound]) -> Iterator[tuple[float, str, str]]:
    """Yield each event and sound, with its time and kind. The ticks are left out: a `path` has one for each cell."""
    for t, event in ((update.t, event) for update in updates for event in update.events):
        fields = (f"{key}={value}" for key, value in asdict(event).items() if value is not None and value is not False)
        yield t, "event", " ".join([str(event.__struct_config__.tag), *fields])
    for sound in heard:
        kind = "count" if sound.is_counting else sound.channel
        if sound.channel == "voice":
            cut = f" (cut after {sound.end_s - sound.start_s:.1f} s)" if sound.cut_short else ""
            yield sound.start_s, kind, f'"{sound.variant.words}"{cut}'
        elif sound.channel != "tick":
            yield sound.start_s, kind, sound.cue
