"""Taking the easiest step, again and again."""
