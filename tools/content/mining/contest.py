"""Let whole games decide which moves of a `best` puzzle are wrong."""

from typing import NamedTuple

from sequence_teach import Move, View
from sequence_teach.bots.expert import shortlist
from sequence_teach.coach.opinion import opinion

from ..playouts import difference, outcomes

LEAST_LEAD, LEAST_ERRORS = 0.04, 3
NEAR = 0.06  # a move that the coach puts no further behind than this may be too close to call
MOST_NEAR = 3  # such moves, the answer included
BATCH, FEWEST_DEALS, MOST_DEALS = 100, 200, 800
RIVALS = 3  # of the coach's next best moves, which are always played out
GLANCE, GLANCE_TURNS = range(10**6, 10**6 + 24), 4


class Lead(NamedTuple):
    """How much more often the answer wins than another move."""

    size: float
    error: float

    @property
    def is_clear(self) -> bool:
        return self.size >= max(LEAST_LEAD, LEAST_ERRORS * self.error)


class Verdict(NamedTuple):
    answers: list[Move]  # the one to show comes first
    lead: Lead  # over the best wrong move


class Contest:
    """The coach's move against others, on the same deals of the hidden cards."""

    def __init__(self, view: View) -> None:
        self.view, self.judged = view, opinion(view)
        self.answer = self.judged.best
        self._results: dict[Move, list[float]] = {}

    def verdict(self, tempting: Move) -> Verdict | None:
        """None unless every move is either about as good as the answer or clearly worse."""
        gaps = self.judged.gaps
        others = sorted({*shortlist(self.view)} - {self.answer}, key=lambda m: (gaps[m], str(m)))
        near = [move for move in others if gaps[move] < NEAR]
        far = [move for move in others if move not in near and move != tempting]
        leads: dict[Move, Lead] = {}
        if len(near) >= MOST_NEAR or not self._beats([tempting, *far[:RIVALS]], leads):
            return None
        if not self._beats(self._underrated(far[RIVALS:]), leads):
            return None
        answers = [self.answer]
        for move in near:
            lead = self._lead_over(move)
            if lead.size < -LEAST_LEAD or (lead.is_clear and self.judged.grade(move) == "good"):
                return None
            if lead.is_clear:
                leads[move] = lead
            else:
                answers.append(move)
        return Verdict(answers, min(leads.values()))

    def _beats(self, moves: list[Move], leads: dict[Move, Lead]) -> bool:
        for move in moves:
            leads[move] = self._lead_over(move)
            if not leads[move].is_clear:
                return False
        return True

    def _lead_over(self, move: Move) -> Lead:
        """Deal until the lead is clear, or is unlikely to become so."""
        for deals in range(BATCH, MOST_DEALS + 1, BATCH):
            lead = Lead(*difference(self._played(self.answer, deals), self._played(move, deals)))
            hopeless = lead.size + lead.error * (1 - deals / MOST_DEALS) < LEAST_LEAD + 0.01
            if hopeless or (lead.is_clear and deals >= FEWEST_DEALS):
                break
        return lead

    def _played(self, move: Move, deals: int) -> list[float]:
        results = self._results.setdefault(move, [])
        if len(results) < deals:
            results += outcomes(self.view, move, range(len(results), deals))
        return results[:deals]

    def _underrated(self, moves: list[Move]) -> list[Move]:
        """Those that look nearly as good as the answer a few turns on."""
        ours = outcomes(self.view, self.answer, GLANCE, GLANCE_TURNS)
        return [
            move
            for move in moves
            if difference(ours, outcomes(self.view, move, GLANCE, GLANCE_TURNS))[0] < NEAR
        ]
