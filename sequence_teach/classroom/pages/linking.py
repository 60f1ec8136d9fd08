"""The teacher's page of links and QR codes."""

from ...exercises.chapters import ASSIGNMENT, START
from ...ui.page import Page, render
from ...ui.screen import Menu, menu
from .. import addresses, exports, links
from .assigning import being_set, link_to


class Linking(Page):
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
            found = addresses.read_repository(value) if value.strip() else None
            self.progress.set(name, addresses.address_of(found) if found else "")
        elif name == "hub":
            self.progress.set(name, addresses.read_hub(value))
        else:
            super().press(action)

    def html(self) -> str:
        chosen, menus = self.progress.me.settings, self.settings()
        to, _, host = (each.value for each in menus)
        link = link_to(to, self.progress.me)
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
