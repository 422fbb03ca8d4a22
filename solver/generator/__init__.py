"""Making puzzles, answer first."""
