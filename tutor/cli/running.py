"""From a command line to an exit status, whatever goes wrong on the way."""

import glob
import re
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from io import StringIO

import click

from ...puzzles.errors import PuzzleError
from .commands import looptutor
from .completion import answer_shell
from .output import BAD_INPUT, DONE, complain
from .streams import abandon, mend_streams, tell, writing_results


def run(arguments: list[str] | None) -> int:
    mend_streams()
    heard: list[int] = [signal.SIGINT]
    try:
        with _ending_like_ctrl_c(heard):
            return _status(list(_words(sys.argv[1:] if arguments is None else arguments)))
    except click.ClickException as error:
        error.show(message := StringIO())
        tell(message.getvalue().rstrip("\n"))
    except PuzzleError as error:
        complain(str(error))
    except KeyboardInterrupt:
        return 128 + heard[-1]
    except BrokenPipeError:  # the reader has all it wants
        abandon(sys.stdout)
        return DONE
    return BAD_INPUT


def _status(words: list[str]) -> int:
    try:
        with writing_results():  # completions, --help and --version
            if (status := answer_shell(looptutor)) is not None:
                return status
            context = looptutor.make_context("looptutor", words)
        with context:
            return looptutor.invoke(context) or DONE
    except click.exceptions.Exit as done:
        return done.exit_code
    finally:
        with writing_results():  # a command's --help that failed is still waiting, and fails again here
            sys.stdout.flush()


@contextmanager
def _ending_like_ctrl_c(heard: list[int]) -> Generator[None]:
    """So that a request to end also clears drafts away, and keeps what Ctrl-C keeps."""

    def interrupt(number: int, _frame: object) -> None:
        heard.append(number)
        raise KeyboardInterrupt

    is_main = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if is_main and hasattr(signal, name)]
    numbers = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


def _words(arguments: list[str]) -> Iterator[str]:
    command = looptutor.commands.get(next((word for word in arguments if not word.startswith("-")), ""), looptutor)
    options = (option for option in command.params if isinstance(option, click.Option) and not option.is_flag)
    take_values = {name for option in options for name in option.opts}
    for before, word in zip(["", *arguments], arguments, strict=False):
        if before in take_values:
            yield word
        elif re.match(r"-+[\s\d,;]|-[^=]*\n", word):
            yield f"\ufeff{word}"  # keeps a grid from passing for an option, by a mark that the reader ignores
        else:
            yield from _files_matching(word) or [word]


def _files_matching(word: str) -> list[str]:
    """Windows leaves wildcards to the program. A link has a `?` too, but matches no file."""
    with suppress(OSError, ValueError):
        if sys.platform == "win32" and re.search(r"[*?]", word):
            return sorted(glob.glob(word.replace("[", "[[]")))  # noqa: PTH207
    return []
