"""The league: every bot plays the same deals against the same opponent, on its author's server."""

from ..exercises.checkpoints import right_answers
from ..progress.learner import Learner

LEAGUE_GAMES, LEAGUE_RIVAL, LEAGUE_SEED = 200, "steady", 2027


def best_in_league(learner: Learner) -> int | None:
    """The most games that any bot of theirs has won."""
    wins = (int(one) for one in right_answers(learner, "league") if one.isdecimal())
    return max((won for won in wins if won <= LEAGUE_GAMES), default=None)
