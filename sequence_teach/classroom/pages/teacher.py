"""A teacher's pages: making an assignment, its links, and the class report."""

from collections import deque
from contextlib import suppress
from typing import Any

from markupsafe import Markup

from ...engine.errors import SequenceError
from ...engine.files import decoded
from ...teaching.course import ASSIGNMENT, START
from ...teaching.pages.base import Page, render
from ...teaching.progress.learner import Learner
from ...teaching.progress.store import Progress
from ...teaching.puzzles.files import PuzzleFile, write_puzzles
from ...teaching.puzzles.themes import LEVELS
from ...teaching.screen import Menu, menu
from .. import exports, links
from ..assignment import Assignment, from_code, from_file, lesson_choices
from ..codes import MOST_PUZZLES, SHUFFLES, Recipe, edition, ids_of, read_code, write_code
from ..inbox import REPORT_NAME, Found, unpack
from ..report import Report


def recipe_of(teacher: Learner) -> Recipe:
    with suppress(SequenceError):
        return read_code(teacher.settings.get("assigning", ""))
    return Recipe()


def being_set(teacher: Learner) -> Assignment | None:
    """The assignment on the teacher's page, which is remembered."""
    recipe, own = recipe_of(teacher), teacher.settings.get("own puzzles", "")
    code = write_code(recipe) if ids_of(recipe) else ""
    with suppress(SequenceError):
        if own:
            return from_file(write_puzzles(PuzzleFile(own).tables, code))
    return from_code(code) if code else None


class Assigning(Page):
    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._filters = Recipe()  # a theme may be chosen before there are any puzzles to code

    @property
    def recipe(self) -> Recipe:
        saved = recipe_of(self.progress.me)
        return saved if saved.puzzles else self._filters._replace(lessons=saved.lessons)

    def press(self, action: str) -> None:
        (name, _, value), recipe = action.partition("="), self.recipe
        if name.startswith("lesson "):
            chosen = {*recipe.lessons} - {name[7:]} | ({name[7:]} if value == "yes" else set())
            self._set(
                recipe._replace(lessons=tuple(t for t in edition()["lessons"] if t in chosen))
            )
        elif any(each.offers(action) for each in self._menus()):
            changes: dict[str, Any] = {name: value if name == "theme" else int(value)}
            self._set(recipe._replace(puzzles=recipe.puzzles or 10)._replace(**changes))
        elif action == "shuffle":
            self._set(recipe._replace(shuffle=(recipe.shuffle + 1) % SHUFFLES))
        elif name == "code":
            self._set(read_code(value))
            self.progress.set("own puzzles", "")
        elif action == "mine" and self.progress.me.puzzles:
            self._own(write_puzzles(self.progress.me.puzzles.values()))
        elif action == "not mine":
            self.progress.set("own puzzles", "")

    def receive(self, key: str, name: str, content: bytes) -> None:
        try:
            self._own(decoded(content))
        except SequenceError as error:
            raise SequenceError(f"Can't use {name}. {error}") from None

    def download(self, key: str = "") -> tuple[str, str] | None:
        assignment = being_set(self.progress.me)
        makers = {
            "projector": exports.projector_html,
            "worksheet": exports.worksheet_html,
            "answer-key": exports.answer_key_html,
        }
        if assignment and key in makers:
            return f"{key}-{assignment.key}.html", makers[key](assignment)
        return (f"assignment-{assignment.key}.toml", assignment.file) if assignment else None

    def html(self) -> str:
        recipe, assignment = self.recipe, being_set(self.progress.me)
        sizes = edition()["lessons"]
        return render(
            "assign",
            lessons=[
                (one, len(sizes[one.topic]), one.topic in recipe.lessons)
                for one in lesson_choices()
            ],
            menus=self._menus(),
            wanted=recipe.puzzles,
            found=len(ids_of(recipe._replace(lessons=()))),
            mine=len(self.progress.me.puzzles),
            assignment=assignment,
        )

    def _set(self, recipe: Recipe) -> None:
        self._filters = recipe
        if not ids_of(recipe._replace(lessons=())):
            recipe = Recipe(recipe.lessons)
        self.progress.set("assigning", write_code(recipe) if ids_of(recipe) else "")

    def _own(self, text: str) -> None:
        assignment = from_file(text)
        self.progress.set("own puzzles", text)
        if assignment.recipe:
            self._set(assignment.recipe)

    def _menus(self) -> tuple[Menu, ...]:
        recipe = self.recipe
        numbers = {number: str(number or "None") for number in range(MOST_PUZZLES + 1)}
        themes = {"": "Any"} | {name: name.capitalize() for name in edition()["themes"]}
        levels = dict(enumerate(("Any", *LEVELS)))
        return (
            menu("puzzles", "How many puzzles", numbers, recipe.puzzles),
            menu("theme", "Theme", themes, recipe.theme),
            menu("difficulty", "Difficulty", levels, recipe.difficulty),
        )


class Linking(Page):
    @property
    def repository(self) -> links.Repository | None:
        typed = self.progress.me.settings.get("repository")
        with suppress(SequenceError):
            return links.read_repository(typed) if typed else links.this_binder()
        return None

    @property
    def code(self) -> str:
        assignment = being_set(self.progress.me)
        return assignment.code if assignment and not assignment.own else ""

    def settings(self) -> tuple[Menu, ...]:
        chosen, places = self.progress.me.settings, links.destinations(self.code)
        first = ASSIGNMENT.topic if being_set(self.progress.me) else START.topic
        to = chosen["link to"] if chosen.get("link to") in places else first
        views = {"app": "The app view", "lab": "JupyterLab"}
        hosts = {"binder": "Binder", "hub": "Our own JupyterHub"}
        return (
            menu("link to", "Link to", {topic: label for topic, (label, _) in places.items()}, to),
            menu("link view", "Opens in", views, chosen.get("link view", "app")),
            menu("link host", "Runs on", hosts, chosen.get("link host", "binder")),
        )

    def press(self, action: str) -> None:
        name, _, value = action.partition("=")
        if name == "repository":
            found = links.read_repository(value) if value.strip() else None
            self.progress.set(
                name, f"{found.url}/tree/{found.ref}".removesuffix("/tree/HEAD") if found else ""
            )
        elif name == "hub":
            self.progress.set(name, links.read_hub(value))
        else:
            super().press(action)

    def html(self) -> str:
        repository, chosen = self.repository, self.progress.me.settings
        to, view, host = (each.value for each in self.settings())
        code = self.code * (to == ASSIGNMENT.topic)
        page = links.page_of(links.destinations()[to][1], view == "lab", code)
        link = ""
        if repository and host == "binder":
            link = repository.on_binder(page)
        elif repository and chosen.get("hub"):
            link = repository.on_hub(chosen["hub"], page)
        return render(
            "links",
            menus=self.settings(),
            on_binder=links.this_binder(),
            typed=chosen.get("repository", ""),
            hub=chosen.get("hub", "") if host == "hub" else None,
            link=link,
            picture=exports.qr_picture(link) if link else "",
        )


class Reporting(Page):
    STEP = 100  # hand-ins between one showing of the progress bar and the next

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._pastes = 0
        self._start_again()

    def receive(self, key: str, name: str, content: bytes) -> None:
        self._waiting.extend(found := list(unpack(name, content)))
        self._total += len(found)

    def press(self, action: str) -> None:
        name, _, value = action.partition("=")
        if name == "paste":
            if not value.strip():
                raise SequenceError("Paste one or more hand-ins into the box first.")
            self._pastes += 1
            self.receive(name, f"Pasted text {self._pastes}", value.encode(errors="replace"))
        elif action == "clear":
            self._start_again()
        elif action == "more" and self._waiting:
            for _ in range(min(self.STEP, len(self._waiting))):
                self.report.add(self._waiting.popleft())
            if not self._waiting:
                if (own := being_set(self.progress.me)) and own.own:
                    self.report.add(("", own))
                self._total, self._shown = 0, exports.report_html(self.report, whole_page=False)

    def download(self, key: str = "") -> tuple[str, str]:
        if key == "csv":
            return f"{REPORT_NAME}.csv", exports.report_csv(self.report.sheets())
        return f"{REPORT_NAME}.html", exports.report_html(self.report, whole_page=True)

    def html(self) -> str:
        done, shown = self._total - len(self._waiting), "" if self._waiting else self._shown
        return render("reporting", done=done, total=self._total, report=Markup(shown))

    def _start_again(self) -> None:
        self.report, self._shown = Report(), ""
        self._waiting: deque[Found] = deque()
        self._total = 0
