"""The strategy lab: controlled tests of advice, and their stored results."""
