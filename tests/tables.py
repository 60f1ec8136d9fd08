"""Every table that the rules allow."""

TABLES = [(2, 2), (3, 3), (4, 2), (5, 2), (6, 2), (6, 3), (8, 2), (9, 3), (10, 2), (12, 2), (12, 3)]
PRESETS = ["official", "red-wild", "black-wild"]
