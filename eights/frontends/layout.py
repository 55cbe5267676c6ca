"""A reply as the text to write."""

from ..commands.interpreter import Reply
from ..narration.words import wrapped
from ..options import width_in
from ..session import Session


def pieces(reply: Reply, session: Session, columns: int = 0) -> list[str]:
    """What to write, with a pause between pieces. Without `pace` there is just one.

    `columns` is the terminal's width, if there is a terminal.
    """
    settings = session.settings
    # A row that fills the last column makes some terminals add a blank one.
    limits = [max(columns - 1, 0), width_in(settings)]
    width = min(filter(None, limits), default=0)
    texts = ["".join(f"{row}\n" for row in wrapped([line], width)) for line in reply.lines]
    bell = "\a" if settings["bell"] == "on" and (reply.events or reply.refusal) else ""
    prompt = "\n".join(wrapped([reply.prompt.rstrip()], width)) + " " if reply.prompt else ""
    if pause(session) and texts:
        return [*texts[:-1], texts[-1] + bell + prompt]
    return ["".join(texts) + bell + prompt]


def pause(session: Session) -> float:
    return float(session.settings["pace"])
