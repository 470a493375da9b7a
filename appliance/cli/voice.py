"""`slipperboard voice`: renders a narrator into the state folder, or copies one made on another computer."""

import os
import shutil
import sys
from pathlib import Path

import click

from appliance.errors import BadInput, Failure
from appliance.files.atomic import replacing
from appliance.kit.locations import data_folder
from appliance.kit.output import with_progress
from appliance.locales.files import language_named
from appliance.shipped_files import SOUNDS_DIR
from appliance.sounds.catalog import INDEX_NAME, has_piper, languages, read_index, voices_dir
from appliance.sounds.script import read_voice, whole_script, written


@click.command()
@click.argument("language")
@click.option("--from", "source", metavar="NAME|FOLDER", help="Another Piper voice, or a voice made elsewhere.")
@click.option("--state-dir", type=Path, metavar="DIR", help="As given to run or play.  [default: that of play]")
def command(language: str, source: str | None, state_dir: Path | None) -> None:
    """Make the narrator's voice for a LANGUAGE, such as de.

    If it is interrupted, run it again and it carries on. The board may be running meanwhile.
    An installed board's --state-dir is /var/lib/slipperboard.
    """
    language, state_dir = language_named(language), state_dir or data_folder()
    if language in languages():
        raise BadInput(f'The voice for "{language}" comes with Slipperboard, so there is nothing to make.')
    folder = voices_dir(state_dir) / language
    try:
        if source and Path(source, INDEX_NAME).exists():
            _copy(language, Path(source), folder)
        else:
            _render(language, source, folder)
        if sys.platform != "win32" and os.geteuid() == 0:  # under sudo, the board's own user must keep its folder
            owner = state_dir.stat()
            for path in (folder.parent, folder, *folder.iterdir()):
                os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
    except OSError as error:
        raise Failure(f"{error.filename or folder}: {error.strerror}.") from None
    click.echo(f"The voice is ready in {folder}\nTo use it on another board, copy that folder and give it to --from.")


def _render(language: str, source: str | None, folder: Path) -> None:
    if not has_piper():
        raise Failure("Piper is not installed. In Slipperboard's folder, run: make voice FOR=" + language)
    from appliance.kit.voice.speech import Rendering

    if source and Path(source).is_dir():
        if len(models := list(Path(source).glob("*.onnx"))) != 1:
            raise BadInput(f"{source}: give a folder with one Piper voice (.onnx), or with a made one's {INDEX_NAME}.")
        source = str(models[0])
    settings = read_voice(SOUNDS_DIR / "voice" / language)
    rendering = Rendering(folder, whole_script(language), settings.all_by(source) if source else settings)
    missing = rendering.missing()
    for name in with_progress(missing, f"Speaking {len(missing)} of {len(rendering.lines)} lines", len(missing)):
        rendering.render(name)
    rendering.finish()


def _copy(language: str, source: Path, folder: Path) -> None:
    try:
        variants = [variant for cue in read_index(source) for variant in cue.variants]
    except Failure:
        raise BadInput(f"{source / INDEX_NAME}: cannot be read. Copy the voice's folder again.") from None
    script = {written(line) for lines in whole_script(language).values() for line in lines.say}
    if 2 * sum(variant.words in script for variant in variants) <= len(variants):
        raise BadInput(f'{source}: that is not a voice for "{language}".')
    files = {file.name for file in source.glob("*.ogg")}
    if lost := [variant.file for variant in variants if variant.file not in files]:
        raise BadInput(f"{source}: {lost[0]} is missing. Copy the voice's folder again.")
    if source.resolve() != folder.resolve():
        folder.mkdir(parents=True, exist_ok=True)
        for file in (*source.glob("*.ogg"), *source.glob("built.json")):
            shutil.copyfile(file, folder / file.name)
        with replacing(folder / INDEX_NAME) as index:  # last, since it is what the board waits for
            index.write((source / INDEX_NAME).read_bytes())
