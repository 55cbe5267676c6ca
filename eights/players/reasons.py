"""The reasons for a move. Their values are the words of the JSON advice: see docs/expert.md."""

from enum import Enum


class Reason(Enum):
    # There is little or no choice.
    NOTHING_FITS = "nothing_fits"
    NO_ANSWER = "no_answer"
    NOTHING_TO_DRAW = "nothing_to_draw"
    ONLY_CARD = "only_card"
    GOES_OUT = "goes_out"
    ANSWERS = "answers"
    CANCELS = "cancels"
    # The standard player's tips, by name.
    SUIT = "suit"
    EIGHTS = "eights"
    HIGH = "high"
    LONG = "long"
    WATCH = "watch"
    DEFEND = "defend"
    FINISH = "finish"
    SEVERAL = "several"
    # What else the judge sees.
    BLOCKS = "blocks"
    BLOCKS_LATER = "blocks_later"
    SCARCE = "scarce"
    PENALTY = "penalty"
    SKIPS = "skips"
    FOLLOWS_UP = "follows_up"
    KEEPS_SUITS = "keeps_suits"
    KEEPS_PAIR = "keeps_pair"
    LONE_CARD = "lone_card"
    KEEPS_SPECIAL = "keeps_special"
    RUNS_OUT = "runs_out"
    ENDING = "ending"
    CLOSE = "close"
    PLAYS = "plays"
    # Only in a review.
    CALL = "call"
