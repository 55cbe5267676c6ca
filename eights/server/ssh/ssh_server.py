"""The SSH server: it takes logins, and hands each one's channel to the reception."""

from contextlib import suppress
from pathlib import Path

import asyncssh

from ...messages import Message
from ...storage import files
from ...storage.errors import cannot_open
from .. import limits, log
from ..reception import Reception, TurnedAwayError
from .channel import Channel, Process, TerminalChannel
from .login import Door, Login

# An agent may offer many keys before the code is asked for.
MOST_LOGIN_TRIES = 20


class SshServer:
    def __init__(self, reception: Reception, key_file: Path) -> None:
        """The server's own key is made if the file is not there."""
        self._reception, self._key = reception, _host_key(key_file)
        self.fingerprint = self._key.get_fingerprint()
        self.door = Door(reception)

    async def listen(self, address: str, port: int) -> tuple[str, int]:
        """Returns the address and the port that it got."""
        self._acceptor = await asyncssh.listen(
            address,
            port,
            server_factory=lambda: Login(self.door),
            server_host_keys=[self._key],
            process_factory=self._serve,
            config=None,
            line_editor=False,
            errors="replace",
            window=32_768,
            compression_algs=None,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            x509_trusted_certs=None,
            login_timeout=0,  # `Login` has its own, which also covers the time until a session.
            max_startups=None,  # That limit drops logins at random, so `Waiting` is used instead.
            max_auth_tries=MOST_LOGIN_TRIES,
            max_sessions=1,
            keepalive_interval=limits.KEEPALIVE_SECONDS,
            backlog=limits.WAITING_CONNECTIONS,
        )
        bound, bound_port = self._acceptor.get_addresses()[0][:2]
        return bound, bound_port

    def stop_listening(self) -> None:
        self._acceptor.close()

    def close_connections(self) -> None:
        for login in list(self.door.logins):
            login.connection.close()

    async def _serve(self, process: Process) -> None:
        login = process.get_extra_info("connection").get_owner()
        status = 1
        try:
            await self._play(login, process)
            status = 0
        except TurnedAwayError as refusal:
            login.report_refusal(refusal.reason)
            with suppress(OSError):
                process.stderr.write(f"{self.door.say(refusal.advice)}\r\n")
        except Exception as error:  # asyncssh would drop the connection and tell the host nothing.
            self._reception.lobby.report(log.fault(error))
        process.exit(status)
        if login in self.door.logins and not login.channel:
            login.close_after(limits.CLOSING_SECONDS)
            self.door.waiting.add(login)

    async def _play(self, login: Login, process: Process) -> None:
        if process.command is not None or process.subsystem is not None:
            raise TurnedAwayError(Message("only_the_game"), Message("reason_command"))
        assert login.credential
        kind = Channel if process.term_type is None else TerminalChannel
        channel = login.channel = kind(process, login.address, login.note_playing)
        try:
            await self._reception.serve(channel, login.credential, login.user_name or "")
        finally:
            channel.close()
            if login.channel is channel:
                login.channel = None


def _host_key(path: Path) -> asyncssh.SSHKey:
    data = files.read(path)
    if data is None:
        data = asyncssh.generate_private_key("ssh-ed25519").export_private_key()
        files.write(path, data, mode=0o600)
    try:
        return asyncssh.import_private_key(data)
    except ValueError:
        raise cannot_open(path, Message("cause_not_a_private_key")) from None
