"""House rules: which cards have which effect, and the rules that are simply on or off."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from .cards import ACE, EIGHT, JOKER, OF_RANK, QUEEN, RANK_CODES, TWO, Card, CardSet, cards_in
from .errors import Problem, RulesError

PENALTIES = {"draw-one": 1, "draw-two": 2, "draw-three": 3, "draw-four": 4, "draw-five": 5}
CANCELS = ("cancel", "cancel-any")
EFFECTS = ("wild", *PENALTIES, *CANCELS, "skip", "reverse", "again", "cover", "previous-draws")
SWITCHES = (
    "free-draw", "multiple", "last-card", "reverse-skips", "single-wild", "plain-finish",
    "penalty-keeps-turn", "exact-reset",
)  # fmt: skip
VALUES: dict[str, Sequence[int | str]] = {
    "stack": ("same", "any", "none"),
    "last-card": range(1, 6),
    "wild-finish": range(1, 1001),
}
"""The entries that take a word or a number, with what each allows."""
HOUSE_RULES = (*EFFECTS, *SWITCHES, "stack", "points", "wild-finish")
USUAL_RANKS = {"wild": EIGHT, "draw-two": TWO, "skip": QUEEN, "reverse": ACE}
USUAL_CALL_COST = 2
CARD_POINTS = range(1001)
_RANK_BY_CODE = {code: rank for rank, code in RANK_CODES.items()}

Points: TypeAlias = tuple[tuple[CardSet, int], ...]
"""Pairs of cards and the points that each counts. Whole ranks come before single cards."""


class Entry(NamedTuple):
    """One house rule, written `skip=Q`, `draw-five=JC+JS`, `multiple` or `stack=any`."""

    name: str
    cards: CardSet = 0
    value: int | str | None = None
    points: Points = ()
    """Under `points`, what cards count. Under `wild-finish`, what going out on them is worth."""

    @staticmethod
    def parse(text: str) -> "Entry":
        """Read an entry. An effect written with no cards takes its usual rank."""
        name, has_value, written = text.partition("=")
        if name in EFFECTS and has_value:
            return Entry(name, _parse_cards(written, text))
        if name in USUAL_RANKS:
            return Entry(name, OF_RANK[USUAL_RANKS[name]])
        if name in EFFECTS:
            raise RulesError(Problem.CARDS_NEEDED, effect=name)
        if text in SWITCHES or text == f"last-card={USUAL_CALL_COST}":
            return Entry(name)
        if name == "points":
            return Entry(name, points=_parse_points(written.split("+"), name))
        if name not in VALUES:
            raise RulesError(Problem.NOT_AN_ENTRY, entry=text)
        written, *singles = written.split("+") if name == "wild-finish" else [written]
        value = int(written) if written.isdecimal() and len(written) < 9 else written
        if value not in VALUES[name]:
            raise RulesError(Problem.BAD_VALUE, effect=name, allowed=VALUES[name])
        return Entry(name, value=value, points=_parse_points(singles, name))

    def __str__(self) -> str:
        counted = [f"{_codes(cards)}:{points}" for cards, points in self.points]
        written = "+".join(filter(None, [_codes(self.cards), str(self.value or ""), *counted]))
        return f"{self.name}={written}" if written else self.name

    def __repr__(self) -> str:
        return f"Entry.parse('{self}')"


House: TypeAlias = tuple[Entry, ...]


def ranks_and_singles(cards: CardSet) -> tuple[list[int], tuple[Card, ...]]:
    """The ranks that are wholly in a set, and its other cards."""
    ranks = [rank for rank, four in OF_RANK.items() if cards & four == four]
    return ranks, cards_in(cards - sum(OF_RANK[rank] for rank in ranks))


def _parse_cards(codes: str, entry: str) -> CardSet:
    cards = 0
    for code in codes.upper().split("+"):
        try:
            cards |= OF_RANK[_RANK_BY_CODE[code]] if code in _RANK_BY_CODE else Card.parse(code).bit
        except ValueError:
            raise RulesError(Problem.NOT_AN_ENTRY, entry=entry) from None
    return cards


def _codes(cards: CardSet) -> str:
    ranks, singles = ranks_and_singles(cards)
    return "+".join([*(RANK_CODES[rank] for rank in ranks), *map(str, singles)])


def _parse_points(pairs: Iterable[str], name: str) -> Points:
    """Read pairs such as `QS:40`, in the entry of this name."""
    points = []
    for pair in pairs:
        code, _, number = pair.partition(":")
        if not (code and number.isdecimal() and len(number) < 9 and int(number) in CARD_POINTS):
            raise RulesError(Problem.BAD_VALUE, effect=name, allowed=CARD_POINTS)
        points.append((_parse_cards(code, f"{name}={pair}"), int(number)))
    return _in_order(points, name)


def _in_order(points: Iterable[tuple[CardSet, int]], name: str) -> Points:
    """Ranks come before single cards, so that a single card's value can replace its rank's."""
    given = set(points)
    if len(dict(given)) < len(given):
        raise RulesError(Problem.GIVEN_TWICE, effect=name)
    return tuple(sorted(given, key=lambda each: (-each[0].bit_count(), each[0])))


def points_for(card: Card, usual: int, exceptions: Points) -> int:
    return [usual, *(points for cards, points in exceptions if card.bit & cards)][-1]


def cards_with(house: House, name: str) -> CardSet:
    """The cards that the house rules give an effect."""
    return sum(entry.cards for entry in house if entry.name == name)


def overrides(later: str, earlier: str) -> bool:
    """Whether one change, made after another, would undo an entry that the other gave."""
    if earlier == "none" or earlier.startswith("no-"):
        return False
    name = earlier.partition("=")[0]
    if later == "none":
        return name != "wild"
    return name == later.removeprefix("no-").partition("=")[0]


def combined(changes: Iterable[str]) -> list[str]:
    """Merge changes to one entry, as `skip=7` and `skip=8`. Raises `RulesError` if they clash."""
    kept: list[str] = []
    for change in changes:
        if earlier := next((each for each in kept if overrides(change, each)), None):
            kept[kept.index(earlier)] = str(_added(Entry.parse(earlier), change))
        else:
            kept.append(change)
    return kept


def _added(entry: Entry, change: str) -> Entry:
    if change == "none":
        raise RulesError(Problem.NONE_TOO_LATE, effect=entry.name)
    more = None if change.startswith("no-") else Entry.parse(change)
    if more is None or more.value != entry.value or (entry.name == "wild" and more != entry):
        raise RulesError(Problem.GIVEN_TWICE, effect=entry.name)
    return entry._replace(
        cards=entry.cards | more.cards, points=_in_order(entry.points + more.points, entry.name)
    )


def amended(house: House, changes: Iterable[str]) -> House:
    """The house rules after some changes.

    A change is an entry such as `skip=Q`, a removal such as `no-skip`, or `none`, which removes
    everything but the wild cards.
    """
    entries = {entry.name: entry for entry in house}
    for change in combined(changes):
        if change == "none":
            entries = {name: entry for name, entry in entries.items() if name == "wild"}
        elif change.startswith("no-") and change[3:] in HOUSE_RULES:
            entries.pop(change[3:], None)
        else:
            entry = Entry.parse(change)
            entries[entry.name] = entry
            if entry.value == "same":  # `stack=same` is the default, so it needs no entry.
                del entries[entry.name]
    return tuple(entries[name] for name in HOUSE_RULES if name in entries)


def changes_between(before: House, after: House) -> Iterator[str]:
    """The fewest changes that `amended` needs to turn one into the other."""
    kept = {entry.name for entry in after}
    yield from (f"no-{entry.name}" for entry in before if entry.name not in kept)
    yield from (str(entry) for entry in after if entry not in before)


def check_house(house: House, pack: CardSet) -> None:
    for name, cards, *_ in house:
        if name == "wild" and (cards not in OF_RANK.values() or cards == JOKER.bit):
            raise RulesError(Problem.WILD_NEEDS_RANK)
        if absent := cards & ~pack:
            size = pack.bit_count()
            raise RulesError(Problem.EFFECT_NOT_IN_PACK, effect=name, cards=absent, pack=size)
    wild = Entry("wild", cards_with(house, "wild") | JOKER.bit)
    for one, other in combinations([wild, *(each for each in house if each.name != "wild")], 2):
        may_share = one is wild and other.name in (*PENALTIES, *CANCELS)
        if (shared := one.cards & other.cards) and not may_share:
            raise RulesError(Problem.CLASH, effect=one.name, other=other.name, cards=shared)
