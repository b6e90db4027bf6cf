"""The `waybook` command: the window when run alone or on .waybook files, and otherwise the command line, without Qt."""

import gc
import sys
from pathlib import Path

from desktop.display import missing_display, missing_library


def main() -> int:
    arguments = sys.argv[1:]
    if not all(argument.lower().endswith(".waybook") for argument in arguments):  # as a double-click gives them
        from planner.cli.main import main as command_line

        return command_line(arguments)
    if problem := missing_display():
        print(problem, file=sys.stderr)
        return 1
    gc.disable()  # starting makes little garbage; the engine turns collection on again once the planner has loaded
    try:
        import PySide6.QtWidgets  # noqa: F401 - loads the system libraries that Qt is linked to
    except ImportError as error:
        print(missing_library(str(error)), file=sys.stderr)
        return 1
    from desktop.application import run_window

    return run_window([Path(argument).absolute() for argument in arguments])
