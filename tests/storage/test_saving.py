import subprocess
import sys
from datetime import timedelta

import pytest
from msgspec.structs import replace

from appliance.errors import Failure
from appliance.storage import history
from appliance.storage.store import Store
from tests.storage.playroom import NOON


def test_a_new_folder_has_no_game(room):
    assert room.store.saved_games() == (None, None)
    assert room.store.file.fault is None


def test_a_game_comes_back_whole(room):
    room.begin()
    game = replace(room.take_turns(9), drawn={"roll:9": 4, "magic:3": True}, restoring=True)
    room.save(game)
    room.restart()
    assert (room.store.saved_games(), room.revision, room.store.documents.bookmark.seq) == ((game, None), 11, 22)


def test_an_undone_turn_stays_undone(room):
    room.begin()
    earlier = room.take_turns(3)
    room.take_turns(3)
    room.save(earlier)
    room.restart()
    assert room.game == earlier


def test_a_second_thought_replaces_the_last_turn(room):
    room.begin()
    game = room.take_turns(3)
    changed = replace(game, turns=(*game.turns[:2], replace(game.turns[2], kind="placed")))
    room.save(changed)
    room.restart()
    assert room.game == changed


def test_a_game_that_was_put_away_can_come_back(room):
    room.begin()
    put_away = replace(room.take_turns(4), put_away=True)
    room.save(None, shelved=put_away)
    room.restart()
    assert room.store.saved_games()[1] == put_away
    room.save(replace(put_away, put_away=False))
    room.take_turns(1)
    assert [summary.turns for summary in room.history()] == [5]


def test_saves_are_synced_in_full(room, disk):
    assert disk.connections[-1].execute("PRAGMA synchronous").fetchone() == (2,)


def test_the_sixtieth_turn_writes_no_more_rows_than_the_second(room, disk):
    def rows_written_by_a_turn():
        before = disk.connections[-1].total_changes
        room.take_turns(1)
        return disk.connections[-1].total_changes - before

    room.begin()
    room.take_turns(1)
    second = rows_written_by_a_turn()
    room.take_turns(57)
    assert rows_written_by_a_turn() == second == 4


def test_opening_and_idling_write_nothing(room):
    room.begin()
    room.take_turns(2)
    room.restart()
    before = {path.name: path.stat().st_mtime_ns for path in room.state_dir.iterdir()}
    room.restart()
    room.store.flush()
    room.store.keep_copy()
    assert {path.name: path.stat().st_mtime_ns for path in room.state_dir.iterdir()} == before


def test_two_stores_cannot_share_a_folder(room):
    with pytest.raises(Failure, match="another Slipperboard is using this state folder"):
        Store(room.state_dir)


def test_a_process_killed_in_mid_write_leaves_the_last_save_and_no_lock(room):
    room.begin()
    game = room.take_turns(3)
    room.store.close()
    dying = (
        "import os, pathlib, sys; from appliance.storage import database, guarded_file; d = pathlib.Path(sys.argv[1]);"
        "guarded_file.lock_folder(d); c = database.connect(d / database.FILE_NAME);"
        "c.execute('BEGIN'); c.execute('DELETE FROM open_turns');"
        "c.execute('UPDATE open_games SET head = zeroblob(2000000)'); os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", dying, room.state_dir]).returncode == -9
    assert room.file.stat().st_size > 500_000, "the half-done write has reached the file"
    room.restart()
    assert (room.game, room.store.file.fault) == (game, None)


def test_a_game_that_was_left_stays_in_the_history_and_a_lobby_does_not(room):
    room.begin()
    left = room.take_turns(3)
    room.begin()
    won = room.play_to_a_win("pooh")
    room.save(None)
    room.restart()
    assert [(summary.game_id, summary.winner) for summary in room.history()] == [
        (won.game_id, won.position.finished[0]),
        (left.game_id, None),
    ]
    assert room.store.game(left.game_id).game == left


def test_length_of_play_ignores_the_wall_clock_breaks_pauses_and_restarts(room):
    room.begin()
    room.take_turns(4, each_s=10)
    room.now -= timedelta(days=400)
    room.take_turns(1, each_s=3600)
    room.save(room.game, paused=True)
    room.t += 100
    room.save(room.game)
    room.restart()
    room.save(room.game)
    room.take_turns(1, each_s=5)
    assert (room.history()[0].length_s, room.history()[0].started_at) == (30 + 120 + 5, NOON.isoformat())


def test_playing_on_after_a_win_adds_nothing_to_the_length(room):
    room.play_to_a_win()
    room.take_turns(2)
    assert room.history()[0].length_s == 60


def test_a_game_begun_before_the_clock_was_set_is_dated_once_it_is(room):
    room.now = None
    room.begin()
    room.take_turns(3, each_s=10)
    assert room.history()[0].started_at is None
    room.now = NOON
    room.take_turns(1, each_s=10)
    assert room.history()[0].started_at == (NOON - timedelta(seconds=30)).isoformat()


def test_simulated_games_push_out_only_each_other(room):
    real = room.play_to_a_win("pooh")
    room.simulated = True
    simulated = [room.play_to_a_win("pooh") for _ in range(history.MAX_SIMULATED_GAMES + 3)]
    room.save(None)
    assert [summary.game_id for summary in room.history()] == [game.game_id for game in [real, *simulated[3:]]][::-1]
