"""`request/<action>` and `response/<action>`: every action, and how bytes from anyone become a checked call.

A game's action is a struct of `referee.inputs`. Any other is the function of that name, in `daemon.actions` or in
`household`: its parameters after the first are the request's keys, and what it returns is the answer. The published
schema is made from those signatures and docstrings.
"""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from appliance.conversion import convert_message
from appliance.errors import BadInput, phrase, suggest
from appliance.referee.inputs import GameRequest, SetHouseRules

CHUNK_BYTES = 192 * 1024
MAX_REQUEST_BYTES = 16 * 1024
MAX_UPLOAD_REQUEST_BYTES = CHUNK_BYTES * 4 // 3 + MAX_REQUEST_BYTES
MAX_RECORDING_BYTES = 8 * 1024 * 1024
MAX_PHOTO_BYTES = 16 * 1024 * 1024
MAX_GAME_FILE_BYTES = 32 * 1024 * 1024
MAX_BACKUP_BYTES = 64 * 1024 * 1024
MAX_NAME_CHARACTERS = 40
MAX_TRANSACTION_CHARACTERS = 1000
MAX_DEPTH = 8
PAIRING_WINDOW_S = 120

Id = Annotated[str, Meta(min_length=1, max_length=100)]
Count = Annotated[int, Meta(ge=0, le=2**31)]
Transaction = Annotated[str, Meta(max_length=MAX_TRANSACTION_CHARACTERS)] | int | None
Handler = Callable[..., Struct | None]


class SwitchPause(Struct, frozen=True):
    """`pause` on the wire. With `on` false it is `resume`, since a Home Assistant switch has just one topic."""

    on: bool = True


GAME_ACTIONS: dict[str, type[Struct]] = {
    str(kind.__struct_config__.tag): kind for kind in get_args(GameRequest) if kind is not SetHouseRules
} | {"pause": SwitchPause}
DAEMON_ACTIONS = ("pairing", "shutdown", "clock", "make_voice", "watch", "choose_board", "learn_track", "relay_sound")
_ACTIONS_BY_MODULE = {
    "household": ("settings", "family"),
    "children": ("save_child", "seat_child"),
    "deletion": ("delete_child",),
    "history": ("history", "replay", "book"),
    "recordings": ("cues", "get_recording", "set_recording", "delete_recording"),
    "readings": ("prompter", "cut_reading", "keep_reading"),
    "backup": ("backup",),
    "restore": ("restore", "undo_restore", "preview_restore"),
    "transfers": ("upload", "download"),
    "boards": ("boards", "get_board", "check_board", "save_board", "delete_board"),
    "editing": ("edit_board",),
    "sharing": ("export_board", "import_board", "print_board"),
    "media": ("store_picture", "store_sound", "get_picture"),
}
HOUSEHOLD_ACTIONS = {action: module for module, actions in _ACTIONS_BY_MODULE.items() for action in actions}
"""Each with its module of `household`, which is imported only when it is first needed."""
ACTIONS = (*GAME_ACTIONS, *DAEMON_ACTIONS, "report", *HOUSEHOLD_ACTIONS)
_READING_ACTIONS = {"family", "preview_restore", "history", "replay", "book", "cues", "download", "report"}
_READING_ACTIONS |= {"boards", "get_board", "edit_board", "check_board", "get_picture"}
"""These change nothing and have large answers, so a repeated transaction is answered afresh."""


class Envelope(Struct, frozen=True):
    """What any request may carry. One with no transaction acts each time that it is sent."""

    transaction: Transaction = None
    revision: int | None = None


class Response(NamedTuple):
    action: str
    fields: dict[str, Any]


class Request(NamedTuple):
    """A request as it came. Only its transaction has been checked, so that any refusal can be matched to it."""

    action: str
    transaction: Transaction
    body: dict[str, Any]

    @property
    def key(self) -> str:
        """The name under which its answer is remembered, or "" if it acts each time that it is sent."""
        is_remembered = self.transaction not in (None, "") and self.action not in _READING_ACTIONS
        return f"{self.action} {self.transaction!r}" if is_remembered else ""

    def read_as(self, kind: type[Struct]) -> Any:
        """Return the body as that struct. Raises BadInput, also for an unknown key, which may be a misspelt one."""
        known = (*kind.__struct_fields__, *Envelope.__struct_fields__)
        for key in self.body:
            if key not in known:
                raise BadInput(f'"{self.action}" has no key "{key[:100]}". {suggest(key, known)}')
        return convert_message(self.body, kind)

    def arguments_for(self, handler: Handler) -> dict[str, Any]:
        """Return the body as the handler's keyword arguments. Raises BadInput."""
        given = msgspec.structs.asdict(self.read_as(request_type(handler)))
        return {key: value for key, value in given.items() if value is not UNSET}

    def granted(self, answer: Struct | None = None) -> Response:
        fields = msgspec.to_builtins(answer) if answer else {}
        return Response(self.action, {"transaction": self.transaction, "status": "ok", **fields})

    def refused(self, why: str | Exception) -> Response:
        return Response(self.action, {"transaction": self.transaction, "status": "error", "error": str(why)})


@cache
def request_type(handler: Handler) -> type[Struct]:
    """Return a struct of the handler's keys. `**keys: Annotated[Any, S]` stands for any of the fields of S."""
    fields: list[Any] = []
    for key in list(inspect.signature(handler).parameters.values())[1:]:
        if key.kind is key.VAR_KEYWORD:
            optional = msgspec.structs.fields(get_args(key.annotation)[1])
            fields += [(field.name, field.type | UnsetType, UNSET) for field in optional]
        else:
            fields.append((key.name, key.annotation, msgspec.NODEFAULT if key.default is key.empty else key.default))
    name = handler.__name__.title().replace("_", "") + "Request"
    return msgspec.defstruct(name, fields, namespace={"__doc__": handler.__doc__})


def size_limit(action: str) -> int:
    is_large = action in ("upload", "edit_board", "check_board", "save_board")
    return MAX_UPLOAD_REQUEST_BYTES if is_large else MAX_REQUEST_BYTES


def read_body(action: str, payload: bytes) -> dict[str, Any]:
    """Return the request's JSON object. Raises BadInput."""
    if len(payload) > size_limit(action):
        raise BadInput(phrase("large-request", size=size_limit(action) // 1024))
    try:
        body = msgspec.json.decode(payload)
    except (ValueError, RecursionError, msgspec.DecodeError):
        body = None
    if not isinstance(body, dict) or _is_deeper_than(body, MAX_DEPTH):
        raise BadInput('A request is a JSON object, such as {"transaction": "1"}.')
    return body


def read_request(action: str, payload: bytes) -> Request:
    """Decode a payload, and check its transaction. Raises BadInput."""
    body = read_body(action, payload)
    return Request(action, convert_message({"transaction": body.get("transaction")}, Envelope).transaction, body)


def _is_deeper_than(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper_than(item, depth - 1) for item in items)
