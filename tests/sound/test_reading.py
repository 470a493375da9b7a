import io
from itertools import accumulate, pairwise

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


def test_a_line_with_a_pause_as_long_as_those_between_lines_is_doubtful_with_its_neighbors():
    """The third line was skipped, and took a false start of the fourth, and the fourth itself."""
    pieces = [(0, 4), (5.5, 6.5), (8, 8.7), (10.2, 11.2), (12.7, 13.7), (15.2, 20.2), (21.7, 22.2)]
    lines = align(pieces, [4, 1, 3.2, 1, 5, 0.5])
    assert [(line.first, line.last) for line in lines[1:4]] == [(1, 1), (2, 3), (4, 4)]
    assert [line.doubtful for line in lines[:4]] == [False, True, True, True]


def test_a_first_word_as_short_as_a_tap_stays_with_its_line():
    voice = np.sin(np.arange(4 * RATE) * 2 * np.pi * 300 / RATE) * 0.3
    times_s = np.arange(len(voice)) / RATE
    voice *= ((times_s > 1.01) & (times_s < 1.09)) | ((times_s > 1.4) & (times_s < 2.5))
    [(start_s, end_s)] = cutter.cut(io.BytesIO(wav_of(voice)), io.BytesIO(), [1.5]).pieces
    assert (start_s, end_s) == pytest.approx((1, 2.5), abs=0.06)


def test_lines_of_one_length_are_doubtful_since_a_false_start_and_a_skip_could_shift_them():
    lengths_s = [1, 3, 3, 3, 0.5, 4, 1]
    lines = align([(6.0 * at, 6.0 * at + length_s) for at, length_s in enumerate(lengths_s)], lengths_s)
    assert [line.doubtful for line in lines[:5]] == [False, True, True, True, False]


@pytest.mark.parametrize("game", load_scripts())
def test_neighbors_in_a_script_differ_in_length_to_its_very_end(game):
    script = script_of(game, CATALOG)
    assert sorted(cue.name for cue in script) == sorted(load_scripts()[game])
    assert load_scripts()[game][0] in [cue.name for cue in script[:5]]
    lengths_s = [wording(cue).length_s for cue in script]
    assert min(max(pair) / min(pair) for pair in pairwise(lengths_s)) > 1.2


@pytest.mark.parametrize("skipped", [2, 5, 10])
def test_a_screenful_that_she_scrolled_past_shifts_no_line(skipped):
    lengths_s = [wording(cue).length_s for cue in script_of("pooh", CATALOG)[:50]]
    read = [*range(10), *range(10 + skipped, 35)]
    starts_s = list(accumulate((lengths_s[line] + 2 for line in read), initial=0))
    lines = align([(at_s, at_s + lengths_s[line]) for at_s, line in zip(starts_s, read, strict=False)], lengths_s)
    assert [index for index, line in enumerate(lines) if line] == read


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
