"""Pairing, two phones at once, and finding the way back after a loss."""

import time

import pytest
from playwright.sync_api import expect

from tests.dashboard.browser import headline, serious_faults, tap
from tests.dashboard.child import look_until
from tests.dashboard.tabletop import BLUE, PINK
from tests.support.client import Client

OUT_OF_DATE = "This may be out of date."
STREAMS_THAT_CAN_DIE = """
    window.opened = window.aliveFrom = 0;
    window.EventSource = class extends EventSource {
        constructor(address) {
            super(address);
            const number = opened++;
            this.addEventListener("message", (event) => number < aliveFrom && event.stopImmediatePropagation());
        }
    };
"""


def test_typing_the_boards_code_pairs_a_phone_until_it_is_removed(phone, new_phone, tabletop, client):
    tabletop.add_child("Ada", BLUE)
    tabletop.join(BLUE)
    visitor = new_phone()
    visitor.goto("/")
    players = visitor.get_by_role("list", name="Players")
    expect(players).to_contain_text("Blue Moon")
    expect(visitor.get_by_role("button")).to_have_count(0)

    visitor.goto("/#/make")
    expect(headline(visitor)).to_have_text("Pair this phone")
    tap(visitor, "Game", "link")
    tap(visitor, "Pair this phone", "link")
    visitor.get_by_label("Name of this phone").fill("Kitchen <i>tablet</i>")
    tap(visitor, "Ask to pair")
    expect(headline(visitor)).to_have_text("Listen to the board")
    assert serious_faults(visitor) == []
    visitor.get_by_label("Code").fill("1")
    tap(visitor, "Pair")
    expect(visitor.locator("#toast")).to_contain_text("not the code")
    expect(visitor.get_by_role("button", name="Pair")).to_be_enabled()
    visitor.get_by_label("Code").fill(client.wait_for_event("notice", notice="pairing_code")["text"])
    visitor.keyboard.press("Enter")
    expect(headline(visitor)).to_have_text("Settings")
    assert visitor.locator("#toast").inner_text() == ""
    client.wait_for_event("notice", notice="paired")
    tap(visitor, "Game", "link")
    expect(players).to_contain_text("Ada")

    phone.goto("/#/phones")
    tap(phone, "Remove Kitchen <i>tablet</i>")
    tap(phone, "Remove")
    expect(players).to_contain_text("Blue Moon")
    assert "Ada" not in visitor.content()


def test_two_phones_see_each_others_changes_and_undo_one_mistake_once(phone, new_phone, tabletop):
    tabletop.open_game()
    other = new_phone("second")
    other.goto("/")
    for each in (phone, other):
        expect(headline(each)).to_have_text("Blue Moon\u2019s turn")
    on_the_way = []
    other.route("**/undo", lambda route: on_the_way.append(route))

    tap(other, "Undo")
    tap(phone, "Undo")
    expect(other.locator(".feed li").first).to_have_text("1 turn was taken back")
    on_the_way[0].continue_()
    expect(other.locator("#toast")).not_to_be_empty()
    assert (tabletop.at(BLUE), tabletop.at(PINK)) == (2, 0)


def test_a_dead_stream_is_noticed_and_replaced(new_phone, tabletop):
    phone = new_phone("first")
    phone.add_init_script(STREAMS_THAT_CAN_DIE)
    phone.clock.install()
    phone.goto("/")
    expect(headline(phone)).to_have_text("Who is playing?")

    phone.evaluate("aliveFrom = Infinity")
    phone.clock.run_for(10_000)
    expect(phone.get_by_text(OUT_OF_DATE)).to_be_visible()
    tabletop.join(BLUE)
    phone.evaluate("aliveFrom = opened")
    phone.clock.run_for(7_000)
    expect(headline(phone)).to_have_text("Anyone may begin")
    expect(phone.get_by_text(OUT_OF_DATE)).to_be_hidden()

    # Unlocking the phone does not wait for the silence to be noticed.
    phone.evaluate("aliveFrom = opened")
    tabletop.join(PINK)
    unlock = """() => {
        const before = opened;
        document.dispatchEvent(new Event("visibilitychange"));
        return opened - before;
    }"""
    assert phone.evaluate(unlock) == 1
    expect(phone.get_by_role("list", name="Players")).to_contain_text("Pink Heart")


def test_the_page_says_when_a_part_is_away_and_recovers_when_it_is_back(phone, tabletop, mosquitto, daemon, dashboard):
    tabletop.open_game()
    phone.goto("/#/health")
    for part in (mosquitto, dashboard, daemon):
        expect(phone.get_by_text("The sensors are being read.")).to_be_visible()
        part.stop()
        expect(phone.get_by_text(OUT_OF_DATE)).to_be_visible()
        expect(phone.get_by_text("no telling how it is now")).to_be_visible()
        expect(phone.locator(".part.well")).to_have_count(0)
        if part is daemon:
            tap(phone, "History", "link")
            expect(phone.get_by_text("The board did not answer.")).to_be_visible()
        part.start()
        expect(phone.get_by_text(OUT_OF_DATE)).to_be_hidden()
    expect(phone.get_by_text("Still being played")).to_be_visible()

    tap(phone, "Game", "link")
    with Client(mosquitto.port) as listener:
        tap(phone, "Undo")
        listener.wait_for_event("undone")


def test_a_phone_gives_the_time_and_the_first_zone_and_fetches_a_report(new_phone, daemon, client):
    hiding = new_phone("second", timezone_id="UTC")
    hiding.goto("/#/settings")
    expect(hiding.get_by_role("button", name="Time zone")).to_contain_text("The board\u2019s own")
    hiding.close()
    phone = new_phone("first", timezone_id="Asia/Tokyo")
    phone.goto("/#/settings")
    zone = phone.get_by_role("button", name="Time zone")
    expect(zone).to_contain_text("Asia/Tokyo")
    assert client.wait_for("request/clock")["epoch_s"] == pytest.approx(time.time(), abs=120)

    tap(phone, "Time zone")
    phone.get_by_role("combobox").select_option("America/New_York")
    tap(phone, "Save")
    expect(zone).to_contain_text("America/New York")
    tap(phone, "Reset the settings")
    with phone.expect_response("**/request/settings"):
        tap(phone, "Reset")
    given = len(client.all("request/clock"))
    daemon.stop()
    daemon.start()
    look_until(lambda: len(client.all("request/clock")) > given, "the time")
    zones = [one["time_zone"] for one in client.all("request/settings")]
    assert zones[-2:] == ["America/New_York"] * 2
    assert set(zones[:-2]) == {"Asia/Tokyo"}

    phone.goto("/#/health")
    with phone.expect_download() as download:
        tap(phone, "Save a report")
    assert download.value.suggested_filename == "slipperboard-report.txt"
    assert "ok    sensors" in download.value.path().read_text()
    expect(phone.get_by_text("Your browser has been given slipperboard-report.txt")).to_be_visible()
