"""The desk's tab for getting pupils in: the class's link and its QR code."""

from functools import lru_cache
from urllib.parse import urlsplit

from ...exercises.chapters import ASSIGNMENT
from ...ui.controls import Control, tick_box
from ...ui.page import render
from .. import exports, links
from ..addresses import is_loopback
from ..short_links import MARK, short_link
from .assigning import has_code_to_write, hosted_link, site_of
from .desk_tabs import Tab

_qr_picture = lru_cache(maxsize=1)(exports.qr_picture)  # or each pupil's answer would redraw it


class LinkTab(Tab):
    name = "Link"

    def controls(self) -> list[Control]:
        teaching = self.teaching
        return [tick_box("joining", teaching.plan.joining, lambda on: teaching.change(joining=on))]

    def html(self) -> str:
        plan, link, site = self.teaching.plan, self._link(), site_of(self.teaching.progress)
        return render(
            "desk-link",
            link=link,
            is_local=is_loopback(plan.home),
            site=site,
            opens_site=MARK in link,
            is_site_local=MARK in link and is_loopback(site),
            has_code=has_code_to_write(self.teaching.assignment),
            picture=_qr_picture(link),
            work=plan.notice.work,
            joining=plan.joining,
            pupils=self.named(self.teaching.report.pupils()),
        )

    def _link(self) -> str:
        """It has no assignment's code, since the class sends the work to whoever joins."""
        teaching, plan = self.teaching, self.teaching.plan
        hosted = hosted_link(ASSIGNMENT.notebook, teaching.progress, live_class=plan.address)
        hosted, site = "" if is_loopback(plan.home) else hosted, site_of(teaching.progress)
        is_on_hub = "/user/" in urlsplit(plan.home).path
        if site and not ((hosted or is_on_hub) and has_code_to_write(teaching.assignment)):
            return short_link(site, plan.home, plan.secret)
        if hosted:
            return hosted
        page = f"voila/render/{teaching.folder}{ASSIGNMENT.link}{links.query_of('', plan.address)}"
        if is_on_hub:
            return f"{plan.home.rpartition('/user/')[0]}/hub/user-redirect/{page}"
        return plan.home + page
