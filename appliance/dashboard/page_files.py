"""The page's own files. Starlette's StaticFiles would bring a thread pool, and megabytes of memory, to read them."""

import zlib
from pathlib import Path

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from appliance.art import geometry
from appliance.dashboard.page_sounds import mixing_facts
from appliance.mqtt import requests
from appliance.sounds.names import MAX_NAME_S
from appliance.sounds.prompter import load_scripts

_PAGE_DIR = Path(__file__).parent / "page"
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_FILES = {path.relative_to(_PAGE_DIR).as_posix(): path for path in _PAGE_DIR.rglob("*") if path.suffix in _MEDIA_TYPES}


async def page_file(request: Request) -> Response:
    path = _FILES.get(request.path_params.get("name", "index.html"))
    if path is None:
        raise HTTPException(404, "There is no such file.")
    content = path.read_bytes()
    headers = {"etag": f'"{zlib.crc32(content):x}"'}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=_MEDIA_TYPES[path.suffix])


async def facts_module(_request: Request) -> Response:
    """Serve the constants that the page shares with the board."""
    sheet_mm = {"pitch": geometry.PITCH_MM, "first": geometry.grid_point_mm(0, 0), "led": geometry.LED_OFFSET_MM}
    sizes = {"part": requests.CHUNK_BYTES, "game": requests.MAX_GAME_FILE_BYTES, "picture": requests.MAX_PHOTO_BYTES}
    sizes |= {"recording": requests.MAX_RECORDING_BYTES, "backup": requests.MAX_BACKUP_BYTES}
    sounds = {"LONGEST_NAME_S": MAX_NAME_S, "MIXING": mixing_facts(), "PROMPTED_GAMES": [*load_scripts()]}
    return js_module(SHEET_MM=sheet_mm, FILE_BYTES=sizes, **sounds)


def js_module(**exports: object) -> Response:
    lines = (b"export const %b = %b;" % (name.encode(), msgspec.json.encode(value)) for name, value in exports.items())
    return Response(b"".join(lines), media_type="text/javascript")


def svg_response(svg: str | None) -> Response:
    if svg is None:
        raise HTTPException(404, "There is no such picture.")
    return Response(svg, headers={"cache-control": "private, max-age=3600"}, media_type="image/svg+xml")
