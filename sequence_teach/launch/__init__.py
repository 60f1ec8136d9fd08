"""Getting the course onto a screen: the learner's folder, and the server."""
