"""Renders a script with Piper, into a folder. A line that is there already is left alone, so a run can be resumed."""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from appliance.errors import BadInput, Failure
from appliance.kit.voice.folder import BuildRecord, SoundFolder, fingerprint, variant_name
from appliance.kit.voice.mastering import Wave, faded, master, resampled, write_ogg
from appliance.sounds.cues import Variant
from appliance.sounds.script import CueLines, Manner, VoiceSettings, cue_of_lines

if TYPE_CHECKING:
    import piper

VOICES_REPOSITORY = "rhasspy/piper-voices"
BETWEEN_SENTENCES_S = 0.1
BETWEEN_SPEAKERS_S = 0.25
RATE = 22_050


class Rendering:
    def __init__(self, path: Path, script: Mapping[str, CueLines], settings: VoiceSettings) -> None:
        self.folder, self._script, self._settings = SoundFolder(path), script, settings
        self.lines = {
            variant_name(cue, variant): words for cue, said in script.items() for variant, words in enumerate(said.say)
        }
        """By the name of each one's file."""

    def missing(self) -> list[str]:
        return [name for name in self.lines if not self.folder.is_current(name, self._fingerprint(name))]

    def render(self, name: str, misheard_as: str | None = None) -> None:
        pause, parts = np.zeros(int(BETWEEN_SPEAKERS_S * RATE)), self._settings.parts(self.lines[name])
        wave = np.concatenate([wave for part in parts for wave in (pause, _speak(*part))][1:])
        write_ogg(self.folder.path / name, wave, RATE)
        self.folder.records[name] = BuildRecord(self._fingerprint(name), misheard_as)
        self.folder.save_records()

    def finish(self) -> None:
        def variant(cue: str, at: int, words: str) -> Variant:
            return self.folder.variant(variant_name(cue, at), words)

        self.folder.finish([cue_of_lines(cue, said, variant) for cue, said in self._script.items()])

    def _fingerprint(self, name: str) -> str:
        made_from = (
            f"{Path(manner.voice).stem} {manner.pace} {part}" + f" {manner.pitch}" * (manner.pitch != 1)
            for manner, part in self._settings.parts(self.lines[name])
        )
        return fingerprint("\n".join(made_from).encode())


def _model_files(voice: str) -> list[str]:
    """Return the model and its settings, for the path of an .onnx file or a name on Piper's hub."""
    if voice.endswith(".onnx"):
        return [voice, f"{voice}.json"]
    from huggingface_hub import hf_hub_download

    if not (found := re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", voice)):
        raise BadInput(f'"{voice}" is neither a folder nor the name of a Piper voice, such as de_DE-thorsten-medium.')
    name = f"{found[2]}/{found[1]}/{found[3]}/{found[4]}/{voice}.onnx"
    try:
        return [hf_hub_download(VOICES_REPOSITORY, file) for file in (name, f"{name}.json")]
    except Exception as error:  # the hub's client passes on its HTTP library's own errors too
        advice = "Check its name and the internet, or give --from a folder that holds it."
        raise Failure(f"{voice} cannot be fetched from {VOICES_REPOSITORY}. {advice}") from error


@cache
def _piper(voice: str) -> "piper.PiperVoice":
    import onnxruntime
    import piper

    model, config = _model_files(voice)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a game may be running
    try:
        settings = piper.PiperConfig.from_dict(json.loads(Path(config).read_bytes()))
        return piper.PiperVoice(session=onnxruntime.InferenceSession(model, options), config=settings)
    except Exception as error:  # onnxruntime's errors have no class in common
        raise BadInput(f"{model}: that and its .onnx.json are not a Piper voice: {error}") from None


def _speak(manner: Manner, words: str) -> Wave:
    import piper

    voice, pause = _piper(manner.voice), np.zeros(int(BETWEEN_SENTENCES_S * RATE))
    # A higher voice is a slower one played faster.
    config = piper.SynthesisConfig(length_scale=manner.pace * manner.pitch, noise_scale=0.5, noise_w_scale=0.6)
    parts: list[Wave] = []
    for sentence in re.split(r"(?<=[.!?]) |(?<=[.!?]]]) ", words):
        for phonemes in voice.phonemize(sentence):
            # Without a space to begin from she swallows the first sound, and "hello" is heard as "below".
            wave = np.asarray(voice.phoneme_ids_to_audio(voice.phonemes_to_ids([" ", *phonemes]), config))
            wave = resampled(wave, RATE / voice.config.sample_rate / manner.pitch)
            parts += [faded(wave, RATE, in_s=0.004, out_s=0.01), pause]
    return master(np.concatenate([pause, *parts]), RATE)
