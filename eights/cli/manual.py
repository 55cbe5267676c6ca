"""The manual, read from the files in eights/manual, which are also the source of the man pages.

Blank lines separate the blocks of a file. A block that starts with # is a heading, and with ## a
subheading. One that is all indented is an example, kept line by line. One with only its first line
unindented is an entry: a term, and what it means. Anything else is a paragraph.
"""

from collections.abc import Iterator
from importlib.resources import files
from typing import Literal, NamedTuple


class Block(NamedTuple):
    kind: Literal["heading", "subheading", "paragraph", "entry", "example"]
    text: str
    term: str = ""


def blocks(page: str) -> Iterator[Block]:
    source = files("eights").joinpath(f"manual/{page}.txt").read_text(encoding="utf-8")
    for block in source.strip().split("\n\n"):
        yield _block(block.strip("\n").splitlines())


def plain_lines(page: str) -> Iterator[str]:
    """A page with no markup, indent or line break that a reader would have to step over."""
    for place, block in enumerate(blocks(page)):
        if place and block.kind in ("heading", "subheading"):
            yield ""
        yield from (f"{block.term}: {block.text}" if block.term else block.text).splitlines()


def _block(lines: list[str]) -> Block:
    first, *others = lines
    bare = [line.strip() for line in lines]
    if first.startswith("#"):
        return Block("subheading" if first.startswith("##") else "heading", first.lstrip("# "))
    if first.startswith(" "):
        return Block("example", "\n".join(bare))
    if others and others[0].startswith(" "):
        return Block("entry", " ".join(bare[1:]), term=first)
    return Block("paragraph", " ".join(bare))
