"""What the move does."""

from ...engine.board import SPACES_OF
from ...engine.cards import pretty
from ...engine.table import side_name
from ...language import N_, _, ngettext, spelled
from ...wording.moves import has_corner
from .. import facts
from ..facts import Deed, OwnLine
from .building import builds, cards_for
from .phrases import a_jack_as_object
from .stopping import spoils, stops
from .voice import Detail, Voice

_CENTRAL = 15  # fives. Only the sixteen spaces in the middle have so many

# Each pair is for a move that isn't named, and for one that is.
_NEAR_THE_MIDDLE = (
    # Translators: the coach's sentences start without a capital, and are given one where they need
    # it. {play} is always a subject, such as "your 4♣ here", "your two-eyed jack" or "one move".
    N_("the purple space is near the middle, with lots of ways to make five."),
    N_("{play} is near the middle, with lots of ways to make five."),
)
_ROOMY = (
    N_("the purple space still has lots of ways to make five."),
    N_("{play} still has lots of ways to make five."),
)
_STRAY_CHIP = (
    N_("your {card} takes off a stray chip on the purple space, and gets you a new card."),
    N_("your {card} takes off a stray chip here, and gets you a new card."),
)
_SPARE_CARD = (
    N_("no good line needs your {card}, so spend it on the purple space."),
    N_("no good line needs your {card}, so spend it here."),
)
_DOES_LITTLE = (
    N_("your {card} does little on the purple space, but gets you a new card."),
    N_("your {card} does little here, but gets you a new card."),
)


def deed_clause(voice: Voice, deed: Deed) -> str:
    match deed:
        case facts.Scores():
            return _scores(voice, deed)
        case facts.Stops():
            return stops(voice, deed)
        case facts.Breaks(rival, line):
            blanks = voice.red(line) | {"play": voice.play, "side": side_name(rival)}
            # Translators: {in_line} is such as "in the red row".
            return _("{play} breaks {side}'s sequence {in_line}.", **blanks)
        case facts.Forks(lines):
            for own in lines:
                voice.own(own)
            # Translators: {spelled} is "two" or more.
            forks = N_("{play} makes four, with {spelled} gaps to finish on.")
            return voice.say(forks, spelled=spelled(len(lines)))
        case facts.Builds():
            return builds(voice, deed)
        case facts.SetsUpWin(own):
            return _sets_up_win(voice, own)
        case facts.Clears():
            return _clears(voice, deed)
        case facts.Spoils():
            return spoils(voice, deed)
        case facts.HasRoom(fives):
            voice.mark(voice.move.space)
            return voice.say((_NEAR_THE_MIDDLE if fives >= _CENTRAL else _ROOMY)[voice.names_move])
        case facts.Swaps(is_free):
            return _swaps(voice, is_free)
    return _idles(voice, deed)


def _swaps(voice: Voice, is_free: bool) -> str:
    voice.mark(*SPACES_OF[voice.move.card or ""])
    card = pretty(voice.move.card or "")
    if is_free:
        return _("both spaces of your {card} are covered, so swap it for free.", card=card)
    return _("both spaces of your {card} are covered, so spend a turn swapping it.", card=card)


def _idles(voice: Voice, deed: facts.Idles) -> str:
    if voice.move.card is None:
        return _("none of your cards can be played, so pass.")
    voice.mark(voice.move.space)
    pair = _STRAY_CHIP if voice.removes else _SPARE_CARD if deed.is_spare else _DOES_LITTLE
    return _(pair[voice.names_move], card=pretty(voice.move.card))


def _scores(voice: Voice, deed: facts.Scores) -> str:
    if deed.lines[1:]:
        voice.mark(*deed.lines)
        count = spelled(len(deed.lines))
        # Translators: {spelled} is "two" or more.
        return _("{play} makes {spelled} sequences at once.", play=voice.play, spelled=count)
    blanks = voice.own(OwnLine(deed.lines[0], 5, ())) | {"play": voice.play}
    if deed.stops:
        # Translators: in this and its like, {line} is such as "this row".
        return _("{play} finishes {line}, and covers their gap too.", **blanks)
    if deed.sets_up_a_win and voice.drawing.threats:
        return _("{play} finishes {line}, and you can win next turn.", **blanks)
    if deed.spare:
        voice.own(deed.spare)
        return _("{play} finishes {line}, and a spare chip starts your next sequence.", **blanks)
    if deed.needs_jack and voice.detail is Detail.CARDS:
        return _("{play} finishes {line}, and a sequence is worth a jack.", **blanks)
    return _("{play} finishes {line}.", **blanks)


def _sets_up_win(voice: Voice, own: OwnLine) -> str:
    jack = a_jack_as_object(voice.view.rules, wild=True)
    blanks = voice.own(own) | {"play": voice.play, "card": cards_for(own.held), "jack": jack}
    if voice.removes and own.held:
        return _("{play} opens {line}, and you hold the {card} to win.", **blanks)
    if voice.removes:
        # Translators: {jack} is such as "a two-eyed jack", as a direct object.
        return _("{play} opens {line}, and you hold {jack} to win.", **blanks)
    if voice.detail is Detail.LINES:
        return _("{play} sets up your win {in_line}.", **blanks)
    if own.held:
        return _("{play} makes four {in_line}, and you hold the {card} to win.", **blanks)
    # Translators: {jack} is such as "a two-eyed jack", as a direct object.
    return _("{play} makes four {in_line}, and you hold {jack} to win.", **blanks)


def _clears(voice: Voice, deed: facts.Clears) -> str:
    own, theirs = deed.own, deed.spoils if voice.detail is Detail.CARDS else None
    blanks = voice.own(own, beside=theirs) | {"play": voice.play}
    if theirs:
        blanks["target"] = voice.theirs(theirs)
        # Translators: {target} is a direct object such as "green's three in the red row".
        return _("{play} opens {line} for you, and breaks up {target}.", **blanks)
    chips = own.chips - has_corner(own.line)
    if voice.detail is Detail.LINES or not (own.held or chips):
        return _("{play} opens {line} for you.", **blanks)
    if own.held:
        blanks["cards"] = cards_for(own.held)
        # Translators: {cards} is one card or several: "4♣", or "4♣ and K♠".
        return _("{play} opens {line}, and you hold the {cards} for it.", **blanks)
    return ngettext(
        "{play} opens {line}, where you have one chip.",
        "{play} opens {line}, where you have {spelled} chips.",
        chips,
        **blanks,
    )
