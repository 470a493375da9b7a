"""The sound process dies, freezes, or loses its card."""

import os
import signal
import subprocess
import sys

import psutil
import pytest

from appliance.hardware.audio.cards import choose_card, list_cards
from appliance.settings.file import SoundSettings
from appliance.sounds.cues import PlayCue
from tests.support.waiting import wait_until
from tools.sound_endurance import endure

HDMI = " 0 [vc4hdmi        ]: vc4-hdmi - vc4-hdmi\n                      vc4-hdmi\n"


def usb(number):
    return f" {number} [Device         ]: USB-Audio - Tiny Speaker\n                      Tiny Speaker at usb-1\n"


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("mishap", [signal.SIGKILL, signal.SIGSTOP])
def test_killing_or_freezing_the_process_loses_only_the_cue_that_was_playing(open_speaker, tones, mishap, monkeypatch):
    monkeypatch.setattr("appliance.hardware.audio.speaker.ANSWER_WITHIN_S", 2.0)
    speaker = open_speaker(tones, volume=1.0)
    speaker.send(PlayCue("speech-1100"))
    speaker.wait_for_tone(1100)
    speaker.set_volume(0.5)
    first = speaker.pid
    os.kill(first, mishap)
    for cue in ("line-500", "chime-2000", "line-900"):
        speaker.send(PlayCue(cue))
    for hz in (900, 500, 2000):
        speaker.wait_for_tone(hz)
    assert is_gone(first)
    assert abs(speaker.output).max() <= 0.5
    assert speaker.faults == {}


def test_a_frozen_process_never_holds_up_the_game(open_speaker, tones):
    speaker = open_speaker(tones)
    wait_until(lambda: speaker.ready)
    frozen = speaker.pid
    os.kill(frozen, signal.SIGSTOP)
    for _ in range(5000):  # far more than a pipe holds
        speaker.send(PlayCue("chime-2000"))
    speaker.close()
    assert is_gone(frozen)


def test_a_card_that_is_missing_plugged_in_and_renumbered_is_picked_up_each_time(open_speaker, tones, tmp_path):
    (tmp_path / "cards").write_text(HDMI)
    speaker = open_speaker(tones, settings=SoundSettings(card="tiny speaker"))
    assert 'called "tiny speaker" (found: vc4hdmi)' in wait_until(lambda: speaker.faults.get("sound"))
    assert speaker.pid is None

    (tmp_path / "cards").write_text(HDMI + usb(1))
    wait_until(lambda: speaker.ready and not speaker.faults)
    first = speaker.pid
    assert psutil.Process(first).cmdline()[-1] == "sysdefault:CARD=Device"

    (tmp_path / "cards").write_text(HDMI + usb(2))
    wait_until(lambda: speaker.pid not in (first, None) and speaker.ready)
    speaker.send(PlayCue("line-500"))
    speaker.wait_for_tone(500)

    (tmp_path / "cards").write_text(HDMI)
    wait_until(lambda: speaker.pid is None and "sound" in speaker.faults)


def test_a_card_that_will_not_open_is_reported_and_tried_again(open_speaker, tones, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    speaker = open_speaker(tones)
    assert "cannot be opened" in wait_until(lambda: speaker.faults.get("sound"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    wait_until(lambda: speaker.ready and not speaker.faults)


def test_with_no_card_named_a_service_passes_over_hdmi_and_a_desktop_keeps_its_default(tmp_path, monkeypatch):
    (tmp_path / "cards").write_text(HDMI + usb(1))
    cards = list_cards(tmp_path / "cards")
    monkeypatch.delenv("XDG_RUNTIME_DIR", raising=False)
    assert choose_card("", cards).id == "Device"
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    assert choose_card("", cards) is None


def test_even_a_frozen_process_dies_with_the_game():
    game = """
import time
from appliance.hardware.audio.speaker import Speaker
speaker = Speaker({}, volume=0.5)
while not speaker.ready:
    time.sleep(0.01)
print(speaker.pid, flush=True)
time.sleep(300)
"""
    environment = os.environ | {"SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen([sys.executable, "-c", game], stdout=subprocess.PIPE, env=environment) as parent:
        child = int(parent.stdout.readline())
        os.kill(child, signal.SIGSTOP)
        parent.kill()
    wait_until(lambda: is_gone(child), "the sound process to end")


@pytest.mark.long
def test_many_cues_through_both_players_leave_memory_threads_and_files_flat(patience):
    assert endure(cues=40).troubles() == []
