"""The system's Chromium, and what every page in it is held to."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from appliance.art.geometry import SHEET_WIDTH_MM, cell_center_mm
from appliance.daemon.address import own_address
from tests.support.waiting import PATIENCE_S

HOST_NAME = "board.test"
"""Not `localhost`, which browsers treat as secure and give features that a real phone will not have."""
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1366, "height": 800}}
NO_SOUND_CARD = """window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 1, 44100); }
    async close() {}
}"""
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


@contextmanager
def chromium() -> Iterator[Browser]:
    # The shell has no window around a page, and opens one for a third of the work.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "The tests need Chromium on PATH: sudo apt-get install chromium-headless-shell"
    expect.set_options(timeout=PATIENCE_S * 500)
    rules = f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    rules += f", EXCLUDE {own_address()}" if own_address() else ""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[rules, "--disable-gpu"])
        yield browser
        browser.close()


@contextmanager
def watched_page(browser: Browser, origin: str, *, sounds: bool = False, **device: object) -> Iterator[Page]:
    """Fails the test if the page throws, breaks its content policy or asks anything of another host."""
    faults: list[str] = []
    with browser.new_context(base_url=origin, **{"reduced_motion": "reduce", **device}) as context:
        page = context.new_page()
        if not sounds:
            page.add_init_script(NO_SOUND_CARD)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        # No other host can be reached, and hearing of every request would slow each page.
        page.on("requestfailed", lambda asked: origin in asked.url or faults.append(asked.url))
        yield page
    assert faults == [], faults


def tap(page: Page, name: str, role: str = "button") -> None:
    """In the open sheet if there is one, as a finger would."""
    page.locator("body, dialog[open]").last.get_by_role(role, name=name).click()


def unlock(page: Page) -> None:
    """Leaves the child's view, as a grown-up would."""
    tap(page, "For grown-ups")
    one, other = map(int, re.findall(r"\d+", page.get_by_text("What is").inner_text()))
    page.get_by_label("What is").fill(str(one * other))
    tap(page, "Leave the child")
    expect(page.locator("dialog")).to_have_count(0)


def point_of(page: Page, cell: int) -> tuple[float, float]:
    box = page.locator(".board").bounding_box()
    x_mm, y_mm = cell_center_mm(cell)
    return box["x"] + x_mm * box["width"] / SHEET_WIDTH_MM, box["y"] + y_mm * box["width"] / SHEET_WIDTH_MM


def choose_file(page: Page, button: str, content: bytes, name: str = "chosen") -> None:
    with page.expect_file_chooser() as chooser:
        tap(page, button)
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


def headline(page: Page):
    return page.get_by_role("heading", level=1)


def serious_faults(page: Page) -> list[str]:
    """What axe-core finds, and whether the page is wider than the screen."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    found = page.evaluate("axe.run(document.querySelector('dialog[open]') ?? document, {resultTypes: ['violations']})")[
        "violations"
    ]
    faults = [
        f"{fault['id']}: {node['html']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        faults.append("wider than the screen")
    return faults


@cache
def _axe_source() -> str:
    assert AXE.exists(), "The tests need axe-core: run npm ci"
    return AXE.read_text()
