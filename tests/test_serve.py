"""`eights serve` as a real process on loopback, with the stock ssh client."""

import re
import signal
import subprocess

import pexpect
import psutil
import pytest

from .support import EIGHTS, Terminal, assert_only_text, ssh, ssh_key

PROMPTS = ["\nYour turn: ", "\nWaiting: ", "\nGame over: "]


class Server:
    def __init__(self, folder, is_open=False):
        self.keys = {name: ssh_key(folder / name) for name in ("sam", "kim", "eve")}
        self.listed, self.port = folder / "friends", 0
        self.listed.write_text("")
        self.admission = ["--open"] if is_open else ["--authorized-keys", self.listed]
        self.start()
        for name in ("sam", "kim"):
            with self.listed.open("a") as listed:
                listed.write((folder / f"{name}.pub").read_text())

    def start(self):
        options = ["serve", "--port", str(self.port), *self.admission]
        self.process = subprocess.Popen([*EIGHTS, *options], stdout=-1, stderr=-1, text=True)
        self.said = "".join(self.process.stdout.readline() for _ in range(6))
        self.port = int(re.search(r"port (\d+)", self.said)[1])

    def stop(self, how):
        self.process.send_signal(how)
        errors = self.process.communicate(timeout=60)[1]
        assert how == signal.SIGKILL or (errors, self.process.returncode) == ("", 0)

    def command(self, name, *options):
        return ssh(self.port, self.keys[name], name, *options)

    def connect(self, name):
        return Terminal(self.command(name))

    def piped(self, name, script, *remote):
        command = [*self.command(name, "-T"), *remote]
        return subprocess.run(command, input=script, capture_output=True, timeout=120)


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.stop(signal.SIGINT)


def take_turns(players, turns):
    """Whoever is to move plays the hinted move. Returns False once the game is over."""
    while turns:
        for player in players:
            player.send("seed\r")
            if player.until("is secret until the game is over.", "This is game"):
                return False
            if turns and player.until(*PROMPTS) == 0:
                player.ask("play best", "\nYou (play|draw|pass)")
                turns -= 1
    return True


def position_of(player):
    player.send("c\rt\ro\rs\r")
    player.until(r"(?s): c\r\n(You hold.*Scores: .*?\.)")
    return re.sub(r"\S+ is back\.|Your turn:|Waiting:|\s", "", player.match[1].decode())


def test_two_people_and_a_computer_play_a_whole_game(server):
    sam, kim = server.connect("sam"), server.connect("kim")
    sam.until("Welcome, Sam.")
    kim.until("Welcome, Kim.")
    sam.ask("host players 3 target 60 level expert hints", "You host table 1.")
    kim.ask("join sam", "Sam will start the game.")
    sam.ask("start", "You against Kim and Anne")
    kim.until("It is Sam's turn.")
    kim.ask("draw", "Wait for yours.")

    kim.send("sco")
    kim.until("Waiting: sco")
    sam.ask("say Good luck!", "Sent.")
    kim.until('\r\nSam says, "Good luck!"\r\nWaiting: sco')
    kim.ask("re", "Scores: Sam 0, you 0, Anne 0.")
    assert take_turns([sam, kim], 2)

    before = position_of(kim)
    kim.kill(signal.SIGKILL)
    sam.until("Kim has disconnected.")
    kim = server.connect("kim")
    kim.until("Resuming the game")
    assert position_of(kim) == before
    assert take_turns([sam, kim], 2)

    before, logs = [position_of(kim), position_of(sam)], sam.log + kim.log
    fingerprint = re.search(r"SHA256:\S+", server.said)[0]
    server.stop(signal.SIGKILL)
    server.start()
    assert fingerprint in server.said
    sam, kim = server.connect("sam"), server.connect("kim")
    for player in (sam, kim):
        player.until("Resuming the game")
    assert [position_of(kim), position_of(sam)] == before

    sam.setwinsize(24, 30)
    while sam.ask("help top", "card and\r\nthe suit", "card and the suit"):
        pass
    sam.setwinsize(24, 80)
    while sam.ask("help top", "card and the suit", "card and\r\nthe suit"):
        pass
    assert not take_turns([sam, kim], 10_000)
    for player in (sam, kim):
        player.ask("stats", "Classic against people: won [01] of 1 game")
        player.send("\x04")
        assert player.finish() == 0
    assert_only_text(logs + sam.log + kim.log)


def test_a_piped_script_plays_as_it_does_locally(server, eights):
    script = ["new 3 hands 1", "10s", "x" * 1001, *["play best"] * 60]
    remote = server.piped("sam", "\r\n".join(script).encode())
    local = eights("--seed 1", *script)
    assert remote.returncode == 0
    assert remote.stdout.decode().partition("new 3")[2] == local.out.partition("new 3")[2]


def test_the_expert_outlives_a_killed_helper_process(server):
    sam = server.connect("sam")
    sam.ask("new 3")
    sam.ask("hint expert", "Play the")
    for helper in psutil.Process(server.process.pid).children():
        if "spawn_main" in " ".join(helper.cmdline()):
            helper.kill()
    assert [sam.ask("hint expert", "Play the") for _ in range(2)] == [0, 0]


def test_an_unlisted_key_is_refused(server):
    run = server.piped("eve", b"who\n")
    assert (run.returncode, run.stdout, b"Permission denied" in run.stderr) == (255, b"", True)


def test_there_is_only_the_game(server):
    for remote in (["echo hello"], ["-s", "sftp"]):
        run = server.piped("sam", b"", *remote)
        assert (run.returncode != 0, run.stdout) == (True, b"")
    said = server.piped("sam", b"", "ls").stderr.decode()
    assert said == "This server only plays Crazy Eights. Connect without a command.\r\n"
    for forwarding in (
        ["-W", f"127.0.0.1:{server.port}"],
        ["-N", "-R", f"0:127.0.0.1:{server.port}"],
    ):
        command = server.command("sam", "-oExitOnForwardFailure=yes", *forwarding)
        run = subprocess.run(command, input=b"", capture_output=True, timeout=60)
        assert (run.returncode, b"forwarding failed" in run.stderr) == (255, True)


def test_a_second_connection_replaces_the_first(server):
    first = server.connect("sam")
    first.until("Lobby: ")
    first.ask("new 3")
    second = server.connect("sam")
    second.until("Resuming game 3")
    first.until("You have connected again elsewhere, so this connection is closing.")
    assert first.expect(pexpect.EOF) == 0


def test_what_the_host_is_told(server, home, eights, monkeypatch):
    assert re.fullmatch(
        rf"Serving Crazy Eights on 127.0.0.1, port {server.port}.\n"
        r"The host key fingerprint is SHA256:\S+\n"
        rf"Friends type, with their own name: ssh -p {server.port} name@127.0.0.1\n"
        r"Nobody can join until their public key is a line of \S+\n"
        r"Only this computer can connect. To let others in, add --listen 0.0.0.0.\n"
        r"Press Control C to stop. Tables are kept.\n",
        server.said,
    )
    server.stop(signal.SIGTERM)
    server.start()
    assert f"The keys listed in {server.listed} may join." in server.said
    assert (home / "server" / "host_key").stat().st_mode & 0o077 == 0
    assert eights("serve --port 0").err == (
        "Another eights serve is using these files. Stop it, or set EIGHTS_HOME.\n"
    )
    monkeypatch.setenv("EIGHTS_HOME", "other")
    assert eights(f"serve --port {server.port}").err == (
        f"Cannot listen on 127.0.0.1, port {server.port}: "
        "address already in use. Try another --listen or --port.\n"
    )


def test_without_asyncssh_it_says_how_to_install_it(eights, monkeypatch):
    monkeypatch.setattr("eights.cli.find_spec", lambda name: None)
    assert eights("serve").err == (
        'Serving needs asyncssh. From the eights source folder, run: pip install ".[ssh]"\n'
    )


def test_an_open_server_admits_any_key(tmp_path):
    server = Server(tmp_path, is_open=True)
    said = server.piped("eve", b"who\n").stdout
    server.stop(signal.SIGINT)
    assert ("Anyone with an SSH key may join." in server.said, b"Welcome, Eve." in said) == (
        True,
        True,
    )


def test_a_bad_address_or_host_key_is_explained(eights, home):
    assert "that address is not known" in eights("serve --listen ..").err
    (home / "server" / "host_key").write_text("oops")
    assert eights("serve --port 0").err.endswith("host_key: it is not a private key.\n")
