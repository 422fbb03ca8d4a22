"""Penpa+ links. One holds a drawing, not a puzzle with rules, so the genre and the clues are worked out from it."""
