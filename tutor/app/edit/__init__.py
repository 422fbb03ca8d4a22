"""Placing clues: the editor, and mending what was read from a picture."""
