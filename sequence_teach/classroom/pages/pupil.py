"""A pupil's pages: joining an assignment, keeping their work, and handing it in."""

from ...engine.errors import SequenceError
from ...engine.files import check_size, decoded
from ...teaching.course import ASSIGNMENT, TEACHER
from ...teaching.pages.base import Page, render
from ...teaching.pages.course_map import CourseMap
from ...teaching.progress.mirror import carry_on_from, remembered
from ...teaching.progress.store import LONGEST_NAME, Progress
from ..assignment import Assignment, current, from_code, from_file, join
from ..hand_in import file_name, hand_in_of, solved_in, write_hand_in
from ..inbox import LARGEST_FILE


class PupilPage(Page):
    def press(self, action: str) -> None:
        name, _, value = action.partition("=")
        if name == "code":
            self.take_on(from_code(value))
        elif action in ("remember=yes", "remember=no"):
            self.progress.set(name, value)
        else:
            super().press(action)

    def receive(self, key: str, name: str, content: bytes) -> None:
        """Either kind of file works in either box."""
        try:
            check_size(len(content), LARGEST_FILE, "a file for this page")
            text = decoded(content)
            if text.lstrip().startswith("{") or (key == "restore" and "[[" not in text):
                self.remark = carry_on_from(self.progress, text)
            else:
                self.take_on(from_file(text))
        except SequenceError as error:
            raise SequenceError(f"Can't use {name}. {error}") from None

    def take_on(self, assignment: Assignment) -> None:
        join(self.progress, assignment)

    def facts(self) -> dict[str, object]:
        me = self.progress.me
        assignment = current(me)
        done = len(solved_in(me, assignment)) if assignment else 0
        return {"me": me, "assignment": assignment, "done": done, "remembered": remembered(me)}


class ClassMap(PupilPage, CourseMap):
    def html(self) -> str:
        chapters = {"assignment_link": ASSIGNMENT.link, "teacher": TEACHER}
        return super().html() + render("class-map", **self.facts(), **chapters)


class Joining(PupilPage):
    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        # It is for whoever turns out to be sitting here, so it waits for a name.
        self._wanted: Assignment | None = None
        self._given_to = ""
        self._changing = False

    def press(self, action: str) -> None:
        name, _, value = action.partition("=")
        if name == "name":
            progress = self.progress
            self._wanted = self._wanted or current(progress.me)
            (progress.add_learner if progress.me.name else progress.rename)(value)
        elif name == "linked":
            self.take_on(from_code(value))
        else:
            super().press(action)
        self._changing = action == "change"

    def take_on(self, assignment: Assignment) -> None:
        self._wanted, self._changing, self._given_to = assignment, False, ""
        self.refresh()

    def refresh(self) -> None:
        me, wanted = self.progress.me, self._wanted
        if wanted and me.name and self._given_to != me.id:
            self._given_to = me.id
            if (now := current(me)) is None or now.key != wanted.key:
                join(self.progress, wanted)

    def html(self) -> str:
        facts = self.facts()
        facts["assignment"] = (not self.progress.me.name and self._wanted) or facts["assignment"]
        return render("join", **facts, changing=self._changing, longest_name=LONGEST_NAME)


class HandingIn(PupilPage):
    def html(self) -> str:
        file = self.download()
        return render("hand-in", **self.facts(), text=file[1] if file else "")

    def download(self, key: str = "") -> tuple[str, str] | None:
        me = self.progress.me
        assignment = current(me)
        if not assignment or not me.name:
            return None
        hand_in = hand_in_of(me, assignment.key)
        return file_name(hand_in), write_hand_in(hand_in)
