import math
import re
import tomllib
from io import BytesIO
from xml.etree import ElementTree

import pygame
import pytest

from appliance.art import geometry
from appliance.art.route import track_links
from appliance.art.shapes import COLORS
from appliance.art.sheet import sheet_svg
from appliance.games.catalog import parse_board
from tests.art.boards import AWKWARD_WORDS, DOCS, SHIPPED, scattered_board

PIXELS_PER_MM = 2
BOARDS = {
    **SHIPPED,
    "scattered loop": scattered_board("cinderella"),
    "scattered wood": scattered_board("pooh"),
    "full loop": scattered_board("cinderella", seed=1, spaces=76),
    "full wood": scattered_board("pooh", seed=1, spaces=68),
}


@pytest.mark.parametrize("name", BOARDS)
def test_nothing_covers_a_window_or_a_spaces_color(name):
    layout = BOARDS[name].layout
    sheet = pygame.image.load_sized_svg(
        BytesIO(sheet_svg(layout, words=False).encode()), (420 * PIXELS_PER_MM, 297 * PIXELS_PER_MM)
    )

    def color_at(x, y):
        return sheet.get_at((int(x * PIXELS_PER_MM), int(y * PIXELS_PER_MM)))

    assert all(color_at(*geometry.led_center_mm(cell)) == pygame.Color("white") for cell in layout.used_cells)
    for space in layout.track:
        if space.color:
            x, y = geometry.cell_center_mm(space.cell)
            rim = [color_at(x + 12.2 * math.cos(angle), y + 12.2 * math.sin(angle)) for angle in range(6)]
            assert rim.count(pygame.Color(COLORS[space.color])) >= 3, space


@pytest.mark.parametrize("name", BOARDS)
def test_the_road_runs_from_start_through_every_space_in_order(name):
    layout = BOARDS[name].layout
    links = track_links(layout)
    bays = [geometry.cell_center_mm(cell) for cell in layout.start]
    spaces = [geometry.cell_center_mm(space.cell) for space in layout.track]
    assert links[0].start in bays
    assert [link.end for link in links[: len(spaces)]] == spaces
    assert [link.start for link in links[1:]] == [link.end for link in links[:-1]]
    assert (links[-1].end in bays) == layout.loop


def test_a_familys_words_stay_text():
    sheet = ElementTree.fromstring(sheet_svg(scattered_board("pooh", name="</text><script>Łucja").layout))
    texts = [element.text for element in sheet.iter("{http://www.w3.org/2000/svg}text")]
    assert texts == ["</text><script>Łucja", AWKWARD_WORDS]


def test_an_unknown_scenery_picture_is_left_out():
    dragon = [{"picture": "dragon", "column": 1, "row": 1, "width": 1}]
    assert sheet_svg(scattered_board("pooh", scenery=dragon).layout) == sheet_svg(scattered_board("pooh").layout)


def test_a_sheet_turned_round_does_not_fit_the_pegs():
    turned = [(420 - x, 297 - y) for x, y in geometry.PEG_CENTERS_MM]
    assert all(math.dist(hole, peg) > geometry.PEG_DIAMETER_MM for hole in turned for peg in geometry.PEG_CENTERS_MM)


def test_the_boards_in_the_docs_can_be_played():
    examples = re.findall(r"```toml\n(format.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)
    assert [parse_board(tomllib.loads(example)).layout.game for example in examples] == ["cinderella", "pooh", "race"]


def test_a_short_cuts_arrow_points_along_the_track(monkeypatch):
    layout, headings = SHIPPED["pooh"].layout, {}
    monkeypatch.setattr(
        "appliance.games.pooh.art._advance", lambda space, _, way: headings.update({space.cell: way}) or ""
    )
    sheet_svg(layout)
    assert [round(x) for x, _ in headings.values()] == [1, -1, 1]
