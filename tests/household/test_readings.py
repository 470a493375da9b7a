import io

import pytest
import soundfile

from appliance.errors import BadInput, Refused
from appliance.hardware.audio.prepare import prepare
from appliance.household.transfers import MAX_OPEN_FILES
from tests.household import phone
from tests.sound.readings import RATE


def recordings(home):
    return sorted(path.name for path in home.state_dir.glob("recordings/*"))


def two_lines():
    tone, quiet = soundfile.read(io.BytesIO(phone.voice_memo(seconds=1)))[0].tolist(), [0.0] * 2 * RATE
    soundfile.write(memo := io.BytesIO(), quiet + tone + quiet + tone + quiet, RATE, format="wav")
    return memo.getvalue()


def test_only_what_is_confirmed_is_kept_and_the_memo_is_erased(home, tmp_path):
    home.copy_in("recordings/win.wav", phone.voice_memo())
    before = set(home.state_dir.rglob("*"))
    uploaded = phone.upload(home.ask, two_lines())
    reading = home.ask("cut_reading", file=uploaded, cues=["hello", "win"])
    assert reading["pieces"] == [pytest.approx(span, abs=0.11) for span in ([1.8, 3.2], [4.8, 6.2])]
    assert set(home.state_dir.rglob("*")) == before

    for wrong in ({"cue": "win", "start_s": 7, "end_s": 9}, {"cue": "../win", "start_s": 1, "end_s": 2}):
        with pytest.raises(BadInput):
            home.ask("keep_reading", file=reading["file"], lines=[wrong])
    home.ask("keep_reading", file=reading["file"], lines=[{"cue": "win", "start_s": 4.8, "end_s": 6.2}])
    assert recordings(home) == ["win.mp3"]
    assert soundfile.info(home.state_dir / "recordings/win.mp3").duration == pytest.approx(1.4, abs=0.1)
    assert prepare(home.state_dir / "recordings/win.mp3", tmp_path / "win.wav").length_s == pytest.approx(1.2, abs=0.11)
    assert len(home.ask("download", file=reading["file"])["data"]) == phone.PART_BYTES * 4 // 3

    home.ask("keep_reading", file=reading["file"])
    for action, body in (("download", {"file": reading["file"]}), ("cut_reading", {"file": uploaded, "cues": ["win"]})):
        with pytest.raises(Refused, match="no longer has"):
            home.ask(action, **body)


def test_a_memo_and_a_previewed_backup_wait_while_a_tablet_fetches_its_sounds(home):
    memo = home.ask("cut_reading", file=phone.upload(home.ask, two_lines()), cues=["win"])["file"]
    backup = phone.upload(home.ask, home.back_up())
    for _ in range(MAX_OPEN_FILES):
        home.listen_to("hello")
    assert home.ask("download", file=memo)["data"]
    home.ask("restore", file=backup)


def test_keeping_some_lines_leaves_the_rest_in_their_order(home):
    del home.household.catalog
    cues = [line["cue"] for line in home.ask("prompter", game="pooh")["lines"]]
    for cue in cues[1:8]:
        home.copy_in(f"recordings/{cue}.wav", b"her voice")
    assert [line["cue"] for line in home.ask("prompter", game="pooh")["lines"]] == [cues[0], *cues[8:]]


def test_an_unplayable_memo_is_refused(home):
    with pytest.raises(BadInput, match="cannot be played"):
        home.ask("cut_reading", file=phone.upload(home.ask, b"not sound"), cues=["win"])
