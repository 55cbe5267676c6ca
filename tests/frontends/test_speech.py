"""The game's own voice. No screen reader is run here: only Speech Dispatcher is real."""

import re
import subprocess
import sys
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import Mock, call

import psutil
import pytest

from eights.frontends import installation
from eights.frontends.speech import Voice
from eights.frontends.terminal.editor import Editor
from eights.frontends.terminal.keys import Key
from tests.support import EIGHTS, Player, Terminal, given, need, program

POSITION = "5C 4D / 5S 9D / top 5H"
OWN = 'DefaultModule own\nDefaultVoiceType "FEMALE1"'
ESPEAK = "DefaultModule espeak-ng"


@pytest.fixture(autouse=True)
def not_over_ssh(monkeypatch):
    monkeypatch.delenv("SSH_CONNECTION", raising=False)


def wait_for(condition):
    for _ in range(1000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("it never happened")


@pytest.fixture
def choices():
    """The lines of speechd.conf that choose a voice."""
    return ESPEAK


@pytest.fixture
def dispatcher_log(tmp_path, monkeypatch, choices):
    """Starts a private Speech Dispatcher that plays to no device. Returns a reader of its log."""
    command = [program("speech-dispatcher"), "--run-single", "--timeout", "0"]
    need(installation.has("speech"), "prismatoid is not installed")
    (tmp_path / ".libao").write_text("default_driver=null\n")
    (tmp_path / "speech-dispatcher").mkdir()
    (tmp_path / "own.conf").write_text(
        'GenericExecuteSynth "true"\nDefaultVoice "Bob"\n'
        'AddVoice "en" "MALE1" "Bob"\nAddVoice "en" "FEMALE1" "Ann"\nAddVoice "fr" "MALE1" "Luc"\n'
    )
    (tmp_path / "speech-dispatcher" / "speechd.conf").write_text(
        f'LogLevel 5\nLogDir "{tmp_path}"\nAudioOutputMethod "libao"\n'
        'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
        f'AddModule "own" "sd_generic" "{tmp_path}/own.conf"\n{choices}\n'
    )
    log = tmp_path / "speech-dispatcher.log"
    with TemporaryDirectory() as short_path:  # A socket's path cannot be long.
        monkeypatch.setenv("XDG_RUNTIME_DIR", short_path)
        for name in ("HOME", "XDG_CONFIG_HOME"):
            monkeypatch.setenv(name, str(tmp_path))
        for name in ("SPEECHD_ADDRESS", "DBUS_SESSION_BUS_ADDRESS", "DISPLAY"):
            monkeypatch.delenv(name, raising=False)
        with subprocess.Popen(command) as server:
            try:
                wait_for(lambda: log.exists() and b"waiting for clients" in log.read_bytes())
                yield lambda: log.read_text(errors="replace")
            finally:
                server.terminate()


def test_speech_dispatcher_is_given_a_whole_hand_once(dispatcher_log):
    def spoken():
        return re.findall(r"Queueing message \|(.*?)\| with priority", dispatcher_log(), re.DOTALL)

    game = Terminal([*EIGHTS, "--speech", "--seed", "1", "--hands", "1"], columns=500)
    game.until("\nYour turn: ")
    game.ask("set speech rate 75")
    game.send("hisx\x7f\t\x15")
    game.until("\nYour turn: history")
    game.ask("hand")
    for _ in range(60):
        game.ask("play best", r"\n[^\n]*: $")
        if b"Your turn" not in game.after and b"Suit" not in game.after:
            break
    wait_for(lambda: spoken() and spoken()[-1].endswith(game.after.decode().strip()))
    assert re.search(rb"wins? the game", game.log)
    hand = game.log.decode().replace("\r", "")
    said = spoken()
    game.send("set language de\r")
    wait_for(lambda: "SYNTHESIS_VOICE German" in dispatcher_log())
    game.close()

    replies = [text for text in said if "\n" in text]
    assert replies[0].startswith("If you hear things twice")
    assert hand.startswith(replies[0].replace("\r", ""))
    moves = [text.strip() for text in hand.split(" play best\n")[1:]]
    assert len(moves) > 3
    assert [text.replace("\r", "") for text in replies[3:]] == moves
    assert "|h|i|s|x|Deleted x|history |Deleted history|" in "|".join(said)
    assert "SET SELF RATE 50" in dispatcher_log()  # Its scale is from -100 to 100.


@pytest.mark.parametrize(
    ("choices", "languages", "voices"),
    [
        (OWN, "en", ["own default"]),
        (OWN, "fr", ["own Luc"]),
        (OWN, "en de en", ["own default", "espeak-ng German", "own default"]),
        (f'{OWN}\nDefaultLanguage "de"', "de", ["espeak-ng German"]),
        (f'{ESPEAK}\nDefaultLanguage "en-GB"', "en", ["espeak-ng default"]),
        (f'{ESPEAK}\nDefaultLanguage "de"', "en", ["espeak-ng English (America)"]),
        (f'{ESPEAK}\nLanguageDefaultModule "fr" "own"', "fr", ["own Luc"]),
    ],
)
def test_the_players_own_voice_stays_if_it_speaks_the_language(dispatcher_log, languages, voices):
    def used():
        """The synthesiser and the voice that each text was given to."""
        return [
            f"{entry.split()[0]} {voice}".replace("NULL", "default")
            for entry in dispatcher_log().split("Desired output module is ")
            for voice in re.findall(r"\nsynthesis_voice=([^\r\n]+)", entry)
        ]

    # In a new process, because the library finds Speech Dispatcher's address only once.
    first, *later = languages.split()
    game = Terminal([*EIGHTS, "--speech", "--plain", "--language", first])
    wait_for(used)
    for language in later:
        count = len(used())
        game.send(f"set language {language}\r")
        wait_for(lambda count=count: len(used()) > count)
    game.close()
    assert used()[: len(voices)] == voices


@pytest.fixture
def prism(monkeypatch):
    """Stands in for the library. Its best backend is a system voice."""
    backend = Mock(voices_count=0, speaking=False)
    library = SimpleNamespace(PrismError=OSError, backend=backend, best=Mock(return_value=backend))
    library.Context = lambda: SimpleNamespace(create_best=library.best)
    monkeypatch.setitem(sys.modules, "prism", library)
    if sys.platform == "darwin":
        pytest.skip("there the voice has a process of its own, which this cannot reach")
    monkeypatch.setattr(installation, "has", lambda extra: True)
    return library


def opening(speech=True):
    return Player(given(POSITION), speech=speech).reply


def test_nothing_waits_for_the_voice_to_open_and_a_key_stops_it(prism):
    may_open = threading.Event()
    prism.best.side_effect = lambda: may_open.wait(20) and prism.backend
    with Voice(pytest.fail) as voice:
        voice.tell(opening())
        voice.hush()
        assert not prism.backend.method_calls
        may_open.set()
    assert [each[0] for each in prism.backend.method_calls] == ["speak", "stop"]


def test_a_voice_is_opened_used_and_freed_on_one_thread(prism):
    """Those of Windows need that."""
    threads = {}

    def noting(name, result=None):
        return lambda *_, **__: threads.update({name: threading.current_thread()}) or result

    class Backend:
        name, voices_count, speaking, features, rate = "SAPI", 0, False, Mock(), 0.5
        __init__, speak, stop, __del__ = map(noting, ["open", "speak", "stop", "free"])
        voice = 0

    prism.best.side_effect = Backend
    with Voice(pytest.fail) as voice:
        voice.tell(opening())
        voice.hush()
    assert threads.keys() == {"open", "speak", "stop", "free"}
    assert set(threads.values()) == {threads["open"]} != {threading.main_thread()}


APPLE_PRISM = """
import os, threading, time
from pathlib import Path
from unittest.mock import Mock

PrismError = OSError

def on_main_thread(event):
    # As Prism's notes say: another thread waits for a run loop, which a console program lacks.
    if threading.current_thread() is not threading.main_thread():
        threading.Event().wait()
    with open("heard", "a", encoding="utf-8") as heard:
        print(event, file=heard)

class Context:
    def create_best(self):
        on_main_thread("open")
        while not Path("may-open").exists():  # It may ask for leave to use a Personal Voice.
            time.sleep(0.01)
        if Path("crash").exists():
            os._exit(1)
        Path("pid").write_text(str(os.getpid()))
        backend = Mock(voices_count=0, speaking=False, rate=0.5)
        backend.speak = lambda text, interrupt: on_main_thread(text)
        backend.stop = lambda: on_main_thread("stop")
        return backend
"""


@pytest.fixture
def heard_on_a_mac(tmp_path, monkeypatch):
    """Stands in for macOS and its voice. Returns a reader of what the voice was asked to do."""
    (tmp_path / "library").mkdir()
    (tmp_path / "library" / "prism.py").write_text(APPLE_PRISM)
    monkeypatch.syspath_prepend(tmp_path / "library")
    monkeypatch.setitem(sys.modules, "prism", None)  # So that the real one is put back.
    del sys.modules["prism"]
    monkeypatch.setattr("eights.frontends.speech.sys", SimpleNamespace(platform="darwin"))
    (heard := tmp_path / "heard").touch()
    return lambda: heard.read_text(encoding="utf-8").splitlines()


def test_on_macos_the_voice_has_a_main_thread_and_nothing_waits_for_it(heard_on_a_mac):
    with Voice(pytest.fail) as voice:
        voice.tell(reply := opening())
        voice.hush()
        voice.echo("ё")
        wait_for(lambda: heard_on_a_mac() == ["open"])
        Path("may-open").touch()
        wait_for(lambda: "ё" in heard_on_a_mac())
    assert heard_on_a_mac() == ["open", *reply.text, "Your turn:", "stop", "ё"]
    wait_for(lambda: not psutil.pid_exists(int(Path("pid").read_text())))


def test_on_macos_a_voice_that_crashes_is_told_and_started_again(heard_on_a_mac):
    Path("may-open").touch()
    Path("crash").touch()
    with Voice(complain := Mock()) as voice:
        voice.tell(opening())
        wait_for(lambda: complain.called)
        voice.echo("p")
        Path("crash").unlink()
        voice.tell(opening())
        wait_for(lambda: "Your turn:" in heard_on_a_mac())
    complain.assert_called_once()


def test_a_screen_reader_is_left_to_echo_keys(prism):
    prism.backend.features.supports_set_voice = False
    with Voice(pytest.fail) as voice:
        voice.tell(reply := opening())
        voice.echo("p")
    whole = "\n".join([*reply.text, "Your turn:"])
    assert prism.backend.method_calls == [call.speak(whole, interrupt=False)]


def test_with_speech_off_no_voice_is_opened(prism):
    with Voice(pytest.fail) as voice:
        voice.tell(opening(speech=False))
    prism.best.assert_not_called()


def test_a_voice_that_has_gone_is_replaced(prism):
    prism.best.side_effect = [Mock(voices_count=0, speak=Mock(side_effect=OSError)), prism.backend]
    with Voice(pytest.fail) as voice:
        voice.tell(opening())
    prism.backend.speak.assert_called_once()


def test_having_no_voice_is_told_once(prism, eights):
    prism.best.side_effect = ValueError
    run = eights("--plain --speech", "hand", "quit")
    assert run.out.startswith("If you hear things twice")
    assert run.err.count("no screen reader or system voice that it can use") == 1


def test_a_library_that_does_not_load_is_not_told_as_having_no_voice(prism, eights, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    for run in (eights("--plain --speech", "hand"), eights("--plain", "set speech on", "hand")):
        assert run.out.count("its speech library did not load") == 1
        assert "twice" not in run.out
        assert not run.err


def test_a_player_whose_reader_is_not_used_is_told_a_way_out_that_works(prism, eights):
    """The library cannot speak through VoiceOver, Narrator or an older Orca."""
    advice = eights("--plain --speech").out.partition("\n")[0]
    way_out = re.search(r"If two voices speak, mute your reader or type (.*)\.", advice)[1]
    prism.backend.speak.reset_mock()
    eights("--plain --speech", way_out, "hand")
    prism.backend.speak.assert_called_once()


def test_a_script_and_a_login_say_why_they_are_silent(prism, eights, monkeypatch):
    assert "cannot speak in a script" in eights("--speech").out
    monkeypatch.setenv("SSH_CONNECTION", "yes")
    assert "or over SSH" in eights("--plain --speech").out
    prism.best.assert_not_called()


def test_without_the_extra_it_says_how_to_add_it(eights, monkeypatch):
    monkeypatch.setattr(installation, "has", lambda extra: False)
    monkeypatch.setattr(installation, "can_have_speech", lambda: True)
    assert "needs the speech extra" in eights("--plain --speech").out


def test_turning_it_on_gives_advice_or_a_reason(prism, eights):
    assert "hear things twice" in eights("--plain", "set speech on").out
    assert "cannot speak in a script" in eights("", "set speech on").out


def test_the_editor_speaks_what_each_key_did():
    said = []
    editor = Editor(
        lambda typed: ["draw"], Player(given(POSITION)).conversation.say, 80, said.append
    )
    for key in ["d", " ", Key.BACKSPACE, Key.TAB, Key.HOME, Key.DELETE_WORD_RIGHT]:
        editor.press(key)
    assert said == ["d", "Space", "Deleted Space", "draw ", "d", "Deleted draw"]
