"""What a board hands to the session that it holds, to be built into that session's screen."""

from dataclasses import dataclass, replace

from ..drawing.scene import Scene
from .controls import Button
from .screen import Banner, ExerciseScreen, Heading, Note, NoticeScreen, Screen


@dataclass(frozen=True)
class Surround:
    modes: tuple[Button, ...] = ()  # a row of tabs above everything
    banner: Banner | None = None
    aside: Button | None = None
    way_on: Button | None = None  # leads out of the session

    def buttons(self, *own: Button) -> tuple[Button, ...]:
        """The session's own buttons, then the way on. If that is primary, no other is."""
        if self.way_on is None:
            return own
        if self.way_on.primary:
            own = tuple(replace(button, primary=False) for button in own)
        return *own, self.way_on


BARE = Surround()


def notice(surround: Surround, text: str, *buttons: Button) -> Screen:
    """A screen with only a few words. Under tabs it has an empty board, or they would jump."""
    if not surround.modes:
        return NoticeScreen(note=Note(text), buttons=buttons)
    return ExerciseScreen(
        kind="lesson",
        scene=Scene(),
        heading=Heading(),
        task="",
        note=Note(text),
        buttons=buttons,
        room_for_choices=True,
        modes=surround.modes,
    )
