"""A board with her photo, figure and free positions: on the tablet, in the book, on the display, and kept private."""

import base64
import io
import json

import msgspec
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from appliance.games.catalog import parse_board
from tests.dashboard.browser import tap, unlock, watched_page
from tests.dashboard.child import Child
from tests.display.screens import heard, photograph
from tests.games.races import AGAIN, MISS, jump, race_tables
from tests.household.phone import upload

PAPER = (250, 200, 120)
SPOTS = {cell: (cell % 2 - 1, cell // 2) for cell in range(4)} | {
    10 + n: (n * 0.8, 3 + n % 3 * 1.3) for n in range(1, 13)
}


def drawings():
    sheet, figure = Image.new("RGB", (1260, 891), PAPER), Image.new("RGBA", (90, 60))
    for column, row in SPOTS.values():
        ImageDraw.Draw(sheet).circle((180 + 100 * column, 95 + 100 * row), 38, outline="purple", width=6)
    ImageDraw.Draw(figure).ellipse((0, 0, 89, 59), "green")
    for image in (sheet, figure):
        image.save(file := io.BytesIO(), "PNG")
        yield file.getvalue()


def her_tables(sheet, figure):
    spots = [{"cell": cell, "column": column, "row": row} for cell, (column, row) in SPOTS.items()]
    spaces = {2: MISS, 4: jump(7), 6: AGAIN, 9: {"picture": figure}}
    return race_tables(spaces, name="Ada's <b>dinosaurs", sheet=sheet, figures=[figure], spots=spots)


def save_her_board(ask):
    names = [ask("store_picture", file=upload(ask, content))["name"] for content in drawings()]
    return ask("save_board", board=her_tables(*names))["key"], *names


def color_at(locator, x, y):
    image = Image.open(io.BytesIO(locator.screenshot())).convert("RGB")
    return image.getpixel((x * image.width, y * image.height))


def is_her_paper(color):
    return all(abs(got - wanted) < 30 for got, wanted in zip(color, PAPER, strict=False))


def test_she_chooses_it_by_picture_wins_on_it_and_it_illustrates_her_book(browser, play):
    ask = play.ask
    key, sheet, figure = save_her_board(ask)
    device = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "reduced_motion": "reduce"}
    with watched_page(browser, play.origin, **device) as page:
        page.goto("/#/play")
        child = Child(page, page.touchscreen.tap)
        child.join(key, 0, 1)
        expect(page.locator(f'.piece [src*="{figure}"]')).to_be_visible()
        assert is_her_paper(color_at(page.locator(".board"), 0.6, 0.1))
        play.daemon.speed = 5
        child.play_until(lambda: child.sees(".crown"))
        expect(page.locator(".tale .book-picture")).to_be_visible()
        child.tap('[data-next="game"]:not(.cheering) .again')
        expect(page.locator(".mat[aria-pressed=true]")).to_have_count(2)
        unlock(page)
        page.goto(f"/#/book/{ask('history')['games'][0]['game_id']}")
        expect(page.locator(f'.book-picture [src*="{sheet}"]').first).to_be_visible()
        page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        assert is_her_paper(color_at(page.locator(".book-picture").first, 0.6, 0.1))
        ask("save_child", name="Ada")
        tap(page, "Back", "link")
        expect(page.locator(f':is(.player, .entry) [src*="{figure}"]')).to_have_count(2)


def test_a_visitor_gets_none_of_it(dashboard, daemon, client):
    key, sheet, _ = save_her_board(client.request)
    client.request("choose_board", key=key)
    boards = dashboard.wait_for("boards", lambda boards: boards[-1]["layout"]["sheet"], key="first")
    with dashboard.page() as visitor:
        visitor.listen_until(lambda topics: "shelf" in topics)
    assert ("own-" in visitor.all_text, "Ada" in visitor.all_text) == (False, False)
    for path in (boards[-1]["sheet"], f"/pictures/{sheet}.svg"):
        assert ["base64" in dashboard.call("GET", path, key=key).text for key in ("first", None)] == [True, False]
    assert dashboard.call("POST", "/api/request/get_picture", {"name": sheet}).status == 403


def test_the_display_asks_for_her_pictures_and_draws_them():
    names = "own-1260x891-" + "a" * 16, "own-90x60-" + "b" * 16
    layout = msgspec.to_builtins(parse_board(her_tables(*names)).layout)
    text = {"id": "now-next"}
    view = {"headline": text, "hint": text, "coach": text, "picture": {"caption": text, "names": [names[1]]}}
    model = heard([("layout", {"boards": [layout]}), ("view", view | {"game": "race"})])
    assert model.missing_pictures == set(names)
    for name, content in zip(names, drawings(), strict=True):
        answer = {"name": name, "data": base64.b64encode(content).decode()}
        model.receive("response/get_picture", json.dumps(answer).encode(), 0)
    picture, _ = photograph(model)
    assert is_her_paper(picture.get_at((picture.width // 3, picture.height // 4)))
