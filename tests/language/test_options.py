"""Options as people type them, in the game and on the command line."""

import json
from pathlib import Path

import pytest

from eights.engine import DECK, Game, Setup
from eights.engine.cards import RANK_CODES
from eights.language.languages import load
from eights.language.reading.card_reader import CardReader
from eights.language.reading.option_reader import OptionReader
from eights.language.words import words_in
from eights.options.definitions import as_text, layered, tidy
from eights.options.rule_options import rules_from
from eights.options.settings import SETTINGS
from eights.play.commands.games import NEW_OPTIONS
from eights.server.tables.table_options import changed_options

from ..support import Player, given


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("123 players 3", "seed 123 players 3"),
        ("4 players", "players 4"),
        ("123 4 players 2 hands", "seed 123 players 4 hands 2"),
        ("1,000 players four", "seed 1000 players 4"),
        ("game with six players and a target of fifty", "players 6 target 50"),
        ("table expert, 2 hands", "rules table level expert hands 2"),
        ("Mau Mau against expert and beginner", "rules mau-mau level expert,beginner"),
        ("house skip draw two rounds", "house skip,draw-two rules rounds"),
        ("--house=free draw, skip draw one", "house free-draw,skip draw one"),
        ("house skip draw three", "house skip draw three"),
        ("draw three 5", "draw three seed 5"),
        ("draw 3 kings", "house draw-three=K"),
        ("house draw three 5", "house draw-three=5"),
        ("house skip 3 players", "house skip players 3"),
        ("house skip 8 players 3", "house skip=8 players 3"),
        ("house skip 123", "house skip seed 123"),
        (
            "house wild jack, draw two 7, skip 8, draw five black jacks, last card",
            "house wild=J,draw-two=7,skip=8,draw-five=JC+JS,last-card",
        ),
        (
            "house wild=J,draw-five=JC+JS,skip=8s,no-multiple",
            "house wild=J,draw-five=JC+JS,skip=8S,no-multiple",
        ),
        ("skip 7s and 9s, again the queen of hearts and spades", "house skip=7+9,again=QH+QS"),
        (
            "switch without last card, cancel red jacks",
            "rules switch house no-last-card,cancel=JD+JH",
        ),
        ("jacks are wild", "house wild=J"),
        ("wild jack, 7s give 2 cards, 8s skip", "house wild=J,draw-two=7,skip=8"),
        (
            "six players jacks wild twos draw two cards queens skip aces reverse last card",
            "players 6 house wild=J,draw-two=2,skip=Q,reverse=A,last-card",
        ),
        ("6 players, wild jack, 7 draw two, 8 skip", "players 6 house wild=J,draw-two=7,skip=8"),
        ("7 draw two 8 skip", "house draw-two=7,skip=8"),
        ("7 draw two 8", "seed 7 house draw-two=8"),
        ("7 draw three", "seed 7 draw three"),
        ("5 7s draw three", "seed 5 house draw-three=7"),
        ("5, skip", "seed 5 house skip"),
        ("house 7 draw two", "house draw-two=7"),
        ("skip 7s and 9s reverse", "house skip=7,reverse=9"),
        ("skip 7s and 9s, reverse", "house skip=7+9,reverse"),
        ("7s and 9s skip", "house skip=7+9"),
        ("game with a skip", "house skip"),
        ("7 cards, 200 points", "deal 7 target 200"),
        ("32 cards", "pack 32"),
        ("game to 200", "target 200"),
        ("first to 50 points, deal 6 cards, draw 3 cards", "target 50 deal 6 draw three"),
        ("pack thirty-two deal 5 house none", "pack 32 deal 5 house none"),
        ("names Sam, Mary Ann and Kim 4 players", "names Sam,Mary Ann,Kim players 4"),
        ("names Sam Kim level expert", "names Sam,Kim level expert"),
        (
            "setup 8c, h4; ace of spades; top 5♥; stock only deal 3",
            "setup 8C 4H / AS / top 5H / stock only deal 3",
        ),
    ],
)
def test_options_as_people_type_them(typed, values):
    read = tidy(OptionReader(load("en"), NEW_OPTIONS, typed).read_all(), NEW_OPTIONS)
    assert " ".join(map(" ".join, as_text(read).items())) == values


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("new -5", '"-5" is not an option.'),
        ("new 1.5", '"1.5" does not work for seed.'),
        ("new target -50", '"-50" does not work for target.'),
        ("new target twenty five", '"five" is not an option.'),
        ("new 7 trumps", '"trumps" is not an option. Type help new.'),
        ("new 20 cards", '"20" does not work for deal.'),
        ("new 1.5 computers", '"1.5" does not work for players.'),
        ("new names Sam Sam", "Give a different name for each person"),
        ("new level wizard", "Give beginner, standard or expert."),
        ("set bell loud", '"loud" does not work for bell. Give on, off or turn.'),
        ("set pace 11", "Give seconds from 0 to 10."),
        ("set name <b>", "without angle brackets"),
        ("set language klingon", '"klingon" does not work for language. Give '),
    ],
)
def test_a_bad_option_is_named_and_changes_nothing(line, told):
    player = Player(Game())
    before = player.session.viewpoint.table, player.session.settings
    assert (told in player.type(line), player.reply.refusal) == (True, "bad_value")
    assert (player.session.viewpoint.table, player.session.settings) == before


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("set verbosity to brief.", "Verbosity brief,"),
        ("set verbosity=full", "Verbosity full,"),
        ("set pace .5", "Pace 0.5,"),
        ("set pace 1,5", "Pace 1.5,"),
        ("set auto yes", "Auto on,"),
        ("set width auto", "Width auto,"),
        ("set name to Mary-Ann O'Neil", "Name Mary-Ann O'Neil,"),
        ("set name To", "Name To,"),
        ("set name default", "Name not set,"),
        ("set rules mau-mau players 3", "Rules Mau-Mau, players 3, from the next game"),
    ],
)
def test_settings_as_people_type_them(line, told):
    assert Player(Game()).type(line).startswith(told)


def test_reading_a_long_list_of_house_rules_grows_with_its_length(monkeypatch):
    """Each entry's reading depends on the next one's, which must be worked out only once."""
    readings, read_cards = [], CardReader.read_cards

    def counted(*arguments):
        readings.append(arguments)
        assert len(readings) < 2000
        return read_cards(*arguments)

    monkeypatch.setattr(CardReader, "read_cards", counted)
    assert OptionReader(load("en"), NEW_OPTIONS, "skip 7 8 9 " * 40).read_all().keys() == {"house"}


@pytest.mark.parametrize(("before", "width"), [("auto", 40), ("20", 20), ("70", 40)])
def test_braille_keeps_a_narrower_width(eights, before, width):
    assert f"width {width}" in Player(Game(), width=before).type("set braille")
    eights("--plain", f"set width {before}")
    assert f"Width {width}." in eights("--plain --braille", "set width").out


@pytest.mark.parametrize(
    ("line", "same"),
    [
        ("help auto", "help settings"),
        ("help players", "help new"),
        ("help last card", "rules house"),
        ("rules mau", "rules house"),
        ("rules skip", "rules house"),
    ],
)
def test_help_knows_every_setting_and_house_rule(line, same):
    assert Player(Game()).type(line) == Player(Game()).type(same)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("my hearts", "Hearts: queen."),
        ("show hearts", "Hearts: queen."),
        ("how many cards does Anne have", "Anne holds"),
        ("it", "You can play the queen"),
    ],
)
def test_a_question_or_a_stray_word_makes_no_move(line, told):
    player = Player(given("QH 2C / KS / top 5H"))
    assert (told in player.type(line), player.moves) == (True, [])


def test_a_familys_rules_can_be_the_default_without_spoiling_another_rule_set(eights):
    eights("--plain", "set house wild jack, draw two 7, skip 8", "set players 3", "set deal 6")
    assert "jacks are wild, 7s mean pick up 2 cards, 8s skip." in eights("--plain --seed 1").out
    assert "8s skip" in eights("--plain --seed 1 --rules table").out
    switch = eights("--plain --seed 1 --rules switch").out
    assert ("aces are wild" in switch, "You hold 7 cards" in switch) == (True, True)
    assert (
        "Special" not in eights("--plain --seed 1", "new 1 exactly").out.partition("Your turn")[2]
    )


def test_the_command_line_takes_cards_in_the_usual_ways(eights):
    usual = eights('--seed 1 --house wild jack, skip 8 --setup "eight of clubs, d4 / 5♠ / top 5h"')
    assert usual == eights('--seed 1 --house=wild=J,skip=8 --setup "8C 4D / 5S / top 5H"')
    assert usual.code == 0


def test_a_file_is_resumed_under_any_spelling_of_its_own_options(eights):
    eights("--seed 1 --save game.json --players 3 --house skip,wild=J --level expert,beginner")
    assert (
        eights("--save game.json --house wild=j,skip=Q --pack 52 --level expert,beginner").code == 0
    )
    for other in ("--house skip", "--house skip=J", "--level expert", "--seed 2"):
        assert eights(f"--save game.json {other}").code == 2


def test_a_setting_that_suits_only_this_runs_rules_is_stored_with_them(eights):
    eights("--plain", "set name Sam")
    eights("--plain --rules mau-mau", "set house reverse 8, no skip")
    said = eights("--plain --seed 1", "set name").out
    assert ("8s reverse" in said, "Name Sam." in said) == (True, True)


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("--cards 8", "Did you mean --deal?"),
        ("--cards 80", "Type eights --help."),
        ("--hand x", "Type eights --help."),
        ("simulat --games 5", "Did you mean simulate?"),
        ("--json simulate", "Type eights --help."),
    ],
)
def test_the_command_line_suggests_only_what_it_would_accept(eights, options, advice):
    assert eights(options).err.endswith(f"is not an option. {advice}\n")


@pytest.mark.parametrize(
    ("typed", "same"),
    [
        ("2s draw two, aces draw two", "house draw-two=2+A"),
        ("house skip 7 players 3 house skip 9", "players 3 house skip=7+9"),
        ("house wild none", "house no-wild"),
        ("mau-mau house skip=none, last card none", "mau-mau house no-skip, no-last-card"),
        ("house wild jack, none", "house wild=J"),
        ("table rules, 3 players, 2 computers, players 3", "table players 3"),
    ],
)
def test_all_of_a_line_counts(typed, same):
    players = Player(Game()), Player(Game())
    for player, line in zip(players, (typed, same), strict=True):
        player.type(f"new 1, {line}")
        assert player.reply.refusal is None
    assert len({player.session.viewpoint.table.game.rules for player in players}) == 1


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("new jacks are wild, queens are wild", "Wild is given twice. Give it once."),
        ("set house wild jack, wild queen", "Wild is given twice."),
        ("new house skip 7, no skip", "Skip is given twice."),
        ("new house skip 7, none", "House rule none would drop skip. Put none first."),
        ("new players 3 players 4", "Players is given twice."),
        ("new 4 players, 2 computers", "Players is given twice."),
        ("new 2 computers, 3 computers", "Computers is given twice."),
        ("new deal 5, 7 cards", "Deal is given twice."),
        ("new table rounds", "Rules is given twice."),
        ("new 5 seed 6", "Seed is given twice."),
        ("new draw one draw three", "Draw is given twice."),
        ("new names Sam Kim names Al Jo", "Names is given twice."),
        ("new setup 2c / 3c / top 4c setup 2d / 3d / top 4d", "Setup is given twice."),
        ("set bell on bell off", "Bell is given twice."),
    ],
)
def test_an_option_given_two_ways_is_refused(line, told):
    test_a_bad_option_is_named_and_changes_nothing(line, told)


@pytest.mark.parametrize(
    "options",
    [
        "--seed 1 --seed 2",
        "--players=3 --players 4",
        "--level expert --level beginner",
        "--names Sam --names Kim",
        "--save one.json --save two.json",
        "--house wild=J --house wild=Q",
        "simulate --games 1 --games 2",
    ],
)
def test_the_command_line_refuses_an_option_given_two_ways(eights, options):
    run = eights(options)
    assert (run.code, "is given twice" in run.err) == (2, True)


def test_wild_twice_is_refused_in_any_language(eights):
    assert eights("--language ru --house wild=J,wild=Q").code == 2


def test_house_rules_on_the_command_line_add_up(eights):
    twice = eights("--seed 1 --house skip=7 --seed 1 --house reverse,skip=9")
    assert twice == eights("--seed 1 --house skip=7+9,reverse")


@pytest.mark.parametrize(
    ("stored", "meant"),
    [("wild=J,wild=Q", "wild=Q"), ("skip=7,skip=9", "skip=9"), ("skip,none", "none")],
)
def test_a_stored_setting_with_a_repeat_keeps_its_meaning(stored, meant):
    assert rules_from(tidy({"house": stored}, NEW_OPTIONS)) == rules_from({"house": meant})


@pytest.mark.parametrize("option", ["setup", "house", "level", "names", "seed", "language"])
def test_a_huge_value_is_refused_before_it_is_read(eights, monkeypatch, option):
    monkeypatch.delattr(OptionReader, "read_value")
    run = eights(f"--{option} '{'7H ' * 30_000}'")
    assert (run.code, f"--{option} is over " in run.err) == (2, True)


def test_a_setup_may_spell_out_two_whole_packs(eights):
    names = [f"{RANK_CODES[card.rank]} of {card.suit}" for card in DECK * 2]
    setup = f"{names[0]} / {names[1]} / top {names[2]} / stock {', '.join(names[3:])}"
    assert eights(f"--pack 104 --setup '{setup}'").code == 0


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("seed", "0", 0),
        ("pack", "32", 32),
        ("bell", "off", False),
        ("width", "auto", 0),
        ("pace", "0.5", 0.5),
        ("level", "expert,beginner", ("expert", "beginner")),
        ("names", "Sam,Kim", ("Sam", "Kim")),
        ("house", "none,skip=7", ("none", "skip=7")),
        ("setup", "8C / 5S / top 5H", Setup.parse("8C / 5S / top 5H")),
    ],
)
def test_an_option_is_read_into_a_value_and_stored_as_the_same_text(name, text, value):
    values = layered(tidy({name: text}, NEW_OPTIONS | SETTINGS))
    assert (values[name], type(values[name])) == (value, type(value))
    assert as_text(values) == {name: text}


def test_a_person_with_no_name_is_stored_in_english_and_said_in_any_language(eights):
    eights("--seed 1 --humans 2 --language es --save game.json")
    seats = json.loads(Path("game.json").read_text())["seats"]
    assert [seat["name"] for seat in seats] == ["Player 1", "Player 2"]
    assert "Persona 2" in eights("--language es --save game.json").out


def test_a_slip_that_begins_like_short_help_is_named(eights):
    assert eights("-house skip").err == '"-house" is not an option. Did you mean --house?\n'


@pytest.mark.parametrize(
    ("language", "said", "same"),
    [
        ("en", "mau-mau against three computers", "mau-mau players 4"),
        ("en", "2 computers, names Sam and Kim", "players 4"),
        ("en", "for three with two packs", "players 3 pack 104"),
        ("en", "mau-mau with 2 decks", "mau-mau pack 64"),
        ("en", "two packs of 32 cards", "pack 64"),
        ("es", "para tres con dos barajas", "players 3 pack 104"),
        ("es", "el 7 hace robar dos cartas", "house draw-two=7"),
        ("fr", "à 3", "players 3"),
        ("fr", "à 3 manches", "hands 3"),
        ("fr", "à 200", "target 200"),
        ("fr", "le 7 fait piocher deux cartes", "house draw-two=7"),
        ("de", "zu dritt mit zwei Kartenspielen", "players 3 pack 104"),
        ("it", "in quattro con due mazzi", "players 4 pack 104"),
        ("pt", "com dois baralhos, ás pula a vez", "pack 104 house skip=A"),
        ("pt", "o as inverte", "house reverse=A"),
        ("en", "names Sam and Kim for 4", "players 4"),
        ("ru", "втроём с двумя колодами", "players 3 pack 104"),
        ("ru", "на троих, 32 карты", "players 3 pack 32"),
    ],
)
def test_rules_as_people_say_them(language, said, same):
    player, other = Player(Game(), language=language), Player(Game())
    player.type(f"{load(language).term('new')} {said}")
    other.type(f"new {same}")
    assert player.reply.refusal is None
    assert player.session.viewpoint.table.game.rules == other.session.viewpoint.table.game.rules


@pytest.mark.parametrize(
    ("language", "said", "blamed"),
    [
        ("ru", "40 карт", "колода"),
        ("ru", "5 секунд", "секунд"),
        ("en", "with 3 jokers", "3 jokers"),
        ("en", "with 3", '"3"'),
        ("en", "3 packs", '"3"'),
        ("es", "con 2 comodines", "2 comodines"),
        ("fr", "avec deux jokers", "deux jokers"),
        ("de", "mit 2 Joker", "2 Joker"),
        ("it", "con 2 jolly", "2 jolly"),
        ("pt", "com 2 curingas", "2 curingas"),
    ],
)
def test_half_an_order_is_refused(language, said, blamed):
    player = Player(Game(), language=language)
    told = player.type(f"{load(language).term('new')} {said}")
    assert (blamed in told, player.reply.refusal) == (True, "bad_value")


def test_computers_join_the_people_at_the_keyboard(eights):
    assert eights("--plain --humans 2 --seed 1", "new 1, 3 computers").out == (
        eights("--plain --humans 2 --seed 1", "new 1, 5 players").out
    )


def test_computers_join_the_people_at_a_shared_table():
    assert changed_options({}, {"computers": "3"}, people=2) == {"players": 5}


@pytest.mark.parametrize("code", ["pt-BR", "pt_BR", "pt-br"])
def test_a_language_may_be_given_with_its_region(eights, code):
    assert eights(f"--seed 1 --language {code}") == eights("--seed 1 --language pt")
    assert "Sua vez" in eights("--seed 1", f"set language {code}").out


@pytest.mark.parametrize(("one", "other"), [("पत्ता", "पतता"), ("ばんごう", "はんこう")])
def test_marks_that_are_part_of_a_spelling_are_kept(one, other):
    assert words_in(one) == [one] != words_in(other)


@pytest.mark.parametrize("line", ["new jokers wild", "new wild jokers", "new house jokers"])
def test_jokers_as_people_ask_for_them(line):
    assert "two wild jokers" in Player(Game()).type(line)


@pytest.mark.parametrize(
    ("rest", "names", "house"),
    [
        ("Mum, Dad and Lily, jacks wild, queens skip", "Mum Dad Lily", "wild=J skip=Q"),
        ("Mum and Dad, wild jack, draw two 2, last card", "Mum Dad", "wild=J draw-two=2 last-card"),
        ("Mum and Dad, twos pick up two and stack", "Mum Dad", "wild=8 draw-two=2"),
        (
            "Mum and Dad, aces reverse, you must say last card",
            "Mum Dad",
            "wild=8 reverse=A last-card",
        ),
        ("Sam, Jack and Skip", "Sam Jack Skip", "wild=8"),
    ],
)
def test_names_end_where_house_rules_begin(rest, names, house):
    player = Player(Game(seed=1))
    if player.type(f"new names {rest}").startswith("Start a new game"):
        player.type("yes")
    table = player.session.viewpoint.table
    assert [table.seats[seat].name for seat in table.people] == names.split()
    assert [*map(str, table.game.rules.house)] == house.split()


def test_options_that_are_guessed_keep_the_command_that_was_typed():
    player = Player(Game(seed=1))
    line = "set house jacks wild, 8 cards each, you must say last card, first to 200"
    assert player.type(line).startswith("Change your settings to house wild jack")
    player.type("yes")
    assert player.session.settings.next_game["target"] == 200
