"""Finding, running and leaving a shared table."""

import asyncio
import threading

import pytest

from eights.engine import RULE_SETS
from eights.play.commands.all_commands import COMMANDS
from eights.server import limits
from eights.server.tables import seating, table_listings

from .club import SEED

CHOICES = "Type new to play alone, host to open a table, or tables to find one."


def test_finding_each_other(club):
    assert club.greetings[0] == f"Crazy Eights. Welcome, Sam. {CHOICES}"
    club.converse(f"""
        sam help | With others: host, tables, join, watch, start, rematch, leave, who, say, tell,
        sam tables | There are no tables. Type host to open one.
        sam hand | You are not in a game. {CHOICES}
        sam start | You are not at a table. {CHOICES}
        sam leave | There is nothing to leave.
        sam files | You are not in a game.
        sam set sound on | it cannot reach you over SSH
        sam join | There are no tables. Type host to open one.
        sam join 7 | No table goes by "7". Type tables for a list.
        sam host players 2 house skip | You host table 1. Type start when your friends have joined.
        kim | Sam has opened a table. To sit there, type join 1.
        sam hand | You are not in a game. You host table 1.
        sam tutorial | You are at a table. Type leave first.
        sam host | You are at a table.
        sam load | There are no saved games.
        kim tables | Table 1: Sam. Room for 1 more. Rules classic, first to 100. Options: players 2,
        kim join 1 | You are at table 1. Sam will start the game.
        sam | Kim has joined the table.
        lee join kim | That table is full. Type watch 1 to listen, or host to open another.
        lee tables | Table 1: Sam and Kim. Full.
        kim start | Only the host, Sam, can do that.
        kim who | At your table: Sam and you. Sam is the host. Also connected: Lee.
        sam start | Crazy Eights. You against Kim, first to 100.
        sam start | The game is under way. Type status.
        kim draw | It is Sam's turn.
        lee tables | Table 1: Sam and Kim. Playing.
        lee join | The table is full. You will be dealt in when a game has room.
        sam undo | There is no undo with other people.
        sam hint | This table was hosted without hints.
        sam play best | This table was hosted without hints.
        sam seed | The game number is secret until the game is over.
        sam save mine | Saved. This table saves itself after every move.
        sam load | There are no saved games.
        sam quit | Your seat is kept. Goodbye.
    """)


def test_the_prompt_says_where_you_are(club):
    heard = [club.prompts["kim"]]
    for id, line in [("sam", "host"), ("kim", "join"), ("sam", "start"), ("kim", "leave")]:
        club.type(id, line)
        heard.append(club.prompts["kim"])
    assert heard == ["Lobby: ", "Lobby: ", "Table 1: ", "Waiting: ", "Lobby: "]


def test_every_command_of_the_lobby_has_help_that_says_to_type_it(club):
    names = club.guests["sam"].commands.keys() - COMMANDS.keys()
    assert len(names) == 19
    for name in names:
        assert club.type("sam", f"help {name}").startswith(f"Type {name}")
    assert club.type("sam", "help standin").startswith("Type standin and a name to let a")


def test_a_table_grows_to_fit_its_people_but_not_past_its_pack(open_club):
    club = open_club(ids="bo cy di ed flo gus hal ida jo".split())
    assert "Options: level beginner, hints." in club.type("bo", "host hints beginner")
    replies = [club.type(id, "join") for id in list(club.guests)[1:]]
    assert ["That table is full" in reply for reply in replies] == [False] * 7 + [True]
    assert "Hints are allowed." in club.type("bo", "start")
    assert club.game.rules.players == 8
    assert "Room for 2 more" in club.type("jo", "host pack 32 deal 8")


def test_a_table_takes_every_rules_option_and_a_list_of_levels(club):
    game = club.deal("mau-mau players 5 level beginner, expert house no last-card deal 4")
    table = club.lobby.rooms[1].seating.table
    assert table.levels == ["beginner", "expert", "beginner"]
    assert game.rules == RULE_SETS["mau-mau"].vary(players=5, deal=4, house="no-last-card")
    assert '"setup" is not an option' in club.type("lee", "host setup 8c / 5s / top 5h")
    assert "too small" in club.type("lee", "host pack 32 deal 8 players 8")


def test_a_game_that_everyone_leaves_waits_for_join(club):
    club.type("sam", "host hints", "start", "play best")
    moves, hand = list(club.game.moves), club.type("sam", "hand")
    assert "To go back to that game, type join 1." in club.type("sam", "leave")
    assert "There are no tables" in club.type("kim", "tables")
    club.restart("sam")
    assert "Table 1: you. Your seat is kept: type join 1." in club.type("sam", "tables")
    assert hand in club.type("sam", "join")
    assert club.game.moves == moves


def test_a_computer_plays_for_someone_who_leaves_until_they_join_again(club):
    game = club.deal()
    club.converse("""
        sam leave | You have left the table.
        kim | Sam has left the table. A computer takes the seat. You are now the host. Sam
        sam join | Resuming the game, hand 1.
        kim | Sam has joined the table.
    """)
    assert (game.turn, club.lobby.rooms[1].seating.table.people) == (1, [0, 1])


def test_the_next_to_have_joined_becomes_the_host(club):
    club.type("sam", "host")
    club.type("kim", "join"), club.type("lee", "join"), club.type("sam", "leave")
    assert club.hear("lee") == "Sam has left the table. Kim is now the host."
    club.drop("kim")
    assert club.hear("lee") == "Kim has disconnected. You are now the host."


def test_someone_who_is_away_is_passed_over_as_host(club):
    club.type("sam", "host")
    club.type("kim", "join"), club.type("lee", "join"), club.type("sam", "start")
    club.drop("kim"), club.type("sam", "leave")
    assert "You are now the host." in club.hear("lee")


def test_a_stand_in_plays_until_its_owner_returns(club):
    game = club.deal("hints")
    club.drop("sam")
    club.converse("""
        kim | Sam has disconnected. To let a computer play meanwhile, type standin Sam.
        kim who | At your table: you. You are the host. Disconnected: Sam.
        kim standin sam | A computer plays for Sam for now. Sam
    """)
    club.restart("kim")
    before = len(club.game.moves)
    club.type("kim", "play best")
    assert (club.game.turn, len(club.game.moves) > before + 1) == (1, True)
    assert "Resuming the game, hand 1." in club.arrive("sam")
    assert club.hear("kim") == "Sam is back. Sam is now the host."
    club.type("kim", "play best")
    assert (club.game.turn, game.over) == (0, False)


def test_a_stand_in_for_an_idle_player_needs_a_minute_and_ends_with_their_next_line(
    club, monkeypatch
):
    now = [0]
    monkeypatch.setattr(seating, "monotonic", lambda: now[0])
    game = club.deal("hints")
    now[0] = 59
    club.type("sam", "hand")
    assert "has been due to move for 60 seconds" in club.type("kim", "standin sam")
    now[0] = 60
    club.converse("""
        sam standin kim | only for someone who has disconnected
        sam standin sam | Type standin and another player's name.
        kim standin | A computer plays for Sam for now. You are now the host. Sam's stand-in
        sam | A computer plays for you for now. Press Enter to take your seat back.
        sam nonsense | You have your seat back.
        kim | Sam is back.
        sam standin kim | only for someone who has disconnected
    """)
    club.type("kim", "play best")
    assert game.turn == 0


def test_a_stand_in_forgets_a_wild_card_that_waited_for_its_suit(club, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0)
    game = club.deal("hints")
    while not (game.turn == 0 and any(move.suit is not None for move in game.legal_moves())):
        club.type(["sam", "kim"][game.turn], "play best")
    wild = next(move.card for move in game.legal_moves() if move.suit is not None)
    club.type("sam", str(wild))
    assert club.prompts["sam"] == "Name a suit: "
    club.type("kim", "standin sam")
    assert "Name clubs" not in club.type("sam", "moves")


def test_computers_never_finish_a_game_for_absent_people(club):
    game = club.deal()
    club.drop("sam")
    club.type("kim", "standin")
    moves = len(game.moves)
    club.type("kim", "leave")
    assert len(game.moves) == moves
    assert "Table 1: Sam. Nobody is there now." in club.type("lee", "tables")


def test_a_move_typed_before_the_news_is_not_made(club):
    game = club.deal("hints")
    club.at_once(("sam", "play best"), ("kim", "play best"))
    assert club.hear("kim").endswith("came before this news and was not made. Type it again.")
    assert game.turn == 1


def test_two_people_who_want_the_last_seat_do_not_both_get_it(club):
    club.type("sam", "host players 2")
    club.at_once(("kim", "join 1"), ("lee", "join 1"))
    assert sorted("table is full" in club.hear(id) for id in ("kim", "lee")) == [False, True]


def test_a_line_typed_as_its_player_is_kicked_is_answered_in_the_lobby(club):
    club.deal()
    club.type("sam", "kick kim")
    club.at_once(("sam", "yes"), ("kim", "hand"))
    assert "You are not in a game." in club.hear("kim")


def test_a_slow_table_holds_up_no_other(club):
    """Sam's expert finishes only once Kim's table has been dealt."""
    dealt = threading.Event()
    club.lobby.think = lambda function, *given: dealt.wait(60) and function(*given)
    club.drop("sam"), club.arrive("sam")
    club.type("sam", "host hints", "start"), club.type("kim", "host")

    async def scenario():
        slow = asyncio.create_task(club.answering("sam", "hint expert"))
        await asyncio.sleep(0)
        await club.answering("kim", "start")
        was_waiting = not slow.done()
        dealt.set()
        await slow
        return was_waiting

    assert club.run(scenario())


@pytest.mark.parametrize("setting_up", [["new 3"], ["host hints", "start"]])
def test_a_question_needs_no_thread_and_a_move_needs_one(club, monkeypatch, setting_up):
    club.type("sam", *setting_up)
    sent, to_thread = [], asyncio.to_thread
    monkeypatch.setattr(asyncio, "to_thread", lambda *work: sent.append(work) or to_thread(*work))
    club.type("sam", "hand", "status", "moves", "who", "tables", "help", "nonsense")
    assert sent == []
    club.type("sam", "play best")
    assert len(sent) == 1


def test_the_expert_never_thinks_on_the_event_loop(club):
    threads = set()
    club.lobby.think = lambda work, *given: threads.add(threading.current_thread()) or work(*given)
    club.type("sam", "host hints level expert", "start", "hint", "play best")
    assert threads and threading.current_thread() not in threads


def test_kick(club):
    game = club.deal("hints")
    club.converse("""
        kim kick sam | Only the host, Sam, can do that.
        sam kick | Type kick and another player's name.
        sam kick bo | Nobody here is called "bo".
        sam kick Kim please | Bar Kim from this table? Type yes or no.
        sam yes | The host has removed Kim from the table. The computer Anne takes over
        kim | The host has removed you from the table. Type new to play alone
    """)
    club.type("sam", "play best")
    assert game.turn == 0
    club.restart("sam", "kim")
    for line in ("join 1", "join sam", "watch 1", "join", "watch"):
        assert "The host has removed you from that table." in club.type("kim", line)


def test_kick_reaches_an_onlooker_and_a_seat_that_was_left(club):
    club.deal()
    club.type("lee", "watch"), club.type("kim", "leave")
    assert "The host has removed Lee from the table." in club.type("sam", "kick lee", "yes")
    assert "The host has removed Kim from the table." in club.type("sam", "kick kim", "yes")
    assert "removed you" in club.type("kim", "join 1")


def test_watching_and_then_joining(club):
    club.deal("hands 1 hints")
    club.converse("""
        lee watch sam | You are watching table 1. Type leave to stop. Resuming the game, hand 1.
        kim | Lee is watching.
        kim who | At your table: Sam and you. Sam is the host. Watching: Lee. Nobody else
        lee hand | You are only watching
        lee draw | You are only watching
        lee standin | Onlookers cannot do that.
        lee say well played | Sent.
        kim | Lee says, "well played"
    """)
    assert "You are watching table 1." in club.restart("sam", "kim", "lee")[2]
    assert club.prompts["lee"] == "Watching: "
    club.play_out()
    assert club.hear("lee").endswith("To play in the next game, type join.")
    assert str(SEED) in club.type("lee", "seed")
    assert "Type start to deal the next game." in club.type("lee", "join")
    assert "You against Kim and Lee" in club.type("sam", "rematch")


def test_an_onlooker_hears_the_next_game_and_is_told_when_the_table_closes(club):
    club.type("sam", "host players 2"), club.type("kim", "join"), club.type("lee", "watch 1")
    assert club.type("lee", "join") == "Full. You are watching table 1. Type leave to stop."
    club.type("sam", "set hands 1 hints", "start")
    assert "Sam and Kim, highest score after 1 hand." in club.hear("lee")
    club.play_out()
    club.type("sam", "leave"), club.type("kim", "leave")
    assert club.hear("lee").endswith(f"The table has closed. {CHOICES}")
    assert (club.lobby.rooms, list(club.folder.glob("tables/*"))) == ({}, [])


@pytest.mark.parametrize("again", ["rematch", "again", "play again", "start"])
def test_the_host_changes_the_rules_between_games_and_deals_again(club, again):
    club.deal("hands 1 hints")
    assert "only between games" in club.type("sam", "set hands 3")
    club.play_out()
    assert club.hear("kim").endswith("Type rematch for another game, or review.")
    club.converse("""
        kim stats | Classic against people: you won
        kim set hands 2 | Only the host, Sam, can do that.
        sam set hands 3 bell on | Bell on. The next game is changed. Rules classic, highest score
        kim | Sam has changed the next game. Rules classic, highest score after 3 hands.
        kim set hands | Hands 3.
    """)
    club.restart("sam", "kim")
    assert "highest score after 3 hands" in club.type("sam", again)
    assert "Hand 1." in club.hear("kim")
    assert "first to 100" in club.type("sam", "leave", "new")


def test_the_rules_of_a_table_must_seat_its_people(club):
    assert club.type("sam", "set hints") == "Hints are a table's option. Type host hints."
    club.type("sam", "host"), club.type("kim", "join"), club.type("lee", "join")
    club.converse("""
        sam set players 2 | There are 3 people at this table. Give at least that many players.
        sam set pack 32 deal 10 | too small
        sam set rules switch | Rules Switch
        kim rules | These are the Switch rules.
        sam set rules default | Rules classic
    """)


def test_each_hears_a_game_in_their_own_way_and_auto_moves_for_them(club):
    game = club.deal("hints hands 1")
    club.type("kim", "set verbosity brief auto on")
    while not game.over:
        assert game.turn == 0 or game.view(1).playable
        club.run(club.answering(["sam", "kim"][game.turn], "play best"))
    assert (" plays the " in club.hear("sam"), " plays the " in club.hear("kim")) == (True, False)


def test_a_script_at_a_table_ends_with_its_game(club):
    club.arrive("bot", scripted=True)
    club.type("bot", "host hints hands 1", "start")
    club.play_out()
    assert club.type("bot", "play best") == "The game is over."
    assert club.guests["bot"].mailbox.is_closed


def test_each_player_has_their_own_things(club):
    club.type("sam", "set verbosity brief", "new 3", "10s", "save mine")
    assert club.type("kim", "load") == "There are no saved games."
    sam, kim = club.restart("sam", "kim")
    assert "To play with others, type host or tables. Resuming game 3" in sam
    assert ("Top card queen of spades." in sam, "Resuming" in kim) == (True, False)
    assert club.type("sam", "leave") == f"To go back to the other game, type load 3. {CHOICES}"
    assert club.type("sam", "tutorial", "leave") == f"The tutorial is over. {CHOICES}"


def test_long_lists_are_cut_short(open_club):
    club = open_club(ids=[f"key{number}" for number in range(13)])
    assert club.type("key0", "who").endswith("Key10 and 2 others.")
    for number in range(1, 10):
        club.type(f"key{number}", "host")
    assert club.type("key0", "join").endswith("Which table? Type join and its number.")
    assert club.type("key0", "watch").endswith("Which table? Type watch and its number.")
    assert "There are 2 more tables." in club.type("key0", "tables")


def test_only_what_would_work_is_suggested_and_trying_it_changes_nothing(club):
    assert "mean start" not in club.type("sam", "strat")
    assert "Did you mean host?" in club.type("sam", "hots")
    assert club.lobby.rooms == {}
    assert "You host table 1." in club.type("sam", "yes")
    assert "Join the table?" in club.type("kim", "joim")
    assert "Kim has joined" not in club.hear("sam")
    assert "Sam will start" in club.type("kim", "yes")
    assert club.guests["kim"].conversation.completions("mute s") == ["Sam"]


def test_a_bug_costs_one_line_and_the_host_is_told(club, monkeypatch):
    club.deal()
    monkeypatch.setattr(table_listings, "Listed", None)
    assert club.type("sam", "tables") == "The server could not carry that out. Type status."
    assert "Please report this: TypeError" in club.log.pop()
    assert "You hold 7 cards" in club.type("sam", "hand")


def test_a_bug_in_telling_one_player_does_not_silence_the_table(club):
    club.deal("hints")
    club.guests["sam"].mailbox.send = None
    club.type("sam", "play best")
    assert "Please report this: TypeError" in club.log.pop()
    assert club.hear("kim").startswith("Sam plays")


def test_each_hears_one_table_in_their_own_language(club):
    club.type("kim", "set language es"), club.type("lee", "set language ru")
    club.deal("hints"), club.type("lee", "watch 1")
    club.replies.clear()
    assert club.type("sam", "play best").startswith("You ")
    kim, lee = club.hear("kim"), club.hear("lee")
    assert (kim[:4], "Sam" in lee, lee.isascii()) == ("Sam ", True, False)
    assert not {"plays", "draws"} & {*kim.split(), *lee.split()}


def test_the_hosts_language_is_each_players_until_they_choose(club):
    club.type("sam", "set language en")
    club.stop()
    club.lobby.language = "es"
    assert ["Welcome" in club.arrive(id) for id in ("sam", "kim")] == [True, False]
