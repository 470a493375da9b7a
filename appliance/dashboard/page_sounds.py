"""The built-in sounds for a page that plays them. They go as WAV, since Safari before 18.4 cannot decode Ogg."""

import asyncio
import io
import os
import wave
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from appliance.locales.files import ENGLISH, translations
from appliance.sounds import mixing
from appliance.sounds.catalog import INDEX_NAME, languages, load_catalog
from appliance.sounds.cues import Catalog

_catalog = cache(load_catalog)


def mixing_facts() -> dict[str, object]:
    """Return what the page needs to mix as the board does. `prompt` lists the variants that must not be late."""
    quick = (cue for cue in _catalog(ENGLISH).values() if cue.channel in ("effect", "tick"))
    prompt = [(cue.name, variant) for cue in quick for variant in range(len(cue.variants))]
    times = {"fade": mixing.FADE_OUT_S, "duck": mixing.DUCK_S, "stay": mixing.STAY_DUCKED_S, "swell": mixing.SWELL_S}
    return {"shares": mixing.SHARES, "ducked_music_share": mixing.DUCKED_MUSIC_SHARE, "times": times, "prompt": prompt}


def _cues_with_sound(language: str, voices: Path | None) -> Catalog:
    """An installed dashboard cannot read the voices that the board has made, and leaves those lines to the browser."""
    if language in languages():
        return _catalog(language)
    index = voices / language / INDEX_NAME if voices and language in translations() else None
    return _made_catalog(language, voices, index.stat().st_mtime) if index and index.exists() else {}


@lru_cache(1)
def _made_catalog(language: str, voices: Path, changed_at: float) -> Catalog:
    return load_catalog(language, voices)


async def sound_file(request: Request, voices: Path | None) -> Response:
    cues = _cues_with_sound(request.query_params.get("language", ENGLISH), voices)
    cue, variant = cues.get(request.path_params["cue"]), request.path_params["take"]
    if cue is None or variant >= len(cue.variants) or not cue.variants[variant].file:
        raise HTTPException(404, "There is no such sound.")
    content = await asyncio.to_thread(_as_wav, _decoder(), cue.variants[variant].file)
    return Response(content, headers={"cache-control": "max-age=3600"}, media_type="audio/wav")


@cache
def _decoder() -> Any:
    """Return pygame's Sound, which decodes only with a mixer open. This one has no sound card."""
    os.environ.update(SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import pygame

    pygame.mixer.init(mixing.RATE, -16, 1, allowedchanges=0)
    return pygame.mixer.Sound


def _as_wav(decode: Any, file: str) -> bytes:
    with wave.open(content := io.BytesIO(), "wb") as wav:
        wav.setparams((1, 2, mixing.RATE, 0, "NONE", ""))
        wav.writeframes(decode(file).get_raw())
    return content.getvalue()
