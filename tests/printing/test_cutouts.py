import math

import numpy as np
import pypdfium2
import pytest

from appliance.art.shapes import COLORS, GOLD, INK
from appliance.games.cinderella import CARDS
from appliance.kit.printing.cutouts import CUT_LINE_COLOR, print_discs
from appliance.kit.printing.pen import PAPERS, Pen
from tests.art.boards import scattered_board
from tests.printing.measuring import centers, outlines, pages_of, pixels, shipped_document, size_mm


def ink_of(image):
    return np.abs(image - list(bytes.fromhex(INK[1:]))).max(axis=2) < 70


@pytest.fixture(scope="module")
def card_pictures():
    """Where each side of each card has its dark lines."""
    names = [f"card-{card}{side}" for card in CARDS for side in ("", "-transformed")]
    pen = Pen()
    for name in names:
        with pen.page(40, 40):
            pen.picture(name, (20, 20), 40)
    return {
        name: ink_of(pixels(page, 4))[:160, :160]
        for name, page in zip(names, pypdfium2.PdfDocument(pen.pdf("test")), strict=True)
    }


def picture_at(image, center, width_mm, pictures):
    steps = (np.arange(160) + 0.5) / 160 - 0.5
    rows, columns = (((middle + steps * width_mm) * 4).astype(int) for middle in center[::-1])
    seen = ink_of(image[np.ix_(rows, columns)])
    return max(pictures, key=lambda name: (seen & pictures[name]).sum() / (seen | pictures[name]).sum())


@pytest.mark.parametrize("paper", PAPERS)
def test_each_of_twenty_cards_has_its_own_transformed_side_right_behind_it(paper, card_pictures):
    front, back = pages_of(shipped_document("cinderella", paper), "Cards")
    assert size_mm(front) == size_mm(back)
    cuts = outlines(front, CUT_LINE_COLOR)
    across, down = sorted(cut.x for cut in cuts if cut.width < 0.01), sorted(cut.y for cut in cuts if cut.height < 0.01)
    side = across[1] - across[0]
    frames = [(frame.x, frame.y) for frame in outlines(back, GOLD) if frame.width > side * 0.8]
    front_image, back_image = pixels(front, 4), pixels(back, 4)
    fronts = []
    for x, y in ((left + side / 2, top + side / 2) for left in across[:-1] for top in down[:-1]):
        behind = (size_mm(back)[0] - x, y)
        assert min(math.dist(behind, frame) for frame in frames) < 0.1
        fronts.append(picture_at(front_image, (x, y), side * 0.78, card_pictures))
        assert picture_at(back_image, behind, side * 0.72, card_pictures) == f"{fronts[-1]}-transformed"
    assert sorted(fronts) == sorted(f"card-{card}" for card in CARDS * 4)


def test_every_disc_in_a_large_bag_is_printed_whole():
    bag = {"red": 31, "blue": 9, "yellow": 1}
    layout = scattered_board("pooh", spaces=15, bag=bag).layout
    printed = []
    pen = Pen()
    print_discs(pen, PAPERS["letter"], layout)
    for page in pypdfium2.PdfDocument(pen.pdf("test")):
        image = pixels(page, 1)
        width, height = size_mm(page)
        for disc in outlines(page, INK):
            if disc.width > 30:
                assert min(disc.x, disc.y, width - disc.x, height - disc.y) > disc.width / 2 + 6.4
                printed.append("#" + bytes(image[round(disc.y), round(disc.x - 14)].tolist()).hex())
    assert printed == [COLORS[color] for color, count in bag.items() for _ in range(count)]


@pytest.mark.parametrize("paper", PAPERS)
def test_standees_are_the_same_size_on_every_paper(paper):
    (page,) = pages_of(shipped_document("cinderella", paper), "Standees")
    assert len(centers(outlines(page, INK), 20, 100)) == 8
