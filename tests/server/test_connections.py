"""Logins and limits, against a listener in this process on loopback."""

import asyncio
import operator
from contextlib import suppress

import asyncssh
import pytest

from eights.server import limits
from eights.server.accounts import admission, invitations
from eights.server.accounts.admission import Admission
from eights.server.reception import Reception
from eights.server.ssh.ssh_server import SshServer
from eights.server.tables.lobby import Lobby

from .club import in_english


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


class Client(asyncssh.SSHClient):
    def __init__(self, banners):
        self.auth_banner_received = lambda text, language: banners.append(text)


class Server:
    def __init__(self, folder, keys_file):
        self.folder, self.keys_file = folder, keys_file
        self.log, self.banners, self.connections = [], [], []
        self.lobby = Lobby(folder, self._report, "en", operator.call)
        self.admission = Admission(folder, keys_file, self.lobby.roster, self._report)
        self.reception = Reception(self.lobby, self.admission)
        self.listener = SshServer(self.reception, folder / "host_key")

    def _report(self, line):
        self.log.append(in_english(line))

    async def stop(self):
        self.listener.stop_listening()
        await self.reception.close()
        self.listener.close_connections()

    def list_keys(self, *keys, options=""):
        lines = (f"{options} {key.export_public_key().decode()}" for key in keys)
        self.keys_file.write_text("".join(lines))

    def invite(self, name):
        with invitations.changing(self.folder) as invited:
            invited[invitations.player_id(name)], code = invitations.new_invitation(name)
        return code

    async def connect(self, name="sam", key=None, code=None):
        self.connections.append(
            connection := await asyncssh.connect(
                "127.0.0.1",
                self.port,
                username=name,
                client_keys=[key] if key else None,
                password=code,
                client_factory=lambda: Client(self.banners),
                known_hosts=None,
                config=None,
                agent_path=None,
                gss_host=None,
            )
        )
        return connection

    async def play(self, name="sam", key=None, code=None, **options):
        connection = await self.connect(name, key or (None if code else new_key()), code)
        process = await connection.create_process(**{"term_type": "xterm"} | options)
        process.greeting = await process.stdout.readuntil("Welcome, ")
        return process

    async def refuses(self, *given, **named):
        """Returns what the client was told and what the host was."""
        await until(lambda: all(login.credential for login in self.listener.door.logins))
        self.banners.clear(), self.log.clear()
        with pytest.raises(asyncssh.PermissionDenied):
            await self.connect(*given, **named)
        await until(lambda: any("Refused" in line for line in self.log))
        return "".join(self.banners), next(line for line in self.log if "Refused" in line)


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


async def run_against(server, scenario):
    await server.reception.open()
    _, server.port = await server.listener.listen("127.0.0.1", 0)
    async with asyncio.timeout(120):
        try:
            await scenario(server)
        finally:
            for connection in server.connections:
                connection.abort()
            await server.stop()
    assert [line for line in server.log if "fault" in line.split()] == []


@pytest.fixture
def serving(tmp_path):
    """Runs a scenario against a new server, which unless it is open has a file of keys."""

    async def run(scenario, is_open):
        await run_against(Server(tmp_path, None if is_open else tmp_path / "friends"), scenario)

    return lambda scenario, is_open=True: asyncio.run(run(scenario, is_open))


def test_whoever_is_refused_is_told_what_to_do_and_the_host_why(serving):
    async def scenario(server):
        key = new_key()
        told, logged = await server.refuses()
        assert "ask the host to run eights invite" in told
        assert logged == "Refused a connection from 127.0.0.1 because it gave no key or code."
        assert (await server.refuses(key=key))[1].endswith(
            f"{key.get_fingerprint()} is not listed."
        )
        server.list_keys(key, options='expiry-time="20010101"')
        assert "has expired" in (await server.refuses(key=key))[1]
        server.list_keys(key)
        await server.play(key=key)
        assert f"Sam connected from 127.0.0.1 with key {key.get_fingerprint()}" in server.log
        server.banners.clear()
        await server.play(key=key)
        assert server.banners == []
        assert "ask the host" in (await server.refuses(code="for keyboard-interactive"))[0]

    serving(scenario, is_open=False)


def test_a_code_admits_only_its_own_name_and_is_never_logged(serving):
    async def scenario(server):
        async def methods(name):
            return await asyncssh.get_server_auth_methods(
                "127.0.0.1", server.port, name, config=None
            )

        assert "password" not in await methods("kim")
        code, other = server.invite("Kim"), server.invite("Lee")
        assert ("password" in await methods("kim"), "password" in await methods("sam")) == (
            True,
            False,
        )
        told, logged = await server.refuses("kim", code=other)
        assert told.startswith("Type the code from your invitation") and "is wrong" in told
        assert logged.endswith("because it gave a wrong code for Kim.")
        await server.refuses(code, code=code)
        for typed in (code, code.replace(" ", ""), code.replace(" ", "-")):
            assert await (await server.play("KIM", code=typed)).stdout.readuntil(".") == "Kim."
        assert "Kim connected from 127.0.0.1 with the invitation for Kim." in server.log
        assert code[:9] not in "".join(server.log)

    serving(scenario, is_open=False)


def test_an_invited_name_is_kept_even_on_an_open_server(serving):
    async def scenario(server):
        other, waiting = await server.play("eve"), await server.connect("lee", new_key())
        server.invite("Lee")
        await (await waiting.create_process()).stdout.readuntil("Welcome, ")
        assert server.lobby.roster.named("lee") is None
        code = server.invite("Kim")
        other.stdin.write("set name kim\r")
        assert "is taken" in await other.stdout.readuntil(("is taken", "Name kim", "Name Kim"))
        kim = await server.play("kim", key=new_key(), code=code)
        assert await kim.stdout.readuntil(".") == "Kim."

    serving(scenario)


def test_damaged_invitations_cut_nobody_off_and_the_log_names_the_remedy(serving):
    async def scenario(server):
        code, path = server.invite("Kim"), server.folder / "invitations.json"
        await server.play("kim", code=code)
        path.write_text("{")
        await server.play("kim", code=code)
        assert sum("delete it and invite everyone" in line for line in server.log) == 1
        path.unlink(), path.mkdir()
        await server.play("kim", code=code)
        path.rmdir()
        await server.refuses("kim", code=code)

    serving(scenario, is_open=False)


def test_wrong_codes_are_answered_slowly_and_never_delay_the_right_one(serving, monkeypatch):
    async def wait(throttle, at_most=1000):
        waits.append(min(throttle.delay, at_most))

    waits = []
    monkeypatch.setattr(limits, "monotonic", lambda: 100)
    monkeypatch.setattr(limits.Throttle, "wait", wait)
    monkeypatch.setattr(invitations, "HASH_ROUNDS", 1)

    async def scenario(server):
        invitation, code = invitations.new_invitation("Kim")
        tries = [(f"2001:db8::{n}", "1") for n in range(70)]
        tries += [("2001:db8::1", code), ("192.0.2.1", "1")]
        results = [
            await server.admission.is_right_code(invitation, typed, at) for at, typed in tries
        ]
        assert results == [False] * 70 + [True, False]
        assert waits == [0] * 5 + [2, 4, 6, 8] + [10] * 61 + [0]
        monkeypatch.setattr(limits, "monotonic", lambda: 300)
        server.admission.forget_old_guesses()
        assert server.admission._guessing == {}

    serving(scenario)
    assert admission.source_of("::ffff:192.0.2.1") != admission.source_of("::ffff:192.0.2.2")


def test_whoever_loses_their_key_or_code_is_cut_off(serving, monkeypatch):
    assert limits.RECHECK_SECONDS + limits.CLOSING_SECONDS < 30
    monkeypatch.setattr(limits, "RECHECK_SECONDS", 0.01)

    async def scenario(server):
        sam, lee = new_key(), new_key()
        server.list_keys(sam, lee)
        players = [await server.play(key=sam), await server.play("kim", code=server.invite("Kim"))]
        waiting = await server.connect("lee", lee)
        server.list_keys(), server.invite("Kim")
        for player in players:
            assert "no longer accepts your key or code" in (await player.wait()).stdout
        assert "The key or code of Sam is no longer accepted." in server.log
        assert "no longer accepts" in (await waiting.run()).stderr
        assert any(line.endswith("its key or code is no longer accepted.") for line in server.log)

    serving(scenario, is_open=False)


def test_a_group_gets_in_at_once_past_idle_sockets(serving, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_CONNECTIONS", 60)

    async def scenario(server):
        idle = []
        for _ in range(100):
            idle.append(await asyncio.open_connection("127.0.0.1", server.port))
            await idle[-1][0].readline()
        assert len(server.listener.door.waiting) == 60
        await asyncio.gather(*(server.play(f"friend{number}") for number in range(30)))
        assert len(server.reception.guests) == 30
        for _, writer in idle:
            writer.close()

    serving(scenario)


def test_a_connection_that_does_not_play_is_closed(serving, monkeypatch):
    async def scenario(server):
        player, connection = await server.play(), await server.connect(key=new_key())
        playing, idle = sorted(server.listener.door.logins, key=lambda login: not login.channel)
        assert (playing._deadline.cancelled(), idle._deadline.cancelled()) == (True, False)
        idle.close_after(0)
        await connection.wait_closed()
        monkeypatch.setattr(limits, "LOGIN_SECONDS", 0)
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        with suppress(ConnectionError):
            await reader.read()
        writer.close()
        player.stdin.write("who\r")
        await player.stdout.readuntil("Nobody else")

    serving(scenario)


def test_the_limits_on_players_and_what_is_not_the_game(serving, monkeypatch):
    async def refusal(server, *command):
        run = await (await server.connect(key=new_key())).run(*command)
        assert run.exit_status == 1
        return run.stderr + [line for line in server.log if "Refused" in line][-1]

    async def scenario(server):
        await server.play(key=(key := new_key()))
        assert "only plays Crazy Eights" in (told := await refusal(server, "ls"))
        assert told.endswith("it asked to run a command.")
        monkeypatch.setattr(limits, "KNOWN_PLAYERS", 1)
        assert "no room for new players" in await refusal(server)
        await server.play("kim", code=server.invite("Kim"))
        monkeypatch.setattr(limits, "CONNECTED_PLAYERS", 2)
        assert "This server is full just now." in await refusal(server)
        await server.play(key=key)
        with pytest.raises(asyncssh.ChannelOpenError):
            await server.connections[-1].create_process()

    serving(scenario)


def test_a_replaced_connection_is_closed_even_if_it_has_stopped_reading(serving, monkeypatch):
    monkeypatch.setattr(limits, "BURST_LINES", 10**6)

    async def scenario(server):
        key = new_key()
        first = await server.play(key=key)
        first.stdin.write("host\r")
        await first.stdout.readuntil("Table 1: ")
        second = await server.play(key=key, window=1024)
        assert "You have connected again elsewhere" in (await first.wait()).stdout
        monkeypatch.setattr(limits, "CLOSING_SECONDS", 0)
        second.stdin.write("help\r" * 1000)
        [visit] = server.reception.visits.values()
        await until(lambda: visit.connection.unread_bytes > 65_536)
        third = await server.play(key=key)
        await third.stdout.readuntil("You host table 1.")
        await server.connections[1].wait_closed()

    serving(scenario)


def test_a_client_that_never_reads_stops_nobody_and_cannot_pile_up_news(serving, monkeypatch):
    monkeypatch.setattr(limits, "BURST_LINES", 10**6)
    monkeypatch.setattr(limits, "UNREAD_BYTES", 2000)

    async def scenario(server):
        await server.play("deaf", window=1024)
        talker = await server.play()
        while "Deaf disconnected." not in server.log:
            talker.stdin.write(f"say {'x' * 200}\r")
            await talker.stdout.readuntil(("Sent.", "Nobody else is here."))
        assert [guest.player.name for guest in server.reception.guests.values()] == ["Sam"]

    serving(scenario)


@pytest.mark.parametrize("term_type", ["xterm", None])
def test_every_line_and_character_is_paid_for_even_by_way_of_yes(serving, monkeypatch, term_type):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)

    async def scenario(server):
        sam = await server.play(term_type=term_type)
        sam.stdin.write(typed := f"hots\nyes\n{'x' * 1001}\n")
        await sam.stdout.readuntil("That line is over 1000 characters.")
        lines = 1 + 2 + limits.COSTLY_LINES + len(typed) / limits.CHARACTERS_A_LINE
        paid = server.lobby.roster.named("sam").throttle._paid_until
        assert paid * limits.LINES_A_SECOND == pytest.approx(lines)

    serving(scenario)


def test_lines_beyond_the_burst_wait_their_turn(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    throttle, delays = limits.Throttle(per_second=20, burst=100), []
    for lines in (100, 20):
        throttle.charge(lines)
        delays.append(throttle.delay)
    assert delays == [0, 1]


def test_dropped_connections_leave_nothing_behind(serving):
    async def scenario(server):
        before = asyncio.all_tasks()
        for typed in ["", "new\r", "host\rstart\r", "sco", "\x1b[200~" + "x" * 99] * 2:
            (await server.play()).stdin.write(typed)
            server.connections[-1].abort()
        await until(lambda: asyncio.all_tasks() == before and not server.listener.door.logins)
        assert (server.reception.guests, server.reception.visits) == ({}, {})

    serving(scenario)


def test_a_stop_tells_everyone_and_closes_no_table(serving):
    async def scenario(server):
        sam = await server.play()
        sam.stdin.write("host\r")
        await sam.stdout.readuntil("Table 1: ")
        await server.stop()
        assert "The server is stopping." in (await sam.wait()).stdout
        assert (server.folder / "tables" / "1.json").exists()

    serving(scenario)
