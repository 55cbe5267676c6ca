"""The prompt. In brief it says what is due, and names the choices."""

from ..engine import DRAW, PASS, Card, Event, View
from ..engine.cards import JOKER, SUITS, cards_in
from ..engine.events import Draw, Play
from ..messages import Cards, Fact, Listed, Message, Rank
from .cards import are_alike_wilds, by_rank_alone, in_order, longest_suits, suits_of
from .listener import Listener


def prompt(listener: Listener, view: View, naming_suit: bool, just_told: Event | None) -> Message:
    """`just_told` is the event that the line before the prompt has told, if any."""
    if view.over:
        return Message("prompt_game_over")
    if not view.legal and listener.brief:  # No sentence has said whose turn it is.
        return Message("prompt_waiting_for", who=listener.who(view.turn))
    if not view.legal:
        return Message("prompt_waiting" if view.held else "prompt_watching")
    if naming_suit:
        return _suit_prompt(listener, view)
    if not listener.brief:
        due = Message("prompt_your_turn")
    elif listener.settings.choices and view.playable:
        due = _with_choices(view, _choices(listener, view, just_told))
        if (
            listener.settings.braille
            and due.key == "prompt_play_one"
            and card_to_play_now(view, just_told)
        ):
            due = Message("prompt_play")
    else:
        due = _without_choices(view)
        if listener.settings.braille and not listener.settings.choices:
            due = _with_top_card(view, due)
    if listener.you is None:
        return Message("prompt_by_name", who=listener.who(view.seat), due=due)
    return due


def short_prompt(view: View, naming_suit: bool) -> Message:
    """What is asked of the player on turn, for a braille row with no room for the choices."""
    return Message("prompt", due=Message("prompt_suit") if naming_suit else _without_choices(view))


def _choices(listener: Listener, view: View, just_told: Event | None) -> Fact:
    """What fits, without saying again a card or a suit that has only just been said."""
    if card_to_play_now(view, just_told):
        return Message("that_card")
    lookups = view.rules.lookups
    plain = in_order(view.rules, cards_in(view.playable & ~lookups.wild))
    wilds = cards_in(view.playable & lookups.wild)
    wild: list[Card | Rank] = list(wilds)
    if are_alike_wilds(view.rules, wilds) and JOKER not in wilds:
        wild = [Rank(wilds[0].rank)]
    all_follow = not view.playable & ~(lookups.plain[view.suit] | lookups.wild)
    is_heard = isinstance(just_told, Play) and just_told.seat != view.seat
    is_in_words = listener.settings.cards == "words"
    if is_in_words and len(plain) > 1 and not wild and len({card.rank for card in plain}) == 1:
        suits = Listed([*dict.fromkeys(suits_of(plain))], "or")
        return Message("rank_in_suits", rank=Rank(plain[0].rank), suits=suits)
    if not (all_follow and is_heard and is_in_words) or Card in map(type, wild):
        return Cards([*plain, *wild], "or")
    if len(plain) == 1 and not wild:
        return by_rank_alone(plain[0])
    return Cards([*(Rank(card.rank) for card in plain), *wild], "or")


def card_to_play_now(view: View, told: Event | None) -> Card | None:
    """The card that was just drawn, if it is the only one that fits."""
    card = told.card if isinstance(told, Draw) else None
    return card if card and view.playable == card.bit else None


def _suit_prompt(listener: Listener, view: View) -> Message:
    longest, _ = longest_suits(view)
    if listener.brief and listener.settings.choices and len(longest) < len(SUITS):
        suits = Listed(longest, " " if listener.settings.braille else "and")
        return Message("prompt_suit_longest", suits=suits)
    return Message("prompt_suit")


def _with_choices(view: View, cards: Fact) -> Message:
    if view.penalty:
        return Message("prompt_answer_with", cards=cards, count=view.penalty)
    if DRAW in view.legal:
        return Message("prompt_play_or_draw", cards=cards)
    return Message("prompt_play_or_pass" if PASS in view.legal else "prompt_play_one", cards=cards)


def _without_choices(view: View) -> Message:
    if view.penalty:
        return Message("prompt_answer" if view.playable else "prompt_take", count=view.penalty)
    if view.playable:
        return Message("prompt_play")
    return Message("prompt_draw" if DRAW in view.legal else "prompt_pass")


def _with_top_card(view: View, due: Message) -> Message:
    if view.named is None:
        return Message("prompt_on_card", card=view.top, due=due)
    return Message("prompt_on_suit", card=view.top, suit=view.named, due=due)
