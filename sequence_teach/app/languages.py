"""Which language each learner is spoken to in."""

from ..language import language
from ..language.choice import default_language, first_offered, offered_as
from ..progress.progress import Progress
from ..progress.settings import LANGUAGE
from .requests import Ready


class Languages:
    """Those of one browser."""

    def __init__(self) -> None:
        self._unchosen = self._on_show = language()

    def hear_from(self, browser: Ready) -> None:
        self._unchosen = first_offered([default_language(), *browser.preferred])
        self._on_show = offered_as(browser.language) or self._unchosen

    def of(self, progress: Progress) -> str:
        """Someone who has yet to save anything carries on in the language that is on show."""
        if progress.is_nobody:
            return self._on_show
        return offered_as(progress.me.setting(LANGUAGE)) or self._unchosen

    def settle(self, progress: Progress, is_new: bool) -> None:
        """After an action. A new learner keeps the language in which they began."""
        if is_new and not progress.me.setting(LANGUAGE) and self._on_show != self._unchosen:
            progress.set(LANGUAGE, self._on_show)
        self._on_show = self.of(progress)
