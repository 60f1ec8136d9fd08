"""The position editor of the rules reference, which follows the table chosen on that page."""

from ..progress.progress import Progress
from ..progress.settings import RULES
from ..puzzles.position_editor import PositionEditor
from ..ui.screen import Badge, Note
from ..wording.house_rules import table_name
from .table_pages import PEOPLE, SIDE_COUNT, table_of


class ReferenceEditor(PositionEditor):
    """Its Table menu and the page's menus are one setting, so that they can't disagree."""

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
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
        return f"This verdict is for {kept}, since the board doesn't fit your table. {self._misfit}"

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
