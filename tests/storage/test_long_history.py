"""Work is counted in SQLite's own steps, which a busy machine does not change."""

import sqlite3

import pytest
from msgspec.structs import replace

from appliance.storage.game_rows import write_closed
from appliance.storage.records import Child, GameRecord, Summary
from tests.household.home import Home
from tests.storage.playroom import totals


def fill_history(room, game, count):
    def write_games(connection):
        connection.execute("DELETE FROM games WHERE whole IS NOT NULL")
        for number in range(count):
            copy = replace(game, seed=1000 + number)
            summary = Summary.begun(copy).up_to(copy)
            write_closed(connection, GameRecord(summary, copy, ("a1", None, "b2", None)))

    room.store.documents.set_child(Child("a1", "Ada"))
    room.store.documents.set_child(Child("b2", "Bo"))
    room.store.seat(("a1", None, "b2", None))
    room.store.commit(write_games)


@pytest.mark.long
def test_no_real_game_is_ever_dropped(room):
    room.begin()
    fill_history(room, room.take_turns(1), 5100)
    room.play_to_a_win(seats=(0,))
    room.save(None)
    total, scores = totals(room.store)
    assert (total, scores["a1"]) == (5102, (5102, 1))


def test_300_games_take_no_more_work_to_open_and_list_than_ten(tmp_path, monkeypatch):
    room, steps = Home(tmp_path / "state"), []
    plain_connect = sqlite3.connect

    def counting_connect(*arguments, **options):
        connection = plain_connect(*arguments, **options)
        connection.set_progress_handler(lambda: steps.append(1), 1)
        return connection

    def steps_with(game_count):
        fill_history(room, room.game, game_count)
        room.store.close()
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting_connect)
            room.restart()
        page = room.ask("history", limit=5)
        room.ask("history", limit=5, before=8)
        counted = len(steps)
        assert page["total"] == page["scores"][0]["played"] == game_count + 1
        room.restart()
        return counted

    room.begin()
    room.take_turns(2)
    assert 0 < steps_with(300) <= steps_with(10)
    room.store.close()
