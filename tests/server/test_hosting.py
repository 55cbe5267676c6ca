"""`eights invite`, and the start and end of `eights serve`, in this process."""

import hashlib
import json
import re
import signal
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from asyncssh.saslprep import saslprep

from eights.cli import hosting
from eights.server import log, running
from eights.server.accounts import admission, invitations
from eights.server.accounts.roster import Roster
from eights.server.ssh.ssh_server import SshServer

from .club import in_english


@pytest.fixture
def serve(eights, monkeypatch):
    """Runs `eights serve`, which gets a signal as soon as it is listening."""

    async def listen(*given):
        acceptor = await real(*given)
        signal.raise_signal(signal.SIGINT)
        return acceptor

    real = SshServer.listen
    monkeypatch.setattr(SshServer, "listen", listen)
    monkeypatch.setattr("gc.freeze", lambda: None)
    return lambda options="--port 0": eights(f"serve {options}")


def code_in(run):
    return re.search(r"code: (\d{4} \d{4} \d{4} \d{4})\n", run.out)[1]


def test_what_the_host_is_told(serve, eights, home):
    (home / "server").mkdir(parents=True)
    (home / "server" / "authorized_keys").write_text("oops")
    run = serve()
    assert (run.code, run.err) == (0, "")
    told = re.fullmatch(
        r"Serving Crazy Eights on 127.0.0.1, port (\d+).\n"
        r"The host key fingerprint is (SHA256:\S+)\n"
        r"Friends type, with their own name: ssh -p \1 name@127.0.0.1\n"
        r"To let someone in, yourself too, run eights invite and a name.\n"
        r"Public keys may also be listed in .*authorized_keys\n"
        r"Only this computer can connect. To let others in, run eights serve --listen 0.0.0.0\n"
        r"Press Control C to stop. Tables are kept.\n"
        r"[-\d]{10} at [:\d]{8}: Line 1 of .* admits nobody, .*\n"
        r"[-\d]{10} at [:\d]{8}: The server has stopped.\n",
        run.out,
    )
    invitation = eights("invite Kim").out
    assert f"ssh -p {told[1]} kim@127.0.0.1\n" in invitation
    assert "Only this computer can connect." in invitation
    again = serve("--port 0 --open").out
    assert told[2] in again and "Anyone with an SSH key may join." in again


def test_what_stops_a_server_from_starting(serve, home):
    assert serve("--open --authorized-keys friends").code == 2
    assert "there is no such file" in serve("--authorized-keys friends").err
    assert "not an address of this computer" in serve("--listen ..").err
    with socket.create_server(("127.0.0.1", 0)) as busy:
        run = serve(f"--port {busy.getsockname()[1]}")
    assert (run.code, "another program is using that port" in run.err) == (1, True)
    with running._only_server(home / "server"):
        assert serve().err.startswith("Another eights serve is using these files.")
    (home / "server" / "host_key").write_text("oops")
    assert serve().err.endswith("host_key: it is not a private key.\n")


def test_a_busy_port_is_named_on_windows_too():
    cause = running.why_not_listening(OSError(10048, "only one usage of each socket address"))
    assert in_english(cause) == "Another program is using that port"


def test_inviting_listing_and_revoking(eights, home, monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncssh", None)
    assert eights("invite --list").out.startswith("Nobody is invited.")
    first, second, other = eights("invite kim"), eights("invite Kim"), eights("invite Zo\u00eb")
    assert first.out.startswith("Tell Kim to type this command: ssh -p 8888 kim@")
    assert "No server has run here yet." in first.out
    assert "The earlier code no longer works." in second.out
    assert " zoe@" in other.out
    kim, _ = invitations.read(home / "server").values()
    assert [kim.has_code(code_in(run)) for run in (first, second, other)] == [False, True, False]
    assert eights("invite --list").out == "Invited: Kim and Zo\u00eb.\n"
    assert eights("invite --revoke zoe").out.startswith("The invitation for Zo\u00eb is revoked.")
    assert eights("invite --list").out == "Invited: Kim.\n"


def test_codes_are_stored_only_as_salted_hashes(eights, home, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: 123456789012)
    assert {code_in(eights(f"invite {name}")) for name in ("Kim", "Sam")} == {"0000 1234 5678 9012"}
    text = (home / "server" / "invitations.json").read_text()
    kim, sam = json.loads(text)["invitations"]
    assert kim["hash"] != sam["hash"] and not re.search("1234 ?5678", text)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no Unix file modes")
def test_secrets_can_be_read_by_their_owner_alone(eights, serve, home):
    eights("invite Kim"), eights("invite Sam"), serve()
    for name in (".", "invitations.json", "host_key"):
        assert (home / "server" / name).stat().st_mode & 0o077 == 0


def test_what_invite_refuses(eights, home, open_club):
    home.mkdir()
    open_club("home/server")
    eights("invite Coco")
    for options, refusal in {
        "": "Give just one of these",
        "Max --list": "Give just one of these",
        "../x": "in one alphabet",
        "Sam": "is taken",
        "Nobody": "is taken",
        "\u0421\u043e\u0441\u043e": "is taken",
        "--revoke Max": 'There is no invitation for "Max".',
    }.items():
        run = eights(f"invite {options}")
        assert (run.code, run.out, refusal in run.err) == (2, "", True), options
    eights("invite " + "\u00df" * 20)  # With a capital it is a letter too long.
    assert eights("invite --list").out == "Invited: Coco.\n"


def log_in(home, user_name, run):
    """The id of the player who gets in with the code that `run` printed, if any does."""
    roster = Roster(home / "server", print, "en")
    door = admission.Admission(home / "server", None, roster, print)
    door.refresh()
    invitation = door.invitation_for(user_name)
    if invitation and invitation.has_code(code_in(run)):
        return roster.admit(invitation.id, invitation.name).id
    return None


@pytest.mark.parametrize(
    ("name", "user_name"), [("Jean-Luc", "jeanluc"), ("O'Neil", "oneil"), ("Anne", "anne")]
)
def test_people_are_invited_under_their_own_names(eights, home, name, user_name):
    run = eights(f'invite "{name}"')
    assert f" {user_name}@" in run.out
    id = log_in(home, user_name, run)
    assert log_in(home, name, run) == id
    assert Roster(home / "server", print, "en").players[id].name == name


def test_an_invitation_gives_a_language_until_the_friend_chooses(eights, home, open_club):
    def greeting():
        admission.Admission(club.folder, None, club.lobby.roster, print).refresh()
        heard = club.arrive(id, "Sofía")
        club.drop(id)
        return heard

    told = eights("invite Sofía --language es").out
    assert told.startswith("Tell Sofía this:\n") and "\nLa contraseña es este código: " in told
    assert "It is shown only now." in told
    assert "La contraseña" in eights("invite Sofía").out
    assert "is taken" in eights("invite Sofia --language ru").err
    club, id = open_club("home/server", ids=()), invitations.player_id("Sofía")
    assert "Escribe" in greeting()
    club.arrive(id), club.type(id, "set language English"), club.drop(id)
    assert "Welcome, Sofía." in greeting()


def invited_by_version_2(home, name, bare_name, now_called):
    id = hashlib.sha256(f"invitation {bare_name}".encode()).hexdigest()
    (home / "server").mkdir(parents=True)
    stored = [{"name": name, "salt": "00", "hash": invitations._hashed("0" * 16, "00")}]
    document = {"eights": "invitations", "format": 2, "invitations": stored}
    (home / "server" / "invitations.json").write_text(json.dumps(document))
    Roster(home / "server", print, "en").admit(id, now_called)
    return id


def test_names_that_differ_in_vowel_signs_are_two_people(eights, home):
    ram = eights("invite राम")
    assert eights("invite --revoke रीमा").code == 2
    assert log_in(home, "रीमा", ram) is None
    rima = eights("invite रीमा")
    assert " रीमा@" in rima.out
    assert len({log_in(home, "राम", ram), log_in(home, "रीमा", rima), None}) == 3


@pytest.mark.parametrize(
    ("name", "alike"), [("Zoë", "Zoe"), ("Zoe", "Zoë"), ("Weiß", "Weiss"), ("สุดา", "สูดา")]
)
def test_a_like_name_never_leads_to_the_same_player(eights, home, name, alike):
    first = eights(f"invite {name}")
    assert "is taken" in eights(f"invite {alike}").err
    assert eights(f"invite --revoke {alike}").code == 2
    id = log_in(home, name, first)
    eights(f"invite --revoke {name}")
    assert log_in(home, name, first) is None
    assert "is taken" in eights(f"invite {alike}").err
    assert log_in(home, name, eights(f"invite {name.upper().replace('SS', 'ß')}")) == id


@pytest.mark.parametrize(("name", "bare"), [("Zoë", "zoe"), ("राम", "रम")])
@pytest.mark.parametrize("is_renamed", [False, True])
def test_an_invitation_of_version_2_keeps_its_player(eights, home, name, bare, is_renamed):
    id = invited_by_version_2(home, name, bare, "Max" if is_renamed else name)
    old = SimpleNamespace(out="code: 0000 0000 0000 0000\n")
    eights("invite रीमा")
    assert log_in(home, bare, old) == log_in(home, name, old) == id
    eights(f"invite --revoke {name}")
    assert "is taken" in eights(f"invite {bare}").err
    assert log_in(home, name, eights(f"invite {name}")) == id


@pytest.mark.parametrize(("name", "bare"), [("Zoë", "zoe"), ("राम", "रम"), ("Kim", "kim")])
def test_damaged_invitations_have_a_remedy_that_keeps_the_players(eights, home, name, bare):
    id = invited_by_version_2(home, name, bare, name)
    (path := home / "server" / "invitations.json").write_text("{")
    for options in ("Max", "--list", f"--revoke {name}"):
        refusal = eights(f"invite {options}").err
        assert refusal.startswith("Cannot open") and "delete it and invite everyone" in refusal
    path.unlink()
    assert ("is taken" in eights(f"invite {bare}").err) == (bare != name.lower())
    assert log_in(home, name, eights(f"invite {name}")) == id


@pytest.mark.parametrize("name", ["\u05d3\u05df2", "അരുൺ", "علي7", "민수", "Straße", "ნინო"])
def test_ssh_accepts_the_user_name_of_every_invitation(eights, home, name):
    run = eights(f"invite {name}")
    assert log_in(home, saslprep(re.search(r"(\S+)@", run.out)[1]), run)


def test_on_windows_the_folder_keeps_the_permissions_of_the_profile(home, monkeypatch):
    modes = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(Path, "mkdir", lambda path, mode, **options: modes.append(mode))
    hosting._server_folder()
    monkeypatch.undo()
    assert modes == [0o777]


def test_a_log_that_nobody_reads_stops_nothing(monkeypatch):
    def write(lines):
        written.append(lines)
        raise BrokenPipeError

    monkeypatch.setattr(log, "MOST_UNWRITTEN", 2)
    written, events = [], log.Log(write)
    for _ in range(5):
        events.report(log.fault(ValueError()))
    events.close()
    assert len(written) == 2


def test_with_the_page_an_invitation_has_a_link(serve, eights):
    told = serve("--port 0 --web --web-port 0").out
    page = re.search(r"The page is at (http://127.0.0.1:\d+/)\nLinks are not encrypted", told)[1]
    assert "run eights serve --web --listen 0.0.0.0" in told
    run = eights("invite Zo\u00eb")
    assert f"open this link: {page}#zoe/{code_in(run).replace(' ', '')}\n" in run.out
    assert "#%D0%B0%D0%BD%D1%8F/" in eights("invite \u0410\u043d\u044f --language ru").out
    serve()
    assert "link" not in eights("invite Kim").out


def test_behind_a_proxy_links_have_its_address(serve, eights):
    told = serve("--port 0 --open --web --web-port 0 --web-address https://example.org/eights").out
    assert "Anyone may join, with an SSH key or on the page." in told
    assert "encrypted" not in told and "Only this computer" not in told
    assert " https://example.org/eights/#kim/" in eights("invite Kim").out


def test_what_stops_the_page_from_being_served(serve, monkeypatch):
    assert serve("--web-port 80").err == "--web-port needs --web as well.\n"
    assert "an https address" in serve("--web --web-address http://example.org").err
    with socket.create_server(("127.0.0.1", 0)) as busy:
        run = serve(f"--port 0 --web --web-port {busy.getsockname()[1]}")
    assert run.err.endswith("Try another --listen or --web-port.\n")
    monkeypatch.setitem(sys.modules, "websockets", None)
    assert serve("--web").err.startswith("The page needs the web extra")
    assert serve().code == 0
