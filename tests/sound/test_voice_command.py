"""`slipperboard voice`, with a tone in place of Piper."""

import numpy as np
import pytest
from click.testing import CliRunner

from appliance.cli import main
from appliance.cli import voice as command
from appliance.kit.voice import speech
from appliance.sounds.catalog import load_catalog, voices_dir
from appliance.sounds.script import whole_script

SCRIPT = dict(list(whole_script("de").items())[:3])
LINES = sum(len(lines.say) for lines in SCRIPT.values())


@pytest.fixture
def spoken(monkeypatch):
    said = []

    def speak(manner, words):
        said.append(manner.voice)
        return 0.2 * np.sin(np.arange(speech.RATE) / 9)

    monkeypatch.setattr(command, "has_piper", lambda: True)
    monkeypatch.setattr(command, "whole_script", lambda language: SCRIPT)
    monkeypatch.setattr(speech, "_speak", speak)
    return said


def voice(state_dir, *arguments):
    return CliRunner().invoke(main, ["voice", *map(str, arguments), "--state-dir", str(state_dir)])


def voiced(state_dir):
    cues = load_catalog("de", voices_dir(state_dir)).values()
    return {cue.name for cue in cues if cue.channel == "voice" and cue.variants[0].file.startswith(str(state_dir))}


def test_until_there_is_a_voice_every_line_has_its_german_words_and_no_english_sound(tmp_path, catalog):
    german = load_catalog("de", tmp_path)
    assert german.keys() == catalog.keys()
    assert german["twinkle"] == catalog["twinkle"]
    lines = {cue.name: cue.variants[0] for cue in german.values() if cue.channel == "voice"}
    assert all(line.words for line in lines.values())
    for_a_parent = {"address", "no-address", "address-dot", "address-colon", *(f"digit-{n}" for n in range(10))}
    assert {name for name, line in lines.items() if line.file} == for_a_parent


def test_it_carries_on_after_a_break(tmp_path, spoken, monkeypatch):
    speak = speech._speak

    def until_the_third(manner, words):
        if len(spoken) == 2:
            raise KeyboardInterrupt
        return speak(manner, words)

    monkeypatch.setattr(speech, "_speak", until_the_third)
    assert voice(tmp_path, "de").exit_code == 1
    assert voiced(tmp_path) == set()
    monkeypatch.setattr(speech, "_speak", speak)
    assert voice(tmp_path, "DE").exit_code == 0
    assert len(spoken) == LINES
    assert voiced(tmp_path) == SCRIPT.keys()


def test_a_folder_gives_its_piper_voice(tmp_path, spoken):
    (tmp_path / "oma.onnx").touch()
    assert voice(tmp_path / "state", "de", "--from", tmp_path).exit_code == 0
    assert set(spoken) == {str(tmp_path / "oma.onnx")}


def test_a_made_voice_is_carried_to_a_board_that_has_no_piper(tmp_path, spoken, monkeypatch):
    voice(tmp_path / "laptop", "de")
    made = voices_dir(tmp_path / "laptop") / "de"
    monkeypatch.setattr(command, "has_piper", lambda: False)
    assert "Piper is not installed" in voice(tmp_path / "pi", "de").output
    assert voice(tmp_path / "pi", "de", "--from", made).exit_code == 0
    assert voiced(tmp_path / "pi") == SCRIPT.keys()
    next(made.glob("*.ogg")).unlink()
    assert "is missing" in voice(tmp_path / "other", "de", "--from", made).output


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["xx"], "no words in"), (["en"], "comes with"), (["de", "--from", "sounds/voice/en"], 'not a voice for "de"')],
)
def test_what_cannot_be_made_says_why(tmp_path, spoken, arguments, said):
    result = voice(tmp_path, *arguments)
    assert (result.exit_code, said in result.output) == (2, True)
