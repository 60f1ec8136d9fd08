"""What the move does."""

from ...engine.board import CARD_AT, SPACES_OF
from ...engine.cards import JACKS, pretty
from ...engine.table import SIDES
from ...engine.words import listing, spelled
from ...wording.moves import has_corner
from .. import facts
from ..facts import Deed, Gap, OwnLine, WhyThatChip
from .voice import Detail, Telling, Voice

_COVERS = {
    Gap.ALL: "{play} covers the gap",
    Gap.ONE_SIDES: "{play} covers {rival}'s gap",
    Gap.WINNING: "{play} covers the gap that would win",
    Gap.LIKELIER: "{play} covers the gap that more unseen cards can fill",
    Gap.SOME: "{play} covers one of the gaps",
}
_BREAKS = {
    Gap.ALL: "{play} breaks it up",
    Gap.ONE_SIDES: "{play} breaks up {rival}'s four",
    Gap.WINNING: "{play} breaks up the four that would win",
    Gap.LIKELIER: "{play} breaks up the four that more unseen cards can finish",
    Gap.SOME: "{play} breaks up one of them",
}
_COUNTING = {  # by whether cards in the hand are counted, and whether a corner is
    (True, True): "{makes}, counting your cards and the corner",
    (True, False): "{makes}, counting your cards",
    (False, True): "{makes}, with the corner",
    (False, False): "{makes}",
}


def deed_clause(voice: Voice, deed: Deed) -> str:
    match deed:
        case facts.Scores():
            return _scores(voice, deed)
        case facts.Stops():
            return _stops(voice, deed)
        case facts.Breaks(rival, line):
            return f"{voice.play} breaks {SIDES[rival]}'s sequence in {voice.red(line)}"
        case facts.Forks(lines):
            for own in lines:
                voice.own(own)
            return f"{voice.play} makes four, with {spelled(len(lines))} gaps to finish on"
        case facts.Builds(own, second) if second:
            return _builds_two(voice, own, second)
        case facts.Builds():
            return _builds(voice, deed)
        case facts.SetsUpWin(own):
            return f"{voice.play} sets up your own win in {voice.own(own)}"
        case facts.Clears():
            return _clears(voice, deed)
        case facts.Spoils(theirs, why) if voice.view.state.is_removal(voice.move):
            return _with_why(voice, f"{voice.play} breaks up {voice.theirs(theirs)}", why)
        case facts.Spoils(theirs):
            return f"{voice.play} blocks {voice.theirs(theirs)}"
        case facts.HasRoom():
            voice.mark(voice.move.space)
            where = voice.play if voice.telling is Telling.MOVE else "the purple space"
            return f"{where} has lots of ways to make five"
        case facts.Swaps(is_free):
            card = voice.move.card or ""
            voice.mark(*SPACES_OF[card])
            dead = f"both spaces of your {pretty(card)} are covered"
            return (
                f"{dead}, so swap it for free"
                if is_free
                else f"{dead}, so spend a turn swapping it"
            )
    return _idles(voice)


def _idles(voice: Voice) -> str:
    move = voice.move
    if move.card is None:
        return "none of your cards can be played, so pass"
    voice.mark(move.space)
    card, where = pretty(move.card), "here" if voice.telling is Telling.MOVE else "on purple"
    if voice.view.state.is_removal(move):
        return f"your {card} takes off a stray chip {where}, and gets you a new card"
    return f"your {card} does little {where}, but gets you a new card"


def _scores(voice: Voice, deed: facts.Scores) -> str:
    if deed.lines[1:]:
        voice.mark(*deed.lines)
        return f"{voice.play} makes {spelled(len(deed.lines))} sequences at once"
    finishes = f"{voice.play} finishes {voice.this(deed.lines[0])}"
    if deed.stops:
        return f"{finishes}, and covers their gap too"
    if deed.spare:
        voice.own(deed.spare)
        return f"{finishes}, and the right five leaves a start on your next"
    if deed.needs_jack and voice.detail is Detail.CARDS:
        return f"{finishes}, which is what a jack is for"
    return finishes


def _stops(voice: Voice, deed: facts.Stops) -> str:
    blanks = {"play": voice.play, "rival": SIDES[deed.rival]}
    if isinstance(deed.why, facts.InEveryFour):
        return f"{voice.play} takes a chip that they all need"
    if voice.view.state.is_removal(voice.move):
        return _with_why(voice, _BREAKS[deed.gap].format(**blanks), deed.why)
    covers = _COVERS[deed.gap].format(**blanks)
    if deed.own:
        return f"{covers}, and {_adds_to(voice, deed.own)}"
    return f"{covers}, and no ordinary card of yours can" if deed.needs_jack else covers


def _with_why(voice: Voice, breaks: str, why: WhyThatChip | None) -> str:
    match why:
        case facts.InYourWay(own):
            return f"{breaks}, and opens {voice.own(own)} for you"
        case facts.AlsoIn(theirs) if voice.detail is Detail.LINES:
            return f"{breaks}, and {voice.red(theirs.line)} too"
        case facts.AlsoIn(theirs):
            return f"{breaks}, and that chip is also in {voice.theirs(theirs)}"
        case facts.Irreplaceable(card):
            return f"{breaks}, and no {pretty(card)} is left to mend it"
        case facts.AnyChip():
            return f"{breaks}, and any of its chips will do"
    return breaks


def _clears(voice: Voice, deed: facts.Clears) -> str:
    own, opens = deed.own, f"{voice.play} opens {voice.own(deed.own)}"
    if voice.detail is Detail.LINES:
        return f"{opens} for you"
    if deed.spoils and voice.detail is Detail.CARDS:
        return f"{opens} for you, and breaks up {voice.theirs(deed.spoils)}"
    if own.full == 5 and own.chips:
        return f"{opens}, and you hold what it needs"
    return _counting(f"{opens}, where you have {spelled(own.full)}", own)


def _builds(voice: Voice, deed: facts.Builds) -> str:
    own, play = deed.own, voice.play
    if deed.spoils:
        return f"{play} {_adds_to(voice, own)}, and blocks {voice.theirs(deed.spoils)}"
    if deed.jack_finishes and voice.detail > Detail.LINES:
        return f"{play} {_adds_to(voice, own)}, and your jack can finish it"
    if not own.held or voice.detail is not Detail.CARDS or voice.drawing.threats:
        return f"{play} {_adds_to(voice, own)}"
    this = voice.own(own)
    if voice.telling is not Telling.MOVE and voice.move.card not in JACKS:
        cards = listing(pretty(CARD_AT[gap]) for gap in sorted([*own.held, voice.move.space or ""]))
        if chips := own.chips - 1 - has_corner(own.line):
            return f"{this} has {spelled(chips)} of your chips, and you hold the {cards} for it"
        return f"you hold the {cards} for {this}"
    makes = (
        f"{play} makes {spelled(own.chips)} in {this}" if own.chips > 1 else f"{play} starts {this}"
    )
    makes = _COUNTING[False, has_corner(own.line)].format(makes=makes)
    cards = listing(pretty(CARD_AT[gap]) for gap in own.held)
    return f"{makes}, and you still hold the {cards} for it"


def _adds_to(voice: Voice, own: OwnLine) -> str:
    """It never says "makes five" of a line that isn't a sequence yet."""
    this = voice.own(own)
    if voice.detail is Detail.LINES:
        return f"builds {this}"
    if own.full == 5 and own.chips > 2 and not has_corner(own.line):
        return f"makes {spelled(own.chips)} in {this}, where you hold the rest"
    if own.full == 5:
        return f"builds {this}, where you hold the rest"
    return _counting(f"makes {spelled(own.full)} in {this}", own)


def _builds_two(voice: Voice, one: OwnLine, other: OwnLine) -> str:
    first, second = voice.own(one), voice.own(other)
    if min(one.chips, other.chips) >= 3:
        one, other = (OwnLine(own.line, own.chips, ()) for own in (one, other))
    if voice.detail is Detail.LINES or other.full == 5:
        return f"{voice.play} builds both of these lines"
    if one.full == 5:
        return f"{voice.play} builds {first}, where you hold the rest, and {second} too"
    where = f"{spelled(one.full)} in {first} and {spelled(other.full)} in {second}"
    if one.full == other.full:
        where = f"{spelled(one.full)} in both of these lines"
    return _counting(f"{voice.play} makes {where}", one, other)


def _counting(makes: str, *lines: OwnLine) -> str:
    cards, corner = any(own.held for own in lines), any(has_corner(own.line) for own in lines)
    return _COUNTING[cards, corner].format(makes=makes)
