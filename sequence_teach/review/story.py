"""A game in a few sentences: who won, what decided it, and the moves that mattered."""

from typing import NamedTuple

from ..coach.opinion import Grade
from ..coach.principles import Principle
from ..coach.words.phrases import a_jack_as_object
from ..engine.cards import JACKS, pretty
from ..engine.table import side_name
from ..games.game import seat_names
from ..language import N_, _, capitalised, listing, ngettext, pgettext, spelled
from ..wording.deeds import YOU
from ..wording.jacks import is_wild
from .choice import Choice
from .slips import Slip, slip_in

_TELLING = 0.1  # a smaller share of the result is no reason for it
_MOST_LISTED = 3  # repeats of a slip

# Each pair is said of the reader, and said of a side.
# Translators: in a game's story, {side} is a colour or "your side", and is always the subject.
_WON = N_("You won."), N_("{side} won.")
_GOT_THERE_FIRST = (
    N_("Neither the cards nor any big slip settled it, and you got there first."),
    N_("Neither the cards nor any big slip settled it, and {side} got there first."),
)
_BETTER_DEAL = (
    N_("The cards decided it: you had the better deal."),
    N_("The cards decided it: {side} had the better deal."),
)
_DREW_A_CARD = (
    N_("The cards decided it, above all when you drew the {card} after move {n}."),
    N_("The cards decided it, above all when {side} drew the {card} after move {n}."),
)
_DREW_A_JACK = (
    # Translators: in this and the next, {jack} is such as "a two-eyed jack", as a direct object.
    N_("The cards decided it, above all when you drew {jack} after move {n}."),
    N_("The cards decided it, above all when {side} drew {jack} after move {n}."),
)


class Moment(NamedTuple):
    number: int
    grade: Grade
    principle: Principle
    words: str


class Story(NamedTuple):
    result: str
    decided: str
    to_work_on: list[Moment]  # each principle once, the costliest first
    best_move: Moment | None
    threat: str  # of one to win that was let stand, by a move that the coach doesn't fault


def story_of(choice: Choice) -> Story:
    faults = _faults(choice)
    return Story(_result(choice), what_decided(choice), faults, _best_move(choice), _threat(choice))


def _result(choice: Choice) -> str:
    end = choice.review.end
    if choice.is_played_out:
        return _("The computer finished it.")
    if end.state.winner is not None:
        return capitalised(_said_of(choice, end.state.winner, _WON))
    return _("It was a draw.") if end.is_over else _("Nobody has won yet.")


def _name(choice: Choice, side: int) -> str:
    review = choice.review
    if choice.mine and side == review.side:
        return (
            pgettext("subject", "your side") if review.table.players > review.table.sides else YOU
        )
    return side_name(side)


def _said_of(choice: Choice, side: int, pair: tuple[str, str], **blanks: object) -> str:
    name = _name(choice, side)
    return _(pair[name != YOU], side=name, **blanks)


def what_decided(choice: Choice) -> str:
    """Of luck and slips, whichever did most to bring the result about."""
    review, account = choice.review, choice.review.account
    if not review.end.is_over:
        return _("This game stops before its end.")
    if choice.is_played_out:
        return _("You didn't play to the end, so this isn't among your wins or losses.")
    if (winner := review.end.state.winner) is None:
        return _("The sides blocked each other until nobody could win.")
    won = winner == review.side
    luck, slips = (account.luck, account.their_play) if won else (-account.luck, -account.our_play)
    if max(luck, slips) < _TELLING:
        return _said_of(choice, winner, _GOT_THERE_FIRST)
    return _luck(choice, winner) if luck > slips else _slips(choice, won)


def _luck(choice: Choice, winner: int) -> str:
    review, side_of = choice.review, choice.review.table.side_of
    jacks = [0] * review.table.sides
    for draw in review.draws:
        jacks[side_of[draw.seat]] += sum(card in JACKS for card in draw.cards)
    losers = [side for side in range(review.table.sides) if side != winner]
    loser = review.side if review.side in losers else max(losers, key=jacks.__getitem__)
    if jacks[winner] >= jacks[loser] + 2:
        return _more_jacks(_name(choice, winner), jacks[winner], _name(choice, loser), jacks[loser])
    draw = max(
        (one for one in review.draws if side_of[one.seat] == winner), key=lambda one: one.luck
    )
    if not draw.number:
        return _said_of(choice, winner, _BETTER_DEAL)
    (card,), rules = draw.cards, review.table.rules
    if card not in JACKS:
        return _said_of(choice, winner, _DREW_A_CARD, card=pretty(card), n=draw.number)
    jack = a_jack_as_object(rules, is_wild(rules, card))
    return _said_of(choice, winner, _DREW_A_JACK, jack=jack, n=draw.number)


def _more_jacks(lucky: str, many: int, unlucky: str, few: int) -> str:
    blanks = {"side": lucky, "many": spelled(many), "rival": unlucky}
    if lucky == YOU and not few:
        # Translators: in this and its like, {many} is "two" or more. {side} and {rival} are each
        # a colour or "your side".
        return _("The cards decided it: you drew {many} jacks, and {rival} drew none.", **blanks)
    if lucky == YOU:
        return ngettext(
            "The cards decided it: you drew {many} jacks, and {rival} drew one.",
            "The cards decided it: you drew {many} jacks, and {rival} drew {spelled}.",
            few,
            **blanks,
        )
    if unlucky == YOU and not few:
        return _("The cards decided it: {side} drew {many} jacks, and you drew none.", **blanks)
    if unlucky == YOU:
        return ngettext(
            "The cards decided it: {side} drew {many} jacks, and you drew one.",
            "The cards decided it: {side} drew {many} jacks, and you drew {spelled}.",
            few,
            **blanks,
        )
    if not few:
        return _("The cards decided it: {side} drew {many} jacks, and {rival} drew none.", **blanks)
    return ngettext(
        "The cards decided it: {side} drew {many} jacks, and {rival} drew one.",
        "The cards decided it: {side} drew {many} jacks, and {rival} drew {spelled}.",
        few,
        **blanks,
    )


def _slips(choice: Choice, won: bool) -> str:
    review = choice.review
    turns = [turn for turn in review.every_turn if (turn.side != review.side) == won]
    worst = max(turns, key=lambda turn: turn.loss)
    if review.is_stand_in(worst):
        mistake = N_("The game turned on the computer's mistake on move {n}.")
        slips = N_("Small slips added up, and the biggest was the computer's on move {n}.")
    elif choice.mine and worst.seat == review.seat:
        mistake = N_("The game turned on your mistake on move {n}.")
        slips = N_("Small slips added up, and your biggest came on move {n}.")
    else:
        mistake = N_("The game turned on {name}'s mistake on move {n}.")
        slips = N_("Small slips added up, and the biggest was {name}'s on move {n}.")
    name = seat_names(review.end)[worst.seat]
    return _(mistake if worst.is_mistake else slips, name=name, n=worst.number)


def _faults(choice: Choice) -> list[Moment]:
    """Two principles can be missed by one kind of slip, which is still named only once."""
    review, told, moments = choice.review, set[Slip](), []
    for turn in review.key_moves:
        slip = slip_in(turn)
        words = "" if slip in told else slip.in_words(choice.player, review.table.rules)
        told.add(slip)
        others = [one.number for one in review.slips[turn.principle] if one is not turn]
        words = f"{words} {_also_on(others)}".strip()
        moments.append(Moment(turn.number, turn.grade, turn.principle, words))
    return moments


def _also_on(numbers: list[int]) -> str:
    if len(numbers) > _MOST_LISTED:
        # Translators: {spelled} is "four" or more.
        return _("See also {spelled} other moves.", spelled=spelled(len(numbers)))
    if not numbers:
        return ""
    # Translators: {numbers} is such as "12", or "12 and 20".
    return ngettext(
        "See also move {numbers}.",
        "See also moves {numbers}.",
        len(numbers),
        numbers=listing(numbers),
    )


def _best_move(choice: Choice) -> Moment | None:
    turn = choice.review.best_move
    theirs = _("This was {name}'s best move.", name=choice.player)
    words = _("This was your best move.") if choice.mine else theirs
    return Moment(turn.number, turn.grade, turn.principle, words) if turn else None


def _threat(choice: Choice) -> str:
    """So that a loss is never told as faultless play, with no word of what was left open."""
    review = choice.review
    if not review.turns or (last := review.turns[-1]).is_slip:
        return ""
    if (winner := review.end.state.winner) is None or winner not in last.threats_left:
        return ""
    return _(
        "Move {n} left {side} one chip from winning, but the coach saw nothing clearly better.",
        n=last.number,
        side=side_name(winner),
    )
