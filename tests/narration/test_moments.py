"""Moments that a whole game seldom reaches, and facts that must be true when they are told."""

import pytest

from eights.engine import RULE_SETS, Game
from eights.frontends import layout
from eights.messages import Cue
from eights.play.outcome import Outcome

from ..support import CLASSIC, Player, given, make

ROUNDS, SWITCH = RULE_SETS["rounds"], RULE_SETS["switch"]
PENALTIES = {"house": "draw-two,free-draw", "draw": "one"}


@pytest.mark.parametrize(
    ("setup", "changes", "lines", "normal", "brief", "braille"),
    [
        (
            "9H 2D 3D / 2H KS / top 5H",
            PENALTIES,
            ["9h"],
            "Anne has one card left. Draw 2 cards, or answer with the 2 of diamonds. Your turn:",
            "Anne plays 2 of hearts. One left. Play 2 of diamonds, or draw 2 cards:",
            "Play d2 or +2:",
        ),
        (
            "9H 3D / 2H KS KC / top 5H",
            PENALTIES,
            ["9h"],
            "You cannot answer, so you must take 2 cards. Type draw.",
            "You have one left. Anne plays 2 of hearts. Draw 2 cards:",
            "You=1 h2 Draw +2:",
        ),
        (
            "9H 3D / 2H KS KC / top 5H / stock 4C 6C 7C",
            PENALTIES,
            ["9h", "draw 2"],
            "You draw the 4 and 6 of clubs, and lose the turn.",
            "You take 4 and 6 of clubs.",
            "You take c4 c6.",
        ),
        (
            "9H 3D / 2H KS KC / top 5H",
            PENALTIES,
            ["9h", "draw 1"],
            "You cannot choose that number of cards.",
            "Type draw alone.",
            "Type draw alone.",
        ),
        (
            "2H 3D 4D / KS KC / top 5H",
            PENALTIES,
            ["2h"],
            "Anne draws 2 cards and loses the turn.",
            "Anne takes 2 cards.",
            "Anne +2 Draw:",
        ),
        (
            "2H 3D 4D / KS KC / top 5H / stock only",
            PENALTIES,
            ["2h"],
            "Anne has nothing to draw and loses the turn.",
            "loses the turn. Pass:",
            "Pass:",
        ),
        (
            "9H 3D / 2H KS KC / top 5H / stock only",
            PENALTIES,
            ["9h", "d"],
            "You have nothing to draw and lose the turn.",
            "You have nothing",
            "You have nothing",
        ),
        (
            "9H 3D / KS / top 5H",
            PENALTIES,
            ["d", "d"],
            "You may draw no more this turn. You can play the 9 of hearts",
            "9 of hearts",
            "or pass:",
        ),
        (
            "9H 3D / KS / top 5H",
            PENALTIES,
            ["top"],
            "Your turn:",
            "Play 9 of hearts, or draw:",
            "Play h9, or draw:",
        ),
        (
            "2D 3D / KS KC / top 5H / stock 4C 6C",
            {"draw": "one"},
            ["d"],
            "You draw the 4 of clubs, and pass. Anne draws 1 card and passes.",
            "Anne draws 1 card, passes. Draw:",
            "Anne +1 pass Draw:",
        ),
        (
            "2D 3D / KS KC / top 5H / stock 4C 6C 7C 9H",
            {},
            ["d"],
            "You draw 4 cards. Clubs: 4, 6, 7. Finally the 9 of hearts.",
            "You draw 4 cards. Clubs: 4, 6, 7. Finally 9 of hearts. Play it:",
            "+c4 c6 c7 h9 Play:",
        ),
        (
            "4H 2D 3D / KS KC / top 5H / stock 6C 7C 9H",
            {},
            ["4h"],
            "Anne draws 3 cards and plays the 9 of hearts.",
            "Anne draws 3 cards, plays 9 of hearts. Draw:",
            "+3 h9 Draw:",
        ),
        (
            "KD / QS / top 5H / stock only",
            {},
            ["draw"],
            "The stock is empty. Nothing fits and there is nothing to draw. Type pass.",
            "Pass:",
            "Pass:",
        ),
        (
            "KD / QS / top 5H / stock only",
            {"hands": 1},
            ["pass"],
            "The hand is blocked. You held the king of diamonds. Anne held the queen of spades. "
            "The lowest hands tie, so nobody scores. Scores: you 0, Anne 0. "
            "You and Anne share the win.",
            "You pass. Anne passes. Blocked. Nobody scores. You and Anne",
            "Blocked.",
        ),
        (
            "KD / 2S / top 5H / stock only",
            {"hands": 1},
            ["pass"],
            "Anne scores 8.",
            "Blocked. Anne scores 8. Anne wins",
            "Anne scores 8.",
        ),
        (
            "KD / QS / top 5H / stock only",
            {"rules": ROUNDS},
            ["d"],
            "The pile is shuffled into a new stock.",
            "Pile reshuffled.",
            "Shuffle.",
        ),
        (
            "KH / QS / top 5H",
            {"rules": ROUNDS, "hands": 1},
            ["kh"],
            "Points added: you 0, Anne 10.",
            "You go out. Points added: you 0, Anne 10. You win",
            "Game over:",
        ),
        (
            "KH / QS / top 5H",
            {"hands": 1},
            ["kh"],
            "You score 10.",
            "You go out, score 10.",
            "score 10.",
        ),
        (
            "4H 2C / QH / top 5H",
            {"hands": 1},
            ["4h"],
            "Anne scores 2.",
            "Anne goes out, scores 2.",
            "scores 2.",
        ),
        (
            "KH / QS / top 5H",
            {"hands": 1},
            ["kh", "hand"],
            "You hold no cards.",
            "no cards.",
            "no cards.",
        ),
        (
            "KH / QS / top 5H",
            {"hands": 1},
            ["kh", "hint"],
            "The game is over. Type new",
            "is over.",
            "is over.",
        ),
        (
            "KH 2C / QS / top 5H / stock only",
            {},
            ["unseen kings"],
            "None is unseen.",
            "None",
            "None",
        ),
        (
            "4H 2C 3C / QH KS 9S / top 5H",
            {"house": "skip"},
            ["4h"],
            "You are skipped.",
            "You are skipped.",
            "skipped.",
        ),
        (
            "4H 2C 3C / KH KS 9D 9C / top 5H",
            {"house": "again=KH"},
            ["4h"],
            "Anne goes again. Anne plays the king of spades.",
            "Anne goes again.",
            "hk Anne goes again. sk",
        ),
        (
            "KH 2C 3H / 9S / top 5H",
            {"house": "again=K"},
            ["kh"],
            "You go again.",
            "You go again. Play 3 of hearts:",
            "again.",
        ),
        (
            "JS 2C 3C / JH 9D 9C / top 5S",
            {"rules": SWITCH},
            ["js"],
            "Anne plays the jack of hearts. The penalty is cancelled.",
            "is cancelled.",
            "cancelled.",
        ),
        (
            "4H 2C 3C / QH 9D / top 5H",
            {"house": "last-card"},
            ["4h"],
            "Anne calls last card.",
            "Anne plays queen of hearts. Last card.",
            "hq =1 Draw:",
        ),
        (
            "4H 2C / KS 9D / top 5H / stock only",
            {"house": "last-card"},
            ["4h"],
            "You did not call last card, but there is nothing to draw.",
            "did not call",
            "did not call",
        ),
        (
            "8H 2C 3C / KC 9D 9S / top 5H",
            {},
            ["8"],
            "Name a suit:",
            "Any suit, longest clubs:",
            "Any suit (c):",
        ),
        ("8H 2C 3D 4H 6S / KC / top 5H", {}, ["8"], "Name a suit:", "Suit:", "Suit:"),
        (
            "8H 2C 3C / KC 9D 9S / top 5H",
            {},
            ["play best"],
            "and name clubs.",
            "and name clubs.",
            "You h8 c. ck",
        ),
        (
            "4H 2C 3C / 8S 9D 9S / top 5H",
            {},
            ["4h"],
            "names diamonds.",
            "spades, names diamonds.",
            "s8 d Draw:",
        ),
        (
            "4H 4C 3C / KS / top 5H",
            {"house": "multiple"},
            ["top", "repeat"],
            "Your 4s of hearts and clubs can go together.",
            "Together: 4s of hearts and clubs.",
            "Together: 4s",
        ),
    ],
)
def test_moments(setup, changes, lines, normal, brief, braille):
    for settings, expected in [
        ({}, normal),
        ({"verbosity": "brief"}, brief),
        ({"verbosity": "brief", "cards": "codes"}, braille),
    ]:
        player = Player(given(setup, **changes), **settings)
        player.type(*lines)
        assert expected in " ".join(player.screen.split())


@pytest.mark.parametrize(
    ("cards", "line", "prompt"),
    [
        ("words", "top", "Play: "),
        ("words", "9h", "Answer or draw 2 cards: "),
        ("codes", "top", "h5 play: "),
        ("codes", "8d c", "c8 s draw: "),
    ],
)
def test_with_choices_off_the_prompt_says_only_what_is_due(cards, line, prompt):
    game = given("9H 2D 3D 8D / 2H 8C KS QS / top 5H", "draw-two")
    player = Player(game, verbosity="brief", choices="off", cards=cards)
    player.type(line)
    assert player.screen.endswith(prompt)


def test_with_choices_off_a_card_given_by_rank_is_confirmed():
    for choices, is_confirmed in [("on", False), ("off", True)]:
        player = Player(Game(CLASSIC, 3), verbosity="brief", choices=choices)
        assert ("You play" in player.type("10")) == is_confirmed


@pytest.mark.parametrize("verbosity", ["brief", "normal", "full"])
def test_the_stock_running_out_is_told_once(verbosity):
    player, told = Player(Game(CLASSIC, 102), verbosity=verbosity), ""
    while not player.game.over:
        told += player.type("play best")
    draws = [hand.count("Draw(") for hand in str(player.game.log).split("Deal(")]
    times = told.count("Stock empty." if verbosity == "brief" else "The stock has run out.")
    assert times == draws.count(52 - 2 * 7 - 1) > 0


def test_a_named_suit_is_told_with_the_top_card():
    game = given("8H 2C / QS QD / top 5H")
    make(game, "8H spades")
    assert Player(game, 2, verbosity="brief").type("t") == "Top card 8 of hearts. Follow spades."


def test_a_recap_says_that_its_moves_are_old():
    player = Player(Game(CLASSIC.vary(players=3), 3))
    player.type("play best")
    recap = player.conversation.reply(Outcome(player.session.viewpoint.recap())).text
    assert recap[1].startswith("The last moves were: Anne")


def test_counts_follow_the_order_of_play():
    player = Player(given("AH 2C 3C / KS / 9H 9D 9S / top 5H", "reverse"), humans=3)
    player.type("ah")
    assert player.type("counts").startswith("Player 2 has 1 card and Player 1 has 2 cards.")
    assert player.type("set verbosity brief", "counts").startswith(
        "Player 2 has 1, Player 1 has 2,"
    )


def test_at_a_big_table_counts_start_with_who_is_closest():
    player = Player(given("AH 2C / KS KH / 9H / 3C 3D / 4C 4D / top 5H"))
    assert player.type("counts") == (
        "Marco is closest, with 1 card. In order of play: Anne 2, Marco 1, Priya 2, Leo 2. "
        "The stock has 42."
    )


@pytest.mark.parametrize(
    ("rules", "scores", "told"),
    [
        (CLASSIC, (0, 12, 0, 40, 0), "Scores: Priya 40, Anne 12, you 0, the others 0."),
        (ROUNDS, (9, 12, 0, 40, 0), "Scores: Marco 0, Leo 0, you 9, Anne 12, Priya 40."),
    ],
)
def test_at_a_big_table_the_leaders_come_first(rules, scores, told):
    game = Game(rules.vary(players=5))
    game.scores = scores
    assert Player(game).type("score").startswith(told)


def test_what_you_need_is_for_the_seat_that_asks():
    player = Player(given("KH / QS / top 5H"), humans=2)
    player.type("kh")
    assert player.type("score") == (
        "Scores: Player 1 has 10, Player 2 has 0. Hand 2. You need 100 more to reach 100."
    )


def test_a_tied_lead_past_the_target_is_explained():
    game = Game(CLASSIC, 3)
    game.scores = (104, 104)
    assert Player(game).type("score").endswith("The tie must be broken.")


def test_the_reminder_to_call_comes_once_a_game():
    def reminders(**settings):
        player = Player(Game(RULE_SETS["mau-mau"].vary(hands=6), 3), **settings)
        return sum("add the word Mau" in player.type("play best") for _ in range(80))

    assert reminders() == reminders(verbosity="brief") == 1
    assert reminders(verbosity="brief", choices="off") == 0


@pytest.mark.parametrize("verbosity", ["brief", "normal"])
def test_nobody_has_to_count_their_cards_to_call_in_time(verbosity):
    player = Player(Game(RULE_SETS["mau-mau"].vary(hands=6), 3), verbosity=verbosity)
    warnings = []
    while not player.game.over:
        if any(move.call for move in player.reply.view.legal):
            warnings.append(player.reply.text[-1])
        player.type("play best")
    assert "add the word Mau" in warnings[0]
    assert set(warnings[1:]) == {"You hold 2 cards."}


def test_cards_that_go_together_are_told_in_an_order_that_fits():
    player = Player(given("5D 5S 5S 2C / KS / top 9S", "multiple", pack=104))
    assert "Your 5s of spades and diamonds can go together." in player.screen


@pytest.mark.parametrize(("rules", "name"), [("table", "Crazy Eights"), ("mau-mau", "Mau-Mau")])
def test_the_opening_names_the_game(rules, name):
    assert Player(Game(RULE_SETS[rules], 3)).screen.startswith(f"{name}, game 3.")


def test_auto_calls_and_leaves_a_real_choice_to_the_player():
    player = Player(given("2C / KS KC / top 5H / stock 9H", "last-card"), auto="on")
    assert player.moves[:2] == ["draw", "9H last"]
    player = Player(given("9C 2C / KS / top 5H / stock 9H", "multiple"), auto="on")
    assert player.moves == ["draw"]


class TestASharedKeyboard:
    SETUP = "4H 2C / KH 9D / top 5H"

    def test_nothing_of_the_next_hand_is_told_until_its_owner_presses_enter(self):
        player = Player(given(self.SETUP), humans=2, wait="on", verbosity="brief")
        player.type("", "4h")
        heard = player.screen
        for line in ("repeat", "top", "moves", "history", "unseen 4", "hint", "hand", "score"):
            player.type(line)
            heard += player.screen
        assert ("king" in heard, "9" in heard, heard.endswith("Player 2, press Enter: ")) == (
            0,
            0,
            1,
        )
        assert "Diamonds: 9. Hearts: king." in player.type("")

    def test_undo_tells_no_hand_to_the_person_who_has_just_been_called(self):
        player = Player(given(self.SETUP), humans=2, wait="on")
        player.type("", "4h", "undo")
        assert "Hearts" not in player.screen
        assert player.screen.endswith("Player 1, press Enter: ")

    @pytest.mark.parametrize(
        ("setup", "lines", "told"),
        [
            (
                "2C / KS / top 5H / stock 3C 9H",
                ["d"],
                "Player 1 draws the 3 of clubs, then the 9 of hearts.",
            ),
            ("2C / KS / top 5H / stock 9H", ["d"], "Player 1 draws the 9 of hearts."),
            ("4H 2C / KS / top 5H", ["4h"], "Player 1 did not call last card, and draws 2 cards."),
            ("4H 2C / KS / top 5H / stock only", ["4h"], "Player 1 did not call last card, but"),
        ],
    )
    def test_everyone_is_called_by_name(self, setup, lines, told):
        assert told in Player(given(setup, "last-card"), humans=2).type(*lines)

    def test_in_brief_a_deal_says_whose_cards_they_are(self):
        player = Player(given(self.SETUP), humans=2, verbosity="brief")
        assert "Hand 1. Player 1: Clubs: 2. Hearts: 4." in player.screen


class TestBraille:
    def player(self):
        game = given("4H 7H 8C 2C / KS KC / top 5H / stock 6C 7C 9H")
        return Player(game, verbosity="brief", cards="codes", width="40")

    def test_the_news_and_the_choices_stand_on_the_prompts_row(self):
        player = self.player()
        player.type("h4")
        assert player.screen == "+3 h9 Play h7 8: "

    @pytest.mark.parametrize(
        ("line", "row"), [("c2", "* =1 Play or +4: "), ("8", "Any suit (d): ")]
    )
    def test_the_longest_prompts_fit_twenty_cells(self, line, row):
        game = given("2C 2H 8C 4D 5D / 2S KC / top 5C", "draw-two")
        player = Player(game, verbosity="brief", cards="codes", width="20")
        player.type(line)
        assert player.screen.splitlines()[-1] == row

    @pytest.mark.parametrize("columns", range(21, 45))
    def test_a_named_suit_is_never_parted_from_what_names_it(self, columns):
        for cards, kept in [("words", "names clubs"), ("codes", "s8 c")]:
            game = given("4H 2C 3C / 9D 7D / top 5H / stock 6C 7C 8S")
            player = Player(game, verbosity="brief", cards=cards)
            player.type("4h")
            assert kept in "".join(layout.pieces(player.reply, columns))


@pytest.mark.parametrize(
    ("setup", "house", "line", "cues"),
    [
        ("4H 2C 3C / KH KC KS / top 5H", "", "4h", ()),
        ("4H 2C 3C / KH KC KS / top 5H", "", "9h", (Cue.REFUSAL,)),
        ("2C 3C / KH KC / top 5H", "", "draw", (Cue.DRAW,)),
        ("8H 2C 3C / KH KC / top 5H", "", "8 clubs", (Cue.WILD, Cue.ONE_LEFT)),
        ("2H 2C 3C / KH KC / top 5H", "draw-two", "2h", (Cue.DRAW, Cue.PENALTY)),
        ("4H / KH / top 5H", "", "4h", (Cue.WIN,)),
        ("4H 2C 3C / KH / top 5H", "", "4h", (Cue.LOSE,)),
    ],
)
def test_cues_go_with_the_news_only_when_sound_is_on(setup, house, line, cues):
    for sound, expected in [("on", cues), ("off", ())]:
        player = Player(given(setup, house, hands=1), sound=sound)
        player.type(line)
        assert player.reply.cues == expected
