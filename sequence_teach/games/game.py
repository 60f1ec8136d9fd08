"""One game in progress: who sits where, the moves so far, and whose cards are on the screen."""

from collections.abc import Sequence
from itertools import pairwise

from ..bots import Bot
from ..bots.match import Chooser
from ..engine.cards import Card
from ..engine.notation import PASS, Move
from ..engine.position import Position
from ..engine.record import GameRecord
from ..engine.table import Side, side_name
from ..engine.view import View
from ..language import N_, _, capitalised, pgettext
from ..ui.screen import Badge
from ..wording.deeds import YOU
from ..wording.moves import news, report
from .real_table import Draws

HUMAN, DISTANT = "human", "distant"  # a person on this device, and one on another
WRITTEN = "written"  # a bot of the learner's, whose code only their notebook has
RESHUFFLED = N_("The draw pile ran out, so we shuffled the played cards to make a new one.")


def was_reshuffled(seen: Position | View) -> bool:
    """Whether the last move emptied the draw pile."""
    return bool(seen.last_move and seen.last_move.card and not seen.discards)


def _with_reshuffle(said: str, after: Position) -> str:
    return f"{said} {_(RESHUFFLED)}" if was_reshuffled(after) else said


def seat_names(position: Position) -> list[str]:
    """Such as "Blue" and "Green" or, in teams, "Blue 1", "Green 1", "Blue 2" and so on."""
    sides = [position.side_of(seat) for seat in range(position.players)]
    names = [capitalised(side_name(side)) for side in sides]
    if position.players == position.sides:
        return names
    return [f"{name} {names[: seat + 1].count(name)}" for seat, name in enumerate(names)]


class Game:
    """It keeps no words, since its reader may change their language."""

    has_names = False

    def __init__(
        self, start: Position, seats: Sequence[str], aids: bool = True, seed: int | None = None
    ) -> None:
        """A seat is HUMAN, DISTANT, WRITTEN or a bot's name. Without `aids` it is a real table."""
        self.positions = [start]
        self.seats, self.aids, self.hints = list(seats), aids, aids
        self.humans = [seat for seat, who in enumerate(seats) if who == HUMAN]
        self.bots: dict[int, Chooser] = {
            seat: Bot(who, None if seed is None else seed + seat)
            for seat, who in enumerate(seats)
            if who not in (HUMAN, DISTANT, WRITTEN)
        }
        # With several people, nobody's cards are shown until they ask.
        self.only_human = self.looking = self.humans[0] if len(self.humans) == 1 else None
        self.log: list[Move] = []
        self.draws = Draws(self.positions)
        self.paused = False

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def choosing(self) -> bool:
        """Whether it is a person's move, and they can see their cards."""
        return not self.position.is_over and self.looking == self.position.turn

    @property
    def bot_to_move(self) -> bool:
        return not self.position.is_over and self.position.turn in self.bots

    @property
    def is_waiting(self) -> bool:
        """Whether the game can't go on until another device has been heard from."""
        return False

    @property
    def is_finished(self) -> bool:
        """Whether it is over, and every card can be shown."""
        return self.position.is_over

    @property
    def moves(self) -> list[Move]:
        return [*self.log]

    def record(self) -> GameRecord:
        return GameRecord(self.positions[0], self.moves)

    def hand(self, seat: int) -> tuple[Card, ...]:
        return self.draws.hand(seat)

    def view(self) -> View:
        """What the seat to move can see."""
        return self.position.view() if self.aids else self.draws.view()

    def bot_move(self) -> Move:
        return self.bots[self.position.turn].choose(self.position.view())

    def name_of(self, seat: int) -> str:
        """In the third person, whoever is reading."""
        return seat_names(self.position)[seat]

    def label_of(self, seat: int) -> str:
        """A name that stands alone, outside any sentence."""
        # Translators: the reader, as a label in a list of players. It is never in a sentence.
        return pgettext("a player", "You") if seat == self.only_human else self.name_of(seat)

    def named_seat(self, side: Side) -> int | None:
        """The seat of its one player, at a table where people have names."""
        seats = [n for n in range(len(self.seats)) if self.position.side_of(n) is side]
        return seats[0] if self.has_names and len(seats) == 1 else None

    def side_label(self, side: Side) -> str:
        seat = self.named_seat(side)
        return capitalised(side_name(side)) if seat is None else self.label_of(seat)

    def has_stand_in_for(self, side: Side) -> bool:
        """Whether the computer has taken the place of everyone who played that side."""
        return False

    def mover(self) -> str:
        """Who made the last move."""
        return self._subject(self.positions[-2].turn)

    def _subject(self, seat: int) -> str:
        return YOU if seat == self.only_human else self.name_of(seat)

    def news(self) -> str:
        """The last move, as one would say it at the table."""
        before, after = self.positions[-2:]
        return _with_reshuffle(news(self.mover(), before.state, after.state, self.log[-1]), after)

    def reports(self) -> list[Badge]:
        """Every move, with coordinates."""
        subjects = [*map(self._subject, range(len(self.seats)))]
        rows = []
        for move, (before, after) in zip(self.log, pairwise(self.positions), strict=True):
            said = report(subjects[before.turn], before.state, after.state, move)
            rows.append(Badge(before.side_of(before.turn), _with_reshuffle(said, after)))
        return rows

    def last_report(self) -> str:
        before, after = self.positions[-2:]
        said = report(self._subject(before.turn), before.state, after.state, self.log[-1])
        return _with_reshuffle(said, after)

    def play(self, move: Move) -> None:
        before, after = self.position, self._after(move)
        self.positions.append(after)
        self.log.append(after.last_move or PASS)
        if len(self.humans) > 1 and after.turn != before.turn:
            self.looking = None

    def _after(self, move: Move) -> Position:
        return self.position.play(move)

    def last_decision(self) -> int | None:
        """Where undo goes: the latest position in which a person moved, or anyone if none plays."""
        earlier = reversed(range(len(self.positions) - 1))
        theirs = (i for i in earlier if self.positions[i].turn in self.humans or not self.humans)
        return next(theirs, None)

    def undo(self) -> None:
        index = self.last_decision()
        if index is None:
            return
        del self.positions[index + 1 :], self.log[index:]
        self.draws.rewind(index)
        if len(self.humans) > 1 and self.looking != self.position.turn:
            self.looking = None
        self.paused = not self.humans
