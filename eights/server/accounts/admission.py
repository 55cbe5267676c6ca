"""Who may come in, and stay: the listed keys and the invitations, as their files are now."""

import asyncio
import threading
from hashlib import sha256
from ipaddress import IPv6Address, IPv6Network, ip_address
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ...messages import Message
from ...storage import files
from ...storage.errors import FileError
from .. import limits
from ..log import Report
from . import invitations, names
from .authorized_keys import AuthorizedKeys, PublicKey
from .invitations import Invitation
from .roster import Roster


class PageSecret(NamedTuple):
    """What a page makes up at an open server, in place of a key."""

    text: str

    @property
    def id(self) -> str:
        return sha256(f"page {self.text}".encode()).hexdigest()


Credential: TypeAlias = PublicKey | Invitation | PageSecret


def source_of(address: str) -> str:
    """The address that limits apply to. For IPv6 it is the /64, which one computer may own."""
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address) and not parsed.ipv4_mapped:
        return str(IPv6Network((int(parsed), 64), strict=False))
    return address


class _WatchedFile:
    """A file that is read again and again. The same failure is reported only the first time."""

    def __init__(self, path: Path, report: Report) -> None:
        self.path, self._report = path, report
        self.data: bytes | None = None
        self.trouble: Message | None = None

    def has_changed(self) -> bool:
        before = self.data, self.trouble
        try:
            self.data, self.trouble = files.read(self.path), None
        except FileError as error:
            if error.message != self.trouble:
                self._report(error.message)
            self.data, self.trouble = None, error.message
        return (self.data, self.trouble) != before


class Admission:
    def __init__(self, folder: Path, keys: Path | None, roster: Roster, report: Report) -> None:
        """Without a file of keys, any key is admitted."""
        self._roster, self._report = roster, report
        self._keys_file = _WatchedFile(keys, report) if keys else None
        self._keys = AuthorizedKeys(keys, b"") if keys else None
        self._invitations_file = _WatchedFile(folder / invitations.FILE_NAME, report)
        self._invitations: dict[str, Invitation] = {}
        self._refreshing = threading.Lock()
        self._guessing: dict[str, tuple[asyncio.Lock, limits.Throttle]] = {}
        roster.before_naming = self.refresh

    @property
    def is_open(self) -> bool:
        return self._keys is None

    def refresh(self) -> None:
        """Read the files again, off the event loop."""
        with self._refreshing:
            if self._keys_file and self._keys_file.has_changed():
                self._keys = AuthorizedKeys(self._keys_file.path, self._keys_file.data or b"")
                for problem in self._keys.problems:
                    self._report(problem)
            # While the file cannot be read, the invitations last read from it stay in force.
            if (file := self._invitations_file).has_changed() and not file.trouble:
                try:
                    invited = invitations.in_force(invitations.parse(file.path, file.data))
                except FileError as error:
                    self._report(error.message)
                else:
                    self._invitations = {user: each for each in invited for user in each.user_names}
                    self._roster.reserve(invited)

    def invitation_for(self, user_name: str) -> Invitation | None:
        return self._invitations.get(names.as_typed(user_name))

    def accepts(self, credential: Credential, address: str) -> bool:
        if isinstance(credential, Invitation):
            return self.invitation_for(credential.name) == credential
        if self._keys is None:
            return True
        return isinstance(credential, PublicKey) and self._keys.admits(credential, address)

    def why_refused(self, key: PublicKey) -> Message:
        if self._keys and self._keys.lists(key):
            return Message("reason_key_restricted", key=key.fingerprint)
        return Message("reason_key_not_listed", key=key.fingerprint)

    async def is_right_code(self, invitation: Invitation | None, typed: str, address: str) -> bool:
        """An address's tries are checked one at a time. After several wrong ones, the answer to
        each wrong one is slow. The right code never waits for those, even at the same address.
        """
        throttle = limits.Throttle(limits.WRONG_CODES_A_SECOND, limits.BURST_WRONG_CODES)
        lock, throttle = self._guessing.setdefault(source_of(address), (asyncio.Lock(), throttle))
        async with lock:
            is_right = bool(invitation and await asyncio.to_thread(invitation.has_code, typed))
        if not is_right:
            await throttle.pay(1, at_most=limits.WRONG_CODE_SECONDS)
        return is_right

    def forget_old_guesses(self) -> None:
        for source, (lock, throttle) in list(self._guessing.items()):
            if throttle.is_paid_off and not lock.locked():
                del self._guessing[source]
