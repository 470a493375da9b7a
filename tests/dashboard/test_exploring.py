"""Exploring, a quest and a fork in the tale, by touch."""

import pytest
from playwright.sync_api import expect

from tests.dashboard.browser import point_of, serious_faults
from tests.dashboard.child import Child
from tests.dashboard.server import play_in
from tests.dashboard.test_childs_view import touch_screen
from tests.view.screen import BOARDS


def test_a_finger_explores_the_sheet_and_catches_the_light(browser, play):
    with touch_screen(browser, play, "tablet") as page:
        page.goto("/#/play")
        child = Child(page, page.touchscreen.tap)
        child.join("cinderella")
        page.touchscreen.tap(*point_of(page, BOARDS["cinderella"].layout.track[1].cell))
        assert play.wait_for("view", lambda view: view["exploring"])["picture"]["names"] == ["card-pumpkin"]
        child.tap(".slipper")  # with no narrator to say what to find, this is the first quest
        lit = play.wait_for("view", lambda view: view["exploring"] == "catch")["lit"]["path"]
        page.touchscreen.tap(*point_of(page, lit[0]))
        play.wait_for("view", lambda view: view["lit"]["path"] != lit)


@pytest.mark.long
@pytest.mark.timeout(600)
def test_a_tap_on_a_picture_answers_a_fork(browser, tmp_path):
    with play_in(tmp_path) as play, touch_screen(browser, play, "tablet") as page:
        page.goto("/#/play")
        child = Child(page, page.touchscreen.tap)
        child.join("pooh", 0)
        while not child.sees(".fork button"):
            child.tap(".dice")
            page.wait_for_timeout(1500)
            child.tap(".lit-space")
            page.wait_for_timeout(9000)  # children who hurry are not asked
        assert serious_faults(page) == []
        child.tap('[data-key="fork-1"]')
        expect(page.locator(".fork button")).to_have_count(0)
