"""Looking back over a game: what it shows, and the controller for going through it."""
