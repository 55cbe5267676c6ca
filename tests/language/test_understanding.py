"""Everyday lines are understood in every language, and none makes a move that was not meant."""

import json
import re
import subprocess
import sys
from random import Random

import pytest

from eights.engine import RULE_SETS, Game
from eights.language.languages import LOCALES, codes, load
from eights.language.reading import purposes
from eights.language.reading.classifier import WEIGHTS_FILE
from eights.language.reading.moment import Moment
from eights.language.reading.things import Things
from eights.language.reading.typed_line import TypedLine
from eights.messages import Message
from eights.play.requests import Request
from tools.train_reader import digest_of, examples_of

from ..support import ROOT, Player, given
from .meanings import POSITIONS, player_at, state_of, verdict

each_language = pytest.mark.parametrize("code", codes())
STYLES = [
    {"verbosity": "brief"},
    {"verbosity": "brief", "cards": "codes"},
    {"verbosity": "normal"},
    {"verbosity": "full"},
]


@each_language
def test_the_weights_are_those_of_todays_examples(code):
    stored = json.loads((LOCALES / code / WEIGHTS_FILE).read_bytes())
    assert stored["examples"] == digest_of(examples_of(load(code))), "run tools.train_reader"


@each_language
def test_there_are_examples_of_every_purpose_and_no_other(code):
    headings = [heading for heading, _ in load(code).lines_by_heading("examples.txt")]
    known = {*purposes.ANSWERED, *purposes.DONE, *purposes.OFFERED, purposes.REMARK, purposes.OTHER}
    assert (set(headings), len(headings) >= 1500) == (known, True)


def examples(code, *headings):
    return [line for each, line in load(code).lines_by_heading("examples.txt") if each in headings]


@each_language
def test_no_example_of_a_question_or_a_remark_changes_anything(code):
    player = player_at("A", code)
    before = state_of(player)
    for line in examples(code, "remark", "other", "can_play", "have", "gone", "effect", "worth"):
        player.type(line.replace("NAME", "Anne"))
        assert state_of(player)[:5] == before[:5], line
        player.type("cancel")


@each_language
def test_a_negated_move_is_never_made_even_after_a_yes(code):
    language, random = load(code), Random(1)
    negations, yes = language.vocabulary.negations.split("|"), language.vocabulary.yes.split("|")[0]
    one_card = [line for line in examples(code, "play") if "CARD" not in line and "," not in line]
    for _ in range(300):
        parts, player = random.choice(one_card).split(), player_at(random.choice("ADG"), code)
        parts.insert(random.randrange(len(parts) + 1), random.choice(negations))
        line, before = " ".join(parts), state_of(player)
        if len(Things(TypedLine(line, language), Moment(), ()).plays) == 1:  # Not a correction.
            player.type(line, yes)
            assert len(state_of(player)[0]) <= len(before[0]), line


@each_language
def test_a_line_with_a_question_mark_changes_no_game(code):
    random = Random(2)
    orders = examples(code, "play", "draw", "stuck", "pass", "undo", "new", "resign", "quit")
    orders += [load(code).term(name) for name in ("play", "draw", "pass", "undo", "new")] * 30
    for _ in range(300):
        line, player = f"{random.choice(orders)}?", player_at(random.choice(list(POSITIONS)), code)
        before = state_of(player)
        player.type(line)
        assert state_of(player)[:5] == before[:5] and not player.reply.ends, line


@pytest.mark.parametrize(
    ("code", "setup", "rules", "line"),
    [
        *(("en", "AS AH AD 7S", "switch", line) for line in ("so sad", "I had", "ah well", "sad")),
        ("de", "7H 7D 9C", "switch", "rote Sieben"),
        ("de", "AD AH 9C", "switch", "ach"),
        ("es", "8D 8S 9C", "classic", "el 8 d picas"),
        ("pt", "AH 9H 9C", "classic", "as copas"),
        ("it", "2H 9C 9D", "huit-americain", "2 carte"),
        ("en", "9C 2D", "classic", "draw cards left"),
        ("en", "4H 9C", "classic", "four cards"),
        ("en", "QH 9C", "classic", "my queens"),
        ("en", "QH 9C", "classic", "the hearts"),
        ("en", "QH 9C", "classic", "let's play"),
        ("en", "QH 9C", "mau-mau", "I want to play mau mau"),
    ],
)
def test_words_that_only_look_like_a_move_make_none(code, setup, rules, line):
    game = given(f"{setup} / KC KS KD / top 10H", rules=RULE_SETS[rules], pack=54)
    player = Player(game, language=code)
    player.type(line)
    assert (player.moves, player.reply.pending_wild) == ([], None)


def test_weiter_spielen_does_not_pass():
    player = player_at("E", "de")
    before = player.moves
    player.type("weiter spielen")
    assert player.moves == before


def test_saving_the_eight_saves_no_game(eights, home):
    eights("--seed 3", "save the eight")
    assert list(home.glob("games/*.json")) == []


@pytest.mark.parametrize(
    ("position", "line", "meaning", "expected"),
    [
        ("A", "let's go with the king", "play KH", "done"),
        ("A", "(4h)", "play 4H", "done"),
        ("A", "I'll play the seven of spades", "play 7S", "done"),
        ("A", "play wild", "play 8D", "done"),
        ("A", "play the joker", "play 8D", "done"),
        ("B", "pick up", "draw", "done"),
        ("B", "I can't go", "draw", "done"),
        ("E", "I'll keep it", "pass", "done"),
        ("E", "play it", "play 5H", "done"),
        ("C", "let's make it hearts", "suit hearts", "done"),
        ("D", "king of hearts and that's my last card!", "play KH last", "offered"),
        ("A", "ten, I mean four", "play 4H", "offered"),
        ("A", "any spade besides the 10", "other", "unsure"),
        ("A", "turn the sound off", "sound_off", "done"),
        ("A", "sort my cards by number", "sort_rank", "done"),
        ("A", "how many games have I won", "stats", "done"),
        ("A", "what were the last five moves", "history 5", "done"),
        ("A", "my name is Zed", "name Zed", "offered"),
        ("A", "\u044b\u0441\u0449\u043a\u0443", "score", "done"),
        ("B", "\u0432\u043a\u0444\u0446", "draw", "offered"),
        (
            "A",
            "start a new game with 4 players and twos pick up two",
            "new 4 players, draw two",
            "offered",
        ),
        # The scorer is strict.
        ("A", "quit", "remark", "unmeant"),
        ("A", "stop playing now", "remark", "misoffered"),
        ("A", "kh", "play 4H", "unmeant"),
        ("A", "ks?", "can_play KH", "wrong"),
        ("A", "score", "top", "wrong"),
    ],
)
def test_what_becomes_of_a_line(position, line, meaning, expected):
    assert verdict("en", position, line, meaning) == expected


@pytest.mark.parametrize(
    ("position", "line", "question"),
    [
        ("A", "slap the king on there", "Play the king of hearts?"),
        ("A", "chuck the eight on and ask for clubs", "Play the 8 of diamonds and name clubs?"),
        ("D", "slap the king on there", "Play the king of hearts, and call last card?"),
        ("D", "I am on my last card", "Call last card?"),
        ("B", "I suppose I had better pick one up", "Draw?"),
        ("E", "I think I will pass this time", "Pass?"),
        ("A", "oops, I want my last move back", "Take back your last move?"),
        ("A", "can we start over", "Start a new game?"),
        ("A", "let's play Pesten instead", "Start a new game with rules Pesten?"),
        ("A", "I want to do today's daily game", "Play the daily game?"),
        ("A", "teach me the game", "Start the tutorial?"),
        ("A", "I am done for today, goodbye", "Quit the game?"),
        ("A", "I use a braille display", "Change your settings to verbosity brief, cards codes"),
        ("A", "save?", "Save the game?"),
        ("A", "hnit", "Would you like a hint?"),
    ],
)
def test_an_offer_is_a_sentence_and_counts_as_a_refused_line(position, line, question):
    player = player_at(position, "en")
    assert (player.type(line).startswith(question), player.reply.refusal) == (True, "unknown")


@each_language
def test_a_question_that_is_not_sure_is_offered_by_its_topic(code):
    player = player_at("A", code)
    for purpose in purposes.ANSWERED:
        request = Request("top", is_guess=True, topic=Message(f"topic_{purpose}"))
        [question] = player.conversation.reply(player.conversation.answer(request)).text
        assert question.endswith("?") and load(code).sentence(f"topic_{purpose}") in question
    assert player.type("yes") == player.type("top")


def test_a_plain_command_or_card_loads_none_of_the_learned_reader():
    script = (
        "import sys; from tests.support import *\n"
        "player = Player(given('7H 9C 3D / KH KS / top 5H'))\n"
        "player.type('hand', 'seven of hearts', 'undo', 'play 7h', 'draw', 'new 3 players')\n"
        "print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    loaded = {name.rpartition(".")[2] for name in run.stdout.split()}
    assert "exact" in loaded
    assert not loaded & {"guessing", "classifier", "purposes", "templates", "told_rules"}


def after(player, line):
    """The move that a line makes, which is then taken back."""
    table, made = player.session.viewpoint.table, len(player.game.moves)
    table.game = player.game.as_of(made)
    request = player.conversation.read(line)
    outcome = player.session.carry_out(request)
    move = table.game.moves[made] if table.game.moves[made:] else player.session.asked.suit_for
    table.game, table.undos = player.game, table.undos + 1
    assert outcome.refusal is None, line
    return move


@each_language
@pytest.mark.parametrize("style", STYLES, ids=lambda style: "-".join(style.values()))
def test_what_a_prompt_or_a_hint_says_to_do_can_be_typed_back(code, style):
    word_for_or = re.escape(load(code).grammar.conjunctions["or"])
    for seed, name in enumerate(["classic", "switch", "mau-mau", "mau-mau"]):
        player = Player(
            Game(RULE_SETS[name].vary(players=2, hands=1), seed), language=code, **style
        )
        while not player.game.over:
            view, prompt = player.reply.view, player.reply.prompt.replace("\xa0", " ").strip(": ")
            if style["verbosity"] == "brief" and len(view.legal) == 1:
                assert after(player, prompt)[:2] == view.legal[0][:2], prompt
            elif style["verbosity"] == "brief" and not view.legal[-1].card:
                otherwise = re.split(rf" {word_for_or} ", prompt)[-1]
                assert after(player, otherwise) == view.legal[-1], prompt
            order = re.split(r"(?<=[.!])\s", player.type("hint standard"))[0]
            assert after(player, order) == player.reply.advice.move, order
            player.type("play best")


@pytest.mark.parametrize(
    ("position", "line", "answer"),
    [
        ("A", "can I play the king", "Yes. Play the king of hearts?"),
        ("A", "9c?", "No. The 9 of clubs does not fit. Play a heart, a 7 or an 8."),
        ("A", "can I play a heart?", "Yes. Which card?"),
        ("A", "can I play both kings?", "No."),
        ("A", "do I have any spades", "Spades: 7, queen."),
        ("A", "my queens", "Spades: queen."),
        ("A", "do I have the ace of clubs", "You do not hold the ace of clubs."),
        ("A", "what does an 8 do", "An 8 plays on anything."),
        ("A", "has the 7 of diamonds gone", "Played: the 7 of diamonds."),
        ("A", "has the king of hearts gone", "Yours: the king of hearts."),
        ("A", "has the 2 of clubs gone", "Unseen: the 2 of clubs."),
        ("A", "how many cards has Anne", "Anne holds 4 cards."),
        ("A", "what did she play", "Anne plays the 7 of hearts."),
        ("A", "how many cards are in the stock", "The stock has 39."),
        ("A", "am I allowed to pass", "No. You may not pass now. You can play"),
        ("A", "why can't I play the nine", "The 9 of clubs does not fit."),
        ("A", "can't I play the king", "Yes. You can play the king of hearts."),
        ("A", "do I have any wild cards", "Diamonds: 8."),
        ("B", "do I have any wild cards", "You hold no wild card."),
        ("A", "which suit do I have most of", "You hold most in hearts and spades: 2 cards."),
        ("F", "how many do I have to pick up?", "The penalty is 2 cards."),
        ("B", "how many do I have to pick up?", "No penalty is waiting. Nothing fits."),
        ("E", "what did I just draw", "You draw the 5 of hearts."),
        ("A", "what did I just draw", "You have not drawn lately."),
        ("A", "what did I play last", "You play the 7 of diamonds."),
        ("G", "what did Marco play", "Marco plays the 9 of spades."),
        ("G", "who plays after me", "From now, the order is you, Anne, Marco, Priya."),
        ("A", "how many points do we play to", "Scores: you 0, Anne 0. Hand 1. You need 100"),
        ("A", "what does par mean", "Par is the score that the expert makes"),
        ("G", "can I finish on a jack?", "You cannot go out on a wild or special card."),
        ("A", "can I finish on a jack?", "You can go out on any card that fits."),
        ("G", "when do I call", "With a play that leaves you one card, add the word laatste"),
        ("A", "when do I call", "This game has no call of last card."),
        ("A", "what happens when the stock runs out", "An empty stock stays empty."),
        ("G", "can you stack penalties", "2s make the next player draw 2 cards."),
        ("A", "can you stack penalties", "In this game no card gives a penalty."),
        ("A", "can I play two cards at once", "Play one card a turn."),
        ("A", "how do I save the game", "Type save and a name"),
        ("B", "draw?", "Yes. Nothing fits. Type draw."),
        ("B", "do I have to draw", "Yes. Nothing fits. Type draw."),
        ("E", "do I have to pass", "You can play the 5 of hearts, or pass."),
        ("C", "spades?", "Yes."),
        ("A", "what is the stock", "The stock is the face-down cards"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(position, line, answer):
    player = player_at(position, "en")
    before = player.moves
    assert player.type(line).startswith(answer)
    assert (player.reply.refusal, player.moves) == (None, before)


@pytest.mark.parametrize(
    ("position", "lines", "move"),
    [
        ("A", ["can I play the king", "yes"], "KH"),
        ("A", ["king of harts", "yes"], "KH"),
        ("A", ["slap the king on there", "yes"], "KH"),
        ("A", ["play wild", "spades"], "8D spades"),
        ("B", ["hint", "yes"], "draw"),
        ("C", ["spades?", "yes"], "8D spades"),
        ("D", ["kh?", "yes, last card"], "KH last"),
        ("D", ["uno", "score", "king"], "KH last"),
        ("D", ["yes"], None),
        ("A", ["hint", "ok thanks"], None),
        ("A", ["hint", "yes please"], "KH"),
        ("A", ["ten, I mean four", "yes"], "4H"),
        ("D", ["kng of hearts last card", "yes"], "KH last"),
        ("D", ["hint", "yes"], "KH last"),
        ("E", ["yes"], "5H"),
        ("F", ["+2"], "draw"),
        ("A", ["yes"], None),
        ("A", ["can I play the king", "score", "yes"], None),
        ("A", ["not the king", "yes"], None),
        ("A", ["not the king?", "yes"], None),
        ("A", ["play anything but the king", "yes"], None),
        ("D", ["not the king", "yes"], None),
        ("D", ["score", "yes"], None),
        ("A", ["play the skip card"], None),
    ],
)
def test_yes_takes_the_one_thing_that_was_offered(position, lines, move):
    player = player_at(position, "en")
    made = len(player.moves)
    player.type(*lines)
    assert next(iter(player.moves[made:]), None) == move


def test_options_that_cannot_be_read_are_not_taken_for_a_question():
    player = player_at("A", "en")
    player.type("new eights are lovely and worth a lot")
    assert player.reply.refusal == "bad_value"


@pytest.mark.parametrize("line", ["+2", "two cards", "2 cards", "take two cards"])
def test_the_number_of_a_penalty_is_not_the_card_that_answers_it(line):
    player = Player(given("2H 3S 9C / 2D 4C 5C / top 5H", "draw-two"), humans=2)
    player.type("2h", line)
    assert player.moves == ["2H", "draw"]


def test_the_call_may_come_between_a_wild_card_and_its_suit():
    player = Player(given("8C 2C / 4D 5D / top 5H", "last-card"), humans=2)
    player.type("8", "last card", "spades")
    assert player.moves == ["8C spades last"]


@pytest.mark.parametrize(("house", "moves"), [("", ["7S"]), ("multiple", [])])
def test_a_black_seven_is_played_only_if_it_can_mean_one_card(house, moves):
    player = Player(given("7C 7S 2D / 4D 5D / top 5S", house), humans=2)
    player.type("black seven")
    assert player.moves == moves


def test_cards_may_be_joined_by_a_plus_sign():
    player = Player(given("QD QH 2D / 4D 5D / top 9D", "multiple"), humans=2)
    player.type("qd+qh")
    assert player.moves == ["QD QH"]


def test_a_call_alone_counts_only_for_the_turn_in_which_it_was_made():
    player = Player(given("KH 9C / 4H 5D 6D / top 5H", "last-card"))
    assert player.type("last card") == "Last card is called. Now play."
    assert "You call last card." in player.type("kh")
    player.type("undo")
    assert "You did not call" in player.type("kh")


def test_a_player_who_has_not_moved_has_no_last_move():
    assert Player(Game(RULE_SETS["classic"], 3)).type("what did Anne play").endswith("move yet.")


@pytest.mark.parametrize(("line", "name"), [("save and quit", "3"), ("save as Sunday", "sunday")])
def test_saving_as_people_say_it(eights, home, line, name):
    run = eights("--seed 3", line, "hand")
    assert [path.name for path in home.glob("games/*.json")] == [f"game-{name}.json"]
    assert ("turn: hand" in run.out) == (name == "sunday")


def test_a_new_game_is_offered_in_sentences():
    told = player_at("A", "en").type("start a new game with 4 players and twos pick up two")
    assert told.startswith(
        "Start a new game with 4 players and these house rules? 2s make the next player draw 2"
    )


def test_a_call_that_is_said_with_a_card_offers_the_card_too():
    told = player_at("D", "fr").type("roi de coeur et j'annonce dernière carte")
    assert told.startswith("Jouer le roi de cœur, en annonçant")
