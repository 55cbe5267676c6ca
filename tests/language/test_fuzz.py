"""Whatever is typed or loaded gets an answer, never a traceback, and no advice leads nowhere.

Set EIGHTS_FUZZ_EXAMPLES to run far more examples than the quick default, from a random start.
"""

import json
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from eights.cli import arguments
from eights.conversation import Conversation
from eights.engine import RULE_SETS, RulesError, Setup
from eights.frontends import layout
from eights.frontends.json_lines import json_line
from eights.language.languages import codes, load
from eights.language.reading.card_reader import card_reader
from eights.messages import RefusalError
from eights.play import starting
from eights.play.commands.all_commands import COMMANDS
from eights.play.outcome import Outcome
from eights.play.session import Session
from eights.storage.errors import FileError
from eights.storage.profile import Profile
from eights.storage.save_file import SaveFile

from ..support import ROOT

EXAMPLES = int(os.environ.get("EIGHTS_FUZZ_EXAMPLES", 0))
SCRAPS = (
    "8 8d 1 0 20 32 a j q 7s # = - ? / ; , + ' skip=8 wild= -1 1,5 \u0663 \u00b2 top stock".split()
)


def fuzzing(quick):
    return settings(max_examples=EXAMPLES or quick, derandomize=not EXAMPLES)


def random_line(random, language):
    """Mostly the language's own words, in any order, some of them misspelt."""
    own = language.vocabulary
    commands = [
        own.commands[name].split("|")[0] for name in COMMANDS if name not in ("review", "hint")
    ]
    terms = [
        word
        for name, spelled in own.terms.items()
        for word in spelled.split("|")
        if name != "expert"
    ]
    pools = [terms, terms, list(card_reader(language).lexicon), SCRAPS, commands]
    first = random.choice(
        [commands, commands, [language.term("new"), language.term("set")], *pools]
    )
    words = [random.choice(pool) for pool in [first, *random.choices(pools, k=random.randrange(5))]]
    if random.random() < 0.4:
        at = random.randrange(len(words))
        slip = random.randrange(len(words[at]))
        words[at] = words[at][:slip] + random.choice(["", "s", "e"]) + words[at][slip + 1 :]
    return random.choice([" "] * 6 + ["", "_", ","]).join(words)


def survives(conversation, line):
    session = conversation.session
    before = (session.viewpoint.table, list(session.viewpoint.table.game.moves), session.settings)
    conversation.completions(line)
    reply = conversation.respond(line)
    text = "".join(layout.pieces(reply))
    assert text.replace("\n", "").replace("\a", "").isprintable()
    assert json.loads(json_line(reply))["text"] == reply.text
    assert (
        not reply.refusal
        or (session.viewpoint.table, session.viewpoint.table.game.moves, session.settings) == before
    )
    return reply


def start(folder, code, rules):
    session = Session(Profile(True, False, Path(folder)), COMMANDS, {"language": code})
    conversation = Conversation(session)
    conversation.reply(starting.first_game(session, {"seed": 12, "rules": rules}))
    return conversation


@pytest.mark.parametrize("code", codes())
@fuzzing(12)
@given(st.integers(), st.sampled_from(["classic", "switch"]), st.lists(st.text(), max_size=3))
@example(
    0, "classic", ["set -", "set =", "set_verbosity", "save_x_replace", "\u24e2\u24d4\u24e3 x"]
)
def test_any_lines(code, seed, rules, texts):
    random = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        conversation = start(folder, code, rules)
        for line in [*texts, *(random_line(random, load(code)) for _ in range(30))]:
            survives(conversation, "play best" if random.random() < 0.1 else line)


@pytest.mark.parametrize("code", codes())
@fuzzing(8)
@given(st.integers())
def test_whatever_is_suggested_is_accepted_at_that_moment(code, seed):
    random = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        conversation = start(folder, code, "classic")
        for _ in range(30):
            line = random.choice(["play best", "play 8", *[random_line(random, load(code))] * 5])
            conversation.respond(line)
            if conversation.session.asked.yes:
                assert conversation.respond("yes").refusal is None, line


HOUSE_PIECES = (
    "wild draw-two draw-five skip cancel no- none multiple = = + , , J 8 10 QH 1 X".split()
)
SETUP_PIECES = "8C 4D 5S 10H 8 X / / / top stock only".split()


@fuzzing(200)
@given(
    st.lists(st.sampled_from(HOUSE_PIECES)).map("".join),
    st.lists(st.sampled_from(SETUP_PIECES)).map(" ".join),
)
def test_any_house_rules_and_setup(house, setup):
    with suppress(RulesError):
        rules = RULE_SETS["switch"].vary(house=house)
        assert rules.vary(house=["none", "no-wild", *map(str, rules.house)]) == rules
    with suppress(ValueError):
        assert Setup.parse(str(Setup.parse(setup))) == Setup.parse(setup)
    for option in (f"--house={house}", f"--setup={setup}"):
        with suppress(RefusalError):
            session = Session(Profile(False, False), COMMANDS)
            assert starting.first_game(session, arguments.parse([option], load("en")).values)


ARGUMENTS = "--seed --house --save --json --level --help -h -x -- --sead --cards".split()
ARGUMENTS += "simulate replay 3 -1 skip".split()


@fuzzing(100)
@given(st.lists(st.sampled_from(ARGUMENTS) | st.text(max_size=4), max_size=5))
def test_any_command_line(argv):
    try:
        assert arguments.parse(argv, load("en")).mode in ("play", "simulate", "replay")
    except RefusalError as refusal:
        assert refusal.code == "bad_value"


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=5,
)
SAMPLES = {
    f"{path.parent.name}/{path.stem}": path.read_bytes()
    for path in sorted((ROOT / "tests" / "storage" / "samples").glob("*/*.json"))
}
LIKELY = [
    "human",
    "expert",
    "draw",
    "pass",
    "3",
    "104",
    "skip=8",
    "switch",
    "4H / 5S / top 9H",
    "zz",
]


@st.composite
def damaged(draw, pattern):
    data = draw(
        st.sampled_from([data for name, data in SAMPLES.items() if re.search(pattern, name)])
    )
    if draw(st.integers(0, 3)) == 0:
        at = draw(st.integers(0, len(data)))
        return data[:at] + draw(st.binary(max_size=3)) + data[at + draw(st.integers(0, 30)) :]
    document = inner = json.loads(data)
    while True:
        key = draw(st.sampled_from(list(inner) if isinstance(inner, dict) else range(len(inner))))
        if not (inner[key] and isinstance(inner[key], dict | list) and draw(st.booleans())):
            break
        inner = inner[key]
    inner[key] = draw(json_values | st.sampled_from(LIKELY))
    return json.dumps(document).encode()


@fuzzing(150)
@given(damaged("classic|house|switch|setup"))
def test_any_save(data):
    Path("game.json").write_bytes(data)
    try:
        table = SaveFile(Path("game.json")).load()
    except FileError as error:
        assert error.message.key == "cannot_open"
        return
    session = Session(Profile(personal=False, autosaves=False), COMMANDS)
    session.sit(table)
    conversation = Conversation(session)
    conversation.reply(Outcome(session.viewpoint.recap()).then(session.catch_up()))
    for line in ("undo", "play best", "history", "seed"):
        survives(conversation, line)


@fuzzing(60)
@given(damaged("settings"), damaged("stats"))
def test_any_settings_and_stats(stored_settings, stats):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.json").write_bytes(stored_settings)
        Path(folder, "stats.json").write_bytes(stats)
        session = Session(Profile(True, False, Path(folder)), COMMANDS)
        starting.first_game(session, {})
        for line in ("set", "stats", "set sort rank"):
            survives(Conversation(session), line)
