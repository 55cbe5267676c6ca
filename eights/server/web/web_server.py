"""The web server: it serves the page's own files, and takes the page's socket."""

import logging
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from ipaddress import IPv6Address, ip_address
from pathlib import PurePath
from typing import Any
from urllib.parse import urlsplit

import ifaddr
from websockets.asyncio.server import serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from ...frontends.page.page_files import page_files
from ...language.languages import load
from ...language.speaking.speaker import Speaker
from ...messages import Message
from ...options.settings import Settings
from .. import limits, log
from ..reception import Reception, TurnedAwayError
from .page_login import PageLogin
from .page_socket import COME_BACK, ENDED, PageSocket

_SOCKET_NAME = "play"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'",  # index.html has the other rules.
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    "Connection": "close",
}


class WebServer:
    def __init__(self, reception: Reception, public_address: str | None) -> None:
        """`public_address` is that of a proxy in front, if there is one."""
        self._reception, self._public_address = reception, public_address
        self._files, self._is_stopping = page_files("link"), False

    async def listen(self, address: str, port: int) -> tuple[str, int]:
        """Returns the address and the port that it got."""
        quiet = logging.Logger("websockets", logging.CRITICAL)  # It would log every stray request.
        # The library's types do not allow for a subclass of its connection.
        for_page_sockets: dict[str, Any] = {
            "handler": self._serve,
            "process_request": self._answer,
            "create_connection": partial(PageSocket, self._reception.waiting),
        }
        self._server = await serve(
            **for_page_sockets,
            host=address,
            port=port,
            compression=None,
            server_header=None,
            logger=quiet,
            open_timeout=limits.LOGIN_SECONDS,
            ping_interval=limits.KEEPALIVE_SECONDS,
            ping_timeout=limits.KEEPALIVE_SECONDS,
            max_size=limits.MESSAGE_BYTES,
            backlog=limits.WAITING_CONNECTIONS,
        )
        bound, bound_port = next(iter(self._server.sockets)).getsockname()[:2]
        return bound, bound_port

    def stop_listening(self) -> None:
        self._is_stopping = True
        self._server.close(close_connections=False)

    def close_connections(self) -> None:
        for socket in list(self._server.connections):
            socket.transport.abort()

    def _answer(self, socket: PageSocket, request: Request) -> Response | None:
        """A file or a refusal. None lets the request become a socket."""
        socket.has_spoken = True
        if not (self._public_address or is_private(socket.address)):
            speaker = Speaker(load(self._reception.lobby.language), Settings())
            return socket.respond(HTTPStatus.FORBIDDEN, speaker.say(Message("link_not_private")))
        forwarded = ",".join(request.headers.get_all("X-Forwarded-For"))
        if self._public_address and is_private(socket.address):
            with suppress(ValueError):  # The proxy adds the last one. Any others may be forged.
                socket.set_address(str(ip_address(forwarded.rpartition(",")[2].strip())))
        name = request.path.partition("?")[0].removeprefix("/") or "index.html"
        if name == _SOCKET_NAME and self._is_from_own_page(request.headers):
            return None
        if (body := self._files.get(name)) is None:
            return socket.respond(HTTPStatus.NOT_FOUND, HTTPStatus.NOT_FOUND.phrase)
        kind = f"{_TYPES[PurePath(name).suffix]}; charset=utf-8"
        headers = Headers(_HEADERS | {"Content-Type": kind, "Content-Length": str(len(body))})
        return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, headers, body)

    def _is_from_own_page(self, headers: Headers) -> bool:
        """Another site's page must not reach a server on its visitor's home network."""
        ours = [*headers.get_all("Host"), urlsplit(self._public_address or "").netloc]
        origins = (origin.partition("://")[2] for origin in headers.get_all("Origin"))
        return all(origin and origin in ours for origin in origins)

    async def _serve(self, socket: PageSocket) -> None:
        report = self._reception.lobby.report
        with suppress(ConnectionClosed):
            login = PageLogin(self._reception, socket, await socket.recv())
            try:
                await login.play()
            except TurnedAwayError as refusal:
                report(Message("log_refused", address=socket.address, reason=refusal.reason))
                login.tell(refusal.advice)
            except ConnectionClosed:
                raise
            except Exception as error:  # The library would drop the socket and tell nobody.
                report(log.fault(error))
            socket = login.link.socket if login.link else socket
            await socket.finish(COME_BACK if self._is_stopping else ENDED)


def is_private(address: str) -> bool:
    parsed = ip_address(address)
    return not ((isinstance(parsed, IPv6Address) and parsed.ipv4_mapped) or parsed).is_global


def home_address(bound: str, port: int) -> str:
    """The page's URL on this network, by IP address, since a phone may not know our host name."""
    if ip_address(bound).is_unspecified:
        own = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
        numbers = [each for each in own if isinstance(each, str) and is_private(each)]
        bound = min(numbers, key=_unlikeliness, default="127.0.0.1")
    return f"http://[{bound}]:{port}/" if ":" in bound else f"http://{bound}:{port}/"


def _unlikeliness(address: str) -> int:
    """Home routers mostly give out 192.168. Virtual machines mostly have 172."""
    starts = ("192.168.", "10.", "172.", "100.", "")
    return next(place for place, start in enumerate(starts) if address.startswith(start))
