"""A family's own recordings."""

import os
import shutil
import subprocess
import sys

import av
import numpy as np
import pytest
import soundfile

from appliance.hardware.audio.prepare import prepare
from appliance.hardware.audio.vlc_player import Stream, VlcPlayer
from appliance.sounds.cues import PlayCue
from appliance.sounds.mixing import SHARES
from tests.sound.recorded import TONE_M4A, tone
from tests.support.waiting import wait_until


def record(file, level=0.1, rate=48_000):
    """A voice memo as they come: quiet, in stereo, and with a wait before the first word."""
    if file.suffix == ".m4a":
        shutil.copy(TONE_M4A, file)
    else:
        wave = np.concatenate([np.zeros(rate // 2), tone(700, 0.6, level, rate)])
        soundfile.write(file, np.column_stack([wave, wave]), rate)


def test_each_format_replaces_a_cue_trimmed_and_as_loud_as_the_narrator(open_speaker, tones, recordings):
    names = {"line-500": "line-500.m4a", "line-900": "Line 900.MP3", "speech-1100": "speech_1100.wav"}
    names |= {"tune-1500": "tune-1500.ogg", "child-0a1b": "child-0a1b.wav"}
    for name in names.values():
        record(recordings / name)
    speaker = open_speaker(tones)
    wait_until(lambda: len(speaker.recorded_lengths_s) == len(names), "the recordings to be heard through")
    assert speaker.recorded_lengths_s == pytest.approx(dict.fromkeys(names, 0.72), abs=0.11)
    for count, cue in enumerate(names, start=1):
        speaker.send(PlayCue(cue))
        wait_until(lambda count=count: (speaker.levels_at(700) > 0.01).sum() >= 27 * count, cue)
    levels = speaker.levels_at(700)
    assert np.median(levels[levels > 0.01]) == pytest.approx(0.14 * 2**0.5 * SHARES["voice"], rel=0.2)
    assert all(speaker.levels_at(hz).max() < 0.05 for hz in (500, 900, 1100, 1500))
    assert speaker.faults == {}


def test_a_corrupt_recording_is_named_and_the_built_in_cue_plays_until_it_is_mended(open_speaker, tones, recordings):
    (recordings / "line-500.mp3").write_bytes(np.random.default_rng(0).bytes(20_000))
    speaker = open_speaker(tones)
    assert "line-500.mp3 cannot be played" in wait_until(lambda: speaker.faults.get("recordings"))
    speaker.send(PlayCue("line-500"))
    speaker.wait_for_tone(500)
    record(recordings / "line-500.mp3")
    wait_until(lambda: "line-500" in speaker.recorded_lengths_s and not speaker.faults, "the mended file")
    (recordings / "line-500.mp3").unlink()
    wait_until(lambda: not speaker.recorded_lengths_s, "the built-in cue to be back")


def prepared(recordings):
    return {path.name: path.stat().st_mtime_ns for path in recordings.with_name("recordings-prepared").iterdir()}


def test_a_file_is_decoded_once_and_left_as_it_was_and_its_copy_goes_with_it(open_speaker, tones, recordings):
    record(recordings / "line-500.mp3")
    original, first = (recordings / "line-500.mp3").read_bytes(), open_speaker(tones)
    wait_until(lambda: first.recorded_lengths_s)
    first.close()
    copies, second = prepared(recordings), open_speaker(tones)
    wait_until(lambda: second.recorded_lengths_s)
    assert (prepared(recordings), (recordings / "line-500.mp3").read_bytes()) == (copies, original)
    (recordings / "line-500.mp3").unlink()
    wait_until(lambda: not list(recordings.with_name("recordings-prepared").iterdir()), "the copy to go")


def test_a_copy_that_fails_only_as_it_is_played_gives_way_to_the_built_in_cue(open_speaker, tones, recordings):
    record(recordings / "line-500.wav")
    speaker = open_speaker(tones)
    wait_until(lambda: speaker.recorded_lengths_s)
    next(recordings.with_name("recordings-prepared").glob("*.wav")).write_bytes(b"RIFF, and no more")
    speaker.send(PlayCue("line-500"))
    speaker.wait_for_tone(500)


def test_vlc_plays_the_whole_of_a_prepared_copy(tmp_path):
    prepare(TONE_M4A, tmp_path / "copy.wav")
    VlcPlayer().play(stream := Stream(str(tmp_path / "copy.wav")))
    wait_until(lambda: stream.ended)
    assert b"".join(stream.blocks) == soundfile.read(tmp_path / "copy.wav", dtype="int16")[0].tobytes()


def test_without_libvlc_a_recording_still_plays(open_speaker, tones, recordings, no_libvlc):
    record(recordings / "line-500.m4a")
    speaker = open_speaker(tones)
    wait_until(lambda: speaker.recorded_lengths_s)
    speaker.send(PlayCue("line-500"))
    speaker.wait_for_tone(700)


def test_the_game_does_not_import_the_decoder():
    imports = "import sys, appliance.daemon.loop, appliance.hardware.audio.speaker; sys.exit('av' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", imports], check=False).returncode == 0


def encode(file, codec, rate, picture_s=0):
    with av.open(file, "w") as container:
        sound = container.add_stream(codec, rate, layout="mono", bit_rate=64_000)
        picture = container.add_stream("mpeg4", 5, width=32, height=32) if picture_s else None
        frame = av.AudioFrame.from_ndarray(tone(700, 1, 0.1, rate).astype("f4")[None], "flt", "mono")
        frame.rate, frame.pts = rate, 0
        container.mux([*sound.encode(frame), *sound.encode(None)])
        for _ in range(5 * picture_s):
            container.mux(picture.encode(av.VideoFrame(32, 32, "yuv420p")))


@pytest.mark.parametrize(
    ("name", "codec", "rate", "picture_s"),
    [
        ("film.mp4", "aac", 44_100, 6),
        ("film.mkv", "libopus", 48_000, 6),
        ("memo.3gp", "aac", 16_000, 0),
        ("memo.wma", "wmav2", 44_100, 0),
        ("lossless.m4a", "alac", 48_000, 0),
        ("memo.ac3", "ac3", 48_000, 0),
    ],
)
def test_rarer_formats_and_a_film_that_outlasts_its_sound_are_whole(tmp_path, name, codec, rate, picture_s):
    encode(tmp_path / name, codec, rate, picture_s)
    facts = prepare(tmp_path / name, tmp_path / "out.wav")
    assert (facts.length_s, facts.is_cut_off) == (pytest.approx(1, abs=0.12), False)
    assert soundfile.read(tmp_path / "out.wav")[0].std() == pytest.approx(0.14, rel=0.15)


def test_an_old_phones_amr_is_decoded(tmp_path):
    frames = (b"\x3c" + np.random.default_rng(seed).bytes(31) for seed in range(50))
    (tmp_path / "memo").write_bytes(b"#!AMR\n" + b"".join(frames))
    assert prepare(tmp_path / "memo", tmp_path / "out.wav").suffix == ".amr"


def test_every_file_that_is_not_in_use_is_named_unless_it_is_hidden(open_speaker, tones, recordings):
    record(recordings / "grandma.wav")
    record(recordings / "chime-2000.wav")
    os.utime(recordings / "chime-2000.wav", (0, 0))
    shutil.copy(TONE_M4A.with_name("memos") / "memo.qta", recordings / "chime-2000.qta")
    soundfile.write(recordings / "child-0a1b.wav", tone(700, 3.5, rate=8000), 8000)
    (recordings / "notes.txt").write_text("Grandma reads the cards")
    (recordings / "._line-500.wav").write_text("left by a Mac")
    with (recordings / "line-900.wav").open("wb") as file:
        file.truncate(33 * 1024**2)
    speaker = open_speaker(tones)
    wait_until(lambda: speaker.faults.get("recordings", "").count(";") == 4)
    troubles = speaker.faults["recordings"].removeprefix("Not in use: ")[:-1].split("; ")
    assert sorted(troubles) == [
        "child-0a1b.wav is longer than the limit of 3 seconds for a name",
        "chime-2000.wav gives way to the newer chime-2000.qta",
        "grandma.wav is not named after a cue",
        "line-900.wav is larger than 32 MiB",
        "notes.txt is not named after a cue",
    ]
    speaker.send(PlayCue("child-0a1b"))
    speaker.send(PlayCue("line-500"))
    speaker.wait_for_tone(500)
    assert speaker.levels_at(700).max() < 0.05
    speaker.send(PlayCue("chime-2000"))
    speaker.wait_for_tone(700)


def test_a_file_that_freezes_the_decoder_costs_only_itself(open_speaker, tones, recordings, monkeypatch):
    monkeypatch.setattr("appliance.hardware.audio.recordings.PREPARE_WITHIN_S", 1.0)
    os.mkfifo(recordings / "line-500.wav")
    speaker = open_speaker(tones)
    assert "line-500.wav cannot be played" in wait_until(lambda: speaker.faults.get("recordings"))
    speaker.send(PlayCue("line-500"))
    speaker.wait_for_tone(500)


def test_empty_silent_and_playlist_files_are_refused(tmp_path):
    record(tmp_path / "elsewhere.wav")
    record(tmp_path / "silent.wav", level=0)
    (tmp_path / "empty.ogg").touch()
    (tmp_path / "playlist.mp3").write_text(f"#EXTM3U\n{tmp_path}/elsewhere.wav\n")
    shutil.copy(tmp_path / "playlist.mp3", tmp_path / "playlist.m3u")
    (tmp_path / "joined.mp3").write_text("ffconcat version 1.0\nfile elsewhere.wav\n")
    names = ("silent.wav", "empty.ogg", "playlist.mp3", "playlist.m3u", "joined.mp3")
    verdicts = [prepare(tmp_path / name, tmp_path / "out") for name in names]
    assert verdicts == ["is silent", *["cannot be played"] * 4]


def test_only_the_first_two_minutes_of_a_long_recording_count(tmp_path):
    soundfile.write(tmp_path / "story.wav", tone(700, 150, rate=8000), 8000)
    assert prepare(tmp_path / "story.wav", tmp_path / "out").length_s == pytest.approx(120, abs=0.5)


@pytest.mark.long  # it plays in real time, so it needs a quiet machine
def test_what_vlc_plays_reaches_the_card_without_a_gap(open_speaker, catalog, recordings):
    shutil.copy(catalog["finish-music"].variants[0].file, recordings / "lullaby.ogg")
    speaker = open_speaker(catalog)
    wait_until(lambda: speaker.recorded_lengths_s)
    speaker.send(PlayCue("lullaby"))
    speaker.wait_for_silence()
    assert speaker.likeness("finish-music", first_s=2.5) > 0.999
