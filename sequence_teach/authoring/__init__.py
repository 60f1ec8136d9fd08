"""Writing a lesson with no code: its steps, the editor of one step, a trial, and sharing it."""
