"""puzz.link URLs, alone or among other text."""
