"""Puzzles: the bank, teachers' files, ratings, and the boards that show them."""
