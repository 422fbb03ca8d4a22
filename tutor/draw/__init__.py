"""Pictures of a board: one description, and a painter for each medium."""
