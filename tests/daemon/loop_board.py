"""A small board on which space N is cell 10 + N."""

from pathlib import Path

import pytest

START = (0, 1, 2, 3)
PICTURES = ("envelope", "pumpkin", "mice", "bruno", "cinderella", *["godmother"] * 7)


def write_loop_board(path: Path, name: str = "Small loop", start: tuple[int, ...] = START) -> Path:
    spaces = ",\n".join(f'{{ cell = {11 + index}, picture = "{picture}" }}' for index, picture in enumerate(PICTURES))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f'format = 1\ngame = "cinderella"\nname = "{name}"\nstart = {list(start)}\ntrack = [\n{spaces}\n]\n'
    )
    return path


def places(state: dict) -> list:
    return [player["at"] for player in state["players"]]


def some_by_default(names, *chosen):
    """Parameters of which only the chosen run without `-m long`."""
    return [name if name in chosen else pytest.param(name, marks=pytest.mark.long) for name in names]
