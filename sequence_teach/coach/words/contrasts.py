"""What is wrong with the other move."""

from ...analysis.lines import opponents
from ...engine.cards import JACKS, pretty
from ...engine.table import SIDES
from ...engine.words import spelled
from ...wording.jacks import kind_of_jack, removing_jack
from ..facts import Contrast, Flaw
from .voice import Telling, Voice

_FLAWS = {
    None: "there's a stronger move",
    Flaw.TAKES_THE_TURN: "a swap takes your whole turn",
    Flaw.OTHER_FIVE: "it matters which five you lock",
    Flaw.NO_WIN_YET: "{other} makes a sequence, but wouldn't win",
    Flaw.CAN_WAIT: "{other} can wait, since the other {card} has gone",
    Flaw.HOLDS_BOTH: "{other} can wait, since you hold the other {card} too",
    Flaw.MAY_DRAW: "your sequence can wait, since you may still draw the {card}",
    Flaw.CARD_WOULD_DO: "your {card} can go where the jack would",
    Flaw.CHEAP_WILD: "keep your {jack} to finish a sequence",
    Flaw.CHEAP_REMOVAL: "keep your {jack} to break a four",
    Flaw.SPENDS_JACK: "your {jack} is worth more later",
    Flaw.JACK_TO_SPARE: "you can spare a {removing}, since you hold another",
    Flaw.GAP_AT_RISK: "if you wait, {rival} may take that gap",
    Flaw.LEAVES_A_GAP: "{other} leaves a gap open",
    Flaw.WRONG_GAP: "{other} leaves the worse gap open",
    Flaw.STOPS_IT_TOO: "{other} also stops it, but does less",
    Flaw.REPLACEABLE: "another {card} could put {chip} back",
    Flaw.OPENS_LESS: "taking {chip} opens less for you",
    Flaw.CARD_NEEDED: "{other} would use up a card that {line} needs",
    Flaw.CARD_GONE: "{line} needs the {card}, and both have gone",
    Flaw.NO_MORE_CARDS: "{other} makes {chips}, with no card to follow it",
    Flaw.ONE_LINE: "{other} is strong in only one line",
    Flaw.SHORTER: "{other} builds less, even counting your cards",
    Flaw.NO_LINE: "{other} adds to no line of yours",
    Flaw.NOTHING_MUCH: "none of your cards builds much this turn",
    Flaw.NO_BLOCK: "{other} would let their three grow",
}


def contrast_clause(voice: Voice, contrast: Contrast) -> str:
    clause = _FLAWS[contrast.flaw]
    if contrast.is_close and contrast.flaw is None:
        clause = "it's close, and {other} is fine too"
    clause = clause.format_map(_Blanks(voice, contrast))
    if not (contrast.is_close and contrast.flaw):
        return clause
    if contrast.flaw is Flaw.NOTHING_MUCH:
        return f"{clause}, so it's close"
    return f"{clause}, though it's close"


class _Blanks:
    """Each is worked out only if the clause has it, since naming a thing draws it."""

    def __init__(self, voice: Voice, contrast: Contrast) -> None:
        self.voice, self.contrast = voice, contrast
        self.was_played = voice.telling is Telling.MISSED

    def __getitem__(self, blank: str) -> str:
        voice, other, own = self.voice, self.contrast.other, self.contrast.own
        card = other.card or ""
        if blank in ("other", "chip"):
            voice.mark(other.space)
        match blank:
            case "other" if self.was_played:
                return "that move"
            case "other" if card in JACKS:
                return "a jack on the purple space"
            case "other":
                return f"the purple {pretty(card)}"
            case "chip":
                return "that chip" if self.was_played else "the purple space's chip"
            case "card":
                return pretty(self.contrast.card or "")
            case "jack":
                return kind_of_jack(voice.view.rules, card)
            case "removing":
                return removing_jack(voice.view.rules)
            case "line" if own:
                return voice.own(own)
            case "chips" if own:
                return spelled(own.chips)
        return SIDES[opponents(voice.view.state)[0]]
