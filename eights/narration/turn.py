"""Where things stand: the prompt, what is due, and the answers to questions about the game."""

from collections.abc import Sequence

from ..engine import DRAW, PASS, Card, Suit, View
from ..engine.cards import EIGHT, cards_in
from .news import holding, result, scores
from .rules import best
from .words import RANK_NAMES, Voice, a_rank, counted, listed, one_of_suit, sentence

NO_GAME_PROMPT = "Lobby: "
NO_HISTORY = "Nobody has moved yet."
UNDONE = "Move taken back."


def prompt(voice: Voice, view: View, naming_suit: bool) -> str:
    if view.over:
        return "Game over: "
    if not view.legal:
        return "Waiting: "
    if naming_suit:
        return "Suit: " if voice.brief else "Name a suit: "
    due: str = view.legal[0].action if voice.brief else "your turn"
    if voice.brief and view.penalty:
        due = f"{'answer or ' if view.playable else ''}draw {view.penalty}"
    if voice.brief and voice.codes:
        named = "" if view.showing.move.suit is None else f" {view.suit}"
        due = f"{view.top}{named} {due}"
    if voice.you is None:
        due = f"{voice.names[view.seat]}, {due}"
    return f"{due[0].upper()}{due[1:]}: "


def due(voice: Voice, view: View, just_dealt: bool = False) -> list[str]:
    """What follows the news. In brief the prompt says it."""
    if voice.brief or view.over:
        return []
    if not voice.full:
        return [moves(voice, view)]
    cards = [] if just_dealt else [" ".join(hand(voice, view)), top(voice, view)]
    return [*cards, f"{counts(voice, view)} {scores(voice, view.scores)}", moves(voice, view)]


def handover(voice: Voice, view: View) -> list[str]:
    """For people who share a keyboard, and so miss their own draws and deals."""
    return [] if voice.full else [" ".join(holding(voice, view.seat, view.hand))]


def standing(voice: Voice, view: View) -> list[str]:
    """Enough to carry on from, after an undo or a break."""
    if view.over:
        return [moves(voice, view)]
    if voice.full:
        return due(voice, view)
    table = f"{top(voice, view)} {counts(voice, view)}"
    return [" ".join(hand(voice, view)), table, *due(voice, view)]


def status(voice: Voice, view: View, eight: Card | None) -> list[str]:
    if view.over:
        return [moves(voice, view), scores(voice, view.scores)]
    return [top(voice, view), moves(voice, view, eight), counts(voice, view)]


def moves(voice: Voice, view: View, eight: Card | None = None) -> str:
    """`eight` is one that waits for its suit."""
    if eight:
        return suit_due(voice, eight)
    if view.over:
        return f"{result(voice, view.winners)} {play_again(voice)}"
    if not view.legal:
        return f"It is {voice.names[view.turn]}'s turn."
    if view.penalty:
        if not view.playable:
            return f"You have no 2, so you must take {view.penalty} cards. Type draw."
        return (
            f"Draw {view.penalty}, or answer with {voice.by_suit(cards_in(view.playable), 'or')}."
        )
    if view.playable:
        instead = "".join(f", or {move}" for move in (DRAW, PASS) if move in view.legal)
        return f"You can play {voice.by_suit(cards_in(view.playable), 'or')}{instead}."
    if DRAW in view.legal:
        return "Nothing fits. Type draw."
    return "Nothing fits and there is nothing to draw. Type pass."


def play_again(voice: Voice) -> str:
    if voice.in_company:
        return "The host can type start for another game."
    return "Type new to play again, or review."


def what_fits(view: View) -> str:
    rank = [] if view.top.rank == EIGHT else [a_rank(view.top.rank)]
    return listed([f"a {one_of_suit(view.suit)}", *rank, "an 8"], "or")


def hand(voice: Voice, view: View) -> list[str]:
    if not view.hand:
        return ["You hold no cards."]
    return [voice.sorted_out(view.hand)] if voice.brief else holding(voice, view.seat, view.hand)


def kind_of_card(kind: Suit | int) -> str:
    return one_of_suit(kind) if isinstance(kind, Suit) else RANK_NAMES[kind]


def some_held(voice: Voice, cards: Sequence[Card], kind: Suit | int) -> str:
    return voice.sorted_out(cards) if cards else f"You hold no {kind_of_card(kind)}s."


def played(voice: Voice, cards: Sequence[Card], kind: Suit | int | None) -> str:
    if kind is not None and not cards:
        return f"No {kind_of_card(kind)}s have been played since the shuffle."
    return f"Played since the shuffle: {len(cards)}. {voice.sorted_out(cards)}"


def top(voice: Voice, view: View) -> str:
    card = voice.card(view.top)
    named = view.showing.move.suit is not None
    if voice.brief:
        return f"Top card {card}." + (f" Follow {view.suit}." if named else "")
    follow = f" The suit to follow is {view.suit}." if named or voice.full else ""
    return f"The top card is {card}.{follow}"


def counts(voice: Voice, view: View) -> str:
    """The opponents in the order they play, and the stock."""
    players = view.rules.players
    others = [(view.seat + step * view.direction) % players for step in range(1, players)]
    if voice.brief:
        return f"{voice.tally(view.counts, others)}, stock {view.stock}."
    holding = [f"{voice.who(seat)} has {counted(view.counts[seat], 'card')}" for seat in others]
    stock = f"The stock has {view.stock}." if view.stock else "The stock is empty."
    return f"{sentence(listed(holding))} {stock}"


def score(voice: Voice, view: View) -> list[str]:
    rules, number = view.rules, view.hand_number
    if view.over:
        outlook = result(voice, view.winners)
    elif rules.target is None:
        outlook = f"Hand {number} of {rules.hands}. The {best(rules)} score wins."
    elif rules.lowest_wins:
        outlook = f"Hand {number}. The lowest score wins when anyone reaches {rules.target}."
    elif (needed := rules.target - view.scores[view.seat]) > 0:
        outlook = f"Hand {number}. You need {needed} more to reach {rules.target}."
    else:
        outlook = f"Hand {number}. The tie must be broken."
    return [scores(voice, view.scores), outlook]


def eight_kept(voice: Voice, eight: Card) -> str:
    return f"You keep {voice.card(eight)}."


def suit_due(voice: Voice, eight: Card) -> str:
    return f"Name clubs, diamonds, hearts or spades for {voice.card(eight)}, or type cancel."
