"""The teacher's page for giving work out: its link, QR code and code, and its files."""

from collections import Counter
from collections.abc import Callable

from ...engine.errors import SequenceError
from ...exercises.chapters import ASSIGNMENT, CHAPTERS, START
from ...language import _, ngettext
from ...progress.progress import Progress
from ...progress.saved_work import file_stem
from ...progress.settings import Setting
from ...ui.controls import Control, Entry, Menu
from ...ui.page import Page, render
from .. import addresses, exports, links
from ..activities import CHECKPOINTS
from ..assignment import Assignment
from .assigning import (
    HUB,
    LINK_HOST,
    LINK_TO,
    LINK_VIEW,
    REPOSITORY,
    SITE,
    LinkHost,
    LinkView,
    being_set,
    link_to,
    needs_a_server,
    site_of,
)


class Linking(Page):
    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        # A refused address stays in its box, and the link from before must not pass for its own.
        self._refusals: dict[str, str] = {}  # by box

    @property
    def code(self) -> str:
        assignment = being_set(self.progress.me)
        return assignment.code if assignment and not assignment.own else ""

    def _menus(self) -> tuple[Menu, ...]:
        teacher = self.progress.me
        places = {
            topic: label for topic, (label, _notebook) in links.destinations(self.code).items()
        }
        first = ASSIGNMENT.topic if being_set(teacher) else START.topic
        to = teacher.setting(LINK_TO)
        views = {LinkView.APP: _("The app view"), LinkView.LAB: "JupyterLab"}
        hosts = {LinkHost.BINDER: "Binder", LinkHost.HUB: _("Our own JupyterHub")}
        return (
            # Translators: It labels a menu of the pages that a link can open.
            self.setting_menu(LINK_TO, _("Link to"), places, to if to in places else first),
            # Translators: It labels a menu: the link opens in the app view, or in JupyterLab.
            self.setting_menu(LINK_VIEW, _("Opens in"), views),
            # Translators: It labels a menu: the course runs on Binder, or on a JupyterHub.
            self.setting_menu(LINK_HOST, _("Runs on"), hosts),
        )

    def controls(self) -> list[Control]:
        return [
            *self._menus(),
            self._address_box(REPOSITORY, _repository_address),
            self._address_box(HUB, addresses.read_hub),
            self._address_box(SITE, lambda typed: typed.strip() and addresses.read_site(typed)),
        ]

    def _address_box(self, setting: Setting[str], read: Callable[[str], str]) -> Entry:
        def use(typed: str) -> None:
            try:
                self.progress.set(setting, read(typed))
                self._refusals.pop(setting.name, None)
            except SequenceError as error:
                self._refusals[setting.name] = str(error)

        return Entry(setting.name, use)

    def refresh(self) -> None:
        # A box that has gone has taken with it whatever was typed there.
        if not self._asks_about_jupyter():
            self._refusals.pop(REPOSITORY.name, None)
        if not self._asks_about_jupyter() or self.progress.me.setting(LINK_HOST) != LinkHost.HUB:
            self._refusals.pop(HUB.name, None)
        self.remark = " ".join(self._refusals.values()) or self.remark

    def _asks_about_jupyter(self) -> bool:
        has_site = self.progress.host.in_browser or site_of(self.progress)
        return not has_site or needs_a_server(self._menus()[0].value, self.progress.me)

    def download(self, key: str = "") -> tuple[str, str] | None:
        assignment = being_set(self.progress.me)
        link = link_to(ASSIGNMENT.topic, self.progress)
        makers: dict[str, Callable[[Assignment], str]] = {
            "projector": lambda one: exports.projector_html(one, link),
            "worksheet": exports.worksheet_html,
            "answer-key": exports.answer_key_html,
        }
        if not assignment:
            return None
        name = file_stem(assignment.label) or assignment.key
        if key in makers:
            return f"{key}-{name}.html", makers[key](assignment)
        return f"assignment-{name}.toml", assignment.file

    def html(self) -> str:
        teacher, menus = self.progress.me, self._menus()
        to, _view, host = (each.value for each in menus)
        link = "" if self._refusals else link_to(to, self.progress)
        assignment, site = being_set(teacher), site_of(self.progress)
        in_jupyter = self._asks_about_jupyter()
        opens_site = site and link.partition("?")[0] == links.on_site(site, CHAPTERS[to].notebook)
        return render(
            "links",
            assignment=assignment,
            title=assignment.title if assignment else "",
            activities=_activities_in(assignment) if assignment else [],
            menus=menus if in_jupyter else menus[:1],
            elsewhere=dict(menus[0].options)[to] if to != ASSIGNMENT.topic else "",
            forgets=not opens_site
            and (not self.progress.host.keeps_work or (link and host == LinkHost.BINDER)),
            in_browser=self.progress.host.in_browser,
            site=site,
            opens_site=opens_site,
            in_jupyter=in_jupyter,
            repository=addresses.repository_of(self.progress.host),
            typed=teacher.setting(REPOSITORY),
            hub=teacher.setting(HUB) if host == LinkHost.HUB else None,
            link=link,
            picture=exports.qr_picture(link) if link else "",
        )


def _activities_in(assignment: Assignment) -> list[tuple[str, str]]:
    """Each title, and a note. A notebook's checkpoints are listed as one."""
    notebooks = Counter(one.chapter for one in assignment.activities if one in CHECKPOINTS)
    return [
        *((one.title, "") for one in assignment.activities if one not in CHECKPOINTS),
        *(
            (
                one.title,
                ngettext("(a notebook with one task)", "(a notebook with {spelled} tasks)", n),
            )
            for one, n in notebooks.items()
        ),
    ]


def _repository_address(typed: str) -> str:
    return addresses.address_of(addresses.read_repository(typed)) if typed.strip() else ""
