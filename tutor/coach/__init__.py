"""Help from a player's own position: mistakes, hints and the answers to their questions."""
