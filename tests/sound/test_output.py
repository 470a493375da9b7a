"""What reaches the card."""

import numpy as np
import psutil
import pytest
import soundfile

from appliance.hardware.audio.vlc_player import Stream, VlcPlayer
from appliance.referee import events
from appliance.referee.state import Scene
from appliance.referee.update import Update
from appliance.show.sound.director import Director
from appliance.sounds.cues import PlayCue, Stop
from appliance.sounds.mixing import DUCKED_MUSIC_SHARE, RATE, SHARES
from tests.sound.recorded import cue_of, tone
from tests.support.long_cases import quick_only
from tests.support.waiting import wait_until


def press(speaker, event):
    """What was played last."""
    director = Director(speaker.catalog)
    director.react(Update(0, Scene(slipper_only=True), (event,)))
    for command in director.poll(0):
        speaker.send(command)
    wait_until(lambda: np.count_nonzero(speaker.output) > 2 * RATE, "the Slipper's sound")
    return command


def test_magic_is_music_and_no_clock_even_without_libvlc(open_speaker, catalog, no_libvlc):
    """VLC's stream can run dry on a busy machine, and leave a gap in the tune. A file that pygame plays cannot."""
    speaker = open_speaker(catalog)
    tune = press(speaker, events.Magic(None, None))
    assert speaker.likeness("slipper-music", tune.variant) > 0.7  # the rest is the wand, on top of it
    assert speaker.likeness("clock") < 0.3
    assert not any("libvlc" in mapped.path for mapped in psutil.Process(speaker.pid).memory_maps())
    assert speaker.faults == {}


def test_dark_is_the_clock_and_no_music(open_speaker, catalog):
    speaker = open_speaker(catalog)
    press(speaker, events.Dark(None))
    assert speaker.likeness("clock") > 0.99


def test_vlc_puts_out_a_whole_tune_sample_for_sample(catalog):
    file = catalog["finish-music"].variants[0].file
    stream = Stream(file)
    VlcPlayer().play(stream)
    wait_until(lambda: stream.ended, "the end of the tune")
    played, written = np.frombuffer(b"".join(stream.blocks), "<i2") / 32768, soundfile.read(file)[0]
    played, written = (wave[np.argmax(np.abs(wave) > 0.02) - 50 :] for wave in (played, written))
    assert len(played) == pytest.approx(len(written), abs=RATE // 50)
    length = min(len(played), len(written))
    assert np.abs(played[:length] - written[:length]).max() < 0.001


@pytest.mark.parametrize("volume", quick_only([0.2, 1.0], 0.2))
def test_no_sample_passes_the_cap_with_every_lane_at_full_scale_from_the_first_instant(open_speaker, tmp_path, volume):
    loudest = np.sign(tone(50, 0.8))
    speaker = open_speaker({channel: cue_of(tmp_path, channel, channel, loudest) for channel in SHARES}, volume)
    for channel in ("music", "effect", "tick", "voice"):
        speaker.send(PlayCue(channel))
    speaker.wait_for_silence()
    assert 0.45 * volume < np.abs(speaker.output).max() <= volume


@pytest.mark.parametrize("channels", [("tick",), ("music", "effect", "tick", "voice")])
def test_volume_1_is_heard_and_is_still_a_cap(open_speaker, tmp_path, channels):
    speaker = open_speaker(
        {channel: cue_of(tmp_path, channel, channel, np.sign(tone(50, 0.8))) for channel in channels}, 0.01
    )
    for channel in channels:
        speaker.send(PlayCue(channel))
    speaker.wait_for_silence()
    assert 0.005 < np.abs(speaker.output).max() <= 0.01


def test_the_shares_cannot_add_up_to_more_than_the_cap():
    others = SHARES["effect"] + SHARES["tick"]
    assert max(SHARES["music"], SHARES["voice"] + DUCKED_MUSIC_SHARE) + others <= 1


def test_a_tune_that_is_stopped_leaves_nothing_queued_behind_it(open_speaker, tones):
    speaker = open_speaker(tones)
    speaker.send(PlayCue("tune-1500"))
    speaker.wait_for_tone(1500)
    speaker.send(Stop("music"))
    speaker.send(PlayCue("chime-2000"))
    speaker.wait_for_tone(2000)
    speaker.wait_for_silence()
    assert np.flatnonzero(speaker.levels_at(1500) > 0.1).max() < np.flatnonzero(speaker.levels_at(2000) > 0.1).min() + 8


def test_turning_the_volume_down_acts_on_what_is_playing(open_speaker, tones):
    speaker = open_speaker(tones)
    speaker.send(PlayCue("speech-1100"))
    speaker.wait_for_tone(1100)
    speaker.set_volume(0.25)
    expected = pytest.approx(0.9 * 0.25 * SHARES["voice"], rel=0.1)
    wait_until(lambda: speaker.levels_at(1100)[-1] == expected, "a quarter of the volume")


def test_lines_sent_together_are_said_one_after_the_other(open_speaker, tones):
    speaker = open_speaker(tones)
    speaker.send(PlayCue("line-500"))
    speaker.send(PlayCue("line-900"))
    speaker.wait_for_tone(900)
    first, second = (np.flatnonzero(speaker.levels_at(hz) > 0.3) for hz in (500, 900))
    assert len(first) >= 13
    assert first.max() < second.min()


def test_music_is_ducked_before_the_first_word_and_swells_after_the_last(open_speaker, tones):
    speaker = open_speaker(tones)
    speaker.send(PlayCue("tune-1500"))
    speaker.wait_for_tone(1500)
    speaker.send(PlayCue("line-500"))
    speaker.wait_for_tone(500)
    wait_until(lambda: speaker.levels_at(1500)[-1] > 0.85 * SHARES["music"], "the music to swell")
    spoken = np.flatnonzero(speaker.levels_at(500) > 0.3)
    assert speaker.levels_at(1500)[spoken] == pytest.approx(0.9 * DUCKED_MUSIC_SHARE, abs=0.03)


def test_a_line_that_is_stopped_takes_the_waiting_ones_with_it(open_speaker, tones):
    speaker = open_speaker(tones)
    speaker.send(PlayCue("speech-1100"))
    speaker.send(PlayCue("line-500"))
    speaker.wait_for_tone(1100)
    speaker.send(Stop("voice"))
    speaker.wait_for_silence()
    assert (speaker.levels_at(500) > 0.2).sum() == 0
    assert (speaker.levels_at(1100) > 0.2).sum() < 25 * 50


def test_the_sound_process_loads_neither_numpy_nor_libvlc_to_speak(open_speaker, catalog):
    speaker = open_speaker(catalog)
    speaker.send(PlayCue("ready"))
    wait_until(lambda: speaker.likeness("ready", first_s=0.5) > 0.95, "her greeting")
    mapped = " ".join(mapped.path for mapped in psutil.Process(speaker.pid).memory_maps())
    assert "SDL2_mixer" in mapped
    assert "numpy" not in mapped
    assert "libvlc" not in mapped
