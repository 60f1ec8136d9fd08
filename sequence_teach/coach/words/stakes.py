"""What is at stake, as the first sentence of a reason."""

from ...analysis.lines import opponents
from ...engine.board import CARD_AT
from ...engine.cards import pretty
from ...engine.said import Said
from ...engine.table import SIDES
from ...engine.words import counted, listing
from ...wording.jacks import wild_jack
from ..facts import Excuse, Stake, Threat, WinsNext, WinsNow
from .voice import Detail, Telling, Voice, in_red, sentence

_NEWS = {  # by whether it wins, and whether there is more than one rival
    (True, False): "{rival} wins with one more chip in {red}",
    (True, True): "{rival} each win with one more chip in {red}",
    (False, False): "{rival} is one chip short in {red}",
    (False, True): "{rival} are each one chip short in {red}",
}
_NEWS_IN_BRIEF = {True: "{rival} wins with one more chip", False: "{rival} is one chip short"}
_STOPPED = {  # by whether it would have won
    True: "{rival} was one chip from winning in {red}",
    False: "{rival} was one chip short in {red}",
}
_EXCUSES = {
    None: "{news}",
    Excuse.SWAP_FIRST: "{news}, but a free swap comes first",
    Excuse.NO_STOP: "{news}, and no card of yours fits",
    Excuse.NO_CARD: "{news}, but no card is left to finish with",
    Excuse.ONLY_WILD: "{news}, but only a {wild} can do it",
    Excuse.TOO_MANY: "{news}, and one block isn't enough",
    Excuse.PASSED_UP: "{news}, but seemed to lack the card last turn",
    Excuse.NO_WIN: "{news}, but that wouldn't win yet",
    Excuse.FEW_OUTS: "{news}, but just {outs} can do it",
    Excuse.A_RISK: "{news}, and leaving it is a gamble",
}
_CLOSE_CALLS = {  # about a four that wouldn't win
    None: "it's a close call, but {rival}'s four in {red} is worth a jack",
    Excuse.NO_CARD: "it's a close call, but no card is left for {rival}'s four in {red}",
    Excuse.ONLY_WILD: "it's a close call, but {rival}'s four in {red} needs a {wild}",
    Excuse.TOO_MANY: "it's a close call, but one block won't stop {rival} in {red}",
    Excuse.PASSED_UP: "it's a close call, but {rival} seems to lack the card to finish {red}",
    Excuse.NO_WIN: "it's a close call, but {rival}'s four in {red} wouldn't win yet",
}


def stake_sentence(voice: Voice, stake: Stake) -> str:
    match stake:
        case WinsNow():
            return "That wins the game!" if voice.names_move else "You can win right now!"
        case WinsNext() if voice.names_move:
            rivals = listing((SIDES[rival] for rival in opponents(voice.view.state)), "or")
            return f"You win next turn unless {rivals} stops it."
        case WinsNext():
            return "You can set up a win for next turn."
    return sentence(_threat(voice, stake))


def _threat(voice: Voice, threat: Threat) -> str:
    several = len(threat.rivals) > 1
    closed = threat.closed if voice.telling is Telling.PLAYED else ()
    gaps = [gap for gap in threat.gaps if gap not in closed]
    voice.drawing += Said(threats=[*threat.lines, *gaps])
    rival, red = listing(SIDES[rival] for rival in threat.rivals), in_red(threat.lines)
    if threat.is_old:
        return f"{rival} can still win with one more chip in {red}"
    if not gaps and not several:
        return _STOPPED[threat.wins].format(rival=rival, red=red)
    is_brief = voice.detail is not Detail.CARDS and not several
    news = _NEWS_IN_BRIEF[threat.wins] if is_brief else _NEWS[threat.wins, several]
    blanks = {
        "news": news.format(rival=rival, red=red),
        "rival": rival,
        "red": red,
        "wild": wild_jack(voice.view.rules),
        "outs": counted(threat.outs, "unseen card"),
    }
    if threat.excuse is Excuse.NO_STOP and not gaps[1:]:
        return f"{blanks['news']}, and you have no {pretty(CARD_AT[gaps[0]])}"
    if threat.is_close and not (threat.wins or several):
        return _CLOSE_CALLS[threat.excuse].format(**blanks)
    if threat.is_close and threat.excuse is Excuse.A_RISK:
        return f"{blanks['news']}, and blocking is about as good"
    said = _EXCUSES[threat.excuse].format(**blanks)
    if not threat.is_close:
        return said
    return f"{said}, though it's close" if threat.excuse else f"{said}, and a jack is a close call"
