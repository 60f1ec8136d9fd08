"""Checks, hints and solutions for the functions and bots that a learner writes."""
