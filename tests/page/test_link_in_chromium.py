"""The page in Chromium, at a real server, with someone on stock ssh at the same table."""

import signal
import socket
import sys
import threading
from contextlib import suppress

import pytest

from ..server.real_server import Server, invite

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs a Unix terminal")

TWENTY_CARDS = "2c 3c 5c 9c jc kc 2d 4d 6d 8d 10d qd 3h 7h 10h kh as 4s 9s qs; 5h 6h 2s; top 7c"


class Network:
    """Carries the browser's connections to the server, until it is broken."""

    def __init__(self, port):
        self._to, self._sockets, self.is_down, self._lost = port, [], False, set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self.is_down:
                    near.close()
                    continue
                self._sockets += [near, far := socket.create_connection(("127.0.0.1", self._to))]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._lost:
                    target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)

    def lose_silently(self):
        """As when a phone sleeps: neither end is told."""
        self._lost = set(self._sockets)

    def cut(self):
        self.is_down = True
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        for each in [self._listener, *self._sockets]:
            each.close()


@pytest.fixture
def server():
    server = Server(web=True)
    server.network = Network(server.web_port)
    server.link = f"http://127.0.0.1:{{}}/#lee/{invite('Lee').replace(' ', '')}".format
    yield server
    server.network.close()
    server.stop(signal.SIGINT)
    for terminal in server.terminals:
        terminal.close(force=True)


@pytest.fixture
def lee(server, open_tab):
    tab = open_tab(server.link(server.web_port))
    tab.until("Welcome, Lee.")
    return tab


def seat(server, lee):
    """Lee hosts on the page and moves first. Sam is on ssh."""
    sam = server.connect("sam")
    lee.until("Sam has connected.")
    lee.type("host hands 1 hints", "You host")
    sam.ask("join", "Lee will start")
    lee.until("Sam")
    lee.press("Start", "Hand 1")
    return sam


def play_to_the_end(sam, lee, take_turn):
    """Sam's question is answered only after any move of Lee's, so it tells whose turn it is."""
    while "New game" not in lee.choices:
        if lee.choices:
            take_turn()
            continue
        sam.ask("seed", "is secret until", "This is game")
        if sam.until("\nYour turn: ", "\nWaiting: ", "\nGame over: ") == 0:
            sam.ask("play best", "\nYou (play|draw|pass|take)")
    sam.ask("stats", "Classic against people: you (won|lost) 1 game")
    assert "Game over:" in lee.heard[-1]
    assert not [block for block in lee.heard if "nothing was done" in block]


def test_a_whole_game_by_buttons_alone(server, lee):
    sam = server.connect("sam")
    sam.ask("host hands 1 hints", "You host")
    lee.press("Join Sam", "Sam will start")
    sam.ask("start", "Hand 1")
    lee.until("Hand 1")
    play_to_the_end(sam, lee, lambda: lee.press(lee.choices[0]))
    assert "Hand 1" in lee.press("New game")


def test_a_whole_game_by_keyboard_alone(server, lee):
    def take_turn():
        assert lee.focus == "line" and lee.page.title() == "Your turn - Eights"
        lee.type_where_the_focus_is(lee.choices[0].lower())

    keys, sam = lee.page.keyboard, server.connect("sam")
    keys.press("Tab"), keys.press("Tab"), keys.type("host hands 1 hints\n")
    lee.until("You host")
    sam.ask("join", "Lee will start")
    keys.type("start\n")
    lee.until("Hand 1")
    play_to_the_end(sam, lee, take_turn)
    keys.type("stats\n"), keys.type("who\n"), keys.press("ArrowUp"), keys.press("ArrowUp")
    assert lee.page.input_value("#line") == "stats"


def test_news_takes_neither_the_focus_nor_what_is_typed(server, lee):
    sam = seat(server, lee)
    lee.page.fill("#line", "sco")
    sam.ask("say hello", "Sent.")
    assert lee.until("hello") == 'Sam says, "hello"\nYour turn:'
    assert (lee.focus, lee.page.input_value("#line")) == ("line", "sco")


def test_when_the_focused_button_goes_the_first_choice_has_the_focus(lee):
    lee.type("new setup 4h 9h kh 2c; 5h 3s 6s; top 7h")
    lee.press("4 of hearts")
    assert lee.focus == "King of hearts"
    lee.page.keyboard.press("Tab")
    lee.page.evaluate("document.querySelector('#commands button').click()")
    lee.until("5 of hearts")
    assert lee.focus == "9 of hearts"


def test_a_press_just_after_the_buttons_change_makes_no_move(lee):
    lee.type("new setup 4h 9h kh 2c; 5h 3s 6s; top 7h")
    lee.press("King of hearts")
    lee.page.keyboard.press("Enter")
    assert "Hearts: 4, 9." in lee.type("hand")


def test_a_stale_button_makes_no_move(server, lee):
    lee.type("new setup 4h 9h kh 2c; 5h 3s 6s; top 7h")
    lee.let_time_pass()
    click = "document.querySelector('#{} button').click();".format
    lee.page.evaluate(click("commands") + click("choices"))  # Both go before the first is answered.
    lee.until("nothing was done")
    assert "Hearts: 4, 9, king." in lee.type("hand")


def test_a_dropped_connection_comes_back_in_mid_turn(server, open_tab):
    lee = open_tab(server.link(server.network.port))
    sam, hand = seat(server, lee), lee.type("hand")
    server.network.cut()
    sam.ask("say still there?", "Sent.")
    lee.until("There is no connection.")
    assert "There is no connection." in lee.type("hand")
    server.network.is_down = False
    assert lee.until("again") == 'Connected again.\nSam says, "still there?"\nYour turn:'
    assert lee.page.input_value("#line") == "hand" and lee.type("hand") == hand
    sam.ask("who", "Lee")
    assert b"disconnected" not in sam.log and b"is back" not in sam.log


def test_a_page_that_wakes_with_a_dead_socket_says_what_was_not_sent(server, open_tab):
    lee = open_tab(server.link(server.network.port))
    sam = seat(server, lee)
    server.network.lose_silently()
    lee.page.fill("#line", "say hello"), lee.page.keyboard.press("Enter")
    sam.ask("say wake up", "Sent.")
    lee.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert lee.until("wake up").startswith("That was not sent")
    assert lee.page.input_value("#line") == "say hello"


def test_the_page_outlasts_a_restart_of_the_server(server, lee):
    seat(server, lee)
    hand = lee.type("hand")
    server.restart()
    lee.until("The server is stopping."), lee.until("Welcome, Lee.")
    assert lee.type("hand").startswith(hand.removesuffix("Your turn:"))


def test_a_replaced_page_comes_back_only_when_asked(server, lee, open_tab):
    second = open_tab(server.link(server.web_port))
    lee.until("connected again elsewhere")
    lee.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    second.until("Welcome"), second.type("who", "Nobody else")
    lee.press("Connect again", "Welcome, Lee.")
    second.until("connected again elsewhere")


def test_markup_stays_text(server, lee):
    assert "<b>Lee</b>" in lee.type("set name <b>Lee</b>")
    markup, sam = "<img src=x onerror=alert(1)><b>hi</b>", seat(server, lee)
    sam.ask(f"say {markup}", "Sent.")
    assert markup in lee.until("Sam says")
    assert lee.page.locator("#transcript p *").count() == 0


def test_the_page_starts_in_the_browsers_language_and_follows_the_players(server, open_tab):
    lee = open_tab(server.link(server.web_port), locale="de-AT")
    lee.until("Willkommen")
    assert (lee.page.get_attribute("html", "lang"), lee.choices[-1]) == ("de", "Neues Spiel")
    lee.type("set language es")
    assert (lee.page.get_attribute("html", "lang"), lee.choices[-1]) == ("es", "Nueva partida")
    assert "Eights" in lee.page.title() and "Para jugar" in lee.press("Ayuda")


def test_sound_and_speech_come_only_when_they_are_turned_on(server, open_tab):
    spy = """window.made = []; speechSynthesis.speak = (words) => made.push(words.text.trim());
        OscillatorNode.prototype.stop = () => made.push("note")"""
    lee = open_tab(server.link(server.web_port), before=spy)
    lee.until(), lee.type("xyzzy"), lee.type("set sound on")
    assert lee.page.evaluate("made") == []
    lee.type("xyzzy")
    told = lee.type("set speech on")
    assert lee.page.evaluate("made") == ["note", told]


@pytest.mark.parametrize(
    ("width", "height", "looks"),
    [
        (320, 568, {"color_scheme": "light"}),
        (320, 256, {"color_scheme": "dark"}),  # A desktop at 400% zoom.
        (1280, 800, {"forced_colors": "active"}),
    ],
)
def test_it_fits_and_axe_finds_nothing(server, open_tab, width, height, looks):
    size = {"width": width, "height": height}
    lee = open_tab(server.link(server.web_port), viewport=size, **looks)
    lee.until(), lee.type(f"new setup {TWENTY_CARDS}"), lee.type("set language russian")
    boxes = [each.bounding_box() for each in lee.page.locator("button, input").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    assert lee.page.evaluate("document.documentElement.scrollWidth") <= width
    assert lee.axe_findings() == []
