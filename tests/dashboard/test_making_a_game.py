"""A parent makes a game on a phone, with a thumb."""

import base64
import io
import math
import struct
import zlib

import numpy as np
import pypdfium2
from PIL import Image
from playwright.sync_api import expect

from tests.dashboard import crayon
from tests.dashboard.browser import PHONE, choose_file, serious_faults, tap, watched_page
from tests.dashboard.tabletop import Tabletop
from tests.household.phone import voice_memo

NAME = "Ada's <b>dinosaurs"
COUNT_TOUCHES = (
    "addEventListener('pointerdown', () => (sessionStorage.touches = +(sessionStorage.touches ?? 0) + 1), true)"
)
TAPS_IN_A_FILE_PICKER = 3
"""Camera, shutter, use. The page does not see them."""


def on(page, selector, point):
    page.locator(selector).scroll_into_view_if_needed()
    box = page.locator(selector).bounding_box()
    return box["x"] + point[0] * box["width"], box["y"] + point[1] * box["height"]


def drag(page, points):
    screen = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(200)  # or it is a fling, and Chromium spends the next tap on ending it
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def photograph(page, photo):
    choose_file(page, "Photograph the drawing", photo)
    for number, corner in enumerate(crayon.CORNERS, start=1):
        ring = on(page, f'[aria-label="Corner {number}"]', (0.5, 0.5))
        drag(page, [ring, (ring[0] + 30, ring[1] + 30), on(page, ".photo", corner)])
    tap(page, "Use it")
    expect(page.locator("dialog")).to_have_count(0)


def spaces(page):
    return page.locator(".stop:not(.bay)")


def set_space(page, number, choice):
    page.get_by_role("button", name=f"Space {number}", exact=True).click()
    tap(page, choice)


def open_the_shelf(page):
    tap(page, "More")
    tap(page, "Which game?")
    tap(page, "Make or change a game", "link")


def test_a_drawing_goes_from_photo_to_a_game_in_few_taps(browser, play):
    ask = play.ask
    paper = crayon.drawing()
    with watched_page(browser, play.origin, **PHONE) as page:
        page.add_init_script(COUNT_TOUCHES)
        page.goto("/#/game")
        open_the_shelf(page)
        tap(page, "Make a game")
        photograph(page, crayon.photo_of(paper, (2800, 2100)))
        expect(page.locator(".drawing > img")).to_be_visible()
        for count, point in enumerate((crayon.START, *crayon.SPACES)):
            box = page.locator(".drawing").bounding_box()
            page.locator(".drawing").tap(position={"x": point[0] * box["width"], "y": point[1] * box["height"]})
            expect(spaces(page)).to_have_count(count)
        set_space(page, 2, "Miss a turn")
        set_space(page, 4, "Jump")
        tap(page, "Space 8")
        tap(page, "Space 6")
        choose_file(page, "Give it a sound", voice_memo(seconds=1), "roar.wav")
        expect(page.locator(".tag.sound")).to_be_visible()
        page.reload()
        expect(page.get_by_text("A game for two takes about")).to_be_visible()
        tap(page, "6", "radio")
        tap(page, "Cut out piece 1")
        x, y = crayon.DINOSAUR
        drag(page, [on(page, ".drawing", (x + 0.14 * math.cos(a / 2), y + 0.21 * math.sin(a / 2))) for a in range(13)])
        expect(page.locator('.kinds [src*="own-"]')).to_be_visible()
        page.get_by_label("Its name").click()
        page.keyboard.type(NAME)
        assert serious_faults(page) == []
        tap(page, "Save and play")
        expect(page.get_by_alt_text(f"The board: {NAME}")).to_be_visible()
        board = ask("get_board", key=play.wait_for("shelf")["chosen"])["board"]
        taps = int(page.evaluate("sessionStorage.touches")) + 2 * TAPS_IN_A_FILE_PICKER - len(crayon.SPACES)
    assert taps < 37, "beyond one for each space"

    track = board["track"]
    assert {n: each["special"] for n, each in enumerate(track, 1) if "special" in each} == {
        2: "miss_turn",
        4: "jump",
        12: "goal",
    }
    assert (track[3]["to_cell"], "sound" in track[5], board["name"]) == (track[7]["cell"], True, NAME)
    sheet, figure = (
        Image.open(io.BytesIO(base64.b64decode(ask("get_picture", name=name)["data"])))
        for name in (board["sheet"], board["figures"][0])
    )
    assert not sheet.getexif()
    assert np.percentile(np.asarray(sheet.convert("L"))[:, -600:], 15) > 235, "some of the shadow is still there"
    red, green, _ = figure.convert("RGB").getpixel((figure.width // 2, figure.height // 2 + 10))
    assert green > red + 30
    small = [np.asarray(each.convert("L").resize((42, 30), Image.Resampling.BOX)).ravel() for each in (paper, sheet)]
    assert np.corrcoef(*small)[0, 1] > 0.7, "it is not upright and square"


def test_a_track_is_taught_by_walking_and_played(phone, daemon, client):
    open_the_shelf(phone)
    tap(phone, "Make a game")
    tap(phone, "Walk a piece")
    client.wait_for("walk", lambda walk: walk["on"])
    expect(phone.get_by_text("stand one piece where the game starts")).to_be_visible()
    walked = [30, 31, 32, 33, 43, 33, 34, 35, 36]
    for before, cell in zip([79, *walked], walked, strict=False):
        client.lift(before)
        client.put(cell)
        client.wait_for("walk", lambda walk, cell=cell: walk["cells"][-1:] == [cell])
        if cell == 32:
            phone.reload()
    expect(spaces(phone)).to_have_count(6)
    client.lift(36)
    tap(phone, "That is the whole track")
    client.wait_for("walk", lambda walk: not walk["on"])

    set_space(phone, 6, "Plain")
    expect(phone.get_by_text("Nobody can win yet, because there is no goal.")).to_be_visible()
    expect(phone.get_by_role("button", name="Save and play")).to_be_disabled()
    tap(phone, "Make the last space the goal")
    tap(phone, "Save and play")
    expect(phone.get_by_alt_text("The board: Our game")).to_be_visible()
    base = Tabletop(client, "race", daemon)
    assert [space["cell"] for space in base.layout["track"]] == [31, 32, 33, 34, 35, 36]
    base.join(0)
    base.move(0, 3)
    base.move(0, 6)
    client.wait_for_event("won", seat=0)


def test_a_shipped_board_is_changed_undone_given_away_and_deleted(phone, client):
    def ours():
        listed = [each for each in client.request("boards")["boards"] if not each["shipped"]]
        return [client.request("get_board", key=each["key"])["board"] for each in listed]

    phone.goto("/#/shelf")
    tap(phone, "The Way to the North Pole")
    tap(phone, "Change it")
    set_space(phone, 1, "Short cut")
    set_space(phone, 2, "Take it away")
    expect(spaces(phone)).to_have_count(42)
    phone.reload()
    for button, count in (("Undo", 43), ("Redo", 42), ("Undo", 43)):
        tap(phone, button)
        expect(spaces(phone)).to_have_count(count)
    tap(phone, "Larger")
    assert serious_faults(phone) == []
    tap(phone, "Save for later")
    tap(phone, "(ours)")
    (board,) = ours()
    assert (board["track"][0]["special"], len(board["track"])) == ("advance", 43)

    with phone.expect_download() as exported:
        tap(phone, "Save it as a file")
    tap(phone, "(ours)")
    tap(phone, "Delete it")
    tap(phone, "Delete it")
    expect(phone.get_by_role("button", name="(ours)")).to_have_count(0)
    choose_file(phone, "Add a game from a file", exported.value.path().read_bytes(), "game.zip")
    expect(phone.get_by_role("button", name="(ours)")).to_be_visible()
    assert (ours(), serious_faults(phone)) == ([board], [])

    tap(phone, "Print a blank sheet")
    with phone.expect_download() as blank:
        tap(phone, "A3")
    assert len(pypdfium2.PdfDocument(blank.value.path())) == 1


def png_that_claims(side):
    png = crayon.saved(Image.new("1", (8, 8)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_a_false_or_broken_photo_is_refused_and_nothing_is_lost(phone):
    paper = crayon.drawing()
    jpeg, png, webp = (crayon.saved(paper, kind) for kind in ("JPEG", "PNG", "WEBP"))
    phone.goto("/#/make")
    for point in (crayon.START, *crayon.SPACES[:3]):
        phone.touchscreen.tap(*on(phone, ".drawing", point))
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    broken = [b"", svg, *(whole[: len(whole) // 2] for whole in (jpeg, webp))]
    refused = {**dict.fromkeys(broken, "not a photo"), png_that_claims(20_000): "65 megapixels"}
    for content, words in (refused | {b"\0\0\0\x18ftypheic" + bytes(99): "HEIC"}).items():
        phone.locator("#toast p").evaluate_all("(shown) => shown.forEach((toast) => (toast.dataset.seen = true))")
        choose_file(phone, "Photograph the drawing", content)
        expect(phone.locator("#toast p:not([data-seen])")).to_contain_text(words)
    for content, answer in ((png, "Close"), (webp, "Use it")):
        choose_file(phone, "Photograph the drawing", content)
        expect(phone.locator(".photo")).to_be_visible()
        tap(phone, "Turn")
        tap(phone, answer)
        expect(phone.locator("dialog")).to_have_count(0)
    expect(phone.get_by_role("button", name="Another photo")).to_be_visible()
    expect(spaces(phone)).to_have_count(3)
