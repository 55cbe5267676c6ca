"""Logins, limits and gaps, against a web server in this process on loopback."""

import asyncio
import json
import re
import socket
import threading
from types import SimpleNamespace

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from eights.frontends.page.page_files import page_files
from eights.server import limits
from eights.server.accounts import invitations
from eights.server.tables import dispatch
from eights.server.web import web_server
from eights.server.web.web_server import WebServer

from ..server.test_connections import Server, run_against, until


class Page:
    """It speaks to the server as `link/start.js` does."""

    def __init__(self, server, **login):
        self.server, self.login, self.heard = server, {"page": str(id(self))} | login, 0

    async def open(self, **options):
        self.socket = await self.server.socket(**options)
        return await self.send(self.login | {"heard": self.heard})

    async def send(self, message):
        await self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return await self.hear()

    async def hear(self, wanted=""):
        while True:
            self.reply = json.loads(await self.socket.recv())
            self.heard = self.reply["number"]
            if wanted in (text := " ".join(self.reply["lines"])):
                return text

    async def type(self, line):
        return await self.send({"line": line})

    async def has_ended(self):
        await self.socket.wait_closed()
        return self.socket.close_code == 1000


class Web(Server):
    async def stop(self):
        self.web.stop_listening()
        await super().stop()
        self.web.close_connections()

    async def socket(self, **options):
        opened = await connect(f"ws://127.0.0.1:{self.web_port}/play", proxy=None, **options)
        self.connections.append(opened.transport)
        return opened

    async def page(self, name="Kim", **login):
        page = Page(self, name=name.lower(), code=self.invite(name).replace(" ", ""), **login)
        page.greeting = await page.open()
        return page

    async def table(self):
        sam, kim = await self.page("Sam"), await self.page("Kim")
        await sam.hear("Kim has connected."), await sam.type("host"), await kim.hear("has opened")
        await kim.type("join"), await sam.hear("Kim"), await sam.type("start")
        await kim.hear("Hand 1")
        return sam, kim

    async def get(self, path):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.web_port)
        writer.write(f"GET {path} HTTP/1.1\r\nHost: here\r\n\r\n".encode())
        response = await reader.read()
        writer.close()
        return response.decode()


@pytest.fixture
def serving(tmp_path):
    async def run(scenario, is_open=False, public_address=None):
        server = Web(tmp_path, None if is_open else tmp_path / "friends")
        server.web = WebServer(server.reception, public_address)
        _, server.web_port = await server.web.listen("127.0.0.1", 0)
        await run_against(server, scenario)

    return lambda scenario, **options: asyncio.run(run(scenario, **options))


def test_only_the_pages_own_files_are_served(serving):
    async def scenario(server):
        page = await server.get("/?from=a-message")
        assert "default-src 'self'" in page and "Zug oder Befehl" in page
        assert "text/javascript" in await server.get("/start.js")
        for path in ("/../host_key", "/screen.py", "/shared/page.js", "//etc/passwd", "/%2e%2e/"):
            assert (await server.get(path)).startswith("HTTP/1.1 404")

    serving(scenario)


def test_the_page_is_small():
    assert sum(map(len, page_files("link").values())) < 50_000


def test_a_link_that_does_not_work_says_what_to_do(serving):
    async def scenario(server):
        code = server.invite("Kim")
        for login in ({"name": "kim", "code": "1" * 16}, {"name": "lee", "code": code}):
            assert "Ask the host for a new one." in await (page := Page(server, **login)).open()
            assert await page.has_ended()
        for login in ({}, {"name": "kim", "code": 7}, {"secret": "s" * 40}):
            assert "open the whole link" in await Page(server, **login).open()
        assert "Dieser Link" in await Page(server, name="kim", code="1", language="de").open()
        assert "it gave a wrong code for Kim." in server.log[0] and code not in str(server.log)
        assert "Welcome, Kim." in await Page(server, name="kim", code=f"{code}.").open()

    serving(scenario)


def test_wrong_codes_are_slowed_as_one_with_those_over_ssh(serving):
    async def scenario(server):
        server.invite("Kim")
        await Page(server, name="nobody", code="1").open()
        await server.refuses("kim", code="2")
        [(_, throttle)] = server.admission._guessing.values()
        await Page(server, name="kim", code="3").open()
        assert charges.count(throttle) == 3

    charges, charge = [], limits.Throttle.charge
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits.Throttle, "charge", lambda it, n: (charges.append(it), charge(it, n)))
        serving(scenario)


def test_a_revoked_link_is_cut_off(serving, monkeypatch):
    async def scenario(server):
        kim = await server.page()
        with invitations.changing(server.folder) as invited:
            invited.clear()
        await kim.hear("no longer accepts your key or code")
        assert await kim.has_ended() and "no longer works" in await kim.open()

    monkeypatch.setattr(limits, "RECHECK_SECONDS", 0.02)
    serving(scenario)


def test_an_open_server_asks_a_newcomer_for_a_name_once(serving):
    async def scenario(server):
        await server.page("Kim")
        page = Page(server, secret="s" * 40)
        assert "Type the name" in await page.open() and page.reply["prompt"] == "Your name:"
        assert "does not work for name" in await page.type("<b>Lee</b>")
        assert "is taken" in await page.type("kim")
        assert "Welcome, Lee." in await page.type(" lee.")
        assert "Lee connected from 127.0.0.1 on the page." in server.log
        assert "Welcome, Lee." in await Page(server, secret="s" * 40).open()

    serving(scenario, is_open=True)


def test_the_browsers_language_holds_until_one_is_chosen(serving):
    async def scenario(server):
        kim = await server.page(language="fr")
        assert (kim.reply["language"], kim.reply["prompt"]) == ("fr", "Salon :")
        await kim.type("set language it")
        again = Page(server, **kim.login)
        await again.open()
        assert again.reply["language"] == "it"

    serving(scenario)


def test_a_person_is_the_same_by_link_and_by_ssh_and_a_page_does_not_fight_back(serving):
    async def scenario(server):
        kim = await server.page()
        await kim.type("new 77")
        terminal = await server.play("kim", code=kim.login["code"])
        await terminal.stdout.readuntil("game 77")
        for told in (await kim.hear(), await kim.open()):  # The second is as if it had slept.
            assert "You have connected again elsewhere" in told and await kim.has_ended()
        terminal.stdin.write("top\r")
        await terminal.stdout.readuntil("Your turn: top")

    serving(scenario)


def test_after_a_short_gap_the_missed_news_is_told_once_and_the_table_hears_nothing(serving):
    async def scenario(server):
        sam, kim = await server.table()
        kim.socket.transport.abort()
        await sam.type("say one"), await sam.type("say two")
        assert await kim.open() == 'Sam says, "one" Sam says, "two"'
        assert kim.reply["entriesRead"] == 1
        assert (await kim.open(), kim.reply["prompt"]) == ("", "")
        await kim.type("say here")
        assert await sam.hear() == 'Kim says, "here"'

    serving(scenario)


def test_after_a_long_gap_the_table_is_told_and_the_page_hears_where_things_stand(
    serving, monkeypatch
):
    async def scenario(server):
        sam, kim = await server.table()
        kim.socket.transport.abort()
        await sam.hear("Kim has disconnected.")
        assert "You hold 7 cards." in await kim.open()
        await sam.hear("Kim is back.")

    monkeypatch.setattr(limits, "GAP_SECONDS", 0.01)
    serving(scenario)


def test_a_press_for_an_older_reply_makes_no_move(serving):
    async def scenario(server):
        sam, kim = await server.table()
        game, older = server.lobby.rooms[1].seating.table.game, sam.heard
        await kim.type("say hurry"), await sam.hear("hurry")
        for press in ({"press": 0, "reply": older}, {"press": -1, "reply": older + 2}):
            assert "so nothing was done" in await sam.send(press) and not game.moves
        while not game.moves:  # A wild card takes a second press.
            await sam.send({"press": 0, "reply": sam.heard})

    serving(scenario)


def test_what_is_not_the_protocol_is_refused_and_charged(serving):
    async def scenario(server):
        kim = await server.page()
        for message in ("hello", "[" * 20_000, b"\xff", '{"line": 7}', '{"press": "0"}', "null"):
            assert "Reload the page." in await kim.send(message)
            assert not kim.reply["ends"]
        assert "over 1000 characters" in await kim.type("a" * 1001)
        assert "is not a command" in await kim.send('{"line": "x\\ud800"}')
        with pytest.raises(ConnectionClosed):
            await kim.type("a" * limits.MESSAGE_BYTES)
        assert sum(charged) > 20_000 / limits.CHARACTERS_A_LINE

    charged = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits.Throttle, "charge", lambda _, amount: charged.append(amount))
        serving(scenario)


def test_those_who_never_log_in_hold_nothing(serving, monkeypatch):
    async def scenario(server):
        crowd = [await server.socket() for _ in range(8)]
        await crowd[0].wait_closed()
        assert len(server.reception.waiting) == 5
        kim = await server.page()
        monkeypatch.setattr(limits, "LOGIN_SECONDS", 0.05)
        reader, writer = await asyncio.open_connection("127.0.0.1", server.web_port)
        assert await reader.read() == b""
        writer.close()
        assert "Nobody else" in await kim.type("who")

    monkeypatch.setattr(limits, "WAITING_CONNECTIONS", 5)
    serving(scenario)


def test_a_page_that_never_reads_is_dropped(serving, monkeypatch):
    async def scenario(server):
        kim = await server.page()
        kim.socket.transport.pause_reading()
        [visit] = server.reception.visits.values()
        servers_end = visit.connection.socket.transport.get_extra_info("socket")
        servers_end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        own_end = kim.socket.transport.get_extra_info("socket")
        own_end.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                await kim.socket.send('{"line": "rules pesten"}')
                await asyncio.sleep(0.001)
        assert closed.value.sent is None  # It was not the client that gave up.
        await until(lambda: not server.reception.visits)

    for name, value in {"UNREAD_BYTES": 1000, "BURST_LINES": 10**9, "GAP_SECONDS": 0}.items():
        monkeypatch.setattr(limits, name, value)
    serving(scenario)


def test_another_sites_page_cannot_connect(serving):
    async def scenario(server):
        await server.socket(origin=f"http://127.0.0.1:{server.web_port}")
        for origin in ("http://example.org", "null"):
            with pytest.raises(InvalidStatus):
                await server.socket(origin=origin)

    serving(scenario)


@pytest.mark.parametrize(
    ("public_address", "logged"), [(None, "127.0.0.1"), ("https://example.org/", "192.0.2.7")]
)
def test_a_forwarded_address_is_believed_only_behind_a_proxy(serving, public_address, logged):
    async def scenario(server):
        page = Page(server, name="kim", code=server.invite("Kim"))
        await page.open(additional_headers={"X-Forwarded-For": "10.0.0.1, 192.0.2.7"})
        assert re.search(r"from (\S+)", server.log[0])[1] == logged

    serving(scenario, public_address=public_address)


def test_without_a_proxy_only_private_addresses_are_answered(serving, monkeypatch):
    async def scenario(server):
        assert "answers only its own network" in await server.get("/")
        with pytest.raises(InvalidStatus):
            await server.socket()

    private = ["192.168.1.4", "100.64.0.9", "::1", "::ffff:10.0.0.1", "fe80::1%eth0"]
    assert all(map(web_server.is_private, private))
    assert not any(map(web_server.is_private, ["8.8.8.8", "::ffff:8.8.8.8", "2606:4700::1"]))
    monkeypatch.setattr(web_server, "is_private", lambda address: False)
    serving(scenario)


def test_a_link_for_the_home_network_has_this_computers_number(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "8.8.8.8", "192.168.1.20"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=each)]) for each in own]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert web_server.home_address("0.0.0.0", 8080) == "http://192.168.1.20:8080/"
    assert web_server.home_address("::1", 80) == "http://[::1]:80/"


def test_a_player_who_is_away_has_a_way_back_and_a_reload_is_told_as_one(serving):
    async def scenario(server):
        sam, kim = await server.table()
        await kim.type("away"), await sam.hear("Kim is away")
        assert [each["label"] for each in kim.reply["choices"]] == ["I am back"]
        assert "You have your seat back." in await Page(server, **kim.login).open()
        await sam.hear("Kim is back.")
        assert "Tab goes on to the buttons." in await sam.type("help keys")

    serving(scenario)


def test_a_page_that_is_back_while_its_files_are_being_saved_is_announced(serving, monkeypatch):
    async def scenario(server):
        sam, kim = await server.table()
        [_, leaving] = server.reception.visits.values()
        kim.socket.transport.abort()
        await sam.hear("Kim has disconnected.")
        opening = asyncio.create_task(kim.open())
        await until(lambda: leaving not in server.reception.visits.values())
        may_finish.set()
        await opening, await sam.hear("Kim is back.")

    may_finish = threading.Event()
    monkeypatch.setattr(dispatch, "_save_own_files", lambda guest: may_finish.wait(120))
    monkeypatch.setattr(limits, "GAP_SECONDS", 0.01)
    serving(scenario)
