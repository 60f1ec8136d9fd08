"""The learner at one board or page, and saving as that learner."""

import unicodedata

from ..engine.errors import SequenceError
from ..engine.words import is_legible
from ..language import _, listing, ngettext, pgettext
from .events import Event, Merged, Named
from .history import AnyEvent, History, is_removed, new_id
from .host import Host
from .learner import Learner, in_order
from .settings import DAMAGE_SEEN, MAYBE_ME, PICKED, REMOVED, Setting, Value

LONGEST_NAME = 40


class Progress:
    """Each board has its own. The boards of a notebook share one `History`."""

    def __init__(self, history: History | None = None, host: Host | None = None) -> None:
        """Without a history, nothing outlasts it."""
        self.history = history or History()
        self.host = host or Host()
        self._me = self.history.likeliest_learner or self.history.newcomer

    @property
    def me(self) -> Learner:
        history = self.history
        if self._me.id in history.by_id:
            self._me = history.by_id[self._me.id]
            if is_removed(self._me):
                self.become("")
        elif self._me is history.newcomer:
            # Two notebooks that were opened before anyone gave a name are one person's.
            arrival = history.likeliest_learner
            self._me = arrival if arrival and not arrival.name else self._me
        return self._me

    @property
    def is_nobody(self) -> bool:
        """Whether whoever is here has yet to save anything."""
        return self.me.id not in self.history.by_id

    @property
    def warning(self) -> str:
        if self.history.trouble or not self.can_dismiss_warning:
            return self.history.trouble
        lines = self.history.storage.damaged
        # Translators: a range of line numbers in a file, such as "12 to 40".
        span = pgettext("line numbers", "{first} to {last}", first=lines[0], last=lines[-1])
        # Translators: {numbers} is the lines' numbers, such as "3 and 7" or "12 to 40".
        return ngettext(
            "Skipped one damaged line ({numbers}) in {file}. The rest of your progress is safe.",
            "Skipped {spelled} damaged lines ({numbers}) in {file}. "
            "The rest of your progress is safe.",
            len(lines),
            numbers=listing(lines) if len(lines) <= 3 else span,
            file=self.history.storage.name,
        )

    @property
    def can_dismiss_warning(self) -> bool:
        lines = self.history.storage.damaged
        is_news = bool(lines) and self.me.setting(DAMAGE_SEEN) != lines[-1]
        return is_news and not self.history.trouble

    def dismiss_warning(self) -> None:
        if self.can_dismiss_warning:
            self.set(DAMAGE_SEEN, self.history.storage.damaged[-1])

    def save(self, event: AnyEvent) -> AnyEvent:
        """Returns it as it was saved, with its id and order."""
        if self.is_nobody and self.history.by_id and not isinstance(event, Named):
            self.history.add(PICKED.set_to(True), lambda: self.me)
        return self.history.add(event, lambda: self.me)

    def set(self, setting: Setting[Value], value: Value) -> None:
        self.save(setting.set_to(value))

    def follow(self, other: "Progress") -> None:
        """Take on the learner of another board, without saving anything."""
        self._me = other.me

    def become(self, learner_id: str) -> None:
        """Take on that learner, without saving anything. An id that isn't known is nobody's."""
        learner = self.history.by_id.get(learner_id)
        if learner and not is_removed(learner):
            self._me = learner
        elif self._me.id in self.history.by_id or self._me is self.history.newcomer:
            self._me = Learner(new_id())

    def switch_to(self, learner_id: str) -> None:
        if learner := self.history.by_id.get(learner_id):
            self.bring_back(learner)
            self._me = learner
            self.set(PICKED, True)  # saving the name again could undo a later renaming

    def sign_out(self) -> None:
        if not self.is_nobody:
            self.set(PICKED, False)
        self.become("")

    def restore(self, events: list[Event]) -> bool:
        """Merge in saved events and become their owner. Says whether any were new."""
        is_news, before = self.history.merge(events), self.me
        if all(self.history.by_id[event.learner] is not before for event in events):
            self.switch_to(max(reversed(events), key=in_order).learner)
            twins = [one for one in self.history.named(self.me.name) if one is not self.me]
            if self.me.name and twins and (is_news or before in twins):
                self.suggest_merge(before if before in twins else twins[0])
            else:
                self.ask_about_nameless(before)
        return is_news

    def add_learner(self, name: str) -> None:
        """Switch to the person of that name, who may be new."""
        name = tidy_name(name)
        if namesakes := self.history.named(name):
            self.switch_to(self.me.id if self.me in namesakes else namesakes[0].id)
        else:
            self.start_afresh(name)

    def start_afresh(self, name: str) -> None:
        """Become a new learner, even if someone here has the same name."""
        self.become("")
        self.save(Named(name))

    def rename(self, name: str) -> None:
        name = tidy_name(name)
        if (namesakes := self.history.named(name)) and self.me not in namesakes:
            raise SequenceError(
                _("Someone here is already called {name}. Pick them from the list.", name=name)
            )
        self.save(Named(name))

    @property
    def maybe_me(self) -> Learner | None:
        """Someone else here whom the learner is being asked about: "Is this you?"."""
        other = self.history.by_id.get(self.me.setting(MAYBE_ME))
        return other if other and other is not self.me and not is_removed(other) else None

    def suggest_merge(self, other: Learner | None) -> None:
        """Ask "Is this you?" about the other learner. None withdraws the question."""
        self.set(MAYBE_ME, other.id if other else "")

    def ask_about_nameless(self, earlier: Learner | None) -> None:
        """Work that was done here before a name was given may well be this learner's."""
        if earlier and earlier is not self.me and earlier.has_work and not earlier.name:
            self.suggest_merge(earlier)

    def merge_with(self, other: Learner) -> None:
        """Make one person of the two, who keeps this learner's name if there is one."""
        name = self.me.name or other.name
        self.save(Merged(other.id))
        self.save(Named(name))

    def remove(self, learner: Learner) -> None:
        """Take them off the list. Their work stays in the log, so that this can be undone."""
        self.history.add(REMOVED.set_to(True), lambda: learner)

    def bring_back(self, learner: Learner) -> None:
        if is_removed(learner):
            self.history.add(REMOVED.set_to(False), lambda: learner)


def one_line(typed: str) -> str:
    """The text with single spaces, and without control characters."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    return "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs"))


def tidy_name(name: str) -> str:
    name = one_line(name)
    if not is_legible(name) or len(name) > LONGEST_NAME:
        raise SequenceError(_("Type a name first, of up to {n} letters.", n=LONGEST_NAME))
    return name
