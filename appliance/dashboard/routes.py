"""The web application: the page, its pictures, its stream of events, and requests passed on to the board."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from appliance.art.pictures import is_picture, picture_svg
from appliance.conversion import convert_message
from appliance.dashboard.access import PLAYER_ACTIONS, Role
from appliance.dashboard.dashboard import Dashboard
from appliance.dashboard.guard import Guard, HostNames
from appliance.dashboard.page_catalog import catalog_module
from appliance.dashboard.page_files import facts_module, page_file, svg_response
from appliance.dashboard.page_sounds import sound_file
from appliance.dashboard.pictures import sheet_address
from appliance.errors import BadInput, Failure, Refused, phrase
from appliance.games.layout import OWN_PICTURE, Layout
from appliance.mqtt.messages import SimButton, SimCell, SimTap
from appliance.mqtt.requests import ACTIONS, read_body, size_limit
from appliance.token_bucket import TokenBucket

COOKIE_LIFE_S = 400 * 24 * 3600  # the longest that browsers allow; opening the page renews it
BODY_TIMEOUT_S = 30
STATUS_CODES = {BadInput: 400, ClientDisconnect: 400, Refused: 409, Failure: 503}

Handler = Callable[[Dashboard, Request], Awaitable[ASGIApp | None]]
"""One that returns None has granted the request."""


def web_application(dashboard: Dashboard, host_names: HostNames) -> ASGIApp:
    def route(method: str, path: str, least_role: Role, handler: Handler) -> Route:
        async def endpoint(request: Request) -> ASGIApp:
            if least_role != "visitor":
                _admit(dashboard, request, least_role)
            return await handler(dashboard, request) or _json({"status": "ok"})

        return Route(path, endpoint, methods=[method])

    routes = [
        route("GET", "/", "visitor", _index),
        Route("/page/core/catalog.js", catalog_module),
        Route("/page/core/facts.js", facts_module),
        Route("/page/{name:path}", page_file),
        route("GET", "/pictures/{name}.svg", "visitor", _picture),
        route("GET", "/sheets/{digest}.svg", "visitor", _sheet),
        route("GET", "/sounds/{cue}/{take:int}.wav", "player", lambda _, asked: sound_file(asked, dashboard.voices)),
        route("GET", "/events", "visitor", _events),
        *(route("POST", f"/api/request/{action}", "player", _ask_the_board) for action in PLAYER_ACTIONS),
        route("POST", "/api/request/{action}", "parent", _ask_the_board),
        route("POST", "/api/pages/{page}/sound", "player", _take_sound),
        route("POST", "/api/pairing", "visitor", _pair),
        route("DELETE", "/api/phones/{phone}", "parent", _remove_phone),
    ]
    if dashboard.virtual_board:
        routes.append(route("POST", "/api/pages/{page}/pins", "player", _drive_pins))
        routes.append(route("POST", "/api/padlock/{step}", "player", _padlock))
    refusals = dict.fromkeys((*STATUS_CODES, HTTPException), _refusal)
    return Guard(Starlette(routes=routes, exception_handlers=refusals), host_names)


async def _index(dashboard: Dashboard, request: Request) -> Response:
    # A browser on `play`'s own computer needs a key too, for the padlock to know it by.
    new_key = secrets.token_urlsafe(32) if dashboard.is_own_computer(request) else ""
    return _with_key(dashboard, await page_file(request), dashboard.key_of(request) or new_key)


async def _sheet(dashboard: Dashboard, request: Request) -> Response:
    is_visitor = dashboard.access_of(request).role == "visitor"
    return svg_response(await dashboard.pictures.sheet_at(request.url.path, public=is_visitor))


async def _picture(dashboard: Dashboard, request: Request) -> Response:
    """The view may name a family's picture. A visitor is sent to a plain one."""
    name = request.path_params["name"]
    if not OWN_PICTURE.fullmatch(name):
        return svg_response(picture_svg(name) if is_picture(name) else None)
    if dashboard.access_of(request).role == "visitor":
        return RedirectResponse("/pictures/sign-target.svg")
    return svg_response(await dashboard.pictures.with_own_pictures(picture_svg(name)))


async def _events(dashboard: Dashboard, request: Request) -> ASGIApp:
    return partial(dashboard.pages.stream, partial(dashboard.access_of, request))


async def _ask_the_board(dashboard: Dashboard, request: Request) -> Response:
    """Pass a request on. An answer that has a layout is given the address of its sheet too."""
    action = request.scope["path"].removeprefix("/api/request/")
    if action not in ACTIONS or action in ("pairing", "relay_sound"):
        raise HTTPException(404, "There is no such action.")
    answer = await dashboard.link.ask(action, await _body(request, action))
    fields = msgspec.json.decode(answer, type=dict[str, msgspec.Raw])
    if "layout" not in fields:
        return _json(fields)
    layout = dashboard.translated(msgspec.json.decode(fields["layout"], type=Layout))
    dashboard.pictures.recent_layouts.append(layout)
    return _json({**fields, "sheet": sheet_address(layout)})


async def _pair(dashboard: Dashboard, request: Request) -> Response | None:
    _limit(dashboard.guess_rate, request)
    body = await _body(request)
    name, code, invitation = (str(body.get(field, "")) for field in ("name", "code", "invitation"))
    if code or invitation:
        return _with_key(dashboard, _json({"status": "ok"}), dashboard.pairing.pair(name, code, invitation))
    await dashboard.pairing.ask()
    return None


async def _remove_phone(dashboard: Dashboard, request: Request) -> None:
    try:
        dashboard.phones.remove(request.path_params["phone"])
    finally:
        dashboard.pairing.publish()


async def _drive_pins(dashboard: Dashboard, request: Request) -> None:
    body = await _body(request)
    kind: Any = SimTap if "tap" in body else SimCell if "cell" in body else SimButton
    dashboard.pages.drive_pins(request.path_params["page"], convert_message(body, kind))


async def _take_sound(dashboard: Dashboard, request: Request) -> None:
    dashboard.pages.give_sound_to(request.path_params["page"])


async def _padlock(dashboard: Dashboard, request: Request) -> Response | None:
    key = dashboard.key_of(request)
    match request.path_params["step"]:
        case "sum":
            one, other = dashboard.padlocks.new_sum(key)
            return _json({"status": "ok", "one": one, "other": other})
        case "lock":
            dashboard.padlocks.lock(key)
            dashboard.phones.make_tablet(key)
        case _:
            _limit(dashboard.guess_rate, request)
            dashboard.padlocks.unlock(key, (await _body(request)).get("answer"), tablet=dashboard.phones.is_tablet(key))
    dashboard.pairing.publish()
    return None


def _admit(dashboard: Dashboard, request: Request, least_role: Role) -> None:
    """Raise HTTPException if the device's role, or its rate of requests, rules it out."""
    role = dashboard.access_of(request).role
    if role not in (least_role, "parent"):
        raise HTTPException(403, phrase("pair-first") if role == "visitor" else phrase("padlock"))
    _limit(dashboard.request_rate, request)


def _limit(rate: TokenBucket, request: Request) -> None:
    if not rate.take(request.client.host if request.client else ""):
        raise HTTPException(429, phrase("too-many", "wait"))


async def _body(request: Request, action: str = "") -> dict[str, Any]:
    limit, body = size_limit(action), bytearray()
    try:
        async with asyncio.timeout(BODY_TIMEOUT_S):
            async for part in request.stream():
                body += part
                if len(body) > limit:
                    raise HTTPException(413, phrase("large-request", size=limit // 1024))
    except TimeoutError:
        raise HTTPException(408, phrase("slow-request", seconds=BODY_TIMEOUT_S)) from None
    return read_body(action, bytes(body))


def _with_key(dashboard: Dashboard, response: Response, key: str) -> Response:
    if key:
        response.set_cookie(dashboard.cookie_name, key, COOKIE_LIFE_S, httponly=True, samesite="strict")
    return response


def _json(fields: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(fields), status, media_type="application/json")


async def _refusal(_request: Request, error: Exception) -> Response:
    """Answer in the shape of the board's own refusals, so that the page reads both alike."""
    if isinstance(error, HTTPException):
        return _json({"status": "error", "error": error.detail}, error.status_code)
    return _json({"status": "error", "error": str(error)}, STATUS_CODES[type(error)])
