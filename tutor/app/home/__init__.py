"""The menu, and the screens that choose a puzzle."""
