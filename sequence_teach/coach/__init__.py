"""The coach: what `expert` makes of a move, and the facts that bear it out."""
