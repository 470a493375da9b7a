"""The shipped sounds themselves, and the script that they are made from."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from appliance.errors import BadInput
from appliance.games.catalog import GAMES
from appliance.kit.voice.folder import SoundFolder
from appliance.kit.voice.mastering import DECODED_PEAK, LOUDNESS_LUFS, loudness_lufs
from appliance.locales.messages import Messages
from appliance.shipped_files import SOUNDS_DIR
from appliance.sounds.catalog import languages, load_catalog, read_index, sounds_dir
from appliance.sounds.script import read_script, read_voice, written
from sounds.source.__main__ import tunes_of
from sounds.source.listener import is_understood
from tests.support.long_cases import quick_only


@pytest.mark.parametrize("each_nth", quick_only([1, 17], 17))
def test_every_cue_has_a_file_of_even_loudness_that_neither_clips_nor_clicks(catalog, each_nth):
    variants = [variant for cue in catalog.values() for variant in cue.variants]
    assert {Path(variant.file) for variant in variants} >= {
        file for game in (None, *GAMES.values()) for file in sounds_dir(game).glob("[me]*/*.ogg")
    }
    assert all(Path(variant.file).exists() for variant in variants)
    for variant in variants[::each_nth]:
        wave, rate = soundfile.read(variant.file)
        assert len(wave) / rate == pytest.approx(variant.length_s, abs=0.01), variant
        assert loudness_lufs(wave, rate) == pytest.approx(LOUDNESS_LUFS, abs=1.5), variant
        assert np.abs(wave).max() <= DECODED_PEAK, variant
        assert max(abs(wave[0]), abs(wave[-1])) < 0.02, variant


def test_the_loudness_meter_reads_the_standards_reference_tone():
    assert loudness_lufs(np.sin(2 * np.pi * 997 * np.arange(96_000) / 48_000), 48_000) == pytest.approx(-3.01, abs=0.15)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", [None, *GAMES])
def test_the_built_sounds_are_those_of_the_sources_and_every_line_was_understood(game, language, catalog):
    game = GAMES.get(game)
    folder = sounds_dir(game) / "voice" / language
    said = {cue.name: (cue.about, tuple(variant.words for variant in cue.variants)) for cue in read_index(folder)}
    assert said == {name: (cue.about, (*map(written, cue.say),)) for name, cue in read_script(language, game).items()}
    played = [cue for kind in ("music", "effects") for cue in read_index(sounds_dir(game) / kind)]
    assert {cue.name: len(cue.variants) for cue in played} == {
        name: len(tune.scores) for name, tune in tunes_of(game).items()
    }
    assert [cue.about for cue in played] == [*map(Messages().get, (f"sound-{cue.name}" for cue in played))]
    assert load_catalog(language).keys() == catalog.keys()
    assert [record for record in SoundFolder(folder).records.values() if record.misheard_as is not None] == []


def test_the_twinkle_is_over_long_before_any_magic_or_the_clock(catalog):
    assert len(catalog["slipper-music"].variants) >= 6
    assert max(variant.length_s for variant in catalog["twinkle"].variants) < 0.4
    assert min(variant.length_s for cue in ("slipper-music", "clock") for variant in catalog[cue].variants) > 3


def test_an_unknown_language_names_the_known_ones():
    with pytest.raises(BadInput, match=r'no words in "\.\./music".*en'):
        load_catalog("../music")


def test_a_line_is_understood_only_with_every_word_right():
    script = read_voice(SOUNDS_DIR / "voice" / "en")
    assert is_understood("Take four steps, Pooh Bear!", "take 4 steps poo-bear.", script)
    assert not is_understood("Take four steps!", "Take five steps!", script)
    assert not is_understood("Take four steps!", "Take four.", script)
    assert is_understood("It is a Heffalump!", "It is a heifer lump.", script)
    assert not is_understood("It is a Heffalump!", "It is a heifer.", script)


def test_a_name_is_given_to_the_voice_as_phonemes_with_its_mark():
    script = read_voice(SOUNDS_DIR / "voice" / "en")
    assert script.parts("Here is Kanga! <lady> Hello.") == [
        (script, f"Here is [[{script.phonemes['Kanga']}!]]"),
        (script.cast["lady"], "Hello."),
    ]


@pytest.mark.parametrize(
    ("name", "words", "complaint"),
    [
        ("turn-PEICE", "Go!", 'no list "PEICE". Did you mean "PIECE"'),
        ("turn", "Go, { $piece }!", "must be in its name too"),
        ("your_turn", "Go!", "only a to z"),
        ("turn-PIECE", "Go!", 'needs the message "piece-dragon"'),
    ],
)
def test_a_mistake_in_a_script_is_named(tmp_path, name, words, complaint):
    (tmp_path / "locales/en").mkdir(parents=True)
    (tmp_path / "locales/en/narrator.ftl").write_text(f"{name} =\n    .say = {words}\n")
    game = SimpleNamespace(
        module="dragons", folder=tmp_path, pieces=("dragon",) if name == "turn-PIECE" else (), cards=()
    )
    with pytest.raises(BadInput, match=complaint):
        read_script("en", game)
