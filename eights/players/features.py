"""Describes each possible play as the numbers that the judge's network reads.

The weights are trained on exactly these numbers, in this order. Add new ones at the end of a row,
so that training can start from the present weights.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import fsum, sqrt
from operator import or_

from ..engine.board import Board
from ..engine.cards import (
    ACE,
    ALL_CARDS,
    JOKER,
    OF_RANK,
    CardSet,
    all_copies,
    card_set,
    cards_in,
    without,
)
from ..engine.house import PENALTIES
from ..engine.lookups import Lookups, Placement
from .inference import Clues, Odds, unseen_cards
from .plays import next_up

_ONE_SUIT = (1 << 13) - 1
_ACES = all_copies(OF_RANK[ACE])


def could_follow(lookups: Lookups, held: CardSet) -> tuple[CardSet, CardSet]:
    """The cards that this hand could follow by suit, and those it could follow by rank."""
    plain = held & ALL_CARDS & ~lookups.wild
    ranks = (plain | plain >> 13 | plain >> 26 | plain >> 39) & _ONE_SUIT
    return sum([suit for suit in lookups.plain if plain & suit]), ranks * _ACES


def _ranks_in(whole_ranks: CardSet) -> int:
    return (whole_ranks & _ONE_SUIT).bit_count()


@lru_cache(16)
def _answering_and_special(lookups: Lookups) -> tuple[CardSet, CardSet]:
    """The cards that can answer a penalty, and those with any effect but being wild."""
    special = card_set(lookups.effects) & ~lookups.wild
    return all_copies(reduce(or_, lookups.answers.values())), all_copies(special)


class Describer:
    """Works out once what all the plays of one turn have in common."""

    def __init__(self, board: Board, held: CardSet, clues: Clues, scores: Sequence[int]) -> None:
        self.board, self.held, self.clues = board, held, clues
        self.unseen = unseen_cards(board, held)
        self.packs = board.lookups.pack_bits.count(board.lookups.pack_bits[0])
        self.stock = self.unseen.bit_count() + held.bit_count() - sum(board.counts)
        self.neighbour = board.after[board.turn]
        self.rivals = [self.neighbour]
        """In the order of play."""
        while len(self.rivals) < len(board.counts) - 1:
            self.rivals.append(board.after[self.rivals[-1]])
        self.leader = min(self.rivals, key=board.counts.__getitem__)
        """The rival with fewest cards."""
        self.answering, self.special = _answering_and_special(board.lookups)
        self._odds: dict[int, tuple[Odds, Odds]] = {}
        self.certain, self.likely = self.odds(self.neighbour)
        self.suits = [
            (
                (held & suit).bit_count() / 3,
                self.likely.expected(suit) / 2,
                (self.unseen & suit).bit_count() / 6,
            )
            for suit in board.lookups.plain
        ]
        self._situation = self._counts_and_scores(scores)
        self._company = self._rivals_and_rules()
        self._stakes = self._what_is_at_stake(scores) if len(self.rivals) > 1 else []

    def odds(self, seat: int) -> tuple[Odds, Odds]:
        if seat not in self._odds:
            self._odds[seat] = self.clues.odds(seat, self.unseen)
        return self._odds[seat]

    def row(self, play: Placement) -> list[float]:
        kept = without(self.held, play.cards)
        by_suit, by_rank = could_follow(self.board.lookups, kept)
        row = self._situation + self._against_neighbour(play, kept, by_suit, by_rank)
        for other_suit in sorted(self.suits[: play.suit] + self.suits[play.suit + 1 :]):
            row += other_suit
        row += self._company + self._round_the_table(play, kept, by_suit)
        if len(self.rivals) == 1:
            return row
        row += self._if_the_suit_stays(play, kept) + self._stakes
        return row + self._points_at_risk(play, kept) + self._special_cards(play, kept)

    def _counts_and_scores(self, scores: Sequence[int]) -> list[float]:
        board, stock, theirs = self.board, self.stock, self.likely
        rules, lookups, counts, seat = board.rules, board.lookups, board.counts, board.turn
        wild, their_count = lookups.wild, counts[self.neighbour]
        racing = rules.target is not None and not rules.lowest_wins
        goal = rules.target if rules.target and racing else max(scores) + 100
        best_rival = max([scores[rival] for rival in self.rivals])
        their_points = fsum(
            [value * theirs.expected(cards & ~wild) for value, cards in lookups.by_value]
        )
        return [
            counts[seat] / 6,
            2 / counts[seat],
            lookups.points_in(self.held & ~wild) / 40,
            their_count / 6,
            their_count == 1,
            their_count == 2,
            1 / counts[self.leader],
            their_points / 40,
            theirs.expected(wild),
            (self.unseen & wild).bit_count() / 2,
            min(stock, 45) / 20,
            min(stock, 8) / 8,
            stock == 0,
            min(max(goal - scores[seat], 0), 100) / 50,
            min(max(goal - best_rival, 0), 100) / 50,
            racing,
            min(rules.players, 5) / 2 - 1,
            rules.refills > 0,
            1 / rules.draw_limit,
            rules.lowest_wins,
            min(self.clues.surprises[self.neighbour], 2) / 2,
        ]

    def _against_neighbour(
        self, play: Placement, kept: CardSet, by_suit: CardSet, by_rank: CardSet
    ) -> list[float]:
        certain, likely, unseen, stock = self.certain, self.likely, self.unseen, self.stock
        wild, followers = self.board.lookups.wild, play.followers
        fits, uncovered = all_copies(play.fits), ~(by_suit | by_rank)
        matches = fits & ~wild
        switches = matches & ~followers
        fits_in_stock = max(0.0, (unseen & fits).bit_count() - likely.expected(fits))
        expected_draws = min(stock, (stock + 1) / (fits_in_stock + 1))
        stuck = likely.of_none(fits)
        return [
            play.is_wild,
            min(play.card.rank if play.is_wild else self.board.lookups.value(play.card), 10) / 5,
            play.suit != self.board.showing.suit,
            followers == self.clues.named[self.neighbour],
            "draw-two" in play.effects,
            "skip" in play.effects,
            (kept & followers).bit_count() / 2,
            kept & followers != 0,
            (kept & switches).bit_count(),
            (by_suit & ALL_CARDS).bit_count() * self.packs / 48,
            ((kept & ~wild).bit_count() - _ranks_in(by_rank)) / 2,
            (kept & wild).bit_count(),
            self.suits[play.suit][1],
            self.suits[play.suit][2],
            (unseen & switches).bit_count() / 2,
            certain.of_none(matches),
            certain.of_none(fits),
            likely.of_none(matches),
            likely.of_none(switches),
            stuck,
            expected_draws / 6,
            stuck * expected_draws / 4,
            min(fits_in_stock, 2) / 2,
            likely.expected(matches & uncovered) / (likely.expected(matches) + 0.01),
            (unseen & matches & uncovered).bit_count() / ((unseen & matches).bit_count() + 0.01),
            (unseen & uncovered).bit_count() / (unseen.bit_count() + 0.01),
        ]

    def _rivals_and_rules(self) -> list[float]:
        board, neighbour = self.board, self.neighbour
        counts, lookups = board.counts, board.lookups
        return [
            self.likely is self.certain,
            sqrt(sqrt(self.likely.hands / self.certain.hands)),
            min(self.clues.plays[neighbour], 12) / 6,
            self.certain.expected(lookups.wild),
            1 / counts[self.rivals[1 % len(self.rivals)]],
            1 / counts[self.rivals[-1]],
            self.rivals.index(self.leader) / 3,
            len(self.rivals) / 4,
            board.rules.hands == 1,
            lookups.multiple,
            min(board.penalty, 8) / 4,
            (self.unseen & self.answering).bit_count() / 4,
        ]

    def _round_the_table(self, play: Placement, kept: CardSet, by_suit: CardSet) -> list[float]:
        board, unseen, rivals = self.board, self.unseen, self.rivals
        lookups, followers = board.lookups, play.followers
        seat, owed, fits = next_up(board, play)
        fits = all_copies(fits)
        is_mine = seat == board.turn
        stuck = (not kept & fits) if is_mine else self.odds(seat)[1].of_none(fits)
        plain = kept & ~lookups.wild
        fits_in_stock = max(0.0, (unseen & fits).bit_count() - self.certain.expected(fits))
        return [
            self.certain.expected(followers) / 2,
            self.certain.of_none(followers),
            min(self.stock, (self.stock + 1) / (fits_in_stock + 1)) / 6,
            (unseen & ~by_suit & ~lookups.wild).bit_count() / (unseen.bit_count() + 0.01),
            max([(kept & suit).bit_count() for suit in lookups.plain]) / 3,
            min(lookups.points_in(play.cards), 50) / 25,
            play.cards.bit_count() - 1,
            not plain,
            plain.bit_count() == 1,
            lookups.multiple and _ranks_in(could_follow(lookups, kept)[1]) / 3,
            (kept & self.answering).bit_count(),
            (kept & self.special).bit_count() / 2,
            is_mine,
            is_mine and not stuck,
            seat != self.neighbour,
            "reverse" in play.effects,
            min(owed, 10) / 3,
            min(owed, 10) / 3 * stuck,
            owed > 0 and kept & fits != 0,
            0 if is_mine else 1 / board.counts[seat],
            0 if is_mine else (1 - stuck) / board.counts[seat],
            self.odds(self.leader)[1].of_none(followers),
            self.odds(rivals[1 % len(rivals)])[1].of_none(followers),
            self.odds(rivals[-1])[1].of_none(followers),
            followers == self.clues.named[self.leader],
        ]

    def _if_the_suit_stays(self, play: Placement, kept: CardSet) -> list[float]:
        """Only with several rivals: how they would fare if each in turn had to follow this suit."""
        counts, wild, followers = self.board.counts, self.board.lookups.wild, play.followers
        stays = all_stay_in = 1.0
        setbacks = progress = named = 0.0
        for rival in self.rivals:
            theirs, count = self.odds(rival)[1], counts[rival]
            lacks_suit, stuck = theirs.of_none(followers), theirs.of_none(followers | wild)
            all_stay_in *= stuck if count == 1 else 1
            setbacks += stays * stuck / count
            progress += stays * (1 - stuck) / (count * count)
            named += (followers == self.clues.named[rival]) / count
            stays *= 0.85 * (1 - lacks_suit) + 0.5 * stuck
        return [
            all_stay_in,
            setbacks * 2,
            progress,
            named,
            stays * 2,
            stays * 2 * (kept & followers != 0),
            all_stay_in * (kept & (followers | wild) != 0) / max(kept.bit_count(), 1),
            fsum([self.odds(rival)[1].expected(followers) for rival in self.rivals]) / 4,
            min(sum(counts) - counts[self.board.turn], 30) / 15,
        ]

    def _what_is_at_stake(self, scores: Sequence[int]) -> list[float]:
        """This and what follows are only for several rivals. They tell the national games apart."""
        board, rules, lookups = self.board, self.board.rules, self.board.lookups
        own, best_rival = scores[board.turn], min([scores[rival] for rival in self.rivals])
        is_penalised = rules.lowest_wins
        return [
            is_penalised and max(-2, min((own - best_rival) / 50, 2)),
            is_penalised and min(max(scores) / (rules.target or 200), 1),
            min(lookups.wild_finish, 40) / 20,
            lookups.penalty_keeps_turn,
            lookups.plain_finish,
            lookups.stack == "none",
            lookups.has_jokers,
            self.packs - 1,
            lookups.pack.bit_count() / self.packs < 40,
        ]

    def _points_at_risk(self, play: Placement, kept: CardSet) -> list[float]:
        lookups, counts = self.board.lookups, self.board.counts
        costs = self.board.rules.lowest_wins and min(lookups.points_in(kept), 100) / 30
        bonus = max([lookups.finish_bonus(card) for card in cards_in(kept & lookups.wild)] or [0])
        return [
            costs,
            costs / counts[self.leader],
            min(bonus, 60) / 30,
            min(bonus, 60) / 30 / max(kept.bit_count(), 1),
            min(play.finish_bonus, 60) / 30,
        ]

    def _special_cards(self, play: Placement, kept: CardSet) -> list[float]:
        board, lookups = self.board, self.board.lookups
        follow_ups, before = (kept & all_copies(play.fits)).bit_count(), self.rivals[-1]
        kept_effects = [lookups.effects.get(card) for card in cards_in(kept & self.special)]
        hits_previous = "previous-draws" in play.effects
        return [
            play.needs_cover,
            play.needs_cover and not follow_ups,
            "again" in play.effects and min(follow_ups, 3) / 2,
            hits_previous,
            hits_previous / board.counts[before],
            "reverse" in play.effects and 1 / board.counts[before],
            play.card == JOKER,
            (kept & all_copies(JOKER.bit)).bit_count(),
            kept_effects.count("cover"),
            kept_effects.count("again"),
            kept_effects.count("skip"),
            kept_effects.count("previous-draws"),
            sum([effect in PENALTIES for effect in kept_effects]),
            bool(kept) and not kept & ~(lookups.cannot_finish | all_copies(lookups.cover)),
            kept.bit_count() == 1 and bool(kept & lookups.wild),
            min(follow_ups, 4) / 2,
        ]
