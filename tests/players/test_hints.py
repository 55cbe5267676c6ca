"""What a hint says, and what `why` adds."""

import re

import pytest

from eights.engine import Move
from eights.narration.advice import hint, why_hint
from eights.players.advice import Advice, advise
from eights.players.comparison import Comparison, compare
from eights.players.judge import Judge
from eights.players.reasons import Reason

from ..support import ROOT, given, make
from .support import LISTENER, SWITCH, TABLE, said


def view_after(setup, moves="", **rules):
    game = given(setup, **rules)
    for move in filter(None, moves.split(", ")):
        make(game, move)
    return game.view(0)


def tip(view, suit_only=False):
    return said(hint(LISTENER, view, advise(view), suit_only))[0]


def play(notation):
    return Move.parse(f"play {notation}")


@pytest.mark.parametrize(
    ("hand", "told", "lesson"),
    [
        ("3S 2D", "Play the 3 of spades. It is the only card that fits.", "There was nothing"),
        ("3S", "Play the 3 of spades. It is your last card.", "There was nothing"),
        ("2D", "Draw. Nothing fits.", "There was nothing"),
        ("8C 3S 2D", "Play the 3 of spades. It keeps an 8 for when nothing else fits.", "A wild"),
        (
            "QS 3S",
            "Play the queen of spades. It counts 10 against you if it is left in your hand.",
            "If you do not win",
        ),
        (
            "5C 5H 2H",
            "Play the 5 of hearts. "
            "Of your highest cards that fit, it has the longest suit, with 2 cards.",
            "The more cards",
        ),
        (
            "8C 2D 3H 4H",
            "Play the 8 of clubs and name hearts. "
            "You hold 2 cards in hearts, and no suit is longer.",
            "The more cards",
        ),
    ],
)
def test_a_hint_gives_the_tip_that_decided(hand, told, lesson):
    view = view_after(f"{hand} / KC KH / top 5S")
    assert tip(view) == told
    tips_alone = advise(view)._replace(comparison=None)
    assert said(why_hint(LISTENER, view, tips_alone))[0].startswith(lesson)


def after_a_draw_on_hearts(hand, **rules):
    return view_after(f"9H {hand} / KC / top 5H / stock 9S", "9H, draw, 9S", **rules)


def test_an_even_choice_goes_to_the_suit_the_next_player_drew_on():
    view = after_a_draw_on_hearts("8C 2D 2H")
    assert tip(view, suit_only=True) == "Name hearts. Anne drew on hearts."
    assert said(why_hint(LISTENER, view, advise(view)._replace(comparison=None))) == [
        "A player who was stuck on a suit is likely to be short of it still.",
    ]


def test_a_pass_is_not_called_a_draw():
    view = view_after("9H 8C 2D 2H / KC / 9S 9D / top 5H / stock only", "9H, pass, 9S")
    assert tip(view).endswith("name hearts. Anne passed on hearts.")


def test_only_under_table_is_a_wild_card_spent_to_stop_a_last_card():
    assert tip(after_a_draw_on_hearts("8C KS")).startswith("Play the king of spades.")
    assert tip(after_a_draw_on_hearts("8C KS", rules=TABLE)) == (
        "Play the 8 of clubs and name hearts. Anne has 1 card. Anne drew on hearts."
    )


@pytest.mark.parametrize(
    ("hand", "ending"),
    [
        ("JS 3C 4C", "Play the jack of spades. It passes the penalty on."),
        ("JH 3C 4C", "Play the jack of hearts. It wipes out the penalty."),
        ("9H 3C 4C", "Draw. You have nothing to answer with."),
    ],
)
def test_hints_under_a_penalty(hand, ending):
    view = view_after(f"6C {hand} / JC 9D 7D / top 5C", "6C, JC", rules=SWITCH)
    assert tip(view) == ending


def test_hints_for_several_cards_and_for_a_pass():
    view = view_after("QS QH 2D 3D / KC / top 5S", house="multiple")
    assert tip(view).endswith("It gets rid of 2 cards in one turn.")
    tips_alone = advise(view)._replace(comparison=None)
    assert said(why_hint(LISTENER, view, tips_alone))[0].startswith("The fewer cards")
    view = view_after("QS QH / KC / top 5S", house="multiple")
    assert tip(view).endswith("They are your last cards.")
    view = view_after("9D / KC / top 5S / stock only")
    assert tip(view) == "Pass. Nothing fits and there is nothing to draw."


def test_a_hint_says_when_the_judge_sees_better_than_the_tips():
    view = view_after("KS 3S 3D / KH / top 5S / stock only")
    advice = advise(view)
    assert said(hint(LISTENER, view, advice, False)) == [
        "Play the king of spades. It counts 10 against you if it is left in your hand.",
        "The expert would play the 3 of spades. "
        "With the stock gone, the unseen cards are what Anne holds. "
        "None of them fits after this, so Anne must pass. "
        "You cannot count on winning, but this gives away fewer points.",
    ]
    assert said(why_hint(LISTENER, view, advice)) == [
        "It is better to play the 3 of spades than to play the king of spades. "
        "With the stock gone, the unseen cards are what Anne holds. "
        "None of them fits after this, so Anne must pass. "
        "You cannot count on winning, but this gives away fewer points.",
        "Anne holds the king of hearts.",
        "Suppose that Anne goes on following the tips. "
        "If you play the 3 of spades, the hand is tied. "
        "If you play the king of spades, you lose by 6 points.",
    ]


def test_a_wild_card_waiting_for_its_suit_gets_advice_on_the_suit_alone():
    view = view_after("8C 9S 2H 3H 4D / KH / top 5S / stock only")
    wild = [move for move in view.legal if move.suit is not None]
    view = view._replace(playable=wild[0].card.bit, legal=tuple(wild))
    assert advise(view, "expert").move in wild
    by_tips, expert = said(hint(LISTENER, view, advise(view), True))
    assert by_tips == "Name hearts. You hold 2 cards in hearts, and no suit is longer."
    assert expert.startswith("The expert would name spades. With the stock gone")


def test_an_opponent_who_left_the_tips_is_not_expected_to_follow_them():
    view = view_after("9S 7S 3S 3D / 2S KS 4H / top 5S / stock only", "9S, 2S")
    told = said(why_hint(LISTENER, view, advise(view, "expert")))[-1]
    assert told.startswith("Suppose that Anne plays as well as the expert.")
    assert "you can win by" in told


FOUR_CARDS = "KC QH 3C 2H / top 5S"
HEARTS = "AH 2H 3H 4H 5H 6H 7H 9H 10H"


@pytest.mark.parametrize(
    ("view", "better", "other", "reason"),
    [
        (
            view_after(f"8C 4D / {FOUR_CARDS}"),
            "8C diamonds",
            "8C spades",
            "Your last card, the 4 of diamonds, fits on it, so you go out next turn more often.",
        ),
        (
            view_after(f"8C 4D 4H 2D 6D / {FOUR_CARDS}"),
            "8C diamonds",
            "8C spades",
            "It leaves you 3 cards in diamonds, so you can more often follow next turn.",
        ),
        (
            view_after("9H 8C 2D 4C 2H / KC QC JC / top 5H / stock 9S", "9H, draw, 9S", draw="one"),
            "8C hearts",
            "8C clubs",
            "Anne drew on hearts. So Anne probably cannot follow, and must draw.",
        ),
        (
            view_after(
                f"8C {HEARTS} JH QH KH {HEARTS.replace('H', 'C')} / KC / top 5S", draw="one"
            ),
            "8C hearts",
            "8C clubs",
            "Anne has 1 card. No hearts are unseen. So Anne probably cannot follow, and must draw.",
        ),
        (
            view_after("2S 9S 4D 6H / KC / top 5S", rules=SWITCH),
            "2S",
            "9S",
            "Anne has 1 card. Anne must answer it or take 2 cards.",
        ),
        (
            view_after("8S 9S 4D / KC / QD 3D 4H 6H 7H / top 5S", rules=SWITCH),
            "8S",
            "9S",
            "It keeps Anne, who has 1 card, from playing next.",
        ),
        (
            view_after("KS KD 3S 3D 9H 9D 2C 4C 7H 6H / KC / top 5S", house="multiple"),
            "KS KD",
            "3S 3D",
            "They count 20 against you if they are left in your hand.",
        ),
        (
            view_after(f"4S 6S 4D 9H / {FOUR_CARDS}", hands=1),
            "6S",
            "4S",
            "It keeps your 4s together, so one can lead to another's suit.",
        ),
        (
            view_after(f"5D 4S 9H 3H / {FOUR_CARDS}", "", house="again=4"),
            "4S",
            "5D",
            "It gives you another turn.",
        ),
    ],
)
def test_the_judge_gives_the_reason_that_separates_two_moves(view, better, other, reason):
    comparison = compare(Judge(view), play(better), play(other))
    advice = Advice(comparison.better, comparison.reason, comparison)
    assert said(hint(LISTENER, view, advice, False))[0].endswith(f". {reason}")
    why = said(why_hint(LISTENER, view, advice))[0]
    assert why.startswith("It is better to play")
    assert reason in why


def test_what_a_later_player_drew_on_is_a_reason_too():
    setup = "9H 8C 2D 2H / 6H 6C 7C / KC 3D 4D / top 5H / stock 6S"
    view = view_after(setup, "9H, 6H, draw, 6S", draw="one")
    comparison = compare(Judge(view), play("8C hearts"), play("8C diamonds"))
    advice = Advice(comparison.better, comparison.reason, comparison)
    assert "Bob drew on hearts." in said(why_hint(LISTENER, view, advice))[0]


def test_why_admits_it_when_no_fact_decides():
    view = view_after("KS QS 3S / KC KH / top 5S")
    assert said(why_hint(LISTENER, view, advise(view))) == [
        "Nothing that you can count decides whether to play the king of spades "
        "or to play the queen of spades."
    ]


def test_every_reason_word_is_documented():
    documented = re.findall(r"^\| `(\w+)` \|", (ROOT / "docs/expert.md").read_text(), re.MULTILINE)
    assert {reason.value for reason in Reason} <= set(documented)


def test_a_wild_card_spent_for_its_points_comes_with_the_danger():
    view = view_after("8C 2S 3C / KC 4D 5D / QD / top 5S")
    comparison = Comparison(play("8C clubs"), play("2S"), (Reason.HIGH,))
    assert said(hint(LISTENER, view, Advice(comparison.better, Reason.HIGH, comparison))) == [
        "Play the 8 of clubs and name clubs. Bob has 1 card. "
        "It counts 50 against you if it is left in your hand."
    ]
