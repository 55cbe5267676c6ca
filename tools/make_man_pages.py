"""Write the pages in man from those in eights/manual: python -m tools.make_man_pages"""

import re
import textwrap
from datetime import date
from pathlib import Path

from eights.cli.arguments import MANUAL_PAGES
from eights.cli.manual import Block, blocks


def path_of(page: str) -> Path:
    name = "eights" if page == "play" else f"eights-{page}"
    return Path(__file__).parent.parent / "man" / f"{name}.6"


def body(page: str) -> str:
    """All of the page but its first line, which holds the date."""
    lines = [f'.\\" Made from eights/manual/{page}.txt by tools/make_man_pages.py.', ".nh", ".ad l"]
    after_heading = False
    for block in blocks(page):
        if block.kind in ("paragraph", "example") and not after_heading:
            lines.append(".PP")
        lines += _roff(block)
        after_heading = block.kind in ("heading", "subheading")
    return "\n".join(lines) + "\n"


def _roff(block: Block) -> list[str]:
    if block.kind == "heading":
        return [f".SH {block.text.upper()}"]
    if block.kind == "subheading":
        return [f".SS {block.text}"]
    if block.kind == "example":
        return [".RS", ".EX", *map(_escaped, block.text.splitlines()), ".EE", ".RE"]
    rows = textwrap.wrap(block.text, 68, break_long_words=False, break_on_hyphens=False)
    term = [".TP", rf"\fB{_escaped(block.term)}\fR"] if block.term else []
    return [*term, *map(_escaped, rows)]


def _escaped(text: str) -> str:
    """So that what is shown can be typed: roff would make hyphens and quotes typographic."""
    plain = {"\\": r"\e", "-": r"\-", "'": r"\(aq", "`": r"\(ga", "~": r"\(ti", "^": r"\(ha"}
    text = "".join(plain.get(c, c if c.isascii() else rf"\[u{ord(c):04X}]") for c in text)
    return re.sub(r"^\.", r"\\&.", text)


if __name__ == "__main__":
    for page in MANUAL_PAGES:
        title = f".TH {path_of(page).stem.upper()} 6 {date.today()}"
        path_of(page).write_text(f"{title}\n{body(page)}", encoding="ascii", newline="\n")
