"""How often a braille display must pan to show a reply, through real BRLTTY with its defaults.

Needs Debian's brltty and liblouis-bin. BRLTTY reads the screen from shared memory, as it does for
GNU Screen, and its virtual display driver tells a socket what the cells show.
"""

import argparse
import ctypes
import os
import re
import socket
import tempfile
from contextlib import ExitStack, contextmanager
from select import select
from statistics import mean

import pyte

from eights.engine import Card, Game, Suit
from eights.frontends.braille_row import MORE_ABOVE
from eights.language.languages import load
from eights.language.speaking.speaker import Speaker
from eights.messages import Message
from eights.options.settings import BRAILLE, Settings
from eights.players.levels import choose
from tests.support import CLASSIC, Player

from .measuring import Program, output_of

COLUMNS, ROWS = 80, 24
TABLES = {
    "computer braille": "en-nabcc.utb",
    "uncontracted UEB": "en-ueb-g1.ctb",
    "contracted UEB": "en-ueb-g2.ctb",
}
LANGUAGE_TABLES = {
    "en": "en-ueb-g1.ctb",
    "es": "es-g1.ctb",
    "fr": "fr-bfu-comp6.utb",
    "de": "de-g0.utb",
    "it": "it-it-comp6.utb",
    "pt": "pt-pt-g1.utb",
    "ru": "ru-litbrl.ctb",
}
SEGMENT_BYTES, CREATE_PRIVATE, REMOVE = 20_000, 0o1700, 0
MOST_PANS, SECONDS_TO_CONNECT = 100, 60


def exchanges(seeds, players, **settings):
    """Each move of whole games, as typed, with the reply to it."""
    for seed in seeds:
        player = Player(Game(CLASSIC.vary(players=players), seed), **BRAILLE | settings)
        while not player.game.over:
            line = str(choose("standard", player.reply.view)).removeprefix("play ").lower()
            player.type(line)
            assert player.reply.refusal is None
            yield line, player.screen


class Display:
    def __init__(self, program, connection, memory, cells):
        self._program = program
        self._connection, self._memory, self._cells = connection, memory, cells
        self._screen, self.shown = pyte.Screen(COLUMNS, ROWS), ""
        self._send(f"cells {cells}")
        self.write("Ready: ")

    def write(self, text):
        """Put text on the screen, and wait until the display has followed the cursor."""
        screen = self._screen
        pyte.Stream(screen).feed(text.replace("\n", "\r\n"))
        header = bytes([COLUMNS, ROWS, screen.cursor.x, screen.cursor.y])
        image = header + "".join(screen.display).encode("latin-1") + b"\7" * (COLUMNS * ROWS)
        ctypes.memmove(self._memory, image, len(image))
        self._watch(patience=2)

    def pans_to_start_of(self, reply):
        """Pan left until the display shows the start of the reply, then go back to the cursor."""
        start, pans = reply.split("\n")[0][: self._cells].rstrip(), 0
        while self.shown != start:
            assert pans < MOST_PANS, reply
            self._send("FWINLT")
            # A pan from one blank window to another is not announced.
            self._watch(patience=2 if self.shown else 0.2)
            pans += 1
        if pans:
            self._send("HOME")
            self._watch(patience=2)
        return pans

    def _send(self, command):
        try:
            self._connection.sendall(f"{command}\n".encode())
        except ConnectionError:
            self._hung_up()

    def _receive(self):
        try:
            return self._connection.recv(65_536) or self._hung_up()
        except ConnectionError:
            return self._hung_up()

    def _hung_up(self):
        self._program.terminate()
        self._program.stop_with_cause()

    def _watch(self, patience):
        told = b""
        while select([self._connection], [], [], 0.06 if b"Visual" in told else patience)[0]:
            told += self._receive()
        for cells in re.findall(r'Visual "(.*)"', told.decode()):
            self.shown = cells.rstrip()


@contextmanager
def brltty(cells):
    libc = ctypes.CDLL(None)
    libc.shmat.restype = ctypes.c_void_p
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        segment = libc.shmget(libc.ftok(home.encode(), ord("b")), SEGMENT_BYTES, CREATE_PRIVATE)
        assert segment >= 0
        stack.callback(libc.shmctl, segment, REMOVE, None)
        memory = libc.shmat(segment, None, 0)
        ctypes.memmove(memory, bytes([COLUMNS, ROWS]), 2)
        server = stack.enter_context(socket.create_server(f"{home}/cells", family=socket.AF_UNIX))
        options = "--no-daemon --quiet --no-api --standard-error --speech-driver=no"
        options += " --configuration-file=/dev/null --screen-driver=sc --text-table=en-nabcc"
        options += f" --braille-driver=vr --braille-device=client:{home}/cells"
        options += f" --writable-directory={home} --updatable-directory={home}"
        command, environment = ["brltty", *options.split()], os.environ | {"HOME": home}
        program = stack.enter_context(Program(command, env=environment))
        for _ in range(SECONDS_TO_CONNECT):
            program.check()
            if select([server], [], [], 1)[0]:
                break
        server.settimeout(1)
        yield Display(program, stack.enter_context(server.accept()[0]), memory, cells)


def pans_for_each(played, cells):
    with brltty(cells) as display:
        for line, reply in played:
            display.write(line)
            display.write(f"\n{reply}")
            yield display.pans_to_start_of(reply)


def translated(rows, table):
    command = ["lou_translate", f"unicode.dis,{table}"]
    text = "".join(f"{row}\n" for row in rows)
    return output_of(command, text.encode()).decode().splitlines()


def share_on_one_row(replies, table, cells):
    """The share of replies that fit with the cursor, once liblouis has translated them."""
    rows = translated([reply for reply in replies if "\n" not in reply], table)
    return sum(len(row) < cells for row in rows) / len(replies)


def check_codes(code, table):
    """Whether a language's 52 codes stay apart in its own braille, and the cells that they take."""
    speaker = Speaker(load(code), Settings(verbosity="brief", cards="codes"))
    cards = [Card(suit, rank) for suit in Suit for rank in range(1, 14)]
    rows = translated([speaker.say(Message("top_plain", card=card)) for card in cards], table)
    clear = set(rows) - set(translated(range(1000), table))  # A letter may read as a digit.
    signs = " ".join(translated(["+", "=", MORE_ABOVE], table))
    return f"{len(clear)} distinct codes, {mean(map(len, rows)):.1f} cells each; signs {signs}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="through BRLTTY")
    parser.add_argument("--translated-games", type=int, default=100, help="through liblouis")
    parser.add_argument("--seed", type=int, default=7_000_000)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--cells", type=int, nargs="+", default=[40, 20])
    given = parser.parse_args()
    for code, table in LANGUAGE_TABLES.items():
        print(f"{code}, {table}: {check_codes(code, table)}")
    for cells in given.cells:
        width = {"width": str(cells)}
        many = exchanges(
            range(given.seed, given.seed + given.translated_games), given.players, **width
        )
        replies = [reply for _, reply in many]
        for name, table in TABLES.items():
            share = share_on_one_row(replies, table, cells)
            print(f"{cells} cells, {name}: {share:.1%} of {len(replies)} replies fit", flush=True)
        if given.games:
            few = exchanges(range(given.seed, given.seed + given.games), given.players, **width)
            pans = list(pans_for_each(few, cells))
            print(
                f"{cells} cells, BRLTTY: {pans.count(0) / len(pans):.1%} of {len(pans)} replies "
                f"need no pan; {mean(pans):.2f} pans a reply, at most {max(pans)}",
                flush=True,
            )


if __name__ == "__main__":
    main()
