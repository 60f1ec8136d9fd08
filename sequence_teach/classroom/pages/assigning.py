"""The assignment that a teacher is setting, and the page for mixing one."""

from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import Any

from ...engine.errors import SequenceError
from ...engine.files import decoded, naming_file
from ...exercises.chapters import ASSIGNMENT, BOT, CHAPTERS, LIVE, PROGRAM
from ...language import _, capitalised, listing, ngettext, pgettext
from ...progress.learner import Learner
from ...progress.progress import Progress
from ...progress.settings import Setting
from ...puzzles.difficulty import level_names
from ...puzzles.editions import EDITION, edition
from ...puzzles.proving import has_nothing_to_find
from ...puzzles.shelf import Shelved
from ...puzzles.theme_names import theme_names
from ...ui.controls import Button, Control, Entry, Menu, menu, tick_box
from ...ui.page import Page, render
from .. import addresses, links
from ..assignment import (
    Assignment,
    from_code,
    from_file,
    lesson_choices,
    part_choices,
    with_own_lesson,
)
from ..codes import MOST_PARTS, MOST_PUZZLES, SHUFFLES, Recipe, ids_of, read_code, write_code
from ..lesson_plans import PLANS, LessonPlan
from ..pasted import code_in


class LinkView(StrEnum):
    APP = "app"
    LAB = "lab"


class LinkHost(StrEnum):
    BINDER = "binder"
    HUB = "hub"


_PLAN = Setting("lesson plan", str, "")  # a letter, or _WRITTEN, or nothing for the mix
_WRITTEN = "written"
_LESSON = Setting("lesson set", str, "")  # the file of one that was set by itself
_CODE = Setting("assigning", str, "")  # of the mix
_OWN_PUZZLES = Setting("own puzzles", str, "")  # a lesson's file, as part of the mix
_OWN_LEFT_OUT = Setting("own puzzles left out", bool, False)
LINK_TO = Setting("link to", str, "")  # a topic
LINK_VIEW = Setting("link view", LinkView, LinkView.APP)
LINK_HOST = Setting("link host", LinkHost, LinkHost.BINDER)
REPOSITORY = Setting("repository", str, "")  # an address, as its box shows it
HUB = Setting("hub", str, "")
SITE = Setting("site", str, "")


def recipe_of(teacher: Learner) -> Recipe:
    with suppress(SequenceError):
        return read_code(teacher.setting(_CODE))
    return Recipe()


def _puzzles_in(recipe: Recipe) -> int:
    return len(ids_of(recipe._replace(lessons=(), parts=())))


def being_set(teacher: Learner) -> Assignment | None:
    """The work that the teacher chose last: a lesson plan's, their own lesson, or their mix."""
    if teacher.setting(_PLAN) == _WRITTEN and (lesson := lesson_set(teacher)):
        return lesson
    plan = next((one for one in PLANS if one.letter == teacher.setting(_PLAN)), None)
    return from_code(plan.code) if plan else mix_of(teacher)


def chosen_since(teacher: Learner, order: int) -> Assignment | None:
    """The work being set, if a plan or a lesson has been chosen since then."""
    choices = (teacher.last_choice(setting) for setting in (_PLAN, _LESSON))
    return being_set(teacher) if any(one and one.order > order for one in choices) else None


def lesson_set(teacher: Learner) -> Assignment | None:
    with suppress(SequenceError):
        return with_own_lesson("", teacher.setting(_LESSON)) if teacher.setting(_LESSON) else None
    return None


def mix_of(teacher: Learner) -> Assignment | None:
    recipe, own = recipe_of(teacher), teacher.setting(_OWN_PUZZLES)
    code = write_code(recipe) if ids_of(recipe) else ""
    with suppress(SequenceError):
        if own and not teacher.setting(_OWN_LEFT_OUT):
            return with_own_lesson(code, own)
    return from_code(code) if code else None


def site_of(progress: Progress) -> str:
    """The address of the course's static site, or nothing if it isn't known."""
    return progress.host.site if progress.host.in_browser else progress.me.setting(SITE)


def has_code_to_write(assignment: Assignment | None) -> bool:
    return bool(assignment and {PROGRAM, BOT} & {one.chapter for one in assignment.activities})


def needs_a_server(topic: str, teacher: Learner) -> bool:
    if topic == ASSIGNMENT.topic:
        return has_code_to_write(being_set(teacher))
    return CHAPTERS[topic] in (PROGRAM, BOT, LIVE)


def link_to(topic: str, progress: Progress) -> str:
    """By the teacher's choices on the page of links, or nothing until it has the addresses."""
    assignment = being_set(progress.me)
    code = (
        assignment.code if assignment and not assignment.own and topic == ASSIGNMENT.topic else ""
    )
    notebook, site = CHAPTERS[topic].notebook, site_of(progress)
    wants_jupyter = not (site or progress.host.in_browser) or needs_a_server(topic, progress.me)
    hosted = hosted_link(notebook, progress, code) if wants_jupyter else ""
    return hosted or (site and links.on_site(site, notebook, code))


def hosted_link(notebook: str, progress: Progress, code: str = "", live_class: str = "") -> str:
    """To Jupyter, on Binder or a hub."""
    teacher, host = progress.me, progress.host
    page = links.page_of(notebook, teacher.setting(LINK_VIEW) is LinkView.LAB, code, live_class)
    with suppress(SequenceError):
        typed = teacher.setting(REPOSITORY)
        repository = addresses.read_setting(typed) if typed else addresses.repository_of(host)
        if repository and teacher.setting(LINK_HOST) is LinkHost.BINDER:
            # A class's link lasts only a day, and has to be scanned from the back of a room.
            return (repository.abbreviated() if live_class else repository).on_binder(page)
        if repository and (hub := teacher.setting(HUB)):
            return repository.on_hub(hub, page)
    return ""


def choose(progress: Progress, plan: LessonPlan | None) -> None:
    """A plan, or else the mix. Choosing a plan leaves the mix as it is."""
    _choose(progress, plan.letter if plan else "")


def choose_lesson(progress: Progress, text: str) -> None:
    progress.set(_LESSON, with_own_lesson("", text).file)
    _choose(progress, _WRITTEN)


def _choose(progress: Progress, letter: str) -> None:
    if letter != progress.me.setting(_PLAN):
        progress.set(_PLAN, letter)
    if progress.me.setting(LINK_TO) not in ("", ASSIGNMENT.topic):
        progress.set(LINK_TO, ASSIGNMENT.topic)  # or the link to give out would be stale


def _set_code(progress: Progress, code: str) -> None:
    progress.set(_CODE, code)
    choose(progress, None)


def _leave_out_own(progress: Progress, left_out: bool) -> None:
    """They stay in the settings, so that they can be put back."""
    me = progress.me
    if me.setting(_OWN_PUZZLES) and left_out != me.setting(_OWN_LEFT_OUT):
        progress.set(_OWN_LEFT_OUT, left_out)


class Assigning(Page):
    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        # The latest choices, by the code that they made. It leaves out a theme with no puzzles.
        self._chosen: dict[str, Recipe] = {}

    @property
    def recipe(self) -> Recipe:
        teacher = self.progress.me
        return self._chosen.get(teacher.setting(_CODE), recipe_of(teacher))

    def controls(self) -> list[Control]:
        recipe, written = self.recipe, Shelved(self.progress)
        ticks = (
            tick_box(f"lesson {topic}", topic in recipe.lessons, partial(self._tick, topic))
            for topic in edition()["lessons"]
        )
        next_shuffle = (recipe.shuffle + 1) % SHUFFLES
        return [
            *ticks,
            self._part_menu(),
            *self._part_buttons(),
            *self._menus(),
            Button("shuffle", on_press=lambda: self._change(shuffle=next_shuffle)),
            Entry("code", self._take_code),
            Button("give", on_press=partial(choose, self.progress, None)),
            Button("afresh", on_press=self._clear),
            Button("mine", on_press=lambda: self._own(written.text), enabled=bool(written.tables)),
            Button("not mine", on_press=partial(_leave_out_own, self.progress, True)),
            Button("mine again", on_press=partial(_leave_out_own, self.progress, False)),
        ]

    def _change(self, **changes: Any) -> None:
        recipe = self.recipe._replace(**changes)
        if recipe == self.recipe:
            return
        # A change makes a new code anyway, so it may as well choose from all that there is now.
        chosen = recipe = recipe._replace(edition=EDITION)
        if not _puzzles_in(recipe):
            recipe = Recipe(recipe.lessons, parts=recipe.parts)
        code = write_code(recipe) if ids_of(recipe) else ""
        self._chosen = {code: chosen}
        _set_code(self.progress, code)

    def _tick(self, topic: str, ticked: bool) -> None:
        chosen = {*self.recipe.lessons, topic} if ticked else {*self.recipe.lessons} - {topic}
        lessons = tuple(one for one in edition()["lessons"] if one in chosen)
        parts = tuple(one for one in self.recipe.parts if one.partition("/")[0] not in lessons)
        self._change(lessons=lessons, parts=parts)

    def _part_menu(self) -> Menu:
        had = {*self.recipe.parts, *self.recipe.lessons}
        choices = part_choices().items()
        left = {name: label for name, label in choices if not had & {name, name.partition("/")[0]}}
        # Translators: A part of a lesson, a game or Rush, which is added to an assignment.
        return menu("part", _("Add a part"), left, None, self._add_part, prompt=_("Choose"))

    def _part_buttons(self) -> list[Button]:
        parts, labels = self.recipe.parts, part_choices()
        return [
            Button(f"drop {name}", labels[name], partial(self._set_parts, {*parts} - {name}))
            for name in parts
        ]

    def _add_part(self, name: str) -> None:
        if len(self.recipe.parts) == MOST_PARTS:
            raise SequenceError(
                ngettext(
                    "A code has room for {n} part. Take one out, or tick a whole lesson.",
                    "A code has room for {n} parts. Take one out, or tick a whole lesson.",
                    MOST_PARTS,
                )
            )
        self._set_parts({*self.recipe.parts, name})

    def _set_parts(self, chosen: set[str]) -> None:
        self._change(parts=tuple(one for one in edition()["parts"] if one in chosen))

    def _take_code(self, code: str) -> None:
        """The class may have it already, so nothing in it is tidied."""
        _set_code(self.progress, write_code(read_code(code_in(code))))
        _leave_out_own(self.progress, True)
        self._chosen = {}

    def _clear(self) -> None:
        self._chosen = {}
        _set_code(self.progress, "")
        _leave_out_own(self.progress, True)

    def receive(self, key: str, name: str, content: bytes) -> None:
        with naming_file(name):
            file = decoded(content)
            self._own(file.text)
            self.remark = file.note(name)

    def html(self) -> str:
        recipe, assignment = self.recipe, mix_of(self.progress.me)
        sizes, own = edition()["lessons"], assignment.own if assignment else ()
        return render(
            "assign",
            lessons=[
                (one, len(sizes[one.topic]), one.topic in recipe.lessons)
                for one in lesson_choices()
            ],
            adding=self._part_menu(),
            parts=self._part_buttons(),
            menus=self._menus(),
            wanted=recipe.puzzles,
            found=_puzzles_in(recipe),
            mine=Shelved(self.progress),
            left_out=self.progress.me.setting(_OWN_LEFT_OUT),
            assignment=assignment,
            giveaways=listing(one.id.rsplit("@", 1)[0] for one in own if has_nothing_to_find(one)),
        )

    def _own(self, text: str) -> None:
        assignment = from_file(text)
        self.progress.set(_OWN_PUZZLES, with_own_lesson(assignment.code, text).file)
        _leave_out_own(self.progress, False)
        if assignment.recipe:
            self._chosen = {}
            _set_code(self.progress, assignment.code)

    def _menus(self) -> tuple[Menu, ...]:
        recipe, names = self.recipe, theme_names()
        numbers = {
            number: str(number or pgettext("how many puzzles", "None"))
            for number in range(MOST_PUZZLES + 1)
        }
        themes = {"": pgettext("a theme", "Any")} | {
            name: capitalised(names[name]) for name in edition()["themes"]
        }
        levels = dict(enumerate((pgettext("a difficulty", "Any"), *level_names())))
        narrow = partial(self._change, puzzles=recipe.puzzles or 10)  # a filter needs some puzzles
        return (
            menu(
                "puzzles",
                _("How many puzzles"),
                numbers,
                recipe.puzzles,
                lambda n: narrow(puzzles=n),
            ),
            menu("theme", _("Theme"), themes, recipe.theme, lambda theme: narrow(theme=theme)),
            menu(
                "difficulty",
                _("Difficulty"),
                levels,
                recipe.difficulty,
                lambda n: narrow(difficulty=n),
            ),
        )
