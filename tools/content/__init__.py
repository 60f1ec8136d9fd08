"""Tools that make what ships in the package: puzzles, weights, results and pictures."""
