"""What is wrong with the other move."""

from ...analysis.lines import opponents
from ...engine.cards import JACKS, pretty
from ...engine.table import side_name
from ...language import N_, _, spelled
from ...wording.jacks import is_wild
from ..facts import Contrast, Flaw
from .phrases import a_jack_as_object, your_jack_as_object, your_jack_as_subject
from .voice import Telling, Voice

_FLAWS = {  # as it is said, and as it is said if the other move is good too
    None: (
        # Translators: the coach's sentences start without a capital, and are given one where they
        # need it. "It's close" means that the two moves are almost as good as each other.
        N_("there's a stronger move."),
        N_("it's close, and {other} is fine too."),
    ),
    Flaw.TAKES_THE_TURN: (
        N_("a swap takes your whole turn."),
        N_("a swap takes your whole turn, though it's close."),
    ),
    Flaw.OTHER_FIVE: (
        N_("it matters which five you lock."),
        N_("it matters which five you lock, though it's close."),
    ),
    Flaw.NO_WIN_YET: (
        # Translators: in this and its like, {other} is the worse move: "that move", "the purple 4♣"
        # or "a jack on the purple space".
        N_("{other} makes a sequence, but wouldn't win."),
        N_("{other} makes a sequence, but wouldn't win, though it's close."),
    ),
    Flaw.CAN_WAIT: (
        N_("{other} can wait, since the other {card} has gone."),
        N_("{other} can wait, since the other {card} has gone, though it's close."),
    ),
    Flaw.HOLDS_BOTH: (
        N_("{other} can wait, since you hold the other {card} too."),
        N_("{other} can wait, since you hold the other {card} too, though it's close."),
    ),
    Flaw.MAY_DRAW: (
        N_("your sequence can wait, since you may still draw the {card}."),
        N_("your sequence can wait, since you may still draw the {card}, though it's close."),
    ),
    Flaw.CARD_WOULD_DO: (
        N_("your {card} can go where the jack would."),
        N_("your {card} can go where the jack would, though it's close."),
    ),
    Flaw.CHEAP_WILD: (
        # Translators: {jack} is such as "your two-eyed jack", as a direct object.
        N_("keep {jack} to finish a sequence."),
        N_("keep {jack} to finish a sequence, though it's close."),
    ),
    Flaw.CHEAP_REMOVAL: (
        # Translators: {jack} is such as "your one-eyed jack", as a direct object.
        N_("keep {jack} to break a four."),
        N_("keep {jack} to break a four, though it's close."),
    ),
    Flaw.SPENDS_JACK: (
        # Translators: {jack} is such as "your two-eyed jack", as a subject.
        N_("{jack} is worth more later."),
        N_("{jack} is worth more later, though it's close."),
    ),
    Flaw.JACK_TO_SPARE: (
        # Translators: {jack} is such as "a one-eyed jack", as a direct object.
        N_("you can spare {jack}, since you hold another."),
        N_("you can spare {jack}, since you hold another, though it's close."),
    ),
    Flaw.GAP_AT_RISK: (
        N_("if you wait, {side} may take that gap."),
        N_("if you wait, {side} may take that gap, though it's close."),
    ),
    Flaw.LEAVES_A_GAP: (
        N_("{other} leaves a gap open."),
        N_("{other} leaves a gap open, though it's close."),
    ),
    Flaw.WRONG_GAP: (
        N_("{other} leaves the worse gap open."),
        N_("{other} leaves the worse gap open, though it's close."),
    ),
    Flaw.STOPS_IT_TOO: (
        N_("{other} also stops it, but does less."),
        N_("{other} also stops it, but does less, though it's close."),
    ),
    Flaw.REPLACEABLE: (
        # Translators: {chip} is "that chip" or "the purple space's chip", as a direct object.
        N_("another {card} could put {chip} back."),
        N_("another {card} could put {chip} back, though it's close."),
    ),
    Flaw.OPENS_LESS: (
        # Translators: {chip} is "that chip" or "the purple space's chip", as a direct object.
        N_("taking {chip} opens less for you."),
        N_("taking {chip} opens less for you, though it's close."),
    ),
    Flaw.CARD_NEEDED: (
        # Translators: {line} is such as "this row".
        N_("{other} would use up a card that {line} needs."),
        N_("{other} would use up a card that {line} needs, though it's close."),
    ),
    Flaw.CARD_GONE: (
        # Translators: {line} is such as "this row". Both copies of the card have been played.
        N_("{line} needs the {card}, and both have gone."),
        N_("{line} needs the {card}, and both have gone, though it's close."),
    ),
    Flaw.NO_MORE_CARDS: (
        # Translators: {spelled} is a number of chips in one line: "three" or "four".
        N_("{other} makes {spelled}, with no card to follow it."),
        N_("{other} makes {spelled}, with no card to follow it, though it's close."),
    ),
    Flaw.ONE_LINE: (
        N_("{other} is strong in only one line."),
        N_("{other} is strong in only one line, though it's close."),
    ),
    Flaw.SHORTER: (
        N_("{other} builds less, even counting your cards."),
        N_("{other} builds less, even counting your cards, though it's close."),
    ),
    Flaw.NO_LINE: (
        N_("{other} adds to no line of yours."),
        N_("{other} adds to no line of yours, though it's close."),
    ),
    Flaw.NOTHING_MUCH: (
        N_("none of your cards builds much this turn."),
        N_("none of your cards builds much this turn, so it's close."),
    ),
    Flaw.NO_BLOCK: (
        N_("{other} would let their three grow."),
        N_("{other} would let their three grow, though it's close."),
    ),
}


def contrast_clause(voice: Voice, contrast: Contrast) -> str:
    message = _FLAWS[contrast.flaw][contrast.is_close]
    rules, card, own = voice.view.rules, contrast.other.card or "", contrast.own
    blanks = {"side": side_name(opponents(voice.view.state)[0])}
    # Naming a thing draws it, so only what the sentence has is named.
    if "{other}" in message or "{chip}" in message:
        blanks |= _other_move(voice, contrast)
    if own:
        blanks |= voice.own(own) if "{line}" in message else {"spelled": spelled(own.chips)}
    if contrast.card:
        blanks["card"] = pretty(contrast.card)
    match contrast.flaw:
        case Flaw.CHEAP_WILD | Flaw.CHEAP_REMOVAL:
            blanks["jack"] = your_jack_as_object(rules, is_wild(rules, card))
        case Flaw.SPENDS_JACK:
            blanks["jack"] = your_jack_as_subject(rules, is_wild(rules, card))
        case Flaw.JACK_TO_SPARE:
            blanks["jack"] = a_jack_as_object(rules, wild=False)
    return _(message, **blanks)


def _other_move(voice: Voice, contrast: Contrast) -> dict[str, str]:
    card = contrast.other.card or ""
    voice.mark(contrast.other.space)
    if voice.telling is Telling.MISSED:
        return {
            # Translators: it fills {other}, as a subject.
            "other": _("that move"),
            # Translators: it fills {chip}, as a direct object.
            "chip": _("that chip"),
        }
    if card in JACKS:
        return {
            # Translators: it fills {other}, as a subject.
            "other": _("a jack on the purple space"),
            # Translators: it fills {chip}, as a direct object.
            "chip": _("the purple space's chip"),
        }
    # Translators: it fills {other}, as a subject. The board marks that card's space in purple.
    return {"other": _("the purple {card}", card=pretty(card))}
