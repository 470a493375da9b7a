"""The child's view, by touch and by keyboard, with the page's sound on tape."""

import re
import time
from random import Random

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.dashboard.browser import point_of, serious_faults, tap, unlock, watched_page
from tests.dashboard.child import Child, Fingers, Tape, look_until
from tests.dashboard.server import play_in
from tests.support.waiting import free_port, wait_until
from tests.view.screen import BOARDS

SIZES = {"phone": (390, 720), "phone on its side": (844, 390), "tablet": (1024, 768)}
ALIKE = 0.9
"""A tune that is on the tape scores about 1, and another in the same key up to 0.7."""
MISFITS = """() => [...document.querySelectorAll(".child :is(button, .board, .mat, .card)")].flatMap((element) => {
    const box = element.getBoundingClientRect();
    if (!box.width || getComputedStyle(element).visibility === "hidden") return [];
    const isSmall = element.matches("button") && Math.min(box.width, box.height) < 43.9;
    const isCutOff = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    const isCovered = !element.matches(".spot") &&
        !element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    return isSmall || isCutOff || isCovered ? [element.className] : [];
})"""
WORDS_SHOWN = """() => [...document.querySelectorAll("body *")].filter((element) =>
    element.checkVisibility() && !element.closest(".unseen")).flatMap((element) => [...element.childNodes]).filter(
    (node) => node instanceof Text).map((node) => node.data).join("").trim()"""


def touch_screen(browser, play, size, **more):
    width, height = SIZES[size]
    device = {"viewport": {"width": width, "height": height}, "is_mobile": True, "has_touch": True}
    return watched_page(browser, play.origin, **device, **more)


def hold_dice_until(page, way):
    fingers, spot = Fingers(page), Child(page, page.touchscreen.tap).wait_for(".dice")
    while not page.locator(f'.way-sign [src*="{way}"]').count():
        before = page.locator(".corner").inner_html()
        fingers.down(0, spot["x"], spot["y"])
        look_until(lambda before=before: page.locator(".corner").inner_html() != before, "a new sign")
        fingers.up(0)
    assert page.locator('.dice [src*="die-unrolled"], .dice .picture + .picture').count()


@pytest.mark.long
@pytest.mark.timeout(1200)
@pytest.mark.parametrize(
    ("game", "size", "way"),
    [
        ("pooh", "phone", "short"),
        ("pooh", "phone on its side", "together"),
        ("pooh", "tablet", "classic"),
        ("cinderella", "phone", "together"),
        ("cinderella", "phone on its side", "classic"),
        ("cinderella", "tablet", "short"),
    ],
)
def test_a_game_is_won_by_touch_and_only_the_page_sounds(browser, tmp_path, game, size, way):
    card = tmp_path / "card.raw"
    motion = "no-preference" if size == "tablet" else "reduce"  # with motion, pieces hop along
    with (
        play_in(tmp_path, env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(card)}) as play,
        touch_screen(browser, play, size, sounds=True, reduced_motion=motion) as page,
    ):
        assert play.call("POST", "/api/request/settings", {"volume": 30}).status == 200
        page.goto("/#/play")
        child, tape = Child(page, page.touchscreen.tap), Tape(page)
        wait_until(lambda: card.exists() and any(card.read_bytes()), "the computer's own greeting")
        child.join(game, 1, 2)
        if way != "classic":
            hold_dice_until(page, way)
        child.play_until(lambda: child.moves >= 1)
        card_until_then = card.stat().st_size // 2
        child.play_until(lambda: child.sees(".crown"))

        expect(page.locator(".crown")).to_have_count(2 if way == "together" else 1)
        wait_until(lambda: time.sleep(1) or tape.likeness_to("win-music", within_s=10) > ALIKE, "the winner's tune")
        assert tape.likeness_to("lullaby", within_s=10) < ALIKE
        assert 0.05 < abs(tape.samples()).max() <= 0.30
        assert not np.fromfile(card, "<i2")[card_until_then:].any()
        assert page.evaluate(MISFITS) == []

        expect(page.locator(".tale .book-picture")).to_be_visible()
        child.tap('[data-next="game"]:not(.cheering) .again')
        expect(page.locator(".mat[aria-pressed=true]")).to_have_count(2)
        assert play.wait_for("state")["way"] == way


def test_taps_count_while_a_thumb_rests_on_the_glass_a_bay_joins_and_a_hold_chooses_the_way(browser, play, layout):
    with touch_screen(browser, play, "tablet") as page:
        page.goto("/#/play")
        fingers = Fingers(page)
        child = Child(page, fingers.tap)
        child.wait_for(".mat")
        hold_dice_until(page, "short")
        fingers.down(9, 20, 300)
        child.join("cinderella", 0)
        for _ in range(2):
            fingers.tap(*point_of(page, layout["start"][2]))
            expect(page.locator(".mat[aria-pressed=true]")).to_have_count(2)
        child.play_until(lambda: child.moves >= 2)


def test_everything_fits_at_each_size_with_nothing_to_read(browser, play):
    assert play.call("POST", "/api/request/settings", {"way": "together"}).status == 200  # its sign takes room too
    with touch_screen(browser, play, "phone") as page:
        page.goto("/#/play")
        child = Child(page, page.touchscreen.tap)

        def look():
            for size, (width, height) in SIZES.items():
                page.set_viewport_size({"width": width, "height": height})
                assert (size, page.evaluate(MISFITS), page.evaluate(WORDS_SHOWN)) == (size, [], "")
            assert serious_faults(page) == []

        child.join("cinderella", 0, 1, 2)
        look()
        child.join("cinderella", 3)
        child.play_until(lambda: child.moves >= 1 and child.sees('[data-next="dice"]'))
        child.play_until(lambda: child.sees('.lit-space[aria-disabled="false"]'))
        look()
        expect(page.locator(".hand")).to_have_count(4)
        expect(page.get_by_role("link")).to_have_count(0)
        expect(page.get_by_role("button", name=re.compile("Undo|Watch|More|Play "))).to_have_count(0)

        unlock(page)
        expect(page.get_by_role("button", name="Undo")).to_be_visible()


def test_keys_are_shown_and_play_a_turn_and_the_focus_is_kept(desktop):
    tap(desktop, "Child\u2019s view")
    blue = desktop.get_by_role("button", name="Blue Moon", exact=True)
    blue.wait_for()
    desktop.keyboard.press("1")
    expect(blue).to_have_attribute("aria-pressed", "true")
    expect(blue).to_be_focused()
    assert desktop.locator(".dice").evaluate("dice => getComputedStyle(dice, '::after').content") == '"D"'

    desktop.keyboard.press("d")
    expect(desktop.locator(".lit-space")).to_be_enabled()
    desktop.keyboard.press("m")
    expect(desktop.locator("li.mat")).to_have_count(1)
    expect(desktop.locator(".lit-space")).to_be_focused()

    unlock(desktop)
    desktop.get_by_role("button", name="Undo").wait_for()
    assert desktop.locator(".dice").evaluate("dice => getComputedStyle(dice, '::after').content") == "none"


def test_the_sign_of_each_way_says_what_that_way_asks(desktop):
    tap(desktop, "Child\u2019s view")
    tap(desktop, "Classic. The printed rules.")
    tap(desktop, "Short. About half as long.")
    expect(desktop.get_by_role("button", name="Together. All win")).to_be_visible()


def test_a_child_alone_gets_a_friend_that_plays_by_itself(browser, play):
    with touch_screen(browser, play, "phone") as page:
        page.goto("/#/play")
        child = Child(page, page.touchscreen.tap)
        child.join("pooh", 1)
        child.tap('[data-next="slipper dice"] .slipper')
        friend = page.locator(".friend")
        expect(friend).to_be_visible()
        expect(friend.locator("img")).to_have_attribute("src", "/pictures/light-piece-piglet.svg")
        assert page.evaluate(MISFITS) == []
        on_start = friend.bounding_box()

        def is_her_turn_again():
            assert not child.sees('[data-next="dice"] [aria-label="Friend of Light"][aria-current]')
            assert not child.sees('.lit-space[data-seat="2"]')
            return child.sees('[data-next="dice"]') and friend.bounding_box() != on_start

        play.daemon.speed = 4
        child.play_until(is_her_turn_again)
        expect(page.locator(".piece:visible")).to_have_count(1)


@pytest.mark.long
@pytest.mark.timeout(600)
@pytest.mark.parametrize("seed", range(4))
def test_after_a_monkey_with_four_fingers_a_reload_and_a_restart_the_cue_leads_to_a_winner(browser, tmp_path, seed):
    random, (width, height) = Random(seed), SIZES["tablet"]
    with (
        play_in(tmp_path, "--state-dir", tmp_path / "kept", port=free_port()) as play,
        touch_screen(browser, play, "tablet", sounds=True) as page,
    ):
        assert play.call("POST", "/api/request/settings", {"way": "short"}).status == 200
        page.goto("/#/play")
        fingers = Fingers(page)
        child = Child(page, fingers.tap)
        for interruption in (page.reload, lambda: (play.stop(), play.start()), lambda: None):
            child.wait_for(".mat")
            padlock = page.get_by_role("button", name="For grown-ups").bounding_box()
            for _ in range(60):
                spot = child.sees(random.choice((".dice", ".slipper", ".lit-space", ".mat", ".none", ".none")))
                x, y = (spot["x"], spot["y"]) if spot else (random.randrange(width), random.randrange(height))
                fingers.up(finger := random.randrange(4))
                if max(abs(x - padlock["x"] - 22), abs(y - padlock["y"] - 22)) > 50:  # its sum has a test of its own
                    fingers.down(finger, x, y)
            for finger in range(4):
                fingers.up(finger)
            interruption()
        if child.sees('[data-next="start"]'):
            child.tap(".mat")
        child.play_until(lambda: child.sees(".crown"))
    assert "Traceback" not in play.log


def test_a_piece_hops_over_every_space_and_then_the_books_picture_comes(browser, play):
    hold_hops = """() => { const animate = Element.prototype.animate;
        Element.prototype.animate = function (...args) {
            (window.hop = animate.apply(this, args)).pause(); return hop; } }"""
    center_at = """(ms) => { hop.currentTime = ms;
        const { x, y, width, height } = hop.effect.target.getBoundingClientRect();
        return [x + width / 2, y + height / 2]; }"""
    with touch_screen(browser, play, "tablet", reduced_motion="no-preference") as page:
        page.goto("/#/play")
        page.evaluate(hold_hops)
        (child := Child(page, page.touchscreen.tap)).join("pooh", 1, 2)
        child.tap(".dice")
        path = play.wait_for("view", lambda view: view["lit"]["path"])["lit"]["path"]
        child.tap('.lit-space[aria-disabled="false"]')
        expect(page.locator(".tale .book-picture")).to_be_visible()
        view = play.wait_for("view")
        for hops, cell in enumerate([BOARDS["pooh"].layout.start[1], *path]):
            center = page.evaluate(center_at, hops * view["hop_s"] * 1000)
            assert center == pytest.approx(point_of(page, cell), abs=3)
