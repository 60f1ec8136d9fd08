"""What a reason claims, as data. `words/` has their clauses, and the tests check each one.

A reason has a deed, and may have a stake before it and a contrast after it. Counts of chips
include a corner.
"""

from dataclasses import dataclass
from enum import Enum, auto

from ..engine.board import Line, Space
from ..engine.cards import Card
from ..engine.notation import Move


@dataclass(frozen=True)
class OwnLine:
    """A five that the mover can still make, as it stands after the move."""

    line: Line
    chips: int
    held: tuple[Space, ...]  # the gaps that the cards left in the hand can fill

    @property
    def full(self) -> int:
        return self.chips + len(self.held)


@dataclass(frozen=True)
class TheirLine:
    """A five that a rival could make before the move, and that the move spoils."""

    rival: int
    line: Line
    chips: int


# Stakes: what is about to happen.


class Excuse(Enum):
    """Why a four is left standing."""

    SWAP_FIRST = auto()  # the move is a free swap
    NO_STOP = auto()  # no move closes a gap
    NO_CARD = auto()  # no unseen card can fill a gap
    ONLY_WILD = auto()  # only a wild jack can
    TOO_MANY = auto()  # no move closes every gap
    PASSED_UP = auto()  # the rival has just played elsewhere
    NO_WIN = auto()
    FEW_OUTS = auto()
    A_RISK = auto()


@dataclass(frozen=True)
class Threat:
    rivals: tuple[int, ...]
    lines: tuple[Line, ...]  # each is one chip short. One is given for each gap
    gaps: tuple[Space, ...]
    wins: bool
    closed: tuple[Space, ...] = ()  # by the move
    outs: int = 0  # unseen cards that fit a gap, if the move closes none
    excuse: Excuse | None = None  # None if the move closes a gap
    is_close: bool = False  # stopping it and leaving it are both good moves
    is_old: bool = False  # nothing has changed since the mover's last turn


@dataclass(frozen=True)
class WinsNow:
    """The move wins the game."""


@dataclass(frozen=True)
class WinsNext:
    """After the move, the hand has a card that wins."""


Stake = Threat | WinsNow | WinsNext


# Why a jack takes this chip and no other.


@dataclass(frozen=True)
class InEveryFour:
    """It breaks several fours, and leaves none."""


@dataclass(frozen=True)
class InYourWay:
    own: OwnLine


@dataclass(frozen=True)
class AlsoIn:
    theirs: TheirLine


@dataclass(frozen=True)
class Irreplaceable:
    card: Card  # of the chip's space, and no copy of it is unseen


@dataclass(frozen=True)
class AnyChip:
    """Each chip that breaks the same lines is a good move."""


WhyThatChip = InEveryFour | InYourWay | AlsoIn | Irreplaceable | AnyChip


# Deeds: what the move does.


@dataclass(frozen=True)
class Scores:
    lines: tuple[Line, ...]
    stops: bool = False  # it closes a rival's gap too
    sets_up_a_win: bool = False
    spare: OwnLine | None = None  # what the choice of a five leaves in the same direction
    needs_jack: bool = False  # the hand has no ordinary card for the space


class Gap(Enum):
    """Which of the rivals' gaps a move closes."""

    ALL = auto()
    ONE_SIDES = auto()  # all of one rival's, and none of another's
    WINNING = auto()  # all that would win
    LIKELIER = auto()  # more unseen cards fit it than fit any that is left
    SOME = auto()


@dataclass(frozen=True)
class Stops:
    rival: int
    gap: Gap
    why: WhyThatChip | None = None
    outs: int = 0  # unseen cards that fit a gap that is left, if it closes the likelier one
    own: OwnLine | None = None  # which a chip that is put down builds too
    needs_jack: bool = False  # the hand has no ordinary card for the space


@dataclass(frozen=True)
class Breaks:
    rival: int
    line: Line  # a sequence, where the rules let one be broken


@dataclass(frozen=True)
class Forks:
    lines: tuple[OwnLine, ...]  # new fours, with two or more gaps between them


@dataclass(frozen=True)
class Builds:
    own: OwnLine
    second: OwnLine | None = None
    spoils: TheirLine | None = None
    jack_finishes: bool = False  # the line is a four, and the hand has only a wild jack for it
    goes_first: bool = False  # another of the held cards would not be a good move on its gap
    is_second_best: bool = False  # another line is fuller, and no principle speaks for this one


@dataclass(frozen=True)
class SetsUpWin:
    own: OwnLine  # a four, and the hand has a card that wins on its gap


@dataclass(frozen=True)
class Clears:
    own: OwnLine  # in which the chip that is taken was the only one of another side
    spoils: TheirLine | None = None


@dataclass(frozen=True)
class Spoils:
    theirs: TheirLine
    why: WhyThatChip | None = None


@dataclass(frozen=True)
class HasRoom:
    fives: int  # that the mover can still make through the space


@dataclass(frozen=True)
class Swaps:
    is_free: bool


@dataclass(frozen=True)
class Idles:
    """The move does none of those things."""

    is_spare: bool = False  # its card makes three in no line, even counting the hand


Deed = (
    Scores | Stops | Breaks | Forks | Builds | SetsUpWin | Clears | Spoils | HasRoom | Swaps | Idles
)


# Contrasts: what is wrong with another move.


class Flaw(Enum):
    TAKES_THE_TURN = auto()  # it is a swap that isn't free
    OTHER_FIVE = auto()  # it locks another five with the same chip
    NO_WIN_YET = auto()  # it makes a sequence that doesn't win
    CAN_WAIT = auto()  # the other copy of its card has been played
    HOLDS_BOTH = auto()  # or is in the hand
    MAY_DRAW = auto()  # it spends a jack on a gap whose card is unseen
    CARD_WOULD_DO = auto()  # it spends a jack on a space whose card is in the hand
    CHEAP_WILD = auto()  # it spends a wild jack without scoring, while no rival has a four
    CHEAP_REMOVAL = auto()  # the same, with a removing jack
    SPENDS_JACK = auto()  # of a kind that the better move keeps
    JACK_TO_SPARE = auto()  # it keeps two or more removing jacks in the hand
    GAP_AT_RISK = auto()  # it leaves a sequence unmade, whose gap an unseen card can fill
    LEAVES_A_GAP = auto()  # it closes some gaps, and the better move closes all
    WRONG_GAP = auto()  # it leaves the gap that would win, or that more unseen cards fit
    STOPS_IT_TOO = auto()  # it closes gaps as well
    REPLACEABLE = auto()  # it takes a chip whose card is unseen
    OPENS_LESS = auto()  # it takes a chip, and opens no line that is as full
    CARD_NEEDED = auto()  # its card is held for a line of the better move, or a fuller one
    CARD_GONE = auto()  # its best line has a gap whose cards have all gone
    NO_MORE_CARDS = auto()  # its best line has as many chips, but the hand has nothing more for it
    ONE_LINE = auto()  # it does nothing for a second line of three, of any side
    SHORTER = auto()  # its fullest line is less full
    NO_LINE = auto()  # it builds no line
    NOTHING_MUCH = auto()  # no ordinary card makes three in a line, even counting the hand
    NO_BLOCK = auto()  # it spoils no three


@dataclass(frozen=True)
class Contrast:
    other: Move
    flaw: Flaw | None  # None if nothing that is counted here tells the two apart
    is_close: bool = False  # the other move is good too
    own: OwnLine | None = None  # the line that the flaw is about
    card: Card | None = None  # and the card
