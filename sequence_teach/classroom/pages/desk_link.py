"""The desk's tab for getting pupils in: the class's link and its QR code."""

from functools import lru_cache
from urllib.parse import urlsplit

from ...exercises.chapters import ASSIGNMENT
from ...ui.controls import Control, tick_box
from ...ui.page import render
from .. import exports, links
from .assigning import hosted_link
from .desk_tabs import Tab

_qr_picture = lru_cache(maxsize=1)(exports.qr_picture)  # or each pupil's answer would redraw it


class LinkTab(Tab):
    title = "Link"

    def controls(self) -> list[Control]:
        teaching = self.teaching
        return [tick_box("joining", teaching.plan.joining, lambda on: teaching.change(joining=on))]

    def html(self) -> str:
        plan = self.teaching.plan
        link, is_for_others = self._link()
        return render(
            "desk-link",
            link=link,
            is_for_others=is_for_others,
            picture=_qr_picture(link),
            joining=plan.joining,
            pupils=self.named(self.teaching.report.pupils()),
        )

    def _link(self) -> tuple[str, bool]:
        """And whether it gives each pupil a server of their own."""
        teaching, plan = self.teaching, self.teaching.plan
        code = "" if plan.notice.work.file else plan.notice.work.code
        if link := hosted_link(ASSIGNMENT.notebook, teaching.progress, code, plan.address):
            return link, True
        page = (
            f"voila/render/{teaching.folder}{ASSIGNMENT.link}{links.query_of(code, plan.address)}"
        )
        if "/user/" in urlsplit(plan.home).path:
            return f"{plan.home.rpartition('/user/')[0]}/hub/user-redirect/{page}", True
        return plan.home + page, False
