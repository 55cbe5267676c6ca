"""Milliseconds from Enter to the next prompt, for every command through every interface."""

import re
import shlex
import shutil
import subprocess
import time
from collections import defaultdict
from contextlib import contextmanager
from statistics import median

from eights import starting
from eights.commands.interpreter import Interpreter
from eights.engine import RULE_SETS, Game
from eights.players.levels import choose
from eights.server import limits
from eights.session import Session
from eights.storage.keeper import Keeper
from eights.storage.saves import SaveFile
from eights.storage.shelf import NAMED, Shelf
from eights.table import Table, seats_for
from tests.support import EIGHTS, Terminal, ssh, ssh_key
from tests.test_openssh import start_sshd

from .measuring import milliseconds, open_server, percentile, scratch_home

MOVES, REPEATS = 300, 3
QUESTIONS = "hint|hint expert|hand|top|moves|counts|status|score|played|history|repeat|rules|help"
OTHERS = "seed|stats|set sort suit|save copy|load|review|tutorial|leave|new|load start"
PROMPT = re.compile(rb"\n(Your turn|Lobby|Game over): $")


def table_after(hands, level="standard", players=2):
    game = Game(RULE_SETS["classic"].vary(hands=1000, players=players), 9_000_000 + hands)
    while game.hand_number <= hands or game.turn:
        game.apply(choose("standard", game.view(game.turn)))
    return Table(game, seats_for(["Sam"], players, level))


@contextmanager
def library(home):
    session = Session(Keeper(personal=True, autosave=True))
    starting.first_game(session, {})
    yield Interpreter(session).respond


@contextmanager
def pipe(home):
    with subprocess.Popen(EIGHTS, stdin=-1, stdout=-1, bufsize=0) as game:

        def ask(line):
            game.stdin.write(f"{line}\n".encode())
            output = b""
            while not PROMPT.search(output):
                output += game.stdout.read(65536)

        ask("# Only the opening is read.")
        yield ask


@contextmanager
def on_a_terminal(command):
    with Terminal(command) as game:
        game.delayafterread = None
        game.until(PROMPT)
        yield lambda line: game.ask(line, PROMPT)


def terminal(home):
    return on_a_terminal(EIGHTS)


@contextmanager
def openssh(home):
    server, client = start_sshd(home, shlex.join(["env", f"EIGHTS_HOME={home}", *EIGHTS]))
    with server, on_a_terminal(client) as ask:
        yield ask
        server.terminate()


@contextmanager
def serve(home):
    with open_server() as (_, port), on_a_terminal(ssh(port, ssh_key(home / "key"), "sam")) as ask:
        [player] = (home / "server" / "players").iterdir()
        shutil.copytree(home / "games", player / "games")
        yield ask


def time_commands(interface, table, moves=MOVES):
    times = defaultdict(list)
    with scratch_home() as home:
        Shelf(home / "games").file("start").store(table, NAMED)
        with interface(home) as ask:
            ask("load start")
            others = ["play best", "undo", *QUESTIONS.split("|"), *OTHERS.split("|")]
            for line in ["play best"] * moves + others * REPEATS:
                if interface is serve:  # Stay within the server's allowance of lines.
                    time.sleep(1.5 / limits.LINES_A_SECOND)
                times[line].append(milliseconds(ask, line))
    return times


def report(title, times):
    moves, review = times.pop("play best"), times.pop("review")
    slowest = sorted(times, key=lambda line: -median(times[line]))[:3]
    print(
        f"{title}: move and save {median(moves):.1f},",
        f"99th percentile {percentile(moves, 0.99):.1f};",
        f"review {max(review):.0f}; slowest others:",
        ", ".join(f"{line} {median(times[line]):.1f}" for line in slowest),
        flush=True,
    )


def main():
    for interface in (library, pipe, terminal, openssh, serve):
        for hands in (0, 100):
            times = time_commands(interface, table_after(hands))
            report(f"{interface.__name__}, after {hands} hands", times)
    for players in (2, 4):
        times = time_commands(terminal, table_after(0, "expert", players), moves=2000)
        report(f"terminal, expert, {players} players", times)
    with scratch_home() as home:
        for hands in (10, 100, 990):
            file, table = SaveFile(home / f"{hands}.json"), table_after(hands)
            file.store(table, NAMED)
            taken, moves = min(milliseconds(file.load) for _ in range(3)), len(table.game.moves)
            print(f"loading {moves} moves: {taken:.0f}, or {1000 * taken / moves:.1f} us a move")


if __name__ == "__main__":
    main()
