"""The rules in force, a few lines a topic, made from the `Rules` value."""

from collections.abc import Callable

from ..engine import RULE_SETS, Rules
from ..engine.cards import ACE, BLACK, JOKER_RANK, OF_RANK, CardSet, cards_in
from ..engine.house import PENALTIES, USUAL_CALL_COST, Entry, ranks_and_singles
from ..engine.lookups import WILD_POINTS
from ..messages import Fact, Line, Listed, Message, Rank, Term
from ..options.definitions import terms
from ..players.stakes import points_matter

_SHORT_ALREADY = ("reverse-skips", "single-wild", "plain-finish", "penalty-keeps-turn")
"""The entries whose one sentence serves in short and in full."""
_MORE_ENTRIES = (
    "draw-one", "cancel-any", "cover", "previous-draws", *_SHORT_ALREADY, "stack", "points",
    "wild-finish", "exact-reset",
)  # fmt: skip
OWN_CALLS = {
    name: Term(f"{name}-call")
    for name in ("mau-mau", "huit-americain", "mau-mau-brasil", "pesten", "tschau-sepp", "dernier")
}
"""For each rule set whose players have a word of their own for last card, that word."""


def call_to_type(rules: Rules) -> Term | Message:
    return OWN_CALLS.get(rules.name) or Message("usual_call")


def goal(rules: Rules) -> Message:
    if rules.target is None:
        key = "goal_lowest_after" if rules.lowest_wins else "goal_highest_after"
        return Message(key, hands=rules.hands or 0)
    return Message("goal_lowest_at" if rules.lowest_wins else "goal_first_to", target=rules.target)


def _named(cards: CardSet) -> dict[str, Fact]:
    """An effect's cards as people say them, and a count that tells one card from several."""
    ranks, singles = ranks_and_singles(cards)
    kinds: list[Fact] = [Message("all_of_rank", rank=Rank(rank)) for rank in ranks]
    for rank in sorted({card.rank for card in singles}):
        some = cards & OF_RANK[rank]
        if some in (OF_RANK[rank] & BLACK, OF_RANK[rank] & ~BLACK):
            kinds.append(
                Message("black_of_rank" if some & BLACK else "red_of_rank", rank=Rank(rank))
            )
        else:
            kinds += cards_in(some)
    return {"cards": Listed(kinds), "count": 2 if ranks else min(len(singles), 2)}


def entry_message(family: str, name: str, **facts: Fact) -> Message:
    """One sentence of a family, such as `rule_skip` or `special_skip`."""
    if name in PENALTIES:
        return Message(f"{family}_draw", penalty=PENALTIES[name], **facts)
    return Message(f"{'rule' if name in _SHORT_ALREADY else family}_{name}", **facts)


def wild_finish(rules: Rules, points: int) -> Message:
    return Message("wild_finish_takes" if rules.lowest_wins else "wild_finish_adds", points=points)


def _wild_finishes(rules: Rules) -> Message:
    """What going out on a wild card is worth, and then each card that is worth another number."""
    lookups, by_points = rules.lookups, dict[int, CardSet]()
    for card in cards_in(lookups.wild & lookups.pack):
        points = lookups.finish_bonus(card)
        by_points[points] = by_points.get(points, 0) | card.bit
    rule = wild_finish(rules, lookups.wild_finish)
    for points, cards in by_points.items():
        if points != lookups.wild_finish:
            rule = Message("wild_finish_with", rule=rule, points=points, **_named(cards))
    return rule


def _values(rules: Rules) -> Message:
    """What each card counts. Those that just count their number are left out."""
    lookups, by_points = rules.lookups, dict[int, CardSet]()
    for card in sorted(set(cards_in(lookups.pack)), key=lookups.value, reverse=True):
        if (points := lookups.value(card)) != card.rank or not ACE < card.rank <= 10:
            by_points[points] = by_points.get(points, 0) | card.bit
    each = [Message("value_of", points=n, **_named(cards)) for n, cards in by_points.items()]
    return Message("values_listed", list=Listed(each, ";"))


def _told(rules: Rules, family: str, entry: Entry) -> Message:
    lookups = rules.lookups
    match entry.name:
        case "stack":
            return Message(f"stack_{entry.value}")
        case "points":
            return _values(rules)
        case "wild-finish":
            return _wild_finishes(rules)
        case "exact-reset":
            return Message("rule_exact-reset", target=rules.resets_at or 0)
        case "last-card" if family == "rule" or lookups.call_cost != USUAL_CALL_COST:
            return Message("rule_last-card", cost=lookups.call_cost, call=call_to_type(rules))
        case "last-card" if rules.name in OWN_CALLS:
            return Message("special_own_call", call=OWN_CALLS[rules.name])
        case name if name in PENALTIES and family == "rule" and lookups.penalty_keeps_turn:
            return Message("rule_draw_keeping", penalty=PENALTIES[name], **_named(entry.cards))
        case name if name in PENALTIES and family == "rule" and lookups.stack != "same":
            return Message("rule_draw_only", penalty=PENALTIES[name], **_named(entry.cards))
    return entry_message(family, entry.name, **_named(entry.cards))


def _rule(rules: Rules, entry: Entry) -> Line:
    rule, lookups = _told(rules, "rule", entry), rules.lookups
    if entry.name == "reverse" and rules.players == 2 and not lookups.reverse_skips:
        return rule, Message("reverse_with_two")
    if entry.name in PENALTIES and lookups.penalty_keeps_turn and lookups.stack == "same":
        return rule, Message("stack_same")
    return rule


def _entries(rules: Rules) -> list[Entry]:
    """The entries that matter at this table."""
    matters = {"exact-reset": rules.resets_at, "reverse-skips": rules.players == 2}
    return [entry for entry in rules.house if matters.get(entry.name, True)]


def rules_among(rules: Rules, *names: str) -> list[Line]:
    return [_rule(rules, entry) for entry in _entries(rules) if entry.name in names]


def about_stock(rules: Rules) -> Message:
    return Message("stock_refills" if rules.refills else "stock_stays_empty", times=rules.refills)


def _how_scored(rules: Rules) -> Message:
    return Message("scoring_own" if rules.lowest_wins else "scoring_others")


def _goes_without_saying(rules: Rules, entry: Entry) -> bool:
    """A game that is called Crazy Eights need not say that its 8s are wild."""
    return (entry,) == RULE_SETS[rules.name].house == RULE_SETS["classic"].house


def unusual(rules: Rules) -> list[Line]:
    """How the play differs from the classic game, in few words."""
    lines: list[Line] = [] if rules.draw == "until" else [Message(f"drawing_{rules.draw}")]
    lines += [] if rules.pack_size == 52 else [Message(f"pack_{rules.pack_size}")]
    usual = RULE_SETS[rules.name]
    lines += [] if rules.refills == usual.refills else [about_stock(rules)]
    lines += [] if rules.scoring == usual.scoring else [_how_scored(rules)]
    entries = [entry for entry in _entries(rules) if not _goes_without_saying(rules, entry)]
    special = [_told(rules, "special", entry) for entry in entries if entry.cards]
    lines += [Message("special_cards", list=Listed(special, ","))] if special else []
    lines += [] if rules.lookups.wild else [Message("nothing_wild")]
    switches = tuple(_told(rules, "special", entry) for entry in entries if not entry.cards)
    return [*lines, switches] if switches else lines


def overview(rules: Rules) -> list[Line]:
    return [
        Message("rules_named", name=terms([rules.name]), goal=goal(rules)),
        Message("rules_aim"),
        *(_rule(rules, entry) for entry in _entries(rules) if _goes_without_saying(rules, entry)),
        *([Message("drawing_until")] if rules.draw == "until" else []),
        *unusual(rules),
        Message("rules_topics", topics=terms(TOPICS)),
    ]


def of_rank(rules: Rules, rank: int) -> list[Line]:
    """What the cards of one rank do at this table."""
    lookups = rules.lookups
    if not lookups.pack & OF_RANK[rank]:
        return [Message("rank_not_in_pack", rank=Rank(rank))]
    cards = cards_in(OF_RANK[rank])
    entries = [entry._replace(cards=entry.cards & OF_RANK[rank]) for entry in rules.house]
    entries = [entry for entry in entries if entry.cards and entry.name != "wild"]
    names, is_wild = {entry.name for entry in entries}, bool(OF_RANK[rank] & lookups.wild)
    lines = _as_wild(rules, rank) if is_wild else []
    lines += [_rule(rules, entry) for entry in entries]
    applies = {
        "stack": bool(names & PENALTIES.keys()),
        "penalty-keeps-turn": bool(names & PENALTIES.keys()),
        "reverse-skips": "reverse" in names,
        "single-wild": is_wild,
        "plain-finish": bool(lines),
        "wild-finish": is_wild,
    }
    lines += rules_among(rules, *(name for name in applies if applies[name]))
    points, *others = {lookups.value(card) for card in cards}
    value = _values(rules) if others else Message("rank_counts", rank=Rank(rank), points=points)
    return [*lines, value] if lines else [(Message("rank_is_plain", rank=Rank(rank)), value)]


def _as_wild(rules: Rules, rank: int) -> list[Line]:
    lookups = rules.lookups
    has_penalties = any(entry.name in PENALTIES for entry in rules.house)
    answers_all = all(cards & OF_RANK[rank] for cards in lookups.answers.values())
    is_limited = has_penalties and not answers_all
    is_simple = not (lookups.has_jokers or lookups.single_wild or lookups.plain_finish)
    return [
        Message("wild_but_no_answer" if is_limited else "wild_on_anything", rank=Rank(rank)),
        *([Message("wild_then", rank=Rank(rank))] if is_simple else []),
    ]


def _playing(rules: Rules) -> list[Line]:
    return [
        Message("rules_deal", players=rules.players, count=rules.dealt),
        Message(f"pack_{rules.pack_size}"),
        Message("rules_match" if rules.lookups.wild else "rules_match_only"),
        Message("rules_going_out"),
        *rules_among(rules, "cover", "single-wild", "plain-finish"),
    ]


def _wild(rules: Rules) -> list[Line]:
    ranks = filter(None, [rules.lookups.wild_rank, JOKER_RANK if rules.lookups.has_jokers else 0])
    return [line for rank in ranks for line in of_rank(rules, rank)] or [Message("nothing_wild")]


def _drawing(rules: Rules) -> list[Line]:
    lines: list[Line] = [Message(f"drawing_{rules.draw}")]
    if rules.lookups.free_draw:
        lines.append(Message("rule_free-draw"))
    elif rules.draw != "one":
        lines.append(Message("drawing_must_play"))
    return [*lines, about_stock(rules), Message("passing")]


def _scoring(rules: Rules) -> list[Line]:
    values, wild_rank = Message("values"), rules.lookups.wild_rank
    if rules.lookups.has_jokers or rules_among(rules, "points"):
        values = _values(rules)
    elif wild_rank == ACE:
        values = Message("values_with_wild_ace", points=WILD_POINTS)
    elif wild_rank:
        values = Message("values_with_wild", rank=Rank(wild_rank), points=WILD_POINTS)
    tie = Message("tie_shares" if rules.hands else "tie_plays_on")
    extras = rules_among(rules, "wild-finish", "exact-reset")
    return [_how_scored(rules), values, *extras, (Message("game_goes_to", goal=goal(rules)), tie)]


def about_blocking(rules: Rules) -> list[Line]:
    when = Message("blocked_early" if rules.blocks_early else "blocked_when_drawn_out")
    return [when, Message(f"blocked_{rules.scoring}")]


def _house(rules: Rules) -> list[Line]:
    lines = [_rule(rules, entry) for entry in _entries(rules)]
    at_ends = "no_other_effect_at_ends" if rules.lookups.cover else "no_effect_at_ends"
    lines += [Message(at_ends)] if rules.lookups.effects else []
    return [*lines, Message("house_advice"), Message("house_more", entries=terms(_MORE_ENTRIES))]


def rule_sets() -> list[Line]:
    return [Message("rules_games", rule_sets=terms(RULE_SETS))]


def _tips(rules: Rules) -> list[Line]:
    rank = rules.lookups.wild_rank
    lines: list[Line] = [Message("tips_wild", rank=Rank(rank))] if rank else []
    lines += [Message("tips_finish")] if rules.lookups.cannot_finish else []
    lines += rules_among(rules, "cover")
    return [*lines, Message("tips" if points_matter(rules) else "tips_one_hand")]


TOPICS: dict[str, Callable[[Rules], list[Line]]] = {
    "playing": _playing,
    "wild": _wild,
    "drawing": _drawing,
    "scoring": _scoring,
    "blocked": about_blocking,
    "house": _house,
    "tips": _tips,
    "names": lambda rules: [Message("other_names")],
}
