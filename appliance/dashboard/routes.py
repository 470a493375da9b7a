"""The web application: the page, its pictures, its stream of events, and requests passed on to the board."""

import asyncio
import secrets
from functools import partial
from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from appliance.art.pictures import is_picture, picture_svg
from appliance.dashboard.access import PLAYER_ACTIONS
from appliance.dashboard.dashboard import Dashboard
from appliance.dashboard.guard import Guard, HostNames
from appliance.dashboard.page_catalog import catalog_module
from appliance.dashboard.page_files import page_file, svg_response
from appliance.dashboard.page_sounds import sound_file
from appliance.errors import BadInput, Failure, Refused, phrase
from appliance.games.layout import OWN_PICTURE, Layout
from appliance.mqtt.requests import ACTIONS, read_body, size_limit
from appliance.token_bucket import TokenBucket

COOKIE_LIFE_S = 400 * 24 * 3600  # the longest that browsers allow; opening the page renews it
BODY_TIMEOUT_S = 30
STATUS_CODES = {BadInput: 400, ClientDisconnect: 400, Refused: 409, Failure: 503}


def web_application(dashboard: Dashboard, host_names: HostNames) -> ASGIApp:
    handlers, post = _Handlers(dashboard), partial(Route, methods=["POST"])
    routes = [
        Route("/", handlers.index),
        Route("/page/core/catalog.js", catalog_module),
        Route("/page/{name:path}", page_file),
        Route("/pictures/{name}.svg", handlers.picture),
        Route("/sheets/{digest}.svg", handlers.sheet),
        Route("/events", handlers.events),
        post("/api/request/{action}", handlers.request),
        Route("/sounds/{cue}/{take:int}.wav", handlers.sound),
        post("/api/pages/{page}/sound", handlers.take_sound),
        post("/api/pairing", handlers.pair),
        Route("/api/phones/{phone}", handlers.remove_phone, methods=["DELETE"]),
    ]
    if dashboard.virtual_board:
        routes += [
            post("/api/pages/{page}/pins", handlers.drive_pins),
            post("/api/padlock/lock", handlers.lock),
            post("/api/padlock/sum", handlers.new_sum),
            post("/api/padlock/unlock", handlers.unlock),
        ]
    refusals = dict.fromkeys((*STATUS_CODES, HTTPException), _refusal)
    return Guard(Starlette(routes=routes, exception_handlers=refusals), host_names)


class _Handlers:
    def __init__(self, dashboard: Dashboard) -> None:
        self._dashboard = dashboard
        self._request_rate = TokenBucket(burst=400, per_s=20)  # the largest backup comes in 342 parts
        self._guess_rate = TokenBucket(burst=10, per_s=1 / 10)

    async def index(self, request: Request) -> Response:
        # A browser on `play`'s own computer needs a key too, for the padlock to know it by.
        new_key = secrets.token_urlsafe(32) if self._dashboard.is_own_computer(request) else ""
        return self._with_key(await page_file(request), self._dashboard.key_of(request) or new_key)

    async def sheet(self, request: Request) -> Response:
        is_visitor = self._dashboard.access_of(request).role == "visitor"
        svg = self._dashboard.sheets.svg_at(request.url.path, public=is_visitor)
        return svg_response(svg and await self._dashboard.pictures.embedded_in(svg.decode()))

    async def picture(self, request: Request) -> Response:
        """The view may name a family's picture. A visitor is sent to a plain one."""
        name = request.path_params["name"]
        if not OWN_PICTURE.fullmatch(name):
            return svg_response(picture_svg(name) if is_picture(name) else None)
        if self._dashboard.access_of(request).role == "visitor":
            return RedirectResponse("/pictures/sign-target.svg")
        return svg_response(await self._dashboard.pictures.embedded_in(picture_svg(name)))

    async def events(self, request: Request) -> ASGIApp:
        return partial(self._dashboard.pages.stream, partial(self._dashboard.access_of, request))

    async def request(self, request: Request) -> Response:
        action = request.path_params["action"]
        self._admit(request, players_too=action in PLAYER_ACTIONS)
        if action not in ACTIONS or action in ("pairing", "relay_sound"):
            raise HTTPException(404, "There is no such action.")
        answer = await self._dashboard.link.ask(action, await _body(request, action))
        has_layout = action in ("replay", "check_board")
        return Response(self._with_sheet(answer) if has_layout else answer, media_type="application/json")

    async def pair(self, request: Request) -> Response:
        _limit(self._guess_rate, request)
        body, pairing = await _body(request), self._dashboard.pairing
        name, code, invitation = (str(body.get(field, "")) for field in ("name", "code", "invitation"))
        if not (code or invitation):
            await pairing.ask()
            return _ok()
        key = pairing.pair_by_code(name, code) if code else pairing.pair_by_invitation(name, invitation)
        return self._with_key(_ok(), key)

    async def remove_phone(self, request: Request) -> Response:
        self._admit(request)
        try:
            self._dashboard.phones.remove(request.path_params["phone"])
        finally:
            self._dashboard.pairing.publish()
        return _ok()

    async def drive_pins(self, request: Request) -> Response:
        self._admit(request, players_too=True)
        self._dashboard.pages.drive_pins(request.path_params["page"], await _body(request))
        return _ok()

    async def sound(self, request: Request) -> Response:
        self._admit(request, players_too=True)
        return await sound_file(request, self._dashboard.voices)

    async def take_sound(self, request: Request) -> Response:
        self._admit(request, players_too=True)
        self._dashboard.pages.give_sound_to(request.path_params["page"])
        return _ok()

    async def lock(self, request: Request) -> Response:
        key = self._admit(request, players_too=True)
        self._dashboard.padlocks.lock(key)
        self._dashboard.phones.make_tablet(key)
        self._dashboard.pairing.publish()
        return _ok()

    async def new_sum(self, request: Request) -> Response:
        one, other = self._dashboard.padlocks.new_sum(self._admit(request, players_too=True))
        return _ok(one=one, other=other)

    async def unlock(self, request: Request) -> Response:
        key = self._admit(request, players_too=True)
        _limit(self._guess_rate, request)
        answer = (await _body(request)).get("answer")
        self._dashboard.padlocks.unlock(key, answer, tablet=self._dashboard.phones.is_tablet(key))
        self._dashboard.pairing.publish()
        return _ok()

    def _admit(self, request: Request, *, players_too: bool = False) -> str:
        """Return the device's key, or raise HTTPException if its role or its rate of requests rules it out."""
        role = self._dashboard.access_of(request).role
        if role == "visitor":
            raise HTTPException(403, phrase("pair-first"))
        if role == "player" and not players_too:
            raise HTTPException(403, phrase("padlock"))
        _limit(self._request_rate, request)
        return self._dashboard.key_of(request)

    def _with_key(self, response: Response, key: str) -> Response:
        if key:
            response.set_cookie(self._dashboard.cookie_name, key, COOKIE_LIFE_S, httponly=True, samesite="strict")
        return response

    def _with_sheet(self, answer: bytes) -> bytes:
        fields = msgspec.json.decode(answer, type=dict[str, msgspec.Raw])
        if "layout" not in fields:
            return answer
        sheet = self._dashboard.sheets.add_played(msgspec.json.decode(fields["layout"], type=Layout))
        return msgspec.json.encode({**fields, "sheet": sheet})


def _ok(**fields: object) -> Response:
    return JSONResponse({"status": "ok", **fields})


def _limit(rate: TokenBucket, request: Request) -> None:
    if not rate.take(request.client.host if request.client else ""):
        raise HTTPException(429, phrase("too-many", "wait"))


async def _body(request: Request, action: str = "") -> dict[str, Any]:
    limit = size_limit(action)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_TIMEOUT_S):
            async for part in request.stream():
                body += part
                if len(body) > limit:
                    raise HTTPException(413, phrase("large-request", size=limit // 1024))
    except TimeoutError:
        raise HTTPException(408, phrase("slow-request", seconds=BODY_TIMEOUT_S)) from None
    return read_body(action, bytes(body))


async def _refusal(request: Request, error: Exception) -> Response:
    """Answer in the shape of the board's own refusals, so that the page reads both alike."""
    if isinstance(error, HTTPException):
        return JSONResponse({"status": "error", "error": error.detail}, error.status_code, error.headers)
    return JSONResponse({"status": "error", "error": str(error)}, STATUS_CODES[type(error)])
