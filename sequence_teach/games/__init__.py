"""Whole games: playing one, choosing one, and keeping it."""
