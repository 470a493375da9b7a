"""Listening, serving until a signal comes, and stopping cleanly."""

import asyncio
import errno
import signal
import socket
from contextlib import suppress

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from appliance.dashboard.dashboard import Dashboard
from appliance.dashboard.guard import HostNames
from appliance.dashboard.routes import web_application
from appliance.errors import BadInput, Failure

PORTS_TO_TRY = 20
MAX_CONNECTIONS = 128
MAX_CONNECTIONS_PER_ADDRESS = 32
EVERY_INTERFACE = "0.0.0.0"


def listen(host: str, port: int) -> socket.socket:
    try:
        # A phone may look up the board's .local name and get its IPv6 address.
        if host in (EVERY_INTERFACE, "::") and socket.has_dualstack_ipv6():
            return socket.create_server(("::", port), family=socket.AF_INET6, dualstack_ipv6=True)
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise Failure(f"Port {port} is taken by another program. Choose another with --port.") from None
        if code == errno.EACCES:
            raise Failure(f"This user may not listen on port {port}. Choose one above 1023 with --port.") from None
        raise BadInput(
            f"--host cannot be {host[:80]!r}. Give one of this computer's addresses, or {EVERY_INTERFACE} for all."
        ) from None


def listen_near(host: str, port: int) -> socket.socket:
    """Listen on that port or the next that can be had. Windows reserves whole ranges."""
    for candidate in range(port, min(port + PORTS_TO_TRY, 2**16)):
        with suppress(Failure):
            return listen(host, candidate)
    return listen(host, 0)


def address_to_open(listener: socket.socket) -> str:
    """Return the page's URL for a browser on this computer."""
    host, port = listener.getsockname()[:2]
    if host in (EVERY_INTERFACE, "::"):
        host = "127.0.0.1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


class _CountedConnection(H11Protocol):
    """Closes a connection past the limits. uvicorn's own limit keeps it open, and lets one address take them all."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        clients = [getattr(other, "client", None) for other in self.connections]
        from_here = sum(1 for client in clients if client and self.client and client[0] == self.client[0])
        if len(clients) > MAX_CONNECTIONS or from_here > MAX_CONNECTIONS_PER_ADDRESS:
            transport.abort()


class WebServer(uvicorn.Server):
    """`run()` returns after `stop`, Ctrl-C or SIGTERM."""

    def __init__(self, dashboard: Dashboard, listener: socket.socket, host_names: HostNames) -> None:
        config = uvicorn.Config(
            web_application(dashboard, host_names),
            http=_CountedConnection,
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,  # or anyone behind a local proxy could claim to be on this computer
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._link, self._pages, self._listener = dashboard.link, dashboard.pages, listener
        # Set now, so that a signal before `run` counts. uvicorn also raises a signal again once it has stopped.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.stop())

    def stop(self) -> None:
        """From any thread."""
        self.should_exit = True

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._link.start()
        await super().startup([self._listener])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._link.close()  # first, so that no request is left waiting for the board
        self._pages.close()
        await super().shutdown([self._listener])
