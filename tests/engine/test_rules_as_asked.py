"""The rules are those that were asked for, or are refused, and are told as they are."""

import pytest

from eights.engine import RULE_SETS, Game, Rules, RulesError
from eights.engine.events import Again, Skip

from ..support import CLASSIC, Player, given, make


@pytest.mark.parametrize(
    ("twice", "once"),
    [
        ("draw-two=2,draw-two=A", "draw-two=2+A"),
        ("skip,reverse=K,skip=9H,skip=9S", "skip=Q+9H+9S,reverse=K"),
        ("no-skip,skip=9,skip=10", "skip=9+10"),
    ],
)
def test_an_entry_given_twice_adds_its_cards_but_replaces_the_rule_sets(twice, once):
    for rules in (CLASSIC, RULE_SETS["mau-mau"].vary(pack=52)):
        assert rules.vary(house=twice) == rules.vary(house=once)


@pytest.mark.parametrize("house", ["wild=J,wild=Q", "skip,no-skip", "multiple,none"])
def test_an_entry_that_a_later_one_would_drop_is_refused(house):
    with pytest.raises(RulesError):
        CLASSIC.vary(house=house)


@pytest.mark.parametrize("field", Rules._fields)
def test_every_field_refuses_nonsense(field):
    for value in ("" if field == "name" else "nonsense", -1, 2.0, [[]], (0, 99)):
        with pytest.raises(RulesError):
            CLASSIC.vary(**{field: value})


@pytest.mark.parametrize(
    "changes",
    [
        {"players": None},
        {"draw": None},
        {"house": None},
        {"hands": True},
        {"refills": 10**9},
        {"usual_deals": (7,)},
        {"colour": "red"},
    ],
    ids=str,
)
def test_a_value_that_only_looks_right_is_refused(changes):
    with pytest.raises(RulesError):
        CLASSIC.vary(**changes)


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize("house", ["wild=8,no-skip", "wild=8,skip=Q", "none,wild=8", "wild=9"])
def test_rules_says_once_what_is_wild(name, house):
    clashing = {"wild=8,skip=Q": ",no-reverse", "wild=9": ",no-cover,no-previous-draws"}
    rules = RULE_SETS[name].vary(house=house + clashing.get(house, ""))
    told = Player(Game(rules)).type("rules").replace(" and jokers are wild", " are wild")
    assert told.count(f"{rules.lookups.wild_rank}s are wild") == 1


def test_two_packs_are_never_doubled_again():
    assert RULE_SETS["mau-mau-brasil"].vary(players=8, deal=10).pack_size == 104


def test_a_game_that_is_not_crazy_eights_opens_by_saying_that_8s_are_wild():
    player = Player(Game(RULE_SETS["mau-mau"].vary(house="wild=8,no-skip")))
    assert "8s are wild" in player.screen


class TestSkipsPlayedWithOtherEffects:
    SETUP = "QH QS QD QC 2C 3C / 9H 9C / 9D 4C / 9S 6C / top 5H"
    HOUSE = "multiple,skip=QH+QC,again=QS,reverse=QD"

    @pytest.mark.parametrize(
        ("play", "skips"),
        [("qh qs", 0), ("qh qd", 0), ("qh qd qc", 1), ("qh qc", 2), ("qh qc qd qs", 0)],
    )
    def test_only_a_seat_that_play_passes_over_is_said_to_be_skipped(self, play, skips):
        player = Player(given(self.SETUP, self.HOUSE), humans=4)
        assert player.type("", play).count("skipped") == skips
        assert len(player.moves) == 1

    def test_the_events_that_scripts_read_stay_as_they_were(self):
        assert make(given(self.SETUP, self.HOUSE), "QH QS")[2:] == [Skip(1), Again(0)]
