import json
import subprocess
from array import array

import pytest
from click.testing import CliRunner
from PIL import Image

from appliance.cli import main
from appliance.files.replay import opened
from appliance.files.traces import encode_line
from appliance.kit.render.performance import FRAMES_PER_S, listen, watch
from appliance.referee.inputs import ButtonReading, Opening
from appliance.sounds.catalog import load_catalog
from tests.light.lit_table import BOARDS
from tests.light.meters import assert_safe
from tools.referee_score.children import simulate
from tools.referee_score.habits import ROUGH, TIDY
from tools.simulate import trace_of

MAGIC_AT_S, DARK_AT_S = 2.0, 20.0


@pytest.fixture
def trace(tmp_path):
    lines = [
        Opening(0.0, (BOARDS["cinderella"].source,), seed=1, slipper_only=True),
        ButtonReading(MAGIC_AT_S, "slipper", magic=True),
        ButtonReading(DARK_AT_S, "slipper", magic=False),
    ]
    path = tmp_path / "presses.jsonl"
    path.write_bytes(b"".join(map(encode_line, lines)))
    return path


def render(*arguments):
    return CliRunner().invoke(main, ["render", *map(str, arguments)], catch_exceptions=False)


def decoded(video, *arguments):
    return subprocess.run(
        ["ffmpeg", "-v", "error", "-i", video, *arguments, "-"], capture_output=True, check=True
    ).stdout


def ring_light(picture):
    width, height = picture.size
    ring = picture.convert("L").crop((width * 0.77, height * 0.25, width, height * 0.6))
    return sum(ring.tobytes()) / (ring.width * ring.height)


def test_a_video_has_the_flicker_and_its_music_begin_together(trace, tmp_path):
    video = tmp_path / "my show: 1.MP4"
    assert render(trace, "--out", video, "--from", 1, "--to", 4, "--width", 321).exit_code == 0
    probe = subprocess.run(["ffprobe", "-of", "json", "-show_streams", video], capture_output=True, check=True)
    picture, sound = json.loads(probe.stdout)["streams"]
    assert [float(stream["duration"]) for stream in (picture, sound)] == pytest.approx([3, 3], abs=0.1)
    size, pixels = (picture["width"], picture["height"]), decoded(video, "-f", "rawvideo", "-pix_fmt", "gray")
    area = size[0] * size[1]
    light = [ring_light(Image.frombytes("L", size, pixels[at : at + area])) for at in range(0, len(pixels), area)]
    samples = array("h", decoded(video, "-f", "s16le", "-ar", "8000"))
    seen_s = next(index for index, level in enumerate(light) if level > light[0] + 5) / FRAMES_PER_S
    heard_s = next(index for index, sample in enumerate(samples) if abs(sample) > 300) / 8000
    assert (seen_s, heard_s) == pytest.approx((MAGIC_AT_S - 1, MAGIC_AT_S - 1), abs=0.1)
    assert 3000 < max(map(abs, samples)) < 32767


def test_an_animated_picture_needs_no_ffmpeg_and_shows_the_dark_press(trace, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert render(trace, "--out", tmp_path / "a.gif", "--from", DARK_AT_S - 1, "--to", DARK_AT_S + 1).exit_code == 0
    with Image.open(tmp_path / "a.gif") as gif:
        before, length_ms = ring_light(gif), 0
        for frame in range(gif.n_frames):
            gif.seek(frame)
            length_ms += gif.info["duration"]
        assert ring_light(gif) < before - 2
    assert length_ms == 2000


def test_a_transcript_has_what_happened_and_what_was_said(trace, tmp_path):
    assert render(trace, "--out", tmp_path / "all.txt", "--out", tmp_path / "again.txt", "--to", 10).exit_code == 0
    text = (tmp_path / "all.txt").read_text()
    assert "2.00  event   magic" in text and "slipper-music" in text and '  voice   "' in text
    assert "dark" not in text
    assert (tmp_path / "again.txt").read_text() == text


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        (("--out", "show.avi"), 2, ".mp4 (video)"),
        (("--out", "nowhere/show.gif"), 2, "there is no folder"),
        (("--out", "show.gif", "--from", "900"), 2, "runs from 0 to"),
        (("--out", "show.gif", "--from", "nan"), 2, "--from cannot be nan"),
        (("--out", "show.gif", "--from", "5", "--to", "5"), 2, "--to cannot be 5"),
        (("--out", "show.gif", "--language", "xx"), 2, "no words"),
        (("--out", "show.txt", "--out", "show.mp4"), 1, "apt-get install ffmpeg"),
    ],
)
def test_what_cannot_be_made_is_explained_before_anything_is_written(trace, monkeypatch, flags, status, words):
    monkeypatch.chdir(trace.parent)
    monkeypatch.setenv("PATH", "")
    result = render(trace, *flags)
    assert (result.exit_code, words in result.stderr) == (status, True)
    assert list(trace.parent.iterdir()) == [trace]


def test_a_long_picture_is_refused_and_a_trace_is_never_overwritten(tmp_path):
    trace = tmp_path / "trace.txt"
    trace.write_text('{"t": 500, "cell": 3, "on": true}\n')
    assert "60 s long at most" in render(trace, "--out", tmp_path / "a.gif").stderr
    assert "the trace itself" in render(trace, "--out", trace).stderr
    assert trace.read_text().startswith('{"t": 500')


@pytest.mark.parametrize(
    ("out", "words"), [("a.gif", "60 s long"), ("a.mp4", "7200 s long"), ("a.avi", "end the name")]
)
def test_ten_hours_are_refused_before_any_of_them_is_played(tmp_path, out, words):
    trace = tmp_path / "long.jsonl"
    trace.write_text("".join(f'{{"t": {t}, "button": "slipper"}}\n' for t in range(0, 36_000, 10)))
    result = render(trace, "--out", tmp_path / "a.txt", "--out", tmp_path / out)
    assert (result.exit_code, words in result.stderr, list(tmp_path.iterdir())) == (2, True, [trace])


def test_a_failing_ffmpeg_leaves_the_old_video_whole(trace, tmp_path, monkeypatch):
    ffmpeg, video = tmp_path / "ffmpeg", tmp_path / "show.mp4"
    ffmpeg.write_text("#!/bin/sh\necho 'Unknown encoder' >&2\nexit 1\n")
    ffmpeg.chmod(0o755)
    video.write_text("old")
    monkeypatch.setenv("PATH", str(tmp_path))
    result = render(trace, "--out", video, "--to", 3)
    assert (result.exit_code, "Unknown encoder" in result.stderr, video.read_text()) == (1, True, "old")
    assert set(tmp_path.iterdir()) == {trace, ffmpeg, video}


@pytest.mark.parametrize(("game", "way", "players"), [("cinderella", "short", 2), ("pooh", "together", 1)])
def test_a_whole_rough_game_is_safe_to_watch_and_has_one_voice_at_a_time(game, way, players):
    recorded = opened(trace_of(BOARDS[game], 3, ROUGH, players, way, with_friend=players == 1))
    updates, heard = listen(recorded, load_catalog())
    assert updates[-1].scene.state.winner is not None
    shots = list(watch(recorded, 0, updates[-1].t + 12))
    assert_safe([(shot.t, shot.lights) for shot in shots])
    assert len({seat for shot in shots for seat in shot.pieces.values()} - {None}) == players
    lines = [sound for sound in heard if sound.channel == "voice"]
    assert len(lines) > 20
    assert all(lines[at].end_s <= lines[at + 1].start_s for at in range(len(lines) - 1))


def test_a_part_of_a_film_is_the_same_as_that_part_of_the_whole():
    recorded = opened(simulate(BOARDS["pooh"], 1, TIDY).lines)
    whole, part = list(watch(recorded, 0, 40))[30 * FRAMES_PER_S :], list(watch(recorded, 30, 40))
    assert [shot.pieces for shot in part] == [shot.pieces for shot in whole]
    assert sum(one.lights == other.lights for one, other in zip(part, whole, strict=True)) > 0.95 * len(part)
    assert None not in {seat for shot in whole for seat in shot.pieces.values()}
