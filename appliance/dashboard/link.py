"""The dashboard's MQTT client. It decodes the board's topics, and matches responses to requests."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from appliance.errors import Failure, phrase
from appliance.mqtt.connection import Connection, Message
from appliance.mqtt.messages import RETAINED_TOPICS, Family, SimButton, SimCell, SimLeds, SimSound, SimTap
from appliance.mqtt.topics import ONLINE, Topics
from appliance.settings.mqtt import MqttSettings

ANSWER_TIMEOUT_S = 15
OFFLINE_ANSWER_TIMEOUT_S = 3
"""A board whose sensors have failed is `offline` too, and still answers."""
SLOW_ANSWER_TIMEOUT_S = 300
SLOW_ACTIONS = frozenset(
    {"backup", "restore", "preview_restore", "undo_restore", "delete_child", "set_recording", "report"}
    | {"cut_reading", "keep_reading"}
    | {"store_picture", "store_sound", "save_board", "delete_board", "import_board", "print_board"}
)
MAX_MESSAGE_BYTES = 2 * 1024 * 1024

log = logging.getLogger(__name__)

Listener = Callable[[str, Any], None]
"""Takes a topic's name and its message. `status` is `online`, `offline` or `no_broker`."""


class _Response(msgspec.Struct):
    transaction: str | int | None


class BoardLink:
    def __init__(self, settings: MqttSettings, *, with_mock_pins: bool) -> None:
        self.status = "no_broker"
        self.listeners: list[Listener] = []
        self._topics = Topics(settings.id)
        self._kinds = {
            name: kind
            for name, kind in {**RETAINED_TOPICS, "sim/leds": SimLeds, "sim/sound": SimSound}.items()
            if with_mock_pins or name != "sim/base"
        }
        self._waiting: dict[str, asyncio.Future[bytes]] = {}
        self._connection = Connection(
            settings,
            [self._topics.prefix + name for name in (*self._kinds, "family", "response/+", "status")],
            on_message=lambda message: self._hand_over(self._receive, message),
            on_change=lambda connected: self._hand_over(self._connection_changed, connected),
        )

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._connection.start()

    def close(self) -> None:
        self._set_status("no_broker")
        self._connection.close()

    async def ask(self, action: str, body: dict[str, Any]) -> bytes:
        """Return the board's response, which may be a refusal. Raises Failure if there is none."""
        if self.status == "no_broker":
            raise Failure(phrase("unreachable"))
        timeout_s = SLOW_ANSWER_TIMEOUT_S if action in SLOW_ACTIONS else ANSWER_TIMEOUT_S
        if self.status == "offline" and action not in SLOW_ACTIONS:
            timeout_s = OFFLINE_ANSWER_TIMEOUT_S
        transaction = secrets.token_hex(8)
        answer: asyncio.Future[bytes] = self._loop.create_future()
        self._waiting[transaction] = answer
        try:
            self.send(action, {**body, "transaction": transaction})
            async with asyncio.timeout(timeout_s):
                return await answer
        except TimeoutError:
            if self._connection.refusal:
                raise Failure(phrase("dashboard-refused")) from None
            raise Failure(phrase("no-answer")) from None
        finally:
            self._waiting.pop(transaction, None)

    def send(self, action: str, body: dict[str, Any]) -> None:
        self._connection.publish(self._topics.request(action), msgspec.json.encode(body))

    def drive_pins(self, line: SimCell | SimButton | SimTap) -> None:
        self._connection.publish(self._topics.sim_input, msgspec.json.encode(line))

    def _hand_over(self, handler: Callable[[Any], None], argument: object) -> None:
        with suppress(RuntimeError):  # the loop has closed, and nobody is listening
            self._loop.call_soon_threadsafe(handler, argument)

    def _connection_changed(self, connected: bool) -> None:
        # The retained `status` follows a new subscription, and says if the board is in fact online.
        self._set_status("offline" if connected else "no_broker")

    def _set_status(self, status: str) -> None:
        has_gone = status == "no_broker" or (self.status, status) == ("online", "offline")
        self.status = status
        while has_gone and self._waiting:
            _, answer = self._waiting.popitem()
            if not answer.done():
                answer.set_exception(Failure(phrase("went-away")))
        self._emit("status", status)

    def _receive(self, message: Message) -> None:
        name = self._topics.name_of(message.topic)
        if len(message.payload) > MAX_MESSAGE_BYTES:
            log.warning("Passed over a message on %s that is over %d bytes", message.topic, MAX_MESSAGE_BYTES)
            return
        try:
            if name == "status":
                self._set_status("online" if message.payload == ONLINE else "offline")
                self.send("family", {})  # it is not retained, and either side may have missed a change
            elif name in self._kinds:
                self._emit(name, msgspec.json.decode(message.payload, type=self._kinds[name]))
            elif not message.retained:  # a retained response is old news
                self._receive_live(name, message.payload)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            log.warning("Passed over a message on %s: %s", message.topic, error)

    def _receive_live(self, name: str, payload: bytes) -> None:
        if name in ("family", "response/family") and payload:
            self._emit("family", msgspec.json.decode(payload, type=Family))
        if name == "family":
            return
        answer = self._waiting.pop(str(msgspec.json.decode(payload, type=_Response).transaction), None)
        if answer and not answer.done():
            answer.set_result(payload)

    def _emit(self, name: str, message: object) -> None:
        for listener in self.listeners:
            listener(name, message)
