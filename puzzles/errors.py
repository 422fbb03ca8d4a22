"""The error that bad input raises."""


class PuzzleError(ValueError):
    """Input that cannot be used. The message names the cause and the place, and is fit to show."""
