"""Judges a hand's choices by what the player could know when they made them.

Each choice is played out many times against guesses at the hidden cards. A first look picks the
suspects; only fresh guesses can convict one, so that picking the worst of many proves nothing.
"""

from collections.abc import Iterator, Sequence
from math import fsum, sqrt
from random import Random
from typing import NamedTuple

from ..engine import Move, View
from ..engine.cards import CardSet, cards_in
from ..engine.moves import LAY_OF
from ..engine.position import Position
from ..engine.scoring import lead, score_hand
from .advice import Reason, merit
from .inference import Reading, unseen_cards
from .standard import standard

MOST_FINDINGS = 3
# Effort is counted in simulated moves, so the verdict is the same on any machine.
FIRST_LOOK = 150_000
SECOND_LOOK = 110_000
STANDARD_ERRORS = 2.5
LEAST_POINTS = 1


class Choice(NamedTuple):
    turn: int
    view: View
    move: Move


class Finding(NamedTuple):
    choice: Choice
    better: Move
    points: int
    reason: Reason


def review(choices: Sequence[Choice]) -> list[Finding]:
    suspects = []
    for choice in choices:
        others = [move for move in _worth_trying(choice.view) if move != choice.move]
        if others:
            gains = _gains(choice, others, FIRST_LOOK // len(choices), look=1)
            (mean, error), better = max(zip(gains, others, strict=True), key=lambda pair: pair[0])
            if mean > 0:
                suspects.append((mean / (error + 1), choice, better))
    suspects.sort(key=lambda suspect: -suspect[0])
    findings = []
    for _, choice, better in suspects[:MOST_FINDINGS]:
        [(mean, error)] = _gains(choice, [better], SECOND_LOOK, look=2)
        if mean >= max(STANDARD_ERRORS * error, LEAST_POINTS):
            made = LAY_OF.get(choice.move)
            reason = merit(choice.view, LAY_OF[better], [made]) if made else Reason.CLOSE
            findings.append(Finding(choice, better, round(mean), reason))
    return sorted(findings, key=lambda finding: finding.choice.turn)


def _worth_trying(view: View) -> list[Move]:
    """The legal plays, with one 8 standing for all that are held."""
    return list({move.card if move.suit is None else move.suit: move
                 for move in view.legal if move.card}.values())  # fmt: skip


def _gains(
    choice: Choice, others: Sequence[Move], effort: int, look: int
) -> list[tuple[float, float]]:
    """For each other move, the mean points it gains on the one made, and the standard error."""
    view = choice.view
    gains: list[list[float]] = [[] for _ in others]
    for seed, (hands, undrawn) in enumerate(_guesses(view, look)):
        outcomes = []
        for move in (choice.move, *others):
            position = Position.supposing(view, hands[:], undrawn[:], seed)
            position.make(move)
            effort -= 15 + position.play_out([standard] * len(hands))
            outcomes.append(lead(view.rules, score_hand(view.rules, position.hands)[1], view.seat))
        for samples, outcome in zip(gains, outcomes[1:], strict=True):
            samples.append(outcome - outcomes[0])
        if effort <= 0 and seed:
            break
    return [_mean_and_error(samples) for samples in gains]


def _mean_and_error(samples: Sequence[float]) -> tuple[float, float]:
    count = len(samples)
    mean = fsum(samples) / count
    return mean, sqrt(fsum((sample - mean) ** 2 for sample in samples) / (count - 1) / count)


def _guesses(view: View, look: int) -> Iterator[tuple[list[CardSet], list[CardSet]]]:
    """Endless arrangements of the hidden cards, as hands and a stock, that fit every clue."""
    random = Random(f"{view.held} {view.pile} {look}").random
    unseen = [card.bit for card in cards_in(unseen_cards(view, view.held))]
    places = [
        (ruled_out, seat)
        for seat, holding in enumerate(Reading(view.rules, view.events).certain)
        if seat != view.seat
        for ruled_out in holding.ruled_out
    ]
    places.sort(key=lambda place: -place[0].bit_count())
    while True:
        left = sorted(unseen, key=lambda _: random())
        hands = [view.held if seat == view.seat else 0 for seat in range(view.rules.players)]
        for ruled_out, seat in places:
            # With several opponents, one may have taken the last card that another could hold.
            bit = next((bit for bit in left if not bit & ruled_out), left[0])
            left.remove(bit)
            hands[seat] |= bit
        yield hands, sorted(left, key=lambda _: random())
