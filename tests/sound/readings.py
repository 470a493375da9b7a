"""Readings of a script, put together from the shipped clips. `python -m tests.sound.readings` prints the figures."""

import io
from collections import Counter
from typing import NamedTuple

import numpy as np
import soundfile

from appliance.hardware.audio.cutter import cut
from appliance.household.readings import MARGIN_S
from appliance.sounds.catalog import load_catalog
from appliance.sounds.prompter import load_scripts, reading_order, wording

RATE = 22_050


class Memo(NamedTuple):
    wav: bytes
    spoken: list[tuple[float, float] | None]
    """Where the loud part of each line is."""
    sounds: list[tuple[float, float]]
    """The same for every sound, coughs and false starts too."""


def script_of(game, catalog):
    return reading_order(catalog[cue] for cue in load_scripts()[game])


def read_aloud(cues, seed, faults=None, noise_db=-20, pause_s=(1.2, 2.5)):
    """`faults` are by line: "skip", "cough" or "false start". The noise is hiss and hum, relative to the voice."""
    random, parts, spoken, sounds = np.random.default_rng(seed), [np.zeros(RATE)], [], []
    tempo = random.uniform(0.85, 1.45)

    def add(sound, then_s):
        energy = np.cumsum(sound**2)
        sounds.append(tuple((sum(map(len, parts)) + np.searchsorted(energy / energy[-1], [0.02, 0.98])) / RATE))
        parts.extend([sound, np.zeros(round(RATE * random.uniform(*then_s)))])

    for index, cue in enumerate(cues):
        clip, _ = soundfile.read(wording(cue).file)
        stretch = tempo * np.exp(random.normal(0, 0.12))
        clip = np.interp(np.arange(0, len(clip), 1 / stretch), np.arange(len(clip)), clip) * random.uniform(0.3, 0.6)
        fault = (faults or {}).get(index)
        if fault == "skip":
            spoken.append(None)
            continue
        if fault == "cough":
            length = round(RATE * random.uniform(0.25, 0.7))
            add(random.normal(0, 0.2, length) * np.exp(-np.linspace(0, 3, length)), (0.4, 2))
        if fault == "false start":
            add(clip[: round(len(clip) * random.uniform(0.3, 0.8))], (0.4, 2))
        add(clip, pause_s)
        spoken.append(sounds[-1])
    voice = np.concatenate(parts)
    times_s = np.arange(len(voice)) / RATE
    room = np.convolve(random.normal(size=len(voice)), np.ones(8) / 8**0.5, "same") + np.sin(2 * np.pi * 100 * times_s)
    room *= (1 + 0.25 * np.sin(times_s)) * 0.06 * 10 ** (noise_db / 20) / room.std()
    soundfile.write(file := io.BytesIO(), np.clip(voice + room, -1, 1), RATE, format="wav")
    return Memo(file.getvalue(), spoken, sounds)


def judge(cues, memo):
    """Count the lines by outcome. A cut is right if it has the whole line, and no other sound.

    It is untidy if it has more or less than that, and wrong if the line is not in it at all.
    """
    cuts = cut(io.BytesIO(memo.wav), io.BytesIO(), [wording(cue).length_s for cue in cues])
    outcomes = Counter()
    for line, truth in zip(cuts.lines, memo.spoken, strict=True):
        if line is None:
            outcomes["lost" if truth else "skip found"] += 1
            continue
        start_s, end_s = cuts.pieces[line.first][0], cuts.pieces[line.last][1]
        inside = [sound for sound in memo.sounds if sound[0] < end_s and start_s < sound[1]]
        is_right = inside == [truth] and start_s - MARGIN_S < truth[0] and truth[1] < end_s + MARGIN_S
        outcomes[("right" if is_right else "untidy" if truth in inside else "wrong") + ", flagged" * line.doubtful] += 1
    return outcomes


if __name__ == "__main__":
    rooms = {
        "Quiet, no faults": (0, -35, (1.2, 2.5)),
        "Noisy, faults": (0.1, -15, (1.2, 2.5)),
        "Noisy, faults, hurried": (0.1, -15, (0.6, 1.2)),
    }
    for room, (share, noise_db, pause_s) in rooms.items():
        total = Counter()
        for seed, game in enumerate([*load_scripts()] * 3, 500):
            cues, random = script_of(game, load_catalog()), np.random.default_rng(seed)
            kinds = random.choice(["skip", "cough", "false start"], len(cues))
            faults = {index: kind for index, kind in enumerate(kinds) if random.random() < share}
            total += judge(cues, read_aloud(cues, seed, faults, noise_db, pause_s))
        print(room, total.total(), dict(total), flush=True)
