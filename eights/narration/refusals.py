"""Why a line was refused, and what to type instead."""

from collections.abc import Iterable, Sequence

from ..engine import PASS, Card, Fault, Move, Suit, View
from ..refusal import RefusalError
from . import turn
from .words import Voice, listed, quoted, sentence

GAME_OVER = "The game is over."


def _or_try(guesses: Sequence[str], otherwise: str) -> str:
    return f"Did you mean {listed(guesses, 'or')}?" if guesses else otherwise


def unknown(typed: str, guesses: Sequence[str], can_play: bool) -> RefusalError:
    advice = _or_try(guesses, "Type a card, or help." if can_play else "Type status, or help.")
    return RefusalError("unknown", f"{quoted(typed)} is not a command or a card. {advice}")


def not_text() -> RefusalError:
    return RefusalError("unknown", "That line is not UTF-8 text. Save the script as UTF-8.")


def too_long(limit: int) -> RefusalError:
    return RefusalError("too_long", f"That line is over {limit} characters. Type a shorter one.")


def lone_q() -> RefusalError:
    return RefusalError("ambiguous", "Type queen, or quit.")


def not_a_suit(voice: Voice, typed: str, eight: Card, guesses: Sequence[str]) -> RefusalError:
    advice = _or_try(guesses, turn.suit_due(voice, eight))
    return RefusalError("unknown", f"{quoted(typed)} is not a suit. {advice}")


def surplus(command: str, typed: str, guesses: Sequence[str]) -> RefusalError:
    advice = _or_try(guesses, "Type help." if command == "help" else f"Type help {command}.")
    return RefusalError("unknown", f"{quoted(typed)} does not go with {command}. {advice}")


def not_one_of(typed: str, kind: str, known: Iterable[str]) -> RefusalError:
    return RefusalError(
        "bad_value", f"{quoted(typed)} is not {kind}. Choose {listed(known, 'or')}."
    )


def bad_value(option: str, typed: str, wanted: str) -> RefusalError:
    start = f"{quoted(typed)} does not work for {option}" if typed else f"{option} needs a value"
    return RefusalError("bad_value", f"{sentence(start)} Give {wanted}.")


def target_and_hands() -> RefusalError:
    return RefusalError("bad_value", "Give a target or a number of hands, not both.")


def too_many_humans(players: int) -> RefusalError:
    return RefusalError(
        "bad_value", f"There are {players} seats. Give fewer humans or more players."
    )


def not_held(voice: Voice, view: View, wanted: Card | Suit | int) -> RefusalError:
    if isinstance(wanted, Card):
        lack = f"You do not hold {voice.card(wanted)}."
    else:
        lack = turn.some_held(voice, [], wanted)
    return RefusalError("not_held", f"{lack} {turn.moves(voice, view)}")


def no_fit(voice: Voice, view: View, cards: Sequence[Card]) -> RefusalError:
    misfit = sentence(f"{voice.by_suit(cards)} {'does' if len(cards) == 1 else 'do'} not fit")
    if view.playable and not view.penalty:
        return RefusalError("no_fit", f"{misfit} Play {turn.what_fits(view)}.")
    return RefusalError("no_fit", f"{misfit} {turn.moves(voice, view)}")


def which_card(voice: Voice, cards: Sequence[Card]) -> RefusalError:
    return RefusalError("ambiguous", f"Which card? Type {voice.by_suit(cards, 'or')}.")


def suit_is_not_eight(voice: Voice, eight: Card) -> RefusalError:
    return RefusalError(
        "ambiguous", f"A suit never picks an 8. To play it, type {voice.card(eight)}."
    )


def only_eights_name(voice: Voice, card: Card) -> RefusalError:
    return RefusalError("ambiguous", f"Only an 8 names a suit. Type just {voice.card(card)}.")


def not_now(*sentences: str) -> RefusalError:
    return RefusalError("wrong_moment", " ".join(sentences))


def illegal(voice: Voice, view: View, move: Move, fault: Fault) -> RefusalError:
    if move.card:
        held = fault is not Fault.NOT_HELD
        return no_fit(voice, view, [move.card]) if held else not_held(voice, view, move.card)
    instead = turn.moves(voice, view)
    if move == PASS:
        return not_now("You may not pass now.", instead)
    if fault is Fault.MUST_PLAY:
        return not_now("You may not draw while a card fits, without house rule free-draw.", instead)
    if fault is Fault.DRAW_LIMIT:
        return not_now("You may draw no more this turn.", instead)
    return not_now("The stock is empty.", instead)


def no_card_fits(voice: Voice, view: View) -> RefusalError:
    return not_now(turn.moves(voice, view))


def not_your_turn(voice: Voice, view: View) -> RefusalError:
    if view.over:
        return not_now(GAME_OVER, turn.play_again(voice))
    return not_now(turn.moves(voice, view), "Wait for yours.")


def suit_first(voice: Voice, eight: Card) -> RefusalError:
    return not_now(turn.suit_due(voice, eight))


def nothing_to_cancel() -> RefusalError:
    return not_now("There is nothing to cancel. To take back a move, type undo.")


def nothing_to_undo() -> RefusalError:
    return not_now("You have not moved in this hand. Type moves for what you can do.")


def nothing_to_review() -> RefusalError:
    return not_now("No hand has finished yet. Type review after one has.")


def nothing_to_leave() -> RefusalError:
    return not_now("There is nothing to leave. To stop playing, type quit.")


def in_tutorial() -> RefusalError:
    return not_now("That does not work in the tutorial. Type leave first.")


def no_game() -> RefusalError:
    return not_now("You are not in a game. Type new to play alone, or tables.")


def no_undo_in_company() -> RefusalError:
    return not_now("There is no undo with other people. Type history to hear the last moves.")


def no_hints() -> RefusalError:
    return not_now("This table was hosted without hints. Type moves for what you can do.")
