"""Two games that differ only in Sam's hidden cards sound the same to Kim, whatever she does."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eights.engine import Game
from eights.frontends.terminal.editor import Editor
from eights.frontends.terminal.keys import Key
from eights.play.commands.all_commands import COMMANDS

from ..support import CLASSIC, Player
from ..support import given as game_from

# Sam holds the first card of each pair, and the second is in the stock.
TWINS = [
    "9C 9D 8S / 5S 6H 8C / top 3H / stock 2C 4D KS",
    "2C 4D KS / 5S 6H 8C / top 3H / stock 9C 9D 8S",
]
NEVER_TYPED = {"new", "rematch", "load", "save", "delete", "quit", "files"}
LINES = [
    *sorted(COMMANDS.keys() - NEVER_TYPED),
    "9c",
    "8",
    "2c",
    "hnad",
    "yes",
    "no",
    "hint expert",
]


class Keyboard:
    """A game for two people, typed at through the line editor."""

    def __init__(self, setup, **chosen):
        self.player = Player(game_from(setup), humans=2, wait="on", **chosen)
        conversation = self.player.conversation
        self.editor = Editor(conversation.completions, conversation.say, 80)

    def press(self, *keys):
        self.editor.hand_to(self.player.reply.typist)
        self.editor.take_output()
        for key in keys:
            if isinstance(line := self.editor.press(key), str):
                self.player.type(line)
        return self.editor.take_output() + self.player.screen

    def type(self, line):
        return self.press(Key.DELETE_TO_HOME, *line, Key.ENTER)


def after_sams_turn(twin, **chosen):
    keyboard = Keyboard(f"7H {twin}", **chosen)
    for line in ["", "hand", f"hand {twin[0]}", "hint expert", "why", "7h"]:
        keyboard.type(line)
    return keyboard


@settings(max_examples=60)
@given(
    st.sampled_from(["brief", "normal", "full"]),
    st.lists(st.sampled_from([*LINES, "", "", Key.OLDER, Key.TAB]), max_size=8),
)
def test_kim_hears_the_same_whatever_sam_holds(verbosity, actions):
    twins = [after_sams_turn(twin, verbosity=verbosity) for twin in TWINS]
    for action in actions:
        player = twins[0].player
        if action == "" and player.game.turn == 0:
            return  # That is Sam taking the keyboard.
        one, other = (
            each.type(action) if isinstance(action, str) else each.press(action) for each in twins
        )
        assert one == other, action


@pytest.mark.parametrize("line", ["6h", "9c", "draw", "play best", "status", "repeat"])
def test_only_enter_hands_the_keyboard_over(line):
    keyboard = after_sams_turn(TWINS[0])
    assert keyboard.type(line).endswith("Player 2, press Enter: ")
    assert keyboard.player.moves == ["7H"]


def test_each_person_keeps_their_own_hint_and_earlier_lines():
    keyboard = after_sams_turn(TWINS[0])
    keyboard.type("")
    assert "Type hint or review first" in keyboard.type("why")
    keyboard.type("6h")
    keyboard.type("")
    assert keyboard.press(Key.OLDER).startswith("7h")
    assert "Type hint or review first" not in keyboard.type("why")


@pytest.mark.parametrize("question", ["6h?", "9c?", "can I draw?", "can I pass?"])
def test_a_question_before_enter_is_not_answered_yes_or_no(question):
    keyboard = after_sams_turn(TWINS[0])
    assert keyboard.player.type(question).startswith("Player 2 is next, and presses Enter")
    assert keyboard.player.reply.refusal is None


def test_a_wild_card_drawn_by_auto_is_asked_for_its_suit_after_enter():
    keyboard = Keyboard("7H 9C 9D / 5S 6S / top 3H / stock 2C 8D 4D", auto="on")
    keyboard.type("")
    assert keyboard.type("7h").endswith("Player 2, press Enter: ")
    assert keyboard.type("").endswith("Name a suit: ")
    keyboard.type("clubs")
    assert keyboard.player.moves == ["7H", "draw", "draw", "8D clubs"]


@pytest.mark.parametrize("players", [2, 3])
def test_nobody_resigns_at_a_shared_keyboard(players):
    player = Player(Game(CLASSIC.vary(players=players)), humans=2)
    assert player.type("resign") == "You can resign only your own game against computers."
    player.type("yes")
    assert not player.session.viewpoint.table.over


def test_a_new_hand_waits_for_enter_even_if_the_last_mover_leads():
    player = Player(game_from("4H 9C / 5H / top 7H"), humans=2, wait=True)
    told = player.type("", "4h", "", "5h")
    assert "Scores:" in told and "Clubs:" not in told and "Spades:" not in told
    assert player.session.asked.keyboard and "Player 2 holds 7 cards." in player.type("")
