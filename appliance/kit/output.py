"""Making a command's output file: check its name first, show progress, and write it whole or not at all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from appliance.errors import BadInput, Failure

T = TypeVar("T")


def check_destination(path: Path, suffix: str) -> None:
    """Raise BadInput before any slow work. The suffix keeps a slip of the hand from overwriting a board file."""
    if path.suffix.lower() != suffix:
        raise BadInput(f"{path}: must end in {suffix}.")
    try:
        if path.is_dir():
            raise BadInput(f"{path}: is a folder. Give a file's name.")
        if not path.parent.is_dir():
            raise BadInput(f"{path}: there is no folder {path.parent}. Make it, or choose another.")
    except OSError as error:
        raise BadInput(f"{path}: cannot be used: {error.strerror}.") from None


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """Yield a file in a scratch folder, which takes the place of `path` only if all goes well. Raises Failure."""
    try:
        with TemporaryDirectory(dir=path.absolute().parent, prefix=".draft-") as folder:
            yield (draft := Path(folder, "draft" + path.suffix.lower()))
            draft.replace(path)
    except OSError as error:
        raise Failure(f"{path}: cannot be written: {error.strerror or error}.") from None


def with_progress(items: Iterable[T], doing: str, total: int) -> Iterable[T]:
    """Pass the items on, with a bar if there is a terminal to show it."""
    console = Console(stderr=True)
    return track(items, doing, total, console=console, transient=True) if console.is_terminal else items
