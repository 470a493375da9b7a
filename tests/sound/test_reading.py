import io

import numpy as np
import pytest
import soundfile

from appliance.hardware.audio import cutter
from appliance.hardware.audio.alignment import align
from appliance.sounds.catalog import load_catalog
from appliance.sounds.prompter import load_scripts, wording
from tests.sound.ears import Ears, simulated
from tests.sound.readings import RATE, judge, read_aloud, script_of
from tests.support.long_cases import quick_only

CATALOG = load_catalog()


def recorded(*games):
    return {cue: wording(CATALOG[cue]).length_s for game in games for cue in load_scripts()[game]}


def spoken_in(game, lengths_s, **table):
    ears = Ears(CATALOG, recorded_lengths_s=lengths_s)
    ears.director.audience.scripts = load_scripts()
    return ears.follows(simulated(game, **table)).wait().spoken


@pytest.mark.parametrize("game", load_scripts())
def test_a_script_takes_a_slow_reader_under_fifteen_minutes(game):
    assert sum(1.3 * wording(cue).length_s + 2 for cue in script_of(game, CATALOG)) < 15 * 60


@pytest.mark.parametrize(
    ("game", "way", "needed"),
    [
        ("cinderella", "classic", ("turn-", "found-", "press-the-slipper", "magic-", "won-")),
        ("pooh", "together", ("how-to-win", "turn-", "landed-", "arrived-", "won-together")),
        ("race", "short", ("how-to-win", "turn-", "winner-")),
    ],
)
def test_a_game_that_was_read_is_told_in_that_voice_alone(game, way, needed):
    spoken = spoken_in(game, recorded(game), way=way, seed=77)
    assert set(spoken) <= recorded(game).keys()
    assert [start for start in needed if not any(cue.startswith(start) for cue in spoken)] == []


def test_the_built_in_voice_helps_out_until_the_last_line_is_read():
    lengths_s = recorded("pooh")
    del lengths_s["landed-trap"]
    assert set(spoken_in("pooh", lengths_s)) - lengths_s.keys()


def test_a_race_is_not_won_in_the_words_that_were_read_for_the_ball():
    spoken = spoken_in("race", recorded("cinderella", "race"))
    assert [cue.partition("-")[0] for cue in spoken if cue.startswith(("won-", "winner-"))] == ["winner"]


@pytest.mark.parametrize("seed", quick_only(range(3), 0))
def test_no_fault_in_a_noisy_room_puts_words_under_the_wrong_cue_unflagged(seed):
    cues = script_of("pooh", CATALOG)[:24]
    faults = {2 + seed: "skip", 9 + seed: "false start", 16 + seed: "cough"}
    outcomes = judge(cues, read_aloud(cues, seed, faults, noise_db=-15))
    assert outcomes["wrong"] == outcomes["untidy"] == 0
    assert outcomes["right"] >= 10
    assert outcomes["right"] + outcomes["right, flagged"] >= 21


def test_a_skip_among_lines_of_one_length_makes_them_all_doubtful():
    lines = align([(5.0 * at, 5.0 * at + length_s) for at, length_s in enumerate([3, 1, 1, 1, 3])], [3, 1, 1, 1, 1, 3])
    assert [line is None or line.doubtful for line in lines[1:5]] == [True] * 4


def test_she_may_stop_before_the_end():
    lines = align([(0, 1), (3, 6), (8, 8.5)], [1, 3, 0.5, 2, 1, 3])
    assert [line and line.first for line in lines] == [0, 1, 2, None, None, None]


def wav_of(samples):
    soundfile.write(file := io.BytesIO(), samples, RATE, format="wav")
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"a shopping list", "cannot be played"),
        (wav_of(np.zeros(RATE)), "is silent"),
        (wav_of(np.random.default_rng(1).normal(0, 0.1, 3 * RATE)), "as loud as the voice"),
        (wav_of(np.zeros(7 * RATE)), "longer than the limit"),
    ],
    ids=["text", "silence", "noise", "long"],
)
def test_what_is_no_reading_is_refused(content, why, monkeypatch):
    monkeypatch.setattr(cutter, "MAX_READING_MINUTES", 0.1)
    assert why in cutter.cut(io.BytesIO(content), io.BytesIO(), [1.0])
