"""Events as sentences: a line for each turn."""

from collections.abc import Iterator, Sequence

from ..engine import Card, Event, Rules
from ..engine.events import (
    Deal,
    Draw,
    GameEnd,
    HandEnd,
    Pass,
    Penalty,
    Play,
    Refill,
    Reverse,
    Skip,
)
from .words import Voice, counted, listed, sentence


def tell(
    voice: Voice, rules: Rules, events: Sequence[Event], typed: Event | None = None
) -> list[str]:
    """`typed` is a play that the listener spelled out in full, which brief does not echo."""
    return [
        line
        for turn in turns(events)
        for line in _tell_turn(voice, rules, turn, unsaid=voice.brief and turn[-1] == typed)
    ]


def latest(voice: Voice, rules: Rules, events: Sequence[Event], count: int) -> list[str]:
    """The last so many turns, with what came of them."""
    groups = list(turns(events))
    moves = [
        at for at, turn in enumerate(groups) if isinstance(turn[-1], Play | Draw | Pass | Penalty)
    ]
    since = groups[moves[-count:][0] :] if moves else []
    return tell(voice, rules, [event for turn in since for event in turn])


def turns(events: Sequence[Event]) -> Iterator[list[Event]]:
    """The events in groups, with draws and refills joined to the event that ends them."""
    group: list[Event] = []
    for event in events:
        group.append(event)
        if not isinstance(event, Draw | Refill):
            yield group
            group = []
    if group:
        yield group


def _tell_turn(voice: Voice, rules: Rules, turn: list[Event], unsaid: bool) -> list[str]:
    lines = [_refill(voice) for event in turn if isinstance(event, Refill)]
    draws = [event for event in turn if isinstance(event, Draw)]
    match last := turn[-1]:
        case Deal():
            lines += _deal(voice, last)
        case Play() if unsaid and not draws:
            lines += _after_play(voice, last, unsaid=True)
        case Play():
            lines += [" ".join([_play(voice, draws, last), *_after_play(voice, last)])]
        case Draw(seat) | Pass(seat):
            passed = [voice.verb(seat, "pass")] if isinstance(last, Pass) else []
            lines.append(_deeds(voice, seat, _drawing(voice, draws) + passed))
        case Penalty():
            lines.append(_penalty(voice, draws, last))
        case Skip(seat):
            lines.append(sentence(f"{voice.does(seat, 'are')} skipped"))
        case Reverse():
            lines.append("Play reverses.")
        case HandEnd():
            lines += _hand_end(voice, rules, last)
        case GameEnd():
            lines.append(result(voice, last.winners))
    return lines


def _refill(voice: Voice) -> str:
    return "Pile reshuffled." if voice.brief else "The pile is shuffled into a new stock."


def _deal(voice: Voice, deal: Deal) -> list[str]:
    hand = next(hand for hand in deal.hands if hand)
    holder = deal.hands.index(hand)
    top = voice.card(deal.top)
    if voice.brief:
        owner = "" if holder == voice.you else f"{voice.names[holder]}: "
        return [f"Hand {deal.hand_number}. {owner}{voice.sorted_out(hand)}", f"Top card {top}."]
    return [f"Hand {deal.hand_number}. The top card is {top}.", *holding(voice, holder, hand)]


def holding(voice: Voice, seat: int, hand: Sequence[Card]) -> list[str]:
    count = sentence(f"{voice.does(seat, 'hold')} {counted(len(hand), 'card')}")
    return [count, voice.sorted_out(hand)]


def _deeds(voice: Voice, seat: int, deeds: list[str]) -> str:
    short = voice.brief and seat != voice.you
    return sentence(f"{voice.who(seat)} {', '.join(deeds) if short else listed(deeds)}")


def _drawing(voice: Voice, draws: list[Draw]) -> list[str]:
    if not draws:
        return []
    cards = [draw.card for draw in draws if draw.card]
    how_many = str(len(draws)) if voice.brief else counted(len(draws), "card")
    return [f"{voice.verb(draws[0].seat, 'draw')} {voice.in_order(cards) if cards else how_many}"]


def _play(voice: Voice, draws: list[Draw], play: Play) -> str:
    seat = play.seat
    card = "it" if [draw.card for draw in draws] == [play.card] else voice.card(play.card)
    deeds = [*_drawing(voice, draws), f"{voice.verb(seat, 'play')} {card}"]
    if play.suit is not None:
        deeds.append(f"{voice.verb(seat, 'name')} {play.suit}")
    if len(draws) > 1 and draws[0].card:  # The list of cards has its own "and".
        deeds = [f"{deeds[0]}, then {listed(deeds[1:])}"]
    return _deeds(voice, seat, deeds)


def _after_play(voice: Voice, play: Play, unsaid: bool = False) -> list[str]:
    if play.cards_left != 1:
        return []
    if voice.brief and not unsaid:
        return ["One left."]
    return [sentence(f"{voice.does(play.seat, 'have')} one{'' if voice.brief else ' card'} left")]


def _penalty(voice: Voice, draws: list[Draw], penalty: Penalty) -> str:
    seat = penalty.seat
    drawing = _drawing(voice, draws) or [f"{voice.verb(seat, 'have')} nothing to draw"]
    return _deeds(voice, seat, [*drawing, f"{voice.verb(seat, 'lose')} the turn"])


def _hand_end(voice: Voice, rules: Rules, end: HandEnd) -> list[str]:
    lines = ["The hand is blocked." if not voice.brief else "Blocked."] if end.blocked else []
    if end.winner is not None and not end.blocked:
        lines.append(sentence(f"{voice.does(end.winner, 'go')} out"))
    if voice.full or (not voice.brief and rules.players == 2):
        lines += [
            sentence(f"{voice.who(seat)} held {voice.by_suit(hand)}")
            for seat, hand in enumerate(end.hands)
            if hand
        ]
    totals = scores(voice, end.scores)
    if voice.brief:
        return [" ".join([*lines, totals])]
    if rules.lowest_wins:
        points = f"Points added: {voice.tally(end.points)}."
    elif end.winner is None:
        points = "The lowest hands tie, so nobody scores."
    else:
        points = sentence(f"{voice.does(end.winner, 'score')} {end.points[end.winner]}")
    return [*lines, f"{points} {totals}"]


def scores(voice: Voice, totals: Sequence[int]) -> str:
    return f"Scores: {voice.tally(totals)}."


def result(voice: Voice, winners: Sequence[int]) -> str:
    if len(winners) == 1:
        return sentence(f"{voice.does(winners[0], 'win')} the game")
    return sentence(f"{listed(map(voice.who, winners))} share the win")
