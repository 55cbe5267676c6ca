"""Looks back over a player's choices, by what they could know when they made them.

A finding is the expert's own move, so a review never faults a move that `hint expert` gave.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ..engine import Move, View
from .comparison import Comparison, compare
from .gains import Gain, gain_of
from .judge import Judge
from .reasons import Reason

MOST_FINDINGS = 3
MOST_SUSPECTS = {False: 6, True: 2}
"""How many choices of a hand are looked into, outside an ending and in one."""
_MOST_IN_FULL = sum(MOST_SUSPECTS.values())
_ROUGHLY = 0.15
"""The share of the usual play-outs with which the suspects of a whole game are sifted."""


class Choice(NamedTuple):
    turn: int
    view: View
    move: Move


class Finding(NamedTuple):
    turn: int
    view: View
    comparison: Comparison
    gain: Gain

    @property
    def made(self) -> Move:
        return self.comparison.other

    @property
    def better(self) -> Move:
        return self.comparison.better

    @property
    def points(self) -> int:
        return max(round(self.gain.points), 0)

    @property
    def reason(self) -> Reason:
        return self.comparison.reason


class _Suspect(NamedTuple):
    turn: int
    judge: Judge
    comparison: Comparison

    def gain(self, care: float = 1) -> Gain:
        return gain_of(self.judge, self.comparison.better, self.comparison.other, care)


def review(choices: Sequence[Choice]) -> list[Finding]:
    """The choices that cost most, in the order that they were made."""
    hands = groupby(choices, lambda choice: choice.view.hand_number)
    suspects = [suspect for _, hand in hands for suspect in _suspects(list(hand))]
    if len(suspects) > _MOST_IN_FULL:
        suspects.sort(key=lambda suspect: -suspect.gain(_ROUGHLY).worth)
    findings = [
        Finding(suspect.turn, suspect.judge.view, suspect.comparison, gain)
        for suspect in suspects[:_MOST_IN_FULL]
        if (gain := suspect.gain()).is_clear
    ]
    findings.sort(key=lambda finding: -finding.gain.worth)
    return sorted(findings[:MOST_FINDINGS], key=lambda each: (each.view.hand_number, each.turn))


def _suspects(choices: Sequence[Choice]) -> list[_Suspect]:
    """The choices of one hand that the expert doubts most, if it can say what it would gain."""
    judged = [(Judge(choice.view), choice) for choice in choices if choice.view.playable]
    doubted = [(judge.doubt(choice.move), judge, choice) for judge, choice in judged]
    doubted.sort(key=lambda entry: -entry[0])
    chosen = []
    for in_ending, most in MOST_SUSPECTS.items():
        chosen += [
            (judge, choice)
            for doubt, judge, choice in doubted
            if doubt > 0 and judge.knows_every_card == in_ending
        ][:most]
    return [
        _Suspect(turn, judge, comparison)
        for judge, (turn, _, made) in chosen
        if not judge.are_alike(best := judge.best(), made)
        and (comparison := compare(judge, best, made)).reasons
    ]
