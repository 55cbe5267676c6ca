"""Hint, why, review and play best as commands. The judge itself is tested with the players."""

import json
import re

import pytest

from eights.engine import RULE_SETS, Game
from eights.messages import Cue
from eights.players.levels import choose

from ..support import CLASSIC, Player, given, make


def replies(run):
    return [json.loads(line) for line in run.out.splitlines()]


def first_disagreement():
    games = (Game(CLASSIC, seed) for seed in range(99))
    return next(g for g in games if choose("expert", g.view(0)) != choose("standard", g.view(0)))


def test_hint_and_play_best_are_the_standard_players_except_at_an_expert_table():
    seed = first_disagreement().seed
    for level, adviser in [
        ("beginner", "standard"),
        ("standard", "standard"),
        ("expert", "expert"),
    ]:
        player = Player(Game(CLASSIC, seed), level=level)
        move = choose(adviser, player.reply.view)
        player.type("hint")
        assert player.reply.advice.move == move
        player.type("play best")
        assert player.game.moves[0] == move


def test_play_best_straight_after_a_hint_makes_that_hints_move():
    seed = first_disagreement().seed
    for level, asked in [("standard", "expert"), ("expert", "standard")]:
        player = Player(Game(CLASSIC, seed), level=level)
        move = choose(asked, player.reply.view)
        player.type(f"hint {asked}", "why", "play best")
        assert player.game.moves[0] == move
        player.type("undo", "play best")
        assert player.game.moves[0] != move


def test_advice_in_json(eights):
    _, hinted, asked, why = replies(eights("--seed 3 --json", "hint", "top", "why"))
    assert hinted["advice"] == {"move": "play 10S", "reason": "high"}
    assert ("advice" in asked, "findings" in hinted, why["ok"]) == (False, False, True)


def test_findings_in_json_and_the_named_suit_in_their_text(eights):
    setup = "4H 8C KS QS JS 10S 9S 7S / 8D 2S 3S 5S 6S 2D / top 5H / stock only"
    options = f'--seed 1 --json --hands 1 --setup "{setup}"'
    lines = ["4h", "8c diamonds"]
    played = sum(bool(r["events"]) for r in replies(eights(options, *lines, *["play best"] * 30)))
    review = replies(eights(options, *lines, *["play best"] * (played - 3), "review"))[-1]
    finding = review["findings"][0]
    assert finding.keys() == {"hand", "turn", "made", "better", "points", "reason"}
    assert (finding["turn"], finding["made"]) == (2, "play 8C diamonds")
    assert "the 8 of diamonds, with spades named" in " ".join(review["text"])


def test_review_covers_the_tutorial_hand_until_the_next_move():
    player = Player(Game(CLASSIC, 3))
    player.type("tutorial")
    while "own game" not in player.type("play best"):
        pass
    assert player.screen.count("set sound on") == 1
    assert player.type("review").startswith("Hand 1")
    assert "No hand has finished" in player.type("10s", "review")


def test_a_review_is_of_the_last_finished_hand_and_of_the_seat_that_asks():
    player = Player(given("4H / KS / top 5H", seed=3))
    player.type("4h")
    table = player.session.viewpoint.table
    while table.finished_hands < 2:
        player.type("play best")
    choices = table.choices(0, range(2, 3))
    assert {(view.hand_number, view.seat) for _, view, _ in choices} == {(2, 0)}
    assert all(len(view.legal) > 1 and move in view.legal for _, view, move in choices)


def wasting_wild_cards(seed):
    """A finished game of three hands, in which the player spent each wild card at once."""
    player = Player(Game(CLASSIC.vary(hands=3), seed))
    while not player.game.over:
        wild = [move for move in player.reply.view.legal if move.suit is not None]
        player.type(str(wild[0]) if wild else "play best")
    return player


def test_after_a_game_review_takes_in_every_hand_unless_it_is_given_one():
    player = wasting_wild_cards(seed=3)
    assert player.type("review").startswith("In this game, these 3 choices cost you most. Hand ")
    hands = {finding.view.hand_number for finding in player.reply.findings}
    assert len(hands) > 1
    assert player.type("why").startswith(f"Hand {min(hands)}. At turn")
    assert player.type(f"review {min(hands)}").startswith(f"In hand {min(hands)}, there")
    assert {finding.view.hand_number for finding in player.reply.findings} == {min(hands)}
    assert player.type("review 4") == "Hand 4 has not finished. The last that has is hand 3."


def test_a_game_played_as_the_expert_would_has_no_finding():
    player = Player(Game(CLASSIC.vary(hands=2), 3), level="expert")
    while not player.game.over:
        player.type("play best")
    assert player.type("review").startswith("In this game no other move was clearly better")


def test_hand_points_counts_by_the_rules_in_force():
    assert Player(given("8C KS 4D AH / 2S / top 5H")).type("hand points") == (
        "Your cards count 65 points."
    )
    player = Player(given("KS 4D / 2S / top 5H", "points=K:4"))
    assert player.type("hand points") == "Your cards count 8 points."


def test_lacks_tells_what_each_opponent_drew_or_passed_on_latest_first():
    game = given("9H 9C 2C 3S / KD QD / 4H 4C JS / top 5H / stock only 6S", draw="one")
    player = Player(game)
    assert player.type("lacks") == "No opponent has been stuck on a suit in this hand."
    assert player.type("9h", "lacks") == "Anne drew on hearts."
    game = given("9H 9C 4S 3S / KD QD / 4H 2C JS / top 5H / stock only 6S", draw="one")
    make(game, "9H", "draw", "4H", "4S", "6S", "JS", "3S", "pass", "pass")
    player = Player(game)
    assert (
        player.type("lacks")
        == "Anne passed on spades. Before that, on hearts. Marco passed on spades."
    )
    assert player.type("lacks Marco") == "Marco passed on spades."
    assert player.type("lacks Zoe").startswith('Nobody in this game is called "Zoe". Choose ')


@pytest.mark.parametrize(
    ("stock", "told"),
    [("6S", "You drew on hearts."), ("", "You passed on hearts.")],
)
def test_lacks_can_be_asked_of_anyone(stock, told):
    player = Player(given(f"9C 2C / 4H 6H 7H / top 5H / stock only {stock}", draw="one"))
    player.session.viewpoint.table.seats[0].name = "Sam"
    assert player.type("lacks Sam") == "You have not been stuck on a suit in this hand."
    assert player.type("draw" if stock else "pass", "lacks Sam") == told
    assert player.type("lacks anne") == "Anne has not been stuck on a suit in this hand."


def test_a_penalty_shows_no_lack():
    player = Player(given("2H 9H 3C / KC QC / top 5H / stock 3S 4S", "draw-two"))
    assert "not been stuck" in player.type("2h", "lacks")


def test_the_tips_say_what_cannot_end_a_hand():
    assert "You cannot go out on" in Player(Game(RULE_SETS["pesten"])).type("rules tips")
    assert "You cannot go out on" not in Player(Game()).type("rules tips")


def test_unseen_is_what_is_neither_held_nor_played():
    player = Player(given("4H 2C / KH KS / top 5H", pack=104))
    told = player.type("4h", "unseen hearts")
    assert re.match(r"23 cards are unseen. Hearts: ace, ace, 2, 2, 3, 3, 4, 5, 6, 6,", told)
    assert told.endswith("queen, queen, king.")


def test_help_sounds_plays_every_cue_where_it_can_be_heard():
    player = Player(Game())
    player.type("help sounds")
    assert player.reply.cues == ()
    player.session.venue.why_silent = lambda: None
    player.type("help sounds")
    assert player.reply.cues == tuple(Cue)
