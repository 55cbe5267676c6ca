"""The cursor's row says what is asked, and shows what it leaves out."""

import pytest

from eights.engine import RULE_SETS, Card, Game, Suit
from eights.language.languages import codes, load
from eights.language.speaking.speaker import Speaker
from eights.messages import Message
from eights.options.settings import Settings
from eights.players.levels import choose

from ..support import Player, given

BRAILLE = {"verbosity": "brief", "cards": "codes", "width": "20"}


@pytest.mark.parametrize(
    ("setup", "house", "line", "screen"),
    [
        ("4H 2H 3H 6H 7H / KH KS KC / top 5H", "", "h4", "hk\nPlay h7 h6 h3 h2:\n* Play: "),
        ("4H 2H 3H / KH KS / top 5H", "", "h4", "hk =1 Play h3 h2: "),
        ("4H 2H / KH KS KC / top 5H", "", "h4", "You=1 hk Play h2: "),
        ("2C 3C / KH KS / top 5H / stock 9H", "", "draw", "+h9 Play: "),
        (
            "2C 2H 2D 3C / 2S KC KD / top 5C",
            "draw-two",
            "c2",
            "s2\nPlay d2 h2 or +4:\n* Play or +4: ",
        ),
    ],
)
def test_on_twenty_cells(setup, house, line, screen):
    player = Player(given(setup, house), **BRAILLE)
    player.type(line)
    assert player.screen == screen


@pytest.mark.parametrize("code", codes())
def test_help_explains_every_sign(code):
    page = Player(Game(), language=code).type("help braille")
    assert [sign for sign in ("+3", "=1", "*") if sign not in page] == []


def test_a_play_keeps_its_name_when_there_are_several_opponents():
    player = Player(given("4H 2C 3C / KH KS KC / QH QS QC / top 5H"), **BRAILLE)
    player.type("h4")
    assert player.screen == "A hk M hq Draw: "


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("name", ["classic", "switch"])
def test_the_row_fits_and_marks_what_is_above_it(code, name):
    player = Player(Game(RULE_SETS[name].vary(players=2, hands=2), 1), language=code, **BRAILLE)
    while not player.game.over:
        hand = player.reply.view.hand_number
        player.type(str(choose("standard", player.reply.view)))
        *above, row = player.screen.split("\n")
        has_ended = player.game.over or player.reply.view.hand_number != hand
        sign = "***" if has_ended else "*" * bool(above)
        assert (row.partition(" ")[0] == sign) if sign else "*" not in row, player.screen
        assert len(row) < 20, player.screen


@pytest.mark.parametrize("code", codes())
def test_every_code_can_be_typed_back(code):
    speaker = Speaker(load(code), Settings(cards="codes"))
    player = Player(Game(), language=code)
    for card in (Card(suit, rank) for suit in Suit for rank in range(1, 14)):
        shown = speaker.say(Message("top_plain", card=card))
        assert player.conversation.read(shown).argument.cards[0].card == card, shown


@pytest.mark.parametrize(("code", "shown", "word"), [("es", "ad", "da"), ("it", "af", "fa")])
def test_a_code_is_not_a_word_but_the_word_still_plays_the_card(code, shown, word):
    player = Player(given("AD AC 3H / KS KH / top AS"), language=code, **BRAILLE)
    assert shown in player.type("hand").split()
    assert player.conversation.read(word) == player.conversation.read(shown)
