"""Exercises: what they ask, how an answer is judged, and the session that shows them."""
