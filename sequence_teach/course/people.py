"""The part of the menu where people pick their name, and are added, merged and removed."""

from functools import partial

from ..language import _
from ..progress.history import is_removed
from ..progress.learner import Learner
from ..progress.naming import NO_NAME, label_of, work_of
from ..progress.progress import LONGEST_NAME, Progress, tidy_name
from ..ui.controls import Button, Control, Entry, Menu, menu
from ..ui.page import render


class People:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def controls(self) -> list[Control]:
        progress = self._progress
        controls: list[Control] = [
            self._who_menu(),
            Entry("add", progress.add_learner),
            Entry("name", self._give_name),
        ]
        for one in progress.history.people:
            controls += [
                Button(f"merge {one.id}", on_press=partial(progress.suggest_merge, one)),
                Button(f"remove {one.id}", on_press=partial(progress.remove, one)),
            ]
        for one in self._removed():
            controls += [Button(f"bring back {one.id}", on_press=partial(progress.bring_back, one))]
        return controls

    def html(self) -> str:
        history, removed = self._progress.history, self._removed()
        people = history.people
        return render(
            "people",
            me=self._progress.me,
            host=self._progress.host,
            who=self._who_menu(),
            longest_name=LONGEST_NAME,
            everyone=[one for one in history.learners if one in people or one in removed],
            people=people,
            removed=removed,
            no_name=_(NO_NAME),
            work_of=work_of,
        )

    def _who_menu(self) -> Menu:
        progress, people = self._progress, self._progress.history.people
        names = {one.id: label_of(one, people) for one in people}
        prompt = "" if progress.me in people else _("Choose…")
        return menu(
            "who", _("Who is learning?"), names, progress.me.id, progress.switch_to, prompt=prompt
        )

    def _give_name(self, typed: str) -> None:
        """Someone with no name yet may be typing the name that they had before."""
        progress, me = self._progress, self._progress.me
        namesakes = progress.history.named(tidy_name(typed))
        if me.name or not namesakes:
            progress.rename(typed)
        elif me.has_work:
            progress.suggest_merge(namesakes[0])
        else:
            progress.switch_to(namesakes[0].id)

    def _removed(self) -> list[Learner]:
        return [one for one in self._progress.history.learners if is_removed(one)]
