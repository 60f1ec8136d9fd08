"""What the move does. "Makes three" counts chips and a corner, and never the cards in the hand."""

from collections.abc import Iterable
from dataclasses import replace

from ...engine.board import CARD_AT, SPACES_OF, Space
from ...engine.cards import JACKS, pretty
from ...engine.table import SIDES
from ...engine.words import counted, listing, spelled
from ...wording.jacks import wild_jack
from ...wording.moves import has_corner
from .. import facts
from ..facts import Deed, Gap, OwnLine, WhyThatChip
from .voice import Detail, Voice

_COVERS = {
    Gap.ALL: "{play} covers the gap",
    Gap.ONE_SIDES: "{play} covers {rival}'s gap",
    Gap.WINNING: "{play} covers the gap that would win",
    Gap.LIKELIER: "{play} covers the likelier gap, leaving {outs} to finish with",
    Gap.SOME: "{play} covers one of the gaps",
}
_BREAKS = {
    Gap.ALL: "{play} breaks up that four",
    Gap.ONE_SIDES: "{play} breaks up {rival}'s four",
    Gap.WINNING: "{play} takes away {rival}'s win",
    Gap.LIKELIER: "{play} leaves {rival} {outs} to finish with",
    Gap.SOME: "{play} leaves {rival} fewer ways to finish",
}
_CENTRAL = 15  # fives. Only the sixteen spaces in the middle have so many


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
            return _sets_up_win(voice, own)
        case facts.Clears():
            return _clears(voice, deed)
        case facts.Spoils(theirs, why) if voice.removes:
            return _with_why(voice, f"{voice.play} breaks up {voice.theirs(theirs)}", why)
        case facts.Spoils(theirs):
            return f"{voice.play} blocks {voice.theirs(theirs)}"
        case facts.HasRoom(fives):
            return _has_room(voice, fives)
        case facts.Swaps(is_free):
            return _swaps(voice, is_free)
    return _idles(voice, deed)


def _has_room(voice: Voice, fives: int) -> str:
    voice.mark(voice.move.space)
    where = voice.play if voice.names_move else "the purple space"
    if fives >= _CENTRAL:
        return f"{where} is near the middle, with lots of ways to make five"
    return f"{where} still has lots of ways to make five"


def _swaps(voice: Voice, is_free: bool) -> str:
    card = voice.move.card or ""
    voice.mark(*SPACES_OF[card])
    dead = f"both spaces of your {pretty(card)} are covered"
    return f"{dead}, so swap it for free" if is_free else f"{dead}, so spend a turn swapping it"


def _idles(voice: Voice, deed: facts.Idles) -> str:
    if voice.move.card is None:
        return "none of your cards can be played, so pass"
    voice.mark(voice.move.space)
    card, where = pretty(voice.move.card), "here" if voice.names_move else "on the purple space"
    if voice.removes:
        return f"your {card} takes off a stray chip {where}, and gets you a new card"
    if deed.is_spare:
        return f"no good line needs your {card}, so spend it {where}"
    return f"your {card} does little {where}, but gets you a new card"


def _scores(voice: Voice, deed: facts.Scores) -> str:
    if deed.lines[1:]:
        voice.mark(*deed.lines)
        return f"{voice.play} makes {spelled(len(deed.lines))} sequences at once"
    finishes = f"{voice.play} finishes {voice.own(OwnLine(deed.lines[0], 5, ()))}"
    if deed.stops:
        return f"{finishes}, and covers their gap too"
    if deed.sets_up_a_win and voice.drawing.threats:
        return f"{finishes}, and you can win next turn"
    if deed.spare:
        voice.own(deed.spare)
        return f"{finishes}, and a spare chip starts your next sequence"
    if deed.needs_jack and voice.detail is Detail.CARDS:
        return f"{finishes}, and a sequence is worth a jack"
    return finishes


def _stops(voice: Voice, deed: facts.Stops) -> str:
    outs = counted(deed.outs, "unseen card")
    blanks = {"play": voice.play, "rival": SIDES[deed.rival], "outs": outs}
    if isinstance(deed.why, facts.InEveryFour):
        return f"{voice.play} takes a chip that leaves no four standing"
    if voice.removes:
        return _with_why(voice, _BREAKS[deed.gap].format(**blanks), deed.why)
    covers = _COVERS[deed.gap].format(**blanks)
    if deed.own:
        return f"{covers}, and {_adds_to(voice, deed.own)}"
    if deed.needs_jack and voice.detail is not Detail.LINES:
        return f"{covers}, and no ordinary card of yours can"
    return covers


def _with_why(voice: Voice, breaks: str, why: WhyThatChip | None) -> str:
    match why:
        case facts.InYourWay(own):
            return f"{breaks}, and opens {voice.own(own)} for you"
        case facts.AlsoIn(theirs) if voice.detail is Detail.LINES:
            return f"{breaks}, and spoils {voice.red(theirs.line)} too"
        case facts.AlsoIn(theirs):
            return f"{breaks}, and that chip is also in {voice.theirs(theirs)}"
        case facts.Irreplaceable(card):
            return f"{breaks}, and they can't have the {pretty(card)} to mend it"
        case facts.AnyChip():
            return f"{breaks}, and any of its chips will do"
    return breaks


def _sets_up_win(voice: Voice, own: OwnLine) -> str:
    card = f"the {_cards(own.held)}" if own.held else f"a {wild_jack(voice.view.rules)}"
    if voice.removes:
        return f"{voice.play} opens {voice.own(own)}, and you hold {card} to win"
    if voice.detail is Detail.LINES:
        return f"{voice.play} sets up your win in {voice.own(own)}"
    return f"{voice.play} makes four in {voice.own(own)}, and you hold {card} to win"


def _clears(voice: Voice, deed: facts.Clears) -> str:
    own, spoils = deed.own, deed.spoils if voice.detail is Detail.CARDS else None
    opens = f"{voice.play} opens {voice.own(own, beside=spoils)}"
    if spoils:
        return f"{opens} for you, and breaks up {voice.theirs(spoils)}"
    if voice.detail is Detail.LINES:
        return f"{opens} for you"
    if own.held:
        return f"{opens}, and you hold the {_cards(own.held)} for it"
    return f"{opens}, where you have {counted(own.chips - has_corner(own.line), 'chip')}"


def _builds(voice: Voice, deed: facts.Builds) -> str:
    own, play = deed.own, voice.play
    if deed.spoils:
        adds = _adds_to(voice, own, deed.spoils)
        return f"{play} {adds}, and blocks {voice.theirs(deed.spoils)}"
    if voice.detail is Detail.LINES:
        return f"{play} {_adds_to(voice, own)}"
    if deed.jack_finishes:
        return f"{play} {_adds_to(voice, own)}, and your jack can finish it"
    if not own.held:
        return f"{play} {_adds_to(voice, own)}"
    if not voice.names_move and voice.move.card not in JACKS and not voice.drawing.threats:
        return _cards_for_a_line(voice, deed)
    makes = f"{play} {_makes(own, voice.own(own))}"
    if voice.detail is Detail.COUNTS and own.held[1:]:
        return f"{makes}, and you hold {spelled(len(own.held))} more of its cards"
    return f"{makes}, and you still hold the {_cards(own.held)} for it"


def _cards_for_a_line(voice: Voice, deed: facts.Builds) -> str:
    """It lists the move's card among the others, so that it is still to be found."""
    own, this = deed.own, voice.own(deed.own)
    cards = _cards(sorted([*own.held, voice.move.space or ""]))
    holds = f"you hold the {cards} for {this}"
    chips, corner = own.chips - 1 - has_corner(own.line), has_corner(own.line)
    if voice.detail is Detail.CARDS and (chips or corner):
        has = [counted(chips, "chip")] * bool(chips) + ["a free corner"] * corner
        holds = f"{this} has {listing(has)}, and you hold the {cards} for it"
    if deed.goes_first:
        return f"{holds}, so start with the {pretty(voice.move.card or '')}"
    return holds


def _adds_to(voice: Voice, own: OwnLine, beside: facts.TheirLine | None = None) -> str:
    if voice.detail is Detail.LINES or (own.held and own.chips < 3):
        return f"builds {voice.own(own, beside)}"
    return _makes(own, voice.own(replace(own, held=()), beside))


def _makes(own: OwnLine, this: str) -> str:
    if own.chips == 1:
        return f"starts {this}"
    makes = f"makes {spelled(own.chips)} in {this}"
    return f"{makes}, with the corner" if has_corner(own.line) else makes


def _builds_two(voice: Voice, one: OwnLine, other: OwnLine) -> str:
    is_counted = min(one.chips, other.chips) >= 2 and voice.detail is not Detail.LINES
    if is_counted and voice.detail is Detail.COUNTS:
        one, other = replace(one, held=()), replace(other, held=())
    first, second = voice.own(one), voice.own(other)
    does = f"{voice.play} builds both purple lines"
    if voice.detail is Detail.LINES:
        return does
    if is_counted:
        where = f"{spelled(one.chips)} in {first} and {spelled(other.chips)} in {second}"
        where = f"{spelled(one.chips)} in both purple lines" if one.chips == other.chips else where
        does = f"{voice.play} makes {where}"
        if has_corner(one.line) or has_corner(other.line):
            does = f"{does}, counting a corner"
    if held := dict.fromkeys([*one.held, *other.held]):
        cards = dict.fromkeys(pretty(CARD_AT[gap]) for gap in held)
        if len(cards) > 2:
            return f"{does}, and you hold {spelled(len(cards))} more of their cards"
        return f"{does}, and you hold the {listing(cards)} to follow"
    return does


def _cards(gaps: Iterable[Space]) -> str:
    return listing(pretty(CARD_AT[gap]) for gap in gaps)
