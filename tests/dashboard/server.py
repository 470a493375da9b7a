"""`slipperboard dashboard` and `slipperboard play` as real processes, and a bare HTTP client for them."""

import http.client
import json
import os
import re
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from tests.support.client import BOARD_ID
from tests.support.daemon_process import CHILD_ENV, SLIPPERBOARD
from tests.support.waiting import PATIENCE_S, wait_until

COOKIE_NAME = f"slipperboard-{BOARD_ID}"


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def error(self) -> str:
        return json.loads(self.text)["error"]

    @property
    def key(self) -> str:
        return re.match(f"{COOKIE_NAME}=([^;]+)", self.headers["set-cookie"])[1]


class Page:
    """The stream of events that a page gets. `topics` has the newest of each."""

    def __init__(self, server: "HttpClient", key: str | None) -> None:
        self._server, self._key = server, key
        self._connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_S)
        self._connection.request("GET", "/events", headers=server.cookie(key))
        self._stream = self._connection.getresponse()
        self.topics: dict[str, Any] = {}
        self.all_text = ""

    def __enter__(self) -> "Page":
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    def listen_until(self, is_enough: Callable[[dict[str, Any]], object]) -> dict[str, Any]:
        def hear() -> bool:
            event = (self._stream.readline() + self._stream.readline()).decode()
            self.all_text += event
            self.topics.update(json.loads(event.removeprefix("data: ")))
            return bool(is_enough(self.topics))

        wait_until(hear, "the page's topics")
        return self.topics

    def drive_pins(self, **line: object) -> Answer:
        page_id = self.topics.get("page") or self.listen_until(bool)["page"]
        return self._server.call("POST", f"/api/pages/{page_id}/pins", line, self._key)


class HttpClient:
    port: int
    cookie_name = COOKIE_NAME

    @property
    def origin(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def ask(self, action: str, **body: object) -> dict[str, Any]:
        return json.loads(self.call("POST", f"/api/request/{action}", body).text)

    def call(self, method: str, path: str, body: Any = None, key: str | None = None, **headers: str | None) -> Answer:
        """As the page would, but for the headers that are given. None leaves one out."""
        headers = {"Origin": self.origin, **self.cookie(key), **headers}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)
        try:
            payload = json.dumps(body) if isinstance(body, dict) else body
            connection.request(method, path, payload, {name: value for name, value in headers.items() if value})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read().decode())
        finally:
            connection.close()

    def cookie(self, key: str | None) -> dict[str, str]:
        return {"Cookie": f"{self.cookie_name}={key}"} if key else {}

    def page(self, key: str | None = None) -> Page:
        return Page(self, key)

    def wait_for(self, topic: str, is_wanted=bool, key: str | None = None) -> Any:
        with self.page(key) as page:
            return page.listen_until(lambda topics: topic in topics and is_wanted(topics[topic]))[topic]


class Server(HttpClient):
    def __init__(self, log_file: Path, *arguments: object, env: dict[str, str] | None = None) -> None:
        self.arguments = list(map(str, arguments))
        self.cookie_name = "slipperboard-board" if arguments[0] == "play" else COOKIE_NAME
        self._log_file = log_file
        self._env = os.environ | CHILD_ENV | (env or {})

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def log(self) -> str:
        return self._log_file.read_text()

    def start(self) -> None:
        with self._log_file.open("wb") as log:
            self.process = subprocess.Popen([*SLIPPERBOARD, *self.arguments], stdout=log, stderr=log, env=self._env)
        wait_until(lambda: "http://" in self.log or self.process.poll() is not None, "the address")
        assert self.process.poll() is None, self.log
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", self.log)[1])

    def stop(self) -> int:
        self.process.terminate()
        return self.process.wait(PATIENCE_S)


def play_in(folder: Path, *flags: object, port: int = 0, env: dict[str, str] | None = None) -> Server:
    keeping = () if "--state-dir" in flags else ("--keep-nothing",)
    return Server(folder / "play.log", "play", "--no-browser", "--port", port, *keeping, *flags, env=env)
