"""What counts in the stats, and how they are told."""

import json
import re
import shutil
from datetime import date
from pathlib import Path

import pytest

from eights.engine import Game
from eights.storage.profile import Profile
from eights.table import Table, seats_for

from .programs import BEST

SAMPLES = Path(__file__).parent / "samples"


def won_game():
    """One hand, which seat 0 has won."""
    for seed in range(20):
        table = Table(Game(Game().rules.vary(hands=1), seed), seats_for([], 2, "standard"))
        table.advance()
        if 0 in table.game.winners:
            table.seats[0].level, table.helped = None, False
            return table
    raise AssertionError("seat 0 never won")


def count(**facts):
    table = won_game()
    vars(table).update(facts)
    Profile(True, True).count(table, 0)


def daily(day, against_par, **facts):
    """Count a try at the daily game of one day in March."""
    own, other = won_game().view(0).scores
    count(daily=date(2020, 3, day), par=(own - against_par, other), **facts)


def told(eights, line="stats"):
    return " ".join(eights("--plain", line).out.split())


def test_wins_with_help_are_counted_apart_and_resigning_loses(eights):
    for facts in ({}, {"helped": True}, {"undos": 1}, {"helped": None}, {"resigned": True}):
        count(**facts)
    split = "won 4 games and lost 1. You won with help 2 times. For one older win, help was not"
    said = told(eights)
    assert f"Lately you {split} recorded. Classic against standard: you {split} recorded." in said
    assert "You used undo in one win. Your best run is 4 wins." in said
    assert "stats all" not in said


@pytest.mark.parametrize(
    ("against_par", "form"),
    [(3, "You made par in 1 daily game."), (-3, "You missed par in 1 daily game.")],
)
def test_no_zero_is_told(eights, against_par, form):
    daily(1, against_par)
    said = told(eights).partition("Lately")[2]
    assert form in said
    assert not re.search(r"\b0\b", said)


@pytest.mark.parametrize(
    ("numbers", "said"),
    [
        ({"hands_won": 0}, "you lost 2 games. You won none of the 7 hands."),
        ({"hands_won": 3}, "you lost 2 games. Of 7 hands, you won 3."),
        ({"games_won": 2, "wins_alone": 2, "streak": 2}, "You are on a run of 2 wins."),
    ],
)
def test_a_record_is_told_in_sentences(eights, home, numbers, said):
    count(resigned=True)
    stats = json.loads((home / "stats.json").read_text())
    stats["results"]["classic standard"] |= {"games": 2, "hands": 7} | numbers
    (home / "stats.json").write_text(json.dumps(stats))
    assert said in told(eights)


def test_recent_form_is_the_last_ten_games(eights):
    for number in range(12):
        count(resigned=number < 3)
    assert "Lately you won 9 games and lost 1." in told(eights)


def test_daily_games_are_told_against_par_and_the_older_ones_on_request(eights):
    daily(1, 12, helped=True)
    daily(2, 0)
    daily(3, 5, resigned=True)
    daily(4, -7)
    latest = "You made par in 2 daily games and missed it in 2. You made it with help once."
    latest += " 2020-03-04: missed par by 7."
    older = "2020-03-03: resigned. 2020-03-02: equalled par. 2020-03-01: beat par by 12. With help."
    brief = told(eights)
    assert f"{latest} Classic" in brief
    assert "Type stats all for the rest." in brief
    assert f"{latest} {older} Classic" in told(eights, "stats all")


@pytest.mark.parametrize(
    ("format", "wins"),
    [
        ("format-1", "You won with help once."),
        ("format-2", "For one older win, help was not recorded."),
    ],
)
def test_old_stats_stay_whole_and_claim_nothing_unrecorded(eights, home, format, wins):
    home.mkdir()
    shutil.copy(SAMPLES / format / "stats.json", home)
    ((kind, numbers),) = json.loads((home / "stats.json").read_text())["results"].items()
    said = told(eights)
    assert (wins in said, "Lately" in said, "daily" in said) == (True, False, False)
    count(shared=True)
    assert numbers.items() <= Profile(True, True).stats().results[kind].items()
    assert "Lately you won 1 game. You won without help." in told(eights)
    assert (wins in told(eights), wins in told(eights, "stats all")) == (False, True)


@pytest.mark.parametrize(
    "damage",
    [
        {"recent": [[]]},
        {"daily": {"soon": {"helped": False}}},
        {"daily": {"2020-03-01": 4}},
        {"dealt": {"soon": True}},
        {"dealt": {"2020-03-01": "yes"}},
        {"daily": {"2020-03-01": {"helped": False, "against_par": "4"}}},
    ],
)
def test_damaged_stats_are_set_aside(eights, home, damage):
    count()
    path = home / "stats.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    assert "set aside" in told(eights)


def test_a_daily_game_is_measured_as_its_own_result_was(eights):
    said = " ".join(eights("--plain", "daily", *BEST * 3).out.split())
    result = re.search(
        r"daily, (\S+), first try with help: \D+(\d+)\D+(\d+)\D+(\d+) to (\d+)", said
    )
    own, other, par_own, par_other = map(int, result.groups()[1:])
    expected = {"against_par": own - other - (par_own - par_other), "helped": True}
    assert Profile(True, True).stats().daily == {result[1]: expected}
