"""The decision that a puzzle of judgement asks for, from its answer and its tempting move."""

from ..analysis.lines import finishing_spaces, opponents
from ..coach.effect import Effect, Topic, main_fault, main_topic
from ..engine.cards import JACKS
from ..language import N_

DECISIONS = {
    "block or race": N_("Stop their line, or get on with yours?"),
    "spend or keep": N_("Is this the moment for the jack?"),
    "which chip": N_("One jack, and more than one chip to take"),
    "clear the way": N_("Taking off a chip can open your own line"),
    "now or later": N_("Finish the sequence, or let it wait?"),
    "real danger": N_("Two threats, and time to stop one"),
    "which line": N_("More than one line is worth a chip"),
}


def decision(answer: Effect, tempting: Effect) -> str:
    """One of DECISIONS."""
    both, fault = (answer, tempting), main_fault(tempting, answer)
    if bool(answer.made) != bool(tempting.made):
        return "now or later"
    closed, missed = _gaps_closed(answer), _gaps_closed(tempting)
    if fault is Topic.DEFEND and closed - missed and missed - closed:
        return "real danger"
    if answer.removes and fault is Topic.CLEAR:
        return "clear the way"
    if answer.removes and tempting.removes:
        return "which chip"
    blocks = main_topic(answer) in (Topic.DEFEND, Topic.BLOCK)
    jacks = [one.move.card in JACKS for one in both]
    if blocks != bool(missed) and jacks[0] == jacks[1]:
        return "block or race"
    return "spend or keep" if any(jacks) else "which line"


def _gaps_closed(effect: Effect) -> set[str]:
    """The spaces where the next side could have finished a line, and now can't."""
    before, after = effect.view.state, effect.after.state
    rival = opponents(before)[0]
    return finishing_spaces(before, rival).keys() - finishing_spaces(after, rival).keys()
