"""The expert: a small learned network that scores each play, and a search of the ending."""

import json
from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path

from ..engine.cards import CardSet
from ..engine.moves import Lay, ways_to_play
from ..engine.view import Board
from .ending import ending_leads, knows_every_card
from .features import describe
from .inference import Reading

_SCALE = 1000


@cache
def _layers() -> list[list[list[int]]]:
    """For each layer, for each unit: a weight for each input, then the bias."""
    layers = json.loads(Path(__file__).with_name("weights.json").read_bytes())
    return [[[round(weight * _SCALE) for weight in unit] for unit in layer] for layer in layers]


def _appeal(features: Sequence[float]) -> int:
    # In whole numbers, because the way `sum` rounds floats differs between Pythons.
    signals = [round(feature * _SCALE) for feature in features]
    for layer in _layers():
        signals.append(_SCALE)
        sums = [sum(map(mul, unit, signals)) for unit in layer]
        signals = [total // _SCALE if total > 0 else 0 for total in sums]
    return sums[0]


def expert(board: Board, held: CardSet, playable: CardSet) -> Lay:
    lays = ways_to_play(playable, held)
    if len(lays) == 1:
        return lays[0]
    rows = describe(board, held, lays, Reading(board.rules, board.events))
    leads = ending_leads(board, held, lays) if knows_every_card(board) else {}
    appeal = dict(zip(lays, map(_appeal, rows), strict=True))
    return max(lays, key=lambda lay: (leads.get(lay, 0), appeal[lay]))
