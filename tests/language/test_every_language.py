"""What must hold in each language: one reading for everything, and what is heard can be typed."""

from collections import defaultdict
from contextlib import suppress
from importlib import import_module
from itertools import product
from random import Random

import pytest

from eights.engine import DECK, RULE_SETS, Card, Game, Suit
from eights.engine.house import EFFECTS, HOUSE_RULES, SWITCHES
from eights.language.languages import ENGLISH, codes, load
from eights.language.reading.card_reader import card_reader
from eights.language.reading.moment import Moment
from eights.language.reading.reader import read_line
from eights.language.reading.unreadable import UnreadableError
from eights.language.sentences import SENTENCES
from eights.language.speaking.speaker import Speaker
from eights.language.words import folded, normalised, words_in
from eights.messages import Message, Rank, RefusalError, Term
from eights.narration.options import spoken
from eights.narration.rules import entry_message
from eights.options.definitions import NEW_GAME, Form
from eights.options.rule_options import resolved_options
from eights.options.settings import Settings
from eights.play.command import Takes
from eights.play.commands import set_command as settings
from eights.play.commands.all_commands import COMMANDS
from eights.play.requests import CardChoice, Mention, Request
from eights.players.levels import choose

from ..random_games import random_house
from ..support import CLASSIC, Player, given


@pytest.fixture(params=codes())
def language(request):
    return load(request.param)


def read(language, line, naming_suit=False):
    with suppress(UnreadableError, RefusalError):
        return read_line(line, language, COMMANDS, Moment(naming_suit))


def words(language, text):
    return tuple(words_in(normalised(text), language.elisions))


def clashes(language, entries):
    """The spellings that have more than one meaning."""
    meanings = defaultdict(set)
    for meaning, spellings in entries:
        for spelling in filter(None, spellings.split("|")):
            meanings[words(language, spelling)].add(meaning)
    return {spelling: both for spelling, both in meanings.items() if len(both) > 1}


def play_of(card):
    return CardChoice((Mention(card.rank, card.suit),))


def card_read(language, line):
    request = read(language, line)
    return request and request.command == "play" and request.argument._replace(loose=False)


def as_written(code):
    """A language's own folder, before English fills any gaps in its vocabulary."""
    return import_module(f"eights.language.locales.{code}")


def test_english_has_a_word_for_every_name_in_the_tables():
    english, names = load(ENGLISH).vocabulary, {*RULE_SETS, *HOUSE_RULES}
    for command in COMMANDS.values():
        names |= {command.name, *command.terms, *command.options}
        names |= {term for option in command.options.values() for term in option.terms}
    missing = names - english.commands.keys() - english.terms.keys()
    assert {name for name in missing if not name.isdigit()} == set()


def test_every_command_and_house_rule_has_its_sentences():
    needed = {f"help_{name}" for name in COMMANDS}
    for family, name in product(["rule", "special"], {*EFFECTS, *SWITCHES} - {"exact-reset"}):
        needed.add(entry_message(family, name).key)
    assert needed - SENTENCES.keys() == set()


def test_a_missing_word_falls_back_to_english(monkeypatch):
    whole = as_written("de").VOCABULARY
    gaps = {"commands": "undo", "terms": "rounds", "rank_letters": 12, "ranks": 12, "numbers": 7}
    kept = {
        field: {name: words for name, words in getattr(whole, field).items() if name != gap}
        for field, gap in gaps.items()
    }
    monkeypatch.setattr(as_written("de"), "VOCABULARY", whole._replace(**kept))
    german = load.__wrapped__("de")
    assert [german.term(name) for name in ("undo", "rounds", "table")] == [
        "undo",
        "rounds",
        "Tisch",
    ]
    assert read(german, "undo").command == "undo"
    assert german.vocabulary.commands["undo"].split("|").count("u") == 0
    assert read(german, "neu rounds") == Request("new", {"rules": "rounds"})
    assert card_read(german, "Herz queen") == play_of(Card.parse("QH"))
    assert card_read(german, "Herz seven") == play_of(Card.parse("7H"))
    assert Speaker(german, Settings()).letters(Card.parse("QH"))[0].upper() == "Q"


def test_it_has_a_word_for_everything_that_english_has(language):
    own, english = as_written(language.code).VOCABULARY, load(ENGLISH).vocabulary
    calls = {name for name in english.terms if name.endswith("-call")}  # These need no translating.
    assert (own.commands.keys(), own.terms.keys() | calls) == (
        english.commands.keys(),
        english.terms.keys(),
    )
    assert all([*own.commands.values(), *own.terms.values()])
    assert own.numbers.keys() >= set(range(1, 16))
    assert own.ranks.keys() >= {1, 11, 12, 13}
    assert own.rank_letters.keys() >= {1, 11, 12, 13}
    assert language.code in own.languages


def test_no_word_is_two_commands_and_no_command_is_a_card(language):
    commands = language.vocabulary.commands
    assert clashes(language, commands.items()) == {}
    spellings = [each for spelled in commands.values() for each in spelled.split("|")]
    cards = card_reader(language)
    readings = {each: cards.read_play(words(language, each)) for each in spellings if each[1:]}
    assert {each for each, choice in readings.items() if choice and choice != CardChoice()} == set()
    answers = language.vocabulary.yes, language.vocabulary.no
    assert clashes(language, zip(["yes", "no"], answers, strict=True)) == {}


def test_every_spelling_of_a_command_reads_as_that_command(language):
    for name in COMMANDS:
        for spelling in language.vocabulary.commands[name].split("|"):
            for typed in (spelling, spelling.upper(), folded(spelling)):
                assert read(language, typed).command == name, typed


def test_no_letter_or_card_word_has_two_meanings(language):
    own = language.vocabulary
    assert (
        clashes(language, [*own.rank_letters.items(), *zip("CDHS", own.suit_letters, strict=True)])
        == {}
    )
    numbers = [(number, own.numbers[number]) for number in range(2, 11)]
    kinds = [(field, getattr(own, field)) for field in ("call", "black", "red")]
    suits = zip("CDHS", own.suits, strict=True)
    small = ("small", f"{own.of}|{own.naming}|{own.fillers}")
    assert clashes(language, [*numbers, *own.ranks.items(), *suits, *kinds, small]) == {}


def test_every_short_code_is_its_card_in_either_order(language):
    speaker = Speaker(language, Settings(cards="codes"))
    for card in DECK:
        rank, suit = speaker.letters(card)
        shown = speaker.say(Message("top_plain", card=card))
        for typed in (rank + suit, suit + rank, (rank + suit).upper(), shown):
            assert card_read(language, typed) == play_of(card), typed
        assert card_read(language, f"{language.term('play')} {rank} {suit}") == play_of(card)


def test_every_card_can_be_typed_as_it_is_heard(language):
    grammar = language.grammar
    for card, article in product(DECK, [True, False]):
        for form in ("", *grammar.card_forms, *grammar.ranks.keys() & {"acc"}):
            heard = grammar.cards([card.rank], card.suit, "and", form, article)
            assert card_read(language, heard) == play_of(card) or form not in ("", "acc"), heard
            assert card_read(language, heard) in (play_of(card), None, False), heard
        number = language.vocabulary.numbers[card.rank].partition("|")[0]
        dictated = folded(grammar.cards([card.rank], card.suit, "and", "", article))
        if 2 <= card.rank <= 10:
            assert card_read(language, dictated.replace(str(card.rank), number)) == play_of(card)


def test_every_suit_and_rank_can_be_asked_about_and_every_suit_named(language):
    hand, grammar = language.term("hand"), language.grammar
    for suit in Suit:
        assert read(language, f"{hand} {grammar.suit(suit)}") == Request("hand", suit)
        for typed in (grammar.suit(suit), language.vocabulary.suit_letters[suit]):
            assert read(language, typed, naming_suit=True).argument.cards == (Mention(None, suit),)
    for rank in range(1, 14):
        assert read(language, f"{hand} {grammar.rank(rank)}") == Request("hand", Rank(rank))
        assert card_read(language, grammar.rank(rank)) == CardChoice((Mention(rank),))


def test_no_term_has_two_meanings_where_it_is_used(language):
    def spelled(names):
        return [(name, "|".join(language.spellings(name))) for name in names if not name.isdigit()]

    said_alone = [*RULE_SETS, *NEW_GAME["level"].terms, *HOUSE_RULES, "none", "no"]
    for command in COMMANDS.values():
        assert (
            clashes(language, spelled([*command.options, *said_alone * bool(command.options)]))
            == {}
        )
        assert clashes(language, spelled(command.terms)) == {}
        for option in command.options.values():
            assert clashes(language, spelled([*option.terms, "default"])) == {}


def test_every_setting_and_topic_can_be_typed_as_it_is_heard(language):
    speaker = Speaker(language, Settings())
    for name, option in settings.OPTIONS.items():
        for value in option.terms if option.form is not Form.HOUSE else ():
            heard = Message("set", settings=spoken(name, value)) if name != "braille" else None
            said = speaker.say(heard) if heard else f"{language.term(name)} {language.term(value)}"
            assert read(language, f"{language.term('set')} {said}") == Request("set", {name: value})
    for command in COMMANDS.values():
        topics = [*command.terms, *(COMMANDS if command.takes is Takes.HELP else ())]
        for topic in topics:
            typed = f"{language.term(command.name)} {language.term(topic)}"
            assert read(language, typed) == Request(command.name, Term(topic)), typed


@pytest.mark.parametrize("cards", ["words", "codes"])
def test_the_command_that_seed_gives_deals_the_same_game(language, cards):
    random = Random(1)
    games = [given("8C 4D / 5S AS / top KH / stock only 9H 2C", seed=5)]
    for name, pack in product(RULE_SETS, [32, 52, 104]):
        house = random_house(random, pack)
        rules = RULE_SETS[name].vary(pack=pack, house=house, players=3, deal=4, draw="three")
        games += [Game(rules, 7), Game(RULE_SETS[name], 7)]
    for game in games:
        player = Player(game, language=language.code, cards=cards, level="beginner")
        told = player.type(language.term("seed"))
        command = told[told.lower().rindex(f"{language.term('new').lower()} {game.seed}") :]
        friend = Player(Game(), language=language.code, house="reverse=10", deal="3", hands="9")
        friend.type(command)
        dealt = friend.session.viewpoint.table
        assert (friend.reply.refusal, dealt.level, dealt.game.setup) == (
            None,
            "beginner",
            game.setup,
        ), command
        assert resolved_options(dealt.game.rules) == resolved_options(game.rules), command


def test_the_special_cards_can_be_typed_as_they_are_told(language):
    house = "wild=J,draw-two=7,draw-three=3,draw-four=4H,draw-five=KC+KS,cancel=KD+KH"
    rules = CLASSIC.vary(house=f"{house},skip=8+9,reverse=A,again=QH")
    player = Player(Game(rules), language=language.code)
    told = next(line for line in player.reply.text[1:] if line.count(",") > 5)
    player.type(f"{language.term('new')} {told.partition(': ')[2]}")
    assert (player.reply.refusal, player.session.viewpoint.table.game.rules) == (None, rules), told


def test_an_and_between_options_is_no_suit(language):
    term, joiner = language.term, language.grammar.conjunctions["and"]
    line = f"{term('new')} {term('skip')} 7 {joiner} 3 {term('computers')}"
    assert read(language, line) == Request("new", {"house": "skip=7", "computers": "3"})


def test_a_suit_after_a_small_word_is_never_played_unasked(language):
    hearts = language.grammar.suit(Suit.HEARTS)
    for small in {*language.vocabulary.fillers.split("|")} - {*language.spellings("play")}:
        request = read(language, f"{small} {hearts}")
        if request and request.command == "play" and not request.is_guess:
            # Only "a heart" does, and what names a suit.
            is_own_name = f"{small} {hearts}" in language.vocabulary.suits[Suit.HEARTS].split("|")
            assert is_own_name or request.argument.only_names_suit, small


@pytest.mark.parametrize("name", ["classic", "switch"])
@pytest.mark.parametrize("verbosity", ["brief", "normal", "full"])
def test_a_whole_game_from_natively_typed_lines(language, name, verbosity):
    game = Game(RULE_SETS[name].vary(hands=3), 11)
    player = Player(game, language=language.code, verbosity=verbosity)
    speaker, own = Speaker(language, Settings()), language.vocabulary
    while not game.over:
        move, made = choose("standard", player.reply.view), len(game.moves)
        cards = [speaker.bare_name(card) for card in move.cards] or [language.term(move.action)]
        call = own.call.partition("|")[0] * move.call
        player.type(f"{language.grammar.join(cards, 'and')} {call}")
        if move.suit is not None:
            player.type(language.grammar.suit(move.suit))
        assert game.moves[made] == move
        assert "{" not in player.screen


def test_the_notation_of_legal_is_understood(language):
    game = Game(CLASSIC.vary(hands=1, house=["last-card"]), 5)
    player = Player(game, language=language.code)
    while not game.over:
        move, made = player.reply.view.legal[-1], len(game.moves)
        player.type(str(move))
        assert game.moves[made] == move


@pytest.mark.parametrize("other", codes())
def test_nobody_is_stranded_in_a_language(language, other):
    wanted = load(other)
    own_name = wanted.term(other)
    for typed in (
        f"{wanted.term('set')} {wanted.term('language')} {own_name}",
        f"{language.term('set')} {language.term('language')} {language.term(other)}",
        f"set language {other}",
        own_name,
    ):
        assert read(language, typed) == Request("set", {"language": other}), typed


def test_english_commands_work_where_they_mean_nothing_else(language):
    for name in COMMANDS:
        native = language.commands.whole([name])
        assert read(language, name).command == (native or name)


def test_tab_offers_what_can_be_typed(language):
    player = Player(given("QH 8C 3D / KS / top 5H"), language=language.code)
    complete = player.conversation.completions
    assert [player.conversation.read(line).command for line in complete("")] == ["play", "play"]
    hint = language.term("hint")
    assert hint in complete(folded(hint)[:-1])
    assert language.term("expert") in complete(f"{hint} ")


def test_tab_offers_suits_and_no_move_while_a_suit_is_due(language):
    player = Player(given("QH 8C 3D / KS / top 5H"), language=language.code)
    complete = player.conversation.completions
    draw, play, hint = map(language.term, ["draw", "play", "hint"])
    assert (draw in complete(draw.split()[0]), play in complete(play)) == (True, True)
    player.type("8" + language.vocabulary.suit_letters[Suit.CLUBS])
    assert complete("") == [language.grammar.suit(suit) for suit in Suit]
    assert (draw in complete(draw.split()[0]), play in complete(play)) == (False, False)
    assert hint in complete(hint)


def test_a_fraction_is_told_with_the_languages_decimal_mark(language):
    player = Player(Game(), language=language.code)
    half = "0.5" if language.code == ENGLISH else "0,5"
    for typed in ("0.5", half):
        assert half in player.type(f"{language.term('set')} {language.term('pace')} {typed}")
        assert player.reply.refusal is None


def test_a_save_cannot_take_a_name_that_load_reads_as_something_else(language):
    player = Player(Game(), language=language.code)
    player.type(f"{language.term('save')} {language.term('all')}")
    assert player.reply.refusal == "bad_value"


def test_a_person_gets_the_systems_language_and_a_script_english(language, eights, monkeypatch):
    monkeypatch.setenv("LANGUAGE", f"{language.code}_XX.UTF-8")
    chosen = eights(f"--seed 3 --language {language.code} --no-save").out
    assert eights("--seed 3 --plain --no-save").out == chosen
    assert eights("--seed 3").out == eights("--seed 3 --language English").out
    assert eights("--plain --sead 3").err == eights(f"--language {language.code} --sead 3").err
    eights("--plain", "set language en")
    assert "Your turn" in eights("--plain").out


@pytest.mark.parametrize("name", ["C", "POSIX", "ja_JP.UTF-8", "nonsense", "C.UTF-8"])
def test_a_system_language_that_eights_lacks_gives_english(eights, monkeypatch, name):
    monkeypatch.setenv("LANGUAGE", name)
    assert "Your turn" in eights("--plain").out


def test_the_choice_of_languages_is_told(eights):
    assert "English" in eights("--language klingon").err.partition("Give ")[2]
    assert "It can be" in eights("--seed 1", "set language").out
