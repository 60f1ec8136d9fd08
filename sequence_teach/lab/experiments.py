"""Every test in the strategy lab. In each, 50% means that the thing tested makes no difference."""

from typing import Literal, NamedTuple

from ..bots import habits
from ..bots.family import CardPlayer
from ..language import N_
from .trials import Duel, ExtraJack, FirstSeat, FiveByTurns, Trial


class Experiment(NamedTuple):
    part: Literal["advice", "edges", "fairness", "expert", "study"]  # the plot that shows it
    claim: str  # this and the next are translated when they are shown
    test: str
    trial: Trial
    deals: int = 2500
    has_a_size: bool = False  # a learner can make the habit weaker or stronger
    kind: Literal["claim", "edge", "fairness"] = "claim"


EXPERIMENTS = {
    "centre": Experiment(
        "advice",
        N_("1. Control the centre"),
        N_("A player that looks at one line at a time, with a liking for the centre and without."),
        Duel(habits.OneLineCentral, habits.OneLine),
        has_a_size=True,
    ),
    "more-centre": Experiment(
        "advice",
        # Translators: a claim that starts with "…" carries on from the one above it.
        N_("1. …even if you count every open line"),
        # Translators: in the lab, "beginner", "casual", "steady" and "expert" are the names of the
        # computer opponents. "Steady that…" is that opponent with one habit changed.
        N_("Steady with an extra liking for the centre, against steady."),
        Duel(habits.Central),
        has_a_size=True,
    ),
    "corners": Experiment(
        "advice",
        N_("2. Corners are efficient"),
        N_("Steady, against steady that builds as if a corner line needed five chips."),
        Duel("steady", habits.CornerBlind),
    ),
    "diagonals": Experiment(
        "advice",
        N_("2. …their diagonals most of all"),
        N_("Steady that favours a corner's diagonal, against steady that favours its edges."),
        Duel(habits.CornerDiagonals, habits.CornerEdges),
        has_a_size=True,
    ),
    "crossing": Experiment(
        "advice",
        N_("3. Build two lines that cross"),
        N_(
            "A player that looks at one line at a time, "
            "with a liking for a second line and without."
        ),
        Duel(habits.OneLineCrossing, habits.OneLine),
        has_a_size=True,
    ),
    "overlap": Experiment(
        "advice",
        N_("3. …and let them share a whole stretch"),
        N_("Steady that goes on adding to a finished line, against steady."),
        Duel(habits.Overlapping),
    ),
    "forks": Experiment(
        "advice",
        N_("4. Go out of your way for a double threat"),
        N_("Steady with a large bonus for a fork, against steady."),
        Duel(habits.Forking),
        has_a_size=True,
    ),
    "block": Experiment(
        "advice",
        N_("5. Block as well as build"),
        N_("Steady, against steady that blocks only to stop a win."),
        Duel("steady", habits.NeverBlocks),
    ),
    "block-first": Experiment(
        "advice",
        N_("5. …and block every three before you build"),
        N_("Steady that blocks any three or four first, against steady."),
        Duel(habits.BlocksFirst),
    ),
    "save-wild": Experiment(
        "advice",
        N_("6. Save two-eyed jacks"),
        N_("Steady, against steady that plays one whenever it scores best."),
        Duel("steady", habits.SpendsWild),
    ),
    "save-removing": Experiment(
        "advice",
        N_("7. Keep a one-eyed jack for a four"),
        N_("Steady, against steady that plays one whenever it scores best."),
        Duel("steady", habits.SpendsRemoving),
    ),
    "remove-at-once": Experiment(
        "advice",
        N_("7. …and then use it at once"),
        N_("Steady, against steady that waits for the four that would lose it the game."),
        Duel("steady", habits.WaitsToRemove),
    ),
    "swap": Experiment(
        "advice",
        N_("8. Don't let dead cards pile up"),
        N_("Steady, against steady that swaps a dead card only when it has no plain card to play."),
        Duel("steady", habits.KeepsDeadCards),
    ),
    "use-up": Experiment(
        "advice",
        N_("8. …so hurry to play a card with one space left"),
        N_("Steady with a bonus for playing such a card, against steady."),
        Duel(habits.UsesUpCards),
        has_a_size=True,
    ),
    "partner": Experiment(
        "advice",
        N_("9. Support your partner's lines"),
        N_("Two steady partners, against two who each build only on their own chips."),
        Duel("steady", habits.IgnoresPartner, players=4),
    ),
    "card-casual": Experiment(
        "advice",
        N_("Six rules are enough to beat casual"),
        # Translators: the card is a printed one, with six rules of thumb.
        N_("A player that obeys lesson 18's card to the letter, against casual."),
        Duel(CardPlayer, "casual"),
    ),
    "card-steady": Experiment(
        "advice",
        N_("…and to beat steady"),
        N_("A player that obeys lesson 18's card to the letter, against steady."),
        Duel(CardPlayer),
    ),
    "skill": Experiment(
        "fairness",
        N_("10. Luck lets a beginner win, but skill tells"),
        N_("Steady against beginner."),
        Duel("steady", "beginner"),
    ),
    "five": Experiment(
        "fairness",
        N_("11. Five players, by the usual house rule"),
        # Translators: "the three" and "the pair" are the two teams of a game for five.
        N_("How often the three win, needing one sequence to the pair's two."),
        FirstSeat(players=5),
        kind="fairness",
    ),
    "five-two-each": Experiment(
        "fairness",
        N_("Fix: both sides need two"),
        N_("How often the three win."),
        FirstSeat(players=5, to_win=(2, 2)),
        kind="fairness",
    ),
    "five-handicap": Experiment(
        "fairness",
        N_("Fix: the three need four, and the pair one"),
        N_("How often the three win."),
        FirstSeat(players=5, to_win=(1, 4)),
        kind="fairness",
    ),
    "five-by-turns": Experiment(
        "fairness",
        N_("Fix: the sides alternate"),
        N_("How often the three win, when the sides have equal turns and both need two."),
        FiveByTurns(),
        kind="fairness",
    ),
    "five-more-cards": Experiment(
        "fairness",
        N_("Fix: the sides alternate, and the pair hold seven cards each"),
        N_(
            "How often the three win, with five cards each and the first turn. Both sides need two."
        ),
        FiveByTurns(pair_holds=7),
        kind="fairness",
    ),
    "first": Experiment(
        "edges",
        N_("Going first"),
        N_("Steady against itself."),
        FirstSeat(),
        deals=10000,
        kind="edge",
    ),
    "wild-jack": Experiment(
        "edges",
        N_("A two-eyed jack"),
        N_("Steady against itself. One is dealt the jack in place of a plain card."),
        ExtraJack(wild=True),
        kind="edge",
    ),
    "removing-jack": Experiment(
        "edges",
        N_("A one-eyed jack"),
        N_("Steady against itself. One is dealt the jack in place of a plain card."),
        ExtraJack(wild=False),
        kind="edge",
    ),
    "save-jacks": Experiment(
        "study",
        N_("Saving both kinds of jack"),
        N_("Steady, against steady that plays any jack whenever it scores best."),
        Duel("steady", habits.SpendsJacks),
    ),
    "never-block": Experiment(
        "study",
        N_("Never defending"),
        N_("Steady that blocks only to stop a win, against steady."),
        Duel(habits.NeverBlocks),
    ),
    "expert-quiet": Experiment(
        "expert",
        # Translators: in this and its like, "its" is the expert opponent's.
        N_("Its choice among plain cards"),
        N_("Steady that takes expert's word when neither would play a jack, against steady."),
        Duel(habits.BorrowsQuietMoves),
        deals=1500,
        kind="edge",
    ),
    "expert-saving": Experiment(
        "expert",
        N_("Its second thoughts about a jack"),
        N_("Steady that asks expert whenever it is about to play a jack, against steady."),
        Duel(habits.BorrowsJackSaving),
        kind="edge",
    ),
    "expert-spending": Experiment(
        "expert",
        N_("Its other uses for a jack"),
        N_("Steady that plays a jack whenever expert would, against steady."),
        Duel(habits.BorrowsJackSpending),
        deals=1500,
        kind="edge",
    ),
}
