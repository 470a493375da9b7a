"""The daemon's connection to the broker: what it publishes, and what it passes on to the loop.

A broker does not report that it passes nothing on, or that another board has this one's id. So at each connect the
board publishes a new mark on `connection`, a topic to which it also subscribes.
"""

import logging
import os
import threading
import time
from collections import deque
from math import inf

import msgspec

from appliance.daemon.inbox import Inbox
from appliance.errors import BadInput, phrase
from appliance.files.traces import decode_line
from appliance.mqtt import home_assistant
from appliance.mqtt.connection import Connection, Message
from appliance.mqtt.requests import MAX_REQUEST_BYTES, Request, Response, read_request
from appliance.mqtt.topics import OFFLINE, ONLINE, Topics
from appliance.referee.inputs import ButtonReading, CellReading, Tap
from appliance.settings.mqtt import MqttSettings
from appliance.token_bucket import TokenBucket

MAX_ACTION_CHARACTERS = 100
ECHO_WITHIN_S = 5.0
TWIN_SIGHTINGS, TWIN_WITHIN_S = 3, 60.0

log = logging.getLogger(__name__)


class MqttLink:
    def __init__(self, settings: MqttSettings, inbox: Inbox, *, mock: bool) -> None:
        self.topics = topics = Topics(settings.id)
        self.has_echoed = threading.Event()
        """Set once the mark has come back. All that was queued before it has then reached the broker."""
        self._settings, self._inbox = settings, inbox
        self._last_sent: dict[str, bytes] = {}
        self._discovery_topic = home_assistant.discovery_topic(settings.id, settings.discovery_prefix)
        self._run_id = os.urandom(6).hex()
        self._echo_due_s = inf
        self._other_marks: deque[tuple[float, bytes]] = deque(maxlen=TWIN_SIGHTINGS)
        self._logged_fault: str | None = None
        self._request_rate = TokenBucket(burst=200, per_s=50)
        self._transfer_rate = TokenBucket(burst=1000, per_s=500)
        self._refusal_rate = TokenBucket(burst=1000, per_s=200)
        self._discovery_rate = TokenBucket(burst=20, per_s=1)
        self._log_rate = TokenBucket(burst=5, per_s=0.1)
        subscriptions = [topics.request("+"), topics.connection, topics.family]
        subscriptions += [topics.sim_input] if mock else []
        subscriptions += [f"{settings.discovery_prefix}/status"] if settings.home_assistant else []
        self.connection = Connection(
            settings,
            subscriptions,
            self.receive,
            self._note_connection,
            will=(topics.status, OFFLINE),
            # The same name as before a power cut, so that the broker ends that session before this one says `online`.
            client_id=f"slipperboard-{settings.id}-game",
        )

    @property
    def fault(self) -> str | None:
        """What is wrong with a broker that is connected. Having no connection is only logged, as nobody would hear."""
        now_s, others, fault = time.monotonic(), self._other_marks, None
        if len(others) == TWIN_SIGHTINGS and now_s - others[0][0] < TWIN_WITHIN_S:
            fault = phrase("same-id", id=self._settings.id)
        elif now_s > self._echo_due_s:  # Mosquitto's acl_file grants any subscription, and then withholds the messages
            fault = phrase("broker-deaf")
        if fault and fault != self._logged_fault:
            log.warning("%s", fault)
        self._logged_fault = fault
        return self.connection.refusal or fault

    def update(self, topic: str, message: object) -> None:
        """Publish the message if it has changed. It is retained, apart from `family`: no broker may keep the names."""
        payload = message if isinstance(message, bytes) else msgspec.json.encode(message)
        if self._last_sent.get(topic) != payload:
            self._last_sent[topic] = payload
            self._send_again(topic)

    def publish(self, topic: str, message: object, qos: int = 1) -> None:
        self.connection.publish(topic, msgspec.json.encode(message), qos=qos)

    def respond(self, response: Response) -> None:
        self.publish(self.topics.response(response.action), response.fields)

    def announce(self, version: str) -> None:
        if self._settings.home_assistant:
            self.update(self._discovery_topic, home_assistant.discovery_payload(self._settings.id, version))

    def warn_of_input(self, problem: object) -> None:
        if self._log_rate.take():
            log.warning("sim/input: %s", problem)

    def receive(self, message: Message) -> None:
        topic, payload, retained = message
        if topic == self.topics.connection:
            self._note_mark(payload)
        elif topic == self.topics.family and retained:  # release 0.2 left the names on the broker
            self.connection.publish(topic, b"", retain=True)
            self._send_again(topic)  # so that the empty message is not the last that a follower hears
        elif retained:  # left on the broker at some time in the past: nobody is asking now
            return
        elif topic == self.topics.sim_input:
            self._take_input(payload)
        elif topic.startswith(self.topics.request("")):
            self._take_request(topic.rpartition("/")[2], payload)
        elif payload == ONLINE and self._discovery_rate.take():
            self._send_again(self._discovery_topic)

    def _take_request(self, action: str, payload: bytes) -> None:
        """Queue the request, or refuse it. In a flood, there is neither."""
        if len(action) > MAX_ACTION_CHARACTERS:
            return
        request = Request(action, None, {})
        try:
            request = read_request(action, payload)
            rate = self._transfer_rate if action in ("upload", "download") else self._request_rate
            if not (rate.take() and self._inbox.put(request)):
                raise BadInput(phrase("too-fast", "wait"))
        except BadInput as error:
            if self._refusal_rate.take():
                self.respond(request.refused(error))

    def _take_input(self, payload: bytes) -> None:
        try:
            line = decode_line(payload, t=0.0) if len(payload) <= MAX_REQUEST_BYTES else None
            if not isinstance(line, CellReading | ButtonReading | Tap):
                raise BadInput("is not a cell, a button or a tap.")
            self._inbox.put(line)
        except BadInput as error:
            self.warn_of_input(error)

    def _send_again(self, topic: str) -> None:
        if payload := self._last_sent.get(topic):
            self.connection.publish(topic, payload, retain=topic != self.topics.family)

    def _note_connection(self, connected: bool) -> None:
        self._echo_due_s = time.monotonic() + ECHO_WITHIN_S if connected else inf
        if connected:
            self.update(self.topics.connection, f"{self._run_id}-{os.urandom(4).hex()}")

    def _note_mark(self, mark: bytes) -> None:
        """Note an echo, or a stranger's mark. A twin leaves a new one each time; a restarted broker, an old one."""
        if self._run_id.encode() in mark:
            self._echo_due_s = inf
            self.has_echoed.set()
        elif all(mark != seen for _, seen in self._other_marks):
            self._other_marks.append((time.monotonic(), mark))
