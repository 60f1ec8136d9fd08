"""Moves, rulings and house rules, in words."""
