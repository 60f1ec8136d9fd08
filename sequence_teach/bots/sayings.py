"""What each opponent says of itself. Every line is true of how it plays."""

SAYINGS = {
    "random": "I put my chips just anywhere. Whee!",
    "beginner": "I'm new too, and I forget to block!",
    "casual": "I'll block you… if I'm awake.",
    "steady": "I build, I block, and I save my jacks.",
    "expert": "I weigh up every move. Can you beat me?",
}
