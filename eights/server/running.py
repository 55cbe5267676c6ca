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
_NOT_OUR_ADDRESS = (errno.EADDRNOTAVAIL, 10049)


def run(folder: Path, host: str, port: int, keys: Path | None, printer: Printer) -> None:
    """Without a file of keys, any key is admitted."""

    async def serve() -> None:
        stopping, loop = asyncio.Event(), asyncio.get_running_loop()
        with _on_stop_signals(lambda: loop.call_soon_threadsafe(stopping.set)):
            await reception.open()
            bound, bound_port = await _listen(listener, host, port)
            name = socket.gethostname() if ip_address(bound).is_unspecified else host
            reach = address.Address(name, bound_port, ip_address(bound).is_loopback)
            try:
                address.write(folder, reach)
            except FileError as error:
                log.report(error.message)
            printer.tell(_opening(bound, reach, listener.fingerprint, keys))
            log.start()
            await stopping.wait()
            listener.stop_listening()
            await reception.close()
            listener.close_connections()
            log.report(Message("log_stopped"))

    _allow_many_files()
    with _only_server(folder), closing(Log(printer.tell)) as log, closing(WorkerPool()) as pool:
        lobby = Lobby(folder, log.report, printer.language, pool.think)
        reception = Reception(lobby, Admission(folder, keys, lobby.roster, log.report))
        listener = SshServer(reception, folder / "host_key")
        names.reserved()  # It loads every language now, and not at someone's first login.
        gc.freeze()  # Or each full collection would stall every table while it scans the libraries.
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
    """Through `signal`, since on Windows asyncio has no handlers of its own."""
    if sys.platform == "win32":
        window_closed = signal.SIGBREAK
    else:
        window_closed = signal.SIGHUP
    return signals.handling(lambda *given: stop(), signal.SIGINT, signal.SIGTERM, window_closed)


async def _listen(listener: SshServer, host: str, port: int) -> tuple[str, int]:
    try:
        return await listener.listen(host, port)
    except (OSError, UnicodeError) as error:
        trouble = Message("cannot_listen", address=host, port=port, cause=why_not_listening(error))
        raise RefusalError("file", trouble) from None


def why_not_listening(error: OSError | UnicodeError) -> Message:
    if isinstance(error, UnicodeError | socket.gaierror) or error.errno in (
        None,
        *_NOT_OUR_ADDRESS,
    ):
        return Message("cause_not_our_address")
    return Message("cause_port_busy") if error.errno in _PORT_IS_BUSY else cause_of(error)


def _opening(bound: str, reach: address.Address, fingerprint: str, keys: Path | None) -> list[Line]:
    if keys:
        admitting = [Message("how_to_invite"), Message("listed_keys_join", path=str(keys))]
    else:
        admitting = [Message("any_key_joins")]
    return [
        Message("serving", address=bound, port=reach.port),
        Message("host_fingerprint", fingerprint=fingerprint),
        Message("friends_type", command=reach.ssh_command("name")),
        *admitting,
        *([Message("only_this_computer")] if reach.is_loopback else []),
        Message("how_to_stop"),
    ]
