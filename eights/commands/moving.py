"""The commands that move."""

from ..engine import DRAW, PASS, Card, Move, View
from ..engine.cards import EIGHT, SUITS, cards_in
from ..narration import refusals, turn
from ..narration.words import RANK_NAMES
from ..players.advice import advise
from ..session import Session
from .command import NotUnderstoodError, Typed
from .spelling import Phrase, read_card, read_number, read_suit


def view_on_turn(session: Session) -> View:
    """The view, narrowed to the 8 that is waiting for its suit if there is one."""
    view, eight = session.view, session.pending_eight
    if not view.legal:
        raise refusals.not_your_turn(session.voice, view)
    return narrowed(view, eight)


def view_for_hint(session: Session) -> View:
    view = view_on_turn(session)
    if not session.table.hints:
        raise refusals.no_hints()
    return view


def narrowed(view: View, eight: Card | None) -> View:
    if eight is None:
        return view
    return view._replace(playable=eight.bit, legal=tuple(m for m in view.legal if m.card == eight))


def play(session: Session, typed: Typed) -> list[str]:
    if typed.words == ["best"]:
        return _make(session, advise(view_for_hint(session)).move)
    if session.pending_eight and (suit := read_suit(typed.words)) is not None:
        return _make(session, Move("play", session.pending_eight, suit))
    phrase = Phrase() if typed.is_empty else read_card(typed.words)
    if phrase is None:
        raise NotUnderstoodError
    view = view_on_turn(session)
    if (eight := session.pending_eight) and (phrase.named is None or not phrase.matches(eight)):
        raise refusals.suit_first(session.voice, eight)
    card = _card_meant(session, view, phrase)
    if card.rank != EIGHT and phrase.named is not None:
        raise refusals.only_eights_name(session.voice, card)
    needs_suit = card.rank == EIGHT and view.held != card.bit
    if needs_suit and phrase.named is None:
        session.pending_eight = card
        return []
    move = Move("play", card, phrase.named if needs_suit else None)
    return _make(session, move, spelled_out=phrase.subject == card)


def _card_meant(session: Session, view: View, phrase: Phrase) -> Card:
    voice = session.voice
    held = [card for card in view.hand if phrase.matches(card)]
    fitting = [card for card in held if card.bit & view.playable]
    if not fitting:
        if phrase == Phrase():
            raise refusals.no_card_fits(voice, view)
        raise (
            refusals.no_fit(voice, view, held)
            if held
            else refusals.not_held(voice, view, phrase.subject)
        )
    if phrase.rank is None and phrase.suit is not None:
        plain = [card for card in fitting if card.rank != EIGHT]
        if not plain:
            raise refusals.suit_is_not_eight(voice, fitting[0])
        fitting = plain
    if len(fitting) > 1:
        raise refusals.which_card(voice, fitting)
    return fitting[0]


def draw(session: Session, typed: Typed) -> list[str]:
    view = view_on_turn(session)
    match [word for word in typed.words if word not in ("card", "cards")]:
        case [] | ["a"]:
            return _make(session, DRAW)
        case [word] if view.penalty and read_number(word) == view.penalty:
            return _make(session, DRAW)
        case [word] if not view.penalty and read_number(word) == 1:
            return _make(session, DRAW, until_fit=False)
    raise NotUnderstoodError


def pass_turn(session: Session) -> list[str]:
    view_on_turn(session)
    return _make(session, PASS)


def _make(
    session: Session, move: Move, spelled_out: bool = False, until_fit: bool = True
) -> list[str]:
    table, eight = session.table, session.pending_eight
    if eight and move.card != eight:
        raise refusals.suit_first(session.voice, eight)
    if fault := table.game.fault(move):
        raise refusals.illegal(session.voice, session.view, move, fault)
    logged = len(table.game.log)
    table.command(move, until_fit)
    session.pending_eight = None
    session.save()
    is_alone = len(session.seats) == 1
    return session.news(typed=table.game.log[logged] if spelled_out and is_alone else None)


def cancel(session: Session) -> list[str]:
    eight, session.pending_eight = session.pending_eight, None
    if eight is None:
        raise refusals.nothing_to_cancel()
    return [turn.eight_kept(session.voice, eight)]


def undo(session: Session) -> list[str]:
    if session.pending_eight:
        return cancel(session)
    table = session.table
    if table.shared:
        raise refusals.no_undo_in_company()
    view_on_turn(session)
    if not table.undo_points:
        raise refusals.nothing_to_undo()
    table.undo()
    session.save()
    return [turn.UNDONE, *session.standing()]


def playable_words(session: Session, words: list[str]) -> list[str]:
    """The ways to go on typing a card that fits: its code, or its name a word at a time."""
    cards = (
        cards_in(narrowed(session.view, session.pending_eight).playable) if session.has_game else ()
    )
    offered: list[str] = []
    for card in cards:
        for spelling in ([str(card).lower()], [RANK_NAMES[card.rank], "of", str(card.suit)]):
            if words == spelling and card.rank == EIGHT and len(session.view.hand) > 1:
                offered += map(str, SUITS)
            elif words == spelling[: len(words)] and len(words) < len(spelling):
                offered.append(" ".join(spelling[len(words) :]))
    return offered
