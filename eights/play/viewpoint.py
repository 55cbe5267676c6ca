"""A table as the people at one keyboard know it: their seats, and how much they have been told."""

from collections.abc import Callable, Collection, Sequence

from ..engine import Card, Event, Game, Move, View
from ..engine.events import Deal, GameEnd
from ..messages import Line, Message
from ..narration import games, news, prompts, situation
from ..narration.cards import holding
from ..narration.listener import Listener
from ..narration.rules import call_to_type
from ..narration.turns import last_turns, place_of_last_turn
from ..narration.warnings import warning_signs
from ..options.settings import Settings
from ..table import Table
from .outcome import Asked
from .requests import request_for

_MOST_EVENTS_A_TURN = 120
"""Enough for a turn that draws two whole packs, refills the stock and ends the hand."""


class Viewpoint:
    def __init__(self, table: Table, seats: Sequence[int], settings: Settings) -> None:
        """With no seats it is an onlooker's."""
        self.table, self.seats, self.settings = table, seats, settings
        self._explanations: dict[int | None, Callable[[], list[Line]]] = {}
        self._hint: tuple[object, Move] | None = None
        self._called_at: object = None
        self._spelled_out: Event | None = None
        """A play that was typed so fully that brief need not echo it."""
        self.last_news: list[Line] = []
        self._heard = 0
        self._at_keyboard: tuple[int | None, int] | None = None
        self._reminded: set[int] = set()
        self._groups_told: set[situation.Group] = set()
        """The groups of cards that go together, which brief tells only once a hand."""
        self._viewed: tuple[object, Game, View] | None = None

    @property
    def _own_seat(self) -> int | None:
        to_move = self.table.game.turn
        return to_move if to_move in self.seats else next(iter(self.seats), None)

    @property
    def _due_at_keyboard(self) -> tuple[int | None, int]:
        """The seat and the hand. Everyone listens to the scores, so each new hand waits too."""
        return self._own_seat, self.table.game.hand_number

    @property
    def is_awaited(self) -> bool:
        """Whether the next of several people has yet to take the keyboard."""
        must_wait = len(self.seats) > 1 and self.settings.wait and not self.table.game.over
        return must_wait and self._at_keyboard != self._due_at_keyboard

    def take_keyboard(self) -> None:
        self._at_keyboard = self._due_at_keyboard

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
        """The answer to `why`, about the last hint or review of the person at the keyboard."""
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
    def has_called(self) -> bool:
        """Whether last card was called on a line of its own, for the play that is now due."""
        return self._called_at == self.moment

    def keep_call(self) -> None:
        self._called_at = self.moment

    def note_help(self) -> None:
        self.table.note_help()

    def made_move_at(self, place: int) -> bool:
        """Whether the listener made the move that their seat has at this place in the log."""
        return True

    @property
    def moment(self) -> object:
        """A value that changes whenever the game moves on or the keyboard changes hands."""
        return self, self.seat, len(self.table.game.log), self.table.undos, self.table.resigned

    @property
    def seat(self) -> int | None:
        """The seat whose cards may be told: the one to move, if it is at this keyboard."""
        if len(self.seats) == 1:
            return self.seats[0]
        return None if self.is_awaited else self._own_seat

    def _game_and_view(self) -> tuple[Game, View]:
        """The game and the view as this seat knows them, cached since a reply uses them often."""
        moment = self.moment
        if self._viewed is None or self._viewed[0] != moment:
            self._viewed = moment, self.table.known_to(self.seat), self.table.view(self.seat)
        return self._viewed[1:]

    @property
    def _known_game(self) -> Game:
        return self._game_and_view()[0]

    @property
    def view(self) -> View:
        return self._game_and_view()[1]

    @property
    def forced_wild(self) -> Card | None:
        return self.table.forced_wild(self.view)

    @property
    def opening_question(self) -> Asked:
        """What the person is asked before they have typed anything: at most a suit."""
        wild = self.forced_wild
        return Asked(suit_for=Move("play", wild) if wild else None)

    def question_after(self, news: Sequence[Event]) -> Asked | None:
        """A card just drawn may need its suit. If it is all that fits, a yes plays it."""
        if news and self.forced_wild:
            return self.opening_question
        drawn = prompts.card_to_play_now(self.view, news[-1]) if news else None
        return Asked(yes=request_for(Move("play", drawn)), is_only_advice=True) if drawn else None

    @property
    def listener(self) -> Listener:
        names = [seat.name for seat in self.table.seats]
        you = self.seats[0] if len(self.seats) == 1 else None
        return Listener(names, you, self.settings, self.table.shared, not self.seats)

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

    def warnings(self, told: Sequence[Event]) -> list[Message]:
        return warning_signs(self.listener, self.view, told) if self.settings.braille else []

    def opening(self, rules_are_known: bool = False) -> list[Line]:
        return games.opening(self.listener, self.table, self.public_seed, rules_are_known)

    def tell(
        self, events: Sequence[Event], start: int, spelled_out: Event | None = None
    ) -> list[Line]:
        """Tell events that begin at the place `start` in the game's log."""
        return news.tell(self.listener, self.table.game.rules, events, spelled_out)

    def _recent_events(self, turns: int) -> list[Event]:
        """The end of the log, with at least so many turns in it."""
        start = max(0, len(self._known_game.log) - _MOST_EVENTS_A_TURN * turns)
        return self._known_game.events_for(self.seat, start)

    def _tell_latest(self, events: Sequence[Event]) -> list[Line]:
        return self.tell(events, len(self._known_game.log) - len(events))

    def last_turns(self, count: int) -> list[Line]:
        return self._tell_latest(last_turns(self._recent_events(count), count))

    def last_turn_of(self, seats: Collection[int], with_draw: bool = False) -> list[Line]:
        events = self._recent_events(2 * len(self.table.seats))
        places = place_of_last_turn(events, seats, with_draw)
        return self.tell(events[places], len(self._known_game.log) - len(events) + places.start)

    def after_game(self) -> list[Line]:
        """What follows the result, once the game has ended."""
        return games.daily_result(self.table)

    def news(self) -> tuple[list[Line], list[Event]]:
        """All that has happened since the last news, whoever caused it, and what is due now."""
        events = self.table.known_to(self.seat).events_for(self.seat, self._heard)
        if not events:
            return [], []
        listener, view = self.listener, self.view
        lines = self.tell(events, self._heard, self._spelled_out)
        self._heard += len(events)
        if Deal in map(type, events):
            self._groups_told.clear()
        if isinstance(events[-1], GameEnd):
            lines += self.after_game()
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
        """If last card may need calling, say how the first time, and later only the hand's size."""
        listener = self.listener
        if not situation.may_need_call(view) or (listener.brief and not self.settings.choices):
            return []
        if view.seat not in self._reminded:
            self._reminded.add(view.seat)
            cost = view.rules.lookups.call_cost
            return [Message("remember_to_call", cost=cost, call=call_to_type(view.rules))]
        if has_heard_hand or listener.full:
            return []
        return [Message("holds", who=listener.who(view.seat), count=len(view.hand))]

    def standing(self) -> list[Line]:
        """Where things stand, in place of any news not yet told."""
        view = self.view
        self._heard = len(self.table.known_to(self.seat).log)
        reminder = self._reminder(view, has_heard_hand=True)
        self.last_news = self.after_game() + situation.standing(self.listener, view) + reminder
        return self.last_news

    def recap(self, rules_are_known: bool = False) -> list[Line]:
        view = self.view
        earlier = [] if view.over else last_turns(view.events, view.rules.players - 1)
        resuming = games.resuming(
            self.listener, view, self.public_seed, self._tell_latest(earlier), rules_are_known
        )
        return games.daily_heading(self.table) + resuming + self.standing()
