"""Past games on the phone: the list, the replay and the picture book."""

import re

from playwright.sync_api import expect

from tests.book.test_pdf import text_of_pages
from tests.dashboard.browser import headline, serious_faults, tap
from tests.dashboard.tabletop import PIGLET, POOH
from tests.household.home import Home
from tests.household.phone import BACKUP_OF_THE_WAYS, upload


def test_a_won_game_is_replayed_given_to_a_child_and_printed_as_a_book(phone, wood, tmp_path):
    wood.add_child("<i>Зоя</i>")
    wood.add_child("W" * 40, PIGLET)
    wood.race_to_the_pole(POOH, PIGLET)

    tap(phone, "History", "link")
    phone.get_by_role("link", name="Pooh won").click()
    expect(headline(phone)).to_have_text("Pooh won")
    expect(phone.locator(".caption")).to_have_text("Everyone is on Start.")
    tap(phone, "Play the replay")
    expect(phone.locator(".caption")).to_contain_text("goes to")
    phone.get_by_role("slider", name="Turn").press("End")
    expect(phone.locator(".caption")).to_contain_text("North Pole")
    assert phone.locator(".sheet-picture").evaluate("image => image.decode().then(() => image.naturalWidth)") > 0

    phone.get_by_role("group", name="Who has Pooh").get_by_role("button", name="<i>Зоя</i>").click()
    expect(headline(phone)).to_have_text("<i>Зоя</i> won")
    expect(phone.locator(".caption")).to_contain_text(re.compile("<i>Зоя</i> goes to .*North Pole"))
    tap(phone, "Back", "link")
    expect(phone.get_by_text("1 win of 1")).to_be_visible()

    tap(phone, "won", "link")
    tap(phone, "Read it as a picture book", "link")
    pages = phone.get_by_role("article")
    expect(pages).to_have_count(6)
    expect(pages.nth(3)).to_contain_text("<i>Зоя</i>\u2069 had found the North Pole")
    phone.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    assert serious_faults(phone) == []

    for paper in ("A4", "Letter"):
        phone.pdf(path=tmp_path / "booklet.pdf", format=paper, landscape=True)
        sides = text_of_pages(tmp_path / "booklet.pdf")
        assert len(sides) == 4
        marks = (("moon", "Way"), ("morning", "draw"), ("expedition", "draw"), ("stripy", "honey"))
        for side, words in zip(sides, marks, strict=True):
            assert all(word in side.replace(" ", "") for word in words), side

    for screen in ("replay", "book"):
        phone.goto(f"/#/{screen}/0123456789ab")
        expect(phone.locator("main").get_by_role("alert")).to_contain_text("game")


def test_the_history_has_each_games_way_and_back_comes_to_the_same_place(phone, client, tmp_path):
    client.request("restore", file=upload(client.request, BACKUP_OF_THE_WAYS.read_bytes()))
    tap(phone, "History", "link")
    expect(phone.locator(".scores li")).to_contain_text(["1 win of 2", "1 win of 1"])
    expect(phone.get_by_role("link", name="Everyone won")).to_contain_text("Together")
    tap(phone, "Friend of Light won", "link")
    expect(phone.get_by_text("Short · With the friend of light")).to_be_visible()
    phone.get_by_role("slider", name="Turn").press("End")
    expect(phone.locator(".caption")).to_have_text(re.compile("Ada goes to .* Friend of Light goes to"))
    expect(phone.locator(".board :is(.friend, .finish):visible")).to_have_count(2)
    expect(phone.get_by_role("group", name="Who has")).to_have_count(1)

    with Home(tmp_path / "long") as home:
        oldest, *_ = [home.play_to_a_win("pooh") for _ in range(30)]
        client.request("restore", file=upload(client.request, home.back_up()))
    tap(phone, "History", "link")
    tap(phone, "Show older games")
    entry = phone.locator(f'[data-key="{oldest.game_id}"]')
    entry.click()
    expect(phone.locator(".caption")).to_be_visible()
    phone.go_back()
    expect(entry).to_be_in_viewport()
