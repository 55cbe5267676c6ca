"""A real server, with the stock ssh client."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from ..support import Terminal, assert_only_text
from .real_server import Server, invite

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs a Unix terminal")

PROMPTS = ["\nYour turn: ", "\nWaiting: ", "\nGame over: "]


@pytest.fixture
def server(request):
    server = Server(**getattr(request, "param", {}))
    yield server
    server.stop(signal.SIGINT)
    for terminal in server.terminals:
        terminal.close(force=True)


def take_turns(players, turns):
    """Whoever is to move plays the hinted move. Returns False once the game is over."""
    while turns:
        for player in players:
            player.send("seed\r")
            if player.until("is secret until the game is over.", "This is game"):
                return False
            if turns and player.until(*PROMPTS) == 0:
                player.ask("play best", "\nYou (play|draw|pass|take)")
                turns -= 1
    return True


def position_of(player):
    player.send("c\rt\ro\rs\r")
    player.until(r"(?s): c\r\n(You hold.*Scores: .*?\.)")
    unasked = r"\S+ is back\.|\S+ is now the host\.|(Still waiting|It is still your turn).*"
    return re.sub(rf"{unasked}|Your turn:|Waiting:|\s", "", player.match[1].decode())


def test_two_people_and_a_computer_play_a_whole_game_through_a_crash(server):
    sam, kim = server.connect("sam"), server.connect("kim")
    sam.ask("host players 3 hands 2 level expert hints", "You host table 1.")
    kim.ask("join sam", "Sam will start the game.")
    sam.ask("start", "You against Kim and Anne")
    kim.until("It is Sam's turn.")
    kim.ask("draw", "Wait for yours.")

    kim.send("sco")
    kim.until("Waiting: sco")
    sam.ask("say Good luck!", "Sent.")
    kim.until('\r\nSam says, "Good luck!"\r\nWaiting: sco')
    kim.ask("re", "Scores: ")
    assert take_turns([sam, kim], 2)

    before = position_of(kim)
    kim.kill(signal.SIGKILL)
    sam.until("Kim has disconnected.")
    kim = server.connect("kim")
    assert position_of(kim) == before
    assert take_turns([sam, kim], 2)

    before, logs = [position_of(kim), position_of(sam)], sam.log + kim.log
    server.restart(signal.SIGKILL)
    sam, kim = server.connect("sam"), server.connect("kim")
    assert [position_of(kim), position_of(sam)] == before

    sam.setwinsize(24, 30)
    while sam.ask("help top", "card and\r\nthe suit", "card and the suit"):
        pass
    sam.setwinsize(24, 200)
    while sam.ask("help top", "card and the suit", "card and\r\nthe suit"):
        pass
    assert not take_turns([sam, kim], 10_000)
    for player in (sam, kim):
        player.ask("stats", "Classic against people: you (won|lost) 1 game")
        player.send("\x04")
        assert player.finish() == 0
    assert_only_text(logs + sam.log + kim.log)


def test_an_invitation_from_first_code_to_revocation(server):
    stranger = server.piped("lee", b"")
    assert b"ask the host to run eights invite" in stranger.stderr
    assert b"Permission denied (publickey)" in stranger.stderr

    code = invite("Lee")
    server.terminals.append(lee := Terminal(server.command("lee")))
    lee.until("(?s)Type the code from your invitation.*password: ")
    lee.ask("1234", "(?s)That code is wrong.*password: ")
    lee.ask(code, "Welcome, Lee.")
    lee.ask("new 3")

    server.restart()
    lee.until("The server is stopping.")
    lee = server.connect("lee", code.replace(" ", ""))
    lee.until("Resuming game 3")
    invite("--revoke", "lee")
    lee.until("This server no longer accepts your key or code.")
    lee.finish()
    assert b"Permission denied (publickey)" in server.piped("lee", b"").stderr

    server.restart()
    for event in (
        "because it gave no key or code.",
        "because it gave a wrong code for Lee.",
        "Lee connected from 127.0.0.1 with the invitation for Lee.",
        "The key or code of Lee is no longer accepted.",
        "Lee disconnected.",
    ):
        assert f"{event}\n" in server.log
    assert code[:9] not in server.log and code.replace(" ", "") not in server.log


@pytest.mark.parametrize("server", [{"IDLE_SECONDS": 0}], indirect=True)
def test_an_evening_with_an_idle_player_a_latecomer_and_restarts(server):
    code = invite("Lee")

    def everyone():
        return server.connect("sam"), server.connect("kim"), server.connect("lee", code)

    sam, kim, lee = everyone()
    sam.ask("host hands 1 hints", "You host table 1.")
    kim.ask("join", "Sam will start the game.")
    sam.ask("start", "You against Kim")
    kim.ask("standin sam", "A computer plays for Sam for now.")
    sam.until("Press Enter to take your seat back.")
    sam.ask("", "You have your seat back.")
    lee.ask("watch", "You are watching table 1.")
    sam.until("Lee is watching.")
    kim.ask("mute lee", "You no longer hear chat from Lee.")
    lee.ask("say Hello all", "Sent.")
    lee.ask("seed", "is secret until the game is over.")

    del server.limits["IDLE_SECONDS"]
    server.restart()
    sam, kim, lee = everyone()
    lee.ask("say Still here", "Sent.")
    sam.ask("chat", 'Lee said, "Hello all"\r\nLee said, "Still here"')
    kim.ask("chat", "There has been no chat.")
    assert not take_turns([sam, kim], 10_000)
    lee.until("To play in the next game, type join.")
    assert b"You hold" not in lee.log
    lee.ask("seed", r"This is game \d{20}")
    lee.ask("join", "Type start to deal the next game.")
    sam.ask("set hands 3", "The next game is changed.")
    sam.ask("kick kim", "Type yes or no.")
    sam.ask("yes", "The host has removed Kim from the table.")
    kim.until("The host has removed you from the table.")

    server.restart(signal.SIGKILL)
    sam, kim, lee = everyone()
    kim.ask("join 1", "The host has removed you from that table.")
    sam.ask("play again", "You against Lee, highest score after 3 hands.")
    lee.until("You hold 7 cards.")


def test_an_evening_of_friends_who_come_late_go_early_and_fall_silent(server):
    codes = {"anne": invite("Anne"), "jean-luc": invite("Jean-Luc")}
    codes["sofia"] = invite("Sofía", "--language", "es")

    def comes(name):
        return server.connect(name, codes.get(name), "Ocho Loco" if name == "sofia" else None)

    sam = comes("sam")
    sam.ask("host players 4 hands 3 hints", "You host table 1.")
    kim = comes("kim")
    kim.until("At table 1: Sam.")
    kim.ask("join", "Sam will start the game.")
    sam.ask("start", "You against Kim, Anne and")

    # Two friends come late, and take the computers' seats.
    anne = comes("anne")
    anne.until("At table 1: Sam and Kim.")
    sam.until("Anne has connected.")
    anne.ask("tell sam Sorry I am late", "Sent.")
    sam.until('Anne tells you, "Sorry I am late"')
    anne.ask("join", "(?s)You take over from the computer.*You hold 5 cards.")
    sofia = comes("sofia")
    assert b"Type the code" not in sofia.log
    sofia.ask("entrar", "Tienes 5 cartas")
    sam.until("a takes over from the computer")

    pest = comes("jean-luc")
    kim.ask("mute jean-luc", "You no longer hear chat from Jean-Luc.")
    pest.ask("watch", "You are watching table 1.")
    pest.ask("say Boo", "Sent.")
    pest.ask("leave", "Lobby: ")
    sam.ask("kick Jean-Luc", "Type yes or no.")
    sam.ask("yes", "type allow Jean-Luc.")
    pest.ask("watch 1", "The host has removed you from that table.")

    # Kim steps out, and then loses her connection.
    kim.ask("away", "until you type back.")
    sam.until("Kim is away")
    sam.ask("play best", "\nYou (play|draw|pass|take)")
    while sam.until("\nYour turn: ", "\nWaiting: ") == 0:
        sam.ask("play best", "\nYou (play|draw|pass|take)")
    kim.until("Your stand-in (plays|draws)")
    kim.ask("back", "You have your seat back.")
    before = position_of(kim)
    assert b"Boo" not in kim.log and b"Jean-Luc is watching" not in kim.log
    assert b"You hold" not in pest.log and b"Sorry" not in kim.log + pest.log
    kim.kill(signal.SIGKILL)
    sam.until("Kim has disconnected.")
    sam.ask("tell kim Come back soon", "It will wait in their chat.")

    server.limits["IDLE_SECONDS"] = 1
    server.restart()
    kim = comes("kim")
    kim.until("(?s)You missed some chat.*Anne is not connected.")
    kim.ask("chat", "Come back soon")
    assert position_of(kim) == before
    anne, pest = comes("anne"), comes("jean-luc")
    pest.ask("watch 1", "The host has removed you from that table.")

    # Sam and Sofía have gone home, so Kim hosts, and deals in only those who are there.
    kim.ask("allow jean-luc", "Jean-Luc may come to this table.")
    pest.ask("join", "You will be dealt in")
    kim.ask("rematch", "Type yes or no.")
    kim.ask("yes", "You against Anne, Jean-Luc and")
    pest.until("You hold 5 cards.")
    kim.until("It is still your turn.")
    anne.until("Still waiting for Kim.")
    anne.ask("stats", "You have not finished a game yet.")


@pytest.mark.parametrize("server", [{"TABLES": 1, "STORED_GAMES": 1}], indirect=True)
def test_a_server_never_fills_up_for_good(server):
    assert b"You host table 1." in server.piped("sam", b"host\nquit\n").stdout
    played = server.piped("kim", b"host hints\nstart\nplay best\nhand\nleave\n").stdout
    assert b"You host table 1." in played
    said = server.piped("sam", b"new 1\nnew 2\nhost\n").stdout
    assert b"which is the limit" in said and b"You host table 2." in said
    server.restart()
    hand = re.search(rb"(?s): hand\n(You hold.*?)Your turn", played)[1]
    assert hand in server.piped("kim", b"join\nhand\n").stdout
    assert b"game 2." in server.piped("sam", b"leave\ndelete 1\nyes\nnew 2\n").stdout


def test_a_piped_script_plays_as_it_does_locally(server, eights):
    script = ["new 3 hands 1", "# note", "10s", "x" * 1001, *["play best"] * 60]
    remote = server.piped("sam", "\r\n".join(script).encode())
    local = eights("--seed 1", *script)
    assert remote.returncode == 0
    assert remote.stdout.decode().partition("new 3")[2] == local.out.partition("new 3")[2]


def test_the_expert_outlives_a_killed_worker(server):
    sam = server.connect("sam")
    sam.ask("new 3")
    sam.ask("hint expert", "Play the")
    children = psutil.Process(server.process.pid).children()
    [worker] = (child for child in children if "spawn_main" in " ".join(child.cmdline()))
    worker.kill()
    assert [sam.ask("hint expert", "Play the") for _ in range(2)] == [0, 0]


def test_only_a_listed_key_gets_in_and_only_while_it_is_listed(server):
    run = server.piped("eve", b"who\n")
    assert (run.returncode, run.stdout, b"Permission denied" in run.stderr) == (255, b"", True)
    sam = server.connect("sam")
    eve = Path("eve.pub").read_text().strip()
    server.listed.write_bytes(f'from="oops\r\n{eve} jos\u00e9@pc\r\n'.encode("utf-16"))
    assert b"Welcome, Eve." in server.piped("eve", b"").stdout
    sam.until("This server no longer accepts your key or code.")
    server.restart()
    assert "Line 1 of friends admits nobody" in server.log


def test_there_is_only_the_game(server):
    for remote in (["echo hello"], ["-s", "sftp"]):
        run = server.piped("sam", b"", *remote)
        assert (run.returncode != 0, run.stdout) == (True, b"")
    assert b"This server only plays Crazy Eights." in server.piped("sam", b"", "ls").stderr
    own_port = f"127.0.0.1:{server.port}"
    for forwarding in (["-W", own_port], ["-N", "-R", f"0:{own_port}"]):
        command = server.command("sam", "-oExitOnForwardFailure=yes", *forwarding)
        run = subprocess.run(command, input=b"", capture_output=True, timeout=60)
        assert (run.returncode, b"forwarding failed" in run.stderr) == (255, True)
