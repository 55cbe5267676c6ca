"""A player with files of their own."""

from eights.conversation import Conversation
from eights.play import starting
from eights.play.commands.all_commands import COMMANDS
from eights.play.session import Session
from eights.players.levels import choose
from eights.storage.profile import Profile


class Player:
    """A person who starts the program, and finds the games that they left."""

    def __init__(self, home):
        self.session = Session(Profile(True, True, home), COMMANDS)
        self.conversation = Conversation(self.session)
        self.conversation.reply(starting.first_game(self.session, {}))

    def types(self, *lines):
        return " ".join([self.conversation.respond(line) for line in lines][-1].text)

    @property
    def table(self):
        return self.session.viewpoint.table

    def plays_out(self, level):
        for _ in range(500):
            told = self.types(str(choose(level, self.session.viewpoint.view)))
            if self.table.over:
                break
        return told
