import random
import sqlite3
from contextlib import closing

import pytest

from appliance.storage import faults, recovery, schema
from appliance.storage.records import Child
from tests.storage.disk import unopenable
from tests.storage.playroom import Playroom, totals

ADA = Child("a1", "Ada", "14 March")


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def damaged_files(room):
    return sorted(room.state_dir.glob("*.damaged-*"))


@pytest.mark.parametrize(("fail", "fault"), [("fill", faults.DISK_FULL), ("make_read_only", faults.DISK_UNWRITABLE)])
def test_play_goes_on_without_the_disk_and_all_of_it_is_saved_later(room, disk, fail, fault):
    room.begin()
    room.take_turns(2)
    getattr(disk, fail)()
    won = room.play_to_a_win()
    room.store.documents.set_child(ADA)
    room.begin("pooh")
    in_hand = room.take_turns(3)
    assert room.store.file.fault == fault

    disk.mend()
    room.store.flush()
    assert room.store.file.fault is None
    room.restart()
    assert room.game == in_hand
    assert [summary.turns for summary in room.history()] == [3, len(won.turns), 2]
    assert room.store.documents.children == {"a1": ADA}
    assert not damaged_files(room)


def test_a_game_resumes_from_a_read_only_disk(room, disk):
    room.begin()
    game = room.take_turns(2)
    disk.make_read_only()
    room.restart()
    assert room.game == game
    assert len(room.history()) == 1


def test_a_folder_that_cannot_be_made_is_tried_again(tmp_path):
    (tmp_path / "blocked").write_text("")
    room = Playroom(tmp_path / "blocked" / "state")
    room.begin()
    game = room.take_turns(2)
    assert (room.store.file.fault, room.history()) == (faults.DISK_UNWRITABLE, [])
    (tmp_path / "blocked").unlink()
    room.store.flush()
    room.restart()
    assert room.game == game
    room.store.close()


def test_a_file_that_opens_late_keeps_what_it_had(room):
    room.store.documents.set_child(ADA)
    room.begin()
    room.take_turns(2)
    room.store.close()
    with unopenable(room.file):
        room.restart()
        room.store.documents.set_child(Child("b2", "Bo"))
        room.begin()
    room.take_turns(1)
    room.restart()
    assert list(room.store.documents.children) == ["a1", "b2"]
    assert [summary.turns for summary in room.history()] == [1, 2]


def test_a_game_in_a_file_that_opens_late_is_not_closed_by_an_empty_table(room):
    room.begin()
    game = room.take_turns(2)
    room.store.close()
    with unopenable(room.file):
        room.restart()
        room.store.hold_saved_games()
        room.save(None)
    room.store.flush()
    room.save(None)
    room.restart()
    assert room.game == game


def test_every_real_game_waits_for_the_disk_and_no_simulated_one(room, disk):
    disk.make_read_only()
    games = [room.play_to_a_win("pooh") for _ in range(15)]
    room.simulated = True
    room.play_to_a_win("pooh")
    room.save(None)
    assert [record.game for record in room.store.all_games()] == games


def test_a_file_deleted_under_the_daemon_is_made_again(room):
    room.begin()
    room.take_turns(2)
    room.file.unlink()
    game = room.take_turns(1)
    room.restart()
    assert room.game == game


def test_a_file_from_a_newer_release_is_left_untouched(room):
    room.begin()
    room.take_turns(2)
    run_sql(room.file, "PRAGMA user_version = 99")
    before = room.file.read_bytes()
    room.restart()
    assert room.game is None
    room.play_to_a_win()
    assert room.store.file.fault == faults.NEWER_FILE
    assert (room.file.read_bytes(), damaged_files(room)) == (before, [])


def test_a_later_release_can_migrate_the_file(room):
    room.begin()
    room.take_turns(2)
    with closing(sqlite3.connect(room.file, isolation_level=None)) as connection:
        later = (*schema.MIGRATIONS, "ALTER TABLE games ADD stars DEFAULT 3;", "UPDATE games SET stars = stars + 1;")
        schema.migrate(connection, later)
        schema.migrate(connection, later)
        assert connection.execute("SELECT stars FROM games").fetchall() == [(4,)]
        assert connection.execute("PRAGMA user_version").fetchone() == (len(later),)


def test_a_migration_that_fails_changes_nothing(room):
    room.begin()
    game = room.take_turns(2)
    with closing(sqlite3.connect(room.file, isolation_level=None)) as connection, pytest.raises(sqlite3.Error):
        schema.migrate(connection, (*schema.MIGRATIONS, "DROP TABLE open_turns;", "NOT SQL;"))
    room.restart()
    assert room.game == game


DAMAGE = {
    "not a database": lambda path: path.write_bytes(b"rubbish" * 1000),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "another program's": lambda path: (path.unlink(), run_sql(path, "CREATE TABLE recipes (name)")),
    "a turn is garbled": lambda path: run_sql(path, "UPDATE open_turns SET turn = x'789c00' WHERE number = 1"),
    "a turn is gone": lambda path: run_sql(path, "DELETE FROM open_turns WHERE number = 1"),
    "a row and its index disagree": lambda path: path.write_bytes(
        path.read_bytes().replace(b"bookmark{", b"bookmarj{")
    ),
    "the game is gone": lambda path: run_sql(path, "DELETE FROM open_games"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_with_no_copy_a_damaged_file_is_set_aside_and_play_begins_afresh(room, damage):
    room.begin()
    room.take_turns(3)
    room.store.close()
    (room.state_dir / recovery.COPY_NAME).unlink()
    DAMAGE[damage](room.file)
    damaged = room.file.read_bytes()
    room.restart()
    assert (room.game, room.store.has_lost_a_game, room.store.file.fault) == (None, True, faults.WAS_DAMAGED)
    assert [path.read_bytes() for path in damaged_files(room)] == [damaged]
    won = room.play_to_a_win()
    assert room.store.file.fault is None
    room.restart()
    assert room.game == won


def test_with_no_copy_damage_found_later_costs_only_what_was_damaged(room):
    room.store.documents.set_child(ADA)
    room.store.seat(("a1", None, None, None))
    spoilt, sound = room.play_to_a_win(), room.play_to_a_win()
    room.begin()
    in_hand = room.take_turns(3)
    run_sql(room.file, "UPDATE games SET whole = x'00' WHERE number = 1")
    assert room.store.game(spoilt.game_id) is None
    assert (room.store.file.fault, len(damaged_files(room))) == (faults.WAS_DAMAGED, 1)
    room.store.flush()
    room.restart()
    assert [record.game for record in room.store.all_games()] == [sound, in_hand]
    assert (room.game, room.store.documents.children) == (in_hand, {"a1": ADA})
    assert totals(room.store)[1]["a1"][0] == 2


def test_a_file_ruined_in_mid_game_loses_no_move(room):
    room.begin()
    room.take_turns(3)
    with room.file.open("r+b") as file:
        file.write(b"\xff" * 20_000)
    game = room.take_turns(1)
    room.restart()
    assert (room.game, len(damaged_files(room))) == (game, 1)


def test_a_card_that_keeps_failing_does_not_fill_up_with_damaged_files(room):
    for _ in range(recovery.MAX_DAMAGED_FILES + 1):
        room.store.close()
        room.file.write_bytes(b"rubbish" * 100)
        room.restart()
    room.play_to_a_win()
    assert (room.store.file.fault, len(damaged_files(room))) == (faults.KEEPS_FAILING, recovery.MAX_DAMAGED_FILES)
    assert room.file.read_bytes() == b"rubbish" * 100


def test_no_flipped_bytes_raise_or_resume_a_different_game(room, trials=12):
    room.store.documents.set_child(ADA)
    room.play_to_a_win()
    room.begin()
    game = room.take_turns(5)
    sound = room.file.read_bytes()
    in_use = [index for index, byte in enumerate(sound) if byte]
    for seed in range(trials):
        room.store.close()
        chance, data = random.Random(seed), bytearray(sound)
        for index in chance.sample(in_use, chance.choice((1, 3, 30))):
            data[index] ^= 1 << chance.randrange(8)
        for path in damaged_files(room):
            path.unlink()
        (room.state_dir / recovery.COPY_NAME).unlink(missing_ok=True)
        room.file.write_bytes(data)
        room.restart()
        assert room.game in (game, None), seed
        room.history()
        list(room.store.all_games())
        room.begin()
        next_game = room.take_turns(1)
        is_saved = room.store.file.fault in (None, faults.WAS_DAMAGED)
        room.restart()
        assert room.game == next_game or room.store.has_lost_a_game or not is_saved, seed
