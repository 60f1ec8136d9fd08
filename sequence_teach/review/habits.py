"""The coach's topics as habits to work on, and which one a learner shows most."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from ..coach.effect import Topic
from ..exercises.chapters import CHAPTERS, Chapter

RECENT, FEWEST_FOR_A_TREND = 10, 4  # games
_A_CHANGE = 1.5  # times as often


class Habit(NamedTuple):
    advice: str  # follows "The habit to work on:"
    slip: str  # these two follow a player's name
    done_well: str
    topic_taught: str

    @property
    def lesson(self) -> Chapter:
        return CHAPTERS[self.topic_taught]


HABITS = {
    Topic.WIN: Habit(
        "look for a win before anything else", "let a win go", "won the game", "blocking"
    ),
    Topic.SWAP: Habit(
        "swap a dead card before you play", "kept a dead card", "swapped a dead card", "dead-cards"
    ),
    Topic.SCORE: Habit(
        "make a sequence when you can", "put off a sequence", "made a sequence", "sequences"
    ),
    Topic.DEFEND: Habit(
        "stop the other side's four", "left a four open", "stopped a four", "blocking"
    ),
    Topic.KEEP_JACK: Habit(
        "save your jacks for when they count", "spent a jack too cheaply", "kept a jack", "timing"
    ),
    Topic.KEEP_CARD: Habit(
        "look at both of a card's spaces",
        "used up a card that another line needed",
        "kept a card",
        "quiet",
    ),
    Topic.CLEAR: Habit(
        "clear your own line with a one-eyed jack",
        "missed a chance to clear a line",
        "cleared a line with a one-eyed jack",
        "quiet",
    ),
    Topic.BUILD: Habit(
        "build your fullest line, counting the cards in your hand",
        "passed over a stronger line",
        "built on the strongest line",
        "quiet",
    ),
    Topic.BLOCK: Habit(
        "block a line before it gets to four",
        "let the other side's line grow",
        "blocked a line early",
        "blocking",
    ),
    Topic.ROOM: Habit(
        "play where lines cross, yours and theirs",
        "chose a space that did less",
        "played where lines cross",
        "centre",
    ),
}


class Commonest(NamedTuple):
    habit: Habit
    games: int  # in which it came up
    out_of: int
    earlier: float  # slips a game, in the older half of those games
    lately: float
    trend: Literal["fading", "growing", "steady", "too soon"]


def commonest_habit(games: Sequence[dict[Topic, int]]) -> Commonest | None:
    """The topic that most often cost most, given each game's slips with the oldest game first."""
    recent = games[-RECENT:]
    costliest = Counter(next(iter(slips)) for slips in reversed(recent) if slips)
    if not costliest:
        return None
    ((topic, _),) = costliest.most_common(1)
    counts, half = [slips.get(topic, 0) for slips in recent], len(recent) // 2
    earlier, lately = fmean(counts[:half] or [0]), fmean(counts[half:])
    found = Commonest(HABITS[topic], sum(map(bool, counts)), len(recent), earlier, lately, "steady")
    if len(recent) < FEWEST_FOR_A_TREND:
        return found._replace(trend="too soon")
    if lately * _A_CHANGE <= earlier:
        return found._replace(trend="fading")
    return found._replace(trend="growing") if earlier * _A_CHANGE <= lately else found
