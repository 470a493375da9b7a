"""The game's side of sound. No call here waits or raises, whatever becomes of the card or the sound process.

A thread keeps that process alive and on the right card. It hands over one command at a time, and keeps each until it
is answered, so that a crash or a freeze loses only the sound that was playing.
"""

import threading
from collections import deque
from contextlib import closing
from pathlib import Path
from time import monotonic

import msgspec

from appliance.errors import phrase
from appliance.hardware.audio.cards import CARDS_FILE, Card, choose_card, list_cards
from appliance.hardware.audio.child_process import ChildProcess, NoAnswer
from appliance.hardware.audio.messages import Recording, Start
from appliance.hardware.audio.recordings import RecordingWatcher
from appliance.settings.file import SoundSettings
from appliance.sounds.cues import Catalog, SoundCommand, Stop
from appliance.sounds.names import find_cue

LOOK_EVERY_S = 1.0
START_WITHIN_S = 60.0
ANSWER_WITHIN_S = 3.0
LONGEST_RETRY_S = 60.0
MAX_WAITING = 64
STALE_AFTER_S = {"voice": 10.0, "music": 10.0, "effect": 5.0, "tick": 1.0}
_DEFAULTS = SoundSettings()


class Speaker:
    def __init__(
        self,
        catalog: Catalog,
        *,
        volume: float,
        settings: SoundSettings = _DEFAULTS,
        recordings_dir: Path | None = None,
        cards_file: Path = CARDS_FILE,
    ) -> None:
        self.ready = False
        """Whether the card is open. Commands sent before that are played then, unless they have grown stale."""
        self._catalog, self._settings, self._cards_file = catalog, settings, cards_file
        self._has_news, self._closed = threading.Event(), threading.Event()
        self._watcher = RecordingWatcher(recordings_dir, catalog, self._closed)
        self.recorded_lengths_s = self._watcher.lengths_s
        """For the director: the length of each cue that a family has recorded. It keeps itself up to date."""
        self._waiting: deque[tuple[Start | Stop, float]] = deque(maxlen=MAX_WAITING)
        self._unanswered: Start | Stop | None = None
        self._child: ChildProcess | None = None
        self._fault: str | None = None
        self._volume = 0.0
        self.set_volume(volume)
        self._threads = [threading.Thread(target=job, daemon=True) for job in (self._supervise, self._watcher.run)]
        for thread in self._threads:
            thread.start()

    def send(self, command: SoundCommand) -> None:
        if isinstance(command, Stop):
            self._waiting.append((command, monotonic()))
        elif cue := find_cue(self._catalog, command.cue):
            file = cue.variants[command.variant % len(cue.variants)].file
            self._waiting.append((Start(cue.channel, file, self._watcher.files.get(cue.name)), monotonic()))
        self._has_news.set()

    def set_volume(self, volume: float) -> None:
        """Cap every sample at this part of full scale, from 0 to 1. It acts on what is playing too."""
        before, self._volume = self._volume, min(1.0, volume) if volume > 0 else 0.0
        if self._volume != before:
            self._has_news.set()

    @property
    def faults(self) -> dict[str, str]:
        """Plain words under `sound` and `recordings`, for as long as each is in trouble."""
        return {part: words for part, words in (("sound", self._fault), ("recordings", self._watcher.fault)) if words}

    @property
    def recordings(self) -> dict[str, Recording]:
        """By cue, those that can be played now."""
        return self._watcher.playable

    @property
    def pid(self) -> int | None:
        return child.process.pid if (child := self._child) else None

    def close(self) -> None:
        """Cuts off whatever is playing."""
        self._closed.set()
        self._has_news.set()
        if child := self._child:
            child.process.kill()
        for thread in self._threads:
            thread.join(timeout=5)

    def _supervise(self) -> None:
        """Start the process again and again: less and less often, but at once when a card comes or goes."""
        known, start_s, retry_s = None, 0.0, 0.0
        while not self._closed.wait(LOOK_EVERY_S if monotonic() < start_s else 0):
            if (cards := list_cards(self._cards_file)) != known:
                known, start_s, retry_s = cards, 0.0, 0.0
            if (began_s := monotonic()) >= start_s:
                fault = self._play_on(cards)
                self._fault = None if self._closed.is_set() else fault
                retry_s = 0.0 if self.ready and monotonic() - began_s > LONGEST_RETRY_S else retry_s
                self.ready, self._child = False, None
                start_s, retry_s = monotonic() + retry_s, min(LONGEST_RETRY_S, 2 * retry_s + 0.5)

    def _play_on(self, cards: list[Card]) -> str | None:
        """Run one sound process until it fails or its card changes. Returns what is wrong."""
        name = self._settings.card
        if not (card := choose_card(name, cards)) and name:
            found = ", ".join(card.id for card in cards) or "none"
            return phrase("no-card", name=name, found=found)
        try:
            self._child = ChildProcess("process", str(self._settings.buffer_ms), card.alsa_device if card else "")
            with closing(self._child) as child:
                if why := msgspec.json.decode(child.ask((self._volume, None), START_WITHIN_S)):
                    return phrase("card-closed", why=why)
                self._fault, self.ready = None, True
                while not self._closed.is_set() and choose_card(name, list_cards(self._cards_file)) == card:
                    self._has_news.clear()
                    self._hand_over(child)
                    self._has_news.wait(0 if self._closed.is_set() else LOOK_EVERY_S)
        except NoAnswer as mishap:
            return phrase(f"sound-{mishap}")
        except (OSError, RuntimeError) as error:
            return f"{phrase('sound-unstarted')} {error}."
        return None

    def _hand_over(self, child: ChildProcess) -> None:
        """Every message has the volume. The last has no command, and shows that the process still answers."""
        while self._waiting:
            command, given_s = self._waiting.popleft()
            try:
                if monotonic() - given_s < STALE_AFTER_S[command.channel]:
                    child.ask((self._volume, command), ANSWER_WITHIN_S)
            except NoAnswer:
                if command is not self._unanswered:  # one that ends two processes is given up
                    self._unanswered = command
                    self._waiting.appendleft((command, given_s))
                raise
        child.ask((self._volume, None), ANSWER_WITHIN_S)
