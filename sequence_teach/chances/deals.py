"""The hands that a learner has dealt to green. Only their seed and number are saved."""

import secrets
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from ..engine.cards import Card, shuffled
from ..exercises.checkpoints import Go, record, right_answers
from ..progress.learner import Learner
from ..progress.progress import Progress
from ..progress.settings import Setting
from .situations import ONE_GAP

MOST_DEALS = 2000
ENOUGH = 100  # for the checkpoint


@dataclass(frozen=True)
class Deals:
    seed: int
    dealt: int

    @property
    def last_hand(self) -> tuple[Card, ...]:
        return _hand(self.seed + self.dealt) if self.dealt else ()

    @property
    def results(self) -> list[bool]:
        """For each hand, whether it had an out."""
        return [_has_an_out(self.seed + number) for number in range(1, self.dealt + 1)]

    @property
    def hits(self) -> int:
        return sum(self.results)

    @property
    def points(self) -> list[tuple[int, float]]:
        """After each hand: how many there have been, and the share that had an out."""
        return [(dealt, hits / dealt) for dealt, hits in enumerate(accumulate(self.results), 1)]


DEALS = Setting("deals", Deals, Deals(0, 0), lambda deals: 0 <= deals.dealt <= MOST_DEALS)


def deal(progress: Progress, hands: int) -> None:
    so_far = progress.me.setting(DEALS)
    # Seeds are far apart, so that no two pupils share a hand.
    seed = so_far.seed if so_far.dealt else secrets.randbelow(10**9) * MOST_DEALS
    dealt = min(so_far.dealt + hands, MOST_DEALS)
    progress.set(DEALS, Deals(seed, dealt))
    if dealt >= ENOUGH:
        record(progress, "deals", Go.RIGHT)


def guess_of(learner: Learner) -> int | None:
    """In games out of a hundred."""
    guesses = reversed(right_answers(learner, "guess"))
    return next((min(int(one), 100) for one in guesses if one.isdecimal()), None)


def _hand(seed: int) -> tuple[Card, ...]:
    return shuffled(ONE_GAP.view.unseen, seed)[: ONE_GAP.hand_size]


@lru_cache(maxsize=2 * MOST_DEALS)
def _has_an_out(seed: int) -> bool:
    return any(card in ONE_GAP.outs for card in _hand(seed))
