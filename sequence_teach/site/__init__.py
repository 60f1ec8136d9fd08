"""The static site: the host that runs in the browser's worker, and the build that writes it."""
