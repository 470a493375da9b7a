"""Every screen and sheet of the page, on the narrowest phone, in a language with no Latin letters, under axe-core."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect
from starlette.requests import Request

from appliance.dashboard.page_catalog import catalog_module, patterns_of
from appliance.locales.messages import Messages
from tests.dashboard.browser import DESKTOP, serious_faults, tap, watched_page
from tests.dashboard.tabletop import BLUE, PINK, Tabletop
from tests.locales import made_up
from tests.locales.made_up import LANGUAGE, latin_words, translated

NARROW = {"width": 320, "height": 568}
SHEETS = {
    "game": ["More", "Ada"],
    "family": ["No birthday given", "Not recorded yet"],
    "history": [],
    "settings": ["Quiet hours", "Shut down"],
    "health": ["Choose a sensor"],
    "phones": ["Remove Second phone"],
}
ALL_TEXT = """() => [
    document.title,
    document.body.innerText,
    ...[...document.querySelectorAll("[alt], [aria-label], [aria-valuetext]")].flatMap((element) =>
        ["alt", "aria-label", "aria-valuetext"].map((name) => element.getAttribute(name) ?? "")),
].join(" ")"""


@pytest.fixture
def translation(tmp_path, monkeypatch):
    """What the dashboard's route gives a phone that prefers that language."""
    made_up.install(tmp_path / "locales", monkeypatch)
    request = Request(
        {"type": "http", "headers": [(b"accept-language", f"xx, {LANGUAGE}-DE;q=0.9, en;q=0.8".encode())]}
    )
    with ThreadPoolExecutor() as thread:  # Playwright's event loop has this one
        module = thread.submit(asyncio.run, catalog_module(request)).result().body
    patterns_of.cache_clear()
    return lambda page: page.route(
        "**/catalog.js", lambda route: route.fulfill(body=module, content_type="text/javascript")
    )


@pytest.mark.parametrize(
    ("game", "way", "scheme"),
    [("cinderella", "together", "light"), pytest.param("pooh", "short", "dark", marks=pytest.mark.long)],
)
def test_every_word_is_translated_and_no_screen_has_a_serious_fault(
    translation, new_phone, daemon, client, game, way, scheme
):
    tabletop = Tabletop(client, game, daemon)
    tabletop.add_child(translated("Ada"), BLUE)
    tabletop.add_child(translated("W" * 40), PINK, birthday="3 May")
    client.request("settings", way=way)
    tabletop.join(BLUE, PINK)
    tabletop.move(BLUE, 2)
    phone, seen = new_phone("first", locale="ru", viewport=NARROW, color_scheme=scheme), []
    translation(phone)

    def look():
        seen.append(phone.evaluate(ALL_TEXT))
        assert serious_faults(phone) == []

    for screen, sheets in SHEETS.items():
        phone.goto(f"/#/{screen}")
        expect(phone.locator(f"main[data-screen={screen}] .panel").first).to_be_visible()
        look()
        for sheet in sheets:
            name = translated(sheet).replace(translated("Second phone"), "Second phone")
            phone.get_by_role("button", name=name).first.click()
            look()
            phone.keyboard.press("Escape")
    phone.goto(f"/#/replay/{client.last('state')['game_id']}")
    tap(phone, Messages(LANGUAGE)("replay-on"))
    look()
    phone.goto("/#/voices")
    phone.get_by_role("searchbox").fill("lullaby")
    phone.locator("button.entry").first.wait_for()
    assert serious_faults(phone) == []
    phone.context.clear_cookies()
    phone.reload()
    phone.get_by_role("heading", name=translated("Pair this phone")).wait_for()
    daemon.stop()
    phone.locator(".notice").wait_for()
    look()

    data = [tabletop.layout["name"], "First phone", "Second phone", "Slipperboard", "English", "Qaa", "Deutsch", "May"]
    assert translated("went 2 spaces") in seen[0]
    assert latin_words(" ".join(seen), but=data) == set()


def test_the_virtual_board_is_translated_too(translation, browser, play):
    with watched_page(browser, play.origin, **DESKTOP) as page:
        translation(page)
        page.goto("/")
        page.get_by_text(translated("Welcome to the table")).wait_for()
        assert latin_words(page.evaluate(ALL_TEXT), but=["Slipperboard", "The Glass Slipper"]) == set()
