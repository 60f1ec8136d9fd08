"""The teacher's page of links and QR codes."""

from collections.abc import Callable

from ...engine.errors import SequenceError
from ...exercises.chapters import ASSIGNMENT, START
from ...progress.progress import Progress
from ...ui.controls import Control, Entry, Menu
from ...ui.page import Page, render
from .. import addresses, exports, links
from .assigning import being_set, link_to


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
        chosen, places = self.progress.me.settings, links.destinations(self.code)
        first = ASSIGNMENT.topic if being_set(self.progress.me) else START.topic
        to = chosen["link to"] if chosen.get("link to") in places else first
        views = {"app": "The app view", "lab": "JupyterLab"}
        hosts = {"binder": "Binder", "hub": "Our own JupyterHub"}
        return (
            self.setting_menu(
                "link to", "Link to", {topic: label for topic, (label, _) in places.items()}, to
            ),
            self.setting_menu("link view", "Opens in", views, chosen.get("link view", "app")),
            self.setting_menu("link host", "Runs on", hosts, chosen.get("link host", "binder")),
        )

    def controls(self) -> list[Control]:
        return [
            *self._menus(),
            self._address_box("repository", _repository_address),
            self._address_box("hub", addresses.read_hub),
        ]

    def _address_box(self, name: str, read: Callable[[str], str]) -> Entry:
        def use(typed: str) -> None:
            try:
                self.progress.set(name, read(typed))
                self._refusals.pop(name, None)
            except SequenceError as error:
                self._refusals[name] = str(error)

        return Entry(name, use)

    def refresh(self) -> None:
        if self.progress.me.settings.get("link host") != "hub":
            self._refusals.pop("hub", None)  # its box has gone, with whatever was typed in it
        self.remark = " ".join(self._refusals.values()) or self.remark

    def html(self) -> str:
        chosen, menus = self.progress.me.settings, self._menus()
        to, _, host = (each.value for each in menus)
        link = "" if self._refusals else link_to(to, self.progress)
        return render(
            "links",
            menus=menus,
            repository=addresses.repository_of(self.progress.host),
            typed=chosen.get("repository", ""),
            longest=addresses.LONGEST_ADDRESS,
            hub=chosen.get("hub", "") if host == "hub" else None,
            link=link,
            picture=exports.qr_picture(link) if link else "",
        )


def _repository_address(typed: str) -> str:
    return addresses.address_of(addresses.read_repository(typed)) if typed.strip() else ""
