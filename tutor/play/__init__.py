"""Playing a puzzle: the game, what a gesture does to it, and the controller of the play screen."""
