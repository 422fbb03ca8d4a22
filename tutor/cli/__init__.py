"""The `looptutor` command."""


def main(arguments: list[str] | None = None) -> int:
    try:  # importing takes long enough for a Ctrl-C
        from .running import run

        return run(arguments)
    except KeyboardInterrupt:
        return 130
