"""What the tests and the other tools stand on: browsers, a hub, a slow line and Binder."""
