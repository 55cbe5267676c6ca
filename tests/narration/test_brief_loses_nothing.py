"""Brief loses nothing: a listener who has only the narration always knows what the engine knows."""

import re
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from eights.engine import Card, Suit
from eights.engine.cards import JOKER, cards_in
from eights.engine.lookups import suit_to_follow
from eights.table import COMPUTER_NAMES

from ..random_games import games, random_move
from ..support import Player

RANKS = {"ace": 1, "jack": 11, "queen": 12, "king": 13} | {str(n): n for n in range(2, 11)}
RANK, SUIT = rf"\b(?:{'|'.join(RANKS)})\b", "clubs|diamonds|hearts|spades"
SEATS = {name.lower(): seat for seat, name in enumerate(["you", *COMPUTER_NAMES])}


def cards_named(text):
    """Either "4 or 2 of clubs" or "clubs: 2, 4"."""
    groups = re.findall(rf"((?:{RANK}(?:, | or | and )?)+) of ({SUIT})", text)
    groups += [pair[::-1] for pair in re.findall(rf"({SUIT}): ((?:{RANK}(?:, )?)+)", text)]
    cards = [Card(Suit[s.upper()], RANKS[r]) for each, s in groups for r in re.findall(RANK, each)]
    return cards + [JOKER] * text.count("joker")


class Listener:
    def __init__(self, rules):
        self.rules, self.scores, self.winners = rules, [0] * rules.players, []

    def play(self, seat, cards, named=None):
        self.counts[seat] -= len(cards)
        for card in cards * (seat == 0):
            self.hand.remove(card)
        self.top, self.pile = cards[-1], self.pile + len(cards)
        self.suit = suit_to_follow(self.top, named)

    def hear(self, lines):
        for sentence in re.findall(r"[^ .][^.]*", " ".join(lines).lower()):
            self.hear_sentence(sentence)

    def hear_sentence(self, text):
        text = text.removeprefix("so ")
        text = re.sub(r"^(\w+), (?=[a-z]+|\d)", r"\1 plays ", text) if text[:5] != "joker" else text
        speaker = SEATS.get(text.split()[0])
        if re.fullmatch(r"hand \d+", text):
            self.hand, self.number = [], int(text[5:])
        elif re.match(f"({SUIT}):|joker(,|$)|finally", text):
            self.drawn = cards_named(text)
            self.hand += self.drawn
        elif text.startswith("top card"):
            [self.top] = cards_named(text)
            self.counts = [len(self.hand)] * self.rules.players
            self.suit, self.pile, self.direction = self.top.suit, 1, 1
        elif text == "pile reshuffled":
            self.pile = 1
        elif text == "play reverses":
            self.direction *= -1
        elif text.startswith(("scores:", "points added:")):
            told = dict(re.findall(r"(\w+) (-?\d+)", text.replace("minus ", "-")))
            self.scores = [int(told.get(name, 0)) for name in SEATS][: self.rules.players]
        elif scored := re.search(r"scores? (\d+)$", text):
            self.scores[speaker] += int(scored[1])
        elif re.search("wins? the game|share the win", text):
            self.winners = [seat for name, seat in SEATS.items() if name in text]
        elif speaker is not None and not re.search(
            "against|may draw|must call|word last|you hold|cannot go out|must cover", text
        ):
            self.hear_turn(speaker, text.replace("last card", ""))

    def hear_turn(self, seat, text):
        drawing, _, playing = text.partition(" play")
        drawn = cards_named(drawing)
        self.hand += drawn
        counted = re.search(r"(\d+) card|once|twice", drawing)
        self.counts[seat] += (
            int(counted[1] or 1 + (counted[0] == "twice")) if counted else len(drawn)
        )
        self.drawn = drawn or getattr(self, "drawn", [])
        if playing:
            named = re.search(r"names? (\w+)", playing)
            last = [card for card in self.drawn if self.fits(card)]
            of_suit_heard = [Card(self.suit, RANKS[rank]) for rank in re.findall(RANK, playing)]
            cards = cards_named(playing) or of_suit_heard or last
            self.play(seat, cards, named and Suit[named[1].upper()])

    def fits(self, card):
        lookups = self.rules.lookups
        if card.bit & lookups.wild:
            return not (lookups.single_wild and self.top.bit & lookups.wild)
        return card.suit == self.suit or card.rank == self.top.rank

    def assert_knows(self, view):
        assert (sorted(self.hand), self.top, self.suit) == (list(view.hand), view.top, view.suit)
        stock = self.rules.pack_size - sum(self.counts) - self.pile
        assert (tuple(self.counts), stock) == (view.counts, view.stock)
        assert (tuple(self.scores), tuple(self.winners)) == (view.scores, view.winners)
        assert (self.number, self.direction) == (view.hand_number, view.direction)


@settings(max_examples=80)
@given(games, st.sampled_from(["on", "off"]))
def test_a_listener_agrees_with_the_engine_at_every_turn(game, auto):
    player = Player(
        game, verbosity="brief", auto=auto if not game.rules.lookups.free_draw else "off"
    )
    listener, random = Listener(game.rules), Random(game.seed)
    while True:
        listener.hear(player.reply.text)
        listener.assert_knows(game.view(0))
        if game.over:
            break
        move = random_move(game, random)
        if move.card:
            listener.play(0, list(move.cards), move.suit)
        player.type(str(move))


def choices_heard(reply):
    """From the last line and the prompt alone, with no memory of the hand."""
    last, prompt = " ".join(reply.text).lower().rpartition("together:")[0], reply.prompt.lower()
    last = last.partition("together:")[0] or " ".join(reply.text).lower()
    offered = re.sub(r", or (draw.*|pass)|: $", "", prompt)
    if offered == "play it":
        return {
            cards_named(re.split("then|draw|finally", last.partition("when a play")[0])[-1])[-1]
        }, set()
    if one_rank := re.fullmatch(rf"play ({RANK}) of ((?:(?:{SUIT})(?:, | or )?)+)", offered):
        suits = re.findall(SUIT, one_rank[2])
        return {Card(Suit[suit.upper()], RANKS[one_rank[1]]) for suit in suits}, set()
    whole = set(cards_named(offered))
    bare = {RANKS[rank] for rank in re.findall(RANK, re.split(f"{SUIT}|joker", offered)[-1])}
    wild = bare & {reply.view.rules.lookups.wild_rank}
    assert not (whole and bare - wild), "a bare rank beside a suit has two readings"
    if bare - wild:
        suit = Suit[re.findall(SUIT, last)[-1].upper()]
        whole = {Card(suit, rank) for rank in bare - wild}
    return whole, wild


@settings(max_examples=80)
@given(games)
def test_the_last_reply_alone_tells_exactly_what_fits(game):
    player, random = Player(game, verbosity="brief"), Random(game.seed)
    while not game.over:
        view = player.reply.view
        if view.playable:
            cards, wild = choices_heard(player.reply)
            fitting = set(cards_in(view.playable))
            assert cards | {card for card in fitting if card.rank in wild} == fitting, player.screen
            assert not wild or view.playable & game.rules.lookups.wild
        due = player.reply.prompt.lower()
        assert [word in due for word in ("play", "draw", "pass")] == [
            any(move.action == word for move in view.legal) for word in ("play", "draw", "pass")
        ]
        assert not view.penalty or f"draw {view.penalty} card" in due
        player.type(str(random_move(game, random)))
