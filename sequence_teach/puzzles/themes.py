"""What a puzzle is about, which is computed from its proof."""

from collections.abc import Callable
from typing import NamedTuple

from ..analysis.lines import finishing_spaces
from ..analysis.odds import next_seat, threat
from ..coach.effect import Effect
from ..engine.board import CORNER_MASK, LINE_MASK
from ..engine.cards import JACKS
from ..engine.notation import Move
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
    game_goes_on = proof.goal != "force" and not proof.after.winner
    return game_goes_on and not proof.needs_jack and any(m.card in JACKS for m in proof.answers)


QUIET = "quiet move"
THEMES = {
    "complete": Theme("Make a sequence now", lambda p: p.goal == "score"),
    "win first": Theme("Win when you could have blocked", _wins_under_threat),
    "block": Theme("Cover the other side's gap", lambda p: p.goal == "defend" and not p.removes),
    "remove": Theme("Find the chip to take off", lambda p: p.removes),
    "wild jack": Theme("Only a wild jack will do", lambda p: p.needs_jack and not p.removes),
    "save the jack": Theme("A plain card does the job", _saves_a_jack),
    "set up": Theme("Keep the card that finishes", lambda p: p.goal == "outs" and p.keeps_a_card),
    "best draw": Theme(
        "Leave the most cards to draw for", lambda p: p.goal == "outs" and not p.keeps_a_card
    ),
    "fork": Theme("Make two threats with one chip", _forks),
    "counting": Theme(
        "The cards that have gone decide it",
        lambda p: p.goal in ("defend", "outs") and p.needs_counting,
    ),
    "forced win": Theme("Win against any defence", lambda p: p.goal == "force"),
    "corner": Theme(
        "A free corner is one of the five",
        lambda p: any(LINE_MASK[line] & CORNER_MASK for line in p.lines),
    ),
    "diagonal": Theme(
        "The line runs on a slant", lambda p: Direction.DIAGONAL in map(direction, p.lines)
    ),
    "shared chip": Theme("One chip serves two sequences", _shares_a_chip),
    "which five": Theme(
        "More than five in a line: pick any five",
        lambda p: bool(p.move.lines) and not p.after.winner,
    ),
    "teams": Theme("You have a partner", lambda p: p.view.players > p.view.sides),
    "three sides": Theme("One sequence wins", lambda p: p.view.sides == 3),
    QUIET: Theme("Nothing is forced: the coach judges", lambda p: p.goal == "best"),
}
BLURBS = DECISIONS | {name: theme.blurb for name, theme in THEMES.items()}


def themes_of(proof: Proof, tempting: Move | None = None) -> tuple[str, ...]:
    if tempting:
        return (decision(Effect(proof.view, proof.move), Effect(proof.view, tempting)),)
    if proof.goal == "best":  # the other themes are all about a five that is nearly finished
        return (QUIET,)
    return tuple(name for name, theme in THEMES.items() if proof.answers and theme.fits(proof))
