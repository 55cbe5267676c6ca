"""Every way of typing a card, and never a guess."""

from itertools import product

import pytest

from eights.commands.choosing import read_options
from eights.commands.spelling import read_card, words_in
from eights.commands.table import COMMANDS
from eights.engine import DECK
from eights.narration.words import RANK_NAMES
from eights.options import NEW_GAME
from eights.server.commands import GUEST_COMMANDS

from .support import CLASSIC, Player, position

HAND = "7H 10H QH AH 2H 4H 8C 5S 9D"


def at_table(hand=HAND, top="5H", rules=CLASSIC):
    return Player(position([hand, "KC KS KD"], top, "2C 3C 3H", rules), humans=2)


SPELLINGS = {
    "7H": "7h|7 h|h7|7H|7♥|7♡|♥7|7❤️|seven of hearts|Seven of Hearts.|play 7h|p 7h|p7h|7 heart|"
    "7|seven|hearts 7|7hearts|7-h|7 of h|  7h\t|play the 7, please|play a 7|Please play 7h|"
    '"7h"|\uff17\uff48|7\xa0h|7h # the seven|play: 7h|I play the 7 of hearts|\ufeff7h',
    "10H": "10h|th|h10|ten of hearts|10|ten",
    "QH": "qh|q h|queen|play q|play the queen of hearts.|hq",
    "AH": "a|ah|ace|a h|a of hearts|play an ace",
    "2H": "two of hearts|to of hearts|too hearts|deuce",
    "4H": "for of hearts|Four hearts!",
    "5S": "spades|spade|play a spade|♠|5|play s",
    "8C hearts": "8c hearts|8c h|8ch|8 hearts|eight hearts|8 of clubs and name hearts|"
    "8♣ ♥|play 8C hearts|ate of clubs, call hearts|8 of clubs change to hearts|8 name h",
}


@pytest.mark.parametrize(
    ("typed", "move"),
    [(typed, move) for move, all in SPELLINGS.items() for typed in all.split("|")],
)
def test_spellings(typed, move):
    player = at_table()
    player.type(typed)
    assert list(map(str, player.game.moves)) == [f"play {move}"]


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
        ("draw", "wrong_moment", "free-draw"),
        ("p", "wrong_moment", "You may not pass now."),
        ("seven of harts", "unknown", "Did you mean seven of hearts?"),
        ("stop", "unknown", "Did you mean quit?"),
        ("sort rank", "unknown", "Did you mean set sort rank?"),
        ("d a", "unknown", "Did you mean the ace of diamonds?"),
        ("play \U0001f0a1", "unknown", "Type a card, or help."),
        ("what is the play", "unknown", "Type a card, or help."),
        ("quen", "unknown", "Did you mean queen?"),
        ("7g", "unknown", "Did you mean the 7 of hearts?"),
        ("h 7", "unknown", "Did you mean the 7 of hearts?"),
        ("udno", "unknown", "Did you mean undo?"),
        ("paly 7h", "unknown", "Did you mean play 7h?"),
        ("play bets", "unknown", "Did you mean play best?"),
        ("hint expret", "unknown", "Did you mean hint expert?"),
        ("7h 10h", "unknown", "Type a card, or help."),
        ("do not play 7h", "unknown", "Type a card, or help."),
        ("...", "unknown", "Type a card, or help."),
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
    assert at_table("9D").type("zz").endswith("Type status, or help.")


@pytest.mark.parametrize(
    ("asked", "command"),
    [
        ("What's the score?", "score"),
        ("show my cards", "hand"),
        ("top card", "top"),
        ("help 8", "rules eights"),
    ],
)
def test_questions_as_people_ask_them(asked, command):
    assert at_table().type(asked) == at_table().type(command)


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("123 players 3", "seed 123 players 3"),
        ("4 players", "players 4"),
        ("1,000 players four", "seed 1000 players 4"),
        ("table expert, 2 hands.", "rules table level expert hands 2"),
        ("house skip draw two rounds", "house draw-two,skip rules rounds"),
        ("--house=free draw, skip draw one", "house skip,free-draw draw one"),
    ],
)
def test_options_as_people_type_them(typed, values):
    assert " ".join(map(" ".join, read_options(typed, NEW_GAME).items())) == values


def test_8_hearts_asks_which_of_several_8s():
    player = at_table("8C 8H 2D")
    assert player.type("8 hearts") == "Which card? Type the 8 of clubs or the 8 of hearts."


def test_no_input_has_two_readings():
    names = [name for command in GUEST_COMMANDS for name in (command.name, *command.also)]
    assert len(names) == len(set(names))
    assert {name for name in names if read_card([name])} == set("cdhst")
    player, readings = at_table(), {}
    for card, joiner in product(DECK, ["", " of "]):
        code, suit = str(card).lower(), str(card.suit)
        for rank, suit_word in product({code[:-1], RANK_NAMES[card.rank]}, [suit[0], suit]):
            typed = f"{rank}{joiner}{suit_word}"
            if phrase := read_card(words_in(typed)):
                assert player.interpreter.read(typed)[0].name == "play"
                assert phrase.subject == readings.setdefault(typed, card) == card
    assert set(readings.values()) == set(DECK)


@pytest.mark.parametrize("letter", "cdhst")
def test_a_lone_letter_is_a_command(letter):
    assert letter in at_table().interpreter.read(letter)[0].also


class TestTheSuitQuestion:
    @pytest.fixture
    def asked(self):
        player = at_table()
        player.type("8")
        assert (player.reply.prompt, player.game.moves) == ("Name a suit: ", [])
        return player

    @pytest.mark.parametrize("answer", ["d", "diamond", "♦", "name diamonds", "play 8C diamonds"])
    def test_answers(self, asked, answer):
        asked.type(answer)
        assert list(map(str, asked.game.moves)) == ["play 8C diamonds"]

    @pytest.mark.parametrize("word", ["cancel", "undo"])
    def test_the_8_can_be_put_back(self, asked, word):
        assert asked.type(word) == "You keep the 8 of clubs."
        assert (asked.session.pending_eight, asked.game.moves) == (None, [])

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
        ("rules s", ["scoring"]),
        ("set verb", ["verbosity"]),
        ("set verbosity ", ["brief", "normal", "full"]),
        ("new house dr", ["draw-two"]),
        ("help sett", ["settings"]),
    ],
)
def test_tab_offers_only_what_is_valid_there(before, found):
    assert at_table().interpreter.completions(before) == found


def test_tab_on_an_empty_line_offers_what_is_due():
    assert at_table("9D 5S").interpreter.completions("") == ["5 of spades"]
    assert at_table("9D").interpreter.completions("") == ["draw"]


def test_every_command_has_help():
    player = at_table()
    for command in COMMANDS:
        assert command.name in player.type(f"help {command.name}").lower()
        assert player.reply.refusal is None
