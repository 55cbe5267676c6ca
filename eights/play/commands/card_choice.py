"""From what was said of a play to the one move that it can mean. It never guesses."""

from collections.abc import Sequence

from ...engine import Card, Move, Suit, View
from ...engine.board import Board
from ...engine.cards import JOKER_RANK, card_set, cards_in
from ...engine.lookups import suit_to_follow
from ...messages import Cards, Message, Rank, RefusalError, Term, not_now
from ...narration import situation
from ...narration.cards import are_alike_wilds, by_suit
from ...narration.listener import Listener
from ...players.standard import with_companions
from ..requests import CardChoice, Mention


def move_meant(listener: Listener, view: View, choice: CardChoice) -> Move:
    """The move may yet be illegal, or lack the suit that its wild card must name."""
    lookups = view.rules.lookups
    if choice.cards and choice.cards[0].rank == JOKER_RANK and not lookups.has_jokers:
        # Many people call any wild card a joker.
        suits = [Mention(suit=each.suit) for each in choice.cards if each.suit is not None]
        choice = choice._replace(cards=tuple(suits), wild=True)
    if choice.wild and not (choice.cards and choice.cards[0].rank):
        choice = choice._replace(cards=(_wild_card(listener, view), *choice.cards))
    if choice.by_colour:
        choice = choice._replace(cards=(_of_one_colour(view, choice.cards),))
    if choice.named is not None and not choice.cards:
        raise not_now(Message("no_suit_due"), *situation.moves(listener, view))
    first, more, named = _split_choice(view, choice, view.hand)
    if choice.every:
        cards = _every_card(listener, view, first, choice.every)
    elif more:
        said = (each._replace(rank=each.rank or first.rank) for each in (first, *more))
        cards = tuple(each.card for each in said if each.card)
    else:
        cards = (_one_card(listener, view, first),)
    is_bare_suit = len(more) == 1 and more[0].rank is None and not lookups.multiple
    if not cards[0].bit & lookups.wild and (named is not None or is_bare_suit):
        if lookups.has_jokers:
            raise RefusalError("ambiguous", Message("no_suit_due"))
        if lookups.wild_rank is None:
            raise RefusalError("ambiguous", Message("nothing_names", card=cards[0]))
        raise RefusalError(
            "ambiguous", Message("only_wild_names", rank=Rank(lookups.wild_rank), card=cards[0])
        )
    suit = named if lookups.needs_suit(cards[0], view.held) else None
    call = choice.call and lookups.needs_call(card_set(cards), view.held)
    return Move("play", cards[0], suit, cards[1:], call)


def _which_card(view: View, cards: Sequence[Card]) -> RefusalError:
    return RefusalError("ambiguous", Message("which_card", cards=by_suit(view.rules, cards, "or")))


def _wild_card(listener: Listener, view: View) -> Mention:
    if not (held := cards_in(view.held & view.rules.lookups.wild)):
        raise RefusalError("not_held", (Message("no_wild_held"), *situation.moves(listener, view)))
    fitting = [card for card in held if card.bit & view.playable] or held[:1]
    if len(fitting) > 1 and not are_alike_wilds(view.rules, fitting):
        raise _which_card(view, fitting)
    return Mention(fitting[0].rank, fitting[0].suit)


def _of_one_colour(view: View, both: tuple[Mention, ...]) -> Mention:
    """The one card of that colour. If both could go, "red seven" does not say which."""
    held = [card for card in dict.fromkeys(view.hand) if any(m.matches(card) for m in both)]
    fitting = [card for card in held if card.bit & view.playable]
    if len(held if fitting and view.rules.lookups.multiple else fitting) > 1:
        raise _which_card(view, held)
    return next((Mention(card.rank, card.suit) for card in fitting or held), both[0])


def suit_named(view: View, wild: Card, choice: CardChoice) -> Suit | None:
    """The suit that answers the question, said alone or with the wild card again."""
    match choice:
        case CardChoice(cards=[], named=suit) | CardChoice(cards=[(None, suit)], named=None):
            return suit
    first, more, named = _split_choice(view, choice, held=())
    return named if first.matches(wild) and not more else None


def _split_choice(
    view: View, choice: CardChoice, held: tuple[Card, ...]
) -> tuple[Mention, list[Mention], Suit | None]:
    """The first card, the others, and the suit named. A bare suit after a wild card names it."""
    first, *more = choice.cards or [Mention()]
    if first.rank == JOKER_RANK and first.suit is not None:
        return Mention(JOKER_RANK), more, first.suit if choice.named is None else choice.named
    if (
        first.rank
        and first.rank in (view.rules.lookups.wild_rank, JOKER_RANK)
        and choice.named is None
    ):
        if choice.loose and first.rank != JOKER_RANK and first.card not in held:
            return Mention(first.rank), [], first.suit
        if len(more) == 1 and more[0].rank is None:
            return first, [], more[0].suit
    return first, more, choice.named


def _one_card(listener: Listener, view: View, mention: Mention) -> Card:
    fitting = _fitting(listener, view, mention)
    plain = [card for card in fitting if not card.bit & view.rules.lookups.wild]
    if mention.rank is None and mention.suit is not None:
        if not plain:
            wild = Message("suit_never_picks_wild", rank=Rank(fitting[0].rank), card=fitting[0])
            raise RefusalError("ambiguous", wild)
        fitting = plain
    if len(fitting) > 1 and not are_alike_wilds(view.rules, fitting):
        raise _which_card(view, fitting)
    return fitting[0]


def _every_card(listener: Listener, view: View, mention: Mention, word: Term) -> tuple[Card, ...]:
    """All of a rank, in the order that leaves the player's longest suit on top."""
    lookups, held = view.rules.lookups, [card for card in view.hand if mention.matches(card)]
    fitting = _fitting(listener, view, mention)
    if word == Term("both") and len(held) != 2:
        raise RefusalError("ambiguous", Message("not_two_held", cards=Cards(held)))
    lengths = [(view.held & suit).bit_count() for suit in lookups.plain]
    first = min(fitting, key=lambda card: lengths[suit_to_follow(card, None)])
    cards = with_companions(Board.of(view), view.held, lookups.showing(first)).move.cards
    held.remove(first)
    # If some may not go with the first, the engine says why.
    return cards if len(cards) > len(held) else (first, *held)


def _fitting(listener: Listener, view: View, mention: Mention) -> list[Card]:
    if fitting := [card for card in cards_in(view.playable) if mention.matches(card)]:
        return fitting
    if mention == Mention():
        raise not_now(*situation.moves(listener, view))
    if held := [card for card in dict.fromkeys(view.hand) if mention.matches(card)]:
        raise no_fit(listener, view, held)
    kind = Rank(mention.rank or 0) if mention.suit is None else mention.suit
    lack = Message("not_held", card=mention.card) if mention.card else situation.none_held(kind)
    raise RefusalError("not_held", (lack, *situation.moves(listener, view)))


def no_fit(listener: Listener, view: View, cards: list[Card]) -> RefusalError:
    misfit = Message("no_fit", cards=by_suit(view.rules, cards), count=len(cards))
    # When nothing fits, `moves` gives the reason.
    why = situation.barred(view, card_set(cards)) if view.playable else ()
    if view.playable and not view.penalty:
        instead = Message("play_kind", kinds=situation.what_fits(view))
        return RefusalError("no_fit", (misfit, *why, instead))
    return RefusalError("no_fit", (misfit, *why, *situation.moves(listener, view)))
