"""Every command and refusal, at each verbosity, against what a screen reader needs."""

import ast
import re

import pytest

from eights.commands.table import COMMANDS
from eights.engine import RULE_SETS, Game
from eights.frontends import layout
from eights.narration import help, rules

from .support import CLASSIC, HOUSE_COMBINATIONS, ROOT, Player, make, position

LINES = [
    *(command.name for command in COMMANDS),
    *(f"{command.name} xyzzy" for command in COMMANDS),
    *(f"help {topic}" for topic in help.COMMANDS | help.TOPICS),
    *(f"rules {topic}" for topic in rules.TOPICS),
    *["", "q", "xyzzy", "x" * 1001, "ac", "9d", "k", "hearts", "clubs", "7h clubs", "8", "7h"],
    *["hint expert", "hand clubs", "played 5", "draw 1", "set width 5", "load all", "play best"],
]
CARD_CODE = re.compile(r"\b(10|[2-9AJQK])[CDHS]\b")


def situations():
    house = CLASSIC.vary(house=HOUSE_COMBINATIONS[-1], draw="one")
    yield lambda: Game(RULE_SETS["table"], 3), []
    yield lambda: position(["7H 10H 8C 9D", "KC KS"], "5H", "2C"), []
    yield lambda: position(["7H 10H 8C 9D", "KC KS"], "5H", "2C"), ["8"]
    yield lambda: position(["9D 7S", "KC KS"], "5H", "2C"), []
    yield lambda: position(["9D 7S", "KC KS"], "5H"), []
    yield lambda: position(["9H 7S 2D", "2H KS"], "5H", "3C 4C", house), ["9h"]


@pytest.mark.parametrize("verbosity", ["brief", "normal", "full"])
def test_the_output_rules(verbosity):
    refusals = set()
    for game, lead_in in situations():
        for line in LINES:
            player = Player(game(), verbosity=verbosity)
            player.type(*lead_in)
            if line == "review" or (line == "undo" and lead_in == ["9h"]):
                continue  # These replay the game, which a made-up position does not allow.
            player.type(line)
            assert_fit_to_hear(player)
            refusals.add(player.reply.refusal)
    assert refusals >= {"unknown", "not_held", "no_fit", "ambiguous", "wrong_moment", "too_long"}


@pytest.mark.parametrize("verbosity", ["brief", "normal", "full"])
@pytest.mark.parametrize("name", RULE_SETS)
def test_the_output_rules_through_a_whole_game(verbosity, name):
    player = Player(Game(RULE_SETS[name].vary(hands=2), 5), verbosity=verbosity)
    while not player.game.over:
        for line in ("play best", "undo", "play best"):
            player.type(line)
            assert_fit_to_hear(player)
    for line in ("review", "draw", "status", "score", "hand", "hint"):
        player.type(line)
        assert_fit_to_hear(player)


def assert_fit_to_hear(player):
    reply = player.reply
    [text] = layout.pieces(reply, player.session)
    assert re.fullmatch(r"[ -;=?-~\n]+", text), text
    assert not CARD_CODE.search(text), text
    assert not re.search(r"\b1 (cards|hands|points)|\ba (8|ace)|  |\.\.$| [.,]", text), text
    assert all(re.fullmatch(r'(["A-Z0-9]|xyzzy:).*[.?]', line) for line in reply.lines), text
    assert reply.ends or re.fullmatch(r"[A-Z][a-z]{3}[\w ]*: ", reply.prompt), text
    assert len(reply.lines) <= 9 or any(hasattr(event, "blocked") for event in reply.events), text
    [narrow] = layout.pieces(reply, player.session, columns=21)
    assert narrow.split() == text.split()
    assert all(len(row) <= 20 or " " not in row for row in narrow.splitlines()), narrow


HOUSE = CLASSIC.vary(house=["draw-two", "free-draw"], draw="one")
ROUNDS = RULE_SETS["rounds"]


@pytest.mark.parametrize(
    ("game", "lines", "normal", "brief"),
    [
        (
            lambda: position(["9H 2D 3D", "2H KS"], "5H", "3C 4C", HOUSE),
            ["9h"],
            "Anne has one card left. Draw 2, or answer with the 2 of diamonds. Your turn:",
            "Anne plays 2 of hearts. One left. Answer or draw 2:",
        ),
        (
            lambda: position(["9H 3D", "2H KS KC"], "5H", rules=HOUSE),
            ["9h"],
            "You have no 2, so you must take 2 cards. Type draw.",
            "You have one left. Anne plays 2 of hearts. Draw 2:",
        ),
        (
            lambda: position(["2H 3D 4D", "KS KC"], "5H", rules=HOUSE),
            ["2h"],
            "Anne has nothing to draw and loses the turn.",
            "Anne has nothing to draw, loses the turn. Pass:",
        ),
        (
            lambda: position(["9H 3D", "KS"], "5H", "3C 4C", HOUSE),
            ["d", "d"],
            "You may draw no more this turn. You can play the 9 of hearts, or pass.",
            "You may draw no more this turn.",
        ),
        (
            lambda: position(["KD", "QS"], "5H"),
            ["draw"],
            "The stock is empty. Nothing fits and there is nothing to draw. Type pass.",
            "Type pass. Pass:",
        ),
        (
            lambda: position(["KD", "QS"], "5H", rules=CLASSIC.vary(hands=1)),
            ["pass"],
            "The hand is blocked. You held the king of diamonds. Anne held the queen of spades. "
            "The lowest hands tie, so nobody scores. Scores: you 0, Anne 0. "
            "You and Anne share the win.",
            "You pass. Anne passes. Blocked. Scores: you 0, Anne 0.",
        ),
        (
            lambda: position(["KD", "QS"], "5H", "", ROUNDS.vary(hands=1), pile="KH"),
            ["d", "k"],
            "The pile is shuffled into a new stock.",
            "You play king of hearts. One left. Pile reshuffled.",
        ),
        (
            lambda: position(["KH", "QS"], "5H", rules=ROUNDS.vary(hands=1)),
            ["kh"],
            "Points added: you 0, Anne 10.",
            "You go out. Scores: you 0, Anne 10. You win the game. Game over:",
        ),
        (
            lambda: position(["KH", "QS"], "5H", rules=ROUNDS.vary(hands=1)),
            ["kh", "hand"],
            "You hold no cards.",
            "You hold no cards.",
        ),
    ],
)
def test_rare_moments(game, lines, normal, brief):
    for verbosity, expected in [("normal", normal), ("brief", brief)]:
        player = Player(game(), verbosity=verbosity)
        assert expected in f"{player.type(*lines)} {player.reply.prompt}"


def test_a_named_suit_is_told_with_the_top_card():
    game = position(["8H 2C", "QS QD"], "5H")
    make(game, "8H spades")
    assert Player(game, 2, verbosity="brief").type("t") == "Top card 8 of hearts. Follow spades."


def test_a_tied_lead_past_the_target_is_explained():
    game = Game(CLASSIC, 3)
    game.scores = (104, 104)
    assert Player(game).type("score").endswith("The tie must be broken.")


def phrases_in(path):
    """The runs of words in a file's strings, leaving out its docstrings."""
    tree = ast.parse(path.read_text())
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if (
            isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and node not in docstrings
        ):
            yield from (part.strip(" .,") for part in node.value.split("{code}"))


def test_every_sentence_appears_in_some_test():
    tests = ROOT / "tests"
    expected = [path.read_text() for path in tests.glob("transcripts/*.txt")]
    expected += [phrase for path in tests.glob("test_*.py") for phrase in phrases_in(path)]
    corpus = "\n".join(expected).lower()
    missing = [
        phrase
        for path in (ROOT / "eights" / "narration").glob("*.py")
        for phrase in phrases_in(path)
        if " " in phrase and phrase.lower() not in corpus
    ]
    assert not missing, "\n".join(missing)
