"""For a setter: what a draft forces, and the clues that would finish it."""
