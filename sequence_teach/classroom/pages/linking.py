"""The teacher's page of links and QR codes."""

from ...exercises.chapters import ASSIGNMENT, START
from ...ui.controls import Control, Entry, Menu
from ...ui.page import Page, render
from .. import addresses, exports, links
from .assigning import being_set, link_to


class Linking(Page):
    # So that the link for the address before can't be taken for the one that is in the box.
    _is_refused = False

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
            Entry("repository", self._use_repository),
            Entry("hub", self._use_hub),
        ]

    def press(self, action: str) -> None:
        self._is_refused = True
        super().press(action)
        self._is_refused = False

    def _use_repository(self, typed: str) -> None:
        found = addresses.read_repository(typed) if typed.strip() else None
        self.progress.set("repository", addresses.address_of(found) if found else "")

    def _use_hub(self, typed: str) -> None:
        self.progress.set("hub", addresses.read_hub(typed))

    def html(self) -> str:
        chosen, menus = self.progress.me.settings, self._menus()
        to, _, host = (each.value for each in menus)
        link = "" if self._is_refused else link_to(to, self.progress.me)
        return render(
            "links",
            menus=menus,
            on_binder=addresses.this_binder(),
            typed=chosen.get("repository", ""),
            longest=addresses.LONGEST_ADDRESS,
            hub=chosen.get("hub", "") if host == "hub" else None,
            link=link,
            picture=exports.qr_picture(link) if link else "",
        )
