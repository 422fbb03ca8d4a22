"""The examples at the foot of each `--help`. A test runs them all."""

MASYU = '"https://puzz.link/p?mashu/5/5/if06943ai"'
YAJILIN = '"https://puzz.link/p?yajilin/7/7/d2231f3222h31j31g12a11c31a"'


def examples(*commands: str) -> str:
    """An epilog. The backspace keeps click from wrapping its lines."""
    return "\n  ".join(("\b\nExamples:", *commands))
