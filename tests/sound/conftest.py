import pytest

from appliance.sounds.catalog import load_catalog
from tests.sound.recorded import RecordedSpeaker, cue_of, tone


@pytest.fixture(scope="session")
def catalog():
    return load_catalog()


@pytest.fixture
def tones(tmp_path):
    """Cues that can be told apart in a mix, each named for its pitch."""
    cues = [
        cue_of(tmp_path, "line-500", "voice", tone(500, 0.3)),
        cue_of(tmp_path, "line-900", "voice", tone(900, 0.3)),
        cue_of(tmp_path, "speech-1100", "voice", tone(1100, 30)),
        cue_of(tmp_path, "tune-1500", "music", tone(1500, 20)),
        cue_of(tmp_path, "chime-2000", "effect", tone(2000, 0.3)),
    ]
    return {cue.name: cue for cue in cues}


@pytest.fixture
def recordings(tmp_path):
    (tmp_path / "recordings").mkdir()
    return tmp_path / "recordings"


@pytest.fixture
def patience(monkeypatch):
    """A busy test machine can take longer to start a process, or to load libvlc, than a game would wait."""
    stale_after_s = dict.fromkeys(("voice", "music", "effect", "tick"), 60.0)
    monkeypatch.setattr("appliance.hardware.audio.speaker.STALE_AFTER_S", stale_after_s)
    monkeypatch.setattr("appliance.hardware.audio.speaker.ANSWER_WITHIN_S", 60.0)


@pytest.fixture
def open_speaker(tmp_path, monkeypatch, patience):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "card.raw"))
    monkeypatch.setattr("appliance.hardware.audio.speaker.LOOK_EVERY_S", 0.05)
    monkeypatch.setattr("appliance.hardware.audio.recordings.LOOK_EVERY_S", 0.05)
    speakers = []

    def open_one(catalog, volume=1.0, **options):
        speakers.append(RecordedSpeaker(catalog, tmp_path, volume=volume, **options))
        return speakers[-1]

    yield open_one
    for speaker in speakers:
        speaker.close()


@pytest.fixture
def no_libvlc(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHON_VLC_LIB_PATH", str(tmp_path / "libvlc-is-not-here.so"))
