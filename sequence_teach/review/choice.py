"""The game under review, found and judged: a saved game, a file or a sample."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from ..bots import Bot
from ..bots.match import recorded
from ..bots.records import MatchRecord
from ..engine.errors import SequenceError
from ..engine.position import Position
from ..engine.record import GameRecord
from ..games.game import seat_names
from ..games.opponents import opponent_name
from ..games.saved import SavedGame, saved_games
from ..language import N_, _
from ..progress.learner import Learner
from ..progress.progress import Progress
from ..progress.settings import Setting
from ..progress.under_review import UNDER_REVIEW, UnderReview, put_under_review
from ..wording.deeds import YOU
from ..wording.house_rules import table_name
from .judging import Review, Turn

FILE, SAMPLE, MATCH = "file", "sample", "match"
SAMPLE_DEAL = 5
_RECORD = Setting("review file", str, "")  # the text of the game record that was opened last


class Choice(NamedTuple):
    game: str  # a saved game's id, FILE, SAMPLE or MATCH
    titled: Callable[[], str]  # a choice outlives a change of language
    review: Review
    move: int  # the number of the one to open at, or 0
    mine: bool  # the seat under review is the learner's own
    token: str  # changes whenever a choice is made, even the same one
    counts: bool = False  # it is a whole game of the learner's, so its mistakes go to Repeats
    is_played_out: bool = False  # the computer finished it for the learner
    bot: str = ""  # the name of the one that had the seat under review

    @property
    def title(self) -> str:
        return self.titled()

    @property
    def player(self) -> str:
        return self.name_of(self.review.seat)

    def mover(self, turn: Turn) -> str:
        return _("The computer") if self.review.is_stand_in(turn) else self.name_of(turn.seat)

    def name_of(self, seat: int) -> str:
        """For the reader it is YOU, which is not to be shown: it asks for the second person."""
        name, is_reviewed = seat_names(self.review.end)[seat], seat == self.review.seat
        if is_reviewed and self.bot:
            return f"{name} ({self.bot})"
        return YOU if is_reviewed and self.mine else name


def choose_record(progress: Progress, record: GameRecord) -> None:
    if not record.moves:
        raise SequenceError(_("That game has no moves to review."))
    progress.set(_RECORD, record.to_text())
    put_under_review(progress, FILE)


def from_a_match(record: MatchRecord) -> Choice:
    """The game as the match's first player saw it. It is not saved as the learner's choice."""
    # Translators: a game's title. The blanks are the names of two bots.
    title = partial(_, N_("{name} against {rival}"), name=record.player, rival=record.rival)
    review, token = Review(record, record.seat), f"{MATCH} {hash(record)}"
    return Choice(MATCH, title, review, record.opens_at, False, token, bot=record.player)


def chosen(learner: Learner) -> Choice:
    """The game that was picked, or else the latest that is finished, or else a sample."""
    wanted, picked = learner.setting(UNDER_REVIEW), learner.last_choice(UNDER_REVIEW)
    token = f"{learner.id} {picked and picked.id}"
    finished = {saved.id: saved for saved in saved_games(learner) if saved.is_over}
    for name in wanted.game, *reversed(finished):
        title: Callable[[], str]
        forgot: tuple[int, ...]
        stood_in: tuple[int, ...]
        try:
            if name == FILE:
                title, record = lambda: _("From a file"), _read(learner.setting(_RECORD))
                forgot, stood_in, humans = (), (), []
            elif saved := finished.get(name):
                title, record = partial(_title, saved), saved.record()
                forgot, stood_in, humans = saved.forgot, saved.stood_in, saved.humans
            else:
                continue
        except SequenceError:  # damaged, so the next will have to do
            continue
        found = wanted if name == wanted.game else UnderReview(name)
        seat = found.seat
        if seat is None or seat >= record.positions[0].players:
            seat = humans[0] if humans else 0
        review = _review(record, seat, forgot, stood_in)
        mine = humans == [seat]
        counts = mine and finished[name].counts
        played_out = name in finished and finished[name].event.is_played_out
        return Choice(name, title, review, found.retry, mine, f"{token} {name}", counts, played_out)
    found = wanted if wanted.game == SAMPLE else UnderReview(SAMPLE)
    review = _review(sample_game(), 1 if found.seat == 1 else 0, ())
    return Choice(SAMPLE, lambda: _("A sample game"), review, found.retry, False, token)


@cache
def sample_game() -> GameRecord:
    return recorded(Position.deal(seed=SAMPLE_DEAL), [Bot("casual", 0), Bot("steady", 0)])


def _title(saved: SavedGame) -> str:
    table = saved.table
    kind = table_name(table.players, table.sides) if table else ""
    against = _("Against {name}", name=opponent_name(saved.opponent)) if saved.opponent else kind
    return " · ".join(filter(None, [saved.when, against]))


_read = lru_cache(maxsize=2)(GameRecord.from_text)
_review = lru_cache(maxsize=4)(Review)
