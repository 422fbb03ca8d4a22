"""The home screen, and the screens that choose what to open."""
