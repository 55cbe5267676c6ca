"""Whatever is typed or loaded gets an answer, never a traceback.

Set EIGHTS_FUZZ_EXAMPLES to run far more examples than the quick default, from a random start.
"""

import json
import os
import tempfile
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from eights import options, starting
from eights.commands.interpreter import Interpreter
from eights.commands.spelling import VOCABULARY
from eights.commands.table import COMMANDS, by_name
from eights.frontends import layout
from eights.frontends.json_lines import json_line
from eights.session import Session
from eights.storage.files import FileError
from eights.storage.keeper import Keeper
from eights.storage.saves import SaveFile

from .support import ROOT

EXAMPLES = int(os.environ.get("EIGHTS_FUZZ_EXAMPLES", 0))
fuzzing = settings(max_examples=EXAMPLES or 150, derandomize=not EXAMPLES)

WORDS = [*by_name(COMMANDS), *VOCABULARY, *options.SETTINGS, *options.NEW_GAME]
WORDS += [word for option in options.SETTINGS.values() for word in option.examples]
WORDS += "best of and yes i name 8 8d 1 0 20 a j q replace all default braille to # = - ?".split()
words = st.sampled_from(WORDS) | st.sampled_from(WORDS) | st.text(max_size=4)
lines = st.builds(
    lambda first, rest, joiner: joiner.join([first, *rest]),
    st.sampled_from(list(by_name(COMMANDS))) | words,
    st.lists(words, max_size=4),
    st.sampled_from([" ", " ", " ", " ", "", "_", ","]),
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=5,
)
SAMPLES = [
    (ROOT / "tests" / "saves" / f"{name}.json").read_bytes() for name in ("classic", "house")
]


def survives(interpreter, line):
    session = interpreter.session
    before = (session.table, list(session.table.game.moves))
    interpreter.completions(line)
    reply = interpreter.respond(line)
    text = "".join(layout.pieces(reply, session))
    assert text.replace("\n", "").replace("\a", "").isprintable()
    assert json.loads(json_line(reply, session))["text"] == reply.lines
    assert not reply.refusal or (session.table, session.table.game.moves) == before


@fuzzing
@given(st.lists(lines | st.just("play best") | st.text(), max_size=12))
@example(["set -", "set =", "set_verbosity", "save_x_replace", "\u24e2\u24d4\u24e3 x"])
def test_any_lines(typed):
    with tempfile.TemporaryDirectory() as folder:
        session = Session(Keeper(personal=True, autosave=False, folder=Path(folder)))
        starting.first_game(session, {"seed": "12", "hands": "1"})
        interpreter = Interpreter(session)
        for line in typed:
            survives(interpreter, line)


@st.composite
def damaged_saves(draw):
    data = draw(st.sampled_from(SAMPLES))
    if draw(st.integers(0, 3)) == 0:
        at = draw(st.integers(0, len(data)))
        return data[:at] + draw(st.binary(max_size=3)) + data[at + draw(st.integers(0, 30)) :]
    document = inner = json.loads(data)
    while True:
        key = draw(st.sampled_from(list(inner) if isinstance(inner, dict) else range(len(inner))))
        if not (inner[key] and isinstance(inner[key], dict | list) and draw(st.booleans())):
            break
        inner = inner[key]
    inner[key] = draw(json_values | st.sampled_from(["human", "expert", "draw", "pass", "3"]))
    return json.dumps(document).encode()


@fuzzing
@given(damaged_saves())
def test_any_save(data):
    Path("game.json").write_bytes(data)
    try:
        table = SaveFile(Path("game.json")).load()
    except FileError as error:
        assert str(error).startswith("Cannot open game.json: ")
        return
    session = Session(Keeper(personal=False, autosave=False))
    starting.resume(session, table)
    for line in ("undo", "play best", "history", "seed"):
        survives(Interpreter(session), line)
