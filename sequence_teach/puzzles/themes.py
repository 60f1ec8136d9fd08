"""What a puzzle is about, which is computed from its proof. A theme fits every right answer."""

from collections.abc import Callable
from typing import NamedTuple

from ..analysis.lines import finishing_spaces
from ..analysis.odds import cards_for, next_seat, threat
from ..coach.effect import Effect
from ..engine.board import CORNER_MASK, LINE_MASK
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..language import N_, Labels
from ..wording.moves import Direction, direction
from .decisions import DECISIONS, decision
from .proof import Proof


class Theme(NamedTuple):
    blurb: str
    fits: Callable[[Proof], bool]


def _shares_a_chip(proof: Proof) -> bool:
    before, after = proof.view.state, proof.after.state
    locked = {*before.sequences[proof.side], *after.sequences[proof.side]}
    return any(
        LINE_MASK[line] & LINE_MASK[other] & ~CORNER_MASK
        for line in proof.lines
        for other in locked - {line}
    )


def _forks(proof: Proof) -> bool:
    old, new = (finishing_spaces(view.state, proof.side) for view in (proof.view, proof.after))
    return proof.goal in ("outs", "force") and len(new.keys() - old.keys()) > 1


def _wins_under_threat(proof: Proof) -> bool:
    return bool(proof.after.winner and threat(proof.view, next_seat(proof.view)).chance)


def _saves_a_jack(proof: Proof) -> bool:
    """Whether the answer is a plain card, and the jack in the hand is the one to finish with."""
    after = proof.after
    gaps = finishing_spaces(after.state, proof.side)
    finishers = {*cards_for(after.state, gaps, after.hand)}
    return (
        proof.goal in ("outs", "force")
        and not proof.needs_jack
        and bool(finishers)
        and finishers <= {*JACKS}
    )


QUIET, SAVE_THE_JACK, MIXED = "quiet move", "save the jack", "more than one way"
THEMES = {
    "complete": Theme(N_("Make a sequence now"), lambda p: p.goal == "score"),
    "win first": Theme(N_("Win when you could have blocked"), _wins_under_threat),
    "block": Theme(
        N_("Cover the other side's gap"), lambda p: p.goal == "defend" and not p.removes
    ),
    "remove": Theme(N_("Find the chip to take off"), lambda p: p.removes),
    "wild jack": Theme(N_("Only a wild jack will do"), lambda p: p.needs_jack and not p.removes),
    SAVE_THE_JACK: Theme(N_("Play a plain card, and keep the jack"), _saves_a_jack),
    "set up": Theme(
        N_("Keep the card that finishes"), lambda p: p.goal == "outs" and p.keeps_a_card
    ),
    "best draw": Theme(
        N_("Leave the most cards to draw for"), lambda p: p.goal == "outs" and not p.keeps_a_card
    ),
    "fork": Theme(N_("Make two threats with one chip"), _forks),
    "counting": Theme(
        N_("The cards that have gone decide it"),
        lambda p: p.goal in ("defend", "outs") and p.needs_counting,
    ),
    "forced win": Theme(N_("Win against any defence"), lambda p: p.goal == "force"),
    "corner": Theme(
        N_("A free corner is one of the five"),
        lambda p: any(LINE_MASK[line] & CORNER_MASK for line in p.lines),
    ),
    "diagonal": Theme(
        N_("The line runs on a slant"), lambda p: Direction.DIAGONAL in map(direction, p.lines)
    ),
    "shared chip": Theme(N_("One chip serves two sequences"), _shares_a_chip),
    "which five": Theme(
        N_("More than five in a line: which do you lock?"),
        lambda p: bool(p.move.lines) and not p.after.winner,
    ),
    "teams": Theme(N_("You have a partner"), lambda p: p.view.players > p.view.sides),
    "three sides": Theme(N_("One sequence wins"), lambda p: p.view.sides == 3),
    QUIET: Theme(N_("Nothing is forced: the coach judges"), lambda p: p.goal == "best"),
}
BLURBS = Labels(
    DECISIONS
    | {name: theme.blurb for name, theme in THEMES.items()}
    | {MIXED: N_("The right answers go about it in different ways")}
)


def themes_of(proof: Proof, tempting: Move | None = None) -> tuple[str, ...]:
    if tempting:
        return _decided(proof, Effect(proof.view, tempting))
    if proof.goal == "best":  # the other themes are all about a five that is nearly finished
        return (QUIET,)
    each = [proof.answered_by(move) for move in proof.answers]
    found = [name for name, theme in THEMES.items() if each and all(map(theme.fits, each))]
    is_mixed = proof.goal == "defend" and len({one.removes for one in each}) > 1
    return (MIXED, *found) if is_mixed else tuple(found)


def _decided(proof: Proof, tempting: Effect) -> tuple[str, ...]:
    answers = [Effect(proof.view, move) for move in proof.answers]
    asked = [decision(answer, tempting) for answer in answers]
    asked.append("which line")
    theme = next((one for one in asked if _settle(one, answers, tempting)), MIXED)
    saves = _is_jack(tempting) and not any(map(_is_jack, answers))
    return (theme, SAVE_THE_JACK) if saves else (theme,)


def _settle(theme: str, answers: list[Effect], tempting: Effect) -> bool:
    """Whether all of the answers take the same side in that decision."""
    match theme:
        case "spend or keep":
            return all(_is_jack(one) != _is_jack(tempting) for one in answers)
        case "now or later":
            return all(bool(one.made) != bool(tempting.made) for one in answers)
        case "which chip" | "clear the way":
            return all(one.removes for one in answers)
        case "real danger":
            return all(one.stopped for one in answers)
        case "block or race":
            return len({bool(one.stopped) for one in answers}) == 1
    return not any(one.removes for one in answers)


def _is_jack(effect: Effect) -> bool:
    return effect.move.card in JACKS
