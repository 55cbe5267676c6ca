"""Brief loses nothing: a listener who has only the narration always knows what the engine knows."""

import re
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from eights.engine import Card, Game, Suit

from .support import Player, any_rules, each_house, seeds

RANKS = {"ace": 1, "jack": 11, "queen": 12, "king": 13} | {str(n): n for n in range(2, 11)}
CARD = r"(\w+) of (clubs|diamonds|hearts|spades)"


def cards_named(text):
    return [Card(Suit[suit.upper()], RANKS[rank]) for rank, suit in re.findall(CARD, text)]


class Listener:
    def __init__(self, players):
        self.seats = {name: seat for seat, name in enumerate(["you", "anne", "marco", "priya"])}
        self.players, self.scores, self.winners = players, [0] * players, []

    def play(self, seat, card, named=None):
        self.counts[seat] -= 1
        self.hand -= {card}
        self.top, self.suit, self.pile = card, card.suit if named is None else named, self.pile + 1

    def hear(self, lines):
        for sentence in re.findall(r"[^ .][^.]*", " ".join(lines).lower()):
            self.hear_sentence(sentence)

    def hear_sentence(self, text):
        speaker = self.seats.get(text.split()[0])
        if re.fullmatch(r"hand \d+", text):
            self.hand, self.number = set(), int(text[5:])
        elif found := re.fullmatch(r"(clubs|diamonds|hearts|spades): (.*)", text):
            self.hand |= {Card(Suit[found[1].upper()], RANKS[r]) for r in found[2].split(", ")}
        elif text.startswith("top card"):
            [self.top] = cards_named(text)
            self.suit, self.pile, self.counts = self.top.suit, 1, [len(self.hand)] * self.players
            self.direction = 1
        elif text == "pile reshuffled":
            self.pile = 1
        elif text == "play reverses":
            self.direction *= -1
        elif text.startswith("scores:"):
            self.scores = [int(score) for score in re.findall(r"\d+", text)]
        elif re.search("wins? the game|share the win", text):
            self.winners = [seat for name, seat in self.seats.items() if name in text]
        elif speaker is not None and not re.search("against|may draw", text):
            self.hear_turn(speaker, text)

    def hear_turn(self, seat, text):
        drawing, _, playing = text.partition(" play")
        drawn = cards_named(drawing)
        self.hand |= set(drawn)
        counted = re.search(r"draws (\d+)", drawing)
        self.counts[seat] += int(counted[1]) if counted else len(drawn)
        if playing:
            named = re.search(r"names? (\w+)", playing)
            [card] = cards_named(playing) or drawn
            self.play(seat, card, named and Suit[named[1].upper()])

    def assert_knows(self, view):
        assert (self.hand, self.top, self.suit) == (set(view.hand), view.top, view.suit)
        assert (tuple(self.counts), 52 - sum(self.counts) - self.pile) == (view.counts, view.stock)
        assert (tuple(self.scores), tuple(self.winners)) == (view.scores, view.winners)
        assert (self.number, self.direction) == (view.hand_number, view.direction)


@each_house
@settings(max_examples=12)
@given(data=st.data())
def test_a_listener_agrees_with_the_engine_at_every_turn(house, data):
    game = Game(data.draw(any_rules(house)), data.draw(seeds))
    player = Player(game, verbosity="brief", auto=data.draw(st.sampled_from(["on", "off"])))
    listener, random = Listener(game.rules.players), Random(game.seed)
    while True:
        listener.hear(player.reply.lines)
        view = game.view(0)
        listener.assert_knows(view)
        if game.over:
            break
        due = player.reply.prompt.lower()
        assert str(view.penalty) in due if view.penalty else due == f"{view.legal[0].action}: "
        move = random.choice(view.legal)
        if random.random() < 0.2:
            player.type("play best")
            continue
        if move.card:
            listener.play(0, move.card, move.suit)
        player.type(str(move))
