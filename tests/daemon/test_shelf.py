"""The shelf, through the daemon's requests: saving, choosing, giving away, and teaching a track."""

import base64
import io
import itertools
import os
import zipfile

import pypdfium2
import pytest
from PIL import Image

from appliance.locales.messages import Messages
from tests.daemon.loop_board import places, write_loop_board
from tests.games.races import MISS, race_tables
from tests.household import phone
from tests.mqtt.reference import hold_against_schema

ORIENTATION, GPS = 0x0112, 0x8825


@pytest.fixture
def rig(make_rig):
    return make_rig().start()


@pytest.fixture
def ask(rig):
    def granted(action, **body):
        answer = rig.request(action, **body)
        assert answer["status"] == "ok", answer
        return answer

    return granted


def picture_file(size=(300, 200), kind="JPEG", mode="RGB", color="green", **options):
    Image.new(mode, size, color).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def stored(ask, action, content):
    return ask(action, file=phone.upload(ask, content))["name"]


def names(ask):
    return [board["name"] for board in ask("boards")["boards"] if not board["shipped"]]


def shown(rig, game="race"):
    rig.catch_up()
    return next(board for board in rig.client.last("layout")["boards"] if board["game"] == game)


def her_game(ask):
    sheet = stored(ask, "store_picture", picture_file())
    figure = stored(ask, "store_picture", picture_file((60, 90), "PNG", "RGBA", (200, 0, 0, 128)))
    roar = stored(ask, "store_sound", phone.voice_memo(seconds=1))
    return race_tables({1: {"sound": roar, "picture": figure}}, sheet=sheet, figures=[figure])


def win(rig):
    rig.put(0)
    for start, end in ((0, 13), (13, 16), (16, 19), (19, 22)):
        rig.carry(start, end)
        rig.wait(5)
    assert rig.state["phase"] == "won"
    return rig.state["game_id"]


def test_a_saved_board_plays_at_once_and_displaces_none(rig, ask):
    before = ask("boards")["boards"]
    ask("save_board", board=race_tables())
    assert [board for board in ask("boards")["boards"] if board["shipped"]] == before
    win(rig)
    assert shown(rig)["name"] == "Dinosaurs"


def test_a_file_that_is_put_in_the_folder_needs_no_restart(rig, ask):
    write_loop_board(rig.state_dir / "boards" / "ours.toml", "Ours")
    assert names(ask) == ["Ours"]
    rig.put(0)
    assert (rig.state["game"], shown(rig, "cinderella")["name"]) == ("cinderella", "Ours")


def test_of_boards_with_one_start_the_chosen_one_plays_and_is_remembered(rig, ask):
    keys = {name: ask("save_board", board=race_tables(name=name))["key"] for name in "ABC"}
    for name in "BAC":
        ask("choose_board", key=keys[name])
        assert (shown(rig)["name"], rig.client.last("layout")["chosen"]) == (name, keys[name])
    win(rig)
    ask("new_game")
    rig.stop()
    assert shown(rig.start())["name"] == "C"


def test_dice_on_an_empty_base_steps_through_them_and_lights_each(rig, ask):
    for name in "ABC":
        ask("save_board", board=race_tables(name=name))
    seen = []
    for _ in range(4):
        rig.press("dice")
        seen.append(shown(rig)["name"])
    assert (sorted(seen[:3]), seen[3]) == (["A", "B", "C"], seen[0])
    assert rig.events("track_shown")[-1]["cells"][-1] == 22


def test_a_track_may_cross_another_boards_start(rig, ask):
    track = [{"cell": cell} for cell in (60, 61, 70)] + [{"cell": 71, "special": "goal"}]
    ask("save_board", board=race_tables(track=track))
    rig.put(0)
    rig.carry(0, 60)
    rig.wait(10)
    assert (rig.state["game"], places(rig.state), rig.state["question"]) == ("race", [1], None)


@pytest.mark.parametrize("change", ["delete", "edit"])
def test_a_game_under_way_keeps_its_board_also_over_a_restart(rig, ask, change):
    key = ask("save_board", board=race_tables())["key"]
    rig.put(0)
    rig.carry(0, 12)
    if change == "delete":
        ask("delete_board", key=key)
    else:
        other = ask("save_board", board=race_tables({3: MISS}, name="New"), replaces=key)["key"]
        assert (names(ask), "being played" in rig.request("choose_board", key=other)["error"]) == (["New"], True)
    game_id = rig.state["game_id"]
    rig.stop()
    rig.start().put(12)
    rig.wait(3)
    rig.carry(12, 13)
    assert (rig.state["game_id"], places(rig.state), shown(rig)["name"]) == (game_id, [3], "Dinosaurs")
    ask("new_game")
    assert shown(rig)["name"] != "Dinosaurs"


@pytest.mark.parametrize("change", ["choose", "edit"])
@pytest.mark.parametrize(("cells", "plays"), [((0, 1), "New"), ((12, 1), "Dinosaurs")])
def test_a_game_that_was_put_away_keeps_its_board_only_for_itself(rig, ask, change, cells, plays):
    key = ask("save_board", board=race_tables())["key"]
    rig.put(0, 1)
    rig.carry(0, 12)
    rig.act(cell=1, on=False)
    rig.act(70, cell=12, on=False)
    assert rig.state["put_away"]
    if change == "edit":
        ask("save_board", board=race_tables({5: MISS}, name="New"), replaces=key)
    else:
        ask("choose_board", key=ask("save_board", board=race_tables({5: MISS}, name="New"))["key"])
    for cell in cells:
        rig.act(cell=cell, on=True)
    rig.live(3)
    rig.carry(1, 13)
    assert (places(rig.state)[1], ask("history")["games"][0]["board"], shown(rig)["name"]) == (3, plays, plays)


@pytest.mark.parametrize("hidden_by", ["a typo", "one board file"])
def test_a_refused_import_leaves_the_pictures_of_a_board_that_is_off_the_shelf(rig, ask, board_file, hidden_by):
    sheet = stored(ask, "store_picture", picture_file())
    ask("save_board", board=race_tables(sheet=sheet))
    os.utime(*rig.state_dir.glob("pictures/*"), (0, 0))
    if hidden_by == "a typo":
        next(rig.state_dir.glob("boards/*")).write_text(f'sheet = "{sheet}"\nname = ')
    else:
        rig.stop()
        rig.start(board_file=board_file)
    assert "not a game" in rig.request("import_board", file=phone.upload(ask, picture_file()))["error"]
    assert ask("get_picture", name=sheet)["data"]


def test_a_deleted_boards_pictures_stay_only_if_a_game_was_played_on_it(rig, ask):
    tables = her_game(ask)
    ask("delete_board", key=ask("save_board", board=tables)["key"])
    assert [*rig.state_dir.glob("pictures/own-*"), *rig.state_dir.glob("recordings/own-*")] == []
    key = ask("save_board", board=her_game(ask))["key"]
    game_id = win(rig)
    ask("new_game")
    ask("delete_board", key=key)
    pages = ask("book", game_id=game_id)["pages"]
    assert all(tables["sheet"] in [figure["picture"] for figure in page["figures"]] for page in pages)
    assert ask("get_picture", name=tables["sheet"])["data"]
    assert ask("replay", game_id=game_id)["layout"]["name"] == "Dinosaurs"
    assert ask("history")["games"][0]["players"][0]["figure"] == tables["figures"][0]


def test_an_export_and_a_backup_each_hold_all_of_a_game(rig, ask):
    key = ask("save_board", board=her_game(ask))["key"]
    exported, backup = (phone.download(ask, offer) for offer in (ask("export_board", key=key), ask("backup")))
    for action, content in (("import_board", exported), ("restore", backup)):
        ask("delete_board", key=key)
        ask(action, file=phone.upload(ask, content))
        (key,) = (board["key"] for board in ask("boards")["boards"] if not board["shipped"])
        board = ask("get_board", key=key)["board"]
        assert ask("get_picture", name=board["sheet"])["data"] != ask("get_picture", name=board["figures"][0])["data"]
        assert phone.download(ask, ask("get_recording", cue=board["track"][0]["sound"])).startswith(b"RIFF")
    hold_against_schema([message for message in rig.client.heard if message.name != "marker"])


def test_a_backup_of_her_game_is_restored_and_undone_while_it_is_being_played(rig, ask):
    tables = her_game(ask)
    ask("save_board", board=tables)
    rig.put(0)
    rig.carry(0, 12)
    rig.catch_up()
    ask("restore", file=phone.upload(ask, phone.download(ask, ask("backup"))))
    ask("undo_restore")
    assert (names(ask), places(rig.state)) == (["Dinosaurs"], [2])
    assert ask("get_picture", name=tables["sheet"])["data"]


def test_a_photo_is_turned_upright_shrunk_and_stripped(ask):
    exif = Image.Exif()
    exif[ORIENTATION], exif[0x010F] = 6, "SecretCam"
    exif.get_ifd(GPS)[2] = (51.0, 30.0, 0.0)
    name = stored(ask, "store_picture", picture_file((8000, 6000), exif=exif, comment=b"SecretCam"))
    data = base64.b64decode(ask("get_picture", name=name)["data"])
    image = Image.open(io.BytesIO(data))
    assert (image.height > image.width > 700, dict(image.getexif()), b"SecretCam" in data) == (True, {}, False)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a JPEG"),
        (picture_file((900, 900))[:3000], "cut off"),
        (picture_file((6000, 6000), "PNG", "1", 0), "megapixels"),
    ],
    ids=["svg", "cut", "huge"],
)
def test_a_bad_picture_is_refused(rig, ask, content, said):
    assert said in rig.request("store_picture", file=phone.upload(ask, content))["error"]
    assert not (rig.state_dir / "pictures").exists()


def zipped(**entries):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return file.getvalue()


SHEET = "own-4x3-" + "0" * 16
BOARD = f'format=1\ngame="race"\nname="A"\ndie=2\nsheet="{SHEET}"\nstart=[0,1]\ntrack=[{{cell=2,special="goal"}}]'


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (picture_file(), "not a game"),
        (zipped(games="[]"), "no board.toml"),
        (zipped(board=BOARD), "lacks the picture"),
        (zipped(board=BOARD, **{SHEET: "<script>"}), "not a JPEG"),
        (zipped(board=BOARD, **{SHEET: bytes(40_000_000)}), "limit of 32 MiB"),
        (zipped(board=BOARD)[:-30], "cut off"),
    ],
    ids=["photo", "other zip", "incomplete", "false picture", "bomb", "cut"],
)
def test_a_bad_game_file_is_refused(rig, ask, content, said):
    assert said in rig.request("import_board", file=phone.upload(ask, content))["error"]
    assert names(ask) == []


def test_a_draft_is_judged_in_a_parents_words(ask):
    words, verdict = Messages(), ask("check_board", board=race_tables({12: {}}))
    assert (verdict["playable"], words(verdict["fix"]["say"]["id"])) == (False, "Make the last space the goal")
    say = ask("check_board", board=verdict["fix"]["board"])["say"]
    assert words(say["id"], **say["values"]) == "A game for two takes about 3 minutes, or 5 turns each."
    assert '"start"' in ask("check_board", board=race_tables(start=None))["problem"]


def test_a_walk_is_learned_and_the_game_waits_for_it(rig, ask):
    ask("save_board", board=race_tables())
    rig.put(0, 1)
    rig.carry(0, 12)
    before = rig.state
    ask("learn_track")
    rig.act(0.5, cell=12, on=False)
    walk = [1, 11, 21, 31, 21, 22]
    rig.act(0.5, cell=1, on=False)
    rig.put(1)
    for start, end in itertools.pairwise(walk):
        rig.carry(start, end)
    ask("learn_track", on=False)
    assert rig.client.last("walk") == {"on": False, "cells": [1, 11, 21, 22]}
    assert [event["count"] for event in rig.events("track_shown", learning=True)] == [None, 0, 1, 2, 3, 2, 3]
    rig.carry(22, 1)
    rig.put(12)
    rig.wait(3)
    same = ("game_id", "players", "turns_taken", "put_away")
    assert [rig.state[key] for key in same] == [before[key] for key in same]


def test_the_blank_sheet_and_her_own_board_print(ask):
    blank = pypdfium2.PdfDocument(phone.download(ask, ask("print_board", paper="a3")))
    key = ask("save_board", board=her_game(ask))["key"]
    hers = pypdfium2.PdfDocument(phone.download(ask, ask("print_board", key=key, paper="a3")))
    red, green, blue = hers[0].render(scale=0.2).to_pil().getpixel((120, 120))[:3]
    assert (len(blank), green > 100 > max(red, blue)) == (1, True)
