"""Ways to set up a position, and checks that several test files share."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from eights.conversation import Conversation
from eights.engine import DECK, RULE_SETS, Card, Game, Move, Setup
from eights.engine.cards import cards_in, set_of_bits
from eights.engine.events import Deal, Draw
from eights.frontends import layout
from eights.options.definitions import PEOPLE, as_text, tidy
from eights.options.settings import SETTINGS
from eights.play.commands.all_commands import COMMANDS
from eights.play.outcome import Outcome
from eights.play.session import Session
from eights.storage.profile import Profile
from eights.table import Table, seats_for

ROOT = Path(__file__).parent.parent
EIGHTS = [sys.executable, "-m", "eights"]
CLASSIC = RULE_SETS["classic"]


def cards(codes):
    return [Card.parse(code) for code in codes.split()]


def given(setup, house="", rules=CLASSIC, seed=0, **changes):
    """A game from a given position, such as "8C 4D / 5S / top 5H / stock only"."""
    changes |= {"house": house} if house else {}
    return Game(rules.vary(**changes), seed, setup=Setup.parse(setup))


def make(game, *moves):
    """Make moves such as "4D", "8C hearts" and "draw". Returns the events of the last."""
    for move in moves:
        events = game.apply(Move.parse(move if move in ("draw", "pass") else f"play {move}"))
    return events


def legal(game):
    return [str(move).removeprefix("play ") for move in game.legal_moves()]


def rearranged(game, seat, random):
    """A copy of the game with the cards hidden from a seat dealt out afresh, in its log too."""
    twin = game.as_of(len(game.moves))
    now = twin.position
    others = [other for other in range(game.rules.players) if other != seat]
    hidden = now.stock + [card.bit for other in others for card in cards_in(now.hands[other])]
    random.shuffle(hidden)
    for other in others:
        now.hands[other] = set_of_bits(hidden.pop() for _ in range(now.board.counts[other]))
    now.stock = hidden
    twin.seed = now.seed = game.seed ^ 1
    twin.log[:] = [_with_other_cards(event, seat, random) for event in twin.log]
    return twin


def _with_other_cards(event, seat, random):
    if type(event) is Draw and event.seat != seat:
        return event._replace(card=random.choice(DECK))
    if type(event) is Deal:
        hands = [tuple(random.sample(DECK, len(hand))) for hand in event.hands]
        hands[seat] = event.hands[seat]
        return event._replace(hands=tuple(hands))
    return event


class Player:
    """Types at a game with no front end and no files."""

    def __init__(self, game, humans=1, level="standard", folder=None, **settings):
        profile = Profile(False, False, folder)
        overrides = tidy(as_text({"wait": False} | settings), SETTINGS | PEOPLE)
        self.session = Session(profile, COMMANDS, overrides)
        seats = seats_for(range(1, humans + 1), game.rules.players, *level.split(","))
        self.session.sit(Table(game, seats))
        self.game, self.conversation = game, Conversation(self.session)
        self.reply = self.conversation.reply(
            Outcome(self.session.viewpoint.opening()).then(self.session.catch_up())
        )

    def type(self, *lines):
        """Returns the last reply, without its prompt."""
        for line in lines:
            self.reply = self.conversation.respond(line)
        return " ".join(self.reply.text)

    @property
    def screen(self):
        """The last reply as it is written, with its prompt."""
        return "".join(layout.pieces(self.reply))

    @property
    def moves(self):
        return [str(move).removeprefix("play ") for move in self.game.moves]


def pipe(options, script=b"", **more):
    command = [*EIGHTS, *options.split()]
    return subprocess.run(command, input=script, capture_output=True, timeout=120, **more)


class Terminal(object if sys.platform == "win32" else pexpect.spawn):
    """A program on a real terminal. `log` is all that it has written so far."""

    def __init__(self, command, columns=80, term="xterm"):
        if sys.platform == "win32":
            pytest.skip("it needs a Unix terminal")
        environment = os.environ | {"TERM": term}
        super().__init__(
            command[0], command[1:], env=environment, dimensions=(24, columns), timeout=60
        )
        self.delaybeforesend, self.delayafterclose, self.log = None, 0.01, b""

    def read_nonblocking(self, size=1, timeout=-1):
        data = super().read_nonblocking(size, timeout)
        self.log += data
        return data

    def until(self, *patterns):
        """Wait for one of the patterns, and return its index."""
        found = self.expect([*patterns, pexpect.EOF, pexpect.TIMEOUT])
        assert found < len(patterns), f"no {patterns} in:\n{self.log.decode()}"
        return found

    def ask(self, line, *patterns):
        self.send(f"{line}\r")
        return self.until(*patterns or ["\nYour turn: "])

    def finish(self):
        self.expect(pexpect.EOF)
        self.close()
        return self.exitstatus


def assert_only_text(output):
    assert not re.search(rb"[^\x20-\x7e\b\r\n]", output), output


def need(is_there, reason):
    """Skip a test that cannot run on this machine, except in CI."""
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def program(name):
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    need(path, f"{name} is not installed")
    return path


def ssh_key(path):
    subprocess.run([program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


def ssh(port, key, user, *options):
    settings = "StrictHostKeyChecking=no UserKnownHostsFile=/dev/null IdentitiesOnly=yes"
    settings += " IdentityAgent=none BatchMode=yes LogLevel=ERROR"
    flags = [f"-o{setting}" for setting in settings.split()]
    return [
        *[program("ssh"), "-F", "/dev/null", "-i", str(key), "-p", str(port), *flags, *options],
        f"{user}@127.0.0.1",
    ]
