"""Jokers, packs and house entries are told by `rules`, in the news and in refusals."""

import pytest

from eights.engine import RULE_SETS, Game

from ..support import Player, given

BRIEF = {"verbosity": "brief"}
BRAILLE = {"verbosity": "brief", "cards": "codes"}
JOKERS = "JK JK 8C 4H 3D / 2H KS QS / top 5H"
OWN = {"scoring": "own", "target": 101}


def heard(game, *lines, **settings):
    player = Player(game, **settings)
    player.type(*lines)
    return " ".join(player.screen.split())


@pytest.mark.parametrize(
    ("changes", "line", "expected"),
    [
        ({"pack": 36}, "rules", "The pack has 36 cards, from 6 to ace."),
        ({"pack": 72}, "rules", "Two packs are used, each from 6 to ace."),
        ({"pack": 54}, "rules", "The pack has 52 cards and two wild jokers."),
        ({"pack": 108}, "rules playing", "Two packs are used, with four wild jokers."),
        ({"pack": 54}, "rules joker", "A joker left in your hand counts 50."),
        ({"pack": 54}, "rules scoring", "8s and jokers count 50;"),
        ({}, "rules joker", "This pack has no jokers."),
        ({"refills": 10}, "rules", "An empty stock is refilled"),
        ({"scoring": "own"}, "rules", "everyone adds the cards they still hold"),
        ({"house": "cancel-any=8"}, "rules", "8s cancel any penalty"),
        ({"house": "cancel-any=8,draw-two"}, "rules 8", "An 8 plays on anything. You"),
        ({"house": "cancel-any=8"}, "rules 8", "8s wipe out any penalty."),
        ({"house": "previous-draws=9"}, "rules", "9s make the previous player draw."),
        ({"house": "previous-draws=9"}, "rules 9", "at once. Nobody loses a turn."),
        ({"house": "draw-one=6,stack=any"}, "rules 6", "1 card and lose the turn. Any draw card"),
        ({"house": "reverse,reverse-skips"}, "rules ace", "of play. With two players a reverse"),
        ({"house": "last-card=5"}, "rules", "add the word last, or draw 5 cards."),
        ({"house": "points=QS:40"}, "rules queen", "the queen of spades counts 40;"),
        ({"house": "exact-reset", **OWN}, "score", "A score of exactly 101 goes back to 0."),
        ({}, "rules house", "More house rules: "),
        ({}, "rules games", "Rule sets: classic, rounds"),
    ],
)
def test_rules_tell_each_entry(changes, line, expected):
    assert expected in heard(given("9H 7D / 10H KS / top 7H", **changes), line)


@pytest.mark.parametrize(
    ("settings", "line", "expected"),
    [
        ({}, "hand", "Hearts: 4. Joker, joker."),
        ({"sort": "rank"}, "hand", "8 of clubs. Joker, joker."),
        (BRAILLE, "hand", "c8 d3 h4 jk jk."),
        ({}, "joker spades", "You play a joker and name spades."),
        (BRIEF, "top", "Play 4 of hearts, 8 of clubs or joker:"),
        ({}, "3d", "Play a heart, a 5, an 8 or a joker."),
    ],
)
def test_jokers(settings, line, expected):
    assert expected in heard(given(JOKERS, pack=54), line, **settings)


def test_a_joker_is_never_picked_in_place_of_another_wild_card():
    game = given("JK 8C 3D / 2H KS / top 5H", pack=54)
    assert "8 of clubs or a joker" in heard(game, "play")
    assert not game.moves


@pytest.mark.parametrize("settings", [{}, BRIEF, BRAILLE, {"verbosity": "full"}])
@pytest.mark.parametrize(
    ("setup", "changes", "lines", "expected"),
    [
        ("4H 3D / 9H KS / top 5H", {"house": "previous-draws=9"}, ["4h"], "So you draw"),
        ("4H 3H / 9H KS / top 5H", {"house": "last-card=5"}, ["4h"], "did not call last card"),
        ("8H / 9H KS / top 5H", {"house": "wild-finish=20"}, ["8h"], "wild card adds 20 points."),
        ("8H / 9H / top 5H", {"house": "wild-finish=20", **OWN}, ["8h"], "ou minus 20"),
        (
            "4H / 8C 8D AS / top 5H",
            {"house": "exact-reset", **OWN},
            ["4h"],
            "Anne has exactly 101, and goes back to 0.",
        ),
        (
            "4H 8C 8D AS / 9H / top 5H",
            {"house": "exact-reset", **OWN},
            ["4h"],
            "You have exactly 101, and go back to 0.",
        ),
        ("4H 8C / 9H KS KC / top 5H", {"house": "plain-finish"}, ["4h"], "cannot go out on a wild"),
        ("4H 8C / 8D KS KS / top 5H", {"house": "single-wild", "pack": 104}, ["4h"], "on a wild"),
        (
            "4H 8C 3S / 8D KS QS / top 5H",
            {"house": "single-wild"},
            ["4h", "8c"],
            "does not fit. A wild card cannot go on a wild card. Play a spade.",
        ),
        (
            "4H 2D 3D / 2H KS KC / top 5H",
            {"house": "draw-two,stack=none"},
            ["4h", "2d"],
            "does not fit. A draw card cannot answer a penalty.",
        ),
    ],
)
def test_news_and_refusals(setup, changes, lines, expected, settings):
    assert expected in heard(given(setup, **changes), *lines, **settings)


@pytest.mark.parametrize(("language", "is_told"), [("pt", True), ("en", False)])
def test_only_portuguese_points_from_mau_mau_to_the_brazilian_game(language, is_told):
    player = Player(Game(RULE_SETS["classic"], 1), language=language)
    player.type(f"{'nova' if is_told else 'new'} mau-mau")
    assert ("bra" in player.screen.lower()) == is_told


@pytest.mark.parametrize(
    ("settings", "told"),
    [({}, "So Anne draws 1 card."), (BRIEF, "So Anne draws"), (BRAILLE, "Anne +1")],
)
def test_the_player_before_draws(settings, told):
    assert told in heard(given("9H 3D / KH KS / top 5H", "previous-draws=9"), "9h", **settings)


@pytest.mark.parametrize(
    ("theirs", "stock", "told"),
    [
        ("8C KS QS", "2C", "A c8 s"),
        ("KS QS", "2C 7H", "A +2 h7"),
        ("KS QS", "8C", "A +1 c8 s"),
    ],
)
def test_braille_names_the_player_when_there_are_several(theirs, stock, told):
    game = given(f"4H 3D 2D / {theirs} / KC QC / top 5H / stock {stock}")
    assert told in heard(game, "4h", **BRAILLE)
