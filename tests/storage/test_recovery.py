"""The last good copy, and the salvage for when there is none."""

import json
import shutil
import stat
from contextlib import closing
from pathlib import Path

import pytest

from appliance.storage import faults
from appliance.storage.recovery import COPY_NAME
from appliance.storage.store import Store
from tests.storage.disk import no_room_for_files
from tests.storage.killing import every_stride, folders_left_by_kills
from tests.storage.test_faults import ADA, DAMAGE, damaged_files, run_sql

FIXTURES = Path(__file__).parents[1] / "fixtures"
RUIN = DAMAGE | {
    "first byte": lambda path: path.write_bytes(b"X" + path.read_bytes()[1:]),
    "no bytes": lambda path: path.write_bytes(b""),
    "deleted": Path.unlink,
}


@pytest.fixture
def games(room):
    """Two won and one in hand, with the board switched off."""
    room.store.documents.set_child(ADA)
    played = [room.play_to_a_win("pooh"), room.play_to_a_win("pooh")]
    room.begin()
    played.append(room.take_turns(3))
    room.store.close()
    return played


def assert_all_there(store, games):
    assert ([record.game for record in store.all_games()], store.documents.children) == (games, {"a1": ADA})


@pytest.mark.parametrize("damage", RUIN)
def test_the_copy_brings_everything_back_and_the_parent_is_told_until_the_next_win(room, games, damage):
    RUIN[damage](room.file)
    for _ in range(2):
        room.restart()
        assert_all_there(room.store, games)
        assert (room.game, room.store.file.fault, room.store.has_lost_a_game) == (games[-1], faults.WAS_DAMAGED, False)
    room.play_to_a_win()
    room.restart()
    assert room.store.file.fault is None
    assert {stat.S_IMODE(path.stat().st_mode) for path in (room.file, room.state_dir / COPY_NAME)} == {0o600}


@pytest.mark.parametrize("copy", ["deleted", "not a database"])
def test_without_a_copy_a_changed_first_byte_costs_no_game(room, games, copy):
    RUIN["first byte"](room.file)
    RUIN[copy](room.state_dir / COPY_NAME)
    room.restart()
    assert_all_there(room.store, games)


def test_a_damaged_copy_is_salvaged_too(room, games):
    RUIN["no bytes"](room.file)
    RUIN["first byte"](room.state_dir / COPY_NAME)
    room.restart()
    assert_all_there(room.store, games)


def test_an_emptied_file_with_no_copy_is_not_passed_off_as_a_first_start(room, games):
    RUIN["no bytes"](room.file)
    (room.state_dir / COPY_NAME).unlink()
    room.restart()
    assert (room.store.file.fault, room.store.has_lost_a_game) == (faults.WAS_DAMAGED, True)


def test_the_copy_serves_on_a_full_disk(room, games):
    RUIN["first byte"](room.file)
    with no_room_for_files():
        room.restart()
        room.store.keep_copy()
        assert_all_there(room.store, games)


def test_on_a_full_disk_with_no_copy_the_damaged_file_waits_for_room(room, games):
    RUIN["first byte"](room.file)
    (room.state_dir / COPY_NAME).unlink()
    damaged = room.file.read_bytes()
    with no_room_for_files():
        room.restart()
        room.store.flush()
    assert (room.file.read_bytes(), damaged_files(room)) == (damaged, [])
    room.store.flush()
    assert_all_there(room.store, games)


def test_damage_that_nobody_has_read_yet_never_reaches_the_copy(room, games):
    room.restart()
    run_sql(room.file, "UPDATE games SET whole = x'00' WHERE number = 1")
    games.append(room.play_to_a_win())
    room.store.keep_copy()
    room.restart()
    assert_all_there(room.store, games)


def test_a_win_is_copied_but_not_every_turn(room, games):
    copy = room.state_dir / COPY_NAME
    room.restart()
    before = copy.read_bytes()
    room.take_turns(1)
    room.store.keep_copy()
    assert copy.read_bytes() == before
    won = room.play_to_a_win()
    room.store.keep_copy()
    RUIN["no bytes"](room.file)
    room.restart()
    assert room.game == won


@pytest.mark.parametrize("has_copy", [True, False], ids=["from the copy", "by salvage"])
@every_stride
def test_a_kill_at_any_step_of_a_recovery_loses_nothing_and_hides_nothing(room, games, has_copy, stride):
    RUIN["first byte"](room.file)
    damaged = room.file.read_bytes()
    if not has_copy:
        (room.state_dir / COPY_NAME).unlink()
    folders = list(folders_left_by_kills(room.state_dir, lambda folder: Store(folder).close(), stride))
    assert len(folders) > 15 / stride
    for folder in folders:
        with closing(Store(folder)) as store:
            assert_all_there(store, games)
            assert store.file.fault == faults.WAS_DAMAGED
        assert [path.read_bytes() for path in folder.glob("*.damaged-*")] == [damaged]
        assert not list(folder.glob(".*"))


@every_stride
def test_a_kill_at_any_step_of_the_very_first_start_is_not_taken_for_damage(tmp_path, stride):
    (tmp_path / "state").mkdir()
    faults_found = []
    for folder in folders_left_by_kills(tmp_path / "state", lambda folder: Store(folder).close(), stride):
        with closing(Store(folder)) as store:
            faults_found.append(store.file.fault)
    assert len(faults_found) > 10 / stride
    assert set(faults_found) == {None}


@every_stride
def test_a_kill_at_any_step_of_a_migration_loses_nothing(tmp_path, stride):
    expected = json.loads((FIXTURES / "release-0.1/expected.json").read_text())
    (tmp_path / "state").mkdir()
    shutil.copy(FIXTURES / "release-0.1/slipperboard.sqlite3", tmp_path / "state")
    folders = list(folders_left_by_kills(tmp_path / "state", lambda folder: Store(folder).close(), stride))
    assert len(folders) > 10 / stride
    for folder in folders:
        with closing(Store(folder)) as store:
            assert store.file.fault is None
            assert store.saved_games()[0].game_id == expected["state"]["game_id"]
            assert len(list(store.all_games())) == len(expected["games"])
            assert len(store.documents.children) == len(expected["children"])
