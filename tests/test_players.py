"""The computer players, their reasons, and the review."""

from random import Random

import pytest

from eights.engine import RULE_SETS, Game, Move
from eights.engine.cards import OF_SUIT, PLAIN, Suit, card_set
from eights.narration import advice
from eights.narration.words import Voice
from eights.players.advice import Advice, Reason
from eights.players.inference import Holding, Odds
from eights.players.review import Choice, review
from eights.simulate import Match, simulate

from .support import CLASSIC, Player, cards, make, position, rearranged, stacked

TABLE = RULE_SETS["table"]


def hint(game, command="hint"):
    return Player(game, humans=2).type(command)


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("3S 2D", "Play the 3 of spades. It is the only card that fits."),
        ("3S", "Play the 3 of spades. It is your last card."),
        ("2D", "Draw. Nothing fits."),
        ("8C 3S", "Play the 3 of spades. It keeps an 8 for when nothing else fits."),
        ("QS 3S", "Play the queen of spades. It counts 10 against you if it is left in your hand."),
        ("KS QS", "Play the king of spades. The choices are even."),
        (
            "5C 5H 2H",
            "Play the 5 of hearts. Of your highest cards that fit, it has the longest suit: "
            "2 hearts.",
        ),
        (
            "8C 2D 3H 4H",
            "Play the 8 of clubs and name hearts. You hold 2 hearts, and no suit is longer.",
        ),
    ],
)
def test_a_hint_gives_the_tip_that_decided(hand, said):
    assert hint(position([hand, "KC KH"], "5S", "2C")) == said


def after_a_draw_on_hearts(hand, rules):
    game = position([f"9H {hand}", "KC"], "5H", "9S 2C", rules)
    make(game, "9H", "draw", "9S")
    return game


def test_an_even_choice_goes_to_the_suit_the_next_player_drew_on():
    said = hint(after_a_draw_on_hearts("8C 2D 2H", CLASSIC))
    assert said == "Play the 8 of clubs and name hearts. Player 2 drew on hearts."


def test_a_pass_is_not_called_a_draw():
    game = position(["9H 8C 2D 2H", "KC", "9S 9D"], "5H")
    make(game, "9H", "pass", "9S")
    assert hint(game).endswith("name hearts. Player 2 passed on hearts.")


def test_only_under_table_is_an_8_spent_to_stop_a_last_card():
    assert hint(after_a_draw_on_hearts("8C KS", CLASSIC)).startswith("Play the king of spades.")
    said = hint(after_a_draw_on_hearts("8C KS", TABLE))
    assert said == "Play the 8 of clubs and name hearts. Player 2 has 1 card and drew on hearts."


def test_a_defence_is_not_passed_off_as_the_longest_suit():
    game = position(["9H 9S 8C 2C 3C 4C 2H 2S 3S", "KC"], "5H", "9D 5D 6D", TABLE)
    game.position.lacks[1] = PLAIN[Suit.HEARTS] | PLAIN[Suit.SPADES]
    said = Player(game, humans=2).type("8", "hint")
    assert said.startswith("Name spades. Player 2 has 1 card and")


def test_hints_with_a_penalty_or_an_empty_stock():
    rules = CLASSIC.vary(house=["draw-two"])
    game = position(["2S 9D 7C", "2H 9H"], "5S", rules=rules)
    make(game, "2S")
    assert hint(game) == "Play the 2 of hearts. It passes the penalty on."
    make(game, "2H")
    assert hint(game) == "Draw. You have no 2 to answer with."
    assert hint(position(["9D", "KC"], "5S")) == "Pass. Nothing fits and there is nothing to draw."


@pytest.mark.parametrize(
    ("move", "reason", "said"),
    [
        ("8C hearts", Reason.BLOCKS, "Anne drew on hearts twice, and 7 hearts are unseen."),
        ("8C spades", Reason.SCARCE, "10 spades are unseen."),
        ("8C hearts", Reason.FOLLOWS_UP, "It leaves you 1 heart to follow with."),
        ("8C hearts", Reason.KEEPS_SUITS, "It leaves you more suits to follow with."),
        ("8C hearts", Reason.SHEDS_EIGHT, "An 8 counts 50 if you are caught with it."),
        ("8C hearts", Reason.CLOSE, "No single fact decides it."),
    ],
)
def test_the_experts_reasons_count_correctly(move, reason, said):
    hands = ["9H 4H 2H 8C 2S 3C 4C", "KC QC JC 10C KD QD JD"]
    game = stacked(hands, "5H", "7H 4S")
    make(game, "9H", "draw", "7H", "4H", "draw", "4S")
    told = advice.hint(
        Voice(["", "Anne"], 0), game.view(0), Advice(Move.parse(f"play {move}"), reason)
    )
    assert told.endswith(said)


def test_the_expert_works_out_an_ending():
    rest = " ".join(
        f"{rank}{suit}"
        for rank in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
        for suit in "CDHS"
    )
    pile = " ".join(set(rest.split()) - {"KS", "3S", "3D", "KH", "5S"})
    game = position(["KS 3S 3D", "KH"], "5S", pile=pile)
    assert hint(game).startswith("Play the king of spades.")
    assert hint(game, "hint expert") == (
        "Play the 3 of spades. "
        "With the stock gone every card is known, and this ends best against the tips."
    )


def test_odds_are_exact():
    unseen, hearts = card_set(cards("2H 3H 2C 3C 4C")), OF_SUIT[Suit.HEARTS]
    odds = Odds(Holding([hearts, 0]), unseen)
    assert (odds.of_none(hearts), odds.expected(hearts)) == (0.5, 0.5)


@pytest.mark.parametrize(
    ("rules", "wins", "moves"),
    [
        (CLASSIC, [53, 47], 35088),
        (RULE_SETS["rounds"], [27, 24, 31, 20], 25079),
        (TABLE, [18, 27, 30, 25], 20845),
    ],
)
def test_standard_never_changes(rules, wins, moves):
    tally = simulate(Match(rules, ["standard"] * rules.players, games=100, seed=1))
    assert (tally.wins, tally.moves) == (wins, moves)


@pytest.mark.parametrize(
    ("better", "worse", "games"), [("standard", "beginner", 200), ("expert", "standard", 30)]
)
def test_the_levels_are_in_order(better, worse, games):
    assert simulate(Match(CLASSIC, [better, worse], games, seed=1)).wins[0] > 0.6 * games


class TestReview:
    HANDS = ("8C KS QS JS 10S 9S 7S", "2D 3D 4D 6D 7D 9D 10D")

    def test_it_names_a_blunder_and_the_better_move(self):
        game = stacked(self.HANDS, "5S")
        findings = review([Choice(1, game.view(0), Move.parse("play 8C diamonds"))])
        told = advice.review(Voice(["", "Anne"], 0), 1, findings)
        assert told[:2] == [
            "Hand 1: 1 choice mattered.",
            "Turn 1, on the 5 of spades: you chose to play the 8 of clubs and name diamonds.",
        ]
        assert told[2].startswith("Better by about")
        assert told[2].endswith("of spades. It keeps an 8 for when nothing else fits.")

    def test_it_is_silent_about_equal_choices(self):
        game = stacked(["KS QS 2C 3C 4C 6C 7C", self.HANDS[1]], "5S")
        findings = review([Choice(1, game.view(0), Move.parse("play QS"))])
        assert advice.review(Voice(), 1, findings) == [
            "Hand 1: no other move was clearly better, on what you could know."
        ]

    def test_hidden_cards_do_not_change_it(self):
        game = Game(CLASSIC, 3)
        make(game, "10S", "QS")
        twin = rearranged(game, 0, Random(1))
        choices = [Choice(2, each.view(0), Move.parse("play 4S")) for each in (game, twin)]
        assert game.position.hands != twin.position.hands
        assert review(choices[:1]) == review(choices[1:])
