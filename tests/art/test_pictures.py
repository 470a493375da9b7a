from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pygame
import pypdfium2
import pytest

from appliance.art.pictures import height_per_width, picture_names, picture_svg, scenery_problems
from appliance.art.shapes import COLORS
from appliance.games import cinderella, pooh
from appliance.games.layout import DISC_COLORS, SEAT_COLORS
from appliance.kit.printing.pen import Pen
from tests.art.boards import DOCS, SHIPPED, scattered_board

SIZE = 200


def on_screen(name):
    drawn = pygame.image.load_sized_svg(BytesIO(picture_svg(name).encode()), (SIZE, SIZE))
    paper = pygame.Surface((SIZE, SIZE))
    paper.fill("white")
    paper.blit(drawn, (0, 0))
    return pygame.surfarray.array3d(paper).swapaxes(0, 1).astype(np.int16)


def on_paper(names):
    pen = Pen()
    for name in names:
        with pen.page(100, 100):
            pen.picture(name, (50, 50 * height_per_width(name)), 100)
    for page in pypdfium2.PdfDocument(pen.pdf("test")):
        yield page.render(scale=SIZE / page.get_width(), rev_byteorder=True).to_numpy()[:SIZE, :SIZE, :3].copy()


def test_everything_in_both_games_has_a_picture():
    needed = {
        *(f"card-{card}{side}" for card in cinderella.CARDS for side in ("", "-transformed")),
        *(f"piece-{piece}" for piece in (*SEAT_COLORS, *pooh.CHARACTERS)),
        *(f"{kind}-{color}" for kind in ("disc", "shape") for color in DISC_COLORS),
        *(f"die-{face}" for face in range(1, 7)),
        *("godmother", "start", "bridge", "party", "bench", "trap", "pole"),
    }
    assert needed <= set(picture_names())


def test_screen_and_paper_show_each_picture_alike():
    for name, paper in zip(picture_names(), on_paper(picture_names()), strict=True):
        screen = on_screen(name)
        assert (screen != 255).any() or name == "cloud", name
        assert (np.abs(screen - paper) > 100).any(axis=2).mean() < 0.02, name


def test_pictures_keep_to_the_elements_that_every_renderer_draws():
    for name in picture_names():
        tags = {element.tag.rpartition("}")[2] for element in ElementTree.fromstring(picture_svg(name)).iter()}
        assert tags <= {"svg", "g", "path", "circle", "ellipse", "rect"}, name


def test_each_disc_has_its_color_and_a_shape_of_its_own():
    def emblem(color):
        disc = on_screen(f"disc-{color}")
        field = list(bytes.fromhex(COLORS[color][1:]))
        assert disc[SIZE // 2, SIZE // 10].tolist() == field
        return np.abs(disc - field).max(axis=2) > 30

    emblems = {color: emblem(color) for color in COLORS}
    for one in emblems:
        for other in emblems.keys() - {one}:
            assert (emblems[one] != emblems[other]).mean() > 0.025, (one, other)


def test_a_name_cannot_reach_another_file():
    with pytest.raises(KeyError):
        picture_svg("../drawings/oak")


def test_an_unknown_scenery_picture_is_named_with_the_nearest_one():
    scenery = [{"picture": name, "column": 1, "row": 1, "width": 1} for name in ("oak", "palase")]
    assert scenery_problems(scattered_board("pooh", scenery=scenery).layout) == [
        'scenery, entry 2: there is no picture "palase". Did you mean "palace"?'
    ]
    assert [scenery_problems(board.layout) for board in SHIPPED.values()] == [[], [], []]


def test_the_docs_name_every_picture():
    docs = DOCS.read_text(encoding="utf-8")
    families = ("card-", "piece-", "disc-", "shape-", "die-", "sign-")
    assert [name for name in picture_names() if not name.startswith(families) and f"`{name}`" not in docs] == []
