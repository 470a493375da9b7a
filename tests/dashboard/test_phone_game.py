"""A parent follows a game on the phone, and steps in."""

from playwright.sync_api import expect

from tests.dashboard.browser import headline, serious_faults, tap
from tests.dashboard.tabletop import BLUE, PIGLET, PINK, POOH


def row_of(phone, name):
    return phone.get_by_role("list", name="Players").get_by_role("listitem").filter(has_text=name)


def test_the_phone_follows_a_card_from_the_roll_to_its_magic(phone, tabletop, client):
    assert phone.evaluate("isSecureContext") is False
    phone.set_viewport_size({"width": 320, "height": 568})
    tabletop.add_child("Wilhelmina")
    tabletop.join(BLUE)
    tap(phone, "Blue Moon")
    tap(phone, "Wilhelmina")
    pumpkin, godmother = tabletop.first_space_with("pumpkin"), tabletop.first_space_with("godmother")
    assert pumpkin < godmother <= pumpkin + 6
    tabletop.join(PINK)

    client.press("dice", roll=pumpkin)
    expect(phone.get_by_text(f"The die shows {pumpkin}.")).to_be_visible()
    tabletop.move(BLUE, pumpkin)
    expect(row_of(phone, "Wilhelmina").get_by_role("img", name="the pumpkin")).to_be_visible()
    expect(phone.locator(".feed li").first).to_have_text("Wilhelmina found the pumpkin")
    tabletop.move(PINK, 1)
    expect(headline(phone)).to_have_text("Wilhelmina\u2019s turn")
    lines = "names => names.map(name => Math.round(name.scrollHeight / parseFloat(getComputedStyle(name).lineHeight)))"
    assert phone.locator(".who strong").evaluate_all(lines)[0] == 1, "a name is broken to fit the cards"

    tabletop.move(BLUE, tabletop.first_space_with("mice"))
    client.request("skip_turn")
    tabletop.move(BLUE, godmother)
    expect(headline(phone)).to_have_text("Press the Slipper!")

    tap(phone, "The mice")
    client.wait_for_event("card_chosen", card="mice")
    client.press("slipper", magic=True)
    expect(row_of(phone, "Wilhelmina").get_by_role("img", name="horses")).to_be_visible()


def test_a_double_tap_undoes_one_turn_which_can_be_taken_back_and_undo_shows_what_goes_where(phone, tabletop, client):
    tabletop.open_game()
    expect(headline(phone)).to_have_text("Blue Moon\u2019s turn")
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 1)
    box = phone.get_by_role("button", name="Undo").bounding_box()
    for _ in range(2):
        phone.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        client.wait_for_event("undone")
        phone.clock.run_for(200)
    phone.clock.resume()

    tap(phone, "Take back the undo")
    client.wait_for_event("redone", turns=1)
    assert (len(client.all("request/undo")), tabletop.at(PINK)) == (1, 4)
    expect(phone.get_by_role("button", name="Take back the undo")).to_have_count(0)

    tap(phone, "Undo")
    expect(headline(phone)).to_have_text("Pink Heart\u2019s piece goes here")
    expect(phone.get_by_text("Put it on Start.")).to_be_visible()
    expect(phone.locator(".what-goes-where .close-up")).to_be_visible()
    expect(phone.locator(".mark.missing")).to_have_count(1)
    assert (tabletop.at(BLUE), tabletop.at(PINK)) == (2, 0)

    tabletop.put(PINK, tabletop.layout["start"][PINK])
    expect(phone.locator(".mark")).to_have_count(0)


def test_a_parent_pauses_skips_places_takes_out_and_takes_back(phone, tabletop, client):
    tabletop.open_game()
    tap(phone, "Pause")
    expect(headline(phone)).to_have_text("Paused")
    tap(phone, "Go on")
    expect(headline(phone)).to_have_text("Blue Moon\u2019s turn")

    tap(phone, "More")
    tap(phone, "Skip Blue Moon")
    expect(headline(phone)).to_have_text("Pink Heart\u2019s turn")

    tap(phone, "Blue Moon")
    tap(phone, "Place the piece by hand")
    phone.get_by_label("Tap a space").select_option(index=9)
    tap(phone, "Put it there")
    client.wait_for_event("placed", seat=BLUE, at=9)
    expect(phone.get_by_role("dialog")).to_have_count(0)

    tap(phone, "Pink Heart")
    tap(phone, "Take out of the game")
    tap(phone, "Take out")
    expect(row_of(phone, "Pink Heart")).to_contain_text("Not playing")

    tap(phone, "More")
    tap(phone, "Take back several turns")
    phone.get_by_label("How many?").fill("3")
    tap(phone, "Take them back")
    client.wait_for_event("undone", turns=3)
    assert (tabletop.at(BLUE), tabletop.at(PINK)) == (2, 4)


def test_an_open_sheet_comes_back_after_a_reload_and_a_game_is_ended_only_after_a_question(phone, tabletop, client):
    tabletop.open_game()
    expect(headline(phone)).to_have_text("Blue Moon\u2019s turn")
    tap(phone, "More")
    tap(phone, "Take back several turns")
    phone.get_by_label("How many?").fill("1")
    phone.reload()
    expect(phone.get_by_label("How many?")).to_have_value("1")

    tap(phone, "Close")
    tap(phone, "More")
    tap(phone, "New game")
    phone.reload()
    expect(headline(phone)).to_have_text("Blue Moon\u2019s turn")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert client.all("request/undo") == client.all("request/new_game") == []

    for answer in ("Cancel", "End the game"):
        assert client.all("request/new_game") == []
        tap(phone, "More")
        tap(phone, "New game")
        tap(phone, answer)
    client.wait_for("state", lambda state: state["phase"] == "lobby")
    assert len(client.all("request/new_game")) == 1


def test_a_miscount_may_be_left_there_and_a_parent_mends_a_hand_and_swaps_two_pieces(phone, tabletop, client):
    tabletop.open_game()
    client.press("dice", roll=4)
    client.wait_for_event("rolled")
    tabletop.put(BLUE, tabletop.layout["track"][6]["cell"])
    expect(headline(phone)).to_have_text("Blue Moon\u2019s piece goes here")
    expect(phone.locator(".now p")).to_contain_text("You rolled 4, and 4 is here. Put it on space 6")

    tap(phone, "Leave it there")
    client.wait_for_event("slipped", seat=BLUE)
    expect(headline(phone)).to_have_text("Pink Heart\u2019s turn")
    expect(phone.locator(".feed")).to_contain_text("Blue Moon\u2019s piece stays where it was put")
    assert tabletop.at(BLUE) == 7

    tap(phone, "Blue Moon")
    tap(phone, "Mend the cards")
    for card in phone.get_by_role("radio", name="Not held").all():
        card.check()
    tap(phone, "a coach", "radio")
    tap(phone, "the mice", "radio")
    assert serious_faults(phone) == []
    tap(phone, "Save")
    expect(phone.locator(".feed li").first).to_have_text("Blue Moon\u2019s cards were put right")
    blue = client.last("state")["players"][0]
    assert (sorted(blue["cards"]), blue["transformed"]) == (["mice", "pumpkin"], ["pumpkin"])

    tap(phone, "Blue Moon")
    tap(phone, "Swap places with Pink Heart")
    expect(phone.locator(".feed li").first).to_have_text("Blue Moon and Pink Heart changed places")
    assert (tabletop.at(BLUE), tabletop.at(PINK)) == (4, 7)


def test_the_sheet_changes_with_the_game_and_only_mendings_that_work_are_offered(phone, wood, client):
    wood.join(POOH, PIGLET)
    expect(phone.get_by_role("img", name=f"The board: {wood.layout['name']}")).to_be_visible()
    expect(row_of(phone, "Piglet")).to_contain_text("Start")
    tap(phone, "Piglet")
    expect(phone.get_by_role("dialog")).to_be_visible()
    expect(phone.locator("dialog .entry")).to_have_count(0)
    tap(phone, "Close")

    wood.move(POOH, 1)
    expect(phone.locator(".feed")).to_contain_text("Pooh went")
    specials = [space.get("special") for space in wood.layout["track"]]
    for at in (specials.index("trap") + 1, specials.index("party") + 1):
        tap(phone, "Piglet")
        tap(phone, "Place the piece by hand")
        expect(phone.locator("option:disabled")).to_contain_text(["Space 1 "])
        phone.get_by_label("Tap a space").select_option(index=at)
        tap(phone, "Put it there")
        client.wait_for_event("placed", seat=PIGLET, at=at)
        expect(phone.get_by_role("dialog")).to_have_count(0)


def test_a_win_stays_the_winners_may_bring_bedtime_and_is_undone_only_after_a_question(phone, wood, client):
    tap(phone, "More")
    tap(phone, "Last game before bed")
    client.wait_for("state", lambda state: state["bedtime"] == "last_game")
    tap(phone, "Allow more")
    client.wait_for("state", lambda state: state["bedtime"] == "off")

    wood.add_child("Ben", POOH)
    wood.race_to_the_pole(POOH, PIGLET)
    wood.add_child("Cleo", POOH)
    tap(phone, "Family", "link")
    expect(phone.get_by_role("button", name="Cleo", pressed=True)).to_have_count(1)
    tap(phone, "Game", "link")
    expect(headline(phone)).to_have_text("Ben wins!")
    tap(phone, "More")
    tap(phone, "Time for bed")
    client.wait_for("state", lambda state: state["bedtime"] == "over")
    tap(phone, "Allow more")
    client.wait_for("state", lambda state: state["bedtime"] == "off")

    for answer in ("Cancel", "Undo"):
        assert client.all("request/undo") == []
        tap(phone, "Undo")
        expect(phone.get_by_role("dialog")).to_contain_text("the win goes")
        tap(phone, answer)
    client.wait_for_event("undone")


def test_the_friend_is_nobodys_and_in_together_nobody_is_singled_out(phone, wood, client):
    wood.add_child("Ada", POOH)
    wood.add_child("Bo", PIGLET)
    players, way = phone.get_by_role("list", name="Players"), phone.get_by_role("region", name="Way to play")
    client.request("settings", way="short")
    wood.join(POOH)
    expect(way).to_contain_text(f"golden light wins. It is on space {client.last('state')['finish_at']} ")
    expect(headline(phone)).to_have_text("A friend to play with?")
    client.press("slipper")
    client.wait_for_event("friend_joined", seat=PIGLET)
    expect(players.get_by_role("listitem")).to_contain_text(["Ada", "Friend of Light"])
    expect(players.get_by_role("button")).to_have_count(1)

    client.request("settings", way="together")
    wood.join(PIGLET)
    expect(players.get_by_role("button")).to_contain_text(["Ada", "Bo"])
    expect(phone.locator(".feed")).to_contain_text("waved goodbye")
    wood.move(POOH, 1)
    wood.move(PIGLET, 2)
    expect(way).to_contain_text(f"{client.last('state')['time_allowed'] - 2} turns until sunset")
    wood.place(POOH, wood.pole - 1)
    wood.move(POOH, wood.pole)
    client.request("skip_turn")
    expect(players).to_contain_text("Helping the others")
    expect(headline(phone)).to_have_text("Ada draws for Bo")

    client.request("place_piece", seat=PIGLET, at=wood.pole + 1)
    wood.put(PIGLET, wood.layout["track"][wood.pole]["cell"])
    expect(headline(phone)).to_have_text("Everyone wins!")
    expect(players.get_by_text("Winner")).to_have_count(2)
    expect(phone.locator(".feed")).to_contain_text("Everyone won!")


def test_another_go_from_start_is_said_and_a_real_die_is_not_asked_for_where_it_does_not_count(tabletop, client):
    tabletop.open_game()
    tabletop.place(BLUE, len(tabletop.layout["track"]) - 1)
    client.request("settings", dice_mode="button_only")
    client.wait_for("view", lambda view: view["hint"]["id"] == "now-press-dice")
    client.press("dice", roll=2)
    client.wait_for_event("rolled")
    tabletop.put(BLUE, tabletop.layout["start"][BLUE])
    client.wait_for("view", lambda view: view["headline"]["id"] == "now-again")
