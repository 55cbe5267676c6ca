"""The buttons that a reply offers."""

from random import Random

import pytest

from eights.engine import RULE_SETS, Game
from eights.frontends.page.venue import PageVenue
from eights.language.languages import codes
from eights.play.outcome import Outcome
from eights.server.web.link import LinkVenue

from ..server.club import Club
from ..server.conftest import open_club  # noqa: F401
from ..support import Player, given


def at_page(game, **settings):
    player = Player(game, **settings)
    player.session.venue = PageVenue()
    player.reply = player.conversation.reply(Outcome())
    return player


def labels(reply):
    return [choice.label for choice in reply.choices]


def press(player, label):
    request = player.reply.choices[labels(player.reply).index(label)].request
    player.reply = player.conversation.reply(player.conversation.answer(request))
    return " ".join(player.reply.text)


def test_a_terminal_gets_no_buttons():
    assert Player(Game(seed=1)).reply.choices == ()


def test_the_cards_that_fit_come_in_the_order_that_is_heard():
    player = at_page(given("4H KH 8D 7S 9C / 2C 3C / top 7H", house="free-draw"))
    assert "king or 4 of hearts, the 7 of spades, or the 8 of diamonds" in player.type("moves")
    fitting = ["King of hearts", "4 of hearts", "7 of spades", "8 of diamonds"]
    assert labels(player.reply) == [*fitting, "Draw"]
    assert player.reply.cards == [
        "The top card is the 7 of hearts.",
        "You hold 5 cards. Clubs: 9. Diamonds: 8. Hearts: 4, king. Spades: 7.",
    ]


def test_a_wild_card_leads_to_the_suits_and_can_be_put_back():
    player = at_page(given("8D 9C 2S / 2C 3C / top 7H"))
    press(player, "8 of diamonds")
    assert labels(player.reply) == ["Clubs", "Diamonds", "Hearts", "Spades", "Cancel"]
    press(player, "Cancel"), press(player, "8 of diamonds"), press(player, "Spades")
    assert player.moves[0] == "8D spades"


@pytest.mark.parametrize(
    ("hand", "presses", "move"),
    [
        ("KH 9C", ["King of hearts, last card"], "KH last"),
        ("8D 9C", ["8 of diamonds, last card", "Clubs, last card"], "8D clubs last"),
        ("7S 7D 9C", ["7 of spades"], "7S"),
        ("7S 7C 9C", ["7 of spades and 7 of clubs, last card"], "7S 7C last"),
    ],
)
def test_a_button_that_leaves_one_card_says_so_and_makes_the_call(hand, presses, move):
    player = at_page(given(f"{hand} / 2H 3H 4H / top 7H", house="last-card,multiple"))
    for label in presses:
        press(player, label)
    assert player.moves[0].replace("+", " ") == move


def test_a_penalty_is_taken_by_its_size():
    player = at_page(given("5H 9C 9D / 2H 3C 4C / top 7H", house="draw-two"))
    press(player, "5 of hearts")
    assert labels(player.reply) == ["Take 2 cards"]


def test_only_a_question_gets_yes_and_no():
    player = at_page(given("4H KH 9C / 2C 3C / top 7H"))
    player.type("hint")
    assert labels(player.reply) == ["King of hearts", "4 of hearts"]
    assert player.type("kign of hearts") == "Play the king of hearts?"
    assert labels(player.reply) == ["Yes", "No"]
    press(player, "No")
    player.type("resign")
    press(player, "Yes")
    assert (labels(player.reply), player.reply.cards) == (["New game"], [])


def test_at_a_shared_device_no_card_shows_until_the_next_person_is_ready():
    player = at_page(given("4H KH 9C / 2H 3C / top 7H"), humans=2, wait=True)
    press(player, "Player 1 is ready"), press(player, "4 of hearts")
    assert labels(player.reply) == ["Player 2 is ready"]
    assert player.reply.cards == ["The top card is the 4 of hearts."]


@pytest.mark.parametrize(("rules", "code"), [*zip(RULE_SETS, codes() * 2, strict=False)])
def test_any_buttons_finish_a_game_with_no_refusal_and_no_fine(rules, code):
    random, game = Random(rules), Game(RULE_SETS[rules].vary(hands=1), seed=5)
    player = at_page(game, language=code)
    while not game.over:
        assert len(set(labels(player.reply))) == len(player.reply.choices)
        press(player, random.choice(labels(player.reply)))
        assert not player.reply.refusal
    assert "MissedCall" not in {type(event).__name__ for event in game.log}


def test_settings_that_mean_nothing_on_a_page_say_so():
    player = at_page(Game(seed=1))
    assert player.type("set pace 2").endswith("On this page, pace changes nothing.")
    assert "nothing" not in player.type("set braille on") + player.type("set sound on")
    assert player.type("set speech on").endswith("If you hear things twice, type set speech off.")


def test_the_buttons_of_an_evening(open_club, monkeypatch):  # noqa: F811
    def offered(id, line="status"):
        guest = club.guests[id]
        club.type(id, line)
        return labels(guest.conversation.reply(Outcome()))

    monkeypatch.setattr(Club, "venue_type", LinkVenue)
    club = open_club()
    assert offered("kim") == ["Host a table", "New game"]
    assert offered("sam", "host") == ["Start"]
    assert offered("kim") == ["Join Sam", "Host a table", "New game"]
    assert offered("kim", "join") == []
    assert offered("lee", "watch") == ["Join Sam"]
    assert offered("sam", "start") and offered("kim") == []
    club.type("sam", "lock"), club.type("sam", "leave"), club.type("kim", "leave")
    assert offered("sam") == ["Join table 1", "Host a table", "New game"]
