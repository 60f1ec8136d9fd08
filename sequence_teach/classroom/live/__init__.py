"""A live class: the room on the teacher's server, the teacher's plan, and the pupil's side."""
