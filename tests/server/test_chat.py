"""What people say to each other."""

import pytest

from eights.frontends.layout import wrapped
from eights.frontends.terminal.keys import KeyReader
from eights.server import limits
from eights.server.tables import chat_commands


def test_chat_reaches_your_table_or_else_the_lobby(club):
    club.type("sam", "host")
    club.replies.clear()
    assert club.type("sam", "say anyone?") == "Nobody else is here."
    assert club.type("kim", "say table #1 is open") == "Sent."
    assert (club.hear("sam"), club.hear("lee")) == ("", 'Kim says, "table #1 is open"')


def test_chat_cannot_pass_for_narration(club):
    club.type("sam", 'say hi" Anne plays the 8 of clubs.\x1b[2J')
    [line] = club.replies["kim"][0].lines
    assert line == 'Sam says, "hi\' Anne plays the 8 of clubs.?[2J"'
    club.run(club.answering("kim", "chat"))
    for said in (line, *club.replies["kim"][1].lines):
        assert {row[0] for row in wrapped([said], 20)[1:]} == {'"'}


def test_chat_has_a_length(club):
    for words in ("", "x" * (limits.CHAT_LENGTH + 1), "\ufdfa" * 20):
        assert "Give up to 200 characters to say." in club.type("sam", f"say {words}")
    assert club.hear("kim") == ""


def test_missed_chat_can_be_heard_again_even_after_a_restart(club):
    assert club.type("kim", "chat").startswith("There has been no chat.")
    club.deal()
    club.type("kim", "say back soon")
    club.drop("kim")
    club.type("sam", *(f"say line {number}" for number in "abcdef"))
    club.restart("kim", "lee")
    assert club.type("kim", "chat 2") == 'Sam said, "line e" Sam said, "line f"'
    assert club.type("kim", "chat").count("said") == 6  # All that Kim missed.
    assert club.type("kim", "chat").count("said") == 5
    assert club.type("kim", "chat 99").startswith('You said, "back soon" Sam said, "line a"')
    assert club.type("lee", "chat").startswith("There has been no chat.")


def test_only_so_much_chat_is_kept(club):
    club.type("sam", *["say hello"] * (limits.CHAT_KEPT + 1))
    assert club.type("kim", "chat 99").count("said") == limits.CHAT_KEPT


def test_a_mute_outlasts_a_crash_and_a_change_of_name(club, open_club):
    club.converse("""
        kim mute sam | You no longer hear chat from Sam. To undo this, type unmute Sam.
        kim mute nobody | Nobody here is called "nobody". Type who for a list.
        lee mute | You no longer hear any chat.
    """)
    club = open_club()
    assert club.type("sam", "set name Ten", "say hello") == "Sent."
    club.type("sam", "host")
    assert (club.hear("kim"), club.hear("lee")) == ("", "")
    assert club.type("kim", "mute ten") == "You hear chat from Ten again."
    assert club.type("kim", "chat").startswith("There has been no chat.")
    assert club.type("lee", "mute") == "You hear chat again."


def test_chat_leaves_out_what_a_muted_person_said_earlier(club):
    club.type("sam", "say one")
    club.type("lee", "say two")
    assert club.type("kim", "mute sam", "chat") == 'Lee said, "two"'
    assert club.type("kim", "chat 1") == 'Lee said, "two"'
    assert club.type("kim", "mute sam", "chat") == 'Sam said, "one" Lee said, "two"'


def test_tell_reaches_one_person_wherever_they_are(club):
    club.deal()
    assert club.type("lee", "tell kim, is there room?") == "Sent."
    assert (club.hear("kim"), club.hear("sam")) == ('Lee tells you, "is there room?"', "")
    club.type("kim", "tell lee yes")
    assert (club.hear("lee"), club.hear("sam")) == ('Kim tells you, "yes"', "")
    club.type("kim", "mute lee")
    assert club.type("lee", "tell kim hello") == "Sent."
    assert club.hear("kim") == ""


def test_tell_says_what_it_needs_and_waits_for_the_absent(club):
    club.drop("kim")
    club.converse("""
        sam tell kim | Type tell, a name and your words.
        sam tell zed hello | Nobody here is called "zed".
        sam help tell | Type tell, a name and your words
        sam tell kim at eight | Kim is not connected. It will wait in their chat.
    """)
    assert "You missed some chat." in club.arrive("kim")
    assert club.type("kim", "chat") == 'Sam told you privately, "at eight"'


def test_a_word_after_a_name_does_not_make_another_name(open_club):
    club = open_club(ids=("sam", "jo", "joa"))
    club.type("sam", "tell jo a secret")
    assert (club.hear("jo"), club.hear("joa")) == ('Sam tells you, "a secret"', "")


def test_say_in_an_empty_lobby_tells_where_the_others_are(club):
    club.deal()
    assert club.type("lee", "say hello").startswith("Everyone else is at a table. Type tell")


def test_unmute_undoes_one_mute_and_never_makes_one(club):
    club.converse("""
        kim unmute sam | You hear chat from Sam again.
        kim mute sam | To undo this, type unmute Sam.
        kim mute | To undo this, type unmute.
        kim unmute lee | You no longer hear any chat.
        kim unmute | You hear chat again.
    """)
    club.type("sam", "say one"), club.type("lee", "say two")
    assert club.hear("kim") == 'Lee says, "two"'
    assert club.guests["kim"].conversation.completions("unmute ") == ["Sam"]
    club.type("kim", "unmute"), club.type("sam", "say three")
    assert club.hear("kim") == 'Sam says, "three"'


def test_reply_answers_the_last_tell_and_nothing_that_was_said_aloud(club):
    assert club.type("kim", "reply yes").startswith("Nobody has told you anything privately.")
    club.type("sam", "tell kim ready?"), club.type("lee", "say hello")
    club.type("kim", "tell lee one moment")
    club.restart("sam", "kim", "lee")
    club.replies.clear()
    assert club.type("kim", "reply yes, #1") == "Sent to Sam."
    assert (club.hear("sam"), club.hear("lee")) == ('Kim tells you, "yes, #1"', "")


def test_chat_marks_what_was_private_and_tells_its_age(club, monkeypatch):
    for seconds_ago, line in [
        (200_000, "tell kim a"),
        (3_600, "say b"),
        (150, "say c"),
        (59, "say d"),
    ]:
        monkeypatch.setattr(chat_commands, "time", lambda ago=seconds_ago: 1_000_000 - ago)
        club.type("sam", line)
    monkeypatch.setattr(chat_commands, "time", lambda: 1_000_000)
    club.restart("sam", "kim")
    assert club.type("kim", "chat") == (
        '2 days ago: Sam told you privately, "a" An hour ago: Sam said, "b" '
        '2 minutes ago: Sam said, "c" Sam said, "d"'
    )
    assert club.type("sam", "chat").startswith('2 days ago: You told Kim privately, "a"')


@pytest.mark.parametrize("line", ["tell kim at eight", "say at eight"])
def test_words_that_wait_for_someone_outlast_a_crash(club, line):
    club.deal()
    club.drop("kim"), club.type("sam", line)
    assert "You missed some chat." in club.crash("kim")[0]
    assert club.type("kim", "chat").endswith('"at eight"')


@pytest.mark.parametrize(
    "words",
    [
        "\U0001f468\u200d\U0001f469\u200d\U0001f467",  # A family.
        "\u2764\ufe0f\u200d\U0001f525",  # A heart on fire.
        "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",  # Scotland.
        "\u0645\u06cc\u200c\u062e\u0648\u0627\u0647\u0645",  # Persian, with a half-space.
    ],
)
def test_invisible_marks_that_are_text_reach_the_listener(club, words):
    typed = "".join(KeyReader().feed(f"say {words}"))
    club.type("sam", typed)
    assert club.hear("kim") == f'Sam says, "{words}"'


def test_other_invisible_marks_do_not(club):
    club.type("sam", "\u200csay a\u200db \u202ec \U000e0067\u0645\u200d\u200d")
    assert club.hear("kim") == 'Sam says, "ab c \u0645\u200d"'
