"""A part of a trace as a video with sound, or as an animated picture."""

import os
import subprocess
from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, islice
from math import ceil
from mmap import mmap
from pathlib import Path

import pygame
from PIL import Image

from appliance.errors import Failure
from appliance.files.replay import Recorded
from appliance.kit.output import with_progress
from appliance.kit.render.camera import Camera
from appliance.kit.render.performance import FRAMES_PER_S, PlayedSound, frame_count, watch
from appliance.sounds.mixing import DUCK_S, FADE_OUT_S, RATE, SHARES, Ducking

_GIF_EVERY = 2
_PALETTE_SAMPLES = 10
_DUCKING_HZ = 100


@dataclass(frozen=True)
class Film:
    recorded: Recorded
    heard: Sequence[PlayedSound]
    start_s: float
    end_s: float

    def write_video(self, path: Path, camera: Camera) -> None:
        """Write an MP4 with ffmpeg, leaving scratch files beside it. Raises Failure."""
        self._write_sound(sound := path.with_name("sound"))
        command = [
            *("ffmpeg", "-nostdin", "-loglevel", "error", "-f", "s16le", "-ar", str(RATE), "-i", f"file:{sound}"),
            *("-f", "rawvideo", "-pix_fmt", "rgb24", "-s", "{}x{}".format(*camera.size), "-r", str(FRAMES_PER_S)),
            *("-i", "pipe:0", "-c:v", "libx264", "-preset", "veryfast", "-crf", "24", "-pix_fmt", "yuv420p"),
            *("-c:a", "aac", "-b:a", "80k", "-movflags", "+faststart", f"file:{path}"),
        ]
        with (
            (complaints := path.with_name("complaints")).open("w") as log,
            suppress(BrokenPipeError),  # its exit status says why
            subprocess.Popen(command, stdin=subprocess.PIPE, stderr=log) as ffmpeg,
        ):
            assert ffmpeg.stdin
            ffmpeg.stdin.writelines(self._frames(camera))
        if ffmpeg.returncode:
            raise Failure(f"ffmpeg could not make the video: {complaints.read_text(errors='replace')[-400:].strip()}")

    def write_gif(self, path: Path, camera: Camera) -> None:
        # With one palette for the whole film, a frame need only store the pixels that have changed.
        samples = [*self._frames(camera, every=ceil(frame_count(self.start_s, self.end_s) / _PALETTE_SAMPLES))]
        montage = Image.frombytes("RGB", (camera.size[0], camera.size[1] * len(samples)), b"".join(samples))
        palette = montage.quantize(255, Image.Quantize.FASTOCTREE)
        frames, lengths_ms = [], []
        for pixels, repeats in groupby(self._frames(camera, _GIF_EVERY)):
            frame = Image.frombytes("RGB", camera.size, pixels)
            frames.append(frame.quantize(palette=palette, dither=Image.Dither.NONE))
            lengths_ms.append(len([*repeats]) * _GIF_EVERY * 1000 // FRAMES_PER_S)
        frames[0].save(path, save_all=True, append_images=frames[1:], duration=lengths_ms, loop=0)

    def _frames(self, camera: Camera, every: int = 1) -> Iterable[bytes]:
        shots = watch(self.recorded, self.start_s, self.end_s)
        shown = with_progress(shots, "Rendering", frame_count(self.start_s, self.end_s))
        return map(camera.take, islice(shown, 0, None, every))

    def _write_sound(self, path: Path) -> None:
        """Mix the channels as the speaker would, into a file of raw samples. Two hours would not fit in memory."""
        os.environ["SDL_AUDIODRIVER"] = "dummy"  # the mixer only decodes
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
        music_shares = self._music_shares()
        with path.open("w+b") as file:
            file.truncate(2 * ceil((self.end_s - self.start_s) * RATE))
            with mmap(file.fileno(), 0) as mapped, memoryview(mapped).cast("h") as mix:
                for sound in self.heard:
                    first, end = (round((t - self.start_s) * RATE) for t in (sound.start_s, sound.end_s))
                    if not (sound.variant.file and end > 0 and first < len(mix)):  # a language may have no voice yet
                        continue
                    samples = array("h", pygame.mixer.Sound(sound.variant.file).get_raw())
                    is_music, usual = sound.channel == "music", SHARES[sound.channel]
                    for at in range(max(0, first), min(end, first + len(samples), len(mix))):
                        share = music_shares[at * _DUCKING_HZ // RATE] if is_music else usual
                        fade = min(1, (end - at) / (FADE_OUT_S * RATE))  # a sound that is cut short would click
                        mix[at] += int(samples[at - first] * share * fade)  # the shares never add up to more than 1
        pygame.mixer.quit()

    def _music_shares(self) -> list[float]:
        """Return the music's volume over time. The speaker delays a line until it is down; here it dips earlier."""
        spoken: set[int] = set()
        for line in (sound for sound in self.heard if sound.channel == "voice"):
            first, end = (round((t - self.start_s) * _DUCKING_HZ) for t in (line.start_s - DUCK_S, line.end_s))
            spoken.update(range(first, end))
        ducking, steps = Ducking(), range(round((self.end_s - self.start_s + 1) * _DUCKING_HZ))
        return [ducking.step(n / _DUCKING_HZ, voice_is_busy=n in spoken, music_is_playing=True) for n in steps]
