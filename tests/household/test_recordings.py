import base64
import io
from pathlib import Path

import pytest
import soundfile

from appliance.errors import BadInput, Refused
from appliance.hardware.audio.prepare import prepare
from appliance.household import recordings, transfers
from tests.household import phone
from tests.household.home import BUILT_IN
from tests.sound.recorded import tone

MEMO = phone.voice_memo()
MEMOS = Path(__file__).parents[1] / "sound/memos"


def memo_as(kind, level=0.3):
    if (MEMOS / f"memo.{kind}").exists():
        return (MEMOS / f"memo.{kind}").read_bytes()
    file = io.BytesIO()
    soundfile.write(file, tone(700, 3, level, 16_000), 16_000, format=kind)
    return file.getvalue()


def files(home):
    return sorted(path.name for path in home.state_dir.glob("recordings/*"))


def test_a_voice_memo_replaces_a_cue_until_the_parent_goes_back(home):
    memo = phone.voice_memo(seconds=10)
    home.record("win", memo)
    assert [(cue["cue"], cue["recorded"]) for cue in home.ask("cues")["cues"]] == [("win", True), ("hello", False)]
    assert (home.listen_to("win"), home.listen_to("win", built_in=True)) == (memo, BUILT_IN)
    home.ask("delete_recording", cue="win")
    assert (home.listen_to("win"), files(home)) == (BUILT_IN, [])


@pytest.mark.parametrize(
    ("kind", "name", "media_type"),
    [("mp3", "win.mp3", "audio/mpeg"), ("aac", "win.aac", "audio/aac"), ("qta", "win.m4a", "audio/mp4")],
)
def test_a_new_memo_is_known_by_its_content_and_takes_the_old_ones_place(home, kind, name, media_type):
    home.copy_in("recordings/win.wav", MEMO)
    home.copy_in("recordings/Win.3GP", b"copied there by hand")
    home.record("win", memo_as(kind))
    assert (files(home), home.ask("get_recording", cue="win")["media_type"]) == ([name], media_type)


@pytest.mark.parametrize(
    ("cue", "data", "cause"),
    [
        ("win", b"<html>", "cannot be played"),
        ("win", b"", "cannot be played"),
        ("win", memo_as("mp3", level=0), "is silent"),
        ("win", phone.voice_memo(1)[:3000], "is cut off"),
        ("../win", MEMO, "no cue"),
        ("win", MEMO * 5, "larger than the limit"),
        ("hello", MEMO * 4, "together may take"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_memo_that_is_refused_leaves_the_old_one(home, monkeypatch, cue, data, cause):
    monkeypatch.setattr(recordings, "MAX_RECORDING_BYTES", 20_000)
    monkeypatch.setattr(recordings, "MAX_TOTAL_BYTES", 20_000)
    home.copy_in("recordings/win.wav", MEMO)
    with pytest.raises(BadInput, match=cause):
        home.record(cue, data)
    assert (files(home), home.listen_to("win")) == (["win.wav"], MEMO)


@pytest.mark.parametrize("kind", ["aac", "qta", "m4a", "webm", "opus", "mp3", "wav", "ogg", "flac", "aiff", "caf"])
def test_each_format_is_played_whatever_its_name_and_a_cut_is_seen_if_it_states_its_length(tmp_path, kind):
    memo, file = memo_as(kind), tmp_path / "memo"
    file.write_bytes(memo)
    whole = prepare(file, tmp_path / "out")
    assert (whole.length_s > 1, whole.is_cut_off) == (True, False)
    file.write_bytes(memo[: len(memo) * 2 // 3 + 1])
    cut = prepare(file, tmp_path / "out")
    assert cut == "cannot be played" or cut.is_cut_off == (kind not in ("aac", "opus", "caf", "ogg"))


def test_a_memo_is_prepared_as_it_arrives_and_any_browser_can_have_that_copy(home):
    home.record("win", memo_as("opus"))
    assert soundfile.info(io.BytesIO(home.listen_to("win", prepared=True))).format == "WAV"
    home.ask("delete_recording", cue="win")
    assert list(home.state_dir.glob("recordings*/*")) == []


def test_a_deleted_childs_name_leaves_no_prepared_copy(home):
    child = home.ask("save_child", name="Ada", birthday=None)["child"]
    home.record(f"child-{child}", phone.voice_memo(seconds=1))
    home.ask("delete_child", child=child)
    assert list(home.state_dir.glob("recordings*/*")) == []


def test_a_part_sent_twice_is_kept_once_and_a_gap_is_refused(home):
    file = home.ask("upload", data="SUQz")["file"]
    assert [home.ask("upload", file=file, offset=3, data="YWJj")["next"] for _ in range(2)] == [6, 6]
    with pytest.raises(BadInput, match="The next one begins at 6"):
        home.ask("upload", file=file, offset=9, data="YWJj")
    home.ask("upload", file=file, offset=0, data=base64.b64encode(MEMO).decode())
    home.ask("set_recording", cue="win", file=file)
    assert home.listen_to("win") == MEMO


def test_an_upload_cannot_write_to_a_file_that_is_offered(home):
    with pytest.raises(Refused):
        home.ask("upload", file=home.ask("get_recording", cue="win")["file"], data="YWJj")


def test_uploads_are_bounded_in_size_number_and_time(home, monkeypatch):
    monkeypatch.setattr(transfers, "MAX_BACKUP_BYTES", 300_000)
    with pytest.raises(BadInput, match="larger than the limit"):
        phone.upload(home.ask, bytes(300_001))
    oldest, *_, newest = (phone.upload(home.ask, MEMO) for _ in range(transfers.MAX_OPEN_FILES + 1))
    with pytest.raises(Refused, match="start again"):
        home.ask("set_recording", cue="win", file=oldest)
    home.household.transfers.drop_idle()
    home.ask("upload", file=newest, data="")
    home.household.transfers.drop_idle(for_s=0)
    with pytest.raises(Refused, match="start again"):
        home.ask("set_recording", cue="win", file=newest)


def test_a_disk_that_refuses_a_memo_gives_a_plain_answer(home):
    (home.state_dir / "recordings").write_text("a file where the folder belongs")
    with pytest.raises(Refused, match="The board's disk refused"):
        home.record("win", MEMO)
