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
from appliance.mqtt.requests import Envelope
from appliance.mqtt.topics import ONLINE, Topics
from appliance.settings.mqtt import MqttSettings

ANSWER_TIMEOUT_S = 15
OFFLINE_ANSWER_TIMEOUT_S = 3
"""A board whose sensors have failed is `offline` too, and still answers."""
SLOW_ANSWER_TIMEOUT_S = 300
SLOW_ACTIONS = frozenset(
    {"backup", "restore", "preview_restore", "undo_restore", "delete_child", "set_recording", "report", "cut_reading"}
    | {"keep_reading", "store_picture", "store_sound", "save_board", "delete_board", "import_board", "print_board"}
)
MAX_MESSAGE_BYTES = 2 * 1024 * 1024
_TYPES: dict[str, Any] = {**RETAINED_TOPICS, "sim/leds": SimLeds, "sim/sound": SimSound, "family": Family}


class BoardLink:
    def __init__(self, settings: MqttSettings, on_message: Callable[[str, Any], None]) -> None:
        """`on_message` takes a topic's name and its message. `status` is `online`, `offline` or `no_broker`."""
        self.status = "no_broker"
        self._on_message, self._topics = on_message, Topics(settings.id)
        self._waiting: dict[object, asyncio.Future[bytes]] = {}
        self._connection = Connection(
            settings,
            [self._topics.prefix + name for name in (*_TYPES, "response/+", "status")],
            on_message=lambda message: self._hand_over(self._receive, message),
            # The retained `status` follows a new subscription, and says if the board is in fact online.
            on_change=lambda connected: self._hand_over(self._set_status, "offline" if connected else "no_broker"),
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
        usual_s = OFFLINE_ANSWER_TIMEOUT_S if self.status == "offline" else ANSWER_TIMEOUT_S
        timeout_s = SLOW_ANSWER_TIMEOUT_S if action in SLOW_ACTIONS else usual_s
        transaction = secrets.token_hex(8)
        self._waiting[transaction] = self._loop.create_future()
        try:
            self.send(action, {**body, "transaction": transaction})
            return await asyncio.wait_for(self._waiting[transaction], timeout_s)
        except TimeoutError:
            raise Failure(phrase("dashboard-refused") if self._connection.refusal else phrase("no-answer")) from None
        finally:
            del self._waiting[transaction]

    def send(self, action: str, body: dict[str, Any]) -> None:
        self._connection.publish(self._topics.request(action), msgspec.json.encode(body))

    def drive_pins(self, line: SimCell | SimButton | SimTap) -> None:
        self._connection.publish(self._topics.sim_input, msgspec.json.encode(line))

    def _hand_over(self, handler: Callable[[Any], None], argument: object) -> None:
        with suppress(RuntimeError):  # the loop has closed, and nobody is listening
            self._loop.call_soon_threadsafe(handler, argument)

    def _set_status(self, status: str) -> None:
        if status == "no_broker" or (self.status, status) == ("online", "offline"):
            for answer in self._waiting.values():
                if not answer.done():
                    answer.set_exception(Failure(phrase("went-away")))
        self.status = status
        self._on_message("status", status)

    def _receive(self, message: Message) -> None:
        name, payload = self._topics.name_of(message.topic), message.payload
        topic = "family" if name == "response/family" else name
        try:
            if len(payload) > MAX_MESSAGE_BYTES:
                raise ValueError(f"it is over {MAX_MESSAGE_BYTES} bytes")
            if name == "status":
                self._set_status("online" if payload == ONLINE else "offline")
                self.send("family", {})  # it is not retained, and either side may have missed a change
            elif payload and (name in RETAINED_TOPICS or not message.retained):  # else it is old news
                if name.startswith("response/"):
                    answer = self._waiting.get(msgspec.json.decode(payload, type=Envelope).transaction)
                    if answer and not answer.done():
                        answer.set_result(payload)
                if topic in _TYPES:
                    self._on_message(topic, msgspec.json.decode(payload, type=_TYPES[topic]))
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            logging.getLogger(__name__).warning("Passed over a message on %s: %s", message.topic, error)
