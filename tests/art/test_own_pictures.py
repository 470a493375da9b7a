"""A family's photo of its sheet is the right way up on paper, on the TV and in a film."""

import base64

import msgspec
import pygame
import pypdfium2
import pytest
from PIL import Image

from appliance.files.boards import read_board, shipped_board_file
from appliance.files.pictures import pictures_near
from appliance.kit.printing.base import print_sheet
from appliance.kit.printing.pen import PAPERS, Pen
from tests.display.screens import heard, photograph, state
from tests.render.test_render import render

PHOTO = "own-420x297-0123456789abcdef"


@pytest.fixture
def board(tmp_path):
    """Its photo is green in the top left quarter, and red elsewhere."""
    photo = Image.new("RGB", (420, 297), "red")
    photo.paste("lime", (0, 0, 210, 148))
    (tmp_path / "pictures").mkdir()
    photo.save(tmp_path / "pictures" / f"{PHOTO}.png")
    (tmp_path / "ours.toml").write_text(f'sheet = "{PHOTO}"\n{shipped_board_file("pooh").read_text()}')
    return tmp_path / "ours.toml"


def assert_right_way_up(picture, left, top, bottom):
    upper, lower = (picture.convert("RGB").getpixel((left, y)) for y in (top, bottom))
    assert upper[1] > 100 + upper[0]
    assert lower[0] > 100 + lower[1]


def test_on_paper(board):
    print_sheet(pen := Pen(pictures=pictures_near(board)), PAPERS["a3"], read_board(board).layout)
    assert_right_way_up(pypdfium2.PdfDocument(pen.pdf("test"))[0].render(scale=0.25).to_pil(), 10, 20, 190)


def test_on_the_tv(board):
    layouts = {"boards": [msgspec.to_builtins(read_board(board).layout)]}
    answer = {"name": PHOTO, "data": base64.b64encode(pictures_near(board)[PHOTO].read_bytes()).decode()}
    screen, _ = photograph(heard([("layout", layouts), ("response/get_picture", answer), state("pooh")]))
    assert_right_way_up(Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB")), 30, 80, 340)


def test_in_a_film(board, tmp_path):
    trace, film = tmp_path / "trace.jsonl", tmp_path / "film.gif"
    trace.write_text(f'{{"t": 5, "cell": {read_board(board).layout.start[0]}, "on": true}}\n')
    render(trace, "--board", board, "--out", film, "--to", 0.1, "--width", 490)
    with Image.open(film) as frame:
        assert_right_way_up(frame, 5, 30, 270)
