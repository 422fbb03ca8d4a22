"""A number with its noun."""


def counted(number: int, noun: str) -> str:
    """As in "1 step" and "2 steps"."""
    return f"{number} {plural(number, noun)}"


def plural(number: int, noun: str) -> str:
    return noun if number == 1 else f"{noun}s"
