"""A move that stops a rival's four, or spoils a lesser line."""

from ...engine.cards import pretty
from ...engine.table import side_name
from ...language import N_, _, ngettext
from .. import facts
from ..facts import Gap, WhyThatChip
from .building import Adds, adding
from .phrases import Blanks
from .voice import Detail, Voice

_GAPS = {
    # Translators: it fills {gap}, as a direct object: the empty space of another side's four.
    Gap.ALL: N_("the gap"),
    # Translators: it fills {gap}, as a direct object.
    Gap.ONE_SIDES: N_("{side}'s gap"),
    # Translators: it fills {gap}, as a direct object.
    Gap.SOME: N_("one of the gaps"),
    # Translators: it fills {gap}, as a direct object.
    Gap.WINNING: N_("the gap that would win"),
}
_FOURS = {
    # Translators: it fills {target}, as a direct object: another side's four chips in a line.
    Gap.ALL: N_("that four"),
    # Translators: it fills {target}, as a direct object.
    Gap.ONE_SIDES: N_("{side}'s four"),
}
_COVERS_AND = {
    # Translators: in this and its like, {play} is a subject such as "your 4♣ here", and {gap} is
    # such as "one of the gaps". {line} is such as "this row".
    Adds.UNCOUNTED: N_("{play} covers {gap}, and builds {line}."),
    # Translators: {spelled} is how many chips the line then has. {in_line} is like "in this row".
    Adds.COUNTED: N_("{play} covers {gap}, and makes {spelled} {in_line}."),
    Adds.WITH_CORNER: N_("{play} covers {gap}, and makes {spelled} {in_line}, with the corner."),
}
_TAKES = {  # by why it is that chip: when it ends a threat, and when it only lessens one
    "": (
        # Translators: in this and its like, {play} is a jack that takes a chip off. {target} is a
        # direct object such as "that four" or "green's three in the red row".
        N_("{play} breaks up {target}."),
        N_("{play} leaves {side} fewer ways to finish."),
    ),
    "opens": (
        N_("{play} breaks up {target}, and opens {line} for you."),
        N_("{play} leaves {side} fewer ways to finish, and opens {line} for you."),
    ),
    "spoils": (
        N_("{play} breaks up {target}, and spoils {line} too."),
        N_("{play} leaves {side} fewer ways to finish, and spoils {line} too."),
    ),
    "also in": (
        # Translators: {theirs} is such as "green's two in the purple row". It has the form of a
        # direct object, so you may say "and also hits {theirs}".
        N_("{play} breaks up {target}, and that chip is also in {theirs}."),
        # Translators: {theirs} is such as "green's two in the purple row". It has the form of a
        # direct object, so you may say "and also hits {theirs}".
        N_("{play} leaves {side} fewer ways to finish, and that chip is also in {theirs}."),
    ),
    "gone": (
        N_("{play} breaks up {target}, and they can't have the {card} to mend it."),
        N_("{play} leaves {side} fewer ways to finish, and they can't have the {card} to mend it."),
    ),
    "any": (
        N_("{play} breaks up {target}, and any of its chips will do."),
        N_("{play} leaves {side} fewer ways to finish, and any of its chips will do."),
    ),
}


def stops(voice: Voice, deed: facts.Stops) -> str:
    side = side_name(deed.rival)
    if isinstance(deed.why, facts.InEveryFour):
        return _("{play} takes a chip that leaves no four standing.", play=voice.play)
    if deed.gap is Gap.LIKELIER:
        return _leaves_outs(voice, deed.outs, side)
    if not voice.removes:
        return _covers(voice, deed, _(_GAPS[deed.gap], side=side))
    if deed.gap is Gap.WINNING:
        return _("{play} takes away {side}'s win.", play=voice.play, side=side)
    why, blanks = _why(voice, deed.why)
    ends, lessens = _TAKES[why]
    if deed.gap is Gap.SOME:
        return voice.say(lessens, side=side, **blanks)
    return voice.say(ends, target=_(_FOURS[deed.gap], side=side), **blanks)


def spoils(voice: Voice, deed: facts.Spoils) -> str:
    target = voice.theirs(deed.theirs)
    if not voice.removes:
        # Translators: {target} is a direct object such as "green's three in the red row".
        return _("{play} blocks {target}.", play=voice.play, target=target)
    why, blanks = _why(voice, deed.why)
    return voice.say(_TAKES[why][0], target=target, **blanks)


def _covers(voice: Voice, deed: facts.Stops, gap: str) -> str:
    if deed.own:
        adds, blanks = adding(voice, deed.own)
        return voice.say(_COVERS_AND[adds], gap=gap, **blanks)
    if deed.needs_jack and voice.detail is not Detail.LINES:
        return _(
            "{play} covers {gap}, and no ordinary card of yours can.", play=voice.play, gap=gap
        )
    return _("{play} covers {gap}.", play=voice.play, gap=gap)


def _leaves_outs(voice: Voice, outs: int, side: str) -> str:
    blanks = {"play": voice.play, "side": side}
    if voice.removes and not outs:
        return _("{play} leaves {side} no unseen cards to finish with.", **blanks)
    if voice.removes:
        return ngettext(
            "{play} leaves {side} one unseen card to finish with.",
            "{play} leaves {side} {spelled} unseen cards to finish with.",
            outs,
            **blanks,
        )
    if not outs:
        return _(
            "{play} covers the likelier gap, leaving no unseen cards to finish with.", **blanks
        )
    return ngettext(
        "{play} covers the likelier gap, leaving one unseen card to finish with.",
        "{play} covers the likelier gap, leaving {spelled} unseen cards to finish with.",
        outs,
        **blanks,
    )


def _why(voice: Voice, why: WhyThatChip | None) -> tuple[str, Blanks]:
    """A key of _TAKES, and the blanks that its sentences need."""
    match why:
        case facts.InYourWay(own):
            return "opens", voice.own(own)
        case facts.AlsoIn(theirs) if voice.detail is Detail.LINES:
            return "spoils", voice.red(theirs.line)
        case facts.AlsoIn(theirs):
            return "also in", {"theirs": voice.theirs(theirs)}
        case facts.Irreplaceable(card):
            return "gone", {"card": pretty(card)}
        case facts.AnyChip():
            return "any", {}
    return "", {}
