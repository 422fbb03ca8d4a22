"""Setting a puzzle by hand: a manuscript, and the controller for editing it."""
