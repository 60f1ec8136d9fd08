"""Going through a finished game with the coach."""
