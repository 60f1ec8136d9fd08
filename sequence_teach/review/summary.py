"""Beside the review's board: luck against play, and the moves that mattered."""

from functools import partial
from typing import NamedTuple

from ..coach import advice
from ..coach.opinion import as_percent
from ..engine.errors import SequenceError
from ..engine.files import check_size, decoded
from ..engine.record import LARGEST_RECORD, GameRecord
from ..games.game import seat_names
from ..progress.under_review import put_under_review
from ..ui.controls import Button, Control, Menu, menu
from ..ui.page import Page, render
from ..wording.moves import card_name, report
from .choice import Choice, choose_record, chosen
from .walkthrough import player, verdict, what_was_played

_NOTABLE_SWING = 0.1


class Share(NamedTuple):
    label: str
    points: int


class ReviewSummary(Page):
    def controls(self) -> list[Control]:
        choice = chosen(self.progress.me)
        retry = partial(put_under_review, self.progress, choice.game, choice.review.seat)
        numbers = (turn.number for turn in choice.review.key_moves)
        retries = (Button(f"retry {n}", on_press=partial(retry, n)) for n in numbers)
        return [self._seat_menu(choice), *retries]

    def _seat_menu(self, choice: Choice) -> Menu:
        names = dict(enumerate(seat_names(choice.review.end)))
        switch = partial(put_under_review, self.progress, choice.game)
        return menu("seat", "Whose moves?", names, choice.review.seat, switch)

    def receive(self, key: str, name: str, content: bytes) -> None:
        try:
            check_size(len(content), LARGEST_RECORD, "a game record")
            choose_record(self.progress, GameRecord.from_text(decoded(content)))
        except SequenceError as error:
            raise SequenceError(f"Can't review {name}. {error}") from None

    def html(self) -> str:
        choice = chosen(self.progress.me)
        review, shares = choice.review, _shares(choice)
        ours, theirs, luck = (share.points for share in shares)
        return render(
            "review",
            title=choice.title,
            in_figures=review.in_figures,
            start=as_percent(review.account.even),
            end=as_percent(review.account.end),
            shares=shares,
            widest=max(50, *(abs(share.points) for share in shares)),
            mattered="luck" if abs(luck) > abs(ours + theirs) else "play",
            swings=_swings(choice),
            moves=[
                (t.number, what_was_played(choice, t), verdict(t), advice.recommendation(t.opinion))
                for t in review.key_moves
            ],
            others=sum(turn.is_mistake for turn in review.turns) - len(review.key_moves),
            menus=(self._seat_menu(choice),),
        )


def _shares(choice: Choice) -> list[Share]:
    """In whole points that add up."""
    review, account = choice.review, choice.review.account
    whose = "Your" if choice.mine else f"{review.end.side_of(review.seat).title()}'s"
    team = " side's" if choice.mine and review.table.players > review.table.sides else ""
    others = "side's" if review.table.sides == 2 else "sides'"
    ours, theirs = round(100 * account.our_play), round(100 * account.their_play)
    luck = round(100 * account.end) - round(100 * account.even) - ours - theirs
    return [
        Share(f"{whose}{team} slips", ours),
        Share(f"The other {others} slips", theirs),
        Share("Luck of the draw", luck),
    ]


def _swings(choice: Choice) -> list[str]:
    """The best and the worst that happened between one of the player's moves and the next."""
    review, said = choice.review, []
    positions, moves, names = review.record.positions, review.record.moves, seat_names(review.end)
    swings = list(zip(review.swings, review.turns, strict=True))
    for sign, word in (1, "best"), (-1, "worst"):
        change, turn = max(swings, key=lambda one: sign * one[0], default=(0, None))
        if turn is None or sign * change < _NOTABLE_SWING:
            continue
        drawn = card_name(turn.position.state, positions[turn.number].hands[review.seat][-1])
        events = [f"{player(choice)} drew {drawn}."] if turn.move.card else []
        for index in range(turn.number, len(moves)):
            before, move = positions[index], moves[index]
            if before.turn == review.seat:
                break
            if move.space and (len(names) == 2 or index == len(moves) - 1):
                events.append(
                    report(names[before.turn], before.state, positions[index + 1].state, move)
                )
        size = f" ({as_percent(turn.after)} to {as_percent(turn.after + change)})"
        when = f"after move {turn.number}{size if review.in_figures else ''}"
        said.append(f"The {word} turn of events came {when}. {' '.join(events)}")
    return said
