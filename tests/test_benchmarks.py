"""A benchmark stops, and says why, when a program that it started has died."""

import asyncio
import os
import shlex
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from benchmarks import braille, measuring, replies, server_load, startup

DIES = [sys.executable, "-c", "raise SystemExit('out of ' + 'cards')"]
WITH_THE_CAUSE = {"expected_exception": SystemExit, "match": "status 1.\nout of cards"}


@pytest.fixture(autouse=True)
def eights_dies(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("the benchmarks need Linux")
    for module in (measuring, replies):
        monkeypatch.setattr(module, "EIGHTS", DIES)


def put_on_path(monkeypatch, name, command):
    Path(name).write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
    Path(name).chmod(0o755)
    monkeypatch.setenv("PATH", str(Path.cwd()), prepend=os.pathsep)


@pytest.mark.parametrize(
    "started",
    [
        lambda: server_load.running_server(Path("log")),
        lambda: measuring.open_server(),
        lambda: replies.pipe(Path()),
    ],
)
def test_eights_dies_as_it_starts(started):
    with pytest.raises(**WITH_THE_CAUSE), started():
        pytest.fail("it went on")


@pytest.mark.parametrize("measure", [startup.piped, measuring.peak_megabytes])
def test_a_run_that_failed_gives_no_figure(measure):
    with pytest.raises(**WITH_THE_CAUSE):
        measure(DIES)


def test_the_server_dies_while_its_clients_wait():
    async def wait_for_ever(server):
        server.stdin.close()
        await asyncio.Event().wait()

    command = [*DIES[:-1], f"open(0).read(); {DIES[-1]}"]
    with pytest.raises(**WITH_THE_CAUSE), measuring.Program(command, stdin=PIPE) as server:
        asyncio.run(server_load.while_it_runs(server, wait_for_ever(server)))


def test_sshd_is_ended_when_the_game_behind_it_dies(tmp_path, monkeypatch):
    # The command goes in a script, because its quotes would spoil sshd's list of keys.
    put_on_path(monkeypatch, "dies", DIES)
    monkeypatch.setattr(replies, "EIGHTS", [str(Path.cwd() / "dies")])
    with pytest.raises(AssertionError, match="out of cards"), replies.openssh(tmp_path):
        pytest.fail("it went on")


def test_liblouis_fails(monkeypatch):
    put_on_path(monkeypatch, "lou_translate", DIES)
    with pytest.raises(**WITH_THE_CAUSE):
        braille.translated(["a row"], "a table")


CONNECTS = """import os, signal, socket
signal.signal(signal.SIGTERM, signal.SIG_IGN)
cells = socket.socket(socket.AF_UNIX)
cells.connect(os.environ["HOME"] + "/cells")
cells.recv(100)
"""


@pytest.mark.parametrize("first", ["", CONNECTS], ids=["at once", "once connected"])
def test_brltty_dies(monkeypatch, first):
    put_on_path(monkeypatch, "brltty", [*DIES[:-1], first + DIES[-1]])
    with pytest.raises(**WITH_THE_CAUSE), braille.brltty(40) as display:
        for _ in range(30):
            display.write("a")
