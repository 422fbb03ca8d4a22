"""Random loops and boards."""
