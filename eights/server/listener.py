"""The SSH server itself: its host key, who gets in, and what is refused."""

import asyncio
import gc
import hashlib
import os
import signal
import socket
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import TypeAlias

import asyncssh
from filelock import FileLock, Timeout

from ..narration import games, program
from ..narration import lobby as say
from ..storage import files
from ..storage.files import FileError
from ..storage.keeper import home_folder
from . import limits
from .channel import Channel, TerminalChannel
from .guest import Guest
from .lobby import Lobby
from .thinkers import Thinkers

Announce: TypeAlias = Callable[[Sequence[str]], object]


def serve(address: tuple[str, int], keys: Path | None, is_open: bool, announce: Announce) -> None:
    folder = home_folder() / "server"
    if keys and files.read(keys) is None:
        raise FileError(games.cannot_open(keys, program.NO_SUCH_FILE))
    keys = None if is_open else keys or folder / "authorized_keys"
    with files.writing(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            held = FileLock(folder / ".lock", timeout=0).acquire()
        except Timeout:
            raise FileError(say.ALREADY_SERVING) from None
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with held:
        listener = Listener(Lobby(folder, Thinkers()), keys)
        gc.freeze()  # Or each full collection would stall every table while it scans the libraries.
        asyncio.run(listener.run(address, _host_key(folder / "host_key"), announce))


def _host_key(path: Path) -> asyncssh.SSHKey:
    data = files.read(path)
    if data is None:
        data = asyncssh.generate_private_key("ssh-ed25519").export_private_key()
        files.write(path, data, mode=0o600)
    try:
        return asyncssh.import_private_key(data)
    except ValueError:
        raise FileError(games.cannot_open(path, say.BAD_HOST_KEY)) from None


class Listener:
    def __init__(self, lobby: Lobby, keys: Path | None) -> None:
        """Without a file of keys, any key is admitted."""
        self.lobby, self._keys = lobby, keys
        self.connections: set[asyncssh.SSHServerConnection] = set()

    def listed_keys(self) -> asyncssh.SSHAuthorizedKeys | None:
        """Read at each login, so that a friend can be added without a restart."""
        with suppress(OSError, ValueError):
            if self._keys and (listed := self._keys.read_text("utf-8-sig")):
                return asyncssh.import_authorized_keys(listed)
        return None

    def admits(self, key: asyncssh.SSHKey, client: str) -> bool:
        listed = self.listed_keys()
        return not self._keys or bool(listed and listed.validate(key, client, client) is not None)

    async def listen(self, host: str, port: int, host_key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(limits.CONNECTIONS))
        try:
            return await asyncssh.listen(
                host,
                port,
                server_factory=lambda: _Door(self),
                server_host_keys=[host_key],
                process_factory=self._play,
                config=None,
                line_editor=False,
                errors="replace",
                window=32_768,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                login_timeout=limits.LOGIN_SECONDS,
                keepalive_interval=limits.KEEPALIVE_SECONDS,
                backlog=limits.CONNECTIONS,
            )
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None) or 0
            cause = os.strerror(number) if number > 0 else say.UNKNOWN_ADDRESS
            raise say.cannot_listen(host, port, cause) from None

    async def run(
        self, address: tuple[str, int], host_key: asyncssh.SSHKey, announce: Announce
    ) -> None:
        acceptor = await self.listen(*address, host_key)
        bound, port = acceptor.get_addresses()[0][:2]
        name = socket.gethostname() if ip_address(bound).is_unspecified else address[0]
        announce(
            [
                *self.lobby.notices,
                *say.listening(bound, port, host_key.get_fingerprint(), name),
                say.admitting(self._keys, bool(self.listed_keys())) if self._keys else say.ANY_KEY,
                *([say.ONLY_THIS_COMPUTER] if ip_address(bound).is_loopback else []),
                say.STOP_HINT,
            ]
        )
        try:
            await asyncio.Event().wait()
        finally:
            for connection in list(self.connections):
                connection.abort()

    async def _play(self, process: "asyncssh.SSHServerProcess[str]") -> None:
        door: _Door = process.get_extra_info("door")
        door.sessions += 1
        try:
            user = process.get_extra_info("username")
            if process.command is not None or process.subsystem is not None:
                problem = say.ONLY_THE_GAME
            elif not await asyncio.to_thread(self.lobby.roster.admit, door.player, user):
                problem = say.SERVER_FULL
            else:
                kind = Channel if process.term_type is None else TerminalChannel
                await kind(process, Guest(self.lobby, door.player)).run()
                problem = ""
            with suppress(OSError):
                process.stderr.write(problem and f"{problem}\r\n")
                process.exit(bool(problem))
        except Exception:
            traceback.print_exc()  # asyncssh would drop the connection and tell the host nothing.
            raise
        finally:
            door.sessions -= 1


class _Door(asyncssh.SSHServer):
    """One connection. Whatever it does not allow here, asyncssh refuses, forwarding included."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self.player = self._offered = ""
        self.sessions = 0

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        conn.set_extra_info(door=self)
        self._listener.connections.add(conn)
        self._watch(is_new=True)
        if len(self._listener.connections) > limits.CONNECTIONS:
            conn.abort()

    def _watch(self, is_new: bool = False) -> None:
        """A connection that is not playing would only keep a place from someone else."""
        self._timer = asyncio.get_running_loop().call_later(limits.LOGIN_SECONDS, self._watch)
        if not (is_new or self.sessions):
            self._connection.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._listener.connections.discard(self._connection)
        self._timer.cancel()

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._offered = hashlib.sha256(key.public_data).hexdigest()
        return self._listener.admits(key, self._connection.get_extra_info("peername")[0])

    def auth_completed(self) -> None:
        self.player = self._offered
