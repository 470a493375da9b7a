"""A connection to an MQTT broker. No method waits for the network, and a lost broker is tried again for ever.

It speaks MQTT 5, since only then does a broker say that it refused a message, and 3.1.1 to one that cannot.

One thread makes every paho call, with a new client for each attempt: a client that is kept would send its
unacknowledged messages after the fresh ones, and an old state would overwrite the new.
"""

import logging
import os
import select
import socket
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from appliance.errors import BadInput, Failure
from appliance.files.text import read_text
from appliance.mqtt.outbox import Outbox, Outgoing
from appliance.settings.mqtt import MqttSettings, parse_broker

if TYPE_CHECKING:
    from paho.mqtt.client import Client, MQTTMessage
    from paho.mqtt.reasoncodes import ReasonCode

KEEPALIVE_S = 15
RETRY_S = (0.1, 0.25, 0.5, 1.0, 2.0)
MAX_UNACKNOWLEDGED = 20
MAX_PASSWORD_BYTES = 4096
MAX_REFUSALS = 20
RESUBSCRIBE_S = 5.0

log = logging.getLogger(__name__)


class Message(NamedTuple):
    topic: str
    payload: bytes
    retained: bool


class Connection:
    """Subscribes, and calls back with each message. The callbacks run on its own thread, so they must be quick."""

    def __init__(
        self,
        settings: MqttSettings,
        subscriptions: Sequence[str],
        on_message: Callable[[Message], None],
        on_change: Callable[[bool], None] = lambda connected: None,
        *,
        will: tuple[str, bytes] | None = None,
        client_id: str | None = None,
    ) -> None:
        self.connected = False
        """True once the broker has answered the subscriptions."""
        self.fault: str | None = None
        """Why the last attempt failed, in plain words."""
        self._settings = settings
        self._address = parse_broker(settings.broker)
        self._subscriptions = subscriptions
        self._on_message = on_message
        self._on_change = on_change
        self._will = will
        self._client_id = client_id or f"slipperboard-{os.urandom(5).hex()}"
        self._outbox = Outbox()
        self._was_answered = False
        self._max_unacknowledged = MAX_UNACKNOWLEDGED
        self._unacknowledged: dict[int, str] = {}
        """Topics, by message id."""
        self._refusals: dict[tuple[str, str], str] = {}
        """By verb and topic."""
        self._to_subscribe: list[str] = []
        self._subscribe_at_s = inf
        self._closing = threading.Event()
        self._wake_reader, self._wake_writer = socket.socketpair()
        self._wake_writer.setblocking(False)
        self._thread = threading.Thread(target=self._keep_connected, name="mqtt", daemon=True)

    @property
    def refusal(self) -> str | None:
        """A subscription or message that the broker refuses, though it lets this client connect."""
        return next(iter(self._refusals.copy().values()), None)

    def start(self) -> None:
        self._thread.start()

    def publish(self, topic: str, payload: bytes, *, retain: bool = False, qos: int = 1) -> None:
        """Queue a message, from any thread. The newest retained one of each topic is sent again at every connect."""
        self._outbox.put(Outgoing(topic, payload, retain, qos))
        self._wake()

    def close(self, timeout_s: float = 1.0) -> None:
        """Send what is waiting, and the will, if the broker takes them in time. Then disconnect."""
        if self._will:
            self.publish(*self._will, retain=True)
        self._closing.set()
        self._wake()
        if self._thread.is_alive():
            self._thread.join(timeout_s)
        self._wake_writer.close()
        self._wake_reader.close()

    def _wake(self) -> None:
        with suppress(OSError):  # if it is full, the thread will wake anyway
            self._wake_writer.send(b"!")

    def _keep_connected(self) -> None:
        failures = 0
        while not self._closing.is_set():
            began_s = time.monotonic()
            try:
                self._connect_and_serve()
            except Exception as error:
                fault = f"No connection to the broker at {self._settings.broker}: {_reason(error)}"
                if fault != self.fault and not self._closing.is_set():
                    log.warning("%s", fault)
                self.fault = fault
            if self.connected and time.monotonic() - began_s > KEEPALIVE_S:
                failures = 0
            self._set_connected(False)
            self._closing.wait(RETRY_S[min(failures, len(RETRY_S) - 1)])
            failures += 1

    def _connect_and_serve(self) -> None:
        """Try MQTT 5, and then 3.1.1 if the broker refuses the version or just hangs up."""
        client = self._open(mqtt_5=True)
        try:
            self._serve(client)
        except Exception:
            if self._was_answered:
                raise
            self._serve(self._open(mqtt_5=False))

    def _open(self, *, mqtt_5: bool) -> "Client":
        # Imported here, off the caller's thread, so that the daemon reads its sensors sooner.
        from paho.mqtt.client import Client, MQTTv5, MQTTv311
        from paho.mqtt.enums import CallbackAPIVersion

        settings = self._settings
        protocol = MQTTv5 if mqtt_5 else MQTTv311
        client = Client(CallbackAPIVersion.VERSION2, self._client_id, protocol=protocol, reconnect_on_failure=False)
        if settings.username:
            client.username_pw_set(settings.username, _read_password(settings.password_file))
        if self._address.tls:
            client.tls_set(settings.ca_file or None)
        if self._will:
            client.will_set(*self._will, qos=1, retain=True)
        client.on_socket_open = lambda _client, _data, sock: _send_at_once(sock)
        client.on_connect = lambda _client, _data, _flags, reason, limits: self._on_connect(reason, limits)
        client.on_subscribe = lambda _client, _data, _mid, reasons, _properties: self._on_subscribe(reasons)
        client.on_publish = lambda _client, _data, mid, reason, _properties: self._on_publish(mid, reason)
        client.on_disconnect = lambda _client, _data, flags, reason, _properties: _on_disconnect(flags, reason)
        client.on_message = lambda _client, _data, got: self._deliver(got)
        self._unacknowledged, self._refusals, self._was_answered, self._subscribe_at_s = {}, {}, False, inf
        client.connect(self._address.host, self._address.port, KEEPALIVE_S)
        return client

    def _on_connect(self, reason: "ReasonCode", limits: object) -> None:
        self._was_answered = reason != "Unsupported protocol version"
        if reason.is_failure:
            raise Failure(f"it refused this board ({reason}); check the user name and password")
        self._max_unacknowledged = min(MAX_UNACKNOWLEDGED, getattr(limits, "ReceiveMaximum", MAX_UNACKNOWLEDGED))
        self._to_subscribe, self._subscribe_at_s = list(self._subscriptions), 0.0

    def _subscribe_if_due(self, client: "Client") -> None:
        if self._to_subscribe and time.monotonic() >= self._subscribe_at_s:
            self._subscribe_at_s = inf
            client.subscribe([(topic, 0) for topic in self._to_subscribe])

    def _on_subscribe(self, reasons: list["ReasonCode"]) -> None:
        answers = list(zip(self._to_subscribe, reasons, strict=True))
        for topic, reason in answers:
            self._note_answer("subscribe to", topic, reason)
        self._to_subscribe = [topic for topic, reason in answers if reason.is_failure]
        self._subscribe_at_s = time.monotonic() + RESUBSCRIBE_S
        self._set_connected(True)

    def _on_publish(self, mid: int, reason: "ReasonCode") -> None:
        if topic := self._unacknowledged.pop(mid, None):
            self._note_answer("publish on", topic, reason)

    def _note_answer(self, verb: str, topic: str, reason: "ReasonCode") -> None:
        if not reason.is_failure:
            self._refusals.pop((verb, topic), None)
        elif (verb, topic) not in self._refusals and len(self._refusals) < MAX_REFUSALS:
            self._refusals[verb, topic] = refusal = f"The broker refuses to let the board {verb} {topic} ({reason})."
            log.warning("%s", refusal)

    def _serve(self, client: "Client") -> None:
        sock = client.socket()
        assert sock is not None
        try:
            while client.socket():
                self._subscribe_if_due(client)
                self._send_waiting(client)
                if self._closing.is_set() and not (self.connected and (self._outbox or self._unacknowledged)):
                    client.disconnect()
                    return
                # TLS may hold bytes that it has decrypted already, which select cannot see.
                buffered = getattr(sock, "pending", int)()
                writers = [sock] if client.want_write() else []
                readable, writable, _ = select.select([sock, self._wake_reader], writers, [], 0 if buffered else 1)
                if self._wake_reader in readable:
                    self._wake_reader.recv(4096)
                if buffered or sock in readable:
                    client.loop_read()
                if writable:
                    client.loop_write()
                client.loop_misc()
            raise Failure("it closed the connection or stopped answering")
        finally:
            sock.close()

    def _send_waiting(self, client: "Client") -> None:
        """Give paho only what it can send now, so that a frozen broker fills the bounded outbox and not paho's."""
        while self.connected and len(self._unacknowledged) < self._max_unacknowledged and not client.want_write():
            message = self._outbox.take()
            if message is None:
                return
            sent = client.publish(message.topic, message.payload, message.qos, message.retain)
            if message.qos:
                self._unacknowledged[sent.mid] = message.topic

    def _set_connected(self, connected: bool) -> None:
        if connected == self.connected:
            return
        if connected:
            self._outbox.restart()
            self.fault = None
        self.connected = connected
        try:
            self._on_change(connected)
        except Exception:
            log.exception("Could not act on a change of connection")

    def _deliver(self, message: "MQTTMessage") -> None:
        try:
            self._on_message(Message(message.topic, bytes(message.payload), bool(message.retain)))
        except Exception:
            log.exception("Could not handle a message")


def _on_disconnect(flags: Any, reason: "ReasonCode") -> None:
    if flags.is_disconnect_packet_from_server:
        raise Failure(f"it ended the connection ({reason})")


def _send_at_once(sock: Any) -> None:
    """Turn off Nagle's algorithm, which can hold a small message back for 40 ms."""
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def _read_password(file: str) -> str | None:
    return read_text(Path(file), MAX_PASSWORD_BYTES).strip("\n") if file else None


def _reason(error: Exception) -> str:
    if isinstance(error, BadInput):
        return str(error)
    return f"{getattr(error, 'strerror', None) or error}".rstrip(".") + "."
