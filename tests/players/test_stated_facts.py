"""Every fact in a reason is checked against the game itself, by making the moves."""

from collections import Counter
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pytest

from eights.engine import Game, Move, View
from eights.engine.cards import JOKER, cards_in
from eights.engine.events import Draw, Pass
from eights.language.sentences.advice import SENTENCES
from eights.narration.reasons import reason_for
from eights.players.advice import advise
from eights.players.comparison import compare
from eights.players.judge import Judge

from .support import CLASSIC, LISTENER, VARIED, first_hand, said


class Case(NamedTuple):
    game: Game
    view: View
    move: Move
    other: Move

    def after(self, move):
        position = self.game.as_of(len(self.game.moves)).position
        position.make(move)
        return position.board

    def is_wild(self, card):
        return card == JOKER or card.rank == self.view.rules.lookups.wild_rank

    def in_suit(self, cards, suit):
        return sum(card.suit == suit and not self.is_wild(card) for card in cards)

    def fitting(self, move):
        fits = self.after(move).fits
        return [card for card in self.view.unseen if card.bit & fits]

    def stuck(self, who, suit=None, rank=None):
        """How a player began each turn on this suit or rank, where that was not with a play."""
        replay, starts = Game(self.game.rules, self.game.seed), Counter()
        for move in self.game.moves:
            board = replay.position.board
            is_on_it = board.showing.card.rank == rank if rank else board.showing.suit == suit
            counts = LISTENER.who(replay.turn) == who and is_on_it
            counts = counts and not (board.drawn or board.penalty or move.card)
            events = replay.apply(move)
            if counts:
                starts[Draw if any(type(event) is Draw for event in events) else Pass] += 1
        return starts

    def follows_on(self, run):
        under = [self.move.cards[-1], *run]
        suits = [self.suit, *(card.suit for card in run)]
        return all(
            self.is_wild(over) or over.suit == suit or over.rank == card.rank
            or (place and self.is_wild(card))
            for place, ((card, over), suit) in enumerate(zip(pairwise(under), suits, strict=False))
        )  # fmt: skip

    @property
    def kept(self):
        return list((Counter(self.view.hand) - Counter(self.move.cards)).elements())

    @property
    def suit(self):
        return self.after(self.move).showing.suit

    @property
    def points(self):
        return sum(map(self.view.rules.lookups.value, self.move.cards))

    @property
    def theirs(self):
        return cards_in(self.game.position.hands[self.view.next_seat])


def is_longest(c, suit, count):
    return count == c.in_suit(c.kept, suit) == max(c.in_suit(c.kept, each) for each in range(4))


def unseen_of(c, rank):
    return sum(card.rank == rank.number for card in c.view.unseen)


CHECKS = {
    "only_card": lambda c: len(cards_in(c.view.playable)) == 1,
    "goes_out": lambda c: len(c.view.hand) == 1,
    "goes_out_several": lambda c: not c.kept and c.move.more,
    "answers": lambda c: c.after(c.move).penalty > c.view.penalty > 0,
    "cancels": lambda c: c.view.penalty and not c.after(c.move).penalty,
    "eights": lambda c, rank: any(c.is_wild(card) and card.rank == rank.number for card in c.kept),
    "joker": lambda c: JOKER in c.kept,
    "finish": lambda c, card: (
        card in c.kept and not c.is_wild(card) and card not in c.view.rules.lookups.effects
    ),
    "high": lambda c, points: points == c.points and not c.move.more,
    "high_several": lambda c, points: points == c.points,
    "suit": is_longest,
    "long": lambda c, count: count == c.in_suit(c.view.hand, c.suit),
    "several": lambda c, count: count == len(c.move.cards) > 1,
    "holds": lambda c, who, count: count == c.view.counts[LISTENER.names.index(who.name)],
    "lacks_drew": lambda c, who, suit: c.stuck(who, suit)[Draw] == 1,
    "drew_twice": lambda c, who, suit: c.stuck(who, suit)[Draw] == 2,
    "drew_often": lambda c, who, suit, count: c.stuck(who, suit)[Draw] == count,
    "lacks_passed": lambda c, who, suit: c.stuck(who, suit)[Pass] > 0,
    "fewer_of_suit": lambda c, suit, other: (
        c.in_suit(c.view.unseen, suit) < c.in_suit(c.view.unseen, other)
    ),
    "stuck_on_rank": lambda c, who, rank: (
        c.stuck(who, rank=rank.number) and rank.number == c.move.cards[-1].rank
    ),
    "none_unseen": lambda c, suit: c.in_suit(c.view.unseen, suit) == 0,
    "few_unseen": lambda c, suit, count: c.in_suit(c.view.unseen, suit) == count,
    "none_fit": lambda c: not c.fitting(c.move),
    "fewer_fit": lambda c, count, other: (
        count == len(c.fitting(c.move)) < len(c.fitting(c.other)) == other
    ),
    "fewer_of_rank": lambda c, rank, other: unseen_of(c, rank) < unseen_of(c, other),
    "must_draw": lambda c: c.game.position.stock or not c.game.position.is_drawn_out(),
    "must_pass": lambda c: not c.game.position.can_draw(),
    "takes": lambda c, count: c.after(c.move).penalty == count,
    "penalty": lambda c, count: c.after(c.move).penalty == count,
    "skips": lambda c, count: c.after(c.move).turn != c.view.next_seat and count == len(c.theirs),
    "follows_up": lambda c, suit, count: c.in_suit(c.kept, suit) == count > 0,
    "keeps_suits": lambda c, count: count == sum(c.in_suit(c.kept, s) > 0 for s in range(4)),
    "again": lambda c: c.after(c.move).turn == c.view.seat,
    "keeps_pair": lambda c, rank: len({card for card in c.kept if card.rank == rank.number}) > 1,
    "lone_card": lambda c, suit: c.in_suit(c.kept, suit) == 0,
    "keeps_special": lambda c, card: card in c.kept and card in c.view.rules.lookups.effects,
    "last_fits": lambda c, card: c.kept == [card] and c.follows_on([card]),
    "runs_out": lambda c, cards: sorted(cards.items) == c.kept and c.follows_on(cards.items),
    "ending": lambda c: c.theirs == c.view.unseen,
    "ending_passes": lambda c: not c.fitting(c.move),
    "ending_replies": lambda c, cards: list(cards.cards) == c.fitting(c.move),
    "plays": lambda c, count, other: count == len(c.kept) < other,
    "call": lambda c, count: c.after(c.other).counts[0] == 1 + count,
}
OPINIONS = {"close", "stuck_more"}
SEARCHED = {"ending_wins", "ending_saves"}
ABOUT_ANY_RIVAL = {
    "holds",
    "lacks_drew",
    "drew_twice",
    "drew_often",
    "lacks_passed",
    "stuck_on_rank",
}
WITH_NO_PLAY = {"nothing_fits", "no_answer", "nothing_to_draw"}


def stated(game, random):
    """The tips' reason, and the judge's for one move over another, both taken at random."""
    view = game.view(0)
    advice, judge = advise(view), Judge(view)
    own = advice.comparison
    for message in reason_for(LISTENER, view, advice.move, advice.reason, own):
        yield Case(game, view, advice.move, own.other if own else advice.move), message
    move = view.rules.lookups.move_for(random.choice(judge.plays), view.held)
    other = random.choice([*view.legal, advice.move])
    if other != move:
        comparison = compare(judge, move, other)
        for message in reason_for(LISTENER, view, move, comparison.reason, comparison):
            yield Case(game, view, move, other), message


def test_every_sentence_of_a_reason_is_accounted_for():
    keys = {key.removeprefix("reason_") for key in SENTENCES if key.startswith("reason_")}
    assert keys | {"lacks_drew", "lacks_passed"} == {*CHECKS, *OPINIONS, *SEARCHED, *WITH_NO_PLAY}


@pytest.mark.usefixtures("hurried")
def test_every_stated_fact_is_true():
    seen, random = set(), Random(1)
    for seed, rules in enumerate([*VARIED, CLASSIC, CLASSIC] * 8):
        for game in first_hand(rules, seed, "random"):
            for case, message in stated(game, random):
                key, facts = message.key.removeprefix("reason_"), dict(message.facts)
                who = LISTENER.who(case.view.next_seat)
                if key not in ABOUT_ANY_RIVAL:
                    assert facts.pop("who", who) == who
                assert facts.get("suit", case.suit) == case.suit
                assert said([message])
                assert key not in CHECKS or CHECKS[key](case, **facts), (seed, message)
                seen.add(key)
    assert len(seen & CHECKS.keys()) >= 25
