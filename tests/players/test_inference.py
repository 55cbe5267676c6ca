"""What the judge works out about hidden cards, and about an ending."""

from itertools import islice

import pytest

from eights.engine import Suit
from eights.engine.board import Board
from eights.engine.cards import OF_SUIT, card_set, cards_in, set_of_bits
from eights.engine.scoring import lead
from eights.players.ending import best_ending, knows_every_card
from eights.players.facts import turns_stuck
from eights.players.inference import Clues, Holding, Odds
from eights.players.levels import choose
from eights.players.playouts import guesses
from eights.players.plays import plays_worth_trying

from ..support import cards, given, make
from .support import CLASSIC, SWITCH, VARIED, first_hand


def test_odds_are_exact():
    unseen, hearts = card_set(cards("2H 3H 2C 3C 4C")), OF_SUIT[Suit.HEARTS]
    odds = Odds(Holding([hearts, 0]), unseen)
    assert (odds.of_none(hearts), odds.expected(hearts)) == (0.5, 0.5)


def could_be(holding, hand):
    """The most restricted card goes first, so any card that suits it will do."""
    left = list(cards_in(hand))
    for ruled_out in holding.ruled_out:
        suitable = [card for card in left if not card.bit & ruled_out]
        if not suitable:
            return False
        left.remove(suitable[0])
    return not left


@pytest.mark.parametrize("rules", VARIED)
def test_what_is_certain_is_true_of_the_real_hands(rules):
    for seed in range(12):
        for game in first_hand(rules, seed, "random"):
            clues = Clues(rules, game.view(0).events)
            assert all(map(could_be, clues.certain, game.position.hands))


@pytest.mark.parametrize("rules", VARIED)
def test_a_guess_deals_out_exactly_the_unseen_cards(rules):
    for game in first_hand(rules, 1):
        view = game.view(0)
        clues = Clues(rules, view.events)
        for (mine, *others), stock in islice(guesses(view, clues), 3):
            hidden = [card.bit for hand in others for card in cards_in(hand)] + stock
            assert set_of_bits(hidden) == view.unseen_set
            assert tuple(hand.bit_count() for hand in (mine, *others)) == view.counts
            assert rules.players > 2 or could_be(clues.certain[1], others[0])


def test_a_play_against_the_tips_is_noticed():
    game = given("9H 4H 2C / 2H KH 3C / top 5H")
    make(game, "9H", "2H", "4H")
    view = game.view(0)
    assert Clues(CLASSIC, view.events).follows_tips(1, view.unseen_set)
    make(game, "KH")
    view = game.view(0)
    assert not Clues(CLASSIC, view.events).follows_tips(1, view.unseen_set)


def test_a_penalty_or_a_missed_call_is_not_being_stuck():
    game = given("2H 9H 4H 5C 6C / KC 7H / top 5H / stock 3C 4C 9C 10C 6D", rules=SWITCH)
    make(game, "2H", "draw")
    assert turns_stuck(game.view(0), 1) == []
    game = given("9H 4H 5C 6C / KC 7H / top 5H / stock 3C 4C 6D", rules=SWITCH)
    make(game, "9H", "7H", "4H")
    assert turns_stuck(game.view(0), 1) == []
    game = given("9H 4H 5C 6C / KC 7C / top 5H / stock 3C", rules=SWITCH)
    make(game, "9H", "draw")
    assert turns_stuck(game.view(0), 1) == [(Suit.HEARTS, 9, True)]


def by_brute_force(game, seat, against_tips):
    if game.hand_number > 1 or game.over:
        return lead(game.rules, game.scores, seat)
    view = game.view(game.turn)
    is_mine = game.turn == seat
    results = []
    moves = [move for move in view.legal if move.card] or view.legal
    for move in [choose("standard", view)] if against_tips and not is_mine else moves:
        after = game.as_of(len(game.moves))
        after.apply(move)
        results.append(by_brute_force(after, seat, against_tips))
    return max(results) if is_mine else min(results)


@pytest.mark.parametrize("against_tips", [True, False])
@pytest.mark.parametrize(
    ("hands", "house"),
    [
        ("KS 3S 3D 9H / KH 9S 4D 3C", ""),
        ("8C 2S 9S 4H / 4S 9D 2D QH", ""),
        ("5D 7S 2C JC / 8H 7D 7C 2H", ""),
        ("2S QS 4S 6H / 2H 6S QD 4D", "draw-two,skip"),
    ],
)
def test_a_solved_ending_agrees_with_trying_every_play(hands, house, against_tips):
    game = given(f"{hands} / top 5S / stock only", house)
    view = game.view(0)
    board = Board.of(view)
    assert knows_every_card(board)
    plays = plays_worth_trying(board, view.held, view.playable)
    ending = best_ending(board, view.held, plays, against_tips)
    assert ending.is_solved
    assert ending.lead == by_brute_force(game, 0, against_tips)
    game.apply(ending.play.move)
    assert ending.lead == by_brute_force(game, 0, against_tips)


def test_an_ending_too_large_to_solve_says_so():
    view = given(
        "8C 8D 2S 3S 4S 2H 3H 4H 5D 6D 7C 9C / 8H 8S 6S 7S 9S 5H 6H 7H 2D 3D 2C 3C"
        " / top 5S / stock only"
    ).view(0)
    board = Board.of(view)
    plays = plays_worth_trying(board, view.held, view.playable)
    ending = best_ending(board, view.held, plays, against_tips=False)
    assert ending.play in plays
    assert not ending.is_solved
