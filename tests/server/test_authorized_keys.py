"""The file of public keys."""

import re
from pathlib import Path

import asyncssh
import pytest

from eights.server.accounts.authorized_keys import AuthorizedKeys, PublicKey

from .club import in_english

SAM, KIM = (asyncssh.generate_private_key("ssh-ed25519").convert_to_public() for _ in range(2))
SAMS, KIMS = (key.export_public_key().decode().strip() for key in (SAM, KIM))
UNREADABLE = "it cannot be read as a public key."


def without_the_key(value):
    """The key is new in each process, and a test's name must not be."""
    return re.sub(r"AAAA\S+", "KEY", value)


def read(data):
    keys = AuthorizedKeys(Path("friends"), data)
    admitted = [key for key in (SAM, KIM) if keys.admits(PublicKey(key), "127.0.0.1")]
    return admitted, [in_english(problem) for problem in keys.problems]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_any_comment(encoding, newline):
    text = f'# caf\u00e9\n\n  {SAMS} jos\u00e9@pc\n{KIMS}\t"Kim\x85s laptop'
    assert read(text.replace("\n", newline).encode(encoding)) == ([SAM, KIM], [])


def test_a_line_that_powershell_appended():
    assert read(f"{SAMS}\n".encode() + f"{KIMS}\r\n".encode("utf-16-le")) == ([SAM, KIM], [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f'from="127.0.0.1 {SAMS}', UNREADABLE),
        (f'from="127.0.0.1/99" {SAMS}', UNREADABLE),
        (f'expiry-time="soon" {SAMS}', UNREADABLE),
        (SAMS[:-9], UNREADABLE),
        ("---- BEGIN SSH2 PUBLIC KEY ----", UNREADABLE),
        (f"@revoked {SAMS}", '"@revoked"'),
        (f"REMOVED {SAMS}", '"REMOVED"'),
        (f"\u043d\u0435\u0442 {SAMS}", '"\u043d\u0435\u0442"'),
        (f'command="ls" {SAMS}', '"command='),
        (f"no-user-rc,no-pty {SAMS}", '"no-pty"'),
        (f"pty,restrict {SAMS}", '"restrict"'),
        (f"cert-authority {SAMS}", '"cert-authority"'),
        (f"verify-required {SAMS}", '"verify-required"'),
        (f'from="*,!bad.example" {SAMS}', '"from='),
    ],
    ids=without_the_key,
)
def test_a_bad_line_admits_nobody_is_named_and_spoils_no_other(line, cause):
    admitted, [problem] = read(f"\n{line}\n{KIMS}\n".encode())
    assert admitted == [KIM]
    assert problem.startswith("Line 2 of friends admits nobody, because") and cause in problem


@pytest.mark.parametrize(
    ("options", "admits"),
    [
        ('from="10.0.0.0/8,127.0.0.?"', True),
        ('FROM="10.0.0.0/8,2001:db8::/32"', False),
        ('from="*,!127.0.0.1"', False),
        ('expiry-time="29990101"', True),
        ('expiry-time="20010101"', False),
        ("restrict,pty", True),
        ("RESTRICT,Pty", True),
        ('Expiry-Time="20010101"', False),
        ("no-port-forwarding,no-X11-forwarding", True),
        ("#", False),
    ],
)
def test_the_options_that_are_honoured(options, admits):
    assert read(f"{options} {SAMS}".encode()) == ([SAM] * admits, [])


def test_a_revoked_key_is_not_admitted_by_another_line():
    assert read(f"{SAMS}\n@revoked {SAMS}\n{SAMS}".encode())[0] == []
