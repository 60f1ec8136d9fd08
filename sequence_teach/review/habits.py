"""The habit behind a slip or a good move, and which one a learner shows most."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from ..coach.contrast import topic_missed
from ..coach.effect import Effect, Topic
from ..coach.reasons import main_topic
from ..engine.rules import Rules
from ..exercises.chapters import CHAPTERS, Chapter
from ..wording.jacks import removing_jack

RECENT, FEWEST_FOR_A_TREND = 10, 4  # games
_A_CHANGE = 1.5  # times as often


class Habit(NamedTuple):
    advice: str  # follows "The habit to work on:", with a blank for the removing jack's name
    slip: str  # these two follow a player's name
    done_well: str
    topic_taught: str

    @property
    def lesson(self) -> Chapter:
        return CHAPTERS[self.topic_taught]

    def advice_under(self, rules: Rules) -> str:
        return self.advice.format(jack=removing_jack(rules))


HABITS = {
    Topic.WIN: Habit(
        "look for a win before anything else", "let a win go", "won the game", "blocking"
    ),
    Topic.SWAP: Habit(
        "swap a dead card first whenever that is free",
        "kept a dead card",
        "swapped a dead card",
        "dead-cards",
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
        "clear your own line with a {jack}",
        "missed the best way to clear a line",
        "cleared a line with a jack",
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

REMOVE = Habit(
    "spend a {jack} when a chip is worth taking off",
    "missed a chip that was worth taking off",
    "took off a useful chip",
    "timing",
)
BREAK = Habit(
    "break a sequence when the rules allow it",
    "left a sequence standing",
    "broke a sequence",
    "house-rules",
)
COSTLY_SWAP = Habit(
    "spend a turn on a swap only when no chip would do much",
    "spent a turn on a swap",
    "",
    "house-rules",
)
TIMELY_SWAP = Habit(
    "spend a quiet turn on swapping a dead card",
    "kept a dead card",
    "chose a good moment to swap",
    "house-rules",
)
COMPARE = Habit("compare a few moves before you choose", "missed a stronger move", "", "quiet")


def habit_shown(effect: Effect) -> Habit | None:
    """What a good move did well, if it did anything."""
    topic = main_topic(effect)
    return _habit(topic, effect) if topic else None


def habit_missed(effect: Effect, better: Effect) -> Habit:
    topic = topic_missed(effect, better)
    urgent = topic in (Topic.WIN, Topic.SCORE, Topic.DEFEND)
    if effect.swaps and not (better.swaps or urgent):
        return COSTLY_SWAP
    return _habit(topic, better) if topic else COMPARE


def _habit(topic: Topic, good: Effect) -> Habit:
    """One topic is several habits, going by the kind of move that serves it."""
    if topic in (Topic.BLOCK, Topic.ROOM) and good.removes:
        return REMOVE
    if topic is Topic.DEFEND and good.broken:
        return BREAK
    if topic is Topic.SWAP and not good.view.state.is_free_swap(good.move):
        return TIMELY_SWAP
    return HABITS[topic]


class Commonest(NamedTuple):
    habit: Habit
    games: int  # in which it came up
    out_of: int
    earlier: float  # slips a game, in the older half of those games
    lately: float
    trend: Literal["fading", "growing", "steady", "too soon"]


def commonest_habit(games: Sequence[dict[Habit, int]]) -> Commonest | None:
    """The habit that most often cost most, given each game's slips with the oldest game first."""
    recent = games[-RECENT:]
    costliest = Counter(next(iter(slips)) for slips in reversed(recent) if slips)
    if not costliest:
        return None
    ((habit, _),) = costliest.most_common(1)
    counts, half = [slips.get(habit, 0) for slips in recent], len(recent) // 2
    earlier, lately = fmean(counts[:half] or [0]), fmean(counts[half:])
    found = Commonest(habit, sum(map(bool, counts)), len(recent), earlier, lately, "steady")
    if len(recent) < FEWEST_FOR_A_TREND:
        return found._replace(trend="too soon")
    if lately * _A_CHANGE <= earlier:
        return found._replace(trend="fading")
    return found._replace(trend="growing") if earlier * _A_CHANGE <= lately else found
