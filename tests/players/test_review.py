"""What a review finds, and how it is told."""

import re

from eights.engine import DRAW, PASS, Move
from eights.narration import advice
from eights.players.reasons import Reason
from eights.players.review import Choice, review

from ..support import given, make
from .support import LISTENER, said

DIAMONDS = "2D 3D 4D 6D 7D 9D 10D"


def findings_for(game, move):
    move = Move.parse(f"play {move}") if isinstance(move, str) else move
    assert game.fault(move) is None
    return review([Choice(4, game.view(0), move)])


def told(findings):
    return said(advice.review(LISTENER, range(1, 2), findings))


def test_it_names_a_slip_and_the_better_move():
    findings = findings_for(given(f"8C KS QS JS 10S 9S 7S / {DIAMONDS} / top 5S"), "8C diamonds")
    heading, choice, verdict = told(findings)
    assert heading == "In hand 1, there was 1 choice that mattered."
    assert choice == (
        "Turn 4, on the 5 of spades, holding 7 cards: "
        "you chose to play the 8 of clubs and name diamonds."
    )
    assert re.fullmatch(
        r"Better by about \d+ points: play the \w+ of spades. "
        r"It keeps an 8 for when nothing else fits.",
        verdict,
    )
    assert said(advice.why_review(LISTENER, range(1, 2), findings))[0] == (
        "At turn 4 you held the 8 of clubs, and the 7, 9, 10, jack, queen and king of spades. "
        "Cards held: you 7, Anne 7."
    )


def test_a_move_by_the_tips_can_be_bettered_and_a_wild_top_card_has_its_suit():
    game = given("9H KS 3S 3D / 8C KH / top 5H / stock only")
    make(game, "9H", "8C spades")
    _, choice, verdict = told(findings_for(game, "KS"))
    assert choice == (
        "Turn 4, on the 8 of clubs, with spades named, holding the 3 of diamonds, "
        "and the 3 and king of spades: you chose to play the king of spades."
    )
    assert verdict.startswith("Better by about 6 points: play the 3 of spades.")


def test_it_is_silent_about_equal_choices():
    game = given(f"KS QS 2C 3C 4C 6C 7C / {DIAMONDS} / top 5S")
    assert findings_for(game, "KS") == findings_for(game, "QS") == []
    assert told([]) == ["Hand 1: no other move was clearly better, on what you could know."]
    assert said(advice.why_review(LISTENER, range(1, 2), []))[0].startswith(
        "Each choice was as good"
    )


def test_which_wild_card_is_used_does_not_matter():
    game = given(f"8C 8H 2S 3S 4S / {DIAMONDS} / top 5D")
    assert findings_for(game, "8H spades") == findings_for(game, "8C spades") == []


def test_a_missed_call():
    [finding] = findings_for(given(f"KS 3H / {DIAMONDS} / top 5S", "last-card"), "KS")
    assert str(finding.better) == "play KS last"
    assert told([finding])[-1].endswith("Without the call of last card, you take 2 cards.")


def test_a_free_draw_and_a_needless_pass():
    [finding] = findings_for(given(f"KS / {DIAMONDS} / top 5S", "free-draw"), DRAW)
    assert finding.reason is Reason.GOES_OUT
    game = given("KS 3S / QS / top 5S / stock only", "free-draw")
    _, choice, verdict = told(findings_for(game, PASS))
    assert choice.endswith("you chose to pass.")
    assert verdict.endswith("It leaves you 1 card, instead of 2.")


def test_one_card_where_several_could_have_gone():
    game = given("QS QH QC QD 2D / 4C 6C / top 5S", "multiple", draw="one")
    [finding] = findings_for(game, "QS")
    assert (finding.reason, len(finding.better.cards)) == (Reason.SEVERAL, 4)
    [finding] = findings_for(given("QS QH QC / 4C 6C / top 5S", "multiple"), "QS QH")
    assert told([finding])[-1].endswith("They are your last cards.")


def test_only_the_costliest_choices_are_told_in_their_order():
    def missed_going_out(turn, their_hand):
        view = given(f"KS / {their_hand} / top 5S / stock only", "free-draw").view(0)
        return Choice(turn, view, PASS)

    wasted = given(f"8C KS QS JS / {DIAMONDS} / top 5S").view(0)
    choices = [Choice(turn, wasted, Move.parse("play 8C diamonds")) for turn in (1, 3, 4)]
    findings = review([*choices, missed_going_out(2, "8D")])
    assert [finding.turn for finding in findings] == [1, 2, 3]
