import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from appliance.storage.store import MAX_RECEIPTS, Store
from tests.storage.disk import no_room_for_files
from tests.storage.playroom import after_a_turn, totals

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_a_receipt_reaches_the_disk_with_its_change_or_neither_does(room):
    room.begin()
    room.save(after_a_turn(room.game), receipts=["saved"])
    with no_room_for_files(beyond_bytes=200_000):  # the turn alone would fit
        room.save(after_a_turn(room.game), receipts=["lost" * 100_000])
        room.restart()
    assert (room.store.receipts(), len(room.game.turns)) == (["saved"], 1)


def test_only_the_newest_of_the_last_hour_count(room):
    keys = [str(number) for number in range(MAX_RECEIPTS)]
    room.save(None, receipts=keys)
    room.save(None, receipts=["stale", "new"])
    room.store.commit(lambda connection: connection.execute("UPDATE receipts SET epoch_s = 1 WHERE key = 'stale'"))
    assert room.store.receipts() == [*keys[2:], "new"]


@pytest.mark.parametrize("folder", ["release-0.1", "schema-2"])
def test_each_schema_opens_with_its_games(tmp_path, folder):
    expected = json.loads((FIXTURES / "release-0.1/expected.json").read_text())
    shutil.copy(FIXTURES / folder / "slipperboard.sqlite3", tmp_path)
    for _ in range(2):
        with closing(Store(tmp_path)) as store:
            assert (store.file.fault, store.saved_games()[0].game_id) == (None, expected["state"]["game_id"])
            assert totals(store)[0] == len(expected["games"])
