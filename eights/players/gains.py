"""How much better one move is than another, found by playing both out."""

from typing import NamedTuple

from ..engine import Move
from .comparison import ending_gain
from .judge import Judge
from .playouts import mean, mean_and_error, play_out_pairs

STANDARD_ERRORS = 2.5
LEAST_POINTS = 2


class Gain(NamedTuple):
    worth: float
    """What the move gains towards winning the game."""
    points: float
    """What it gains in this hand."""
    error: float = 0

    @property
    def is_clear(self) -> bool:
        """Whether it is big enough to matter, and more than luck explains."""
        return self.worth >= max(STANDARD_ERRORS * self.error, LEAST_POINTS)


def gain_of(judge: Judge, better: Move, other: Move, care: float = 1) -> Gain:
    """`care` is the share of the usual play-outs to make."""
    if judge.knows_every_card and other.card:  # The search tries only plays.
        leads = judge.solved_leads(better, other)
        return Gain(ending_gain(judge.view, leads), leads[0] - leads[1]) if leads else Gain(0, 0)
    pairs = play_out_pairs(judge.view, judge.clues, better, other, care)
    worth, error = mean_and_error([ours.worth - theirs.worth for ours, theirs in pairs])
    return Gain(worth, mean([ours.lead - theirs.lead for ours, theirs in pairs]), error)
