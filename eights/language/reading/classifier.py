"""What a sentence is for, and how sure that is, by weights learned from a language's examples.

It is a logistic regression. `tools/train_reader.py` learns the weights.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import exp, hypot

from ..languages import ENGLISH, LOCALES
from ..words import folded

WEIGHTS_FILE = "weights.json"
SCALE = 10
"""Weights are stored as whole tenths."""
_PAIR_SHARE, _LETTER_GROUP_SHARE = 0.6, 0.5
"""How much each counts, where a whole word counts 1."""
_STEM_LENGTH = 4


def features_of(words: Sequence[str], is_asked: bool) -> dict[str, float]:
    """A line's words and their starts, alone and in pairs, and its groups of 3 or 4 letters."""
    words = [word if word.isupper() else folded(word) for word in words]
    features = {"?": 1.0} if is_asked else {}
    for forms in (["^", *words, "$"], [f"{word[:_STEM_LENGTH]}-" for word in words]):
        features |= dict.fromkeys(forms, 1.0)
        features |= dict.fromkeys(map(" ".join, pairwise(forms)), _PAIR_SHARE)
    for word in (f"<{word}>" for word in words if not word.isupper()):
        groups = (word[at : at + size] for size in (3, 4) for at in range(len(word) - size + 1))
        features |= {f"#{group}": _LETTER_GROUP_SHARE for group in groups}
    # Features that were never seen count here too, so a line of strange words stays unsure.
    length = hypot(*features.values())
    return {name: share / length for name, share in features.items()}


class Classifier:
    def __init__(self, stored: dict[str, str]) -> None:
        self.purposes = stored["purposes"].split()
        self._everyday = set(stored["everyday words"].split())
        self._weights = stored
        """For a feature, pairs of a purpose's number and its weight. They are parsed when used."""

    def __contains__(self, word: object) -> bool:
        """Whether the examples use this word, and so whether it is an everyday one."""
        return isinstance(word, str) and folded(word) in self._everyday

    def probabilities(self, features: dict[str, float]) -> dict[str, float]:
        """How likely each purpose is."""
        scores = [0.0] * len(self.purposes)
        for name, share in {"": 1.0, **features}.items():  # The empty name holds the biases.
            numbers = map(int, self._weights.get(f":{name}", "").split())
            for purpose, weight in zip(numbers, numbers, strict=True):
                scores[purpose] += share * weight / SCALE
        odds = [*map(exp, scores)]
        total = sum(odds)
        return {purpose: each / total for purpose, each in zip(self.purposes, odds, strict=True)}


@cache
def classifier(code: str) -> Classifier:
    """A language that has no weights yet gets the English ones, which know few of its words."""
    path = LOCALES / code / WEIGHTS_FILE
    return Classifier(json.loads(path.read_bytes())) if path.exists() else classifier(ENGLISH)
