"""A move that builds. "Makes three" counts chips and a corner, and never the cards in the hand."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto

from ...engine.board import CARD_AT, Space
from ...engine.cards import JACKS, pretty
from ...language import N_, _, listing, ngettext, spelled
from ...wording.moves import has_corner
from ..facts import Builds, OwnLine, TheirLine
from .phrases import Blanks
from .voice import Detail, Voice


class Adds(Enum):
    """How a chip's addition to a line is told."""

    UNCOUNTED = auto()
    FIRST = auto()
    COUNTED = auto()
    WITH_CORNER = auto()


_ADDS = {
    # Translators: the coach's sentences start without a capital, and are given one where they need
    # it. {play} is a subject such as "your 4♣ here", "your two-eyed jack" or "one move". {line} is
    # such as "this row".
    Adds.UNCOUNTED: N_("{play} builds {line}."),
    Adds.FIRST: N_("{play} starts {line}."),
    # Translators: in this and its like, {spelled} is how many chips the line then has, from "two"
    # to "four". {in_line} is such as "in this row".
    Adds.COUNTED: N_("{play} makes {spelled} {in_line}."),
    Adds.WITH_CORNER: N_("{play} makes {spelled} {in_line}, with the corner."),
}
_AND_BLOCKS = {
    # Translators: in this and its like, {target} is a direct object such as "green's three in the
    # red row".
    Adds.UNCOUNTED: N_("{play} builds {line}, and blocks {target}."),
    Adds.FIRST: N_("{play} starts {line}, and blocks {target}."),
    Adds.COUNTED: N_("{play} makes {spelled} {in_line}, and blocks {target}."),
    Adds.WITH_CORNER: N_("{play} makes {spelled} {in_line}, with the corner, and blocks {target}."),
}
_AND_A_JACK = {
    Adds.COUNTED: N_("{play} makes four {in_line}, and your jack can finish it."),
    Adds.WITH_CORNER: N_(
        "{play} makes four {in_line}, with the corner, and your jack can finish it."
    ),
}
_AND_MORE_CARDS = {
    # Translators: in this and its like, {more} is a number of cards, from "two" to "four".
    Adds.FIRST: N_("{play} starts {line}, and you hold {more} more of its cards."),
    Adds.COUNTED: N_("{play} makes {spelled} {in_line}, and you hold {more} more of its cards."),
    Adds.WITH_CORNER: N_(
        "{play} makes {spelled} {in_line}, with the corner, and you hold {more} more of its cards."
    ),
}
_AND_THESE_CARDS = {
    # Translators: in this and its like, {cards} is one card or several: "4♣", or "4♣ and K♠".
    Adds.FIRST: N_("{play} starts {line}, and you still hold the {cards} for it."),
    Adds.COUNTED: N_("{play} makes {spelled} {in_line}, and you still hold the {cards} for it."),
    Adds.WITH_CORNER: N_(
        "{play} makes {spelled} {in_line}, with the corner, and you still hold the {cards} for it."
    ),
}

# Each is said with no card to follow, with one or two, and with more.
_BOTH = (
    N_("{play} builds both purple lines."),
    N_("{play} builds both purple lines, and you hold the {cards} to follow."),
    # Translators: {more} is a number of cards, "three" or above.
    N_("{play} builds both purple lines, and you hold {more} more of their cards."),
)
_BOTH_COUNTED = {  # by whether they have as many chips, and whether either has a corner
    (True, False): (
        N_("{play} makes {spelled} in both purple lines."),
        N_("{play} makes {spelled} in both purple lines, and you hold the {cards} to follow."),
        N_("{play} makes {spelled} in both purple lines, and you hold {more} more of their cards."),
    ),
    (True, True): (
        N_("{play} makes {spelled} in both purple lines, counting a corner."),
        N_(
            "{play} makes {spelled} in both purple lines, counting a corner, "
            "and you hold the {cards} to follow."
        ),
        N_(
            "{play} makes {spelled} in both purple lines, counting a corner, "
            "and you hold {more} more of their cards."
        ),
    ),
    (False, False): (
        # Translators: in this and its like, {spelled} and {second} are numbers of chips, as in
        # "your 4♣ here makes three in this row and two in this column."
        N_("{play} makes {spelled} {in_line} and {second} {in_second}."),
        N_(
            "{play} makes {spelled} {in_line} and {second} {in_second}, "
            "and you hold the {cards} to follow."
        ),
        N_(
            "{play} makes {spelled} {in_line} and {second} {in_second}, "
            "and you hold {more} more of their cards."
        ),
    ),
    (False, True): (
        N_("{play} makes {spelled} {in_line} and {second} {in_second}, counting a corner."),
        N_(
            "{play} makes {spelled} {in_line} and {second} {in_second}, counting a corner, "
            "and you hold the {cards} to follow."
        ),
        N_(
            "{play} makes {spelled} {in_line} and {second} {in_second}, counting a corner, "
            "and you hold {more} more of their cards."
        ),
    ),
}


def builds(voice: Voice, deed: Builds) -> str:
    own = deed.own
    if deed.second:
        return _builds_two(voice, own, deed.second)
    if deed.spoils:
        adds, blanks = adding(voice, own, deed.spoils)
        return voice.say(_AND_BLOCKS[adds], target=voice.theirs(deed.spoils), **blanks)
    if voice.detail is Detail.LINES or not own.held:
        adds, blanks = adding(voice, own)
        has_jack = deed.jack_finishes and adds in _AND_A_JACK
        return voice.say((_AND_A_JACK if has_jack else _ADDS)[adds], **blanks)
    if not voice.names_move and voice.move.card not in JACKS and not voice.drawing.threats:
        return _cards_for_a_line(voice, deed)
    adds, blanks = _counted(own, voice.own(own))
    if voice.detail is Detail.COUNTS and own.held[1:]:
        return voice.say(_AND_MORE_CARDS[adds], more=spelled(len(own.held)), **blanks)
    return voice.say(_AND_THESE_CARDS[adds], cards=cards_for(own.held), **blanks)


def adding(voice: Voice, own: OwnLine, beside: TheirLine | None = None) -> tuple[Adds, Blanks]:
    """For a sentence that doesn't speak of the cards in the hand."""
    if voice.detail is Detail.LINES or (own.held and own.chips < 3):
        return Adds.UNCOUNTED, voice.own(own, beside)
    return _counted(own, voice.own(replace(own, held=()), beside))


def cards_for(gaps: Iterable[Space]) -> str:
    return listing(pretty(CARD_AT[gap]) for gap in gaps)


def _counted(own: OwnLine, line: Blanks) -> tuple[Adds, Blanks]:
    if own.chips == 1:
        return Adds.FIRST, line
    adds = Adds.WITH_CORNER if has_corner(own.line) else Adds.COUNTED
    return adds, line | {"spelled": spelled(own.chips)}


def _builds_two(voice: Voice, one: OwnLine, other: OwnLine) -> str:
    is_counted = min(one.chips, other.chips) >= 2 and voice.detail is not Detail.LINES
    if is_counted and voice.detail is Detail.COUNTS:
        one, other = replace(one, held=()), replace(other, held=())
    blanks = voice.own(one) | {"in_second": voice.own(other)["in_line"]}
    blanks |= {"spelled": spelled(one.chips), "second": spelled(other.chips)}
    corner = has_corner(one.line) or has_corner(other.line)
    plain, few, many = _BOTH_COUNTED[one.chips == other.chips, corner] if is_counted else _BOTH
    cards = dict.fromkeys(pretty(CARD_AT[gap]) for gap in (*one.held, *other.held))
    if voice.detail is Detail.LINES or not cards:
        return voice.say(plain, **blanks)
    if len(cards) > 2:
        return voice.say(many, more=spelled(len(cards)), **blanks)
    return voice.say(few, cards=listing(cards), **blanks)


def _cards_for_a_line(voice: Voice, deed: Builds) -> str:
    """It lists the move's card among the others, so that it is still to be found."""
    own, is_full = deed.own, voice.detail is Detail.CARDS
    blanks = voice.own(own) | {"cards": cards_for(sorted([*own.held, voice.move.space or ""]))}
    corner = is_full and has_corner(own.line)
    chips = own.chips - 1 - corner if is_full else 0
    if deed.goes_first:
        return _start_with(chips, corner, blanks | {"card": pretty(voice.move.card or "")})
    if chips and corner:
        # Translators: in this and its like, {line} is such as "this row", and {cards} is such as
        # "4♣ and K♠".
        return ngettext(
            "{line} has one chip and a free corner, and you hold the {cards} for it.",
            "{line} has {spelled} chips and a free corner, and you hold the {cards} for it.",
            chips,
            **blanks,
        )
    if chips:
        return ngettext(
            "{line} has one chip, and you hold the {cards} for it.",
            "{line} has {spelled} chips, and you hold the {cards} for it.",
            chips,
            **blanks,
        )
    if corner:
        return _("{line} has a free corner, and you hold the {cards} for it.", **blanks)
    return _("you hold the {cards} for {line}.", **blanks)


def _start_with(chips: int, corner: bool, blanks: Blanks) -> str:
    if chips and corner:
        return ngettext(
            "{line} has one chip and a free corner, and you hold the {cards} for it, "
            "so start with the {card}.",
            "{line} has {spelled} chips and a free corner, and you hold the {cards} for it, "
            "so start with the {card}.",
            chips,
            **blanks,
        )
    if chips:
        return ngettext(
            "{line} has one chip, and you hold the {cards} for it, so start with the {card}.",
            "{line} has {spelled} chips, and you hold the {cards} for it, "
            "so start with the {card}.",
            chips,
            **blanks,
        )
    if corner:
        return _(
            "{line} has a free corner, and you hold the {cards} for it, so start with the {card}.",
            **blanks,
        )
    return _("you hold the {cards} for {line}, so start with the {card}.", **blanks)
