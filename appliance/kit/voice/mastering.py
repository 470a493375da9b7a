"""The last steps for every sound: even loudness, no clipping, no click at either end."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Wave = NDArray[np.float64]

LOUDNESS_LUFS = -17.0
PEAK = 0.8
DECODED_PEAK = 0.95
"""Vorbis overshoots, and resampling adds a little more."""
_SILENCE = 0.004


def master(wave: Wave, rate: int) -> Wave:
    # A toy's speaker cannot play the lowest notes, which would only use up headroom.
    wave = filtered(wave, rate, lambda hz: hz**2 / np.hypot(hz**2, 90.0**2))
    for _ in range(3):
        wave = _limited(wave * 10 ** ((LOUDNESS_LUFS - loudness_lufs(wave, rate)) / 20), rate)
    heard = np.flatnonzero(np.abs(wave) > _SILENCE)
    wave = wave[max(0, heard[0] - rate // 500) : heard[-1] + rate // 50]
    edge = np.zeros(rate // 250)
    return np.concatenate([edge, faded(wave, rate, in_s=0.002, out_s=0.02), edge])


def write_ogg(path: Path, wave: Wave, rate: int) -> None:
    """Write the smallest file that does not clip. Compressed hard, a loud "s" decodes far higher than it was."""
    for compression in (0.7, 0.5, 0.3, 0.0):
        with soundfile.SoundFile(path, "w", rate, 1, "VORBIS", format="OGG", compression_level=compression) as file:
            # libsndfile's Vorbis encoder overflows its stack on a long write.
            for start in range(0, len(wave), rate):
                file.write(wave[start : start + rate])
        if np.abs(soundfile.read(path)[0]).max() <= DECODED_PEAK:
            return


def loudness_lufs(wave: Wave, rate: int) -> float:
    """Gated loudness after ITU-R BS.1770, with its weighting as a curve that suits any sample rate."""
    block = int(0.4 * rate)
    weighted = filtered(np.pad(wave, (0, max(0, block - len(wave)))), rate, _k_weighting)
    powers = np.array(
        [np.mean(weighted[at : at + block] ** 2) for at in range(0, len(weighted) - block + 1, block // 4)]
    )
    powers = powers[powers > 1e-7]
    return float(10 * np.log10(np.mean(powers[powers > np.mean(powers) / 10])) - 0.691)


def filtered(wave: Wave, rate: int, gain_at: Callable[[Wave], Wave]) -> Wave:
    size = 1 << (len(wave) + rate // 4).bit_length()
    gains = gain_at(np.fft.rfftfreq(size, 1 / rate).astype(np.float64))
    return np.fft.irfft(np.fft.rfft(wave, size) * gains, size)[: len(wave)]


def resampled(wave: Wave, ratio: float) -> Wave:
    """Return the wave with `ratio` times as many samples."""
    return np.asarray(np.fft.irfft(np.fft.rfft(wave), int(len(wave) * ratio)) * ratio, dtype=np.float64)


def faded(wave: Wave, rate: int, *, in_s: float, out_s: float) -> Wave:
    at_s = np.arange(len(wave)) / rate
    ramp = np.minimum(1, np.minimum(at_s / in_s, at_s[::-1] / out_s))
    return np.asarray(wave * np.sin(ramp * np.pi / 2) ** 2, dtype=np.float64)


def _k_weighting(hz: Wave) -> Wave:
    shelf = np.sqrt((1 + 2.512 * (hz / 1682) ** 4) / (1 + (hz / 1682) ** 4))
    return np.asarray(shelf * hz**2 / (hz**2 + 38.0**2), dtype=np.float64)


def _limited(wave: Wave, rate: int) -> Wave:
    """Dip the gain smoothly around each peak. The dip is as wide as the smoothing, so no peak gets through."""
    reach = rate // 200
    wanted = np.pad(np.minimum(1, PEAK / np.maximum(np.abs(wave), 1e-9)), 2 * reach, constant_values=1)
    lowest = np.lib.stride_tricks.sliding_window_view(wanted, 2 * reach + 1).min(axis=1)
    window = np.hanning(2 * reach + 1)
    return np.asarray(wave * np.convolve(lowest, window / window.sum(), "valid"), dtype=np.float64)
