"""What each opponent says, and what is said of it. Every line is true of how it plays."""

from ..language import N_, Labels

SAYINGS = Labels(
    {
        "random": N_("I put my chips just anywhere. Whee!"),
        "beginner": N_("I'm new too, and I forget to block!"),
        "casual": N_("I'll block you… if I'm awake."),
        "steady": N_("I build, I block, and I save my jacks."),
        "expert": N_("I weigh up every move. Can you beat me?"),
    }
)
LEVELS = Labels(
    {
        # Translators: how hard an opponent is to beat, as are Easy, Medium, Hard and Hardest.
        "random": N_("Easiest"),
        "beginner": N_("Easy"),
        "casual": N_("Medium"),
        "steady": N_("Hard"),
        "expert": N_("Hardest"),
    }
)
STYLES = Labels(
    {
        # Translators: Random, Beginner, Casual, Steady and Expert are the computer players' names.
        "random": N_("Random plays any legal move, without a thought."),
        "beginner": N_("Beginner builds its own lines, and gets distracted."),
        "casual": N_("Casual builds and blocks, but spends its jacks at once."),
        "steady": N_("Beat Steady, and you are a real player."),
        "expert": N_("Expert plans with its whole hand, and counts the cards."),
    }
)
