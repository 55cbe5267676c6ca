"""Codes that let a friend in without a key. Only their salted hashes are stored."""

import hashlib
import hmac
import re
import secrets
import stringprep
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ...language.languages import codes
from ...messages import Message
from ...storage import documents, files
from ...storage.documents import entry
from ...storage.errors import FileError, reading
from . import names

FILE_NAME = "invitations.json"
KIND = "invitations"
DIGITS = 16
# A few milliseconds: far too slow to try all codes, yet hundreds of friends can log in at once.
HASH_ROUNDS = 10_000


class Invitation(NamedTuple):
    name: str
    salt: str
    hash: str
    """Empty once revoked. The other fields stay, so that the name keeps its player."""
    id: str
    language: str = ""
    """Empty for the server's own."""

    @property
    def user_name(self) -> str:
        """For the ssh command. It is a number if SSH would refuse the name (RFC 4013)."""
        typed = names.as_typed(self.name)
        mixes_directions = len(set(map(stringprep.in_table_d1, typed))) > 1
        has_new_letter = any(map(stringprep.in_table_a1, typed))
        return str(int(self.id[:6], 16)) if mixes_directions or has_new_letter else typed

    @property
    def user_names(self) -> set[str]:
        """Every user name that it accepts. An older invitation's may also lack its vowel signs."""
        older = [_without_signs(self.name)] if self.id == older_id(self.name) else []
        return {self.user_name, names.as_typed(self.name), *older}

    def has_code(self, typed: str) -> bool:
        """Whether this is the code, ignoring spaces and hyphens."""
        return hmac.compare_digest(_hashed(re.sub(r"[\s-]", "", typed), self.salt), self.hash)


def player_id(name: str) -> str:
    """It follows from the name, so that a new code leads to the same games and settings."""
    return _id(names.spelling(name))


def older_id(name: str) -> str:
    """For an invitation that was stored without an id."""
    return _id(_without_signs(name))


def _without_signs(name: str) -> str:
    return "".join(filter(str.isalnum, names.as_typed(name)))


def _id(text: str) -> str:
    return hashlib.sha256(f"invitation {text}".encode()).hexdigest()


def new_invitation(name: str, id: str | None = None, language: str = "") -> tuple[Invitation, str]:
    """Return the invitation and its code, in groups of four digits."""
    digits, salt = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}", secrets.token_hex(16)
    invitation = Invitation(name, salt, _hashed(digits, salt), id or player_id(name), language)
    return invitation, " ".join(re.findall("....", digits))


def _hashed(digits: str, salt: str) -> str:
    return hashlib.pbkdf2_hmac("sha256", digits.encode(), salt.encode(), HASH_ROUNDS).hex()


def parse(path: Path, data: bytes | None) -> dict[str, Invitation]:
    """Return the invitations by player id."""
    if data is None:
        return {}
    try:
        with reading(path):
            found = map(_invitation, entry(documents.decode(data, KIND), KIND, list))
            return {invitation.id: invitation for invitation in found}
    except FileError as error:
        if error.damaged:
            raise FileError(Message("mend_invitations", problem=error.message)) from error
        raise


def in_force(invitations: dict[str, Invitation]) -> list[Invitation]:
    return [invitation for invitation in invitations.values() if invitation.hash]


def _invitation(stored: Any) -> Invitation:
    is_hex = re.compile("[0-9a-f]*").fullmatch
    name = entry(stored, "name", str, names.is_well_formed)
    salt, hash = entry(stored, "salt", str, is_hex), entry(stored, "hash", str, is_hex)
    id = entry({"id": older_id(name)} | stored, "id", str, re.compile("[0-9a-f]{64}").fullmatch)
    language = entry({"language": ""} | stored, "language", str, lambda c: c in ("", *codes()))
    return Invitation(name, salt, hash, id, language)


def read(folder: Path) -> dict[str, Invitation]:
    return parse(folder / FILE_NAME, files.read(folder / FILE_NAME))


@contextmanager
def changing(folder: Path) -> Iterator[dict[str, Invitation]]:
    """The invitations, which are written back unless the block raises."""
    path = folder / FILE_NAME
    with files.locked(path, folder / ".invitations.lock"):
        invitations = read(folder)
        yield invitations
        document = {KIND: [invitation._asdict() for invitation in invitations.values()]}
        files.write(path, documents.encode(document, KIND), mode=0o600)
