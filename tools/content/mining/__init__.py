"""Mine the puzzle bank from seeded bot games: python -m tools.content.mining"""
