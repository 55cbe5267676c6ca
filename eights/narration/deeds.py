"""What a player did in one turn: any draws, and the play, pass or penalty that ended them."""

from typing import NamedTuple

from ..engine import Rules, Suit
from ..engine.events import Call, Draw, ExtraDraw, MissedCall, Pass, Penalty, Play
from ..messages import Cards, Fact, Listed, Message, Rank
from .cards import by_rank_alone, in_groups, is_number
from .listener import Listener
from .turns import Turn

_MOST_DRAWN_IN_A_SENTENCE = 2


class Before(NamedTuple):
    """What the listener has just heard, which brief does not say again."""

    suit: Suit | None = None
    """The suit to follow, if it is also the last suit that was said."""
    was_play: bool = False
    """Whether the last line told a play, and no effect of it."""

    def after(self, turn: Turn) -> "Before":
        if plays := turn.of(Play):
            last = plays[-1]
            suit = last.card.suit if last.suit is None else last.suit
            return Before(suit, was_play=isinstance(turn[-1], Play | Call))
        has_named_cards = any(draw.card for draw in turn.of(Draw))
        return Before(None if has_named_cards else self.suit)


def deed(listener: Listener, rules: Rules, turn: Turn, before: Before) -> tuple[Message, ...]:
    draws, plays = turn.of(Draw), turn.of(Play)
    if plays:
        return _play(listener, draws, plays, before)
    keeps_turn = rules.lookups.penalty_keeps_turn
    match turn[-1]:
        case Draw():
            return _drawing(listener, draws)
        case Pass() if draws:
            return _with_drawn(listener, "draws_and_passes", draws)
        case Pass(seat):
            return (Message("passes", who=listener.mover(seat)),)
        case Penalty() if draws:
            key = "takes" if listener.brief or keeps_turn else "takes_penalty"
            return _with_drawn(listener, key, draws)
        case Penalty(seat):
            key = "nothing_to_take" if keeps_turn else "takes_nothing"
            return (Message(key, who=listener.mover(seat)),)
        case ExtraDraw() if draws:
            return _with_drawn(listener, "extra_draw", draws)
        case MissedCall() if draws:
            return _with_drawn(listener, "missed_call", draws)
        case MissedCall(seat):
            return (Message("missed_call_freely", who=listener.mover(seat)),)
    return ()


def _are_named_apart(listener: Listener, draws: list[Draw]) -> bool:
    """Many cards in one sentence would run on, so they follow it, told as a hand is."""
    is_long = len(draws) > _MOST_DRAWN_IN_A_SENTENCE and listener.settings.cards == "words"
    return is_long and draws[0].card is not None


def _drawn(listener: Listener, draws: list[Draw]) -> Fact:
    """The cards themselves for those who may know them, and otherwise their number."""
    cards = [draw.card for draw in draws if draw.card]
    if cards and not _are_named_apart(listener, draws):
        return Cards(sorted(cards))
    return Message("cards_drawn", count=len(draws))


def _with_drawn(listener: Listener, key: str, draws: list[Draw]) -> tuple[Message, ...]:
    sentence = Message(key, who=listener.mover(draws[0].seat), drawn=_drawn(listener, draws))
    if not _are_named_apart(listener, draws):
        return (sentence,)
    return sentence, *in_groups(listener, [draw.card for draw in draws if draw.card])


def _drawing(listener: Listener, draws: list[Draw]) -> tuple[Message, ...]:
    """Draws that stopped at a card, which is told last and by itself."""
    *earlier, last = draws
    if not (earlier and last.card):
        return _with_drawn(listener, "draws", draws)
    who = listener.mover(last.seat)
    if not _are_named_apart(listener, earlier):
        return (Message("draws_until", who=who, drawn=_drawn(listener, earlier), card=last.card),)
    return (
        Message("draws", who=who, drawn=_drawn(listener, draws)),
        *in_groups(listener, [draw.card for draw in earlier if draw.card]),
        Message("last_drawn", card=last.card),
    )


def _play(
    listener: Listener, draws: list[Draw], plays: list[Play], before: Before
) -> tuple[Message, ...]:
    seat, card, suit = plays[0].seat, plays[0].card, plays[-1].suit
    who, are_draws_named = listener.mover(seat), bool(draws and draws[0].card)
    cards: Fact = Cards([play.card for play in plays])
    if listener.needs_no_name(seat) and not are_draws_named:
        signs = Listed([_drawn(listener, draws), cards] if draws else [cards], " ")
        if suit is None:
            return (Message("lone_play", signs=signs),)
        return (Message("lone_play_naming", signs=signs, suit=suit),)
    runs_into_count = plays[0].cards_left == 1 and is_number(card)  # As in "9. One left."
    follows_suit = len(plays) == 1 and card.suit is not None and card.suit == before.suit
    needs_no_suit = follows_suit and not (are_draws_named or runs_into_count)
    is_own = seat == listener.you and seat not in listener.movers
    if before.was_play and not (draws or is_own or suit is not None):
        return (Message("plays_too", who=who, cards=Rank(card.rank) if needs_no_suit else cards),)
    if needs_no_suit:
        cards = by_rank_alone(card)
    if draws and not are_draws_named:
        drawn = _drawn(listener, draws)
        if listener.brief and len(draws) <= 2 and not listener.settings.braille:
            drawn = Message("drawn_once" if len(draws) == 1 else "drawn_twice")
        if suit is None:
            return (Message("draws_and_plays", who=who, drawn=drawn, cards=cards),)
        return (Message("draws_and_plays_naming", who=who, drawn=drawn, cards=cards, suit=suit),)
    drawing = _drawing(listener, draws) if draws else ()
    if suit is not None:
        return *drawing, Message("plays_naming", who=who, cards=cards, suit=suit)
    if draws and is_own and len(plays) == 1 and card == draws[-1].card:
        return *drawing, Message("you_play_it", card=card)
    return *drawing, Message("plays", who=who, cards=cards)
