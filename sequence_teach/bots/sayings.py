"""What each opponent says, and what is said of it. Every line is true of how it plays."""

SAYINGS = {
    "random": "I put my chips just anywhere. Whee!",
    "beginner": "I'm new too, and I forget to block!",
    "casual": "I'll block you… if I'm awake.",
    "steady": "I build, I block, and I save my jacks.",
    "expert": "I weigh up every move. Can you beat me?",
}
LEVELS = {
    "random": "Easiest",
    "beginner": "Easy",
    "casual": "Medium",
    "steady": "Hard",
    "expert": "Hardest",
}
STYLES = {
    "random": "Random plays any legal move, without a thought.",
    "beginner": "Beginner builds its own lines, and gets distracted.",
    "casual": "Casual builds and blocks, but spends its jacks at once.",
    "steady": "Beat Steady, and you are a real player.",
    "expert": "Expert plans with its whole hand, and counts the cards.",
}
