"""Repeating a game, and resigning."""

import pytest

from eights.storage.save_format import from_document, to_document

from .support import Player


@pytest.fixture
def player(home):
    return Player(home)


@pytest.mark.parametrize("word", ["new", "again", "rematch"])
def test_the_last_game_is_repeated_without_reading_its_rules(player, word):
    assert "Special cards" in player.types("new mau-mau, 3 players, beginner, names Sam")
    last = player.table
    assert "Special cards" not in player.types(word)
    assert player.table.id != last.id
    assert player.table.game.rules == last.game.rules
    assert (player.table.levels, player.table.seats[0].name) == (["beginner"] * 2, "Sam")


def test_settings_changed_since_apply_even_after_a_break(player, home):
    player.types("new mau-mau, beginner", "set level standard", "set name Kim", "quit")
    player = Player(home)
    player.types("new")
    table = player.table
    assert (table.game.rules.name, table.level) == ("mau-mau", "standard")
    assert table.seats[0].name == "Kim"
    assert "Special cards" in player.types("set rules switch", "new")
    assert player.table.game.rules.name == "switch"


def test_a_resigned_game_is_lost_and_not_resumed(player, home):
    player.types("resign", "no")
    assert not player.table.over
    assert "Anne wins" in player.types("I give up", "yes")
    for line in ("draw", "undo", "hint", "resign"):
        assert "The game is over" in player.types(line)
    assert from_document(to_document(player.table)).resigned
    assert Player(home).table.id != player.table.id


def test_nobody_resigns_for_other_people(player):
    assert "only" in player.types("new humans 2", "resign")
    assert not player.table.over


@pytest.mark.parametrize("lines", [["hint"], ["play best"], ["10s", "undo"]])
def test_help_is_remembered(player, home, lines):
    player.types("new 3")
    assert player.table.helped is False
    player.types(*lines)
    assert Player(home).table.helped is True


def test_an_older_save_claims_nothing_about_help(player):
    older = to_document(player.table)
    del older["helped"]
    assert from_document(to_document(from_document(older))).helped is None


@pytest.mark.parametrize("command", ["daily", "resign"])
def test_each_has_its_help(player, command):
    assert player.types(f"help {command}").startswith(f"Type {command}")
