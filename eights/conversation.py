"""A line in, a reply out. Front ends play through this, and never look into its session."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from .engine import Card, Event, Suit, View
from .engine.cards import cards_in
from .language.languages import ENGLISH, load
from .language.reading.moment import Moment
from .language.reading.unreadable import UnreadableError
from .language.speaking.speaker import NO_BREAK, Speaker, has_chat
from .messages import Code, Cue, Line, Message, RefusalError
from .narration import situation
from .narration.cues import cues_for
from .options.settings import Settings
from .play.command import Kind
from .play.outcome import Asked, Outcome
from .play.requests import END_OF_INPUT, Request
from .play.session import Session

if TYPE_CHECKING:
    from .players.advice import Advice
    from .players.review import Finding

LINE_LIMIT = 1000
# Windows PowerShell pipes a question mark for each letter outside ASCII.
_LOST_LETTERS = re.compile(r"(?<![\w?])\?\?|\w\?+\w|^\W*\?\w{2}.*\?")


class Button(NamedTuple):
    """A choice on the page. Its request may be given to `answer` until the next reply."""

    label: str
    request: Request
    suit: Suit | None = None


class Reply(NamedTuple):
    """All that a front end needs, so that none has to look into the session."""

    lines: list[str]
    """With no-break spaces where a row must not end. `text` has none."""
    prompt: str
    settings: Settings
    events: Sequence[Event]
    refusal: Code | None = None
    ends: bool = False
    cues: tuple[Cue, ...] = ()
    view: View | None = None
    """None when there is no game. Its moves are only those of any `pending_wild`."""
    pending_wild: Card | None = None
    advice: "Advice | None" = None
    findings: "list[Finding] | None" = None
    typist: str | None = ""
    """Whose earlier lines the Up key recalls. None while a shared keyboard changes hands."""
    turn_has_come: bool = False
    """Whether its news brings the player's turn at a shared table."""
    par: tuple[int, ...] | None = None
    """The expert's scores by seat, in the reply that ends a daily game."""
    warnings: Sequence[str] = ()
    """In braille, the signs for the news that must not be left off the cursor's row."""
    choices: Sequence[Button] = ()
    """The buttons to show. This and `cards` are empty unless the venue has buttons."""
    cards: Sequence[str] = ()
    """The top card and the player's hand, in words that they can browse."""

    @property
    def text(self) -> list[str]:
        return [line.replace(NO_BREAK, " ") for line in self.lines]


class Conversation:
    def __init__(self, session: Session, scripted: bool = False) -> None:
        """In a script, a move after the end of the game ends the run."""
        self.session, self.scripted = session, scripted
        self._view: View | None = None
        """The view in the last reply, which is what the player's next line answers."""
        self._speaker_for = Settings(), Speaker(load(ENGLISH), Settings())

    @property
    def _speaker(self) -> Speaker:
        settings = self.session.settings
        if settings != self._speaker_for[0]:
            self._speaker_for = settings, Speaker(load(settings.language), settings)
        return self._speaker_for[1]

    def say(self, line: Line) -> str:
        return self._speaker.say(line).replace(NO_BREAK, " ")

    def respond(self, line: str) -> Reply:
        """Read a line, carry it out, and give the news that follows."""
        try:
            request = self.read(line)
        except RefusalError as refusal:
            return self.reply(Outcome.refusing(refusal))
        return self.reply(self.answer(request))

    def answer(self, request: Request) -> Outcome:
        """Carry out a request and add the news. A server does the two apart, to save between."""
        outcome = self.carry_out(request)
        is_done = outcome.refusal or outcome.ends
        return outcome if is_done else outcome.then(self.session.catch_up())

    def carry_out(self, request: Request) -> Outcome:
        is_move = self.session.commands[request.command].kind is Kind.MOVE and not request.is_guess
        if not (self.scripted and is_move and self._view and self._view.over):
            return self.session.carry_out(request)
        farewell = self.session.carry_out(END_OF_INPUT)
        return farewell._replace(lines=[*farewell.lines[:-1], Message("game_is_over")])

    @property
    def interruption(self) -> Request:
        """What Control C means: put a wild card back, or else quit. A second one confirms."""
        asked = self.session.asked
        if asked.yes == END_OF_INPUT:
            return END_OF_INPUT
        return Request("cancel" if asked.wild else "quit")

    def interrupt(self) -> Reply:
        return self.reply(self.answer(self.interruption))

    def finish(self) -> Reply:
        return self.reply(self.answer(END_OF_INPUT))

    def parting(self, last_words: Message) -> Reply:
        """The reply with which a front end ends the conversation of its own accord."""
        return Reply([self.say(last_words)], "", self.session.settings, [], ends=True)

    def take_notices(self) -> list[Line]:
        """Any trouble with the player's files that they have yet to hear of."""
        notices = self.session.profile.notices
        taken = list(notices)
        notices.clear()
        return taken

    def allow_putting_off(self) -> None:
        """For a front end that holds its replies back, and calls `save` before it shows them."""
        self.session.autosave.allow_putting_off()

    @property
    def has_put_off_saving(self) -> bool:
        return self.session.autosave.is_behind

    def save(self) -> Reply | None:
        """Save the moves that were put off. Returns the refusal if a script's moves are lost."""
        session, autosave = self.session, self.session.autosave
        try:
            if autosave.is_behind:
                session.save()
        except RefusalError as refusal:
            return self.reply(Outcome.refusing(refusal))
        if autosave.trouble and autosave.file and autosave.file.is_given:
            self.take_notices()
            return self.reply(Outcome([autosave.trouble], refusal="file", ends=True))
        return None

    def reply(self, outcome: Outcome) -> Reply:
        """The outcome in the player's words, with any notices and the prompt."""
        session, speaker, asked = self.session, self._speaker, self.session.asked
        settings, viewpoint = session.settings, session.viewpoint if session.has_game else None
        lines = speaker.lines([*self.take_notices(), *outcome.lines])
        if settings.braille and has_chat(lines):  # Chat never stands on the cursor's row.
            lines.append(speaker.say(Message("chat_above")))
        was_playing = bool(self._view and not self._view.over)
        view = self._view = asked.choices(viewpoint.view) if viewpoint else None
        due = viewpoint.prompt(asked, outcome.events) if viewpoint else session.venue.idle_prompt()
        is_new_turn = bool(outcome.events and view and view.legal and not view.drawn)
        reply = Reply(
            lines,
            "" if outcome.ends else speaker.say(Message("prompt", due=due)) + " ",
            settings,
            outcome.events,
            outcome.refusal,
            outcome.ends,
            self._cues(outcome),
            view,
            asked.wild,
            outcome.advice,
            outcome.findings,
            viewpoint.typist if viewpoint else "",
            is_new_turn and bool(viewpoint and viewpoint.table.shared),
            viewpoint.table.par if viewpoint and was_playing else None,
            [*map(speaker.say, viewpoint.warnings(outcome.events))] if viewpoint else (),
        )
        return self._with_buttons(reply) if session.venue.has_buttons and not reply.ends else reply

    def _with_buttons(self, reply: Reply) -> Reply:
        from .play.choices import choices_of

        session, view = self.session, reply.view
        choices = [Button(self.say(label), ask, suit) for label, ask, suit in choices_of(session)]
        cards = situation.in_view(session.viewpoint.listener, view) if view else []
        return reply._replace(choices=choices, cards=[*map(self.say, cards)])

    def _cues(self, outcome: Outcome) -> tuple[Cue, ...]:
        session = self.session
        if outcome.cues or not session.settings.sound:
            return outcome.cues
        seats = session.viewpoint.seats if session.has_game else ()
        return (Cue.REFUSAL,) if outcome.refusal else cues_for(outcome.events, seats)

    def read(self, line: str) -> Request:
        """What a line asks for. One that cannot be read is refused, with what to do instead."""
        asked = self.session.asked
        try:
            return self._read(line, asked)
        except UnreadableError as unreadable:
            self.session.ask(Asked(asked.suit_for))
            advice = (unreadable.advice,) if unreadable.advice else self._what_is_due(asked)
            raise RefusalError(unreadable.code, (unreadable.trouble, *advice)) from None
        except RefusalError:
            self.session.ask(Asked(asked.suit_for))
            raise

    def _read(self, line: str, asked: Asked) -> Request:
        from .language.reading.reader import read_line  # Imported late, for a faster start.

        if len(line) > LINE_LIMIT:
            raise RefusalError("too_long", Message("too_long", limit=LINE_LIMIT))
        if "\0" in line:
            raise RefusalError("unknown", Message("not_text"))
        if self.scripted and "?" in line and _LOST_LETTERS.search(line.partition("#")[0]):
            raise RefusalError("unknown", Message("letters_lost"))
        session, view = self.session, self._view
        settings = session.settings
        moment = Moment(bool(asked.wild), asked.yes, settings=settings, would_work=self._would_work)
        if view and session.has_game:
            moment = moment._replace(
                penalty=view.penalty,
                names=[seat.name for seat in session.viewpoint.table.seats],
                seat=view.seat,
                wild_rank=view.rules.lookups.wild_rank,
                fitting=cards_in(view.playable),
            )
        return read_line(line, load(settings.language), session.commands, moment)

    def _would_work(self, request: Request) -> bool:
        if command := self.session.commands.get(request.command):
            with suppress(RefusalError):
                command.check(self.session, request.argument)
                return True
        return False

    def _what_is_due(self, asked: Asked) -> tuple[Message, ...]:
        if not self.session.has_game:
            return (self.session.venue.idle_advice(),)
        viewpoint = self.session.viewpoint
        return situation.moves(viewpoint.listener, viewpoint.view, asked.wild)

    def completions(self, before: str) -> list[str]:
        from .language.reading.completion import Completer

        session = self.session
        completer = Completer(
            self._speaker, session.commands, self._view, lambda command: command.names(session)
        )
        return completer.complete(before, bool(session.asked.wild))
