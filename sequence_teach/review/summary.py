"""A review's page: the story of the game, and the moves that mattered."""

from functools import partial

from ..engine.errors import SequenceError
from ..engine.files import check_size, decoded
from ..engine.record import LARGEST_RECORD, GameRecord
from ..exercises.chapters import CHAPTERS
from ..games.game import seat_names
from ..progress.under_review import put_under_review
from ..ui.controls import Button, Control, Menu, menu
from ..ui.page import Page, render
from .choice import Choice, choose_record, chosen
from .story import story_of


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
        return render(
            "review",
            title=choice.title,
            story=story_of(choice),
            chapters=CHAPTERS,
            menus=(self._seat_menu(choice),),
        )
