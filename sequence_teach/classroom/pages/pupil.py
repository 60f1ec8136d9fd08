"""A pupil's pages: joining an assignment, keeping their work, and handing it in."""

from functools import partial
from weakref import WeakKeyDictionary

from markupsafe import Markup

from ...course.course_map import course_map
from ...course.people import People
from ...course.standing import Standing
from ...engine.errors import NotationError, SequenceError
from ...engine.files import check_size, decoded, naming_file
from ...exercises.chapters import ASSIGNMENT, TEACHER
from ...language import N_, Labels, _
from ...progress.events import Event, Named
from ...progress.history import History
from ...progress.learner import Learner
from ...progress.lines import LARGEST_LOG, looks_like_log, read_log
from ...progress.progress import LONGEST_NAME, Progress, tidy_name
from ...progress.saved_work import carry_on_from
from ...puzzles.files import may_be_lesson
from ...ui.controls import Button, Control, Entry, form
from ...ui.page import Page, ReadyFile, render
from ..assignment import Assignment, current, from_code, from_file, join
from ..hand_in import HandIn, file_name, hand_in_of, solved_in, write_hand_in
from ..inbox import unpack
from ..inbox.found import Blank, NoHandIn, Problem, Work, hand_ins_among, notes_among
from ..inbox.limits import LARGEST_FILE
from ..live.address import host_of, is_class_link
from ..live.membership import membership, note_assignment
from ..pasted import LONGEST_LINK, code_in
from ..recovery import events_of
from .invitation import Invitation

# The files that have been opened on a notebook's pages. A hand-in for one can be restored on any of
# them, before there is a learner to save it for.
_OPENED: WeakKeyDictionary[History, list[Assignment]] = WeakKeyDictionary()
# By whether they have a name, and whether the server keeps work.
_STILL_KEPT = Labels(
    {
        (True, True): N_(
            "The server still has your name and work, and "
            "anyone who uses it can pick you from the list in the menu."
        ),
        (True, False): N_(
            "The server still has your name and work until it shuts down, and "
            "anyone who uses it can pick you from the list in the menu."
        ),
        (False, True): N_(
            "The server still has your work, and "
            "anyone who uses it can pick you from the list in the menu."
        ),
        (False, False): N_(
            "The server still has your work until it shuts down, and "
            "anyone who uses it can pick you from the list in the menu."
        ),
    }
)


def _saved_work_in(text: str) -> tuple[list[Event], int]:
    """For a file that doesn't begin as saved work does, though it may have lost only its start."""
    try:
        return read_log(text)
    except NotationError:
        raise NotationError(
            # Translators: sequence-progress is a file's name, which stays as it is.
            _(
                "It is not a file of saved work. Look for one whose name begins with "
                "sequence-progress, or for your hand-in."
            )
        ) from None


class PupilPage(Page):
    def controls(self) -> list[Control]:
        code = Entry("code", lambda typed: self.take_on(from_code(code_in(typed))))
        return [code, Button("forget", on_press=self._sign_out)]

    def _sign_out(self) -> None:
        """The browser has dropped its copy, and must not be sent it again."""
        me = self.progress.me
        self.remark = _("This browser has forgotten you. The next person can type their name.")
        if me in self.progress.history.people and not self.progress.host.in_browser:
            self._add_notes([_STILL_KEPT[bool(me.name), self.progress.host.keeps_work]])
        self.progress.sign_out()

    def receive(self, key: str, name: str, content: bytes) -> None:
        """Either kind of file works in either box."""
        with naming_file(name):
            is_log = looks_like_log(decoded(content[:100]).text)
            # Translators: it fills {kind} in "This is too large to be {kind}".
            kind = N_("a file for this page")
            check_size(len(content), LARGEST_LOG if is_log else LARGEST_FILE, kind)
            file = decoded(content)
            if is_log:
                self.remark = carry_on_from(self.progress, *read_log(file.text))
                self._add_notes([file.note(name)])
            elif not self._take_work(name, content, is_restoring=key == "restore"):
                # It is none of ours, so let the likeliest reader say what is wrong with it.
                if may_be_lesson(file.text):
                    self.take_on(from_file(file.text))
                elif key == "restore":
                    self.remark = carry_on_from(self.progress, *_saved_work_in(file.text))
                else:
                    raise NotationError(_("It is not an assignment, a hand-in or saved work."))
                self._add_notes([file.note(name)])
            if key == "restore" and not self.remark:
                self.remark = _("That file has work to do, so it is now under My assignment.")

    def _take_work(self, name: str, content: bytes, is_restoring: bool) -> bool:
        """Open the assignment and restore the hand-ins in a file. Says whether it had any."""
        found = unpack(name, content)
        work = [one.item for one in found if isinstance(one, Work)]
        if not work:
            problems = [one for one in found if isinstance(one, Problem)]
            worst = min(
                problems, key=lambda one: (isinstance(one, Blank), isinstance(one, NoHandIn))
            )
            # Someone who is restoring may never have heard of a hand-in.
            if not isinstance(worst, Blank if is_restoring else NoHandIn):
                raise SequenceError(worst.cause)
        hand_ins = self._own(hand_ins_among(found))
        assignments = [item for item in work if isinstance(item, Assignment)]
        if hand_ins:
            opened = *_OPENED.get(self.progress.history, ()), *assignments
            events = [e for one in hand_ins for e in events_of(one, self.progress, opened)]
            self.remark = carry_on_from(self.progress, events)
        for assignment in assignments:
            self.take_on(assignment)
        self._add_notes(notes_among(found) if work else [])
        return bool(work)

    def _add_notes(self, notes: list[str]) -> None:
        self.remark = " ".join([self.remark, *notes]).strip()

    def _own(self, hand_ins: list[HandIn]) -> list[HandIn]:
        """Other people's work must not turn this pupil into one of them."""
        me = self.progress.me
        if len({one.name.casefold() for one in hand_ins}) > 1:
            mine = me.name.casefold()
            hand_ins = [one for one in hand_ins if one.name.casefold() == mine]
            if not hand_ins:
                raise SequenceError(
                    _("It has several people's work in it. Choose your own hand-in.")
                )
        others = [one for one in hand_ins if self.progress.history.by_id.get(one.learner) is not me]
        if others and membership(me) and others[0].name.casefold() != me.name.casefold():
            raise SequenceError(
                _(
                    "It is {owner}'s hand-in, and you are in a live class as {name}. "
                    "If it is your own, leave the class first.",
                    owner=others[0].name,
                    name=me.name,
                )
            )
        return hand_ins

    def take_on(self, assignment: Assignment) -> None:
        join(self.progress, assignment)
        note_assignment(self.progress, assignment.key)  # they may be out of reach of their class

    def facts(self) -> dict[str, object]:
        me = self.progress.me
        assignment = current(me)
        done = len(solved_in(me, assignment)) if assignment else 0
        return {"me": me, "assignment": assignment, "done": done, "host": self.progress.host}


class MainMenu(PupilPage):
    """Who is learning, their table's rules, their class, and keeping their work."""

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._people = People(progress)

    def controls(self) -> list[Control]:
        return [
            *super().controls(),
            *self._people.controls(),
            self.rules_menu(),
            self.language_menu(),
        ]

    def html(self) -> str:
        return render(
            "menu",
            **self.facts(),
            people=Markup(self._people.html()),
            rules=self.rules_menu(),
            language_menu=self.language_menu(),
            assignment_link=ASSIGNMENT.link,
            teacher=TEACHER,
        )


class ClassMap(MainMenu):
    """The home page. JupyterLab has no Menu button, so there the menu comes after it."""

    def html(self) -> str:
        me = self.progress.me
        assignment = current(me)
        set_work = None
        if assignment:
            set_work = Standing(
                ASSIGNMENT, 0, len(solved_in(me, assignment)), len(assignment.order)
            )
        course = Markup(course_map(me, set_work, self.progress.host.in_browser))
        menu = "" if self.progress.host.in_browser else Markup(super().html())
        return render("class-map", me=me, host=self.progress.host, course=course, menu=menu)


class Joining(PupilPage):
    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        # It is for whoever turns out to be sitting here, so it waits for a name.
        self._wanted: Assignment | None = None
        self._last_open: Assignment | None = None  # for the next pupil, after a sign-out
        self._given_to = ""
        self._insist = self._changing = False
        self._doubt: tuple[str, Assignment | None] | None = None  # who typed this name?
        self._invitation = Invitation(progress)

    def controls(self) -> list[Control]:
        return [
            *super().controls(),
            *self._invitation.controls(),
            form("start", self._start),
            Entry("linked", self._follow_link),
            # After a reload, the pupil may have gone on to another assignment than the link's.
            Entry("linked before", lambda code: self.take_on(from_code(code), insist=False)),
            Button("same", on_press=partial(self._settle_doubt, is_new=False)),
            Button("new", on_press=partial(self._settle_doubt, is_new=True)),
            form("last", self._be_last_pupil),
            Button("change", on_press=partial(self._show_form, True)),
            Button("stay", on_press=partial(self._show_form, False)),
        ]

    def _follow_link(self, code: str) -> None:
        """Whoever was here last may have left, so a class link starts with nobody."""
        self.progress.become("")
        self.take_on(from_code(code))

    def _be_last_pupil(self, _name: str, code: str) -> None:
        if last := self._last_pupil():
            assignment = self._read_code(code)
            self.progress.switch_to(last.id)
            if assignment:
                self.take_on(assignment)

    def _read_code(self, typed: str) -> Assignment | None:
        """The box takes a class's link too."""
        if is_class_link(typed):
            self._invitation.invite(typed)
            return None
        return from_code(code_in(typed)) if typed.strip() else None

    def _last_pupil(self) -> Learner | None:
        last = self.progress.history.likeliest_learner
        return last if last and last.name and not self.progress.me.name else None

    def _show_form(self, shown: bool) -> None:
        self._changing, self._doubt = shown, None

    def _settle_doubt(self, is_new: bool) -> None:
        if not self._doubt:
            return
        name, assignment = self._doubt
        progress, before = self.progress, self.progress.me
        if is_new and not before.name:
            progress.save(Named(name))
        elif is_new:
            progress.start_afresh(name)
        elif progress.history.named(name):
            progress.add_learner(name)
            progress.ask_about_nameless(before)
        else:
            progress.rename(name)
        self.take_on(assignment)

    def take_on(self, assignment: Assignment | None, insist: bool = True) -> None:
        self._wanted, self._insist, self._given_to = assignment, insist, ""
        self._changing, self._doubt = False, None
        if assignment and assignment.own:
            _OPENED.setdefault(self.progress.history, []).append(assignment)

    def refresh(self) -> None:
        me, wanted = self.progress.me, self._wanted
        if wanted and me.name and self._given_to != me.id:
            self._given_to = me.id
            now = current(me)
            if now is None or (self._insist and (now.key, now.file) != (wanted.key, wanted.file)):
                super().take_on(wanted)
        if me.name:
            self._last_open = current(me)

    def html(self) -> str:
        name, assignment = self._doubt or ("", None)
        namesake = next(iter(self.progress.history.named(name)), None) if name else None
        member = membership(self.progress.me)
        return render(
            "join",
            **self.facts() | {"assignment": self._on_offer()},
            changing=self._changing,
            longest_name=LONGEST_NAME,
            longest_link=LONGEST_LINK,
            invited=bool(self._invitation.address),
            invitation=Markup(self._invitation.question_html()),
            class_host=host_of(member.address) if member else "",
            declined=self._invitation.is_declined,
            typed=name,
            last=self._last_pupil(),
            namesake=namesake,
            theirs=len(solved_in(namesake, assignment)) if namesake and assignment else None,
        )

    def _on_offer(self) -> Assignment | None:
        me = self.progress.me
        return current(me) if me.name else self._wanted or current(me) or self._last_open

    def _start(self, typed_name: str, code: str) -> None:
        me, name = self.progress.me, tidy_name(typed_name)
        assignment = self._read_code(code) or self._on_offer()
        known, last = self.progress.history.named(name), self.progress.history.likeliest_learner
        if me in known or not (known or me.name):
            self.progress.rename(name)
            self.progress.ask_about_nameless(None if last and last.taught else last)  # not a pupil
            self.take_on(assignment)
        else:
            self._doubt = name, assignment


class HandingIn(PupilPage):
    def take_on(self, assignment: Assignment) -> None:
        if not self.progress.me.name:
            raise SequenceError(_("It is an assignment. Open it where you type your name."))
        super().take_on(assignment)

    def html(self) -> str:
        _name, text = self.ready_files().get("file", ("", ""))
        return render("hand-in", **self.facts(), text=text, in_class=membership(self.progress.me))

    def ready_files(self) -> dict[str, ReadyFile]:
        me = self.progress.me
        assignment = current(me)
        if not assignment or not me.name:
            return {}
        hand_in = hand_in_of(me, assignment.key)
        return {"file": (file_name(hand_in), write_hand_in(hand_in))}
