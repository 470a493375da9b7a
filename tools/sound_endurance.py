"""Plays many cues through pygame and VLC, and checks that the sound process stays the same size.

python -m tools.sound_endurance [CUES]
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import psutil

from appliance.hardware.audio.speaker import Speaker
from appliance.sounds.catalog import load_catalog
from appliance.sounds.cues import Catalog, PlayCue, Stop
from appliance.sounds.mixing import SHARES

EACH_CUE_S = 0.1
WARM_UP_CUES = 20
MEMORY_SLACK_MIB = 4.0
"""The cache of effects and the allocator's spare room both come and go."""
_RECORDED = "well-done"


class Size(NamedTuple):
    memory_mib: float
    threads: int
    files: int


@dataclass
class Outcome:
    before: Size
    after: Size
    through_vlc: int
    restarted: bool
    faults: dict[str, str]

    def troubles(self) -> list[str]:
        troubles = {
            "memory grew": self.after.memory_mib > self.before.memory_mib + MEMORY_SLACK_MIB,
            "threads grew": self.after.threads > self.before.threads,
            "open files grew": self.after.files > self.before.files,
            "VLC played nothing": not self.through_vlc,
            "the process was restarted": self.restarted,
            f"faults: {self.faults}": bool(self.faults),
        }
        return [words for words, happened in troubles.items() if happened]


def endure(cues: int) -> Outcome:
    catalog = load_catalog()
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, SDL_AUDIODRIVER="dummy"):
        (recordings := Path(folder) / "recordings").mkdir()
        (recordings / f"{_RECORDED}.ogg").write_bytes(Path(catalog["ready"].variants[0].file).read_bytes())
        speaker = Speaker(catalog, volume=0.5, recordings_dir=recordings)
        try:
            _wait_until(lambda: speaker.ready and _RECORDED in speaker.recorded_lengths_s)
            process = psutil.Process(speaker.pid)
            _wait_until(lambda: _play(speaker, catalog, 4) == 2)
            _play(speaker, catalog, WARM_UP_CUES)
            before = _size_at_rest(speaker, process)
            through_vlc = _play(speaker, catalog, cues)
            after = _size_at_rest(speaker, process)
            return Outcome(before, after, through_vlc, speaker.pid != process.pid, speaker.faults)
        finally:
            speaker.close()


def _play(speaker: Speaker, catalog: Catalog, count: int) -> int:
    """Half are for VLC (a tune, a recording), half for pygame. Returns how many VLC was seen to be playing."""
    process, through_vlc = psutil.Process(speaker.pid), 0
    channels = ("music", "effect", "voice")
    music, effects, lines = ([name for name, cue in catalog.items() if cue.channel == channel] for channel in channels)
    rounds = zip(cycle(music), cycle([_RECORDED]), cycle(effects), cycle(lines))
    for index, cue in enumerate(islice((cue for names in rounds for cue in names), count)):
        if catalog[cue].channel == "voice":
            speaker.send(Stop("voice"))
        speaker.send(PlayCue(cue, index // 4))
        time.sleep(EACH_CUE_S)
        if catalog[cue].channel == "music" or cue == _RECORDED:
            through_vlc += any(Path(file.path).name.startswith(f"{cue}.") for file in process.open_files())
    return through_vlc


def _size_at_rest(speaker: Speaker, process: psutil.Process) -> Size:
    """VLC has threads and a file open only while it plays, so this waits until the file is shut."""
    for channel in SHARES:
        speaker.send(Stop(channel))
    sizes: list[Size] = []

    def is_settled() -> bool:
        sizes.append(Size(round(process.memory_info().rss / 2**20, 1), process.num_threads(), process.num_fds()))
        return not any(file.path.endswith(".ogg") for file in process.open_files()) and sizes[-10:] == sizes[-1:] * 10

    _wait_until(is_settled)
    return sizes[-1]


def _wait_until(condition: Callable[[], bool]) -> None:
    deadline_s = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline_s:
            raise TimeoutError("The sound process did not get there in a minute. Is libvlc installed?")
        time.sleep(0.05)


if __name__ == "__main__":
    outcome = endure(int(sys.argv[1]) if sys.argv[1:] else 1000)
    print(f"before: {outcome.before}\nafter:  {outcome.after}\nseen playing in VLC: {outcome.through_vlc}")
    sys.exit("; ".join(outcome.troubles()) or 0)
