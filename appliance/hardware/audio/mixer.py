"""The four channels on one open stream. Music is fully ducked before a line begins, so the shares never pass 1."""

from collections import deque
from contextlib import suppress
from functools import lru_cache
from math import inf, log2
from time import monotonic

import pygame
from pygame.mixer import Sound

from appliance.hardware.audio.messages import Start
from appliance.hardware.audio.vlc_player import Stream, VlcPlayer
from appliance.sounds.cues import Stop
from appliance.sounds.mixing import DUCKED_MUSIC_SHARE, FADE_OUT_S, RATE, SHARES, Ducking

STEP_S = 0.01
SDL_LEVELS = 128
"""SDL rounds each gain down to one of these, so at the lowest volumes every share would be silent."""
VLC_WITHIN_S = 0.3
"""How long VLC is given to begin, before pygame plays the file."""
MOST_LINES_WAITING = 3
_LEAST_BLOCK_BYTES = 2 * RATE // 5

_load_effect = lru_cache(16)(Sound)


def period_samples(buffer_ms: int) -> int:
    """SDL asks ALSA for a buffer of two periods, and pygame takes only a power of two."""
    return 1 << round(log2(buffer_ms / 1000 * RATE / 2))


class Mixer:
    def __init__(self, buffer_ms: int) -> None:
        """Open the card, and keep it open: an I2S amplifier pops at each opening."""
        pygame.mixer.init(RATE, -16, 1, period_samples(buffer_ms), allowedchanges=0)
        pygame.mixer.set_num_channels(len(SHARES))
        self.channels = {name: MixerChannel(number) for number, name in enumerate(SHARES)}
        self._volume = 0.0
        self._ducking = Ducking()

    def obey(self, volume: float, command: Start | Stop | None) -> None:
        self._volume = volume
        if command and (isinstance(command, Stop) or command.channel != "voice"):
            self.channels[command.channel].stop()
        if isinstance(command, Start):
            self.channels[command.channel].waiting.append(command)
        self.step()

    def step(self) -> None:
        voice, music, shares = self.channels["voice"], self.channels["music"], dict(SHARES)
        shares["music"] = self._ducking.step(
            monotonic(), voice_is_busy=voice.is_busy, music_is_playing=music.is_playing
        )
        levels = {name: int(self._volume * SDL_LEVELS * shares[name]) for name in SHARES if self.channels[name].is_busy}
        # What rounding leaves under the cap goes to the channels that it silenced, the voice first.
        spare_levels = int(self._volume * SDL_LEVELS) - sum(levels.values())
        lifted = [name for name, level in levels.items() if not level][:spare_levels]
        # Speech comes last, since it is the slowest to load.
        for name in ("effect", "tick", "music", "voice"):
            gain = max(self._volume * shares[name], (name in lifted) / SDL_LEVELS)
            self.channels[name].step(gain, may_begin=name != "voice" or shares["music"] <= DUCKED_MUSIC_SHARE)


class MixerChannel:
    """Plays one sound at a time: a file through pygame, or a stream from VLC."""

    def __init__(self, number: int) -> None:
        self.waiting: deque[Start] = deque(maxlen=MOST_LINES_WAITING)
        self.vlc = VlcPlayer()
        self._channel = pygame.mixer.Channel(number)
        self._streaming: tuple[Stream, Start] | None = None
        self._give_up_at_s = inf
        self._gain = 0.0

    @property
    def is_playing(self) -> bool:
        return bool(self._streaming) or self._channel.get_busy()

    @property
    def is_busy(self) -> bool:
        return bool(self.waiting) or self.is_playing

    def stop(self) -> None:
        self.waiting.clear()
        self._drop_stream()
        if self._channel.get_queue():  # it would begin when the fade ends, and pygame can only replace it
            self._channel.queue(Sound(buffer=bytes(2)))
        self._channel.fadeout(round(1000 * FADE_OUT_S))

    def step(self, gain: float, *, may_begin: bool) -> None:
        self._gain = gain
        for sound in filter(None, (self._channel.get_queue(), self._channel.get_sound())):
            sound.set_volume(gain)
        if self.waiting and may_begin and not self.is_playing:
            start = self.waiting.popleft()
            if start.recording or start.channel == "music":
                stream = Stream(start.recording or start.file)
                self._streaming, self._give_up_at_s = (stream, start), monotonic() + VLC_WITHIN_S
                self.vlc.play(stream)
            else:
                self._play_with_pygame(start)
        if self._streaming:
            self._feed(*self._streaming)

    def _feed(self, stream: Stream, start: Start) -> None:
        ended, blocks = stream.ended, stream.blocks.copy()  # In this order: more may arrive as we look.
        if blocks and (ended or sum(map(len, blocks)) >= _LEAST_BLOCK_BYTES):
            self._give_up_at_s = inf
            if not self._channel.get_queue():
                self._queue(Sound(buffer=b"".join(stream.blocks.popleft() for _ in blocks)))
        elif ended or monotonic() > self._give_up_at_s:
            self._drop_stream()
            if self._give_up_at_s < inf:
                self._play_with_pygame(start)

    def _drop_stream(self) -> None:
        if self._streaming:
            self._streaming[0].cancelled.set()
        self._streaming = None

    def _play_with_pygame(self, start: Start) -> None:
        load = _load_effect if start.channel in ("effect", "tick") and not start.recording else Sound
        for file in filter(None, (start.recording, start.file)):
            with suppress(pygame.error, OSError):
                self._queue(load(file))
                break

    def _queue(self, sound: Sound) -> None:
        # The volume goes on the sound, and first: pygame puts a channel back to full volume at each play.
        sound.set_volume(self._gain)
        if self._channel.get_busy():
            self._channel.queue(sound)
        else:
            self._channel.play(sound)
