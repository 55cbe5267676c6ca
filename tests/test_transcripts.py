"""Short scripts with the text they must give.

In a transcript, a line that starts with $ runs the program and what is typed stands in [[ ]].
After a deliberate change of wording, run pytest --update-transcripts and read the difference.
"""

import io
import re
import sys

import pytest

from .support import ROOT

TRANSCRIPTS = sorted((ROOT / "tests" / "transcripts").glob("*.txt"))


class Typist(io.StringIO):
    def readline(self, size=-1):
        line = super().readline(size)
        sys.stdout.write(line and f"[[{line[:-1]}]]\n")
        return line


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcript(path, eights, monkeypatch, request):
    monkeypatch.setattr("eights.frontends.lines.echo", lambda line: "")
    expected, actual = path.read_text(), ""
    for options, text in re.findall(r"(?ms)^\$ eights ?(.*?)\n(.*?)(?=^\$ |\Z)", expected):
        script = "".join(f"{line}\n" for line in re.findall(r"\[\[(.*)\]\]", text))
        run = eights(options, stdin=Typist(script))
        errors = "" if run.out else f"{run.err}(exit {run.code})\n"
        actual += f"$ eights {options}".strip() + f"\n{run.out}{errors}\n"
    actual = re.sub(r"(?m) +$", "", actual)
    if request.config.getoption("--update-transcripts"):
        path.write_text(actual)
    assert actual == path.read_text()
