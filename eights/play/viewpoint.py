"""A table as the people at one keyboard know it: their seats, and how much they have been told."""

from collections.abc import Callable, Collection, Sequence

from ..engine import Card, Event, Game, Move, View
from ..engine.events import Deal, GameEnd
from ..messages import Line, Message
from ..narration import games, news, prompts, situation
from ..narration.cards import holding
from ..narration.listener import Listener
from ..options.settings import Settings
from ..table import Table
from .outcome import Asked


class Viewpoint:
    def __init__(self, table: Table, seats: Sequence[int], settings: Settings) -> None:
        """With no seats it is an onlooker's."""
        self.table, self.seats, self.settings = table, seats, settings
        self.absent: Callable[[], Collection[int]] = tuple
        self.computer_moves: Collection[int] = ()
        """A server sets these two. `Listener` says what they hold."""
        self._explanations: dict[int | None, Callable[[], list[Line]]] = {}
        self._hint: tuple[object, Move] | None = None
        self._spelled_out: Event | None = None
        """A play that was typed so fully that brief need not echo it."""
        self.last_news: list[Line] = []
        self._heard = 0
        self._at_keyboard: int | None = None
        self._reminded: set[int] = set()
        self._groups_told: set[situation.Group] = set()
        """The groups of cards that go together, which brief tells only once a hand."""
        self._viewed: tuple[object, Game, View] | None = None

    @property
    def _own_seat(self) -> int | None:
        to_move = self.table.game.turn
        return to_move if to_move in self.seats else next(iter(self.seats), None)

    @property
    def is_awaited(self) -> bool:
        """Whether the next of several people has yet to take the keyboard."""
        is_shared = len(self.seats) > 1 and self.settings.wait and not self.table.game.over
        return is_shared and self._at_keyboard != self._own_seat

    def take_keyboard(self) -> None:
        self._at_keyboard = self._own_seat

    def make(self, move: Move, until_fit: bool, spelled_out: bool) -> None:
        log = self.table.game.log
        logged = len(log)
        self.table.command(move, until_fit)
        self._spelled_out = log[logged] if spelled_out and len(self.seats) == 1 else None

    def undo(self) -> None:
        if self.is_awaited:  # The next person has been called, and may be listening already.
            self._at_keyboard = None
        self.table.undo()

    @property
    def explanation(self) -> Callable[[], list[Line]] | None:
        """What tells more about the last hint or review of the person at the keyboard."""
        return self._explanations.get(self.seat)

    def keep_explanation(self, explanation: Callable[[], list[Line]]) -> None:
        self._explanations[self.seat] = explanation

    @property
    def hinted_move(self) -> Move | None:
        """The move that the last hint gave, until the game moves on."""
        return self._hint[1] if self._hint and self._hint[0] == self.moment else None

    def keep_hint(self, move: Move) -> None:
        self._hint = self.moment, move

    @property
    def moment(self) -> object:
        """A value that changes whenever the game moves on or the keyboard changes hands."""
        return self, self.seat, len(self.table.game.log), self.table.undos, self.table.resigned

    @property
    def seat(self) -> int | None:
        """The seat whose cards may be told: the one to move, if it is ours."""
        if len(self.seats) == 1:
            return self.seats[0]
        return None if self.is_awaited else self._own_seat

    def _look(self) -> tuple[Game, View]:
        """A reply asks for these many times, so they are kept until something happens."""
        moment = self.moment
        if self._viewed is None or self._viewed[0] != moment:
            self._viewed = moment, self.table.known_to(self.seat), self.table.view(self.seat)
        return self._viewed[1:]

    @property
    def _known(self) -> Game:
        return self._look()[0]

    @property
    def view(self) -> View:
        return self._look()[1]

    @property
    def forced_wild(self) -> Card | None:
        return self.table.forced_wild(self.view)

    @property
    def opening_question(self) -> Asked:
        """What the person is asked before they have typed anything: at most a suit."""
        wild = self.forced_wild
        return Asked(suit_for=Move("play", wild) if wild else None)

    @property
    def listener(self) -> Listener:
        names = [seat.name for seat in self.table.seats]
        you = self.seats[0] if len(self.seats) == 1 else None
        listener = Listener(names, you, self.settings, self.table.shared, not self.seats)
        if not self.table.shared:
            return listener
        return listener._replace(
            absent=self.absent(),
            computer_moves=self.computer_moves,
            events_known=len(self._known.log),
        )

    @property
    def public_seed(self) -> int | None:
        game = self.table.game
        return None if self.table.daily or (self.table.shared and not game.over) else game.seed

    @property
    def has_secret_setup(self) -> bool:
        """Whether telling the position that the game began from would tell another's cards."""
        game = self.table.game
        return bool(game.setup) and len(self.seats) > 1 and self.settings.wait and not game.over

    @property
    def typist(self) -> str | None:
        """Which of several people is typing, or None while the keyboard changes hands."""
        if len(self.seats) <= 1:
            return ""
        return None if self.seat is None else self.table.seats[self.seat].stored_name

    def prompt(self, asked: Asked, told: Sequence[Event]) -> Message:
        """`told` holds the events of the reply that this prompt ends."""
        if asked.keyboard:
            return Message("prompt_handover", who=self.listener.who(self.table.game.turn))
        # Those who share a keyboard hear their whole hand between the news and the prompt.
        just_told = told[-1] if told and (len(self.seats) == 1 or self.view.drawn) else None
        return prompts.prompt(self.listener, self.view, asked.wild is not None, just_told)

    def opening(self, rules_are_known: bool = False) -> list[Line]:
        return games.opening(self.listener, self.table, self.public_seed, rules_are_known)

    def news(self) -> tuple[list[Line], list[Event]]:
        """All that has happened since we last spoke, whoever caused it, and what is due now."""
        events = self.table.known_to(self.seat).events_for(self.seat, self._heard)
        if not events:
            return [], []
        self._heard += len(events)
        listener, view = self.listener, self.view
        lines = news.tell(listener, view.rules, events, self._spelled_out)
        if Deal in map(type, events):
            self._groups_told.clear()
        if isinstance(events[-1], GameEnd):
            lines += games.daily_result(self.table)
            lines += [] if listener.brief else [situation.play_again(listener)]
        elif not self.is_awaited:
            just_dealt = isinstance(events[-1], Deal)
            # People who share a keyboard miss their own draws and deals.
            if len(self.seats) > 1 and not (listener.full or just_dealt or view.drawn):
                lines.append(sum(holding(listener, view.seat, view.hand), ()))
            lines += situation.due(listener, view, just_dealt, self.forced_wild, self._groups_told)
            self._groups_told.update(situation.groups(view))
            lines += self._reminder(view, has_heard_hand=just_dealt or len(self.seats) > 1)
        self.last_news = lines or self.last_news
        return lines, events

    def _reminder(self, view: View, has_heard_hand: bool) -> list[Line]:
        """When a play may need the call of last card: how to call, and later only the count."""
        listener = self.listener
        if not situation.may_need_call(view) or (listener.brief and not self.settings.choices):
            return []
        if view.seat not in self._reminded:
            self._reminded.add(view.seat)
            return [Message("remember_to_call", cost=view.rules.lookups.call_cost)]
        if has_heard_hand or listener.full:
            return []
        return [Message("holds", who=listener.who(view.seat), count=len(view.hand))]

    def standing(self) -> list[Line]:
        """Where things stand, in place of any news not yet told."""
        view = self.view
        self._heard = len(self.table.known_to(self.seat).log)
        reminder = self._reminder(view, has_heard_hand=True)
        self.last_news = (
            games.daily_result(self.table) + situation.standing(self.listener, view) + reminder
        )
        return self.last_news

    def recap(self) -> list[Line]:
        resuming = games.resuming(self.listener, self.view, self.public_seed)
        return games.daily_heading(self.table) + resuming + self.standing()
