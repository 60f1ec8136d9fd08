"""The game itself. Standard library only."""
