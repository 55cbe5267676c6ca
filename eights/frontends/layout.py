"""A reply as the text to write."""

from collections.abc import Iterable

from ..conversation import Reply
from ..language.speaking.speaker import NO_BREAK, Quotation, has_chat
from .braille_row import with_cursor_row


def wrapped(lines: Iterable[str], width: int) -> list[str]:
    """The lines broken at spaces to fit the width. A width of 0 is no limit."""
    return [row.replace(NO_BREAK, " ") for line in lines for row in _rows(line, width)]


def _rows(line: str, width: int) -> list[str]:
    if not width or len(line) <= width:
        return [line]
    from textwrap import wrap

    is_chat = isinstance(line, Quotation)
    if max(map(len, line.split(" "))) > width:  # Words kept together must still fit.
        line = line.replace(NO_BREAK, " ")
    return wrap(
        line,
        width,
        break_on_hyphens=False,
        break_long_words=is_chat,
        subsequent_indent='"' if is_chat else "",
    )


def pieces(reply: Reply, columns: int = 0) -> list[str]:
    """What to write, with a pause between pieces. Without `pace` there is just one.

    `columns` is the terminal's width, if there is a terminal.
    """
    settings, lines, prompt = reply.settings, list(reply.lines), reply.prompt
    # A row that fills the last column makes some terminals add a blank one.
    width = min(filter(None, [max(columns - 1, 0), settings.width]), default=0)
    if settings.braille and prompt:
        lines, prompt = with_cursor_row(reply, width)
    texts = ["".join(f"{row}\n" for row in wrapped([line], width)) for line in lines]
    bell = "\a" if _rings(reply) else ""
    prompt = "\n".join(wrapped([prompt.rstrip()], max(width - 1, 0))) + " " if prompt else ""
    if settings.pace and texts:
        return [*texts[:-1], texts[-1] + bell + prompt]
    return ["".join(texts) + bell + prompt]


def _rings(reply: Reply) -> bool:
    if reply.settings.bell == "turn":
        return reply.turn_has_come
    return bool(reply.settings.bell and (reply.events or reply.refusal or has_chat(reply.lines)))
