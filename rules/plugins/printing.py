"""Keeping what a plug-in prints out of a command's results."""

import sys
import threading
from contextlib import AbstractContextManager, nullcontext, redirect_stdout


def printing_aside() -> AbstractContextManager[object]:
    """Only on the main thread, where commands and their workers run rules: threads share `sys.stdout`."""
    return redirect_stdout(sys.stderr) if threading.current_thread() is threading.main_thread() else nullcontext()
