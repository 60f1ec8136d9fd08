"""Exercises, games and what a click means, as plain Python with no widgets."""
