"""The files that make up a page. Its own words come from the catalogues."""

import json
from pathlib import Path

from ...language.languages import codes, load
from ...language.sentences import SENTENCES
from ...language.speaking.speaker import Speaker
from ...messages import Message, Term
from ...options.settings import Settings

_FOLDER = Path(__file__).parent
_ALWAYS_THERE = ("repeat", "hint", "undo", "help")
_PLACE_FOR_LABELS = b'{"labels": "are put here"}'


def page_files(start_folder: str) -> dict[str, bytes]:
    """Each file by name. `start_folder` has the `start.js` that reaches the game."""
    paths = [*(_FOLDER / "shared").iterdir(), *(_FOLDER / start_folder).iterdir()]
    files = {path.name: path.read_bytes() for path in paths if path.is_file()}
    labels = {code.replace("_", "-"): _labels(code) for code in codes()}
    text = json.dumps(labels, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    files["index.html"] = files["index.html"].replace(_PLACE_FOR_LABELS, text.encode())
    return files


def _labels(code: str) -> dict[str, str]:
    say = Speaker(load(code), Settings()).say
    own = [key for key in SENTENCES if key.startswith("page_")]
    commands = {name: say(Message("choice", word=Term(name))) for name in _ALWAYS_THERE}
    return {key.removeprefix("page_"): say(Message(key)) for key in own} | commands
