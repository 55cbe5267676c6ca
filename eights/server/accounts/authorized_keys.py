"""A file of public keys in OpenSSH's form. A bad line does not spoil the others."""

import hashlib
import json
import re
from pathlib import Path
from typing import NamedTuple

import asyncssh

from ...messages import Message, Typed

_LINE = re.compile(
    r"""(?P<before>(?:"[^"]*"|[^"])*?)(?<!\S)
    (?P<key>(?:ssh|ecdsa|sk)-\S+\s+[A-Za-z0-9+/=]+)(?!\S)""",
    re.VERBOSE,
)
_OPTION = re.compile(r'(?:"[^"]*"|[^,"])+')
# No host name is ever looked up, so `from` can be honoured only for addresses.
_HONOURED = re.compile(
    r"""from="(,?!?([\d.*?]+|[\da-f*?]*:[\da-f:.*?]*)(/\d+)?)++" | expiry-time="\w+"
    | no-(agent|port|x11)-forwarding | no-user-rc | pty""",
    re.VERBOSE | re.IGNORECASE,
)
_LONGEST_LINE = 20_000


class PublicKey(NamedTuple):
    parsed: asyncssh.SSHKey

    @property
    def id(self) -> str:
        """The id of the player whose key it is."""
        return hashlib.sha256(self.parsed.public_data).hexdigest()

    @property
    def fingerprint(self) -> str:
        return self.parsed.get_fingerprint()


class _UnsupportedError(ValueError):
    """Its argument is the part of a line that would not be honoured."""


class AuthorizedKeys:
    def __init__(self, path: Path, data: bytes) -> None:
        self.problems: list[Message] = []
        self._lines: dict[str, list[asyncssh.SSHAuthorizedKeys]] = {}
        self._revoked: set[str] = set()
        # PowerShell writes UTF-16, and appends it even to a file that is not.
        text = data.decode(json.detect_encoding(data), "replace").replace("\0", "")
        for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
            try:
                self._read_line(line.replace("\ufeff", "").strip())
            except _UnsupportedError as error:
                typed = Typed(error.args[0])
                self.problems.append(
                    Message("log_key_line_unsupported", line=number, path=str(path), typed=typed)
                )
            except ValueError:
                self.problems.append(
                    Message("log_key_line_unreadable", line=number, path=str(path))
                )

    def _read_line(self, line: str) -> None:
        if not line or line.startswith("#"):
            return
        if not (found := _LINE.match(line[:_LONGEST_LINE])):
            raise ValueError(line)
        before, key = found["before"].strip(), " ".join(found["key"].split())
        id = PublicKey(asyncssh.import_public_key(key)).id
        if before.lower().startswith("@revoked"):
            self._revoked.add(id)
        _check_honoured(_OPTION.findall(before))
        self._lines.setdefault(id, []).append(asyncssh.import_authorized_keys(f"{before} {key}"))

    def lists(self, key: PublicKey) -> bool:
        return key.id in self._lines and key.id not in self._revoked

    def admits(self, key: PublicKey, address: str) -> bool:
        lines = self._lines[key.id] if self.lists(key) else []
        return any(line.validate(key.parsed, address, address) is not None for line in lines)


def _check_honoured(options: list[str]) -> None:
    lowered = [option.lower() for option in options]
    for place, option in enumerate(options):
        # `restrict` forbids a terminal too, unless `pty` follows it.
        allows_terminal = lowered[place] == "restrict" and "pty" in lowered[place:]
        if not (allows_terminal or _HONOURED.fullmatch(option)):
            raise _UnsupportedError(option)
