"""Settings, children, voices and backups, from the phone."""

import io
import re
import time
import wave
from random import Random

from playwright.sync_api import expect

from appliance.referee.faults import FIXTURE_S
from appliance.sounds.catalog import load_catalog
from appliance.sounds.prompter import wording
from tests.dashboard.browser import choose_file, headline, tap
from tests.dashboard.child import look_until
from tests.dashboard.tabletop import BLUE, Tabletop
from tests.household.phone import voice_memo
from tests.sound.readings import read_aloud, script_of
from tests.support.waiting import wait_until

MARKUP = '<img src=x onerror="alert(1)"><b>&amp;'


def test_settings_reach_the_board_and_outlast_a_restart(phone, daemon, client):
    tap(phone, "Settings", "link")
    phone.get_by_label("Volume").fill("20")
    phone.get_by_label("Brightness").fill("35")
    phone.get_by_label("Chance of magic").fill("90")
    phone.get_by_label("Brief").check()
    phone.get_by_label("Real die").check()
    phone.get_by_label("Together").check()
    phone.get_by_label("Keep asking").check()
    phone.get_by_role("group", name="Counting aloud").get_by_label("Off").check()
    tap(phone, "Quiet hours")
    phone.get_by_label("Until").fill("19:00")
    tap(phone, "Save")
    expect(phone.get_by_role("alert")).to_contain_text("Quiet hours cannot begin and end at the same time")
    phone.get_by_label("From", exact=True).fill("18:30")
    phone.get_by_label("Until").fill("07:00")
    tap(phone, "Save")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    tap(phone, "6:30 PM to 7:00 AM")
    expect(phone.get_by_label("From", exact=True)).to_have_value("18:30")
    tap(phone, "Close")
    wanted = {"volume": 20, "brightness": 35, "magic_chance": 0.9, "narration": "brief", "dice_mode": "die_only"}
    wanted |= {"way": "together", "counting": False, "slips": "insist"}
    client.wait_for("settings", lambda settings: wanted.items() <= settings.items())

    daemon.stop()
    phone.get_by_label("Volume").fill("100")
    expect(phone.get_by_text("The board did not answer.")).to_be_visible()
    expect(phone.get_by_label("Volume")).to_have_value("20")

    daemon.start()
    expect(phone.get_by_text("This may be out of date.")).to_be_hidden()
    phone.reload()
    expect(phone.get_by_label("Volume")).to_have_value("20")
    expect(phone.get_by_label("Brief")).to_be_checked()

    tap(phone, "Shut down")
    tap(phone, "Shut down")
    expect(phone.get_by_text("This board runs on mock pins")).to_be_visible()


def test_a_name_full_of_markup_is_text_on_every_screen(phone, tabletop):
    def shows_it_as_text(times):
        expect(phone.get_by_text(MARKUP)).to_have_count(times)
        expect(phone.locator("b, img[src=x]")).to_have_count(0)

    tap(phone, "Family", "link")
    tap(phone, "Add a child")
    phone.get_by_label("Name").fill(MARKUP)
    phone.get_by_label("Birthday").fill("31 February")
    tap(phone, "Save")
    expect(phone.get_by_role("alert")).to_contain_text("no such day")
    phone.get_by_label("Birthday").fill("feb 29")
    tap(phone, "Save")
    expect(phone.get_by_role("button", name="29 February")).to_be_visible()
    phone.get_by_role("group", name="Who has Blue Moon").get_by_role("button").click()
    shows_it_as_text(times=7)  # four pieces to choose from, who begins, and the two lists of children

    tabletop.open_game()
    tap(phone, "Game", "link")
    expect(headline(phone)).to_have_text(f"{MARKUP}\u2019s turn")
    expect(phone.locator(".feed")).to_contain_text(f"{MARKUP} went 2 spaces")
    expect(phone.get_by_role("list", name="Players")).to_contain_text(MARKUP)
    expect(phone.locator("b, img[src=x]")).to_have_count(0)

    tap(phone, "History", "link")
    tap(phone, "Still being played", "link")
    shows_it_as_text(times=3)


def test_a_deleted_child_comes_back_with_a_backup(phone, tabletop, client):
    tabletop.add_child("Ada", BLUE)
    tap(phone, "Settings", "link")
    with phone.expect_download() as download:
        tap(phone, "Back up")
    expect(phone.get_by_text("tap Keep")).to_be_visible()

    tap(phone, "Family", "link")
    tap(phone, "Ada No birthday")
    expect(phone.get_by_text("Ada is practicing taking turns")).to_be_visible()
    tap(phone, "Wait longer", "radio")
    expect(phone.get_by_text("Ada is practicing counting")).to_be_visible()
    tap(phone, "Delete this child")
    tap(phone, "Delete")
    client.wait_for("family", lambda family: family["children"] == [])

    tap(phone, "Settings", "link")
    choose_file(phone, "Restore a backup", download.value.path().read_bytes())
    expect(phone.get_by_role("dialog")).to_contain_text("What comes: Ada.What goes: nothing.")
    phone.get_by_role("dialog").get_by_role("button", name="Restore").click()
    expect(phone.get_by_text("Restored 1 child")).to_be_visible()
    client.wait_for("family", lambda family: [child["name"] for child in family["children"]] == ["Ada"])

    tap(phone, "Undo the last restore")
    expect(phone.get_by_role("dialog")).to_contain_text("What goes: Ada.")
    tap(phone, "Undo")
    client.wait_for("family", lambda family: family["children"] == [])


def test_no_run_of_taps_answers_a_question_and_back_only_closes_it(phone, tabletop, client):
    ada = tabletop.add_child("Ada")
    tap(phone, "Family", "link")
    tap(phone, "Ada No birthday")
    phone.clock.install()
    phone.clock.pause_at(time.time() + 1)
    tap(phone, "Delete this child")
    for _ in range(4):
        phone.get_by_role("button", name="Delete", exact=True).click(force=True)
        phone.clock.run_for(300)
    expect(phone.get_by_role("dialog")).to_contain_text("played alone")
    assert len(client.request("family")["children"]) == 1

    phone.clock.resume()
    phone.go_back()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(headline(phone)).to_have_text("Family")
    tap(phone, "Add a child")
    tap(phone, "Close")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    phone.go_back()
    expect(phone).not_to_have_url(re.compile("family"))

    phone.goto("/#/family")
    tap(phone, "Ada No birthday")
    client.request("delete_child", child=ada)
    tap(phone, "Save")
    expect(phone.get_by_role("alert")).to_contain_text("deleted on another phone")


def test_any_wording_is_found_and_a_voice_memo_replaces_it_or_says_a_name(phone, daemon, tabletop):
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(Random(1).randbytes(2 * 22050 * 10))  # three parts
    memo = file.getvalue()
    recordings = daemon.state_dir / "recordings"

    phone.goto("/#/voices")
    for typed, shown in (
        ("lovely hopping", "Lovely hopping!"),
        ("its  YOUR turn", "It's your turn"),
        ("lullaby", "Music"),
    ):
        phone.locator("[type=search]").fill(typed)
        expect(phone.locator("main")).to_contain_text(shown)
    phone.locator("button.entry").first.click()
    choose_file(phone, "Choose a voice memo", bytes(8 * 2**20 + 1))
    expect(phone.get_by_role("alert")).to_contain_text("limit of 8 MiB")
    choose_file(phone, "Choose a voice memo", memo)
    look_until(lambda: phone.locator("audio").evaluate("audio => Math.round(audio.duration)") == 10, "the memo")
    expect(phone.get_by_role("alert")).to_have_count(0)
    expect(phone.locator("main")).to_contain_text("Recorded by you")
    assert [path.read_bytes() for path in recordings.iterdir()] == [memo]

    tap(phone, "Go back to the built-in one")
    tap(phone, "Erase")
    expect(phone.get_by_text("The board plays its own sound.")).to_be_visible()
    assert list(recordings.iterdir()) == []

    ada = tabletop.add_child("Ada")
    phone.goto("/#/family")
    tap(phone, "Ada Not recorded yet")
    choose_file(phone, "Choose a voice memo", memo)
    expect(phone.get_by_role("alert")).to_contain_text("limit of 3 seconds")
    choose_file(phone, "Choose a voice memo", voice_memo(seconds=1))
    look_until(lambda: phone.locator("audio").evaluate("audio => Math.round(audio.duration)") == 1, "her name")
    expect(phone.locator("main")).to_contain_text("Recorded by you")
    assert [path.name for path in recordings.iterdir()] == [f"child-{ada}.wav"]
    tap(phone, "Remove the recording")
    tap(phone, "Erase")
    expect(phone.locator("main")).to_contain_text("Not recorded yet")
    expect(phone.locator("audio")).to_have_count(0)


def test_a_reading_is_heard_mended_and_kept(new_phone, daemon):
    script = script_of("pooh", load_catalog())
    phone = new_phone("first", sounds=True)
    phone.goto("/#/voices")
    phone.locator('a[href="#/voices/pooh"]').click()
    expect(phone.locator(".prompter").first).to_have_text(wording(script[0]).words)
    choose_file(phone, "Choose a voice memo", read_aloud(script[:5], 1, {2: "false start"}).wav)
    expect(phone.get_by_role("button", name="Keep 0 lines")).to_be_disabled()

    sure = phone.locator(".entry").evaluate_all("rows => rows.findIndex((row) => row.dataset.state !== 'new')")
    tap(phone, "Listen to all")
    expect(phone.get_by_role("dialog")).to_contain_text(wording(script[sure]).words)
    tap(phone, "End later")
    tap(phone, "End earlier")
    tap(phone, "Yes, that")
    expect(phone.get_by_role("dialog")).to_contain_text(wording(script[sure + 1]).words)
    tap(phone, "Close")
    assert not list(daemon.state_dir.glob("recordings/*"))

    tap(phone, f"Keep {sure + 1} lines")
    tap(phone, "Keep")
    expect(phone.get_by_text(f"{len(script) - sure - 1} lines of {len(script)} are left")).to_be_visible()
    assert {path.stem for path in daemon.state_dir.glob("recordings/*")} == {cue.name for cue in script[: sure + 1]}

    phone.goto("/#/voices/race")
    expect(phone.get_by_text(f"lines of {len(script_of('race', load_catalog()))} are left")).to_be_visible()


def test_once_every_line_is_judged_there_is_nothing_more_to_listen_to(new_phone, daemon):
    phone = new_phone("first", sounds=True)
    phone.goto("/#/voices/pooh")
    choose_file(phone, "Choose a voice memo", read_aloud(script_of("pooh", load_catalog())[:2], 1).wav)
    expect(phone.get_by_role("button", name="Listen to all")).to_be_enabled()
    for line in phone.locator(".entry").all():
        line.click()
        tap(phone, "Read it again later")
    expect(phone.get_by_role("button", name="Listen to all")).to_be_disabled()


def test_a_fault_comes_with_advice_and_a_bad_sensor_is_worked_around(make_rig, client, request):
    rig = make_rig().start()

    def wait_until_ignored(cells):
        wait_until(lambda: rig.wait(0.1) or client.last("settings")["ignored_cells"] == cells, "the request")

    board = Tabletop(client).layout
    rig.put(board["start"][BLUE])
    rig.carry(board["start"][BLUE], board["track"][0]["cell"])
    rig.put(23)
    rig.wait(FIXTURE_S)
    assert rig.health["suspects"] == [{"cell": 23, "fault": "stuck"}]

    phone = request.getfixturevalue("new_phone")("first")  # only now: its requests would delay the rig's inputs
    phone.goto("/")
    tap(phone, "Health", "link")
    expect(phone.get_by_text("Look for a stray magnet")).to_be_visible()
    expect(phone.get_by_text(re.compile("^Row 3, column 4"))).to_be_visible()
    tap(phone, "Work around it")
    wait_until_ignored([23])
    tap(phone, "Use it again")
    wait_until_ignored([])
