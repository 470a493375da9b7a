"""One libvlc player, reused, whose sound comes to us as samples and not to the card.

So it goes through the same mixer as all else: one stream on the card, one volume, and no burst before VLC's own
volume can be set. Every call into libvlc is made by one thread of its own, since any of them may hang.
"""

import ctypes
import sys
import threading
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any

from appliance.sounds.mixing import RATE

STUCK_AFTER_S = 20.0
_ENDED_OR_FAILED = (6, 7)
_OPTIONS = (
    "--quiet --no-video --no-spu --no-lua --ignore-config --no-stats --no-sub-autodetect-file --no-audio-time-stretch "
    "--no-metadata-network-access --aout=adummy"
)
_loading = threading.Lock()


@dataclass
class Stream:
    """One file's samples as they arrive: 16 bits, mono, at `RATE`."""

    file: str
    blocks: deque[bytes] = field(default_factory=deque)
    cancelled: threading.Event = field(default_factory=threading.Event)
    ended: bool = False


@cache
def _libvlc() -> Any | None:
    """Return the library's instance, or None if it is not installed."""
    try:
        import vlc

        return vlc.Instance(_OPTIONS)
    except (ImportError, NameError, OSError, NotImplementedError, SystemExit):
        return None
    finally:
        # Compiling vlc.py, where it has no cached bytecode, leaves 9 MiB that glibc would keep for good.
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(0)


class VlcPlayer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "vlc")
        self._player: Any = None
        self._stream = Stream("")
        self._stuck_at_s = inf

    def play(self, stream: Stream) -> None:
        """Begin to fill the stream, once the one before it has ended or been cancelled."""
        self._thread.submit(self._decode, stream)

    @property
    def is_stuck(self) -> bool:
        return monotonic() > self._stuck_at_s

    def _decode(self, stream: Stream) -> None:
        self._stream, self._stuck_at_s = stream, monotonic() + STUCK_AFTER_S
        with _loading:
            instance = _libvlc()
        if instance and not stream.cancelled.is_set():
            self._player = player = self._player or self._new_player(instance)
            media = instance.media_new_path(stream.file)
            media.add_option(f"demux={Path(stream.file).suffix[1:]}")  # or it would load every demuxer to try it
            player.set_media(media)
            media.release()
            player.play()
            while not stream.cancelled.wait(0.05) and player.get_state().value not in _ENDED_OR_FAILED:
                self._stuck_at_s = monotonic() + STUCK_AFTER_S
            player.stop()
        stream.ended, self._stuck_at_s = True, inf

    def _new_player(self, instance: Any) -> Any:
        import vlc

        def on_samples(_data: object, samples: int, count: int, _due: int) -> None:
            self._stream.blocks.append(ctypes.string_at(samples, 2 * count))

        player = instance.media_player_new()
        self._callback = vlc.CallbackDecorators.AudioPlayCb(on_samples)  # Kept, or ctypes frees it.
        player.audio_set_callbacks(self._callback, None, None, None, None, None)
        player.audio_set_format("S16N", RATE, 1)
        return player
