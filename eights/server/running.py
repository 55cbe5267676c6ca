"""The server's process, from taking its files and its port to a clean stop."""

import asyncio
import errno
import gc
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple, Protocol

from filelock import FileLock, Timeout

from ..frontends import signals
from ..frontends.printer import Printer
from ..messages import Line, Message, RefusalError
from ..storage.errors import FileError, cause_of, writing
from . import address, limits
from .accounts import names
from .accounts.admission import Admission
from .log import Log
from .reception import Reception
from .ssh.event_loop import new_event_loop
from .ssh.ssh_server import SshServer
from .tables.lobby import Lobby
from .worker_pool import WorkerPool

# The numbers from 10000 are Windows's WSAEADDRINUSE and WSAEADDRNOTAVAIL.
_PORT_IS_BUSY = (errno.EADDRINUSE, 10048)
_NOT_OUR_ADDRESS = (errno.EADDRNOTAVAIL, 10049, None)


class PortListener(Protocol):
    async def listen(self, address: str, port: int) -> tuple[str, int]: ...

    def stop_listening(self) -> None: ...

    def close_connections(self) -> None: ...


class Web(NamedTuple):
    port: int
    public_address: str | None


def run(
    folder: Path, host: str, port: int, keys: Path | None, web: Web | None, printer: Printer
) -> None:
    """Without a file of keys, anyone is admitted."""

    async def serve() -> None:
        stopping, loop = asyncio.Event(), asyncio.get_running_loop()
        with _on_stop_signals(lambda: loop.call_soon_threadsafe(stopping.set)):
            await reception.open()
            bound, bound_port = await _listen(ssh, host, port, "port")
            name = socket.gethostname() if ip_address(bound).is_unspecified else host
            listeners: list[PortListener] = [ssh]
            page = await _serve_page(reception, host, web, listeners) if web else ""
            reach = address.Address(name, bound_port, ip_address(bound).is_loopback, page)
            try:
                address.write(folder, reach)
            except FileError as error:
                log.report(error.message)
            printer.tell(_opening(bound, reach, ssh.fingerprint, keys))
            log.start()
            await stopping.wait()
            for listener in listeners:
                listener.stop_listening()
            await reception.close()
            for listener in listeners:
                listener.close_connections()
            log.report(Message("log_stopped"))

    _allow_many_files()
    with _only_server(folder), closing(Log(printer.tell)) as log, closing(WorkerPool()) as pool:
        lobby = Lobby(folder, log.report, printer.language, pool.think)
        reception = Reception(lobby, Admission(folder, keys, lobby.roster, log.report))
        ssh = SshServer(reception, folder / "host_key")
        names.reserved()  # It loads every language now, and not at someone's first login.
        _make_pauses_rare()
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(serve())


@contextmanager
def _only_server(folder: Path) -> Iterator[None]:
    with writing(folder):
        try:
            held = FileLock(folder / ".lock", timeout=0).acquire()
        except Timeout:
            raise FileError(Message("already_serving")) from None
    with held:
        yield


def _allow_many_files() -> None:
    """The usual limit on open files is below the limit on connections."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4 * (limits.CONNECTED_PLAYERS + limits.WAITING_CONNECTIONS)
        if 0 <= now < wanted:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted if most < 0 else min(wanted, most), most)
            )


def _on_stop_signals(stop: Callable[[], object]) -> AbstractContextManager[None]:
    """This uses the `signal` module, since asyncio has no signal handlers on Windows."""
    if sys.platform == "win32":
        window_closed = signal.SIGBREAK
    else:
        window_closed = signal.SIGHUP
    return signals.handling(lambda *given: stop(), signal.SIGINT, signal.SIGTERM, window_closed)


async def _serve_page(
    reception: Reception, host: str, web: Web, listeners: list[PortListener]
) -> str:
    """Adds to `listeners`, and returns the page's address."""
    from .web.web_server import WebServer, home_address

    listeners.append(listener := WebServer(reception, web.public_address))
    bound, port = await _listen(listener, host, web.port, "web-port")
    return web.public_address or home_address(bound, port)


async def _listen(listener: PortListener, host: str, port: int, option: str) -> tuple[str, int]:
    try:
        return await listener.listen(host, port)
    except (OSError, UnicodeError) as error:
        cause = why_not_listening(error)
        trouble = Message("cannot_listen", address=host, port=port, cause=cause, option=option)
        raise RefusalError("file", trouble) from None


def why_not_listening(error: OSError | UnicodeError) -> Message:
    if isinstance(error, UnicodeError | socket.gaierror) or error.errno in _NOT_OUR_ADDRESS:
        return Message("cause_not_our_address")
    return Message("cause_port_busy") if error.errno in _PORT_IS_BUSY else cause_of(error)


def _opening(bound: str, reach: address.Address, fingerprint: str, keys: Path | None) -> list[Line]:
    if keys:
        admitting = [Message("how_to_invite"), Message("listed_keys_join", path=str(keys))]
    else:
        admitting = [Message("anyone_joins" if reach.page else "any_key_joins")]
    page = [Message("serving_page", address=reach.page)] if reach.page else []
    if reach.page.startswith("http:"):
        page.append(Message("links_not_encrypted"))
    return [
        Message("serving", address=bound, port=reach.port),
        Message("host_fingerprint", fingerprint=fingerprint),
        Message("friends_type", command=reach.ssh_command("name")),
        *page,
        *admitting,
        *reach.warnings,
        Message("how_to_stop"),
    ]


def _make_pauses_rare() -> None:
    """A full garbage collection stalls every table, for a tenth of a second at a full server.

    So leave the libraries out of it, and have one every ten minutes or so, not every 20 seconds.
    """
    gc.freeze()
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 300)
