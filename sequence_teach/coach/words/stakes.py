"""What is at stake, as the first sentence of a reason."""

from ...analysis.lines import opponents
from ...engine.board import CARD_AT
from ...engine.cards import pretty
from ...engine.table import SIDES
from ...engine.words import listing
from ...wording.jacks import wild_jack
from ...wording.moves import gaps_in
from ..facts import Excuse, Stake, Threat, WinsNext, WinsNow
from .voice import Detail, Telling, Voice, fours_drawn, in_red, sentence

_NEWS = {  # by whether it wins, and whether there is more than one rival
    (True, False): "{rival} wins with one more chip in {red}",
    (True, True): "{rival} each win with one more chip in {red}",
    (False, False): "{rival} is one chip short in {red}",
    (False, True): "{rival} are each one chip short in {red}",
}
_EXCUSES = {
    None: "{news}",
    Excuse.SWAP_FIRST: "{news}, so look at that next",
    Excuse.NO_STOP: "{news}, and you can't stop it",
    Excuse.NO_CARD: "{news}, but no card is left to finish with",
    Excuse.ONLY_WILD: "{news}, but only a {wild} can do it",
    Excuse.TOO_MANY: "{news}, and you can't close every gap",
    Excuse.PASSED_UP: "{news}, but passed that up last turn",
    Excuse.NO_WIN: "{news}, but that wouldn't win yet",
    Excuse.A_RISK: "{news}, but may not have the card",
}
_CLOSE_CALLS = {  # about a four that wouldn't win
    None: "it's close, but {rival}'s four in {red} is just worth a jack",
    Excuse.NO_CARD: "it's close, but no card is left for {rival}'s four in {red}",
    Excuse.ONLY_WILD: "it's close, but {rival}'s four in {red} needs a {wild}",
    Excuse.TOO_MANY: "it's close, but you can't close all of {rival}'s gaps in {red}",
    Excuse.PASSED_UP: "it's close, but {rival} passed up its four in {red} last turn",
    Excuse.NO_WIN: "it's close, but {rival}'s four in {red} wouldn't win yet",
}


def stake_sentence(voice: Voice, stake: Stake) -> str:
    is_shown = voice.telling is Telling.MOVE
    match stake:
        case WinsNow():
            return "That wins the game!" if is_shown else "You can win right now!"
        case WinsNext():
            rivals = listing((SIDES[rival] for rival in opponents(voice.view.state)), "or")
            if is_shown:
                return f"You win next turn unless {rivals} stops it."
            return "You can set up a win for next turn."
    return sentence(_threat(voice, stake))


def _threat(voice: Voice, threat: Threat) -> str:
    view, several = voice.view, len(threat.rivals) > 1
    voice.drawing += fours_drawn(view, threat.lines)
    rival, red = listing(SIDES[rival] for rival in threat.rivals), in_red(threat.lines)
    if threat.is_old:
        return f"{rival} still wins with one more chip in {red}"
    news = _NEWS[threat.wins, several].format(rival=rival, red=red)
    gap, *more = {gap for line in threat.lines for gap in gaps_in(view.state, line)}
    if threat.excuse is Excuse.NO_STOP and voice.detail is Detail.CARDS and not more:
        return f"{news}, and you can't stop it without the {pretty(CARD_AT[gap])}"
    blanks = {"news": news, "rival": rival, "red": red, "wild": wild_jack(view.rules)}
    if threat.is_close and not (threat.wins or several):
        return _CLOSE_CALLS[threat.excuse].format(**blanks)
    said = _EXCUSES[threat.excuse].format(**blanks)
    if not threat.is_close:
        return said
    return f"{said}, so it's close" if threat.excuse else f"{said}, and a jack is a close call"
