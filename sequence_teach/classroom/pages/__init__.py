"""The pages for a teacher, and for a pupil in a class."""
