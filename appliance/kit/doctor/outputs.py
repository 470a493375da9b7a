"""Checks of the sound card and the broker, through the same code that the game uses."""

from contextlib import closing
from pathlib import Path

from appliance.hardware.audio.cards import choose_card, list_cards
from appliance.hardware.audio.speaker import Speaker
from appliance.hardware.raspberry_pi import pi_model
from appliance.kit.doctor.computer import STOP_THE_GAME, service_is_running
from appliance.kit.doctor.findings import Finding
from appliance.kit.doctor.waiting import wait_for
from appliance.mqtt.connection import Connection
from appliance.mqtt.topics import Topics
from appliance.settings.file import Settings
from appliance.sounds.catalog import load_catalog
from appliance.sounds.cues import PlayCue

TEST_CUE = "wake"
SOUND_WITHIN_S = 60
BROKER_WITHIN_S = 10
_SOUND_FIXES = {
    "i2s": "The amplifier needs dtoverlay=max98357a,no-sdmode in /boot/firmware/config.txt, and a reboot.",
    "usb": "Plug the USB speaker in.",
    "headphones": "The jack needs dtparam=audio=on in /boot/firmware/config.txt, and a reboot.",
    "hdmi": "Switch the screen on before the Pi.",
}


def check_sound(settings: Settings, root: Path, play: bool = False) -> Finding:
    catalog = load_catalog()
    volume = settings.preferences.volume
    with closing(Speaker(catalog, volume=volume / 100, settings=settings.wired_sound)) as speaker:
        wait_for(lambda: speaker.ready or "sound" in speaker.faults, SOUND_WITHIN_S)
        if play and speaker.ready:
            speaker.send(PlayCue(TEST_CUE))
            wait_for(lambda: "sound" in speaker.faults, catalog[TEST_CUE].variants[0].length_s + 1)
        fault = speaker.faults.get("sound") or (None if speaker.ready else "The sound process did not start.")
    if fault and service_is_running(root):  # not every card lets two programs in
        words = "The game is running, and may have the card to itself."
        return Finding("sound", "fault" if play else "skipped", f"{words} {STOP_THE_GAME}")
    if fault:
        fix = 'See the cards with `cat /proc/asound/cards`, and name one as "card" in the settings.'
        if pi_model(root):
            return Finding("sound", "fault", fault, f"{_SOUND_FIXES[settings.wiring.sound_output]} {fix}")
        return Finding("sound", "fault" if play else "warning", fault, "Connect a speaker, or play by the lights.")
    card = choose_card(settings.wired_sound.card, list_cards())
    name = card.description if card else "The default output"
    if play:
        words = f"{name} was sent the waking tune, at volume {volume}. If you heard nothing, check the speaker's wires."
        return Finding("sound", "ok", words)
    return Finding("sound", "ok", f"{name} opens. To hear it: doctor --sound")


def check_broker(settings: Settings, is_pi: bool) -> Finding:
    requests = Topics(settings.mqtt.id).request("+")
    with closing(Connection(settings.mqtt, [requests], lambda message: None)) as connection:
        connection.start()
        wait_for(lambda: connection.connected or connection.fault is not None, BROKER_WITHIN_S)
        if connection.refusal:
            return Finding("broker", "warning", connection.refusal, "Correct the broker's access rules.")
        if connection.connected:
            return Finding("broker", "ok", f"Connected to {settings.mqtt.broker}.")
        fault = connection.fault or f"The broker at {settings.mqtt.broker} does not answer."
    if "password" in fault:
        fix = "Run this with sudo, so that it can read the password. If you did, check [mqtt] in the settings."
    elif is_pi:
        fix = "sudo systemctl restart mosquitto, or correct [mqtt] in the settings."
    else:
        fix = "Start a broker there, or give --broker. `slipperboard play` brings its own."
    return Finding("broker", "warning", f"{fault} The game plays without it, but the phone cannot follow.", fix)
