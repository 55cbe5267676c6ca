"""What a player can choose now without typing. The page shows each choice as a button."""

from typing import NamedTuple

from ..engine import DRAW, PASS, Card, Move, Suit, View
from ..engine.cards import SUITS, card_set, cards_in
from ..messages import Listed, Message, RefusalError, Term
from ..narration import situation
from ..narration.cards import in_order
from .commands.card_choice import move_meant
from .requests import ENTER, NO, CardChoice, Mention, Request, request_for
from .session import Session
from .viewpoint import Viewpoint


class Choosable(NamedTuple):
    label: Message
    request: Request
    suit: Suit | None = None


def choices_of(session: Session) -> list[Choosable]:
    asked = session.asked
    if asked.yes and not asked.is_only_advice:
        return [Choosable(Message("choice_yes"), asked.yes), Choosable(Message("choice_no"), NO)]
    if not session.has_game or session.viewpoint.view.over or not session.viewpoint.seats:
        return [Choosable(*each) for each in session.venue.choices_between_games()]
    viewpoint, view = session.viewpoint, session.viewpoint.view
    if asked.keyboard:
        return [Choosable(Message("choice_ready", who=viewpoint.listener.who(view.turn)), ENTER)]
    if not view.legal:
        return [Choosable(*each) for each in session.venue.choices_while_waiting()]
    if asked.wild:
        suits = [_suit(view, asked.wild, suit) for suit in SUITS]
        return suits if viewpoint.forced_wild else [*suits, _command("cancel")]
    cards = in_order(view.rules, cards_in(view.playable))
    plays = [*((card,) for card in dict.fromkeys(cards)), *_whole_ranks(viewpoint)]
    return [*(_play(view, each) for each in plays), *_draw_or_pass(view)]


def _command(name: str) -> Choosable:
    return Choosable(Message("choice", word=Term(name)), Request(name))


def _suit(view: View, wild: Card, suit: Suit) -> Choosable:
    call = view.rules.lookups.needs_call(wild.bit, view.held)
    return _with_call(Message("choice", word=suit), Move("play", wild, suit, call=call), suit)


def _play(view: View, cards: tuple[Card, ...]) -> Choosable:
    call = view.rules.lookups.needs_call(card_set(cards), view.held)
    move = Move("play", cards[0], more=cards[1:], call=call)
    suit = None if cards[1:] else cards[0].suit
    return _with_call(Message("choice_cards", cards=Listed(cards)), move, suit)


def _with_call(label: Message, move: Move, suit: Suit | None) -> Choosable:
    label = Message("choice_with_call", choice=label) if move.call else label
    return Choosable(label, request_for(move), suit)


def _whole_ranks(viewpoint: Viewpoint) -> list[tuple[Card, ...]]:
    """The plays that `play all` and a rank would make."""
    view, plays = viewpoint.view, []
    for first, *_ in situation.groups(view).values():
        try:
            every = CardChoice((Mention(first.rank),), every=Term("all"))
            move = move_meant(viewpoint.listener, view, every)
        except RefusalError:
            continue
        if not viewpoint.table.game.fault(move):
            plays.append(move.cards)
    return plays


def _draw_or_pass(view: View) -> list[Choosable]:
    if view.penalty and DRAW in view.legal:
        return [Choosable(Message("choice_take", count=view.penalty), Request("draw"))]
    return [_command(move.action) for move in (DRAW, PASS) if move in view.legal]
