"""One SSH connection, and how it shows who it is."""

import asyncio

import asyncssh

from ...language.languages import load
from ...language.speaking.speaker import Speaker
from ...messages import Message
from ...options.settings import Settings
from .. import limits
from ..accounts.admission import Credential, source_of
from ..accounts.authorized_keys import PublicKey
from ..reception import Reception
from .channel import Channel


class Door:
    """What all logins share."""

    def __init__(self, reception: Reception) -> None:
        self.lobby, self.admission = reception.lobby, reception.admission
        self.waiting = reception.waiting
        self.say = Speaker(load(self.lobby.language), Settings()).say
        self.logins: set[Login] = set()


class Login(asyncssh.SSHServer):
    """asyncssh refuses whatever this class does not allow, such as port forwarding."""

    def __init__(self, door: Door) -> None:
        self._door, self._admission = door, door.admission
        self.user_name: str | None = None
        """Never logged, since someone may type their code in its place."""
        self.credential: Credential | None = None
        """The last key or code accepted. The client has proved it only once login is complete."""
        self.channel: Channel | None = None
        self._is_advised = self._is_accounted_for = False
        self._why_refused = Message("reason_nothing_offered")
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection = conn
        self.address: str = conn.get_extra_info("peername", ("0.0.0.0",))[0]
        self.source = source_of(self.address)
        self.close_after(limits.LOGIN_SECONDS)
        self._door.logins.add(self)
        self._door.waiting.add(self)

    @property
    def has_spoken(self) -> bool:
        return self.user_name is not None

    def drop(self) -> None:
        self.connection.abort()

    def close_after(self, seconds: float | None) -> None:
        """Drop the connection after this time, even if the client is not reading. None cancels."""
        if self._deadline:
            self._deadline.cancel()
        if seconds is not None:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.drop)

    def note_playing(self) -> None:
        self.close_after(None)
        self._door.waiting.discard(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self.close_after(None)
        self._door.logins.discard(self)
        self._door.waiting.discard(self)
        if self.channel:
            self.channel.hang_up()
        if self.user_name is not None and not self._is_accounted_for:
            self.report_refusal(self._why_refused)

    def report_refusal(self, reason: Message) -> None:
        self._is_accounted_for = True
        self._door.lobby.report(Message("log_refused", address=self.address, reason=reason))

    async def begin_auth(self, username: str) -> bool:
        self.user_name = username
        await asyncio.to_thread(self._admission.refresh)
        if self._admission.invitation_for(username):
            self._advise(Message("login_type_code"))
        elif not (self._admission.is_open or self._door.lobby.roster.named(username)):
            # A client with nothing to offer may give up without asking for anything more.
            self._advise(Message("login_advice"))
        return True

    def _advise(self, advice: Message) -> None:
        self._is_advised = True
        invitation = self._admission.invitation_for(self.user_name or "")
        language = load((invitation and invitation.language) or self._door.lobby.language)
        self.connection.send_auth_banner(f"{Speaker(language, Settings()).say(advice)}\n")

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        offered = PublicKey(key)
        is_known = offered.id in self._door.lobby.roster.players
        if self._admission.is_open and not is_known and self.password_auth_supported():
            return False  # An invited friend who happens to have a key is not a new player.
        if self._admission.accepts(offered, self.address):
            self.credential = offered
            return True
        self._why_refused = self._admission.why_refused(offered)
        if is_known and not self._is_advised:
            self._advise(Message("login_advice"))
        return False

    def password_auth_supported(self) -> bool:
        return self._admission.invitation_for(self.user_name or "") is not None

    async def validate_password(self, username: str, password: str) -> bool:
        if not (invitation := self._admission.invitation_for(username)):
            return False
        # Noted now, since a guesser may hang up rather than wait for the answer.
        self._why_refused = Message("reason_wrong_code", name=invitation.name)
        is_right = await self._admission.is_right_code(invitation, password, self.address)
        await asyncio.to_thread(self._admission.refresh)  # It may be revoked while they type.
        if is_right and self._admission.accepts(invitation, self.address):
            self.credential = invitation
            return True
        self.report_refusal(self._why_refused)
        self._advise(Message("login_wrong_code"))
        return False

    def kbdint_auth_supported(self) -> bool:
        """This method admits nobody. Clients try it after their keys fail, so it gives advice."""
        return not self._is_advised

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self._advise(Message("login_advice"))
        return False

    def auth_completed(self) -> None:
        self._is_accounted_for = True
