"""The national games in their own players' words."""

import pytest

from eights.engine import RULE_SETS, Game
from eights.engine.events import Call, MissedCall
from eights.language.languages import codes, load

from ..support import Player, given

CALLS = {
    "mau-mau": "Mau",
    "huit-americain": "carte",
    "mau-mau-brasil": "mau-mau",
    "pesten": "laatste kaart",
    "tschau-sepp": "Tschau",
    "dernier": "dernier",
}


def about_to_call(name, **settings):
    game = given("KH 9C / QS 9S 10S / top QH", "no-again,no-reverse", rules=RULE_SETS[name])
    return Player(game, **settings)


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize(("name", "call"), CALLS.items())
def test_a_games_own_call_counts_in_every_language(name, call, code):
    player = about_to_call(name, language=code)
    card = load(code).grammar.cards([13], player.game.view(0).top.suit, "and", "", article=False)
    said = player.type(f"{card} {call}")
    kinds = [type(event) for event in player.reply.events]
    assert (Call in kinds, MissedCall in kinds) == (True, False)
    assert load(code).term(f"{name}-call") in said


@pytest.mark.parametrize(("name", "call"), CALLS.items())
def test_players_are_told_the_call_and_heard_to_make_it(name, call):
    player = about_to_call(name)
    assert f"You must call {call} at one card left." in player.screen or name == "mau-mau-brasil"
    assert f"add the word {call}, or you draw" in player.screen
    assert f"You call {call}." in player.type("kh last")


@pytest.mark.parametrize(("cards", "said"), [("words", " Laatste kaart."), ("codes", " =1")])
def test_brief_and_braille_tell_an_opponents_call_in_short(cards, said):
    game = given("4H 9C 3C / QH 9S / top 5H", rules=RULE_SETS["pesten"])
    assert Player(game, verbosity="brief", cards=cards).type("4h").endswith(said)


def test_an_opponent_is_heard_to_make_the_games_own_call():
    game = given("4H 9C 3C / QH 9S / top 5H", rules=RULE_SETS["pesten"])
    assert "Anne calls laatste kaart." in Player(game).type("4h")


def test_an_offer_keeps_the_call():
    player = about_to_call("huit-americain")
    assert "You call carte." in player.type("slap the king on there, carte", "yes")


def test_sepp_may_go_with_the_last_card():
    player = Player(given("KH / QS 9S / top QH", rules=RULE_SETS["tschau-sepp"]))
    assert "You go out." in player.type("kh sepp")


@pytest.mark.parametrize(
    ("line", "move"),
    [("Rosen Banner", "10H"), ("Schilten Under Rosen", "JS hearts"), ("Eichel König", "KC")],
)
def test_the_swiss_names_are_read_in_german(line, move):
    game = given("10H JS KC 6D / QS 9S / top KH", rules=RULE_SETS["tschau-sepp"])
    player = Player(game, language="de")
    player.type(line)
    assert player.moves[0] == move


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("name", list(RULE_SETS)[3:])
def test_each_game_has_a_proper_name_that_can_be_typed_back(name, code):
    language, player = load(code), Player(Game(), language=code)
    assert not language.term(name).islower()
    for typed in (language.term(name), name):
        player.type(f"{language.term('new')} {typed}")
        assert player.reply.view.rules.name == name


def test_game_number_101_mentions_the_game_of_that_name():
    note = "For the card game called 101, type new Sto Odno."
    assert note in Player(Game()).type("new 101")
    assert note not in Player(Game()).type("new 101 exactly") + Player(Game()).type("new 102")


def test_a_cover_is_told_and_a_last_cover_card_is_not_advised_as_going_out():
    player = Player(given("9H / KS KD / top 10H / stock 6C 7H", rules=RULE_SETS["sto-odno"]))
    assert "It is the only card that fits." in player.type("hint")
    assert (
        player.type("9h") == "You play the 9 of hearts. You must cover it. Nothing fits. Type draw."
    )
    assert player.type("hand") == "You hold no cards."
    assert "9s must be covered at once, even as a last card" in player.type("rules 9")
    assert "Otherwise a special card has no effect" in player.type("rules house")


def test_a_computer_covers_its_card():
    player = Player(given("6H KC KD / 9H 7H KS / top 10H", "cover=9"))
    assert "Anne must cover it. Anne plays the 7 of hearts." in player.type("6h")


def test_the_queen_of_spades_has_her_own_number():
    player = Player(given("QS / KS KD / top 10H", rules=RULE_SETS["sto-odno"]))
    assert "takes off 20 points. For the queen of spades it is 40 points." in player.type(
        "rules queen"
    )
    assert "Going out on a wild card takes off 40 points." in player.type("qs")


@pytest.mark.parametrize(
    ("stock", "said"),
    [
        ("stock 4C 6C", "Anne takes 2 cards. Anne plays the king of hearts."),
        ("stock only", "There is nothing to draw for the penalty. Anne plays the king of hearts."),
    ],
)
def test_a_penalty_that_keeps_the_turn_loses_none(stock, said):
    game = given(f"2H 3S 4S / KH KD / top 5H / {stock}", "draw-two,penalty-keeps-turn", refills=0)
    player = Player(game)
    assert said in player.type("2h")
    rule = player.type("rules 2")
    assert "lose" not in rule
    assert "same rank answers a penalty" in rule and "still has their turn" in rule


@pytest.mark.parametrize(
    "line", ["new 2s mean pick up 2 cards", "new 2s give 2 cards", "new twos pick up two"]
)
def test_english_players_pick_up_two(line):
    assert "2s mean pick up 2 cards" in Player(Game()).type(line)


@pytest.mark.parametrize(("code", "joker"), [("fr", "joker"), ("pt", "curinga")])
def test_the_word_for_a_joker_is_not_used_of_other_wild_cards(code, joker):
    player, language = Player(Game(RULE_SETS["mau-mau"]), language=code), load(code)
    pages = ["rules", "rules wild", "rules playing", "rules house", "help cards", "help sounds"]
    assert joker not in (player.screen + " ".join(map(player.type, pages))).lower()
    assert language.grammar.rank(14) == joker
