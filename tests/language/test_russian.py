"""Russian numbers agree with their nouns, and ranks that are words stay short in braille."""

import pytest

from eights.engine import Card, Suit
from eights.language.languages import load
from eights.language.reading.moment import Moment
from eights.language.reading.reader import read_line
from eights.language.speaking.speaker import Speaker
from eights.messages import Cards, Message, Rank
from eights.options.settings import Settings
from eights.play.commands.all_commands import COMMANDS

CARDS = "# карту|# карты|# карт"


@pytest.mark.parametrize(
    ("count", "form", "said"),
    [
        (1, CARDS, "одну карту"),
        (2, CARDS, "две карты"),
        (3, CARDS, "3 карты"),
        (12, CARDS, "12 карт"),
        (21, CARDS, "двадцать одну карту"),
        (102, CARDS, "сто две карты"),
        (111, CARDS, "111 карт"),
        (1, "# очко|# очка|# очков", "одно очко"),
        (21, "# день|# дня|# дней", "21 день"),
        (1, "# масть|# масти|# мастей", "одна масть"),
        (2, "# очко|# очка|# очков", "2 очка"),
        (100, "gen", "ста"),
        (213, "gen", "двухсот тринадцати"),
        (1000, "gen", "тысячи"),
        (10000, "gen", "десяти тысяч"),
        (21001, "gen", "двадцати одной тысячи одного"),
        (1_000_000, "gen", "1000000"),
        (21, "genf", "двадцати одной"),
    ],
)
def test_a_number_is_a_word_where_digits_would_be_misread(count, form, said):
    assert load("ru").grammar.counted(count, form) == said


@pytest.mark.parametrize(("rank", "said"), [(8, "Кладите п7 8"), (11, "Кладите п7 валета")])
def test_a_wild_rank_among_codes(rank, said):
    speaker = Speaker(load("ru"), Settings(verbosity="brief", cards="codes"))
    cards = Cards([Card(Suit.SPADES, 7), Rank(rank)], "or")
    assert speaker.say(Message("prompt_play_one", cards=cards)) == said


def test_draw_three_is_not_taken_for_the_draw_option():
    assert read_line("новая плюс три 7", load("ru"), COMMANDS, Moment()).argument == {
        "house": "draw-three=7"
    }


def read(line):
    return read_line(line, load("ru"), COMMANDS, Moment())


@pytest.mark.parametrize(
    ("line", "same"),
    [
        ("хожу в пику", "пики"),
        ("в пик", "валет пик"),
        ("руководство", "помощь"),
        ("Советую положить даму пик.", "дама пик"),
        ("Советую взять из колоды.", "взять"),
        ("Советую спасовать.", "пас"),
        ("отмена хода", "назад"),
        ("новая по 5 карт", "новая сдавать 5"),
        ("новая по правилам мау-мау", "новая мау-мау"),
        ("настроить сортировка по масти", "настроить сортировка масть"),
    ],
)
def test_small_words_keep_their_meaning(line, same):
    assert read(line) == read(same)


def test_asking_for_my_spades_plays_none():
    assert read("мои пики").command == "hand"
