"""The rules of Crazy Eights, with no input, output or narration."""

from .cards import DECK, Card, Suit
from .events import Event
from .game import Game, IllegalMoveError
from .moves import DRAW, PASS, Move
from .position import Fault
from .rules import RULE_SETS, Rules
from .view import View

__all__ = [
    "DECK",
    "DRAW",
    "PASS",
    "RULE_SETS",
    "Card",
    "Event",
    "Fault",
    "Game",
    "IllegalMoveError",
    "Move",
    "Rules",
    "Suit",
    "View",
]
