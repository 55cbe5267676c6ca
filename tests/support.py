"""Ways to set up a position, and checks that several test files share."""

import os
import re
import shutil
import subprocess
import sys
from itertools import chain, combinations
from pathlib import Path

import pexpect
import pytest
from hypothesis import strategies as st

from eights.commands.interpreter import Interpreter
from eights.engine import DECK, RULE_SETS, Card, Game, Move
from eights.engine.cards import card_set, cards_in
from eights.engine.moves import LAYS
from eights.engine.rules import DRAW_LIMITS, HOUSE_RULES
from eights.session import Session
from eights.storage.keeper import Keeper
from eights.table import Table, seats_for

ROOT = Path(__file__).parent.parent
EIGHTS = [sys.executable, "-m", "eights"]
CLASSIC = RULE_SETS["classic"]
HOUSE_COMBINATIONS = list(chain.from_iterable(combinations(HOUSE_RULES, n) for n in range(5)))

seeds = st.integers(0, 2**128 - 1)


def any_rules(house):
    return st.builds(
        lambda rules, players, draw, length: rules.vary(
            players=players, draw=draw, house=house, **length
        ),
        st.sampled_from(list(RULE_SETS.values())),
        st.integers(2, 4),
        st.sampled_from(list(DRAW_LIMITS)),
        st.sampled_from([{"hands": 1}, {"hands": 2}, {"target": 30}]),
    )


each_house = pytest.mark.parametrize("house", HOUSE_COMBINATIONS, ids=lambda h: "+".join(h) or "no")


def cards(codes):
    return [Card.parse(code) for code in codes.split()]


def stacked(hands, top, stock="", rules=CLASSIC):
    """A game dealt just these hands, with this stock next and the other cards under it."""
    hands = [cards(hand) for hand in hands]
    order = [*chain.from_iterable(zip(*hands, strict=True)), *cards(top), *cards(stock)]
    return Game(rules.vary(players=len(hands)), deck=order + [c for c in DECK if c not in order])


def position(hands, top, stock="", rules=CLASSIC, pile=""):
    """A game in the middle of a hand, with no other cards in play. It cannot be rewound."""
    game = Game(rules.vary(players=len(hands)))
    now = game.position
    now.hands = [card_set(cards(hand)) for hand in hands]
    now.undrawn = [card.bit for card in reversed(cards(stock))]
    now.showing = LAYS[DECK.index(Card.parse(top))]
    now.fits, now.pile = now.showing.fits, card_set(cards(f"{top} {pile}"))
    return game


def make(game, *moves):
    """Make moves such as "4D", "8C hearts" and "draw". Returns the events of the last."""
    for move in moves:
        events = game.apply(Move.parse(move if move in ("draw", "pass") else f"play {move}"))
    return events


def legal(game):
    return [str(move).removeprefix("play ") for move in game.legal_moves()]


def rearranged(game, seat, random):
    """A copy of the game with the cards hidden from a seat dealt out afresh."""
    twin = game.as_of(len(game.moves))
    now = twin.position
    others = [other for other in range(game.rules.players) if other != seat]
    hidden = now.undrawn + [card.bit for other in others for card in cards_in(now.hands[other])]
    random.shuffle(hidden)
    for other in others:
        now.hands[other] = sum(hidden.pop() for _ in range(now.hands[other].bit_count()))
    now.undrawn = hidden
    twin.seed = now.seed = game.seed ^ 1
    return twin


class Player:
    """Types at a game with no front end and no files."""

    def __init__(self, game, humans=1, level="standard", **settings):
        self.session = Session(Keeper(personal=False, autosave=False), settings)
        people = [f"Player {number + 1}" for number in range(humans)]
        self.session.sit(Table(game, seats_for(people, game.rules.players, level)))
        self.game, self.interpreter = game, Interpreter(self.session)
        self.session.play_forced_moves()
        self.reply = self.interpreter.reply(lambda: self.session.opening() + self.session.news())

    def type(self, *lines):
        for line in lines:
            self.reply = self.interpreter.respond(line)
        return " ".join(self.reply.lines)


def pipe(options, script=b"", **more):
    command = [*EIGHTS, *options.split()]
    return subprocess.run(command, input=script, capture_output=True, timeout=120, **more)


class Terminal(pexpect.spawn):
    """A program on a real terminal. `log` is all that it has written so far."""

    def __init__(self, command, columns=80, term="xterm"):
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
