"""The virtual base of `slipperboard play`, by mouse, keyboard and finger."""

import re

from playwright.sync_api import expect

from tests.dashboard.browser import PHONE, headline, point_of, serious_faults, tap, watched_page
from tests.dashboard.child import look_until
from tests.support.waiting import wait_until
from tests.view.screen import BOARDS


def piece(page, name):
    return page.get_by_role("button", name=f"{name} piece")


def center_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, name, cell):
    page.mouse.move(*center_of(piece(page, name)))
    page.mouse.down()
    page.mouse.move(*point_of(page, cell), steps=4)
    page.mouse.up()


def cell_with(layout, picture):
    return next(space["cell"] for space in layout["track"] if space.get("picture") == picture)


def test_a_dragged_piece_gets_its_card_and_the_leds_and_dice_answer(desktop, layout):
    players = desktop.get_by_role("list", name="Players")
    drag(desktop, "Blue Moon", layout["start"][0])
    drag(desktop, "Pink Heart", layout["start"][3])  # anywhere on Start means its own bay
    expect(players.get_by_role("listitem")).to_contain_text(["Blue Moon", "Pink Heart"])

    drag(desktop, "Blue Moon", cell_with(layout, "pumpkin"))
    expect(players.get_by_role("img", name="the pumpkin")).to_be_visible()
    lit = "canvas => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)"
    look_until(lambda: desktop.locator(".leds").evaluate(lit), "an LED")

    tap(desktop, "Dice")
    expect(desktop.get_by_text(re.compile("The die shows [1-6]"))).to_be_visible()
    assert serious_faults(desktop) == []

    desktop.reload()
    expect(piece(desktop, "Blue Moon")).to_have_accessible_name(re.compile("on space .*pumpkin"))
    tap(desktop, "Which game?")
    tap(desktop, "The Way to the North Pole")
    tap(desktop, "End the game")
    piece(desktop, "Piglet").wait_for()
    expect(headline(desktop)).not_to_contain_text("turn")
    piece(desktop, "Piglet").click()
    expect(players.get_by_role("listitem")).to_contain_text(["Christopher Robin", "Piglet"])

    tap(desktop, "Dice")
    tap(desktop, "Go to")
    expect(desktop.get_by_role("button", name="Undo")).to_be_enabled()
    bay = BOARDS["pooh"].layout.areas["party"][0]
    for name in ("Christopher Robin", "Piglet"):
        drag(desktop, name, bay)
        expect(piece(desktop, name)).to_have_accessible_name(re.compile("on the party"))
    for label in ("More", "New game", "End the game"):
        tap(desktop, label)
    for name in ("Christopher Robin", "Piglet"):
        expect(piece(desktop, name)).to_have_accessible_name(f"{name} piece, on Start")


def test_the_keyboard_moves_a_piece_and_holds_a_button(desktop, layout):
    sent = []
    desktop.on("request", lambda request: request.url.endswith("/pins") and sent.append(request.post_data_json))
    blue = piece(desktop, "Blue Moon")
    blue.press("Enter")
    expect(headline(desktop)).to_have_text("Anyone may begin")
    expect(desktop.get_by_text("Arrow keys carry the piece.")).to_be_visible()
    start, pumpkin = layout["start"][0], cell_with(layout, "pumpkin")
    across, down = pumpkin % 10 - start % 10, pumpkin // 10 - start // 10
    for key in ["ArrowLeft"] * -across + ["ArrowRight"] * across + ["ArrowUp"] * -down + ["ArrowDown"] * down:
        blue.press(key)
    blue.press("Enter")
    expect(desktop.get_by_role("img", name="the pumpkin")).to_be_visible()

    tap(desktop, "Undo")
    tap(desktop, "Do it for me")
    expect(blue).to_have_accessible_name("Blue Moon piece, on Start")

    desktop.get_by_role("button", name="Slipper").focus()
    for edge, down in ((desktop.keyboard.down, True), (desktop.keyboard.up, False)):
        edge("Space")
        wanted = {"button": "slipper", "down": down}
        wait_until(lambda wanted=wanted: desktop.title() and sent[-1] == wanted, "the edge")
    assert sum("button" in line for line in sent) == 2


def test_a_piece_on_a_wrong_space_may_be_left_there_but_not_on_another_piece(desktop, layout):
    for name in ("Blue Moon", "Pink Heart"):
        piece(desktop, name).click()
    expect(desktop.get_by_role("list", name="Players")).to_contain_text("Pink Heart")
    drag(desktop, "Blue Moon", layout["track"][7]["cell"])
    expect(desktop.get_by_text("That is too far for one turn")).to_be_visible()
    tap(desktop, "Leave it there")
    expect(desktop.get_by_role("list", name="Players")).to_contain_text("Space 8")

    drag(desktop, "Pink Heart", layout["track"][7]["cell"])
    expect(desktop.locator("#toast")).to_contain_text("Another piece stands on space 8")
    expect(piece(desktop, "Pink Heart")).to_have_accessible_name("Pink Heart piece, on Start")


def test_a_finger_drags_a_piece_and_a_tap_reaches_the_space_that_it_hides(browser, play, layout):
    cells = [space["cell"] for space in layout["track"]]
    below = next(cell for cell in cells if cell - 10 in cells)
    with watched_page(browser, play.origin, **PHONE) as phone:
        phone.goto("/")
        screen = phone.context.new_cdp_session(phone)
        path = {"touchStart": center_of(piece(phone, "Pink Heart")), "touchMove": point_of(phone, layout["start"][2])}
        for kind, (x, y) in path.items():
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(phone.get_by_role("list", name="Players")).to_contain_text("Pink Heart")

        pink = piece(phone, "Pink Heart")
        drag(phone, "Pink Heart", below)
        pink.tap()
        expect(pink).to_have_accessible_name(re.compile("in your hand"))
        phone.touchscreen.tap(*point_of(phone, below - 10))
        expect(pink).to_have_accessible_name(re.compile(f"on space {cells.index(below - 10) + 1} "))


def test_simulated_children_play_until_a_piece_is_picked_up(desktop):
    desktop.set_viewport_size({"width": 1280, "height": 800})
    before = desktop.locator(".board").bounding_box()
    tap(desktop, "Watch")
    desktop.get_by_label("20\u00d7").check()
    expect(desktop.locator(".card.held").first).to_be_visible()
    expect(desktop.locator(".piece.in-tray")).to_have_count(1)
    assert desktop.locator(".board").bounding_box() == before

    desktop.locator(".piece.in-tray").click()
    expect(desktop.get_by_role("button", name="Watch")).to_be_visible()
