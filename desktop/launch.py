"""The `waybook` command: the window when run alone, and otherwise the command line, which never loads Qt."""

import sys

from desktop.display import missing_display, missing_library


def main() -> int:
    if arguments := sys.argv[1:]:
        from planner.cli.main import main as command_line

        return command_line(arguments)
    if problem := missing_display():
        print(problem, file=sys.stderr)
        return 1
    try:
        import PySide6.QtWidgets  # noqa: F401 - loads the system libraries that Qt is linked to
    except ImportError as error:
        print(missing_library(str(error)), file=sys.stderr)
        return 1
    from desktop.application import run_window

    return run_window()
