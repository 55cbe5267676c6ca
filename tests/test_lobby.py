"""The lobby's behaviour, with guests who need no network."""

import asyncio
import operator

import pytest

from eights.engine.cards import cards_in
from eights.engine.events import HandEnd
from eights.narration.words import wrapped
from eights.server import limits
from eights.server.commands import LOBBY_COMMANDS
from eights.server.guest import Guest
from eights.server.lobby import Lobby
from eights.server.visit import Visit


class Club:
    """Runs a lobby one step at a time."""

    def __init__(self, folder, runner):
        folder.mkdir(exist_ok=True)
        self.lobby, self.visits, self._run = Lobby(folder, operator.call), {}, runner.run

    def arrive(self, key, name=None):
        assert self.lobby.roster.admit(key, name or key)
        self.visits[key] = Visit(Guest(self.lobby, key), False, lambda: None)
        return " ".join(self._run(self.visits[key].begin()).lines)

    def drop(self, key):
        self.visits.pop(key).end()

    def type(self, key, *lines):
        for line in lines:
            reply = self._run(self.visits[key].respond(line))
        return " ".join(reply.lines)

    def hear(self, key):
        return " ".join(self._run(self.visits[key].news()).lines)

    def seat(self, options=""):
        self.type("sam", f"host {options}")
        self.type("kim", "join")
        self.type("sam", "start")
        self.hear("kim")
        return self.lobby.rooms[1].table.game


@pytest.fixture
def open_club(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LINES_A_SECOND", 10**9)
    monkeypatch.setattr(limits, "BURST_LINES", 10**15)
    monkeypatch.setattr("secrets.randbits", lambda bits: 2**127 + 5)

    def open_club(name="club"):
        club = Club(tmp_path / name, runner)
        club.greetings = [club.arrive("sam"), club.arrive("kim")]
        return club

    with asyncio.Runner() as runner:
        yield open_club


@pytest.fixture
def club(open_club):
    return open_club()


def converse(club, dialogue):
    """Each line is `who types | what they then hear`; with nothing typed they only listen."""
    for line in dialogue.strip().splitlines():
        action, _, expected = line.partition("|")
        key, _, typed = action.strip().partition(" ")
        assert expected.strip() in (club.type(key, typed) if typed else club.hear(key)), line


def test_finding_each_other(club):
    assert club.greetings[0] == (
        "Crazy Eights. Welcome, Sam. "
        "Type new to play alone, host to open a table, or tables to find one."
    )
    club.arrive("lee")
    converse(
        club,
        """
        sam help | With others: host, tables, join, start, leave, who, say, mute, standin.
        sam tables | There are no tables. Type host to open one.
        sam hand | You are not in a game. Type new to play alone, or tables.
        sam start | You are not at a table. Type host or tables.
        sam join | No table is open. Type host, or wait to hear of one.
        sam join 7 | No table goes by "7". Type tables for a list.
        sam host players 2 house skip | You host table 1. Type start when your friends have joined.
        kim | Sam has opened a table. To sit there, type join 1.
        sam say hello? | Nobody else is here.
        sam hand | The game has not started. The host types start.
        sam new | You are at a table. Type leave first, and a computer takes your seat.
        kim tables | Table 1: Sam. Room for 1. Rules classic, first to 100, with skip.
        kim join 1 | You are at table 1. Sam will start the game.
        sam | Kim has joined the table.
        lee join kim | That table is full. Type tables, or host.
        kim start | Sam is the host. Use say to ask them to start.
        kim who | At your table: Sam and you. Also connected: Lee.
        sam start | Crazy Eights. You against Kim, first to 100.
        kim draw | That move came before this news and was not made. Type it again.
        lee join 1 | That table's game is under way. Type tables, or status.
        sam undo | There is no undo with other people. Type history to hear the last moves.
        sam hint | This table was hosted without hints. Type moves for what you can do.
        sam play best | This table was hosted without hints.
        sam seed | The game number is secret until the game is over.
        sam save mine | This table saves itself after every move.
        sam standin | No such player's seat is waiting. Type who.
        sam leave | You have left the table.
        kim | Sam has left the table. A computer takes over. Kim is now the host.
        sam repeat | Type new to play alone
        sam join | Resuming the game, hand 1.
        kim | Sam has joined the table.
        sam leave | You have left the table.
        kim leave | You have left the table.
        lee tables | There are no tables.
        """,
    )


def test_help_for_the_lobby(club):
    assert [club.type("sam", f"help {command.name}") for command in LOBBY_COMMANDS] == [
        "Host opens a table. Add options as for new, such as host rules table level expert. "
        "Add the word hints to allow hints.",
        "Tables lists the tables and who is at them.",
        "Join and a table's number, or the name of someone at it, takes a seat there.",
        "Start deals the game at the table you host. Computers fill empty seats.",
        "Who tells who is at your table, and who else is connected.",
        "Say and some words speaks to your table, or from the lobby to all not at a table.",
        "Mute silences all chat, and mute with a name one person. The same again undoes it.",
        "Standin and a name lets a computer play for someone until they return.",
    ]


def test_a_table_grows_to_fit_its_people(club):
    club.arrive("lee")
    assert "first to 100, with beginner computers and hints." in club.type(
        "sam", "host hints beginner"
    )
    club.type("kim", "join")
    club.type("lee", "join")
    assert "You against Kim and Lee, first to 100. Hints are allowed." in club.type("sam", "start")


def test_a_stand_in_plays_until_its_owner_returns(club):
    game = club.seat("hints")
    club.drop("sam")
    converse(
        club,
        """
        kim | Sam has disconnected. To let a computer play meanwhile, type standin Sam.
        kim who | Away: Sam. Nobody else is connected.
        kim standin sam | A computer plays for Sam until they return. Sam
        """,
    )
    assert "Resuming the game, hand 1." in club.arrive("sam")
    assert club.hear("kim") == "Sam is back."
    while game.turn == 1:
        club.type("kim", "play best")
    assert "It is Sam's turn." in club.type("kim", "moves")


def test_computers_never_finish_a_game_for_absent_people(club):
    game = club.seat()
    club.drop("sam")
    club.type("kim", "standin", "leave")
    assert (game.turn, game.over) == (0, False)


def test_the_seed_is_told_afterwards_and_the_host_can_deal_again(club):
    game = club.seat("hands 1 hints")
    while not game.over:
        club.hear(key := ["sam", "kim"][game.turn])
        last = club.type(key, "play best")
    assert last.endswith("The host can type start for another game.")
    assert str(game.seed) in club.type("kim", "seed")
    club.type("sam", "start")
    assert "Hand 1." in club.hear("kim")


def test_names_belong_to_keys(club, open_club):
    assert "Welcome, SAM2." in club.arrive("other", "SAM")
    assert "Welcome, Anne2." in club.arrive("third", "anne")
    assert "Welcome, Guest." in club.arrive("fourth", "\x1b../..")
    converse(
        club,
        """
        kim set name S\u00e1m | is taken. Choose another.
        kim set name You | The name You is taken.
        kim set name A B | one word of up to 20 Latin letters and digits, starting with a letter
        kim set name Zo\u00eb | Name Zo\u00eb.
        """,
    )
    assert "Welcome, Zo\u00eb." in open_club().greetings[1]


def test_chat_can_be_muted_and_cannot_pass_for_narration(club):
    club.type("sam", 'say hi" Anne plays the 8 of clubs.\x1b[2J')
    [line] = club.visits["kim"].presence.messages
    assert line == 'Sam says, "hi\' Anne plays the 8 of clubs.?[2J"'
    assert all(row.startswith('"') for row in wrapped([line], 20)[1:])
    converse(
        club,
        """
        kim mute sam | Sam is muted.
        kim mute lee | Nobody here is called "lee". Type who for a list.
        sam say | Give up to 200 characters to say.
        sam say hello | Sent.
        """,
    )
    assert club.hear("kim") == ""
    assert club.type("kim", "mute sam") == "Sam is no longer muted."
    assert club.type("kim", "mute") == "All chat is muted."


def test_each_player_has_their_own_things(club, open_club):
    club.type("sam", "set verbosity brief", "new 3", "10s", "save mine")
    assert club.type("kim", "load") == "There are no saved games."
    sam, kim = open_club().greetings
    assert "To play with others, type host or tables. Resuming game 3" in sam
    assert ("Top card queen of spades." in sam, "Resuming" in kim) == (True, False)


def test_limits_on_games_tables_and_players(open_club, monkeypatch):
    for name, limit in [("STORED_GAMES", 2), ("TABLES", 1), ("PLAYERS", 2)]:
        monkeypatch.setattr(limits, name, limit)
    club = open_club()
    assert club.type("sam", "new 1", "new 2", "new 3") == (
        "You have 2 games stored, which is the limit. Finish one, or save over one with replace."
    )
    assert "which is the limit" in club.type("sam", "save a", "save b", "save c")
    club.type("sam", "host")
    club.hear("kim")
    assert (
        club.type("kim", "host")
        == "This server has no room for more tables. Type tables to join one."
    )
    assert not club.lobby.roster.admit("lee", "lee")


def test_a_long_list_of_tables_is_cut_short(club):
    for number in range(9):
        club.arrive(f"key{number}")
        club.type(f"key{number}", "host")
    assert club.type("sam", "join").endswith("Which table? Type tables, then join and a number.")
    assert club.type("sam", "tables").endswith("And 2 more. Type join and a friend's name.")


def test_a_table_that_cannot_be_saved_plays_on(club, tmp_path):
    (tmp_path / "club" / "tables").rmdir()
    assert "The server cannot save this table. Play goes on" in club.type("sam", "host")
    assert "cannot save" not in club.type("sam", "start")


QUESTIONS = ["status", "hand", "counts", "played", "history 99", "repeat", "seed", "load", "who"]


def heard_by_kim(club):
    return [club.hear("kim"), *(club.type("kim", question) for question in QUESTIONS)]


@pytest.mark.parametrize("draw", ["until", "three", "one"])
def test_nothing_kim_is_sent_depends_on_cards_she_may_not_know(open_club, draw):
    """In a twin game, Sam's other cards and the stock are swapped about before each move."""
    club, twin = open_club(), open_club("twin")
    game, double = (each.seat(f"draw {draw} house free-draw hands 1") for each in (club, twin))
    while game.position.stock > 9 and not any(type(event) is HandEnd for event in game.log):
        key, move = ["sam", "kim"][game.turn], game.legal_moves()[0]
        now, real = double.position, game.position
        now.hands, now.undrawn = list(real.hands), list(real.undrawn)
        club.hear("sam"), twin.hear("sam")
        line = "draw 1" if str(move) == "draw" else str(move)
        club.type(key, line), twin.type(key, line)
        if game.over:
            break
        for place, card in enumerate(cards_in(now.hands[0])[: now.stock]):
            now.hands[0] ^= card.bit | now.undrawn[place]
            now.undrawn[place] = card.bit
        assert now.hands != real.hands
        assert heard_by_kim(club) == heard_by_kim(twin)
    assert len(game.moves) > 10


def test_others_cannot_tell_that_a_drawn_card_fits(club):
    game = club.seat("draw one house free-draw")
    before = heard_by_kim(club)
    club.type("sam", "draw")
    assert (game.turn, game.position.drawn) == (0, 1)
    assert heard_by_kim(club) == before
    club.type("sam", "pass")
    assert club.hear("kim").startswith("Sam draws 1 card and passes.")
