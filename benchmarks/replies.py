"""Milliseconds from Enter to the next prompt, for every command through every interface."""

import json
import re
import shlex
import shutil
import sys
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from itertools import product
from statistics import median
from subprocess import PIPE

from websockets.sync.client import connect

from eights.conversation import Conversation
from eights.engine import RULE_SETS, Game
from eights.frontends import layout
from eights.language.languages import load
from eights.play import starting
from eights.play.commands.all_commands import COMMANDS
from eights.play.session import Session
from eights.players.levels import choose
from eights.server import limits
from eights.storage.games_folder import SavedGames
from eights.storage.profile import Profile
from eights.storage.save_file import NAMED, SaveFile
from eights.table import Table, seats_for
from tests.frontends.test_openssh import start_sshd
from tests.support import EIGHTS, ROOT, Terminal, ssh, ssh_key

from .measuring import Program, milliseconds, open_server, percentile, scratch_home
from .site import ASK, browser_at

MOVES, REPEATS, EXPERT_ROUNDS = 200, 3, 40
COACHING = ["hint", "hint expert", "review"]
OTHERS = (
    "why|hand|top|moves|counts|status|score|played|unseen|history|repeat|rules|help|seed|stats|"
    "set sort suit|save 77|load|delete 77|yes|xyzzy|tutorial|leave|new|load 1"
).split("|")
SEATS = {2: RULE_SETS["classic"], 8: RULE_SETS["switch"].vary(players=8)}
PROMPTS = "|".join(
    load(code).sentence(f"prompt_{name}")[1:]
    for code in ("en", "ru")
    for name in ("your_turn", "lobby", "game_over")
)
PROMPT = re.compile(rf"({PROMPTS}): $".encode())
MORE = "|".join(f"{load(code).sentence('prompt_more')}: $" for code in ("en", "ru")).encode()


def table_after(hands, players, level="standard"):
    game = Game(SEATS[players].vary(hands=1000), 9_000_000 + hands)
    while game.hand_number <= hands or game.turn:
        game.apply(choose("standard", game.view(game.turn)))
    return Table(game, seats_for(["Sam"], players, level))


@contextmanager
def library(home):
    conversation = Conversation(Session(Profile(personal=True, autosaves=True), COMMANDS))
    conversation.reply(starting.first_game(conversation.session, {}))
    yield lambda line: layout.pieces(conversation.respond(line))


@contextmanager
def pipe(home):
    with Program(EIGHTS, stdin=PIPE, stdout=PIPE, bufsize=0) as game:

        def ask(line):
            with suppress(BrokenPipeError):  # The read finds that it has ended.
                game.stdin.write(f"{line}\n".encode())
            output = b""
            while not PROMPT.search(output):
                output += game.stdout.read(65536) or game.stop_with_cause()

        ask("# Only the opening is read.")
        yield ask


@contextmanager
def on_a_terminal(command):
    with Terminal(command) as game:
        game.delayafterread = None
        game.until(PROMPT)

        def ask(line):
            is_paged = game.ask(line, PROMPT, re.compile(MORE))
            while is_paged:
                is_paged = game.ask("", PROMPT, re.compile(MORE))

        yield ask


def terminal(home):
    return on_a_terminal(EIGHTS)


@contextmanager
def openssh(home):
    server, client = start_sshd(home, shlex.join(["env", f"EIGHTS_HOME={home}", *EIGHTS]))
    with server:
        try:
            with on_a_terminal(client) as ask:
                yield ask
        finally:
            server.terminate()


def give_games(home, ask):
    ask("set sort suit")  # It makes the player's folder.
    [player] = (home / "server" / "players").iterdir()
    shutil.copytree(home / "games", player / "games")
    return ask


@contextmanager
def serve(home):
    key = ssh_key(home / "key")
    with open_server() as (_, ports), on_a_terminal(ssh(ports.ssh, key, "sam")) as ask:
        yield give_games(home, ask)


@contextmanager
def link(home):
    with (
        open_server() as (_, ports),
        connect(f"ws://127.0.0.1:{ports.web}/play", proxy=None) as socket,
    ):

        def exchange(**message):
            socket.send(json.dumps(message, ensure_ascii=False))
            socket.recv()

        exchange(secret="0" * 32)
        exchange(line="Sam")
        yield give_games(home, lambda line: exchange(line=line))


@contextmanager
def site(home):
    """It needs the site in dist/site. Each time includes a call to the browser and back."""
    with browser_at(ROOT / "dist" / "site") as open_page:
        page = open_page()
        with page.expect_file_chooser() as chooser:
            page.click("[data-label=open]")
        chooser.value.set_files(home / "games" / "game-1.json")
        page.get_by_text("Added 1 game").wait_for()
        yield lambda line: page.evaluate(ASK, line)


def in_language(line, code):
    if line in ("xyzzy", "yes"):
        return line
    return " ".join(word if word.isdigit() else load(code).term(word) for word in line.split())


def time_commands(interface, table, code):
    times = defaultdict(list)
    with scratch_home() as home:
        SavedGames(home / "games").file("1").store(table, NAMED)
        with interface(home) as ask:
            ask(f"set language {code}")
            ask("load 1")
            for line in ["play best"] * MOVES + ["play best", "undo", *COACHING, *OTHERS] * REPEATS:
                if interface in (serve, link):  # Stay within the server's allowance of lines.
                    is_costly = line.startswith(("hint", "review"))
                    time.sleep((limits.COSTLY_LINES if is_costly else 2) / limits.LINES_A_SECOND)
                times[line].append(milliseconds(ask, in_language(line, code)))
    return times


def report(title, times):
    moves, coaching = times.pop("play best"), {line: max(times.pop(line)) for line in COACHING}
    slowest = sorted(times, key=lambda line: -median(times[line]))[:3]
    print(
        f"{title}: move and save {median(moves):.1f},",
        f"99th percentile {percentile(moves, 0.99):.1f};",
        ", ".join(f"{line} {taken:.0f}" for line, taken in coaching.items()) + "; slowest others:",
        ", ".join(f"{line} {median(times[line]):.1f}" for line in slowest),
        flush=True,
    )


def time_experts(players):
    """At a terminal. `play best` is the expert's too, so each reply has one choice more."""
    times = defaultdict(list)
    with scratch_home() as home:
        SavedGames(home / "games").file("1").store(table_after(1, players, "expert"), NAMED)
        with terminal(home) as ask:
            ask("load 1")
            for line in (["play best"] * 20 + ["hint", "review"]) * EXPERT_ROUNDS:
                times[line].append(milliseconds(ask, line))
    print(
        f"{players - 1} experts: move {percentile(times['play best'], 0.99):.0f} at the 99th",
        f"percentile; slowest hint {max(times['hint']):.0f}, review {max(times['review']):.0f}",
    )


def main():
    interfaces = {
        each.__name__: each for each in (library, pipe, terminal, openssh, serve, link, site)
    }
    tables = {
        (hands, players): table_after(hands, players) for hands in (0, 100) for players in SEATS
    }
    for name in sys.argv[1:] or interfaces:
        for ((hands, players), table), code in product(tables.items(), ("en", "ru")):
            times = time_commands(interfaces[name], table, code)
            report(f"{name}, {hands} hands, {players} seats, {code}", times)
    for players in SEATS:
        time_experts(players)
    with scratch_home() as home:
        for hands in (10, 100, 990):
            file, table = SaveFile(home / f"{hands}.json"), table_after(hands, 2)
            file.store(table, NAMED)
            taken, moves = min(milliseconds(file.load) for _ in range(3)), len(table.game.moves)
            print(f"loading {moves} moves: {taken:.0f}, or {1000 * taken / moves:.1f} us a move")


if __name__ == "__main__":
    main()
