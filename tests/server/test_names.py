"""Names: any one alphabet, no impersonation, and what a damaged file does to them."""

import pytest

from eights.server import limits
from eights.server.tables.seating import Role

GOOD = "Søren Łukasz Иван Νίκος Արամ محمد שרה राजू สมชาย 山田さくら 민수 Nguyễn R2d2".split()
GOOD += "Anne Leo Sofía Анна Jean-Luc O'Neil रामा".split()
BAD = {
    "two alphabets": "S\u0430m",
    "two words": "Sam Smith",
    "a digit first": "2sam",
    "punctuation": "Sam:",
    "a closing hyphen": "Sam-",
    "two signs together": "Sam-'o",
    "too long": "x" * 21,
    "an invisible letter": "\u3164",
    "heaped accents": "Z\u0335\u0336oe",
    "a script not used for identifiers": "\u13da\u13aa\u13b7",
    "nothing": "default",
}
LOOK_ALIKES = [
    ("Sam", "SAM"),
    ("Sam", "S\u00e1m"),
    ("Sam", "Sarn"),
    ("Sam", "\uff33am"),
    ("Sam", "\ua731\u1d00\u1d0d"),
    ("Soren", "S\u00f8ren"),
    ("Bill", "BiII"),
    ("Bob", "B0b"),
    ("Coco", "\u0421\u043e\u0441\u043e"),
    ("\u0412\u0435\u0440\u0430", "Bepa"),
    ("Tom", "\u03a4\u039f\u039c"),
    ("\u0422\u043e\u043c", "\u03a4\u039f\u039c"),
    ("សុខ", "សុខ\u17b4"),
    ("Jean-Luc", "Jeanluc"),
    ("O'Neil", "Oneil"),
    ("Bo", "You"),
]


@pytest.mark.parametrize("name", GOOD)
def test_a_name_may_be_in_any_one_alphabet(club, name):
    assert club.type("kim", f"set name {name}") == f"Name {name}."
    assert f"chat from {name}." in club.type("sam", f"mute {name.lower()}")
    assert f"Welcome, {name}." in club.restart("kim")[0]
    assert club.log == [f"Kim is now called {name}."]


def test_what_is_not_a_name(club):
    for fault, name in BAD.items():
        assert "digits, in one alphabet" in club.type("kim", f"set name {name}"), fault


@pytest.mark.parametrize(("name", "alike"), LOOK_ALIKES)
def test_no_name_passes_for_another_by_either_route(open_club, name, alike):
    club = open_club(ids=["kim"])
    assert f"Welcome, {name}." in club.arrive("owner", name)
    assert "is taken, or is too like another" in club.type("kim", f"set name {alike}")
    club.arrive("other", alike)
    assert club.guests["other"].player.name.endswith(" B")


def test_a_made_up_name_can_be_typed_and_never_ends_in_a_digit(club):
    wanted = ["sam", "SAM", "\x1b../..", "", "x" * 99, "x" * 99]
    for number, name in enumerate(wanted):
        club.arrive(f"key{number}", name)
    names = [club.guests[f"key{number}"].player.name for number in range(len(wanted))]
    assert names == ["Sam B", "SAM C", "Guest B", "Guest C", "X" + "x" * 19, f"X{'x' * 17} B"]
    assert "chat from SAM C." in club.type("kim", "mute sam c")
    assert "Name Sam." not in club.type("key0", "set name Sam")


def test_a_name_is_freed_by_a_change_but_not_changed_at_a_table(club):
    assert "Type leave first" in club.type("sam", "host", "set name Max")
    club.type("kim", "set name Max")
    assert club.type("lee", "set name Kim") == "Name Kim."


def test_damage_to_a_players_own_files_frees_no_name(club):
    club.type("sam", "mute kim", "set bell on")
    club.stop()
    paths = list(club.folder.glob("players/sam/*.json"))
    for path in paths:
        path.write_bytes(b"\0\xff")
    club.restart()
    assert "Welcome, Sam B." in club.arrive("other", "sam")
    assert "Welcome, Sam." in club.arrive("sam", "whoever")
    assert [any(f"Cannot open {path}" in line for line in club.log) for path in paths] == [True] * 2


def test_a_damaged_file_of_names_is_set_aside_and_players_keep_their_things(club):
    club.type("sam", "host", "start"), club.type("kim", "set name Max")
    club.type("lee", "mute sam", "new 3")
    club.stop()
    (club.folder / "names.json").write_bytes(b"\0\xff")
    club.restart()
    assert club.log[-1].endswith("It is set aside as names.json.damaged-1.")
    assert "Welcome, Sam." in club.arrive("sam", "whoever")
    assert "Welcome, Max." in club.arrive("kim", "whoever")
    assert "Resuming game 3" in club.arrive("lee")
    assert club.guests["lee"].player.muted == {"sam"}


def test_room_is_made_only_by_forgetting_someone_with_no_games(club, monkeypatch):
    monkeypatch.setattr(limits, "KNOWN_PLAYERS", 3)
    club.type("sam", "new")
    roster = club.lobby.roster
    assert (roster.is_full_for("max"), roster.is_full_for("kim")) == (True, False)
    assert [roster.forget_one(in_use={"kim"}) for _ in range(2)] == [True, False]
    assert (list(roster.players), roster.named("lee")) == (["sam", "kim"], None)
    assert club.log == ["To make room, the name Lee is freed. It had no games."]


def test_a_vowel_sign_is_not_an_accent(club):
    assert club.type("kim", "set name राम") == "Name राम."
    assert club.type("lee", "set name रीमा") == "Name रीमा."
    assert "chat from रीमा." in club.type("sam", "mute रीमा")
    assert club.type("lee", "set name रामा") == "Name रामा."
    assert "chat from रामा " in club.type("sam", "mute रामा")


@pytest.mark.parametrize(
    "name", ["Please", "Please B", "Table B", "Two", "Game", "Jean-Luc", "O'Neil", "Jo's", "रामा"]
)
def test_every_command_reaches_every_name(club, name):
    if name == "Please B":
        club.arrive("namesake", "Please")
    club.arrive("odd", name.removesuffix(" B"))
    assert club.guests["odd"].player.name == name
    club.type("odd", "host")
    assert "You are watching table 1." in club.type("lee", f"watch {name}")
    assert "You are at table 1." in club.type("sam", f"join {name}")
    assert f"chat from {name}." in club.type("sam", f"mute {name.lower()}, please")
    club.type("odd", "start")
    club.drop("odd")
    assert f"plays for {name}" in club.type("sam", f"standin {name}")
    assert name in club.type("sam", f"kick {name}")
    club.type("sam", "yes")
    assert club.lobby.rooms[1].seating.with_role(Role.BARRED) == [club.lobby.roster.players["odd"]]
    assert name in club.type("sam", f"allow {name}")
    assert not club.lobby.rooms[1].seating.with_role(Role.BARRED)


def test_a_word_that_is_nobodys_name_keeps_its_meaning(club):
    club.type("sam", "host")
    assert "You are at table 1." in club.type("kim", "join table one please")
    assert club.type("lee", "mute please") == club.type("kim", "mute")


def test_tell_me_still_asks_the_game(club):
    club.deal()
    for asked, command in {"tell me the score": "score", "ok, tell me my cards": "hand"}.items():
        assert club.type("sam", asked) == club.type("sam", command)
    assert club.type("sam", "tell Kim the score") == "Sent."


def test_back_is_offered_as_undo_away_from_a_server(eights):
    assert "Take back your last move?" in eights("--seed 1", "play best", "back").out


def test_everyday_lines_about_people(club):
    club.deal()
    assert club.type("sam", "is Kim away?") == club.type("sam", "who")
    assert club.type("sam", "I need to step away for a bit") == "Let a computer play for you?"
    club.type("sam", "yes")
    assert club.type("sam", "I have returned, give me my seat") == "Take your seat back?"
    assert club.type("sam", "I want to turn braille on").startswith("Change your settings to")
