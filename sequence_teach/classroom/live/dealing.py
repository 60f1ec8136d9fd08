"""The teacher's kernel as the dealer of all the games in a class's latest round."""

from collections.abc import Callable
from dataclasses import replace

from ...progress.events import ClassEvent, Taught
from .grid import Seen
from .match import Match, matches_in
from .plan import Plan, as_data
from .teaching import Teaching
from .tournament import next_round

Matches = dict[int, Match]  # by their places in the round


class Dealing:
    def __init__(self, teaching: Teaching) -> None:
        self._teaching = teaching

    @property
    def matches(self) -> Matches:
        plan = self._teaching.plan
        return matches_in(self._teaching.progress.me, plan.lesson, len(plan.rounds))

    @property
    def under_way(self) -> int:
        return sum(match.is_under_way for match in self.matches.values())

    def present(self) -> dict[str, str]:
        """Names by seat, with one seat for each pupil who is here."""
        seen, names = self._teaching.seen, {}
        for row in self._teaching.report.pupils():
            seats = sorted(one.learner for one in row.hand_ins)
            if here := [seat for seat in seats if seen.get(seat, Seen()).presence != "away"]:
                names[here[0]] = row.nickname
        return names

    def waiting(self) -> dict[str, str]:
        """Those of them who have no game in this round."""
        games = [game for games in self._teaching.plan.rounds[-1:] for game in games]
        paired = {seat for game in games for seat in (game.first, game.second)}
        return {seat: name for seat, name in self.present().items() if seat not in paired}

    def keep_up(self) -> None:
        """With the pupils' moves, and with who is there."""
        teaching, plan = self._teaching, self._teaching.latest
        if plan and plan.rounds and plan.is_on and teaching.last_heard == plan.lesson:
            self._change_each(lambda one: one.following(teaching.seen, teaching.gone, plan.removed))

    def begin_round(self, number: int, sequences: int) -> None:
        """The games that are under way are drawn. A round is begun only once."""
        names = self.present()

        def play_out(plan: Plan, matches: Matches) -> tuple[Plan, Matches]:
            cut = {n: match for n, match in matches.items() if match.is_under_way}
            if len(plan.rounds) + 1 != number or not cut:
                return plan, {}
            *earlier, games = plan.rounds
            drawn = (cut[n].cut_short(game) if n in cut else game for n, game in enumerate(games))
            plan = replace(plan, rounds=(*earlier, tuple(drawn)))
            return plan, {n: match.played_out() for n, match in cut.items()}

        def pair(plan: Plan, _: Matches) -> tuple[Plan, Matches]:
            if len(plan.rounds) + 1 != number:
                return plan, {}
            games = next_round(plan.rounds, [*names])
            notice = replace(plan.notice, round=number, paused=False, question=None)
            matches = {board: Match.of(game, names, sequences) for board, game in enumerate(games)}
            return replace(plan, rounds=(*plan.rounds, games), notice=notice), matches

        if names:
            self._change(play_out)
            self._change(pair)

    def carry_on(self) -> None:
        self._teaching.tell(round=len(self._teaching.plan.rounds), paused=False, question=None)

    def seat_the_waiting(self, sequences: int) -> None:
        def pair(plan: Plan, _: Matches) -> tuple[Plan, Matches]:
            *earlier, games = plan.rounds
            names = self.waiting()
            late = next_round(earlier, [*names])
            matches = {n: Match.of(one, names, sequences) for n, one in enumerate(late, len(games))}
            return replace(plan, rounds=(*earlier, games + late)), matches

        self._change(pair)

    def bench(self, seat: str) -> None:
        seen = self._teaching.seen.get(seat, Seen())
        self._change_each(lambda m: m.benching(seat, seen) if seat in m.dealer.devices else m)

    def _change_each(self, change: Callable[[Match], Match]) -> None:
        self._change(lambda plan, matches: (plan, {n: change(m) for n, m in matches.items()}))

    def _change(self, change: Callable[[Plan, Matches], tuple[Plan, Matches]]) -> None:
        """Under the log's lock, so that two windows take turns, and each starts from the latest."""
        teaching = self._teaching

        def events() -> list[ClassEvent]:
            before, old = teaching.plan, self.matches
            plan, matches = change(before, old)
            lesson, number = plan.lesson, len(plan.rounds)
            made: list[ClassEvent] = [
                match.as_event(lesson, number, board)
                for board, match in matches.items()
                if match != old.get(board)
            ]
            plan = _with_results(plan, matches)
            return made if plan == before else [*made, Taught(lesson, as_data(plan))]

        teaching.progress.history.add_made(events, lambda: teaching.progress.me)


def _with_results(plan: Plan, matches: Matches) -> Plan:
    if not matches:
        return plan
    *earlier, games = plan.rounds
    scored = (matches[n].scored(game) if n in matches else game for n, game in enumerate(games))
    return replace(plan, rounds=(*earlier, tuple(scored)))
