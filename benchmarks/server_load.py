"""500 players on one loopback server, half by link and half over SSH, by key or by invitation.

They play at 200 tables, the server restarts, all reconnect at once, and they play on.
"""

import argparse
import asyncio
import gc
import json
import random
import re
import time
from collections import defaultdict
from contextlib import contextmanager
from statistics import median

import asyncssh
import psutil
from websockets.asyncio.client import connect

from eights.server import limits
from eights.server.accounts import invitations

from .measuring import (
    Program,
    high_water_megabytes,
    percentile,
    ports_in,
    scratch_home,
    serve_command,
)

PROMPT = re.compile(r"\n(Your turn|Waiting|Game over|Lobby|Table \d+): $")


class Client:
    """Reads all the time, as a terminal does, and times a line from Enter to its reply's prompt."""

    def __init__(self, name):
        self.name, self.key, self.code = name, None, None

    async def connect(self, ports):
        await self.log_in(ports)
        self.text, self.heard = "", asyncio.Event()
        self.reader = asyncio.create_task(self.read())
        await self.until("Welcome")

    async def read(self):
        async for text in self.output():
            self.text += text
            self.heard.set()

    async def until(self, marker):
        while not PROMPT.search(self.text.partition(marker)[2]):
            self.heard.clear()
            await self.heard.wait()

    async def ask(self, line):
        self.text, start = "", time.perf_counter()
        await self.enter(line)
        await self.until(f"{line}\r")
        return 1000 * (time.perf_counter() - start)

    def drop(self):
        self.reader.cancel()
        self.connection.abort()


class SshClient(Client):
    async def log_in(self, ports):
        self.connection = await asyncssh.connect(
            "127.0.0.1",
            ports.ssh,
            username=self.name,
            client_keys=self.key and [self.key],
            password=self.code,
            known_hosts=None,
            config=None,
            agent_path=None,
            x509_trusted_certs=None,
            gss_host=None,
        )
        self.process = await self.connection.create_process(term_type="xterm")

    async def output(self):
        while text := await self.process.stdout.read(65536):
            yield text

    async def enter(self, line):
        self.process.stdin.write(f"{line}\r")


class LinkClient(Client):
    """It lays each reply out as a terminal would, so that both kinds are read alike."""

    async def log_in(self, ports):
        self.socket = await connect(
            f"ws://127.0.0.1:{ports.web}/play", proxy=None, open_timeout=60, ping_interval=None
        )
        self.connection = self.socket.transport
        await self.socket.send(json.dumps({"name": self.name, "code": self.code}))

    async def output(self):
        async for message in self.socket:
            reply = json.loads(message)
            yield "\n".join(["", *reply["lines"], f"{reply['prompt']} "])

    async def enter(self, line):
        self.text = f"{line}\r"
        await self.socket.send(json.dumps({"line": line}))


def admitted_clients(folder):
    """The first quarter have keys, and the second half come by link."""
    count = limits.CONNECTED_PLAYERS
    clients = [(SshClient if n < count / 2 else LinkClient)(f"Friend{n}") for n in range(count)]
    folder.mkdir()
    with invitations.changing(folder) as invited, (folder / "authorized_keys").open("wb") as listed:
        for client in clients[: count // 4]:
            client.key = asyncssh.generate_private_key("ssh-ed25519")
            listed.write(client.key.export_public_key())
        for client in clients[count // 4 :]:
            invitation, client.code = invitations.new_invitation(client.name)
            invited[invitations.player_id(client.name)] = invitation
    return clients


@contextmanager
def running_server(log_path):
    with (
        log_path.open("w") as log,
        Program(serve_command(), stdout=log) as server,
    ):
        while not (ports := ports_in(log_path.read_text())):
            server.check()
            time.sleep(0.05)
        yield server, ports
    assert not re.search("fault|Refused|Cannot", log_path.read_text())


async def while_it_runs(server, work):
    """Do the work, but stop if the server dies, since its clients would wait for ever."""
    task = asyncio.create_task(work)
    while not task.done() and server.poll() is None:
        await asyncio.wait([task], timeout=0.5)
    if not task.done() or task.exception():
        await asyncio.sleep(0.5)  # A client may notice just before the process has gone.
        server.check()
    await task


async def connect_at_once(clients, ports):
    start = time.perf_counter()
    await asyncio.gather(*(client.connect(ports) for client in clients))
    print(f"{len(clients)} connected at once in {time.perf_counter() - start:.1f} s")


async def seat(table, level):
    host, *friends = table
    await host.ask(f"host players {len(table) + 1} hands 1000 hints level {level}")
    for friend in friends:
        await friend.ask(f"join {host.name}")
    await host.ask("start")
    for friend in friends:
        await friend.until("Hand 1")


async def seat_all(tables, levels):
    for client in (client for table in tables for client in table):
        await client.ask("mute")  # Or most of the run would go on news of tables opening.
    for table, level in zip(tables, levels, strict=True):
        await seat(table, level)


async def keep_moving(table, moves, pause, times):
    start = time.perf_counter() + random.random() * pause
    for number in range(moves):
        await asyncio.sleep(start + number * pause - time.perf_counter())
        while not (movers := [client for client in table if client.text.endswith("Your turn: ")]):
            await asyncio.sleep(0.005)
        times[type(movers[0]).__name__].append(await movers[0].ask("play best"))


async def play(server, tables, levels, given):
    times, used = {level: defaultdict(list) for level in levels}, sum(server.cpu_times()[:2])
    moves = int(given.seconds / given.pause)
    seated = zip(tables, levels, strict=True)
    await asyncio.gather(
        *(keep_moving(each, moves, given.pause, times[level]) for each, level in seated)
    )
    for level, by_kind in times.items():
        for kind, taken in sorted(by_kind.items()):
            print(
                f"{kind}, {len(taken)} moves against {level}: median {median(taken):.1f} ms,",
                f"99th percentile {percentile(taken, 0.99):.1f} ms",
            )
    used = sum(server.cpu_times()[:2]) - used
    peak = sum(high_water_megabytes(each.pid) for each in [server, *server.children()])
    print(f"{1000 * used / (moves * len(tables)):.1f} ms of CPU a move, {peak:.0f} MB at most")


async def measure(home, given):
    clients = admitted_clients(home / "server")
    tables = [clients[number :: limits.TABLES] for number in range(limits.TABLES)]
    levels = ["expert"] * given.experts + ["standard"] * (limits.TABLES - given.experts)
    for is_first_run in (True, False):
        with running_server(home / "log") as (server, ports):
            process = psutil.Process(server.pid)
            await while_it_runs(server, connect_at_once(clients, ports))
            if is_first_run:
                await while_it_runs(server, seat_all(tables, levels))
            await while_it_runs(server, play(process, tables, levels, given))
            for client in clients:
                client.drop()
            await asyncio.sleep(0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seconds", type=int, default=30, help="of play, before and after the restart"
    )
    parser.add_argument("--pause", type=float, default=1, help="seconds between a table's moves")
    parser.add_argument("--experts", type=int, default=0, help="tables that play against expert")
    given = parser.parse_args()
    gc.disable()  # A pause here would be counted against the server.
    with scratch_home() as home:
        asyncio.run(measure(home, given))


if __name__ == "__main__":
    main()
