"""The point of a proved puzzle, as a good player would make it."""
