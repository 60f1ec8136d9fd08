"""Train the evaluator by self-play. See docs/expert.md."""
