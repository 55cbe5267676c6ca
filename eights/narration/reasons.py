"""The reason for a move: the fact, and what follows from it."""

from ..engine import DRAW, Move, Suit, View
from ..engine.cards import JOKER, cards_in
from ..messages import Cards, Listed, Message, Rank
from ..players.comparison import Comparison
from ..players.facts import Facts, facts_of, later_player_stuck_on, run_after, turns_stuck
from ..players.reasons import Reason
from .cards import move_phrase
from .listener import Listener

_PLAIN = {
    Reason.NOTHING_FITS: "reason_nothing_fits",
    Reason.NO_ANSWER: "reason_no_answer",
    Reason.NOTHING_TO_DRAW: "reason_nothing_to_draw",
    Reason.ONLY_CARD: "reason_only_card",
    Reason.ANSWERS: "reason_answers",
    Reason.CANCELS: "reason_cancels",
}
_FEW_UNSEEN = 4
_FEW_CARDS = 2
_PROBABLY = 0.65
_NOTICEABLY = 0.02


def reason_for(
    listener: Listener, view: View, move: Move, reason: Reason, comparison: Comparison | None
) -> list[Message]:
    """`comparison` is None when the move was chosen by the tips, and not against another move."""
    if reason in _PLAIN:
        return [Message(_PLAIN[reason])]
    facts = facts_of(view, move)
    if comparison and (said := _against_other(listener, view, facts, reason, comparison)):
        return said
    match reason:
        case Reason.WATCH:
            return [_was_stuck(listener, view, view.next_seat, facts.suit)]
        case Reason.BLOCKS_LATER if (seat := later_player_stuck_on(view, facts.suit)) is not None:
            stuck = _was_stuck(listener, view, seat, facts.suit)
            return [*_if_nearly_out(listener, view, seat), stuck]
        case Reason.DEFEND:
            stuck = _was_stuck(listener, view, view.next_seat, facts.suit)
            return [*_if_nearly_out(listener, view, view.next_seat), stuck]
        case Reason.PENALTY:
            key = "reason_penalty" if view.rules.lookups.answers[facts.rank] else "reason_takes"
            penalty = Message(key, who=listener.who(facts.next_seat), count=facts.owed)
            return [*_if_nearly_out(listener, view, facts.next_seat), penalty]
        case Reason.PLAYS:  # The tips chose the move, for no reason that holds here.
            return []
    danger = _danger(listener, view, facts) if comparison and reason is Reason.HIGH else []
    return [*danger, _one_fact(listener, view, move, reason, facts)]


def _against_other(
    listener: Listener, view: View, facts: Facts, reason: Reason, comparison: Comparison
) -> list[Message]:
    """The reasons that cannot be told without the other move."""
    if reason is Reason.CLOSE:
        return [Message("reason_close", move=move_phrase(comparison.other))]
    if reason is Reason.PLAYS:
        held = view.held.bit_count() + (comparison.other == DRAW)
        return [Message("reason_plays", count=facts.kept.bit_count(), other=held)]
    if comparison.other.card is None:
        return []
    other = facts_of(view, comparison.other)
    match reason:
        case Reason.BLOCKS | Reason.SCARCE:
            return _hard_to_follow(listener, view, facts, reason, comparison)
        case Reason.ENDING:
            return _ending(listener, view, facts, comparison)
        case Reason.KEEPS_SPECIAL:
            return [Message("reason_keeps_special", card=cards_in(other.special & facts.kept)[0])]
        case Reason.KEEPS_PAIR:
            return [Message("reason_keeps_pair", rank=Rank(min(facts.pairs - other.pairs)))]
    return []


def _danger(listener: Listener, view: View, facts: Facts) -> list[Message]:
    """How near an opponent is to going out. That explains a wild card, which is usually kept."""
    rivals = [seat for seat in range(view.rules.players) if seat != view.seat]
    closest = min(rivals, key=view.counts.__getitem__)
    if facts.is_wild:
        return [Message("reason_holds", who=listener.who(closest), count=view.counts[closest])]
    return _if_nearly_out(listener, view, closest)


def _one_fact(listener: Listener, view: View, move: Move, reason: Reason, facts: Facts) -> Message:
    who, suit, kept = listener.who(view.next_seat), facts.suit, facts.kept_in_suit
    match reason:
        case Reason.GOES_OUT:
            return Message("reason_goes_out_several") if move.more else Message("reason_goes_out")
        case Reason.EIGHTS:
            wild = cards_in(facts.kept & view.rules.lookups.wild)[0]
            if wild == JOKER:
                return Message("reason_joker")
            return Message("reason_eights", rank=Rank(wild.rank))
        case Reason.FINISH:
            return Message("reason_finish", card=cards_in(facts.finishers)[0])
        case Reason.HIGH if move.more:
            return Message("reason_high_several", points=facts.points)
        case Reason.HIGH:
            return Message("reason_high", points=facts.points)
        case Reason.SUIT:
            return Message("reason_suit", count=kept, suit=suit)
        case Reason.LONG:
            return Message("reason_long", count=kept + 1)
        case Reason.SEVERAL:
            return Message("reason_several", count=len(move.cards))
        case Reason.SKIPS if facts.next_seat == view.seat:
            return Message("reason_again")
        case Reason.SKIPS:
            return Message("reason_skips", who=who, count=view.counts[view.next_seat])
        case Reason.FOLLOWS_UP:
            return Message("reason_follows_up", count=kept, suit=suit)
        case Reason.KEEPS_SUITS:
            return Message("reason_keeps_suits", count=facts.suits_kept)
        case Reason.LONE_CARD:
            return Message("reason_lone_card", suit=suit)
        case Reason.RUNS_OUT if facts.kept.bit_count() == 1:
            return Message("reason_last_fits", card=cards_in(facts.kept)[0])
        case Reason.RUNS_OUT:
            return Message("reason_runs_out", cards=Listed(run_after(view, move)))
        case Reason.CALL:
            return Message("reason_call", count=view.rules.lookups.call_cost)
    raise ValueError(f"{reason} needs its comparison")


def _if_nearly_out(listener: Listener, view: View, seat: int) -> list[Message]:
    holds = Message("reason_holds", who=listener.who(seat), count=view.counts[seat])
    return [holds] if view.counts[seat] <= _FEW_CARDS else []


def _was_stuck(listener: Listener, view: View, seat: int, suit: Suit) -> Message:
    who, turns = listener.mover(seat), turns_stuck(view, seat)
    draws = sum(turn.drew for turn in turns if turn.suit == suit)
    if draws == 2:
        return Message("reason_drew_twice", who=who, suit=suit)
    if draws > 2:
        return Message("reason_drew_often", who=who, suit=suit, count=draws)
    if draws:
        return Message("lacks_drew", who=who, suit=suit)
    return Message("lacks_passed", who=who, suit=suit)


def _hard_to_follow(
    listener: Listener, view: View, facts: Facts, reason: Reason, comparison: Comparison
) -> list[Message]:
    who, other = listener.who(view.next_seat), facts_of(view, comparison.other)
    if reason is Reason.SCARCE:
        fact = _few_in_suit(facts, other) or _few_that_fit(view, facts, other)
    elif facts.suit != other.suit:
        fact = _was_stuck(listener, view, view.next_seat, facts.suit)
    else:
        mover = listener.mover(view.next_seat)
        fact = Message("reason_stuck_on_rank", who=mover, rank=Rank(facts.rank))
    chance, other_chance = comparison.stuck
    if chance - other_chance < _NOTICEABLY:
        return [fact]
    if chance < _PROBABLY:
        key = "reason_stuck_more"
    elif view.stock or view.refills < view.rules.refills:
        key = "reason_must_draw"
    else:
        key = "reason_must_pass"
    return [*_if_nearly_out(listener, view, view.next_seat), fact, Message(key, who=who)]


def _few_in_suit(facts: Facts, other: Facts) -> Message | None:
    """The cards unseen in the suit, if they are few, and fewer than after the other move."""
    unseen = facts.unseen_in_suit
    if unseen > _FEW_UNSEEN or unseen >= other.unseen_in_suit:
        return None
    if not unseen:
        return Message("reason_none_unseen", suit=facts.suit)
    return Message("reason_few_unseen", count=unseen, suit=facts.suit)


def _few_that_fit(view: View, facts: Facts, other: Facts) -> Message:
    count, more = facts.unseen_that_fit.bit_count(), other.unseen_that_fit.bit_count()
    if not count:
        return Message("reason_none_fit")
    if count == more:
        return Message("reason_fewer_of_suit", suit=facts.suit, other=other.suit)
    ranks = [card.rank for card in view.unseen]
    if _differ_only_in_rank(facts, other) and ranks.count(facts.rank) < ranks.count(other.rank):
        return Message("reason_fewer_of_rank", rank=Rank(facts.rank), other=Rank(other.rank))
    return Message("reason_fewer_fit", count=count, other=more)


def _differ_only_in_rank(facts: Facts, other: Facts) -> bool:
    return facts.suit == other.suit and not (facts.is_wild or other.is_wild)


def _ending(listener: Listener, view: View, facts: Facts, comparison: Comparison) -> list[Message]:
    who = listener.who(view.next_seat)
    replies = cards_in(view.rules.lookups.playable(view.unseen_set, facts.unseen_that_fit))
    said = [Message("reason_ending", who=who)]
    narrows = facts.unseen_that_fit != facts_of(view, comparison.other).unseen_that_fit
    if narrows and facts.next_seat != view.seat and not facts.owed:
        if not replies:
            said.append(Message("reason_ending_passes", who=who))
        elif len(replies) <= _FEW_CARDS:
            said.append(Message("reason_ending_replies", who=who, cards=Cards(replies, "or")))
    lead, _ = comparison.leads or (0, 0)
    if lead > 0:
        return [*said, Message("reason_ending_wins", points=round(lead))]
    return [*said, Message("reason_ending_saves")]
