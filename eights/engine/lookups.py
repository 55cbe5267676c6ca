"""A pack and its house rules, compiled into the lookups that play needs.

What fits, what is wild, what a card does and what it counts are decided here and nowhere else.
"""

from functools import lru_cache

from .cards import (
    ALL_CARDS,
    EVERY_CARD,
    JOKER,
    MOST_COPIES,
    OF_RANK,
    OF_SUIT,
    PACKS,
    SUITS,
    Card,
    CardSet,
    Suit,
    all_copies,
    card_set,
    cards_in,
    without,
)
from .house import CANCELS, PENALTIES, USUAL_CALL_COST, Entry, House, cards_with, points_for
from .moves import Move

WILD_POINTS = 50
_PLACEMENTS_KEPT = 1024
"""There are too many plays of several cards to remember them all."""


def suit_to_follow(top: Card, named: Suit | None) -> Suit:
    """A joker names no suit only when it ends the hand, and then any suit will do."""
    return next(suit for suit in (named, top.suit, Suit.CLUBS) if suit is not None)


class Placement:
    """A play, with facts about it worked out in advance so that playing a hand is quick."""

    __slots__ = (
        "card", "cards", "count", "effects", "finish_bonus", "fits", "followers", "is_wild",
        "move", "needs_cover", "still_lacks", "suit",
    )  # fmt: skip

    def __init__(self, lookups: "Lookups", move: Move) -> None:
        self.move, self.cards, self.count = move, card_set(move.cards), len(move.cards)
        self.card = move.cards[-1]
        """The card on top."""
        self.is_wild = bool(self.cards & lookups.wild)
        self.suit = suit_to_follow(self.card, move.suit)
        """The suit to follow."""
        self.followers = lookups.plain[self.suit]
        """The cards of that suit that are not wild."""
        by_rank = OF_RANK[self.card.rank] | lookups.wild
        is_barred = self.is_wild and lookups.single_wild
        self.fits = (self.followers | (0 if is_barred else by_rank)) & ALL_CARDS
        """The cards that may be played on it."""
        self.needs_cover = bool(self.card.bit & lookups.cover)
        """Whether its player must play on it. A cover card under another is covered already."""
        effects = [lookups.effects[card] for card in move.cards if card in lookups.effects]
        self.effects = (*(e for e in effects if e != "cover"), *["cover"] * self.needs_cover)
        self.finish_bonus = lookups.finish_bonus(self.card)
        shown = {card.suit for card in move.cards if not self.is_wild}
        self.still_lacks = sum(lookups.plain[suit] for suit in SUITS if suit not in shown)
        """The cards of the suits not played here. The player may still lack those suits."""

    def __repr__(self) -> str:
        return f"<Placement {self.move}>"


class Lookups:
    """Tables of what fits, what is wild, what each card does and what it counts.

    With two packs, a set here holds both copies of a card. `answers` and a placement's `fits`
    hold one, so that a card held twice is offered once.
    """

    def __init__(self, pack: int, house: House) -> None:
        entries = {entry.name: entry for entry in house}
        self.free_draw = "free-draw" in entries
        self.multiple = "multiple" in entries
        self.last_card = "last-card" in entries
        self.reverse_skips = "reverse-skips" in entries
        self.single_wild = "single-wild" in entries
        self.plain_finish = "plain-finish" in entries
        self.penalty_keeps_turn = "penalty-keeps-turn" in entries
        self.exact_reset = "exact-reset" in entries
        values_given = {entry.name: entry.value for entry in house if entry.value}
        self.call_cost = int(values_given.get("last-card", USUAL_CALL_COST))
        self.wild_finish = int(values_given.get("wild-finish", 0))
        self._finishes = entries.get("wild-finish", Entry("wild-finish")).points
        self.stack = str(values_given.get("stack", "same"))
        self._points = entries.get("points", Entry("points")).points
        self.pack_bits = tuple(card.bit for card in PACKS[pack])
        self.pack = card_set(PACKS[pack])
        self.one_pack = self.pack <= ALL_CARDS
        """Whether no card has a second copy. It is false with jokers."""
        self.has_jokers = bool(self.pack & JOKER.bit)
        wild_rank = cards_with(house, "wild")
        self.wild = self._all_copies(wild_rank | self.pack & JOKER.bit)
        self.wild_rank = cards_in(wild_rank)[0].rank if wild_rank else None
        """The rank that is wild, besides any jokers."""
        self.plain = tuple(self._all_copies(suit) & ~self.wild for suit in OF_SUIT)
        """Each suit without its wild card."""
        with_effect = [entry for entry in house if entry.name != "wild"]
        self.effects = {card: each.name for each in with_effect for card in cards_in(each.cards)}
        special = self.wild | self._all_copies(card_set(self.effects))
        self.cannot_finish = special if self.plain_finish else 0
        """The cards that may not be in the play that empties a hand."""
        self.previous_draws = cards_with(house, "previous-draws")
        self.cover = cards_with(house, "cover")
        self.answers = {rank: self._answers(house, four) for rank, four in OF_RANK.items()}
        """For a penalty made with a rank, the cards that may be played on it."""
        values = [self.value(card) for card in EVERY_CARD]
        self._by_highest_bit = [
            (0, 0),
            *((1 << at, value) for at, value in enumerate(values * MOST_COPIES)),
        ]
        self.by_value = tuple(
            (
                value,
                self._all_copies(
                    card_set(card for card in EVERY_CARD if self.value(card) == value)
                ),
            )
            for value in sorted(set(values), reverse=True)
        )
        self.placement = lru_cache(_PLACEMENTS_KEPT)(self._placement)
        self.singles = tuple(self.placement(Move("play", card)) for card in EVERY_CARD)
        """The play of each card by itself, in the order of `EVERY_CARD`."""
        self.naming = {
            card: tuple(self.placement(Move("play", card, suit)) for suit in SUITS)
            for card in cards_in(self.wild & ALL_CARDS)
        }
        """The four plays of each wild card, one for each suit that it can name."""
        alone = [single for single in self.singles if not (single.is_wild or self.multiple)]
        self.only_plays = {single.cards: single for single in alone}
        """The play to make when just one card fits and there is no choice, by that card's bit."""

    def _answers(self, house: House, of_rank: CardSet) -> CardSet:
        draws = sum(cards_with(house, name) for name in PENALTIES)
        stacking = {"same": draws & of_rank, "any": draws, "none": 0}[self.stack]
        own_rank, any_rank = (cards_with(house, name) for name in CANCELS)
        return stacking | own_rank & of_rank | any_rank

    def playable(self, held: CardSet, fits: CardSet) -> CardSet:
        """The cards held that fit, less a last card that may not finish the hand."""
        return 0 if held & self.cannot_finish and held.bit_count() == 1 else held & fits

    def bars_finish(self, cards: CardSet, held: CardSet) -> bool:
        """Whether playing these cards would empty the hand in a way that is not allowed."""
        return cards == held and bool(cards & self.cannot_finish)

    def _all_copies(self, cards: CardSet) -> CardSet:
        return cards if self.one_pack else all_copies(cards)  # Shorter numbers are quicker.

    def value(self, card: Card) -> int:
        """The points that a card counts when left in a hand."""
        usual = WILD_POINTS if card.bit & self.wild else min(card.rank, 10)
        return points_for(card, usual, self._points)

    def finish_bonus(self, card: Card) -> int:
        """What going out on a card is worth, besides the hand's points."""
        return points_for(card, self.wild_finish, self._finishes) if card.bit & self.wild else 0

    def points_in(self, cards: CardSet) -> int:
        total = 0
        while cards:
            bit, value = self._by_highest_bit[cards.bit_length()]
            total += value
            cards -= bit
        return total

    def _placement(self, move: Move) -> Placement:
        return Placement(self, move._replace(call=False))

    def showing(self, top: Card, named: Suit | None = None) -> Placement:
        return self.placement(Move("play", top, named))

    def needs_suit(self, card: Card, held: CardSet) -> bool:
        """A wild card names a suit, unless it is the last card held."""
        return bool(card.bit & self.wild) and held != card.bit

    def needs_call(self, cards: CardSet, held: CardSet) -> bool:
        return self.last_card and held.bit_count() - cards.bit_count() == 1

    def move_for(self, placement: Placement, held: CardSet) -> Move:
        """The placement as a move, with the call if one is due."""
        is_due = self.needs_call(placement.cards, held)
        return placement.move._replace(call=True) if is_due else placement.move

    def ways_to_play(self, playable: CardSet, held: CardSet) -> list[Placement]:
        """Each playable card by itself, and a wild card once for each suit that it can name."""
        ways: list[Placement] = []
        while playable:
            bit = playable & -playable
            playable ^= bit
            single = self.singles[bit.bit_length() - 1]
            if single.is_wild and self.needs_suit(single.card, held):
                ways += self.naming[single.card]
            else:
                ways.append(single)
        return ways

    def companions(self, card: Card, held: CardSet, answering: bool) -> CardSet:
        """The other cards of a hand that may be played in one turn with this one."""
        if not self.multiple or card.bit & self.wild:
            return 0
        allowed = OF_RANK[card.rank] & (self.answers[card.rank] if answering else ALL_CARDS)
        is_barred = held.bit_count() == 2 and held & self.cannot_finish
        return 0 if is_barred else without(held, card.bit) & all_copies(allowed)


@lru_cache(256)
def compiled(pack: int, house: House) -> Lookups:
    return Lookups(pack, house)
