"""The part of the report page where a teacher says that two rows are one pupil."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from ...language import _
from ...progress.progress import Progress
from ...ui.controls import Button, Control, Menu, menu
from ...ui.page import render
from ..people import JOINED_ROWS, Join
from ..report import Report, Row

_MOST_SUGGESTED = 5


class RowJoiner:
    def __init__(self, report: Report, progress: Progress) -> None:
        self.progress = progress
        tables = [sheet.rows for sheet in report.sheets()]
        tables += [report.pupils()] if report.games else []
        self._tables = [rows for rows in tables if len(rows) > 1]
        self._joined = report.joined
        self._rows = {row.id: row for rows in self._tables for row in rows}
        self._first: Row | None = None
        self._second: Row | None = None

    def controls(self) -> list[Control]:
        buttons = [button for button, _rows in self._suggestions()]
        buttons += (button for button, _rows in self._undoings())
        return [*buttons, *self._menus(), self._join_button()]

    def html(self) -> str:
        return render(
            "joining-rows",
            suggestions=self._suggestions(),
            undoings=self._undoings(),
            menus=self._menus() if self._rows else (),
            join=self._join_button(),
        )

    def _suggestions(self) -> list[tuple[Button, tuple[Row, Row]]]:
        pairs = {(one.id, other.id): (one, other) for one, other in self._namesakes()}
        return [
            (Button(f"join {one} {other}", on_press=partial(self._join, (one, other))), rows)
            for (one, other), rows in islice(pairs.items(), _MOST_SUGGESTED)
        ]

    def _namesakes(self) -> Iterator[tuple[Row, Row]]:
        for rows in self._tables:
            first_called: dict[str, Row] = {}
            for row in rows:
                if (first := first_called.setdefault(row.nickname.casefold(), row)) is not row:
                    yield first, row

    def _undoings(self) -> list[tuple[Button, tuple[str, str]]]:
        return [
            (Button(f"separate {one} {other}", on_press=partial(self._undo, (one, other))), names)
            for (one, other), names in self._joined.items()
        ]

    def _menus(self) -> tuple[Menu, Menu]:
        first, second = self._first, self._second
        rows = {who: _label(row) for who, row in self._rows.items()}
        others = {row.id: _label(row) for row in self._others(first)} if first else {}
        return (
            menu(
                "row",
                _("This row"),
                rows,
                first.id if first else None,
                self._pick,
                prompt=_("Choose"),
            ),
            menu(
                "other row",
                # Translators: the label of a second menu of rows, after one labelled "This row".
                _("Is the same pupil as"),
                others,
                second.id if second else None,
                self._pick_other,
                prompt=_("Choose"),
            ),
        )

    def _others(self, first: Row) -> list[Row]:
        """The other rows of the same assignments or games, with namesakes first."""
        tables = [rows for rows in self._tables if any(row.id == first.id for row in rows)]
        others = [row for rows in tables for row in rows if row.id != first.id]
        return sorted(others, key=lambda row: row.nickname.casefold() != first.nickname.casefold())

    def _pick(self, who: str) -> None:
        self._first, self._second = self._rows[who], None

    def _pick_other(self, who: str) -> None:
        self._second = self._rows[who]

    def _join_button(self) -> Button:
        if not (self._first and self._second):
            return Button("join", enabled=False)
        return Button("join", on_press=partial(self._join, (self._first.id, self._second.id)))

    def _join(self, join: Join) -> None:
        self.progress.set(JOINED_ROWS, (*self.progress.me.setting(JOINED_ROWS), join))

    def _undo(self, join: Join) -> None:
        joins = self.progress.me.setting(JOINED_ROWS)
        self.progress.set(JOINED_ROWS, tuple(other for other in joins if other != join))


def _label(row: Row) -> str:
    return _("{label}: {value}", label=row.name, value=" | ".join(row.origins))
