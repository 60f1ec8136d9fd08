"""What a board or a page shows, and the controls on it."""
