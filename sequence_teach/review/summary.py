"""A review's page: the story of the game, and the moves that mattered."""

import json
from functools import partial

from ..engine.errors import SequenceError
from ..engine.files import check_size, decoded
from ..engine.record import A_RECORD, LARGEST_RECORD, GameRecord
from ..exercises.chapters import CHAPTERS
from ..games.game import seat_names
from ..language import _
from ..progress.under_review import put_under_review
from ..ui.controls import Button, Control, Menu, menu
from ..ui.page import Page, render
from ..ui.screen import Graph
from .choice import Choice, choose_record, chosen
from .graph import graph_of
from .retries import DRILL, DRILLING
from .story import story_of


class ReviewSummary(Page):
    def controls(self) -> list[Control]:
        choice = chosen(self.progress.me)
        jumps = (step.button for step in self._graph(choice).steps)
        start = partial(self.progress.set, DRILLING, choice.token)
        drill = Button("drill", on_press=start, enabled=bool(choice.review.mistakes))
        return [self._seat_menu(choice), drill, *jumps]

    def _graph(self, choice: Choice) -> Graph:
        show = partial(put_under_review, self.progress, choice.game, choice.review.seat)
        return graph_of(choice, lambda number: partial(show, number))

    def _seat_menu(self, choice: Choice) -> Menu:
        names = dict(enumerate(seat_names(choice.review.end)))
        switch = partial(put_under_review, self.progress, choice.game)
        return menu("seat", _("Whose moves?"), names, choice.review.seat, switch)

    def receive(self, key: str, name: str, content: bytes) -> None:
        try:
            check_size(len(content), LARGEST_RECORD, A_RECORD)
            file = decoded(content)
            choose_record(self.progress, GameRecord.from_text(file.text))
            self.remark = file.note(name)
        except SequenceError as error:
            refusal = _("Can't review {file}.", file=name)
            raise SequenceError(f"{refusal} {error}") from None

    def html(self) -> str:
        choice = chosen(self.progress.me)
        return render(
            "review",
            title=choice.title,
            story=story_of(choice),
            graph=json.dumps(self._graph(choice), default=_fields),
            drill=_(DRILL) if choice.review.mistakes else "",
            chapters=CHAPTERS,
            menus=(self._seat_menu(choice),),
        )


def _fields(part: object) -> dict[str, object]:
    """As the browser gets them on a board, where a handler stays behind too."""
    return {name: value for name, value in vars(part).items() if not callable(value)}
