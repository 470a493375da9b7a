"""Keeps the narrator's cues in the chosen language, and has a missing voice made. Its files are read on a thread."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from appliance.daemon.boundary import FaultBoundary
from appliance.errors import Refused, phrase
from appliance.locales.files import ENGLISH
from appliance.mqtt.messages import VoiceNeeded
from appliance.sounds import catalog
from appliance.sounds.cues import Cue

LOOK_EVERY_S = 2.0
LEAST_MEMORY_BYTES = 1.5 * 1024**3


class Narrator:
    def __init__(self, state_dir: Path, boundary: FaultBoundary) -> None:
        self.cues: dict[str, Cue] = {}
        """Changed in place, for all who hold it. Every language has the same keys."""
        self.language = self._wanted = ENGLISH
        self.needed: VoiceNeeded | None = None
        """None while every line has its sound."""
        self._state_dir, self._boundary = state_dir, boundary
        self._loaded: object = None
        self._maker: subprocess.Popen[bytes] | None = None
        self._woken, self._closed = threading.Event(), False

    def open(self) -> None:
        self._look()
        threading.Thread(target=self._run, name="narrator", daemon=True).start()

    def speak(self, language: str) -> None:
        if language != self._wanted:
            self._wanted = language
            self._woken.set()

    def make_voice(self) -> None:
        """Start `slipperboard voice`, unless it is running. Raises Refused."""
        if not self.needed:
            raise Refused(phrase("has-voice"))
        if not self.needed.can_make:
            raise Refused(phrase("cannot-make-voice"))
        if self._maker and self._maker.poll() is None:
            return
        command = [sys.executable, "-m", "appliance", "voice", self.language, "--state-dir", str(self._state_dir)]
        # An installed board's home folder is in memory.
        downloads = {"HF_HOME": str(catalog.voices_dir(self._state_dir) / ".downloads")}
        self._maker = subprocess.Popen(command, stdout=subprocess.DEVNULL, env={**downloads, **os.environ})
        if sys.platform == "linux":  # the game comes first, for the processor and for memory
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._maker.pid, 19)
                Path(f"/proc/{self._maker.pid}/oom_score_adj").write_text("1000")
        self._woken.set()

    def close(self) -> None:
        self._closed = True
        self._woken.set()
        self._stop_making()

    def _run(self) -> None:
        while not self._closed:
            self._woken.wait(None if self.language == ENGLISH else LOOK_EVERY_S)
            self._woken.clear()
            with self._boundary:
                self._look()

    def _look(self) -> None:
        """Load the cues if the language or its voice has changed, and note how much of the voice is missing."""
        language, voices = self._wanted, catalog.voices_dir(self._state_dir)
        if language != self.language:
            self._stop_making()
        status = self._maker.poll() if self._maker else 0
        index = voices / language / catalog.INDEX_NAME
        if (latest := (language, index.exists() and index.stat().st_mtime_ns)) != self._loaded:
            self.cues.update(catalog.load_catalog(language, voices))
            self._loaded, self.language = latest, language
        lines = [variant for cue in self.cues.values() for variant in cue.variants if variant.words]
        if all(line.file for line in lines):
            self.needed = None
        else:
            percent = min(99, 100 * len(list(index.parent.glob("*.ogg"))) // len(lines))
            self.needed = VoiceNeeded(_can_make(), making=status is None, failed=bool(status), percent=percent)

    def _stop_making(self) -> None:
        maker, self._maker = self._maker, None
        if maker:
            maker.kill()
            maker.wait()


def _can_make() -> bool:
    if not catalog.has_piper():
        return False
    import psutil

    return psutil.virtual_memory().total >= LEAST_MEMORY_BYTES
