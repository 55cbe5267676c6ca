"""The rules of a game as data, and the rule sets."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from .cards import JOKER, PACKS, card_set
from .errors import Problem, RulesError
from .house import Entry, House, amended, cards_with, check_house
from .lookups import Lookups, compiled

PLAYERS = range(2, 9)
DEALS = range(1, 16)
TARGETS = range(1, 10_001)
HAND_COUNTS = range(1, 1_001)
REFILLS = range(1_001)
DRAW_LIMITS = {"until": max(PACKS), "three": 3, "one": 1}
_WILD_EIGHTS = amended((), ["wild=8"])
_ALLOWED: dict[str, Sequence[object]] = {
    "players": PLAYERS,
    "draw": list(DRAW_LIMITS),
    "target": TARGETS,
    "hands": HAND_COUNTS,
    "pack": list(PACKS),
    "deal": DEALS,
    "usual_pack": list(PACKS),
    "refills": REFILLS,
    "scoring": ["difference", "others", "own"],
    "passes_block": [False, True],
    "defensive": [False, True],
}
_MAY_BE_NONE = ("target", "hands", "pack", "deal")


def _check_value(field: str, value: object, allowed: Sequence[object]) -> None:
    """The type is compared too, since 2.0 equals 2 and True equals 1."""
    if type(value) is not type(allowed[0]) or value not in allowed:
        raise RulesError(Problem.OUT_OF_RANGE, field=field, allowed=allowed)


class _Fields(NamedTuple):
    """The fields of `Rules`. They are separate because a named tuple cannot have `__init__`."""

    name: str = "classic"
    players: int = 2
    draw: str = "until"
    target: int | None = 100
    hands: int | None = None
    house: House = _WILD_EIGHTS
    pack: int | None = None
    """None leaves it to the rule set and the number of players. See `pack_size`."""
    deal: int | None = None
    """None leaves it to the rule set and the number of players. See `dealt`."""
    usual_pack: int = 52
    usual_deals: tuple[int, int] = (7, 5)
    """The cards dealt to each player: first with two players, then with more."""
    refills: int = 0
    """How often in a hand the pile may be shuffled into a new stock."""
    scoring: Literal["difference", "others", "own"] = "difference"
    """With `others`, the lowest hand scores the points left in the other hands. With `difference`
    its own points are first taken off each of them. With `own`, each scores their own hand.
    """
    passes_block: bool = False
    """Under draw `three`, a round of passes ends the hand even with cards left to draw."""
    defensive: bool = False
    """The standard player works to stop a neighbour who is nearly out."""


class Rules(_Fields):
    """The rules of a game. Start from one of `RULE_SETS`, and change it with `vary`.

    >>> rules = RULE_SETS["classic"].vary(players=3, house=["skip=Q"])
    >>> rules.dealt, rules.house
    (5, (Entry.parse('wild=8'), Entry.parse('skip=Q')))
    """

    def __init__(self, *fields: Any, **named: Any) -> None:
        self._check_fields()
        pack = card_set(PACKS[self.pack_size])
        check_house(self.house, pack)
        self._check_it_can_end()
        # The pile cannot start with a wild card, so one card more than those must be left.
        wild = cards_with(self.house, "wild") | JOKER.bit
        spare = sum(not card.bit & wild for card in PACKS[self.pack_size]) - 1
        if self.dealt * self.players > spare:
            largest, players = spare // self.players, self.players
            raise RulesError(
                Problem.DEAL_TOO_BIG, largest=largest, players=players, pack=self.pack_size
            )

    def _check_it_can_end(self) -> None:
        """Lookups are built only if every card might count nothing, since they slow the start."""
        entries = {entry.name: entry for entry in self.house}
        points = entries["points"].points if "points" in entries else ()
        worthless = sum(cards.bit_count() for cards, value in points if not value)
        if (
            self.target
            and worthless >= min(PACKS)
            and not self.lookups.points_in(self.lookups.pack)
        ):
            raise RulesError(Problem.NO_POINTS)
        bonus = entries["wild-finish"].value if "wild-finish" in entries else 0
        if self.target and self.lowest_wins and int(bonus or 0) >= self.target:
            raise RulesError(Problem.FINISH_TOO_BIG, target=self.target)

    def _check_fields(self) -> None:
        for field, allowed in _ALLOWED.items():
            if getattr(self, field) is not None or field not in _MAY_BE_NONE:
                _check_value(field, getattr(self, field), allowed)
        if (self.target is None) == (self.hands is None):
            raise RulesError(Problem.TARGET_AND_HANDS)
        if not (isinstance(self.name, str) and self.name):
            raise RulesError(Problem.WRONG_KIND, field="name", kind="some text")
        if not (isinstance(self.house, tuple) and all(type(e) is Entry for e in self.house)):
            raise RulesError(Problem.WRONG_KIND, field="house", kind="a list given to vary")
        if not (isinstance(self.usual_deals, tuple) and len(self.usual_deals) == 2):
            raise RulesError(Problem.WRONG_KIND, field="usual_deals", kind="a pair of deals")
        for deal in self.usual_deals:
            _check_value("usual_deals", deal, DEALS)

    def __getstate__(self) -> None:
        """Leave the lookups out of a pickle. Making them again is quicker than sending them."""

    def vary(self, **changes: Any) -> "Rules":
        """A copy with some fields changed. Raises `RulesError` if it could not be played.

        A `target` replaces `hands`, and the reverse. `house` is a list such as
        `["wild=J", "skip", "no-multiple"]`, which amends the rule set's own entries.
        """
        if unknown := changes.keys() - self._fields:
            raise RulesError(Problem.NOT_A_FIELD, field=min(unknown))
        if "target" in changes or "hands" in changes:
            changes = {"target": None, "hands": None} | changes
        if isinstance(house := changes.get("house"), Iterable):
            entries = house.split(",") if isinstance(house, str) else map(str, house)
            changes["house"] = amended(RULE_SETS.get(self.name, self).house, entries)
        return Rules(**self._asdict() | changes)

    @cached_property
    def dealt(self) -> int:
        """The cards dealt to each player."""
        return self.deal or self.usual_deals[self.players > 2]

    @cached_property
    def pack_size(self) -> int:
        """The cards in play. Five or more players get two packs if the deal takes over half."""
        is_short = self.players >= 5 and 2 * self.dealt * self.players > self.usual_pack
        return self.pack or self.usual_pack * (
            2 if is_short and 2 * self.usual_pack in PACKS else 1
        )

    @cached_property
    def lookups(self) -> Lookups:
        """What fits, what is wild, what each card does and what it counts."""
        return compiled(self.pack_size, self.house)

    @cached_property
    def draw_limit(self) -> int:
        """The most cards that one turn may draw."""
        return DRAW_LIMITS[self.draw]

    @cached_property
    def blocks_early(self) -> bool:
        """Whether a round of passes ends the hand even with cards left to draw."""
        return self.passes_block and self.draw == "three"

    @cached_property
    def most_hands(self) -> int | None:
        """The hand after which the game ends, whatever the scores.

        Where points are changed or taken off, a target may never be reached, so there is a limit.
        """
        may_stall = any(
            each.name in ("points", "wild-finish", "exact-reset") for each in self.house
        )
        return self.hands or (HAND_COUNTS[-1] if may_stall else None)

    @cached_property
    def resets_at(self) -> int | None:
        """The score that goes back to 0 when it is met exactly."""
        return self.target if self.lookups.exact_reset and self.lowest_wins else None

    @cached_property
    def lowest_wins(self) -> bool:
        """Whether points count against their owner."""
        return self.scoring == "own"


def _one_hand_game(name: str, pack: int, deal: int, house: str) -> Rules:
    return Rules(
        name,
        players=4,
        draw="one",
        target=None,
        hands=1,
        house=amended((), house.split(",")),
        usual_pack=pack,
        usual_deals=(deal, deal),
        refills=10,
        scoring="others",
    )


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
            usual_deals=(5, 5),
            refills=10,
            scoring="own",
            passes_block=True,
        ),
        # Unlimited refills can go on for ever, once only the wild cards are left to draw.
        Rules("table", players=4, refills=10, scoring="others", defensive=True),
        _one_hand_game(
            "switch",
            pack=52,
            deal=7,
            house="wild=A,draw-two=2,draw-five=JC+JS,cancel=JD+JH,skip=8,reverse=K,"
            "multiple,last-card",
        ),
        _one_hand_game("mau-mau", pack=32, deal=5, house="wild=J,draw-two=7,skip=8,last-card"),
        _one_hand_game(
            "sto-odno",
            pack=36,
            deal=5,
            house="wild=Q,draw-one=6,draw-two=7,draw-four=KS,skip=A,cover=9,stack=none,"
            "points=A:11+K:4+Q:3+J:2+9:0,wild-finish=20+QS:40,exact-reset",
        ).vary(scoring="own", target=101),
        _one_hand_game(
            "huit-americain",
            pack=54,
            deal=8,
            house="wild=8,cancel-any=8,draw-two=A,draw-five=JK,skip=7,reverse=J,again=10,last-card",
        ),
        _one_hand_game(
            "mau-mau-brasil",
            pack=104,
            deal=7,
            house="wild=J,draw-two=7,skip=A,reverse=Q,previous-draws=9,free-draw,last-card=5",
        ),
        _one_hand_game(
            "pesten",
            pack=54,
            deal=7,
            house="wild=J,draw-two=2,draw-five=JK,stack=any,again=7+K,skip=8,reverse=A,"
            "reverse-skips,plain-finish,penalty-keeps-turn,last-card",
        ),
        _one_hand_game(
            "tschau-sepp",
            pack=36,
            deal=5,
            house="wild=J,draw-two=7,skip=8,reverse=10,cover=A,reverse-skips,last-card",
        ),
        _one_hand_game("ocho-loco", pack=52, deal=8, house="wild=8,draw-two=2"),
        _one_hand_game(
            "dernier",
            pack=108,
            deal=5,
            house="wild=J,draw-three=A,draw-five=JK,skip=Q,reverse=K,previous-draws=7,"
            "free-draw,last-card",
        ),
    )
}
