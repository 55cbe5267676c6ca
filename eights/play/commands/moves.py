"""The commands that move."""

from collections import Counter
from typing import NamedTuple

from ...engine import DRAW, PASS, Card, Fault, Move, View
from ...messages import Cards, Message, RefusalError, Term, not_now
from ...narration import situation
from ...players.levels import choose
from ..outcome import Asked, Outcome, saying
from ..requests import CALL, CardChoice
from ..session import Session
from . import checks
from .card_choice import move_meant, no_fit, suit_named

_REASONS = {
    Fault.MUST_PLAY: "draw_not_while_fit",
    Fault.DRAW_LIMIT: "draw_no_more",
    Fault.NOTHING_TO_DRAW: "stock_is_empty",
    Fault.ONE_CARD_A_TURN: "one_card_a_turn",
    Fault.MIXED_RANKS: "one_rank_a_turn",
    Fault.WILD_GOES_ALONE: "wild_goes_alone",
    Fault.NOT_AN_ANSWER: "each_must_answer",
    Fault.MUST_FINISH_PLAIN: "rule_plain-finish",
}


class Intent(NamedTuple):
    """A move that has been checked. The play of a wild card may still lack its suit."""

    move: Move
    until_fit: bool = True
    """Whether a draw goes on until a card fits."""
    spelled_out: bool = False
    """Whether the line left no doubt which card it was, so that brief need not echo it."""


def check_play(session: Session, choice: CardChoice | Term) -> Intent | View | None:
    """For `play best`, the choices from which the adviser is to pick. For a call alone, None."""
    if choice == CALL.argument:
        if not situation.may_need_call(view := checks.on_turn(session)):
            raise not_now(
                Message("no_call_due"), *situation.moves(session.viewpoint.listener, view)
            )
        return None
    if isinstance(choice, Term):
        return checks.may_be_hinted(session)
    return check_cards(session, choice)


def check_cards(session: Session, choice: CardChoice) -> Intent:
    view, viewpoint, waiting = checks.on_turn(session), session.viewpoint, session.asked.suit_for
    is_only_call = choice == CardChoice(call=True)
    choice = choice._replace(call=choice.call or viewpoint.has_called)
    if waiting and waiting.card:
        suit = suit_named(view, waiting.card, choice)
        # Someone who did not expect the question may still be playing the drawn card.
        is_forced_card = (
            viewpoint.forced_wild
            and len(choice.cards) == 1
            and choice.cards[0].matches(waiting.card)
        )
        if suit is None and not (is_only_call or is_forced_card):
            raise not_now(Message("suit_due", card=waiting.card))
        is_due = view.rules.lookups.needs_call(waiting.card.bit, view.held)
        move = waiting._replace(suit=suit, call=is_due and (waiting.call or choice.call))
    else:
        move = _checked(session, view, move_meant(viewpoint.listener, view, choice))
    # With the choices just named, even a rank alone leaves no doubt which card it was.
    is_whole = bool(choice.cards) and all(each.card for each in choice.cards)
    return Intent(move, spelled_out=(viewpoint.settings.choices or is_whole) and not choice.every)


def offer(session: Session, intent: Intent | View | None) -> Message | None:
    if isinstance(intent, Intent):
        return offer_of(intent.move)
    return Message("offer_call") if intent is None else None


def offer_of(move: Move) -> Message:
    if move.card is None:
        return Message("offer_draw" if move == DRAW else "offer_pass")
    cards = Cards(move.cards)
    if move.suit is None:
        play = Message("offer_play", cards=cards)
    else:
        play = Message("offer_play_naming", cards=cards, suit=move.suit)
    return Message("offer_with_call" if move.call else "offer_without_call", play=play)


def play(session: Session, intent: Intent | View | None) -> Outcome:
    table = session.viewpoint.table
    if intent is None:
        session.viewpoint.keep_call()
        return saying(Message("call_noted"))
    if isinstance(intent, View):
        session.viewpoint.note_help()
        return make(session, Intent(_advised_move(session, intent)))
    if table.game.fault(intent.move) is Fault.SUIT_NEEDED:
        return Outcome(asked=Asked(suit_for=intent.move))
    return make(session, intent)


def _advised_move(session: Session, view: View) -> Move:
    """The move that a hint has just given, or else the one that a plain hint would give."""
    hinted, adviser = session.viewpoint.hinted_move, session.viewpoint.table.adviser
    if hinted and session.asked.wild in (None, hinted.card):
        return hinted
    if adviser != "expert":
        return choose(adviser, view)
    move: Move = session.venue.think(choose, adviser, view)
    return move


def check_draw(session: Session, count: int | Term | None) -> Intent:
    view = checks.on_turn(session)
    if isinstance(count, Term):
        if view.playable and not view.penalty:  # They are wrong to think that nothing fits.
            raise not_now(*situation.moves(session.viewpoint.listener, view, session.asked.wild))
        return Intent(_checked(session, view, DRAW if DRAW in view.legal else PASS))
    _checked(session, view, DRAW)
    if count is not None and count != (view.penalty or 1):
        raise RefusalError("unknown", Message("draw_count"))
    return Intent(DRAW, until_fit=count is None)


def check_pass(session: Session, _: None) -> Intent:
    return Intent(_checked(session, checks.on_turn(session), PASS))


def _checked(session: Session, view: View, move: Move) -> Move:
    if wild := session.asked.wild:
        raise not_now(Message("suit_due", card=wild))
    viewpoint = session.viewpoint
    fault = viewpoint.table.game.fault(move)
    if fault is None or fault is Fault.SUIT_NEEDED:
        return move
    instead = situation.moves(viewpoint.listener, view)
    if fault is Fault.NOT_HELD:
        card = next(iter(Counter(move.cards) - Counter(view.hand)))
        lack = Message("not_held_again" if card in view.hand else "not_held", card=card)
        raise RefusalError("not_held", (lack, *instead))
    if fault in (Fault.NO_FIT, Fault.WILD_ON_WILD):
        raise no_fit(viewpoint.listener, view, [move.cards[0]])
    reason = "may_not_pass" if move == PASS else _REASONS[fault]
    raise not_now(Message(reason), *(each for each in instead if each.key != reason))


def make(session: Session, intent: Intent) -> Outcome:
    """It says nothing, because the move is told with the rest of the news."""
    session.viewpoint.make(intent.move, intent.until_fit, intent.spelled_out)
    session.tutorial.forget_finished()
    return Outcome()


def check_cancel(session: Session, _: None) -> Card:
    checks.in_game(session)
    if not session.asked.wild:
        raise not_now(Message("nothing_to_cancel"))
    return session.asked.wild


def cancel(session: Session, wild: Card) -> Outcome:
    return Outcome([Message("card_kept", card=wild)], asked=Asked())


def check_undo(session: Session, _: None) -> Card | None:
    """Return the wild card to put back, if the player chose one and has yet to name its suit."""
    table = session.viewpoint.table
    if session.asked.wild and not session.viewpoint.forced_wild:
        return session.asked.wild
    if table.shared:
        raise not_now(Message("no_undo_in_company"))
    if table.over:
        checks.on_turn(session)  # It refuses, and says that the game is over.
    if not table.undo_points:
        raise not_now(Message("nothing_to_undo"))
    return None


def undo(session: Session, wild: Card | None) -> Outcome:
    if wild:
        return cancel(session, wild)
    viewpoint = session.viewpoint
    viewpoint.undo()
    return Outcome([Message("undone"), *viewpoint.standing()], asked=viewpoint.opening_question)
