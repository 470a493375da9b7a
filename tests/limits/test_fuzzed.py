import json

import msgspec
import pytest

from appliance.errors import BadInput
from appliance.files.openings import check_opening
from appliance.files.traces import read_trace
from tests.limits import fuzz


@pytest.mark.parametrize(("attempt", "cases"), [(fuzz.try_trace, 100), (fuzz.try_toml, 50)], ids=["trace", "toml"])
def test_a_mangled_file_is_played_or_refused_in_plain_words(tmp_path, attempt, cases):
    outcomes = {fuzz.is_read(attempt, seed, tmp_path / "case") for seed in range(cases)}
    assert outcomes == {True, False}


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.long)])
def test_every_game_that_the_board_saves_is_accepted(seed):
    openings = {id(opening.saved): opening for opening in fuzz.interrupted_game(seed)[1]}
    assert len(openings) > 10
    for opening in openings.values():
        check_opening(opening)


@pytest.mark.parametrize(
    "change",
    [
        {"players": []},
        {"order": [0, 0]},
        {"finished": [9]},
        {"slipper_seat": 9},
        {"magic_seat": 9},
        {"chosen_card": "moon"},
        {"turn_number": 10**30},
    ],
    ids=str,
)
def test_a_saved_game_that_no_play_could_reach_never_gets_to_the_referee(tmp_path, change):
    opening = json.loads(msgspec.json.encode(fuzz.interrupted_game(0)[1][-1]))
    opening["saved"]["position"] |= change
    (tmp_path / "trace").write_text(json.dumps(opening))
    with pytest.raises(BadInput, match='line 1: "saved" holds a position'):
        read_trace(tmp_path / "trace")
