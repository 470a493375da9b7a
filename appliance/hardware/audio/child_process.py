"""A child process that answers each message with one, as a line of JSON, and that never outlives the game."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

import msgspec

_PR_SET_PDEATHSIG = 1


class NoAnswer(Exception):
    """Its text says what the child did: "froze" or "stopped"."""


class ChildProcess:
    def __init__(self, module: str, *arguments: str) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.{module}", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # ALSA and libvlc write many lines for each fault; `faults` has the one that matters.
            stderr=None if os.environ.get("SLIPPERBOARD_SOUND_LOG") else subprocess.DEVNULL,
            start_new_session=True,
        )
        self._answers: SimpleQueue[bytes | None] = SimpleQueue()
        threading.Thread(target=self._read, name=f"sound-{module}", daemon=True).start()

    def ask(self, message: object, within_s: float) -> bytes:
        """Return the child's answer. Raises NoAnswer."""
        assert self.process.stdin
        with suppress(OSError):  # It has died, which the end of its output is about to say.
            os.write(self.process.stdin.fileno(), msgspec.json.encode(message) + b"\n")
        try:
            answer = self._answers.get(timeout=within_s)
        except Empty:
            raise NoAnswer("froze") from None
        if answer is None:
            raise NoAnswer("stopped")
        return answer

    def close(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.stdin.close()
        # A process stuck inside a driver cannot be killed, and must not hold up its successor.
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(timeout=2)

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as lines:
            for line in lines:
                self._answers.put(line)
        self._answers.put(None)


def become_child() -> Callable[[object], object]:
    """Call this first in the child. Returns a function that writes an answer, safe from any library's printing."""
    if sys.platform == "linux":
        import ctypes  # the game process does without it

        # The end of standard input ends a healthy child. This ends a frozen one too.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    pipe = os.dup(1)
    os.dup2(2, 1)
    return lambda answer: os.write(pipe, msgspec.json.encode(answer) + b"\n")
