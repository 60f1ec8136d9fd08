"""The course's own pages: its map, the rules reference and the rules card."""
