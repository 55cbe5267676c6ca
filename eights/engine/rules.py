"""The rules of a game, as data."""

from functools import cached_property
from typing import Any, Literal, NamedTuple

from .cards import ACE, OF_RANK, QUEEN, TWO, CardSet

PLAYERS = range(2, 5)
TARGETS = range(1, 10_001)
HAND_COUNTS = range(1, 1_001)
DRAW_LIMITS = {"until": 52, "three": 3, "one": 1}
HOUSE_RULES = ("draw-two", "skip", "reverse", "free-draw")
SPECIAL_RANKS = {"draw-two": TWO, "skip": QUEEN, "reverse": ACE}


class _Fields(NamedTuple):
    name: str = "classic"
    players: int = 2
    draw: str = "until"
    target: int | None = 100
    hands: int | None = None
    house: frozenset[str] = frozenset()
    dealt_to_two: int = 7
    refills: int = 0
    """How often in a hand the pile may be shuffled into a new stock."""
    scoring: Literal["difference", "others", "own"] = "difference"
    """The lowest hand scores its lead over the others, or the others whole; or each their own."""
    passes_block: bool = False
    """Under draw `three`, a round of passes ends the hand even with cards left to draw."""
    defensive: bool = False
    """The standard player works to stop a neighbour who is nearly out."""


class Rules(_Fields):
    """Start from one of `RULE_SETS` and change it with `vary`. The defaults are `classic`."""

    def __init__(self, *fields: Any, **named: Any) -> None:
        length, lengths = (self.hands, HAND_COUNTS) if self.hands else (self.target, TARGETS)
        valid = {
            "players must be 2, 3 or 4": self.players in PLAYERS,
            "draw must be until, three or one": self.draw in DRAW_LIMITS,
            "target must be from 1 to 10000, or hands from 1 to 1000": length in lengths,
            "only one of target and hands may be set": None in (self.target, self.hands),
            f"house must be a list of names from {HOUSE_RULES}": self.house <= set(HOUSE_RULES),
        }
        for demand, is_met in valid.items():
            if not is_met:
                raise ValueError(demand)

    def vary(self, **changes: Any) -> "Rules":
        """A copy with some fields changed. A `target` replaces `hands`, and the reverse."""
        if "target" in changes or "hands" in changes:
            changes = {"target": None, "hands": None} | changes
        changes["house"] = frozenset(changes.get("house", self.house))
        return Rules(**self._asdict() | changes)

    @cached_property
    def dealt(self) -> int:
        return self.dealt_to_two if self.players == 2 else 5

    @cached_property
    def draw_limit(self) -> int:
        return DRAW_LIMITS[self.draw]

    @cached_property
    def free_draw(self) -> bool:
        return "free-draw" in self.house

    @cached_property
    def blocks_early(self) -> bool:
        return self.passes_block and self.draw == "three"

    @cached_property
    def special_cards(self) -> CardSet:
        return sum(OF_RANK[rank] for rule, rank in SPECIAL_RANKS.items() if rule in self.house)

    @property
    def lowest_wins(self) -> bool:
        return self.scoring == "own"


RULE_SETS = {
    rules.name: rules
    for rules in (
        Rules(),
        Rules(
            "rounds",
            players=4,
            draw="three",
            target=None,
            hands=5,
            dealt_to_two=5,
            refills=10,
            scoring="own",
            passes_block=True,
        ),
        # Unlimited refills can go on for ever, once only the 8s are left to draw.
        Rules("table", players=4, refills=10, scoring="others", defensive=True),
    )
}
