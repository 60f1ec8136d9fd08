"""The part of the join page that asks before any work goes to a live class."""

from functools import partial

from ...progress.progress import Progress
from ...ui.controls import Button, Control, Entry
from ...ui.page import render
from ..live.address import host_of, read_address
from ..live.membership import enter, membership, update


class Invitation:
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.address = ""
        self._insist = False
        self._declined_by = ""

    def controls(self) -> list[Control]:
        asking = self._is_asking
        return [
            Entry("invited", self.invite),
            # After a reload, the pupil may have gone on to a newer link than the page's.
            Entry("invited before", partial(self.invite, insist=False)),
            Button("enter", on_press=lambda: enter(self.progress, self.address), enabled=asking),
            Button("decline", on_press=self._decline),
            Button("reconsider", on_press=lambda: self.invite(self.address)),
            Button("leave", on_press=self._leave),
        ]

    def invite(self, link: str, insist: bool = True) -> None:
        self.address, self._insist, self._declined_by = read_address(link), insist, ""

    def question_html(self) -> str:
        return render("invitation", host=host_of(self.address)) if self._is_asking else ""

    @property
    def is_declined(self) -> bool:
        return bool(self.address) and not membership(self.progress.me) and not self._is_asking

    @property
    def _is_asking(self) -> bool:
        me, member = self.progress.me, membership(self.progress.me)
        if not (self.address and me.name) or self._declined_by == me.id:
            return False
        return not member or (self._insist and member.address != self.address)

    def _decline(self) -> None:
        self._declined_by = self.progress.me.id

    def _leave(self) -> None:
        if member := membership(self.progress.me):
            self.address = member.address
        update(self.progress, left=True)
        self._decline()
