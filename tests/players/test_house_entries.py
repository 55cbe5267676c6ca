"""The players, their inference and their hints, with jokers and the rules for going out."""

import pytest

from eights.engine import Game, Move
from eights.engine.board import Board
from eights.language.languages import load
from eights.language.speaking.speaker import Speaker
from eights.narration.advice import hint, why_hint
from eights.narration.listener import Listener
from eights.narration.reasons import reason_for
from eights.options.settings import Settings
from eights.players.advice import advise
from eights.players.comparison import compare
from eights.players.ending import best_ending
from eights.players.facts import run_after, turns_stuck
from eights.players.features import Describer
from eights.players.inference import Clues
from eights.players.judge import Judge
from eights.players.levels import choose
from eights.players.reasons import Reason
from eights.players.simulation import Match, simulate

from ..support import given, make
from .support import CLASSIC, LISTENER, TABLE, said
from .test_inference import by_brute_force, could_be

JOKERS = CLASSIC.vary(pack=54)
ONE_HAND = TABLE.vary(hands=1)
MIXED = [
    ONE_HAND.vary(pack=108, house="multiple,plain-finish,draw-two=2,skip=QS+KH,cancel-any=8"),
    ONE_HAND.vary(pack=54, players=6, house="single-wild,draw-five=JK,previous-draws=9,stack=any"),
    ONE_HAND.vary(pack=72, house="multiple,plain-finish,previous-draws=9,draw-one=6,points=9:0"),
]


@pytest.mark.parametrize("player", ["standard", "beginner", "random", "first", "expert"])
@pytest.mark.parametrize("rules", MIXED)
def test_every_move_is_legal_and_what_is_certain_is_true(rules, player):
    for seed in range(3):
        game = Game(rules, seed)
        while not game.over:
            view = game.view(game.turn)
            assert all(map(could_be, Clues(rules, view.events).certain, game.position.hands))
            game.apply(choose(player, view))


@pytest.mark.parametrize("rules", MIXED)
def test_a_player_who_keeps_to_the_tips_is_no_surprise(rules):
    for seed in range(20):
        game = Game(rules._replace(defensive=False), seed)  # A defence is meant to surprise.
        while not game.over:
            game.apply(choose("standard", game.view(game.turn)))
        assert not any(Clues(rules, game.view(0).events).surprises)


def test_a_seated_function_may_play_a_joker():
    seats = [lambda view: view.legal[0]] * 4
    assert simulate(Match(ONE_HAND.vary(pack=108), seats, games=5)).games == 5


def test_a_hint_keeps_a_joker():
    view = given("JK 4H 2C / 6S 7S / top 5H", rules=JOKERS).view(0)
    assert "It keeps a joker" in said(hint(LISTENER, view, advise(view)))[0]


def test_a_hint_keeps_a_plain_card_for_last():
    view = given("8C 4H / 6S 7S / top 5H", "plain-finish").view(0)
    advice = advise(view)
    assert advice.move == Move.parse("play 8C hearts")
    assert said(hint(LISTENER, view, advice))[0].endswith("4 of hearts to go out on.")
    why = said(why_hint(LISTENER, view, advice._replace(instead=None)))
    assert why == ["You cannot go out on a wild card or one with an effect."]


def test_of_several_that_may_not_finish_the_plain_one_stays():
    game = given("QH QS QC / 6S 7S / top 5H", "multiple,plain-finish,skip=QS")
    assert choose("standard", game.view(0)) == Move.parse("play QH QS")


def test_a_run_does_not_end_on_a_barred_card():
    view = given("4H 8C / 6S 7S / top 5H", "plain-finish").view(0)
    assert not run_after(view, Move.parse("play 4H"))


def test_a_joker_and_a_wild_card_are_not_alike():
    judge = Judge(given("JK 8C 8D 2C / 6S 7S / top 5H", rules=JOKERS).view(0))
    joker, club, diamond = (Move.parse(f"play {card} clubs") for card in ("JK", "8C", "8D"))
    assert judge.are_alike(club, diamond)
    assert not judge.are_alike(club, joker)
    assert len(judge.plays) == 8


def test_a_card_given_by_the_next_player_is_not_being_stuck():
    game = given("9H 4H 2C / 6H 7S / top 5H / stock 3C", "previous-draws=9")
    make(game, "9H", "6H")
    view = game.view(0)
    assert turns_stuck(view, 1) == []
    assert not Clues(game.rules, view.events).surprises[1]


def test_jokers_in_the_pack_do_not_change_how_a_hand_is_measured():
    rows = []
    for rules in (CLASSIC, JOKERS):
        view = given("9H 4H 4C / 6H 7S / top 5H", rules=rules).view(0)
        judge = Judge(view)
        row = Describer(judge.board, view.held, judge.clues, view.scores).row(judge.plays[1])
        rows.append(row[30:32])
    assert rows == [[0.5, 1 / 2]] * 2  # Two suits kept, and one card that repeats a rank.


@pytest.mark.parametrize("house", ["plain-finish,skip", "wild-finish=20", "single-wild,points=9:0"])
def test_an_ending_is_solved_by_the_rules_in_force(house):
    game = given("8C 2S 9S QH / 4S 9D 8D QD / top 5S / stock only", house)
    view = game.view(0)
    ending = best_ending(Board.of(view), view.held, Judge(view).plays, against_tips=False)
    assert ending.lead == by_brute_force(game, 0, against_tips=False)


def test_a_penalty_that_cannot_be_answered_is_not_told_as_if_it_could():
    view = given("7H 9H 3C / 4C 5C / top 5H", "draw-two=7,stack=none").view(0)
    said = reason_for(
        Listener(["Sam", "Anne"], 0), view, Move.parse("play 7H"), Reason.PENALTY, None
    )
    assert Speaker(load("en"), Settings()).say(said[-1]) == "Anne must take 2 cards."


def test_the_reason_of_keeping_more_suits_counts_them():
    view = given("7H 9H 3C 4D / 4C 5C / top 5H").view(0)
    reason = reason_for(LISTENER, view, Move.parse("play 7H"), Reason.KEEPS_SUITS, None)
    assert said(reason)[0].startswith("It leaves you cards in 3 suits")


def test_the_reason_says_when_no_unseen_card_fits():
    """No heart is unseen, so the two plays differ only in the 9 that would follow the other."""
    view = given("7H 9H 3C / 9C KC / 4D / top 5H / stock only").view(0)
    better, other = Move.parse("play 7H"), Move.parse("play 9H")
    comparison = compare(Judge(view), better, other)
    reason = reason_for(LISTENER, view, better, Reason.SCARCE, comparison)
    assert "No unseen card fits on it." in said(reason)
