"""Every way of typing a card, and never a guess."""

import unicodedata

import pytest

from eights.engine import Game

from ..support import CLASSIC, Player, given

HAND = "7H 10H QH AH 2H 4H 8C 5S 9D"


def at_table(hand=HAND, house="", **changes):
    return Player(given(f"{hand} / KC KS KD / top 5H / stock 6C 3C 3H", house, **changes), humans=2)


SPELLINGS = {
    "7H": "7h|7 h|h7|7H|7♥|7♡|♥7|7❤️|seven of hearts|Seven of Hearts.|play 7h|p 7h|p7h|7 heart|"
    "h 7|7|seven|hearts 7|7hearts|7-h|7 of h|  7h\t|play the 7, please|play a 7|Please play 7h|"
    '"7h"|\uff17\uff48|7\xa0h|7h # the seven|play: 7h|I play the 7 of hearts|\ufeff7h',
    "4H ": "I'll play the four of hearts|I\u2019ll play the 4 of heart\u2019s|let me play 4h|"
    "OK, I want to play the four of hearts, thanks|4\u200bh",
    "10H": "10h|th|h10|ten of hearts|10|ten",
    "QH": "qh|q h|queen|play q|play the queen of hearts.|hq",
    "AH": "a|ah|ace|a h|a of hearts|play an ace",
    "2H": "two of hearts|to of hearts|deuce",
    "4H": "for of hearts|Four hearts!",
    "5S": "spades|spade|play a spade|♠|5|play s",
    "8C hearts": "8c hearts|8c h|8ch|8 hearts|eight hearts|8 of clubs and name hearts|"
    "8♣ ♥|play 8C hearts|ate of clubs, call hearts|8 of clubs change to hearts|8 name h|"
    "8c make it hearts|eight of club's, I choose heart's|8 of clubs and hearts",
}


@pytest.mark.parametrize(
    ("typed", "move"),
    [(typed, move) for move, all in SPELLINGS.items() for typed in all.split("|")],
)
def test_spellings(typed, move):
    player = at_table()
    player.type(typed)
    assert list(map(str, player.game.moves)) == [f"play {move.strip()}"]


@pytest.mark.parametrize(
    ("typed", "code", "advice"),
    [
        ("hearts", "ambiguous", "Which card?"),
        ("play", "ambiguous", "Which card?"),
        ("clubs", "ambiguous", "A suit never picks an 8."),
        ("q", "ambiguous", "Type queen, or quit."),
        ("7h clubs", "ambiguous", "Only an 8 names a suit."),
        ("8h", "not_held", "You do not hold the 8 of hearts."),
        ("8 of hearts", "not_held", "You do not hold the 8 of hearts."),
        ("k", "not_held", "You hold no kings."),
        ("9d", "no_fit", "Play a heart, a 5 or an 8."),
        ("diamonds", "no_fit", "The 9 of diamonds does not fit."),
        ("draw", "wrong_moment", "You may not draw while a card fits. You can"),
        ("p", "wrong_moment", "You may not pass now."),
        ("seven of harts", "unknown", "Play the 7 of hearts?"),
        ("I choose hearts", "wrong_moment", "A suit is named only with a wild card."),
        ("draw 3", "wrong_moment", "You may not draw"),
        ("d 2", "unknown", "is not a command or a card."),
        ("uno", "wrong_moment", "No call is due now."),
        ("stop", "unknown", "Quit the game?"),
        ("width 40", "unknown", "Change your settings to width 40?"),
        ("d a", "unknown", "is not a command or a card."),
        ("play \U0001f0a1", "unknown", "You can play the"),
        ("quen", "unknown", "Play the queen of hearts?"),
        ("7g", "unknown", "Play the 7 of hearts?"),
        ("scroe", "unknown", "Did you mean score?"),
        ("udno", "unknown", "You can play"),
        ("paly 7h", "unknown", "Play the 7 of hearts?"),
        ("play bets", "unknown", "Did you mean play best?"),
        ("hint expret", "unknown", "Would you like a hint?"),
        ("7h 10h", "wrong_moment", "Play one card a turn"),
        ("do not play 7h", "unknown", "You can play the"),
        ("...", "unknown", "You can play the"),
        ("7h" + " " * 999, "too_long", "Type a shorter one."),
    ],
)
def test_refusals_say_what_to_type_and_change_nothing(typed, code, advice):
    player = at_table()
    assert advice in player.type(typed)
    assert (player.reply.refusal, player.game.moves) == (code, [])


def test_yes_accepts_a_suggestion_but_only_at_once():
    player = at_table()
    player.type("seven of harts", "no", "yes")
    assert (player.reply.refusal, player.game.moves) == ("unknown", [])
    assert "plays the 7 of hearts" in player.type("seven of harts", "Yes.")


def test_an_unknown_word_does_not_ask_for_a_card_when_none_fits():
    assert at_table("9D").type("zz").endswith("Nothing fits. Type draw.")


@pytest.mark.parametrize(
    ("asked", "command"),
    [
        ("What's the score?", "score"),
        ("show my cards", "hand"),
        ("top card", "top"),
        ("Whose turn is it?", "moves"),
        ("can I have a hint please", "hint"),
        ("what's in my hand", "hand"),
        ("hand my 7's", "hand 7"),
        ("help 8", "rules eights"),
    ],
)
def test_questions_as_people_ask_them(asked, command):
    assert at_table().type(asked) == at_table().type(command)


@pytest.mark.parametrize("mark", ["'", "\u2019", "`", "\u00b4", "\u02bc"])
def test_a_dictated_apostrophe_names_no_suit(mark):
    player = at_table()
    player.type(f"eight of club{mark}s")
    assert (player.reply.prompt, player.moves) == ("Name a suit: ", [])


@pytest.mark.parametrize(
    "typed",
    ["eight of club s", "8 of club(s)", "8 club-s", "8c's", "a's", "k's", "7.5h", "7 h x", "-7 h"],
)
def test_no_leftover_fragment_gains_a_meaning(typed):
    player = at_table("7H 8C AS KH 5S")
    player.type(typed)
    assert (player.reply.refusal, player.moves) == ("unknown", [])


@pytest.mark.parametrize(
    ("hand", "typed", "moves", "waiting"),
    [
        ("8D 2C", "8 diamonds", [], "8D"),
        ("8C 8D 2C", "eight diamonds", [], "8D"),
        ("8C 2C", "8 diamonds", ["8C diamonds"], "None"),
        ("8C 8H 2C", "8 diamonds", ["8C diamonds"], "None"),
        ("8S 2C", "8s make it hearts", ["8S hearts"], "None"),
        ("8D", "8 diamonds", ["8D"], "None"),
    ],
)
def test_8_and_a_suit_asks_when_it_could_be_that_card(hand, typed, moves, waiting):
    player = at_table(hand, hands=1)
    player.type(typed)
    assert (player.moves, str(player.reply.pending_wild)) == (moves, waiting)


def test_whichever_rank_is_wild_is_read_as_the_8_is():
    player = at_table("JC 8H 2C", "wild=J")
    assert "Only a jack names a suit." in player.type("8h spades")
    player.type("jack spades")
    assert player.moves == ["JC spades"]
    assert "No card names a suit here." in at_table("8H 2C", "no-wild").type("8h spades")


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("play QH QD", "QH QD"),
        ("queen of hearts and diamonds", "QH QD"),
        ("the queen of hearts and the queen of diamonds", "QH QD"),
        ("hq dq", "QH QD"),
        ("both queens", "QH QD"),
        ("all 7s", "7H 7C 7S"),
        ("play all my sevens", "7H 7C 7S"),
        ("all of the 7's", "7H 7C 7S"),
        ("all 5s", "5S"),
    ],
)
def test_several_cards(typed, move):
    player = at_table("QH QD 7H 7C 7S 5S 2S 8C 8D", "multiple")
    player.type(typed)
    assert player.moves == [move]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("both 7s", "Type the ones to play, or all and their rank."),
        ("both 8s", "A wild card is played by itself."),
        ("8c 8d", "A wild card is played by itself."),
        ("qd qh", "The queen of diamonds does not fit."),
        ("all kings", "You hold no kings."),
    ],
)
def test_several_cards_that_cannot_go(typed, advice):
    player = at_table("QH QD 7H 7C 7S 8C 8D", "multiple")
    assert (advice in player.type(typed), player.moves) == (True, [])


def test_each_card_on_a_penalty_must_answer_it():
    player = Player(given("KH 3C 4C / KS KD 9C / top 5H", "multiple,draw-two=KH+KS"), humans=2)
    assert "must be an answer to it." in player.type("kh", "both kings")


@pytest.mark.parametrize(
    "lines",
    [
        ["play 7H last"],
        ["last card 7h"],
        ["7h, mau"],
        ["Uno! seven of hearts"],
        ["play my last card"],
    ],
)
def test_the_call_goes_before_or_after(lines):
    player = at_table("7H 2C", "last-card")
    player.type(*lines)
    assert player.moves == ["7H last"]


@pytest.mark.parametrize("lines", [["8 last", "spades"], ["8", "spades, last card"], ["8c s uno"]])
def test_the_call_goes_with_either_half_of_a_wild_card(lines):
    player = at_table("8C 2C", "last-card")
    player.type(*lines)
    assert player.moves == ["8C spades last"]


def test_a_needless_call_is_not_recorded():
    player = at_table("7H 2C 3S", "last-card")
    player.type("7h last")
    assert player.moves == ["7H"]


@pytest.mark.parametrize("form", ["NFC", "NFD", "NFKC"])
def test_unicode_is_normalised_everywhere(form):
    player = Player(Game(CLASSIC, 3))
    assert player.type(unicodedata.normalize(form, "set name Zo\u00eb")).startswith(
        "Name Zo\u00eb,"
    )
    assert "game 12" in player.type("\uff4e\uff45\uff57 \uff11\uff12 \uff03 a comment")
    assert player.type("set width \uff14\uff10").startswith("Width 40")
    assert player.type("history \uff12") == "Nobody has moved yet."


@pytest.mark.parametrize("letter", "cdhst")
def test_a_lone_letter_is_a_command(letter):
    assert at_table().conversation.read(letter).command != "play"


class TestTheSuitQuestion:
    @pytest.fixture
    def asked(self):
        player = at_table()
        player.type("8")
        assert (player.reply.prompt, player.game.moves) == ("Name a suit: ", [])
        return player

    @pytest.mark.parametrize(
        "answer",
        [
            "d",
            "diamond",
            "♦",
            "name diamonds",
            "play 8C diamonds",
            "I choose diamonds",
            "make it diamond's",
            "8 diamonds",
        ],
    )
    def test_answers(self, asked, answer):
        asked.type(answer)
        assert list(map(str, asked.game.moves)) == ["play 8C diamonds"]

    @pytest.mark.parametrize("word", ["cancel", "undo"])
    def test_the_8_can_be_put_back(self, asked, word):
        assert asked.type(word) == "You keep the 8 of clubs."
        assert (asked.reply.pending_wild, asked.game.moves) == (None, [])

    @pytest.mark.parametrize("line", ["hand", "hint", "score", "", "7h", "draw", "harts", "x"])
    def test_it_stays_open_through_questions_and_mistakes(self, asked, line):
        assert asked.type(line)
        assert (asked.reply.prompt, asked.game.moves) == ("Name a suit: ", [])

    def test_a_winning_8_is_not_asked_about(self):
        assert "goes out" in at_table("8C").type("8")


@pytest.mark.parametrize(
    ("before", "found"),
    [
        ("dr", ["draw"]),
        ("7", ["7 of hearts"]),
        ("9", []),
        ("play qu", ["queen of hearts"]),
        ("queen of h", ["hearts"]),
        ("8c ", ["clubs", "diamonds", "hearts", "spades"]),
        ("rules s", ["scoring", "Switch", "Sto Odno"]),
        ("set verb", ["verbosity"]),
        ("set verbosity ", ["brief", "normal", "full"]),
        ("new house draw-t", ["draw-two", "draw-three"]),
        ("new rules m", ["Mau-Mau"]),
        ("new 3 pla", ["players"]),
        ("hand h", ["hearts"]),
        ("p 7", ["7 of hearts"]),
        ("help sett", ["settings"]),
    ],
)
def test_tab_offers_only_what_is_valid_there(before, found):
    assert at_table().conversation.completions(before) == found


def test_tab_on_an_empty_line_offers_what_is_due():
    assert at_table("9D 5S").conversation.completions("") == ["5 of spades"]
    assert at_table("9D").conversation.completions("") == ["draw"]


def test_every_command_has_help():
    player = at_table()
    for name in player.session.commands:
        assert name in player.type(f"help {name}").lower()
        assert player.reply.refusal is None
