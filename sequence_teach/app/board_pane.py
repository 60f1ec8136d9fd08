"""The pane for a board, which shows any Session."""

from dataclasses import replace

from ..drawing.scene import HandCard, Mark
from ..drawing.svg import card_svg, detail_svg
from ..engine.board import LINES, SPACES, Space
from ..ui.screen import Screen
from ..ui.session import Session
from .drop import drop
from .pane import Pane
from .replies import OnSpace, Paint, PicturedCard, Send, ShownBoard, Tabletop
from .requests import Action, Click, Drop, Heard, Pick, Press, Tick


class BoardPane(Pane):
    def __init__(self, session: Session, send: Send) -> None:
        super().__init__(session.progress, send)
        self.session = session
        self._is_on_screen = self._is_blank = False
        self._ticks = self._setups = 0
        self._stage_in_play: object = None

    def arrive(self) -> None:
        self._is_on_screen = self._is_blank = True

    def act(self, action: Action) -> None:
        session = self.session
        match action:
            case Click(space) if space in SPACES:
                session.click(space)
            case Drop(place, card, space) if space in SPACES:
                drop(session, place, card, space)
            case Pick(place):
                session.pick(place)
            case Press(pressed):
                session.press(pressed)
            case Heard(news):
                session.hear(news)
            case Tick(number) if number == self._ticks:  # two views of one board both send it
                self._ticks += 1
                session.tick()
        if isinstance(action, Click | Drop | Tick):  # the next step may be on the same board
            self._stage_in_play = session.stage

    def _draw(self) -> ShownBoard:
        session = self.session
        session.refresh()
        screen = session.screen()
        if self._is_on_screen:  # first, so that the chip waits for nothing else
            self.send(Paint(screen.scene, afresh=self._is_blank))
            self._is_blank = False
        if session.stage != self._stage_in_play:
            self._stage_in_play = session.stage
            self._setups += 1
        return ShownBoard(
            status=self._next_status(session.stage),
            screen=screen,
            tabletop=_tabletop(screen),
            name=session.name,
            in_use=session.name in self.progress.me.left_off.values(),
            hears=session.hears,
            post=session.post,
            setup=self._setups,
            tick=self._ticks,
        )


def _tabletop(screen: Screen) -> Tabletop:
    scene = screen.scene
    locked = scene.locked
    return Tabletop(
        cards=[_pictured(held) for held in scene.hand],
        spaces={
            space: OnSpace(scene.chips.get(space), space in locked, scene.marks.get(space), words)
            for space, words in scene.describe().items()
        },
        sequences={line: LINES[line] for line in scene.sequences},
        lit_chips=_lit_chips(screen),
        last=scene.last,
        played=_pictured(scene.played) if scene.played else None,
        turns=scene.turns,
        won=scene.won,
    )


def _pictured(held: HandCard) -> PicturedCard:
    return PicturedCard(held.card, str(held), card_svg(held))


def _lit_chips(screen: Screen) -> dict[Space, str]:
    """The browser can tint an open space by itself."""
    chips, targets = screen.scene.chips, screen.hand.targets
    lit = {space: Mark.LIT for spaces in targets for space in spaces if space in chips}
    scene = replace(screen.scene, marks=lit)
    return {space: detail_svg(scene, space, space, "") for space in lit}
