"""The cursor's row, which is all that a braille display shows until its reader pans."""

from ..conversation import Reply
from ..engine.events import HandEnd
from ..language.languages import load
from ..language.speaking.speaker import Quotation, Speaker
from ..narration.prompts import short_prompt

USUAL_CELLS = 40
# liblouis has no caret in its Spanish table, but every table has a star.
MORE_ABOVE, HAND_ENDED_ABOVE = "*", "***"


def with_cursor_row(reply: Reply, width: int) -> tuple[list[str], str]:
    """The lines above the row, and the row: the prompt, after as much of the news as fits."""
    room = (width or USUAL_CELLS) - 2  # A space and the cursor follow the prompt.
    lines, row = list(reply.lines), reply.prompt.rstrip()
    if _can_share_row([*lines, row], room):
        return [], " ".join([*lines, row])
    sign = HAND_ENDED_ABOVE if HandEnd in map(type, reply.events) else MORE_ABOVE
    sign = " ".join([sign, *reply.warnings])
    if not _can_share_row([sign, row], room):
        *earlier, last = _question(reply).split(" ")
        _, question = _filled(sign, earlier, last, room)
        return [*lines, row], question
    return _filled(sign, lines, row, room)


def _filled(sign: str, before: list[str], row: str, room: int) -> tuple[list[str], str]:
    """Move the last of `before` onto the row while they fit. Returns the rest, and the row."""
    while before and _can_share_row([sign, before[-1], row], room):
        row = f"{before.pop()} {row}"
    return before, f"{sign} {row}"


def _can_share_row(texts: list[str], room: int) -> bool:
    """Chat keeps its own row, so that it cannot pass for a prompt."""
    return Quotation not in map(type, texts) and len(" ".join(texts)) <= room


def _question(reply: Reply) -> str:
    """The prompt without its choices."""
    view, settings = reply.view, reply.settings
    if not (view and view.legal) or reply.typist is None:
        return reply.prompt.rstrip()
    speaker = Speaker(load(settings.language), settings)
    return speaker.say(short_prompt(view, reply.pending_wild is not None))
