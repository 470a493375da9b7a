"""The speaker, and the director that the engine is given for it. Both are opened after play has begun."""

import threading
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from appliance.daemon.boundary import FaultBoundary
from appliance.daemon.link import MqttLink
from appliance.daemon.narrator import Narrator
from appliance.mqtt.messages import SimRecording, SimSound
from appliance.settings.file import SoundSettings
from appliance.settings.preferences import Preferences
from appliance.sounds.cues import SoundCommand, Stop
from appliance.sounds.mixing import SHARES
from appliance.sounds.names import find_cue

if TYPE_CHECKING:
    from appliance.hardware.audio.speaker import Speaker
    from appliance.show.sound.director import Director

CARD_OPENS_WITHIN_S = 10.0


class SoundOutput:
    def __init__(self, settings: SoundSettings, state_dir: Path, link: MqttLink) -> None:
        self.boundary = FaultBoundary("sound")
        self.narrator = Narrator(state_dir, self.boundary)
        self.speaker: Speaker | None = None
        self.volume = 0.0
        """The cap in force, from 0 to 1."""
        self.name_cues: Mapping[int, str] = {}
        """By seat. The narrator gets those that the speaker can play."""
        self._settings, self._link = settings, link
        self._recordings_dir = state_dir / "recordings"
        self._director: Director | None = None
        self._is_relaying = False
        self._relayed_volume = 0.0
        self._preferences = Preferences()
        self._failed_to_open: str | None = None
        self._wait_for_card_until_s: float | None = None
        self.has_begun = False
        self._opening = threading.Lock()
        self._closed = False

    @property
    def faults(self) -> Mapping[str, str]:
        """What is wrong, under the keys `sound` and `recordings`."""
        own = self._failed_to_open or self.boundary.fault
        faults = self.speaker.faults if self.speaker else {}
        if self._is_relaying:
            faults.pop("sound", None)  # no sound card is needed
        return faults | ({"sound": own} if own else {})

    @property
    def lacks_a_speaker(self) -> bool:
        return self.speaker is not None and "sound" in self.speaker.faults

    def open(self) -> None:
        """Load the cues and start the speaker. It reads files, so call it from another thread than the loop's."""
        with self._opening, self.boundary:
            from appliance.hardware.audio.speaker import Speaker
            from appliance.show.sound.director import Director
            from appliance.sounds.prompter import load_scripts

            if not self._closed:
                self.narrator.open()
                catalog = self.narrator.cues
                self.speaker = Speaker(
                    catalog, volume=self.volume, settings=self._settings, recordings_dir=self._recordings_dir
                )
                self._director = Director(catalog, self.speaker.recorded_lengths_s)
                self._director.audience.scripts = load_scripts()
        self._failed_to_open = self.boundary.fault
        if self._failed_to_open:
            self.has_begun = True  # or the loop would wait for the card for ever, and never rest

    def follow(self, preferences: Preferences, *, is_quiet: bool) -> None:
        self._preferences, hours = preferences, preferences.quiet_hours
        self.narrator.speak(preferences.language)
        self.volume = min(preferences.volume, hours.volume if hours and is_quiet else 100) / 100

    def relay(self, *, on: bool) -> None:
        """Publish the sound for a page to play, with the speaker silent, or go back to the speaker."""
        self._is_relaying, self._relayed_volume = on, 0.0
        if on and self.speaker:
            for channel in SHARES:
                self.speaker.send(Stop(channel))

    def director(self, now_s: float) -> "Director | None":
        """Return the director, with the parent's settings, or None until there is a speaker to hear it."""
        director, speaker = self._director, self.speaker
        if director is None or speaker is None or not self._may_begin(speaker, now_s):
            return None
        with self.boundary:
            if not self._is_relaying:
                speaker.set_volume(self.volume)
            elif self._relayed_volume != self.volume:
                self._publish(SimSound(self.volume))
            director.audience.level = self._preferences.narration
            director.audience.dice_mode = self._preferences.dice_mode
            director.audience.counting = self._preferences.counting
            recorded = speaker.recorded_lengths_s
            director.audience.names = {seat: cue for seat, cue in self.name_cues.items() if cue in recorded}
        return director

    def play(self, commands: Iterable[SoundCommand]) -> None:
        with self.boundary:
            for command in commands:
                if self._is_relaying:
                    self._relay(command)
                elif self.speaker:
                    self.speaker.send(command)

    def is_speaking(self, now_s: float) -> bool:
        return self._director is not None and self._director.is_speaking(now_s)

    def close(self) -> None:
        with self._opening, self.boundary:
            self._closed = True
            self.narrator.close()
            if self.speaker:
                self.speaker.close()

    def _relay(self, command: SoundCommand) -> None:
        if isinstance(command, Stop):
            self._publish(SimSound(self.volume, command.channel))
        elif self.speaker and (cue := find_cue(self.narrator.cues, command.cue)):
            own, take = self.speaker.recordings.get(cue.name), command.variant % len(cue.variants)
            recording = SimRecording(own.lead_in_s, own.length_s, own.gain) if own else None
            words, language = cue.variants[take].words, self.narrator.language
            self._publish(SimSound(self.volume, cue.channel, cue.name, take, recording, words, language))

    def _publish(self, sound: SimSound) -> None:
        self._relayed_volume = sound.volume
        self._link.publish(self._link.topics.sim_sound, sound, qos=0)

    def _may_begin(self, speaker: "Speaker", now_s: float) -> bool:
        """Whether sound may begin. The greeting waits for the card, or a slow Pi would say it to nobody."""
        if not self.has_begun:
            self._wait_for_card_until_s = self._wait_for_card_until_s or now_s + CARD_OPENS_WITHIN_S
            self.has_begun = speaker.ready or self._is_relaying or now_s >= self._wait_for_card_until_s
        return self.has_begun
