"""What is exactly true of the face-up game."""
