"""The position editor that can ask the coach and play on, and that of the rules reference."""

from dataclasses import replace

from ..engine.table import side_name
from ..language import N_, _
from ..progress.progress import Progress
from ..progress.settings import RULES
from ..puzzles.position_editor import PositionEditor
from ..ui.controls import Button, Handler
from ..ui.screen import Badge, Note, Tab
from ..wording.house_rules import table_name
from .table_pages import PEOPLE, SIDE_COUNT, table_of

_GONE_HELP = N_("The coach takes each chip's own card as played. Mark any others, such as jacks.")


class AskingEditor(PositionEditor):
    def __init__(self, progress: Progress, name: str, on_ask: Handler, on_play: Handler) -> None:
        super().__init__(progress, name)
        self._on_ask, self._on_play = on_ask, on_play

    def tools(self) -> tuple[Button, ...]:
        ask = Button("ask", _("Ask the coach"), self._ask, primary=True, enabled=not self.locks)
        return *super().tools(), ask

    def tabs(self) -> tuple[Tab, ...]:
        verdict, table = super().tabs()
        can_play = not (self.locks or self.position.is_over)
        play = (Button("play", _("Play from here"), self._on_play),) if can_play else ()
        seen = self.cards_seen_tab(self.position.view(), _(_GONE_HELP))
        return replace(verdict, buttons=play), table, seen

    def _ask(self) -> None:
        view = self.position.view()
        if view.is_over:
            self.note = Note(
                _("This game is over. Lift the last chip to ask about that turn."), "hint"
            )
        elif not view.hand:
            side = side_name(view.side)
            self.note = Note(
                _("The coach needs {side}'s cards. Tap “Add a card…”.", side=side), "hint"
            )
        else:
            self._on_ask()


class ReferenceEditor(AskingEditor):
    """Its Table menu and the page's menus are one setting, so that they can't disagree."""

    def __init__(self, progress: Progress, on_ask: Handler, on_play: Handler) -> None:
        super().__init__(progress, "editor", on_ask, on_play)
        self._follow_the_page()

    def refresh(self) -> None:
        super().refresh()
        self._follow_the_page()

    def choose_table(self, table: tuple[int, int]) -> None:
        if self._take_choices(table=table):
            for setting, number in zip((PEOPLE, SIDE_COUNT), table, strict=True):
                self.save(setting.set_to(number))

    def verdict(self) -> tuple[Badge | str, ...]:
        if not self._misfit:
            return super().verdict()
        return self._warning, *super().verdict()

    def brief(self) -> Note:
        return Note(self._warning, "hint") if self._misfit else super().brief()

    @property
    def _warning(self) -> str:
        kept = table_name(*self.chosen.table)
        # Translators: {table} is such as "4 players in 2 teams".
        warning = _(
            "This verdict is for {table}, since the board doesn't fit your table.", table=kept
        )
        return f"{warning} {self._misfit}"

    def _follow_the_page(self) -> None:
        if self.chosen.preset and self._rules_chosen_since_draft():
            self._take_choices(preset=None)
        me, note, self._misfit = self.progress.me, self.note, ""
        table = table_of(me)
        wanted = table.players, table.sides
        is_new = me.last_choice(PEOPLE) and wanted != self.chosen.table
        if is_new and not self._take_choices(table=wanted):
            self._misfit, self.note = self.note.text, note

    def _rules_chosen_since_draft(self) -> bool:
        """The editor's Rules menu is only for this board, and the later choice holds."""
        me = self.progress.me
        rules, draft = me.last_choice(RULES), me.last_choice(self.draft_setting)
        return bool(rules and draft and rules.order > draft.order)
