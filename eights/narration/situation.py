"""Where things stand: what is due, and the answers to questions about the game."""

from collections.abc import Collection, Sequence

from ..engine import DRAW, PASS, Card, Rules, Suit, View
from ..engine.board import Board
from ..engine.cards import JOKER_RANK, OF_RANK, CardSet, cards_in
from ..engine.house import PENALTIES
from ..messages import Line, Listed, Message, Rank, Term
from . import scores
from .cards import holding, in_groups, playable, suits_of
from .listener import Listener

Sentences = tuple[Message, ...]
CardKind = Card | Suit | Rank | Term
"""The cards that a question is about. A term stands for the wild cards."""
Group = frozenset[Card]
"""Cards of one rank that can be played together."""


def due(
    listener: Listener,
    view: View,
    just_dealt: bool = False,
    wild: Card | None = None,
    told: Collection[Group] = (),
) -> list[Line]:
    """What follows the news. In brief the prompt says most of it, and `told` is not repeated."""
    if listener.brief and view.turn in listener.absent and not view.over:
        return [_absence(listener, view.turn)]
    if listener.brief or view.over:
        return [*_why_stuck(view), *(together(view, told) if listener.settings.choices else ())]
    if not listener.full:
        return [moves(listener, view, wild)]
    cards = [] if just_dealt else [*_hand_on_one_line(listener, view), top(listener, view)]
    numbers = (*counts(listener, view), scores.totals(listener, view.rules, view.scores))
    return [*cards, numbers, moves(listener, view, wild)]


def standing(listener: Listener, view: View) -> list[Line]:
    """Enough to carry on from, after an undo or a break."""
    if view.over:
        return [moves(listener, view)]
    if listener.full:
        return due(listener, view)
    table = (*top(listener, view), *counts(listener, view))
    return [*_hand_on_one_line(listener, view), table, *due(listener, view)]


def status(listener: Listener, view: View, wild: Card | None) -> list[Line]:
    if view.over:
        return [moves(listener, view), scores.totals(listener, view.rules, view.scores)]
    return [top(listener, view), moves(listener, view, wild), counts(listener, view)]


def moves(listener: Listener, view: View, wild: Card | None = None) -> Sentences:
    """`wild` is a card that waits for its suit."""
    if wild:
        return (Message("suit_due", card=wild),)
    if view.over:
        return scores.result(listener, view.winners), play_again(listener)
    if not view.legal:
        absence = _absence(listener, view.turn) if view.turn in listener.absent else ()
        return Message("turn_of", who=listener.who(view.turn)), *absence
    return *_why_stuck(view), _own_moves(view), *together(view)


def _why_stuck(view: View) -> Sentences:
    return barred(view, view.held) if view.legal and not view.playable else ()


def barred(view: View, cards: CardSet) -> Sentences:
    """The house rule, if any, that keeps back one of these cards although it seems to fit."""
    lookups = view.rules.lookups
    if cards & Board.of(view).fits and lookups.bars_finish(cards, view.held):
        return (Message("rule_plain-finish"),)
    if view.penalty:
        has_draw_card = any(lookups.effects.get(card) in PENALTIES for card in cards_in(cards))
        return (Message("stack_none"),) if has_draw_card and lookups.stack == "none" else ()
    return (Message("rule_single-wild"),) if cards & lookups.wild and _bars_wild(view) else ()


def _bars_wild(view: View) -> bool:
    return view.rules.lookups.single_wild and bool(view.top.bit & view.rules.lookups.wild)


def _absence(listener: Listener, seat: int) -> Sentences:
    absence = Message("is_disconnected", who=listener.who(seat))
    offer = Message("standin_offer", who=listener.who(seat))
    return (absence, offer) if listener.may_ask_for_stand_in else (absence,)


def _own_moves(view: View) -> Message:
    if view.penalty and view.playable:
        return Message("draw_or_answer", count=view.penalty, cards=playable(view))
    if view.penalty:
        return Message("must_take", count=view.penalty)
    if not view.playable:
        return Message("must_draw" if DRAW in view.legal else "must_pass")
    if DRAW in view.legal:
        return Message("can_play_or_draw", cards=playable(view))
    return Message("can_play_or_pass" if PASS in view.legal else "can_play", cards=playable(view))


def groups(view: View) -> dict[Group, tuple[Card, ...]]:
    """For each rank of which more than one card could be played, those cards in a legal order."""
    by_rank: dict[int, tuple[Card, ...]] = {}
    for card in cards_in(view.playable):
        if more := view.rules.lookups.companions(card, view.held, view.penalty > 0):
            by_rank.setdefault(card.rank, (card, *cards_in(more)))
    return {frozenset(cards): cards for cards in by_rank.values()}


def together(view: View, told: Collection[Group] = ()) -> Sentences:
    return tuple(
        Message(
            "go_together", rank=Rank(cards[0].rank), suits=Listed([*dict.fromkeys(suits_of(cards))])
        )
        for group, cards in groups(view).items()
        if group not in told
    )


def may_need_call(view: View) -> bool:
    """Whether some play would leave one card, where last card must be called."""
    lookups, held = view.rules.lookups, view.held.bit_count()
    return lookups.last_card and any(
        1 < held <= 2 + lookups.companions(card, view.held, view.penalty > 0).bit_count()
        for card in cards_in(view.playable)
    )


def play_again(listener: Listener) -> Message:
    if listener.is_onlooker:
        return Message("join_next_game")
    return Message("rematch_offer" if listener.in_company else "play_again")


def what_fits(view: View) -> Listed:
    lookups = view.rules.lookups
    wild = [lookups.wild_rank, JOKER_RANK if lookups.has_jokers else None]
    ranks = dict.fromkeys([] if _bars_wild(view) else [view.top.rank, *wild])
    of_rank = [Message("a_card_of_rank", rank=Rank(rank)) for rank in ranks if rank]
    return Listed([Message("a_card_of_suit", suit=view.suit), *of_rank], "or")


def hand(listener: Listener, view: View) -> list[Sentences]:
    if not view.held:
        return [(Message("no_cards"),)]
    if listener.brief:
        return [in_groups(listener, view.hand)]
    return holding(listener, view.seat, view.hand)


def _hand_on_one_line(listener: Listener, view: View) -> list[Line]:
    return [sum(hand(listener, view), ())] if view.held else []


def in_view(listener: Listener, view: View) -> list[Line]:
    """What a sighted player would have before them."""
    return [] if view.over else [top(listener, view), *_hand_on_one_line(listener, view)]


def of_kind(rules: Rules, cards: Sequence[Card], kind: CardKind | None) -> list[Card]:
    if isinstance(kind, Term):
        return [card for card in cards if card.bit & rules.lookups.wild]
    if isinstance(kind, Card):
        return [card for card in cards if card == kind]
    if isinstance(kind, Rank):
        return [card for card in cards if card.bit & OF_RANK[kind.number]]
    return [card for card in cards if kind in (None, card.suit)]


def whereabouts(view: View, card: Card) -> Sentences:
    """Where each copy of a card is, as far as the listener knows."""
    places = {"card_played": view.pile, "card_yours": view.held, "card_unseen": view.unseen_set}
    found = tuple(Message(key, card=card) for key, cards in places.items() if card.bit & cards)
    return found or (Message("rank_not_in_pack", rank=Rank(card.rank)),)


def stock(view: View) -> Message:
    return Message("stock_has", count=view.stock) if view.stock else Message("stock_is_empty")


def none_held(kind: CardKind) -> Message:
    if isinstance(kind, Term):
        return Message("no_wild_held")
    if isinstance(kind, Card):
        return Message("not_held", card=kind)
    if isinstance(kind, Rank):
        return Message("none_of_rank_held", rank=kind)
    return Message("none_of_suit_held", suit=kind)


def played(listener: Listener, cards: Sequence[Card]) -> Line:
    if not cards:
        return Message("none_played")
    return Message("played", count=len(cards)), *in_groups(listener, cards)


def unseen(listener: Listener, cards: Sequence[Card]) -> Line:
    if not cards:
        return Message("none_unseen")
    return Message("unseen", count=len(cards)), *in_groups(listener, cards)


def top(listener: Listener, view: View) -> Sentences:
    card = Message("top", card=view.top)
    is_wanted = view.named is not None or listener.full
    return (card, Message("follow", suit=view.suit)) if is_wanted else (card,)


def order_of_play(listener: Listener, view: View) -> Message:
    players = view.rules.players
    seats = [(view.turn + step * view.direction) % players for step in range(players)]
    return Message("order_of_play", people=Listed([*map(listener.who, seats)], ","))


def counts(listener: Listener, view: View) -> Sentences:
    """The others in the order they play, and the stock. An onlooker hears every seat."""
    players, is_seated = view.rules.players, bool(view.held) or listener.you is not None
    steps = range(1 if is_seated else 0, players)
    seats = [(view.seat + step * view.direction) % players for step in steps]
    if listener.brief:
        return (
            Message("counts_in_brief", tally=listener.tally(view.counts, seats), stock=view.stock),
        )
    if players > scores.SMALL_TABLE:
        fewest = min(seats, key=view.counts.__getitem__)
        closest = Message("fewest_cards", who=listener.who(fewest), count=view.counts[fewest])
        everyone = Message("counts_in_order", tally=listener.tally(view.counts, seats))
        is_alone = [view.counts[seat] for seat in seats].count(view.counts[fewest]) == 1
        return (closest, everyone, stock(view)) if is_alone else (everyone, stock(view))
    each = [Message("has_cards", who=listener.who(s), count=view.counts[s]) for s in seats]
    return Message("counts", each=Listed(each)), stock(view)
