import asyncio
import errno
from types import SimpleNamespace

import pytest

from eights.server.tables import seating
from eights.storage import files

from .club import SEED, Club


@pytest.fixture
def open_club(tmp_path, monkeypatch):
    """Opens a lobby. Shared games all have one seed, and any fault fails the test."""
    monkeypatch.setattr(seating, "secrets", SimpleNamespace(randbits=lambda bits: SEED))
    clubs = []

    def open_club(name="club", ids=("sam", "kim", "lee")):
        clubs.append(club := Club(tmp_path / name, runner))
        club.greetings = [club.arrive(id) for id in ids]
        return club

    with asyncio.Runner() as runner:
        yield open_club
    assert [line for club in clubs for line in club.log if "fault" in line.split()] == []


@pytest.fixture
def club(open_club):
    """Sam, Kim and Lee are in its lobby."""
    return open_club()


@pytest.fixture
def disk(monkeypatch):
    """Nothing can be written while `disk.is_full`."""

    def write_draft(*given):
        if write_draft.is_full:
            raise OSError(errno.ENOSPC, "")
        real(*given)

    real, write_draft.is_full = files._write_draft, False
    monkeypatch.setattr(files, "_write_draft", write_draft)
    return write_draft
