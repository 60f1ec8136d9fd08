"""What is at stake, as the first sentence of a reason."""

from ...analysis.lines import opponents
from ...engine.board import CARD_AT, Space
from ...engine.cards import pretty
from ...engine.said import Said
from ...engine.table import side_name
from ...language import N_, _, capitalised, listing, ngettext
from ..facts import Excuse, Stake, Threat, WinsNext, WinsNow
from .phrases import Blanks, a_jack_as_object, a_wild_jack_as_subject, red_blanks
from .voice import Detail, Telling, Voice

# Each pair is in full, and in brief. Some excuses can be made only of a four that would win.
_WINS: dict[Excuse | None, tuple[str, str]] = {
    None: (
        # Translators: in this and its like, {in_line} is such as "in the red row".
        N_("{side} wins with one more chip {in_line}."),
        N_("{side} wins with one more chip."),
    ),
    Excuse.SWAP_FIRST: (
        N_("{side} wins with one more chip {in_line}, but a free swap comes first."),
        N_("{side} wins with one more chip, but a free swap comes first."),
    ),
    Excuse.NO_STOP: (
        N_("{side} wins with one more chip {in_line}, and no card of yours fits."),
        N_("{side} wins with one more chip, and no card of yours fits."),
    ),
    Excuse.NO_CARD: (
        N_("{side} wins with one more chip {in_line}, but no card is left to finish with."),
        N_("{side} wins with one more chip, but no card is left to finish with."),
    ),
    Excuse.ONLY_WILD: (
        # Translators: {jack} is such as "a two-eyed jack", as a subject.
        N_("{side} wins with one more chip {in_line}, but only {jack} can do it."),
        N_("{side} wins with one more chip, but only {jack} can do it."),
    ),
    Excuse.TOO_MANY: (
        N_("{side} wins with one more chip {in_line}, and one block isn't enough."),
        N_("{side} wins with one more chip, and one block isn't enough."),
    ),
    Excuse.PASSED_UP: (
        N_("{side} wins with one more chip {in_line}, but seemed to lack the card last turn."),
        N_("{side} wins with one more chip, but seemed to lack the card last turn."),
    ),
    Excuse.A_RISK: (
        N_("{side} wins with one more chip {in_line}, and leaving it is a gamble."),
        N_("{side} wins with one more chip, and leaving it is a gamble."),
    ),
}
_WINS_CLOSE: dict[Excuse | None, tuple[str, str]] = {
    None: (
        # Translators: "a close call" or "it's close" means that stopping the other side and leaving
        # it are almost as good as each other.
        N_("{side} wins with one more chip {in_line}, and a jack is a close call."),
        N_("{side} wins with one more chip, and a jack is a close call."),
    ),
    Excuse.NO_CARD: (
        N_(
            "{side} wins with one more chip {in_line}, but no card is left to finish with, "
            "though it's close."
        ),
        N_(
            "{side} wins with one more chip, but no card is left to finish with, though it's close."
        ),
    ),
    Excuse.ONLY_WILD: (
        # Translators: {jack} is such as "a two-eyed jack", as a subject.
        N_(
            "{side} wins with one more chip {in_line}, but only {jack} can do it, "
            "though it's close."
        ),
        N_("{side} wins with one more chip, but only {jack} can do it, though it's close."),
    ),
    Excuse.TOO_MANY: (
        N_(
            "{side} wins with one more chip {in_line}, and one block isn't enough, "
            "though it's close."
        ),
        N_("{side} wins with one more chip, and one block isn't enough, though it's close."),
    ),
    Excuse.PASSED_UP: (
        N_(
            "{side} wins with one more chip {in_line}, but seemed to lack the card last turn, "
            "though it's close."
        ),
        N_(
            "{side} wins with one more chip, but seemed to lack the card last turn, "
            "though it's close."
        ),
    ),
    Excuse.A_RISK: (
        N_("{side} wins with one more chip {in_line}, and blocking is about as good."),
        N_("{side} wins with one more chip, and blocking is about as good."),
    ),
}
_SHORT: dict[Excuse | None, tuple[str, str]] = {
    None: (
        # Translators: in this and its like, {in_line} is such as "in the red row".
        N_("{side} is one chip short {in_line}."),
        N_("{side} is one chip short."),
    ),
    Excuse.NO_STOP: (
        N_("{side} is one chip short {in_line}, and no card of yours fits."),
        N_("{side} is one chip short, and no card of yours fits."),
    ),
    Excuse.NO_CARD: (
        N_("{side} is one chip short {in_line}, but no card is left to finish with."),
        N_("{side} is one chip short, but no card is left to finish with."),
    ),
    Excuse.ONLY_WILD: (
        # Translators: {jack} is such as "a two-eyed jack", as a subject.
        N_("{side} is one chip short {in_line}, but only {jack} can do it."),
        N_("{side} is one chip short, but only {jack} can do it."),
    ),
    Excuse.TOO_MANY: (
        N_("{side} is one chip short {in_line}, and one block isn't enough."),
        N_("{side} is one chip short, and one block isn't enough."),
    ),
    Excuse.PASSED_UP: (
        N_("{side} is one chip short {in_line}, but seemed to lack the card last turn."),
        N_("{side} is one chip short, but seemed to lack the card last turn."),
    ),
    Excuse.NO_WIN: (
        N_("{side} is one chip short {in_line}, but that wouldn't win yet."),
        N_("{side} is one chip short, but that wouldn't win yet."),
    ),
}
_SHORT_CLOSE = {
    # Translators: "a close call" means that stopping the other side and leaving it are almost as
    # good as each other. {in_line} is such as "in the red row".
    None: N_("It's a close call, but {side}'s four {in_line} is worth a jack."),
    Excuse.NO_CARD: N_("It's a close call, but no card is left for {side}'s four {in_line}."),
    # Translators: {jack} is such as "a two-eyed jack", as a direct object.
    Excuse.ONLY_WILD: N_("It's a close call, but {side}'s four {in_line} needs {jack}."),
    Excuse.TOO_MANY: N_("It's a close call, but one block won't stop {side} {in_line}."),
    # Translators: {line} is such as "the red row".
    Excuse.PASSED_UP: N_("It's a close call, but {side} seems to lack the card to finish {line}."),
    Excuse.NO_WIN: N_("It's a close call, but {side}'s four {in_line} wouldn't win yet."),
}
_NOT_HELD = {  # by whether it would win
    True: (
        N_("{side} wins with one more chip {in_line}, and you have no {card}."),
        N_("{side} wins with one more chip, and you have no {card}."),
    ),
    False: (
        N_("{side} is one chip short {in_line}, and you have no {card}."),
        N_("{side} is one chip short, and you have no {card}."),
    ),
}
_STOPPED = {  # by whether it would have won
    True: N_("{side} was one chip from winning {in_line}."),
    False: N_("{side} was one chip short {in_line}."),
}
_SEVERAL = {  # by whether they would win, and whether it is close
    # Translators: in this and its like, {sides} is such as "green and red".
    (True, False): N_("{sides} each win with one more chip {in_line}."),
    (True, True): N_("{sides} each win with one more chip {in_line}, and a jack is a close call."),
    (False, False): N_("{sides} are each one chip short {in_line}."),
    (False, True): N_("{sides} are each one chip short {in_line}, and a jack is a close call."),
}


def stake_sentence(voice: Voice, stake: Stake) -> str:
    match stake:
        case WinsNow():
            return _("That wins the game!") if voice.names_move else _("You can win right now!")
        case WinsNext() if voice.names_move:
            rivals = listing(map(side_name, opponents(voice.view.state)), "or")
            # Translators: {side} is such as "green", or "green or red".
            return _("You win next turn unless {side} stops it.", side=rivals)
        case WinsNext():
            return _("You can set up a win for next turn.")
    closed = stake.closed if voice.telling is Telling.PLAYED else ()
    gaps = [gap for gap in stake.gaps if gap not in closed]
    voice.drawing += Said(threats=[*stake.lines, *gaps])
    return capitalised(_threat(voice, stake, gaps))


def _threat(voice: Voice, threat: Threat, gaps: list[Space]) -> str:
    names, blanks = [*map(side_name, threat.rivals)], red_blanks(threat.lines)
    if names[1:]:
        return _(_SEVERAL[threat.wins, threat.is_close], sides=listing(names), **blanks)
    blanks["side"] = names[0]
    if threat.is_old:
        return _("{side} can still win with one more chip {in_line}.", **blanks)
    if not gaps:
        return _(_STOPPED[threat.wins], **blanks)
    excuse, is_brief, rules = threat.excuse, voice.detail is not Detail.CARDS, voice.view.rules
    if excuse is Excuse.NO_STOP and not gaps[1:]:
        return _(_NOT_HELD[threat.wins][is_brief], card=pretty(CARD_AT[gaps[0]]), **blanks)
    if excuse is Excuse.FEW_OUTS:
        if threat.outs:
            return _few_outs(threat, is_brief, blanks)
        excuse = Excuse.NO_CARD  # the few are all for a gap that wouldn't win
    if threat.is_close and not threat.wins:
        return _(_SHORT_CLOSE[excuse], jack=a_jack_as_object(rules, wild=True), **blanks)
    sentences = _WINS_CLOSE if threat.is_close else _WINS if threat.wins else _SHORT
    return _(sentences[excuse][is_brief], jack=a_wild_jack_as_subject(rules), **blanks)


def _few_outs(threat: Threat, is_brief: bool, blanks: Blanks) -> str:
    if threat.is_close and is_brief:
        return ngettext(
            "{side} wins with one more chip, "
            "but just one unseen card can do it, though it's close.",
            "{side} wins with one more chip, "
            "but just {spelled} unseen cards can do it, though it's close.",
            threat.outs,
            **blanks,
        )
    if threat.is_close:
        return ngettext(
            "{side} wins with one more chip {in_line}, "
            "but just one unseen card can do it, though it's close.",
            "{side} wins with one more chip {in_line}, "
            "but just {spelled} unseen cards can do it, though it's close.",
            threat.outs,
            **blanks,
        )
    if is_brief:
        return ngettext(
            "{side} wins with one more chip, but just one unseen card can do it.",
            "{side} wins with one more chip, but just {spelled} unseen cards can do it.",
            threat.outs,
            **blanks,
        )
    return ngettext(
        "{side} wins with one more chip {in_line}, but just one unseen card can do it.",
        "{side} wins with one more chip {in_line}, but just {spelled} unseen cards can do it.",
        threat.outs,
        **blanks,
    )
