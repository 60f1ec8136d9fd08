"""What a board hands to the session that it holds, to be built into that session's screen."""

from dataclasses import dataclass, replace

from .controls import Button, Entry
from .screen import Banner, Heading, Note, NoticeScreen, PosterScreen, Screen


@dataclass(frozen=True)
class Surround:
    modes: tuple[Button, ...] = ()  # a row of tabs above everything
    banner: Banner | None = None
    way_on: Button | None = None  # leads out of the session
    status_link: str = ""  # where a tap on the heading's status leads

    def buttons(self, *own: Button) -> tuple[Button, ...]:
        """The session's own buttons, then the way on. If that is primary, no other is."""
        if self.way_on is None:
            return own
        if self.way_on.primary:
            own = tuple(replace(button, primary=False) for button in own)
        return *own, self.way_on


BARE = Surround()


def notice(text: str) -> Screen:
    """A screen with only a few words."""
    return NoticeScreen(note=Note(text), buttons=())


def poster(
    surround: Surround,
    picture: str,
    headline: str,
    note: Note,
    *buttons: Button,
    status: str = "",
    entries: tuple[Entry, ...] = (),
) -> Screen:
    link = surround.status_link if status else ""
    return PosterScreen(
        picture=picture,
        task=headline,
        note=note,
        buttons=surround.buttons(*buttons),
        heading=Heading(status=status, banner=surround.banner, status_link=link),
        modes=surround.modes,
        entries=entries,
    )
