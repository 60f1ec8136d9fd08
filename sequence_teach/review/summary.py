"""A review's page: the story of the game, luck against play, and the moves that mattered."""

from functools import partial
from typing import NamedTuple

from ..coach.opinion import Grade
from ..engine.errors import SequenceError
from ..engine.files import check_size, decoded
from ..engine.record import LARGEST_RECORD, GameRecord
from ..engine.words import listing
from ..games.game import seat_names
from ..progress.under_review import put_under_review
from ..ui.controls import Button, Control, Menu, menu
from ..ui.page import Page, render
from .choice import Choice, choose_record, chosen
from .story import Story, story_of


class Share(NamedTuple):
    label: str
    points: int


class Moment(NamedTuple):
    number: int
    grade: Grade
    words: str
    also: str = ""


class ReviewSummary(Page):
    def controls(self) -> list[Control]:
        choice = chosen(self.progress.me)
        show = partial(put_under_review, self.progress, choice.game, choice.review.seat)
        numbers = (turn.number for turn in choice.review.turns)
        moves = (Button(f"move {n}", on_press=partial(show, n)) for n in numbers)
        return [self._seat_menu(choice), *moves]

    def _seat_menu(self, choice: Choice) -> Menu:
        names = dict(enumerate(seat_names(choice.review.end)))
        switch = partial(put_under_review, self.progress, choice.game)
        return menu("seat", "Whose moves?", names, choice.review.seat, switch)

    def receive(self, key: str, name: str, content: bytes) -> None:
        try:
            check_size(len(content), LARGEST_RECORD, "a game record")
            file = decoded(content)
            choose_record(self.progress, GameRecord.from_text(file.text))
            self.remark = file.note(name)
        except SequenceError as error:
            raise SequenceError(f"Can't review {name}. {error}") from None

    def html(self) -> str:
        choice = chosen(self.progress.me)
        review, shares, story = choice.review, _shares(choice), story_of(choice)
        return render(
            "review",
            title=choice.title,
            story=story,
            in_figures=review.in_figures,
            shares=shares,
            widest=max(50, *(abs(share.points) for share in shares)),
            moments=_moments(choice, story),
            menus=(self._seat_menu(choice),),
        )


def _shares(choice: Choice) -> list[Share]:
    review = choice.review
    whose = "Your" if choice.mine else f"{review.end.side_of(review.seat).title()}'s"
    team = " side's" if choice.mine and review.table.players > review.table.sides else ""
    others = "side's" if review.table.sides == 2 else "sides'"
    labels = f"{whose}{team} slips", f"The other {others} slips", "Luck of the draw"
    return [
        Share(label, round(100 * part)) for label, part in zip(labels, review.account, strict=True)
    ]


def _moments(choice: Choice, story: Story) -> list[Moment]:
    """A fault that was repeated is shown once, at its worst."""
    review, moments = choice.review, []
    for turn in review.key_moves:
        again = sorted(one.number for one in review.slips[turn.habit][1:])
        also = f"Also on {'moves' if again[1:] else 'move'} {listing(again)}." if again else ""
        moments.append(Moment(turn.number, turn.grade, f"{choice.player} {turn.habit.slip}.", also))
    if review.best_move:
        moments.append(Moment(review.best_move.number, "good", story.best_move))
    return moments
