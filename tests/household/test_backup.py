import io
import json
import os
import random
import shutil
import tracemalloc
import unicodedata
import zipfile
from pathlib import Path

import pytest

from appliance.errors import BadInput, Refused
from appliance.storage import database, recovery
from tests.household import phone
from tests.household.home import Home
from tests.storage.disk import no_room_for_files, unopenable
from tests.storage.killing import every_stride, folders_left_by_kills

RELEASE_0_1 = Path(__file__).parents[1] / "fixtures" / "release-0.1"


@pytest.fixture
def backup(home):
    home.ask("settings", volume=33, quiet_hours={"start": "8pm", "end": "6am"})
    home.add_child("Ada", "29 February", seat=0)
    home.add_child("Bo", seat=2)
    home.play_to_a_win()
    home.begin("pooh")
    home.take_turns(3)
    home.save(None)
    home.copy_in("recordings/win.wav", phone.voice_memo())
    (home.state_dir / "boards").mkdir()
    (home.state_dir / "boards" / "ours.toml").write_text("format = 1")
    return home.back_up()


def rewritten(backup, change):
    """`change(manifest, games, files)` edits a backup's contents."""
    with zipfile.ZipFile(io.BytesIO(backup)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(files.pop("slipperboard.json"))
    games = [json.loads(line) for line in files.pop("games.jsonl").splitlines()]
    change(manifest, games, files)
    lines = "".join(json.dumps(game) + "\n" for game in games)
    return zipped({"slipperboard.json": json.dumps(manifest), "games.jsonl": lines} | files)


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def test_a_backup_gives_a_new_board_everything(home, other_home, backup):
    other_home.add_child("Cy")
    other_home.copy_in("recordings/hello.ogg", b"OggS")
    assert other_home.restore(backup) == {"children": 2, "games": 2, "recordings": 1, "boards": 1}
    other_home.restart()
    assert other_home.everything() == home.everything()


@pytest.mark.parametrize(
    "renamed",
    [
        lambda name: f"slipperboard-backup/{name}",
        lambda name: f"Downloads/backup (1)/{name}".replace("/", "\\"),
        lambda name: unicodedata.normalize("NFD", f"für später/{name}").encode().decode("cp437"),
    ],
    ids=["its folder", "Windows", "Mac"],
)
def test_a_backup_that_was_unzipped_and_zipped_again_restores(home, other_home, backup, renamed):
    home.copy_in("boards/zoë.toml", b"format = 1")
    with zipfile.ZipFile(io.BytesIO(home.back_up())) as archive:
        files = {renamed(name): archive.read(name) for name in archive.namelist()}
    litter = {renamed("boards/"): "", renamed(".DS_Store"): "?", "__MACOSX/backup/._slipperboard.json": "?"}
    other_home.restore(zipped(litter | files))
    assert other_home.everything() == home.everything()


def test_two_backups_in_one_zip_are_not_guessed_between(home):
    with pytest.raises(BadInput, match="more than one backup"):
        home.restore(zipped({"may/slipperboard.json": "{}", "june/slipperboard.json": "{}"}))


@every_stride
def test_a_kill_at_any_step_of_a_restore_leaves_the_old_or_the_new_and_nothing_stray(other_home, backup, stride):
    def restore_into(folder):
        with Home(folder) as home:
            home.restore(backup)

    def found_in(folder):
        with Home(folder) as home:
            return home.everything(), list(folder.rglob(".*")), len(list(folder.glob("before-restore/*")))

    other_home.add_child("Cy")
    for name in ("recordings/hello.ogg", "recordings/win.wav", "boards/ours.toml", "boards/theirs.toml"):
        other_home.copy_in(name, b"old")
    other_home.store.close()
    found = [found_in(folder) for folder in folders_left_by_kills(other_home.state_dir, restore_into, stride)]
    old, new = found_in(other_home.state_dir), found[-1]
    assert (new[0]["history"]["total"], new[0]["files"]["ours.toml.before-restore"], *new[1:]) == (2, b"old", [], 1)
    assert found == [old] * found.count(old) + [new] * found.count(new)
    assert min(found.count(old), found.count(new)) > 10 / stride


def test_a_restore_replaces_the_history_but_not_the_game_on_the_table(home, backup):
    home.play_to_a_win()
    home.add_child("Cy", seat=0)
    home.begin()
    home.take_turns(2)
    home.restore(backup)
    game = home.take_turns(1)
    home.restart()
    page = home.ask("history")
    assert (home.game, [entry["outcome"] for entry in page["games"]]) == (game, ["playing", "left", "won"])
    assert [score["played"] for score in page["scores"]] == [2, 3, 1]


def test_a_restore_gives_back_the_win_that_is_still_on_the_table(home):
    ada = home.add_child("Ada", seat=0)
    home.play_to_a_win(seats=(0,))
    backup = home.back_up()
    home.ask("delete_child", child=ada)
    home.restore(backup)
    assert home.ask("history")["scores"] == [{"child": ada, "played": 1, "won": 1}]


def test_a_board_that_a_restore_would_overwrite_is_kept_beside_it(home, backup):
    boards = home.state_dir / "boards"
    (boards / "ours.toml").write_text("newer work")
    home.restore(backup)
    assert {path.name: path.read_text() for path in boards.iterdir()} == {
        "ours.toml": "format = 1",
        "ours.toml.before-restore": "newer work",
    }


def test_a_second_restore_does_not_overwrite_the_board_that_the_first_kept(home, backup):
    boards = home.state_dir / "boards"
    for work in ("newer work", "other work"):
        (boards / "ours.toml").write_text(work)
        home.restore(backup)
    assert sorted(path.read_text() for path in boards.iterdir()) == ["format = 1", "newer work", "other work"]


def test_a_restore_changes_nothing_if_a_folder_was_made_with_sudo(home, backup, monkeypatch):
    home.add_child("Cy")
    before = home.everything()
    monkeypatch.setattr(os, "access", lambda path, _: path.name != "boards")  # the tests may run as root
    with pytest.raises(Refused, match=r"Nothing was changed\..*chown.*boards"):
        home.restore(backup)
    assert home.everything() == before


def test_a_backup_can_be_restored_after_damage_has_cost_a_child(home, other_home):
    home.add_child("Ada", seat=0)
    bo = home.add_child("Bo", seat=2)
    home.play_to_a_win()
    home.begin()
    home.store.close()
    (home.state_dir / recovery.COPY_NAME).unlink()
    home.file.write_bytes(home.file.read_bytes().replace(b'"name":"Ada"', b"\xff" * 12))
    home.restart()
    assert other_home.restore(home.back_up()) == {"children": 1, "games": 1, "recordings": 0, "boards": 0}
    assert [player["child"] for player in other_home.ask("history")["games"][0]["players"]] == [None, bo]


def test_a_child_who_was_added_again_while_the_file_would_not_open_blocks_nothing(home, other_home):
    home.add_child("Ada")
    home.store.close()
    with unopenable(home.file):
        home.restart()
        again = home.add_child("Ada")
    home.store.flush()
    home.add_child("Bo")
    home.ask("save_child", child=again, birthday="1 May")
    other_home.restore(home.back_up())
    assert [child.name for child in other_home.family().children] == ["Ada", "Ada", "Bo"]


def test_a_backup_can_be_made_on_a_full_disk_and_has_the_unsaved_games(home, other_home):
    with no_room_for_files():
        home.play_to_a_win()
        backup = home.back_up()
    assert other_home.restore(backup)["games"] == 1


def test_a_database_with_no_room_to_migrate_is_backed_up_whole_and_its_game_resumes(tmp_path, other_home):
    expected = json.loads((RELEASE_0_1 / "expected.json").read_text())
    (tmp_path / "old").mkdir()
    shutil.copy(RELEASE_0_1 / database.FILE_NAME, tmp_path / "old")
    with Home(tmp_path / "old") as home:
        home.store.close()
        shutil.copy(RELEASE_0_1 / database.FILE_NAME, home.file)
        with no_room_for_files():
            home.restart()
            assert home.game.game_id == expected["state"]["game_id"]
            game = home.take_turns(1)
            backup = home.back_up()
        home.store.flush()
        home.restart()
        assert (home.game, home.ask("history")["games"][0]["outcome"]) == (game, "playing")
    restored = other_home.restore(backup)
    assert (restored["games"], restored["children"]) == (len(expected["games"]), len(expected["children"]))


def test_a_backup_is_refused_while_the_database_cannot_be_read(home):
    home.play_to_a_win()
    home.store.close()
    with unopenable(home.file):
        home.restart()
        with pytest.raises(Refused, match="cannot be read"):
            home.back_up()


def test_a_simulated_game_is_in_no_backup_and_can_be_given_to_nobody(home, other_home):
    ada = home.add_child("Ada", seat=0)
    home.simulated = True
    game = home.play_to_a_win(seats=(0,))
    with pytest.raises(Refused, match="counts for nobody"):
        home.ask("seat_child", seat=0, child=ada, game_id=game.game_id)
    page = home.ask("history")
    assert (page["games"][0]["simulated"], page["scores"][0]["played"]) == (True, 0)
    assert other_home.restore(home.back_up())["games"] == 0


def test_health_knows_that_the_disk_refused_an_upload_until_it_has_room(home):
    with no_room_for_files(beyond_bytes=100_000):
        with pytest.raises(Refused, match="disk refused"):
            phone.upload(home.ask, bytes(200_000))
        home.store.file.disk.check_again()
        assert not home.store.file.fault.ok
    home.store.file.disk.check_again()
    assert home.store.file.fault is None


def test_a_restore_that_fills_the_disk_changes_nothing(other_home, backup, disk):
    many = rewritten(backup, lambda manifest, games, _: _multiply(manifest, games, 20))
    other_home.add_child("Cy")
    before = other_home.everything()
    disk.fill()
    with pytest.raises(Refused, match=r"Nothing was changed\. The disk is full"):
        other_home.restore(many)
    assert other_home.everything() == before


def _multiply(manifest, games, count):
    games[:] = [games[0] | {"game": games[0]["game"] | {"seed": seed}} for seed in range(count)]
    manifest["games"] = count


def _add_file(manifest, files, name, data=b"OggS"):
    manifest["files"].append(name)
    files[name] = data


def _last_player(games):
    return games[-1]["game"]["turns"][-1]["position"]["players"][0]


SPOILT = [
    (lambda m, g, f: m.update(format=2, games="elsewhere"), "has format 2.*Upgrade"),
    (lambda m, g, f: m["settings"].update(volume=900), "volume"),
    (lambda m, g, f: m["children"][1].update(birthday="31 June"), "no such day"),
    (lambda m, g, f: m["children"][1].update(id=m["children"][0]["id"]), "id of their own"),
    (lambda m, g, f: m.update(children=m["children"] * 51), "limit of 100 children"),
    (lambda m, g, f: m["children"].pop(), "unknown child"),
    (lambda m, g, f: g.pop(), "not those that it lists"),
    (lambda m, g, f: g[1]["game"].update(seed=g[0]["game"]["seed"]), "not those that it lists"),
    (lambda m, g, f: g[1]["game"]["board"].pop("track"), "game 2: .*track"),
    (lambda m, g, f: g[1].update(started_at="Tuesday"), "game 2"),
    (lambda m, g, f: _last_player(g).update(at=999), "game 2: .*not on its board"),
    (lambda m, g, f: _last_player(g).update(seat=4), "game 2: .*impossible seat"),
    (lambda m, g, f: f.pop("recordings/win.wav"), "win.wav is missing"),
    (lambda m, g, f: _add_file(m, f, "recordings/../../win.ogg"), "neither a recording nor a board"),
    (lambda m, g, f: _add_file(m, f, "slipperboard.sqlite3"), "neither a recording nor a board"),
    (lambda m, g, f: _add_file(m, f, "boards/big.toml", bytes(9 * 2**20)), "more than the limit"),
]


def test_a_backup_with_one_thing_wrong_changes_nothing(other_home, backup):
    other_home.add_child("Cy", seat=1)
    other_home.play_to_a_win()
    other_home.copy_in("recordings/hello.ogg", b"OggS")
    before = other_home.everything()
    for change, cause in SPOILT:
        with pytest.raises(BadInput, match=f"Nothing was changed.*{cause}"):
            other_home.restore(rewritten(backup, change))
        assert other_home.everything() == before


def test_a_backup_with_any_bytes_changed_is_refused_or_restores_the_same(home, backup, trials=30):
    before, refusals = home.everything(), 0
    for seed in range(trials):
        chance, data = random.Random(seed), bytearray(backup)
        data[chance.choice((chance.randrange(len(data)), -chance.randrange(1, 300)))] = chance.randrange(256)
        try:
            home.restore(bytes(data[: chance.choice((None, None, None, chance.randrange(len(data))))]))
        except BadInput:
            refusals += 1
        assert home.everything() == before, seed
    assert refusals > trials / 2


@pytest.mark.parametrize("bomb", ["one endless game", "endless entries", "endless nesting"])
def test_a_made_up_backup_is_refused_in_little_memory(home, bomb):
    manifest = {"slipperboard.json": json.dumps({"format": 1, "games": 1, "files": []})}
    files = {
        "one endless game": lambda: manifest | {"games.jsonl": bytes(40 * 2**20)},
        "endless entries": lambda: manifest | {f"{number:0200}": "" for number in range(5000)},
        "endless nesting": lambda: manifest | {"games.jsonl": '{"game": {"board": {"a": ' + "[" * 200_000 + "\n"},
    }[bomb]()
    file = phone.upload(home.ask, zipped(files))
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match="Nothing was changed"):
            home.ask("restore", file=file)
        assert tracemalloc.get_traced_memory()[1] < 12 * 2**20
    finally:
        tracemalloc.stop()
