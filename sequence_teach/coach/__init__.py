"""The coach: what the evaluator makes of a move, and the reasons that can be drawn for it."""
