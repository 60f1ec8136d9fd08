"""The table of results of the games that a class has played among themselves."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from ..ui.page import render
from .report import Outcome, Row

_POINTS = {"won": 2, "drawn": 1}


class Standing(NamedTuple):
    place: int
    id: str  # of the pupil's row
    name: str
    won: int
    drawn: int
    lost: int
    left: int  # games that the computer finished for them, which are in no other number
    points: int

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


def ranked(outcomes: Iterable[Outcome], rows: Sequence[Row]) -> list[Standing]:
    """The rows that have had a game, best first. There is no table until one is finished."""
    row_of = {one.learner: row.id for row in rows for one in row.hand_ins}
    results: dict[str, Counter[str]] = defaultdict(Counter)
    for seat, rival, result in outcomes:
        # Two seats that have played each other may since have been joined.
        if seat in row_of and row_of[seat] != row_of.get(rival):
            results[row_of[seat]][result] += 1
    if all({*counts} == {"unfinished"} for counts in results.values()):
        return []
    points = {who: sum(map(points_for, counts.elements())) for who, counts in results.items()}
    table = []
    for row in rows:
        if counts := results.get(row.id):
            place = 1 + sum(other > points[row.id] for other in points.values())
            numbers = counts["won"], counts["drawn"], counts["lost"], counts["left"]
            table.append(Standing(place, row.id, row.name, *numbers, points[row.id]))
    return sorted(table, key=lambda one: one.place)


def points_for(result: str) -> int:
    return _POINTS.get(result, 0)


def table_html(table: Sequence[Standing]) -> Markup:
    return Markup(render("game-results", table=table))
