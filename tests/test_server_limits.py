"""Clients that misbehave, against a server in this process on loopback."""

import asyncio
import operator
from contextlib import asynccontextmanager

import asyncssh
import pytest

from eights.server import limits
from eights.server.listener import Listener
from eights.server.lobby import Lobby


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


@asynccontextmanager
async def serving(folder):
    listener = Listener(Lobby(folder, operator.call), keys=None)
    async with asyncio.timeout(60), await listener.listen("127.0.0.1", 0, new_key()) as acceptor:
        listener.port = acceptor.get_port()
        yield listener


def connect(listener):
    nothing_local = {"known_hosts": None, "config": None, "agent_path": None}
    return asyncssh.connect(
        "127.0.0.1", listener.port, username="sam", client_keys=[new_key()], **nothing_local
    )


async def play(connection, **options):
    process = await connection.create_process(term_type="xterm", **options)
    await process.stdout.readuntil("Lobby: ")
    return process


def test_a_client_that_floods_and_never_reads_stops_nobody(tmp_path):
    async def scenario():
        async with (
            serving(tmp_path) as listener,
            connect(listener) as rude,
            connect(listener) as calm,
        ):
            flood, player = await play(rude, window=1024), await play(calm)
            flood.stdin.write("help\r" * 100_000)
            player.stdin.write("new 3\r10s\r")
            await player.stdout.readuntil("Anne plays the queen of spades.")
            return flood.channel.get_write_buffer_size()

    assert asyncio.run(scenario()) > 400_000


def test_dropped_connections_leave_nothing_behind(tmp_path):
    async def scenario():
        async with serving(tmp_path) as listener:
            before = asyncio.all_tasks()
            for typed in ["", "new\r", "host\rstart\r", "sco", "\x1b[200~" + "x" * 99] * 2:
                connection = await connect(listener)
                (await play(connection)).stdin.write(typed)
                connection.abort()
            while asyncio.all_tasks() != before or listener.connections:
                await asyncio.sleep(0.01)
            return listener.lobby.present

    assert asyncio.run(scenario()) == {}


def test_the_number_of_connections_and_of_players_is_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 2)
    monkeypatch.setattr(limits, "PLAYERS", 1)

    async def scenario():
        async with (
            serving(tmp_path) as listener,
            connect(listener) as one,
            connect(listener) as two,
        ):
            await play(one)
            with pytest.raises((OSError, asyncssh.Error)):
                await connect(listener)
            return (await two.run()).stderr

    assert asyncio.run(scenario()) == "This server has no room for new players.\r\n"


def test_a_connection_that_never_logs_in_is_closed(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LOGIN_SECONDS", 0.05)

    async def scenario():
        async with serving(tmp_path) as listener:
            reader, writer = await asyncio.open_connection("127.0.0.1", listener.port)
            greeting = await reader.read()
            writer.close()
            return greeting

    assert asyncio.run(scenario()).startswith(b"SSH-2.0")


def test_lines_beyond_the_burst_wait_their_turn(monkeypatch):
    waits = []

    async def wait(seconds):
        waits.append(seconds)

    monkeypatch.setattr(limits, "time", type("Stopped", (), {"monotonic": lambda: 0}))
    monkeypatch.setattr(asyncio, "sleep", wait)
    throttle = limits.Throttle()
    for lines in (limits.BURST_LINES, limits.LINES_A_SECOND):
        asyncio.run(throttle.spend(lines))
    assert waits == [0, 1]
