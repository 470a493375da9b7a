"""The short-lived process that turns a family's sound files into WAV files, trimmed and as loud as the narrator.

Each message is a source and a target, and its answer is a `Recording` or what is wrong. FFmpeg, through
PyAV, does the decoding, the metering and the limiting. Only `cutter` may import this module, since PyAV is large.
"""

import os
import sys
import wave
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from itertools import chain, groupby, islice
from pathlib import Path
from typing import IO

import av
import msgspec

from appliance.hardware.audio.child_process import become_child
from appliance.hardware.audio.messages import UNPLAYABLE, UNSAVED, Recording
from appliance.sounds.mixing import RATE

MAX_RECORDING_S = 120
TARGET_LUFS = -17.0
SILENCE_DB = -60.0
LOUDEST_ROOM_DB = -40.0
SLICE_S = 0.05
WORD_SLICES = 3
"""The shortest word. A tap on the microphone is shorter."""
GAP_SLICES = 7
"""The longest gap inside a phrase. In a noisy room, "a" or "pick" is as short as a tap, and is kept by its neighbor."""
MARGIN_SLICES = 2
"""Kept at each end, for the soft start of a word."""
_SUFFIXES = {"mov": ".m4a", "matroska": ".webm", "asf": ".wma"}


def prepare(source: Path, target: Path) -> Recording | str:
    """Write the target. Returns the end of a sentence that begins with the file's name, if it cannot be used."""
    try:
        with source.open("rb") as file, opened(file) as (container, stream):
            slices = list(islice(decode(container, stream), round(MAX_RECORDING_S / SLICE_S)))
            stated_s, kind = _stated_length_s(source, container, stream), container.format.name.split(",")[0]
    except (av.FFmpegError, OSError):
        return UNPLAYABLE
    if not slices:
        return UNPLAYABLE
    if not (words := _find_words(slices)):
        return "is silent"
    gain = 1.0
    for _ in range(4):  # each round limits a little more, which the next makes up for
        gain *= 10 ** ((missed_db := TARGET_LUFS - _loudness_lufs(_amplified(slices[words], gain))) / 20)
        if abs(missed_db) < 0.3:
            break
    try:
        length_s = _write_wav(target, _amplified(slices[words], gain))
    except OSError as error:
        return f"{UNSAVED} ({error.strerror})"
    is_cut_off = len(slices) * SLICE_S < 0.9 * min(stated_s, MAX_RECORDING_S) - 0.2
    lead_in_s, suffix = round(words.start * SLICE_S, 3), _SUFFIXES.get(kind, f".{kind}")
    return Recording(lead_in_s, round(length_s, 3), round(gain, 3), suffix, is_cut_off)


@contextmanager
def opened(file: IO[bytes]) -> Iterator[tuple[av.container.InputContainer, av.AudioStream]]:
    """Open a file and its first sound. Raises FFmpegError."""
    # With no protocol allowed, a playlist saved as "win.mp3" cannot lead to another file or to the network.
    with av.open(file, "r", options={"protocol_whitelist": "none"}, metadata_errors="ignore") as container:
        if not (streams := [stream for stream in container.streams.audio if stream.codec_context]):
            raise av.InvalidDataError(0, "no sound")
        yield container, streams[0]


def decode(container: av.container.InputContainer, stream: av.AudioStream, rate: int = RATE) -> Iterator[av.AudioFrame]:
    """Yield mono slices. A damaged part is skipped, as a player would."""

    def frames() -> Iterator[av.AudioFrame]:
        with suppress(av.FFmpegError):
            for packet in container.demux(stream):
                with suppress(av.FFmpegError):
                    yield from packet.decode()

    for _, alike in groupby(frames(), lambda frame: (frame.format.name, frame.layout.name, frame.rate)):
        resampler = av.AudioResampler("s16", "mono", rate, round(SLICE_S * rate))
        for frame in alike:
            frame.pts = None
            yield from resampler.resample(frame)
        yield from resampler.resample(None)


def _stated_length_s(source: Path, container: av.container.InputContainer, stream: av.AudioStream) -> float:
    """Return how long the file says that its sound is, or 0 where FFmpeg only guesses that from the file's size."""
    if container.format.name == "wav":
        with suppress(wave.Error, EOFError), wave.open(str(source)) as header:
            stated_s = header.getnframes() / stream.rate
            return stated_s if stated_s < 3600 else 0  # a recorder that cannot go back to its header writes hours
    if container.format.name in ("aac", "amr", "mp3") and not stream.start_time:
        return 0
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return (container.duration or 0) / av.time_base if len(container.streams) == 1 else 0


def _find_words(slices: list[av.AudioFrame]) -> slice | None:
    """Return the part from the first word to the last, or None if there is only silence or a room's noise."""
    levels = levels_db(slices, above_hz=60)
    ranked = sorted(level for level in levels if level > SILENCE_DB - 30) or [SILENCE_DB - 30]
    room_db, word_db = ranked[len(ranked) // 20], ranked[-min(1 + len(ranked) // 2, WORD_SLICES)]
    if word_db < max(SILENCE_DB, min(room_db + 6, LOUDEST_ROOM_DB)):
        return None
    bursts = bursts_above(levels, min(max(room_db + 6, word_db - 30), word_db - 10))
    words = [burst for burst in bursts if len(burst) >= WORD_SLICES] or bursts
    return slice(max(0, words[0][0] - MARGIN_SLICES), words[-1][-1] + 1 + MARGIN_SLICES)


def levels_db(slices: Iterable[av.AudioFrame], above_hz: int, rate: int = RATE) -> list[float]:
    meter = "astats=metadata=1:reset=1:measure_perchannel=none:measure_overall=RMS_level"
    measured = _filtered(slices, f"highpass=f={above_hz}", meter, rate=rate)
    return [float(frame.metadata["lavfi.astats.Overall.RMS_level"]) for frame in measured]


def bursts_above(levels: list[float], threshold_db: float) -> list[list[int]]:
    """Return the numbers of the loud slices, in groups that a pause divides."""
    bursts: list[list[int]] = []
    for index, level_db in enumerate(levels):
        if level_db > threshold_db:
            if not bursts or index - bursts[-1][-1] > GAP_SLICES:
                bursts.append([])
            bursts[-1].append(index)
    return bursts


def _amplified(slices: Iterable[av.AudioFrame], gain: float) -> Iterator[av.AudioFrame]:
    limiter = "alimiter=limit=0.94:level=0:latency=1"
    return _filtered(slices, f"volume={gain}:precision=double", limiter, "aformat=sample_fmts=s16")


def _loudness_lufs(slices: Iterable[av.AudioFrame]) -> float:
    """Measure the loudness. The meter needs 0.4 s, so a shorter sound is padded."""
    lufs = SILENCE_DB
    for frame in _filtered(slices, "apad=whole_dur=0.5", "ebur128=metadata=1"):
        lufs = float(frame.metadata.get("lavfi.r128.I", lufs))
    return max(lufs, SILENCE_DB)


def _filtered(slices: Iterable[av.AudioFrame], *filters: str, rate: int = RATE) -> Iterator[av.AudioFrame]:
    """Run the slices through a chain of FFmpeg's filters, each written as NAME=OPTIONS."""
    graph = av.filter.Graph()
    graph.threads = 1  # or each graph keeps a pool of them until it is collected
    source = graph.add_abuffer(sample_rate=rate, format="s16", layout="mono", time_base=Fraction(1, rate))
    nodes = [graph.add(*each.split("=", 1)) for each in (*filters, "abuffersink")]
    graph.link_nodes(source, *nodes).configure()
    position = 0
    for frame in chain(slices, [None]):
        if frame:
            frame.pts, frame.time_base, position = position, Fraction(1, rate), position + frame.samples
        graph.push(frame)
        with suppress(BlockingIOError, EOFError):
            while isinstance(pulled := graph.pull(), av.AudioFrame):
                yield pulled


def _write_wav(target: Path, slices: Iterable[av.AudioFrame]) -> float:
    """Write the slices, and return their length in seconds."""
    with target.open("wb") as file:
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, RATE, 0, "NONE", ""))
            for frame in slices:
                sound.writeframesraw(bytes(frame.planes[0])[: 2 * frame.samples])
            length_s = sound.getnframes() / RATE
        os.fsync(file.fileno())
    return length_s


if __name__ == "__main__":
    answer = become_child()
    for line in sys.stdin.buffer:
        answer(prepare(*(Path(os.fsdecode(path)) for path in msgspec.json.decode(line, type=list[bytes]))))
