"""The game of the day: which deal is the try that counts, and how its result is told."""

import json
import shutil
from datetime import date

import pytest

from eights.play.daily import daily_table
from eights.players.levels import choose
from eights.storage.save_format import from_document, to_document

from ..support import ROOT
from .support import Player

DAY = date(2027, 3, 1)
FORMAT_3 = ROOT / "tests/storage/samples/format-3"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Stands in for the calendar. Set `clock.now` to change the day."""

    class Clock(date):
        now = DAY

        @classmethod
        def today(cls):
            return cls.now

    for module in (
        "play.commands.games",
        "play.commands.stats",
        "storage.profile",
        "storage.save_format",
    ):
        monkeypatch.setattr(f"eights.{module}.date", Clock, raising=False)
    return Clock


@pytest.fixture
def player(home):
    return Player(home)


def move(player):
    return player.types(str(choose("standard", player.session.viewpoint.view)))


def results(player):
    return player.session.profile.stats().daily


def test_the_daily_deal_never_changes():
    game = daily_table(DAY, None).game
    assert game.seed == 46442911243334966419616120564370861025
    assert " ".join(map(str, game.view(0).hand)) == "4C JC 6H 7H 5S 8S QS"
    assert (game.rules.name, game.rules.players, game.rules.hands) == ("classic", 2, 3)


def test_the_daily_ignores_settings_hides_its_seed_and_resumes(player):
    told = player.types("set rules mau-mau", "set level expert", "daily")
    table = player.table
    assert (table.daily, table.level) == (DAY, "standard")
    assert table.game.rules == daily_table(DAY, None).game.rules
    told += player.types("play best", "seed") + player.types("new") + player.types("daily")
    assert str(table.game.seed)[:6] not in told
    assert (player.table.id, player.table.game.record) == (table.id, table.game.record)


def test_playing_as_the_expert_does_makes_par(player):
    player.types(f"daily {DAY}")
    told = player.plays_out("expert")
    own, other = player.table.game.scores
    assert (
        f"Crazy Eights daily, 2027-03-01, first try: I scored {own} to the computer's {other}, "
        f"and par, the expert's score with my cards, was {own} to {other}."
    ) in told
    assert from_document(to_document(player.table)).par == (own, other)


def test_the_result_owns_up_to_help(player):
    player.types(f"daily {DAY}", "hint")
    assert "with help" in player.plays_out("standard")


def test_only_the_reply_that_ends_a_daily_has_par(eights):
    run = eights("--json", "daily 2027-02-30", f"daily {DAY}", "resign", "yes", "score")
    _, bad, *replies = map(json.loads, run.out.splitlines())
    assert bad["error"] == "bad_value"
    assert [len(reply.get("par", ())) for reply in replies[:4]] == [0, 0, 2, 0]
    assert replies[2]["view"]["over"]
    assert "resigned" in " ".join(replies[2]["text"])


def test_a_try_counts_even_if_it_ends_on_a_later_day(player, clock, home):
    assert "practice" not in player.types("daily")
    move(player)
    clock.now = date(2027, 3, 2)
    player = Player(home)
    assert "2027-03-01: not finished. To go on, type daily 2027-03-01." in player.types("stats")
    assert ", first try: I scored" in player.plays_out("expert")
    assert "2027-03-01: " in player.types("stats")
    assert results(player).keys() == {"2027-03-01"}


def test_a_second_deal_is_practice_and_says_so_at_both_ends(player):
    assert ", first try: I resigned, and par" in player.types("daily", "resign", "yes")
    assert player.types("daily").startswith("Daily game of 2027-03-01, for practice.")
    assert ", practice: I scored" in player.plays_out("expert")
    assert "2027-03-01: resigned." in player.types("stats")


@pytest.mark.parametrize("day", ["2027-02-28", "2027-03-02"])
def test_the_game_of_another_day_is_practice(player, day):
    assert "Only the first deal counts" in player.types(f"daily {day}")
    player.plays_out("expert")
    assert player.types("stats") == "You have not finished a game yet."


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_look_at_tomorrows_game_spends_its_try(player, clock, is_deleted):
    player.types("daily 2027-03-02")
    move(player)
    name = player.session.autosave.file.name
    player.types("new", *[f"delete {name}", "yes"] * is_deleted)
    clock.now = date(2027, 3, 2)
    assert "for practice" in player.types("daily")
    assert ", practice: " in player.plays_out("expert")
    assert not results(player)


def test_deleting_a_try_is_resigning_it(player):
    player.types("daily")
    name = player.session.autosave.file.name
    assert "deleting it counts as resigning" in player.types("new", f"delete {name}")
    assert "2027-03-01: resigned." in player.types("yes", "stats")
    assert "for practice" in player.types("daily")


def test_deleting_a_spare_copy_resigns_nothing(player):
    player.types("daily", "save spare")
    move(player)
    assert "resigning" not in player.types("delete spare")
    player.types("yes")
    assert ", first try: " in player.plays_out("expert")


def test_a_copy_saved_before_a_hint_does_not_forget_it(player, home):
    player.types("daily", "save clean", "hint", "quit")
    player = Player(home)
    player.types("load clean")
    assert ", first try with help: " in player.plays_out("expert")
    assert results(player)["2027-03-01"]["helped"]


def test_going_back_to_an_earlier_copy_is_help(player):
    player.types("daily", "save start")
    move(player)
    player.types("load start")
    assert ", first try with help: " in player.plays_out("expert")


def test_a_copy_of_a_try_that_has_ended_is_practice(player):
    player.types("daily", "save start", "resign", "yes")
    assert "for practice" in player.types("load start")
    assert ", practice" in player.plays_out("expert")
    assert "2027-03-01: resigned." in player.types("stats")


def test_a_daily_game_that_is_not_saved_still_spends_the_try(eights):
    assert "for practice" in eights("--plain --no-save", "daily").out
    assert "for practice" in eights("--plain", "daily").out


def test_a_script_does_not_spend_the_try(eights):
    assert "for practice" in eights("", "daily").out
    assert "for practice" not in eights("--plain", "daily").out


def test_days_in_a_row_stand_until_a_whole_day_is_missed(player, clock):
    for day in (1, 3, 4, 5):
        clock.now = date(2027, 3, day)
        player.types("daily", "resign", "yes")
    for day, is_told in [(5, True), (6, True), (7, False)]:
        clock.now = date(2027, 3, day)
        assert ("You have played 3 days in a row." in player.types("stats")) == is_told


@pytest.mark.parametrize("choice", ["new mau-mau, house skip queen", "set house skip queen"])
def test_a_bare_new_after_a_daily_game_deals_the_usual_game(player, home, choice):
    player.types(choice, "new")
    usual = player.table.game.rules
    player.types("daily 2027-02-01", "daily", "quit")
    player = Player(home)
    player.types("new")
    assert usual == player.table.game.rules != daily_table(DAY, None).game.rules


def test_what_format_3_recorded_still_spends_a_try(home, clock):
    (home / "games").mkdir(parents=True)
    shutil.copy(FORMAT_3 / "stats.json", home)
    old = json.loads((home / "stats.json").read_text())
    player = Player(home)
    assert results(player) == old["daily"]
    for day in [*old["daily"], *old["previewed"]]:
        clock.now = date.fromisoformat(day)
        assert "for practice" in player.types("daily")


@pytest.mark.parametrize(("day", "attempt"), [(1, "first try"), (2, "practice")])
def test_a_format_3_daily_game_counts_if_it_is_taken_up_on_its_day(home, clock, day, attempt):
    (home / "games").mkdir(parents=True)
    shutil.copy(FORMAT_3 / "daily.json", home / "games" / "game-old.json")
    clock.now = date(2027, 1, day)
    assert f", {attempt} with help: " in Player(home).plays_out("expert")
