"""Scores, comparisons and analyses of the verdicts of all systems."""
