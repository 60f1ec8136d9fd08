"""The learner's bot, with a limit on each move. It keeps what the bot prints."""

from ..bots.faults import BotError
from ..bots.printout import Printout
from ..bots.written_bots import Written, legal_move
from ..engine.notation import Move
from ..engine.view import View
from .running import Outcome, run

NOTHING_YET = Outcome(None, "", "")


class WatchedBot:
    def __init__(self, bot: Written) -> None:
        self._bot, self.name = bot, getattr(bot, "__name__", "Your bot")
        self.__name__ = self.name  # which a match calls it by
        self.last = NOTHING_YET
        self._lines: list[str] = []
        self._printout = Printout(self._lines.append)

    def choose(self, view: View) -> Move:
        self.last = run(self.name, self._bot, [view])
        if printed := self.last.printed:
            self._printout.write(printed if printed.endswith("\n") else f"{printed}\n")
        if self.last.fault:
            raise BotError(self.last.fault, view)
        return legal_move(self.name, self.last.got, view)

    __call__ = choose  # a match takes a function

    def all_printed_rows(self) -> tuple[tuple[str, str], ...]:
        """For when it has made its last move."""
        self._printout.finish()
        return (("It printed", "\n".join(self._lines)),) if self._lines else ()
