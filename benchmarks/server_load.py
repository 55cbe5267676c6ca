"""200 players at 100 tables on one loopback server, and then 1,000 dropped connections."""

import argparse
import asyncio
import gc
import random
import re
import time
from statistics import median

import asyncssh
import psutil

from .measuring import open_server, percentile, scratch_home

TABLES, DROPS = 100, 1000
PROMPT = re.compile(r"\n(Your turn|Waiting|Game over|Lobby): $")


class Client:
    """Reads all the time, as a terminal does, and times a line from Enter to its reply's prompt."""

    async def connect(self, port, name):
        key = asyncssh.generate_private_key("ssh-ed25519")
        nothing_local = {"known_hosts": None, "config": None, "agent_path": None}
        self.connection = await asyncssh.connect(
            "127.0.0.1", port, username=name, client_keys=[key], **nothing_local
        )
        self.process = await self.connection.create_process(term_type="xterm")
        self.text, self.prompted = "", asyncio.Condition()
        self.reader = asyncio.create_task(self.read())
        await self.until("Welcome")
        return self

    async def read(self):
        while text := await self.process.stdout.read(65536):
            self.text += text
            async with self.prompted:
                self.prompted.notify_all()

    async def until(self, marker):
        async with self.prompted:
            await self.prompted.wait_for(lambda: PROMPT.search(self.text.partition(marker)[2]))

    async def ask(self, line):
        self.text, start = "", time.perf_counter()
        self.process.stdin.write(f"{line}\r")
        await self.until(f"{line}\r")
        return 1000 * (time.perf_counter() - start)

    def drop(self):
        self.reader.cancel()
        self.connection.abort()


async def seat_pair(port, number, level):
    host, friend = [await Client().connect(port, f"{role}{number}") for role in ("Host", "Friend")]
    await host.ask(f"host players 3 hands 1000 hints level {level}")
    await friend.ask(f"join host{number}")
    await host.ask("start")
    await friend.until("Hand 1")
    return host, friend


async def keep_moving(pair, seconds, times):
    """Two moves a second at each table: one for each of its people."""
    start = time.perf_counter() + random.random()
    for tick in range(2 * seconds):
        await asyncio.sleep(start + tick / 2 - time.perf_counter())
        while not (movers := [client for client in pair if client.text.endswith("Your turn: ")]):
            await asyncio.sleep(0.005)
        times.append(await movers[0].ask("play best"))


def megabytes(server):
    return sum(each.memory_info().rss for each in [server, *server.children()]) / 2**20


async def measure(server, port, seconds, experts):
    levels = ["expert"] * experts + ["standard"] * (TABLES - experts)
    pairs = [await seat_pair(port, number, level) for number, level in enumerate(levels)]
    times = {level: [] for level in levels}
    await asyncio.gather(
        *(
            keep_moving(pair, seconds, times[level])
            for pair, level in zip(pairs, levels, strict=True)
        )
    )
    for level, taken in times.items():
        print(
            f"{len(taken)} moves against {level}: median {median(taken):.1f} ms,",
            f"99th percentile {percentile(taken, 0.99):.1f} ms",
        )
    print(f"{megabytes(server):.0f} MB")
    for client in (client for pair in pairs for client in pair):
        client.drop()
    for drops in (0, DROPS, DROPS):
        for _ in range(drops):
            client = await Client().connect(port, "Brief")
            client.process.stdin.write("new\r")
            client.drop()
        await asyncio.sleep(1)
        print(
            f"after {drops} more drops: {server.num_fds()} descriptors, {megabytes(server):.0f} MB"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--experts", type=int, default=0, help="tables that play against expert")
    given = parser.parse_args()
    gc.disable()  # A pause here would be counted against the server.
    with scratch_home(), open_server() as (server, port):
        asyncio.run(measure(psutil.Process(server.pid), port, given.seconds, given.experts))


if __name__ == "__main__":
    main()
