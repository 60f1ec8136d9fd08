"""Exact facts about a View: its lines, its odds and its forced wins."""
