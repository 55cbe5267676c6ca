"""With several opponents, brief and braille say nothing twice, and hide no warning."""

import re

import pytest

from eights.engine import RULE_SETS, Game
from eights.engine.events import HandEnd, Penalty, Play
from eights.language.languages import codes, load
from eights.language.speaking.speaker import Speaker
from eights.messages import Message, Person
from eights.options.settings import BRAILLE, Settings
from eights.players.levels import choose

from ..support import Player, given

FOLLOWING = "4H 2C 3D 9H / 6H AS 2S / KH 3S 4S / 7H 5S 6S / top 5H"
CHANGING = "4H 2C 3D 9C / 6H AS 2S / 6C 3S 4S / 7C 5S 9S / top 5H"


@pytest.mark.parametrize(
    ("setup", "screen"),
    [
        (FOLLOWING, "Anne plays 6 of hearts.\nMarco, king.\nPriya, 7.\nPlay the 9: "),
        (CHANGING, "Anne plays 6 of hearts.\nMarco, 6 of clubs.\nPriya, 7.\nPlay 9 or 2: "),
        (
            "4H 7C 7D / 6H AS 2S / KH 3S 4S / 7H 5S / top 5H",
            "Anne plays 6 of hearts.\nMarco, king.\nPriya, 7 of hearts. One left.\n"
            "Play 7 of clubs or diamonds: ",
        ),
        (
            "4H 2C 3D / 6H AS 2S / KC 3S 4S / 7C 5S 9S / top 5H / stock 9H 10H",
            "Anne plays 6 of hearts.\nMarco draws once, plays the 9.\nPriya, 9 of spades.\nDraw: ",
        ),
    ],
)
def test_brief_says_plays_once_and_a_suit_only_when_it_changes(setup, screen):
    player = Player(given(setup), verbosity="brief")
    player.type("4h")
    assert player.screen == screen


def test_normal_keeps_its_whole_sentences():
    assert "Marco plays the king of hearts." in Player(given(FOLLOWING)).type("4h")


@pytest.mark.parametrize("code", codes())
def test_a_long_draw_is_a_count_and_then_a_sentence_for_each_suit(code):
    game = given("4H 3C 4C / 2H KS KD / top 5H / stock 5D 6D QD QS JK", "draw-five=2", pack=54)
    player = Player(game, language=code)
    player.type("play 4H", "draw")
    first, *groups = re.findall(r"[^ .][^.]*", player.reply.text[0])
    assert (re.findall(r"\d+", first)[-1:], len(groups), ";" in first) == (["5"], 3, False)


def test_a_long_draw_ends_with_the_card_that_fits():
    player = Player(given("2C 3C / KS KD / top 5H / stock 6D QD QS 9H"))
    said = "You draw 4 cards. Diamonds: 6, queen. Spades: queen. Finally the 9 of hearts."
    assert player.type("draw").startswith(said)


def test_braille_calls_opponents_by_their_initials():
    player = Player(given(CHANGING), **BRAILLE)
    player.type("h4")
    assert player.screen == "A h6 M c6 P c7 Play c9 c2: "


@pytest.mark.parametrize(
    ("code", "names", "initials"),
    [
        ("en", ["Kim", "Karl", "Anne", "Anne2"], ["Ki", "Ka", "Anne", "Anne2"]),
        ("ru", ["Anne", "Алла", "Leo"], ["Ан", "Ал", "Л"]),
    ],
)
def test_initials_grow_until_they_differ(code, names, initials):
    speaker = Speaker(load(code), Settings())
    signs = [speaker.say(Message("sign_one_left", who=Person(n, False, names))) for n in names]
    assert signs == [f"{each}=1" for each in initials]


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.parametrize("name", ["table", "switch", "pesten", "dernier"])
def test_a_last_card_and_a_penalty_are_always_on_the_row(name, code):
    seen = set()
    for seed in range(25):
        player = Player(Game(RULE_SETS[name], seed), **BRAILLE, auto="on", language=code)
        while not player.game.over:
            player.type(str(choose("standard", player.reply.view)))
            view, events = player.reply.view, player.reply.events
            if HandEnd in map(type, events):
                continue
            row = player.screen.rpartition("\n")[2]
            movers = {event.seat for event in events if type(event) is Play} - {0}
            nearly_out = sum(view.counts[seat] == 1 for seat in movers)
            assert row.count("=1") >= nearly_out, player.screen
            assert not view.penalty or f"+{view.penalty}" in row, player.screen
            taken = [e.taken for e in events if type(e) is Penalty and e.seat == 0 and e.taken]
            if row.startswith("*"):
                assert not taken or re.search(r"\w\+\d", row), player.screen
                seen |= {"one left"} if nearly_out else set()
    assert seen == {"one left"}
