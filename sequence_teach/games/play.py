"""The clicks and the screen of one game, with its coach and guide if it has them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from ..coach.advice import Advice
from ..coach.opinion import opinion
from ..coach.stakes import News
from ..drawing.scene import Mark, Scene, scene_of
from ..engine.board import Space
from ..engine.cards import Card
from ..engine.errors import IllegalMoveError
from ..engine.notation import Move
from ..engine.said import Said
from ..engine.view import View
from ..exercises.chapters import REVIEW
from ..language import N_, Labels, _, language, pgettext
from ..progress.progress import Progress
from ..progress.settings import Setting
from ..ui.controls import Button, Menu, menu
from ..ui.picker import Picker
from ..ui.screen import Download, GameScreen, Hand, Heading, Link, Note, Tab
from ..ui.surround import Surround
from . import panel
from .coaching import Coaching
from .game import Game
from .guide import Guide, Stop
from .guide_rules import WHICH_GAME
from .help import help_tab, tipsters_for
from .pace import PACES
from .real_table import REMEMBER_TO_DRAW, TIME_TO_DRAW
from .sorting import SORTED, in_order
from .tables import GameTable
from .tips import Tip, hint_for, tip_now

TUTOR = Setting("tutor", bool, False)
_TUTOR_HELP = Labels(
    {
        # Translators: "it" is the tutor.
        True: N_("It warns you before a big mistake, or if you leave a win open."),
        # Translators: "it" is the tutor.
        False: N_("Turn it on to be warned before a big mistake."),
    }
)


class Phase(Enum):
    EXPLAINING = auto()  # the guide has stopped the game
    HANDING_OVER = auto()  # the next person hasn't asked to see their cards yet
    CHOOSING = auto()
    SECOND_THOUGHTS = auto()  # the tutor has held a move back
    COMPUTER_THINKING = auto()
    WAITING = auto()  # for another device
    PAUSED = auto()
    OVER = auto()


class Prompt(NamedTuple):
    """What the phase asks of the player."""

    task: str
    note: Note
    choices: tuple[Button, ...] = ()


class _Pointer(NamedTuple):
    """What the words speak of, on the board and in the hand."""

    said: Said
    card: Card | None = None
    advice: Advice | None = None  # which also marks its own move


class Around(NamedTuple):
    """What the session adds to a game's screen."""

    pace: Menu
    exits: tuple[Button, ...]  # leave the game, and follow its own buttons
    options: tuple[Button, ...]  # go in the drawer
    old_game: Button | None
    remark: str  # on a game that is over
    elsewhere: Link | None = None  # in the drawer too


class Play:
    coach: Coaching | None  # a real table has none, and a lesson's game has tips instead
    tip: Tip | None
    _refused: Space | None  # the space of an illegal click
    _news: Callable[[], str] | None  # about the game itself, which a guide says ahead of any rule

    def __init__(self, game: Game, progress: Progress, table: GameTable) -> None:
        self.game, self.progress, self.lesson = game, progress, table.lesson
        self.guide = Guide(game) if table.guided and game.aids else None
        self._tipsters = self.lesson.tipsters if self.lesson else ()
        if game.aids and not (self.lesson or self.guide):
            self._tipsters = tipsters_for(progress.me)
        self._heard: dict[int, set[News]] = defaultdict(set)  # by seat
        self._open()

    def _open(self) -> None:
        self._begin_turn()
        if not (self.game.aids or self.game.log):
            self.note = Note(_(REMEMBER_TO_DRAW), "hint")

    def _reword(self) -> None:
        """The turn starts again in the new language, and the game stays as it is."""
        news = self._news
        self._open()
        if news:
            self.tell(news)

    @property
    def phase(self) -> Phase:
        if self.stop:
            return Phase.EXPLAINING
        if self.game.is_waiting:
            return Phase.WAITING
        if self.game.position.is_over:
            return Phase.OVER
        if self.game.bot_to_move:
            return Phase.PAUSED if self.game.paused else Phase.COMPUTER_THINKING
        if not self.game.choosing:
            return Phase.HANDING_OVER
        return Phase.SECOND_THOUGHTS if self.coach and self.coach.held else Phase.CHOOSING

    @property
    def stop(self) -> Stop | None:
        """What the guide wants to explain now."""
        if not self.guide:
            return None
        if self._news:
            return Stop(WHICH_GAME, self._news())
        return self.guide.stop(choosing_a_five=bool(self.picker.ways))

    @property
    def tutor_is_on(self) -> bool:
        return self.progress.me.setting(TUTOR)

    def replay(self, moves: Iterable[Move], forgot: Iterable[int], undrawn: bool) -> None:
        """Catch up with a saved game."""
        game = self.game
        for move in moves:
            if self.guide:
                self.guide.skip_stops()
            game.play(move)
        if not game.aids:
            game.draws.pick_up(forgot, undrawn)
        self._begin_turn()

    def tell(self, news: Callable[[], str]) -> None:
        """Say which game this is, where no rule can cover it up."""
        self.note, self._news = Note(news(), "hint"), news

    def click(self, space: Space) -> None:
        if self._may_act():
            if self.game.aids or self.picker.card:
                self._try(lambda: self.picker.click(space), space)
            else:
                self.note = Note(_("Pick a card first, just like at a real table."))

    def pick(self, place: int) -> None:
        if self._may_act():
            self.picker.pick(place)
            self.note, self._refused = Note.of(self.picker.prompt()), None

    def tick(self) -> None:
        if self.phase is Phase.COMPUTER_THINKING:
            self._play(self.game.bot_move())

    def _begin_turn(self) -> None:
        self._put_cards_down()
        self._news, self._language = None, language()
        game = self.game
        view = game.view()
        self.coach = (
            Coaching(view, self._heard[view.seat]) if game.hints and not self.lesson else None
        )
        self.tip = None
        if game.choosing:  # a tip gives a card away
            self.tip = tip_now(self._tipsters, game.positions, game.position.turn)
        if game.log:
            self._announce(game.news())
        else:
            self._announce("" if self.tip and self.lesson else panel.greeting(game))

    def _announce(self, said: str) -> None:
        self.note = Note(f"{said} {self.tip.text}".strip(), "rule") if self.tip else Note(said)

    def _put_cards_down(self) -> None:
        """The picker's hand is in the order shown, so a place means the same to everyone."""
        self._is_sorted = not self.lesson and self.progress.me.setting(SORTED)
        view, aids = self.game.view(), self.game.aids
        shown = View(view.state, view.seat, self._as_shown(view.hand), view.hand_sizes)
        self.picker, self._refused = Picker(shown, aids, swap_any=not aids), None

    def _as_shown(self, hand: tuple[Card, ...]) -> tuple[Card, ...]:
        return in_order(hand, self.game.position.rules) if self._is_sorted else hand

    def _sort(self) -> None:
        """Or go back to the order of drawing. A card that is picked stays picked."""
        card, ways = self.picker.card, self.picker.ways
        self.progress.set(SORTED, not self._is_sorted)
        self._put_cards_down()
        if card:
            self.picker.place, self.picker.ways = self.picker.view.hand.index(card), ways

    def _may_act(self) -> bool:
        """Whether a person may choose a move now. If not, the note says why."""
        # Carrying on with the turn is as good as "Got it", or "Think again".
        if self.phase is Phase.EXPLAINING and self.game.choosing:
            self._got_it()
        if self.phase is Phase.SECOND_THOUGHTS:
            self._think_again()
        match self.phase:
            case Phase.OVER:
                self.note = Note(_("This game is over. Would you like another?"))
            case Phase.COMPUTER_THINKING | Phase.PAUSED | Phase.WAITING:
                name = self.game.name_of(self.game.position.turn)
                self.note = Note(_("Wait a moment. It's {name}'s turn.", name=name))
            case Phase.HANDING_OVER:
                self.note = Note(_("Tap “Show my cards” first."))
        return self.phase is Phase.CHOOSING

    def _choose(self, move: Move | None) -> None:
        if self._may_act():
            self._try(lambda: self.picker.choose(move), None)

    def _try(self, choose: Callable[[], Move | None], space: Space | None) -> None:
        try:
            move = choose()
        except IllegalMoveError as error:
            self.note, self._refused = Note.of(error.aloud, "wrong"), space
            return
        if move is None:
            self.note, self._refused = Note.of(self.picker.prompt()), None
        elif self.coach and self.tutor_is_on and (objection := self.coach.objection(move)):
            self._put_cards_down()
            self.note, self.tip = objection, None
        else:
            self._play(move)

    def _play(self, move: Move) -> None:
        game = self.game
        game.play(move)
        forgetful = None if game.aids else game.draws.note_move(game.humans)
        self._begin_turn()
        if forgetful is not None and not game.position.is_over:
            said = panel.forgot_to_draw(game, forgetful)
            self.note = Note(f"{self.note.text} {said}", "wrong")

    def _show_cards(self) -> None:
        self.game.looking = self.game.position.turn
        self._begin_turn()

    def _undo(self) -> None:
        kept = _("The finished game is still saved.") if self.game.position.is_over else ""
        self.game.undo()
        self._begin_turn()
        undone = _("OK, let's take that move back.")
        self._announce(f"{undone} {kept}".strip())

    def _pause(self) -> None:
        self.game.paused = not self.game.paused

    def _draw(self) -> None:
        """It draws for whoever is looking at their cards, or else for whoever has just moved."""
        game = self.game
        owed = game.draws.owed_to
        if owed is not None and game.looking in (owed, None):
            game.draws.undrawn = None
            self.note = Note(panel.drew(game, owed))
        else:
            self.note = Note(_("You can't draw a card now."))

    def _got_it(self) -> None:
        if self._news:
            self._news = None
        elif self.guide and (stop := self.stop):
            self.guide.explained[stop.rule] = stop.about

    def _hint(self) -> None:
        if not self._may_act():
            return
        self._put_cards_down()
        if self.coach:
            self.note, self.tip = self.coach.hint(), None
        else:
            self.tip = hint_for(self.picker.view, opinion(self.picker.view).best)
            self.note = Note(self.tip.text, "coach")

    def _think_again(self) -> None:
        if self.coach:
            self.coach.held = None
            self.note = Note(_("Take your time. Tap Hint if you'd like some help."))

    def _switch_tutor(self, is_on: bool) -> None:
        self.progress.set(TUTOR, is_on)
        if self.phase is Phase.SECOND_THOUGHTS:
            self._think_again()

    def screen(self, around: Around, surround: Surround) -> GameScreen:
        if self._language != language():
            self._reword()
        game, phase = self.game, self.phase
        stop = self.stop if phase is Phase.EXPLAINING else None
        prompt = self._prompt(phase, stop, around.remark)
        pointer = self._pointer(stop)
        pace = PACES[around.pace.value]
        has_review = phase is Phase.OVER and not self.lesson
        return GameScreen(
            kind="lesson game" if self.lesson else "game",
            scene=self._scene(pointer),
            heading=Heading(
                badges=panel.scores(game), banner=surround.banner, aside=around.old_game
            ),
            task=prompt.task,
            note=prompt.note,
            buttons=self._buttons(prompt, around, surround),
            hand=self._hand(phase, pointer),
            pointing=self._spoken(pointer),
            choices=prompt.choices,
            tabs=() if self.lesson else self._tabs(around),
            cheer=panel.cheer_for(game),
            pause=self._wait(pace) if phase is Phase.COMPUTER_THINKING else None,
            is_waiting=phase is Phase.WAITING,
            # Translators: a button that opens the review of the game that has just ended.
            onward=Link(_("Review"), REVIEW.link) if has_review else None,
        )

    def _hand(self, phase: Phase, pointer: _Pointer) -> Hand:
        game, picker = self.game, self.picker
        # Translators: a small button that puts the cards in your hand in order.
        sort = Button("sort", _("Sort"), self._sort, primary=self._is_sorted)
        return Hand(
            panel.hand_label(game),
            picked=(picker.place,) if game.choosing and picker.place is not None else (),
            pointed=(picker.view.hand.index(pointer.card),) if pointer.card else (),
            targets=picker.targets() if phase is Phase.CHOOSING else (),
            curtain=panel.curtain(game),
            sort=None if self.lesson or game.looking is None else sort,
        )

    def _headline(self) -> str:
        return panel.headline(self.game)

    def _prompt(self, phase: Phase, stop: Stop | None, remark: str) -> Prompt:
        if stop:
            got_it = Button("go on", _("Got it"), self._got_it, primary=True)
            note = Note(stop.text(self.game.position.state.table), "rule")
            return Prompt(_(stop.about.heading), note, (got_it,))
        if self.coach and (held := self.coach.held):
            think = Button("think again", _("Think again"), self._think_again, primary=True)
            # Translators: "it" is a move that the tutor has warned against.
            insist = Button("play anyway", _("Play it anyway"), lambda: self._play(held))
            return Prompt(_("Wait! Are you sure about this move?"), self.note, (think, insist))
        choices: tuple[Button, ...] = ()
        if phase is Phase.HANDING_OVER:
            choices = (Button("look", _("Show my cards"), self._show_cards, primary=True),)
        elif phase is Phase.CHOOSING:
            choices = self.picker.choices(self._choose)
        task = self._headline()
        if self.lesson and phase is not Phase.OVER:
            task = f"{_(self.lesson.aim)} {task}"
        note = Note(f"{self.note.text} {remark}", "right") if remark else self.note
        return Prompt(task, note, choices)

    def _pointer(self, stop: Stop | None) -> _Pointer:
        if stop:
            return _Pointer(Said(named=stop.named), stop.card)
        if self.picker.ways:  # the lit chips are all that matter now
            return _Pointer(Said())
        if self.tip:
            return _Pointer(self.tip.said, self.tip.card)
        if self.coach and (advice := self.coach.advice):
            return _Pointer(advice.said, self.coach.card, advice)
        return _Pointer(Said())

    def _spoken(self, pointer: _Pointer) -> str:
        """The coordinates that the words leave out, for a screen reader."""
        last = ""
        if self.game.log and not self.picker.card:
            # Translators: {move} is a whole sentence, such as "Green played 7♥ on d6."
            last = _("Last move: {move}", move=self.game.last_report())
        return f"{last} {(pointer.said + self.note.pointing).coordinates}".strip()

    def _scene(self, pointer: _Pointer) -> Scene:
        game = self.game
        hand = () if game.looking is None else self._as_shown(game.hand(game.looking))
        scene = self.picker.scene() if game.choosing else scene_of(game.position, hand, game.aids)
        if self._refused:
            scene = replace(scene, marks={**scene.marks, self._refused: Mark.WRONG})
        scene = pointer.advice.drawn_on(scene) if pointer.advice else scene.showing(pointer.said)
        return scene.showing(self.note.pointing)

    def _buttons(self, prompt: Prompt, around: Around, surround: Surround) -> tuple[Button, ...]:
        """The choices share their row, which has room for only one of them beside the tools."""
        if len(prompt.choices) > 1 or (prompt.choices and self.game.position.is_over):
            return ()
        return surround.buttons(*self._tools(), *around.exits)

    def _tools(self) -> tuple[Button, ...]:
        game, undo = self.game, self._undo_button()
        if game.position.is_over:
            return self._undo_at_end() if self.lesson else ()
        if not game.humans:
            # Translators: a button that pauses a game between computers, and then resumes it.
            return Button("pause", _("Go on") if game.paused else _("Pause"), self._pause), undo
        if not game.aids:  # always there, like the pile on the table, so that it is no reminder
            return Button("draw", pgettext("take a card", "Draw"), self._draw), undo
        return self._hint_button(), undo

    def _hint_button(self) -> Button:
        label = _("Show me") if self.coach and self.coach.hints else _("Hint")
        return Button("hint", label, self._hint, enabled=self.game.choosing)

    def _undo_button(self) -> Button:
        return Button("undo", _("Undo"), self._undo, enabled=self.game.last_decision() is not None)

    def _undo_at_end(self) -> tuple[Button, ...]:
        return (self._undo_button(),)

    def _tabs(self, around: Around) -> tuple[Tab, ...]:
        help = self.guide.tab() if self.guide else help_tab(self.game)
        return *panel.tabs(self.game), help, self._options(around)

    def _options(self, around: Around) -> Tab:
        game = self.game
        if game.is_finished:  # until then, the file would give the deal away
            file = Download(_("Save game"), "sequence-game.txt", game.record().to_text())
            return Tab(_("Options"), buttons=(*self._undo_at_end(), *around.options), download=file)
        menus = [around.pace] if game.bots else []
        if self.coach and game.humans:
            # Translators: a setting is switched on or off.
            is_on, options = self.tutor_is_on, {True: _("On"), False: _("Off")}
            help = _TUTOR_HELP[is_on]
            menus.insert(
                0, menu("tutor", _("Tutor"), options, is_on, self._switch_tutor, help=help)
            )
        return Tab(_("Options"), menus=tuple(menus), buttons=around.options, link=around.elsewhere)

    def _wait(self, pace: float) -> float:
        """Seconds before the computer moves."""
        return max(pace, TIME_TO_DRAW) if self.game.draws.undrawn is not None else pace
