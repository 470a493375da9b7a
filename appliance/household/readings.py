"""Turns one long voice memo into recordings. The memo is only ever a nameless file among the transfers."""

import json
import os
from collections.abc import Iterable
from contextlib import ExitStack
from subprocess import CompletedProcess
from typing import IO, Annotated

import msgspec
from msgspec import Meta, Struct

from appliance.errors import BadInput, Refused, phrase
from appliance.hardware.audio.messages import READING_RATE, Cuts
from appliance.household.household import Household
from appliance.household.media import run_module
from appliance.household.recordings import save_recordings
from appliance.mqtt.requests import Id
from appliance.sounds.cues import Cue
from appliance.sounds.prompter import load_scripts, reading_order, wording

MARGIN_S = 0.2
SHORTEST_LINE_S, LONGEST_LINE_S = 0.1, 30
Seconds = Annotated[float, Meta(ge=0, le=3600)]


class PromptedLine(Struct, frozen=True):
    cue: str
    words: str
    length_s: float


class Prompter(Struct, frozen=True):
    lines: tuple[PromptedLine, ...]
    """Those that have no recording yet, in the order to read them."""
    total: int


class CutLine(Struct, frozen=True):
    """The numbers of a line's first and last piece."""

    first: int
    last: int
    doubtful: bool


class CutMemo(Struct, frozen=True):
    file: str
    """For `download`: the whole memo, as mono 16-bit little-endian samples."""
    rate: int
    pieces: tuple[tuple[float, float], ...]
    """The start and end of each stretch of sound, in seconds, with a little of the quiet around it."""
    lines: tuple[CutLine | None, ...]
    """For each cue; null if it was not found."""


class KeptLine(Struct, frozen=True):
    cue: Id
    start_s: Seconds
    end_s: Seconds


def prompter(home: Household, game: Id) -> Prompter:
    if not (script := load_scripts().get(game)):
        raise BadInput(f"game: must be one of {', '.join(load_scripts())}.")
    recorded = home.recorded_cues()
    cues = (cue for cue in reading_order(_spoken(home, script)) if cue.name not in recorded)
    lines = (PromptedLine(cue.name, wording(cue).words, wording(cue).length_s) for cue in cues)
    return Prompter(tuple(lines), len(script))


def cut_reading(
    home: Household, file: Id, cues: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=300)]
) -> CutMemo:
    """`cues` are in the order in which they were read."""
    with home.transfers.take(file) as memo, ExitStack() as on_error:
        expected_s = [wording(cue).length_s for cue in _spoken(home, cues)]
        samples = on_error.enter_context(home.transfers.scratch_file())
        said = _run_cutter("cut", expected_s, memo, stdout=samples).stderr
        cuts = msgspec.json.decode(said.rpartition(b"\n")[2], type=Cuts | str)
        if not isinstance(cuts, Cuts):
            raise BadInput(f"{phrase('nothing-changed')} That recording {cuts}.")
        on_error.pop_all()
    offered = home.transfers.offer(samples, "reading", "application/octet-stream", kind="offer-memo")
    whole_s = offered.size_bytes // 2 * 100 // READING_RATE / 100
    pieces = ((max(0, start_s - MARGIN_S), min(whole_s, end_s + MARGIN_S)) for start_s, end_s in cuts.pieces)
    lines = (CutLine(line.first, line.last, line.doubtful) if line else None for line in cuts.lines)
    return CutMemo(offered.file, READING_RATE, tuple(pieces), tuple(lines))


def keep_reading(home: Household, file: Id, lines: Annotated[tuple[KeptLine, ...], Meta(max_length=20)] = ()) -> None:
    """With no `lines`, the memo is erased."""
    samples = home.transfers.find(file, "offer")
    if not lines:
        home.transfers.drop(file)
        return
    names = [f"{cue.name}.mp3" for cue in _spoken(home, (line.cue for line in lines))]
    whole_s = samples.seek(0, os.SEEK_END) / 2 / READING_RATE
    for line in lines:
        if line.end_s > whole_s or not SHORTEST_LINE_S <= line.end_s - line.start_s <= LONGEST_LINE_S:
            raise BadInput(f"{line.cue}: a line must lie within the memo, and last up to {LONGEST_LINE_S} seconds.")
    encoded = _run_cutter("encode", [(line.start_s, line.end_s) for line in lines], samples).stdout
    save_recordings(home, dict(zip(names, msgspec.msgpack.decode(encoded), strict=True)))


def _spoken(home: Household, names: Iterable[str]) -> list[Cue]:
    catalog = home.catalog()
    try:
        return [catalog[name] for name in names]
    except KeyError as error:
        raise BadInput(f'There is no cue {error}. The action "prompter" lists the lines.') from None


def _run_cutter(command: str, given: object, source: IO[bytes], **streams: IO[bytes]) -> "CompletedProcess[bytes]":
    os.lseek(source.fileno(), 0, os.SEEK_SET)
    try:
        done = run_module("appliance.hardware.audio.cutter", command, json.dumps(given), stdin=source, **streams)
    finally:
        source.seek(0, os.SEEK_END)  # the child has moved the position behind the buffer's back
    if done.returncode:
        raise Refused(phrase("nothing-changed", "recording-unsaved"))
    return done
