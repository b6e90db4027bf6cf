"""An error that nothing expected goes to the log and to one dialog, and the window goes on."""

import logging
import sys
import textwrap
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop.tasks import is_expected
from desktop.widgets.controls import Button, Text
from desktop.widgets.dialog import Dialog
from desktop.widgets.layout import LARGE, STRETCH, WIDE, column, row
from desktop.widgets.panels import Notice
from planner.app.log import log_file, scrubbed

log = logging.getLogger(__name__)

WATCHED_LOGS = ("desktop", "asyncio", "qasync")  # the event loops log what escapes a callback
LONGEST_DETAIL = 400  # characters
QUIET_SECONDS = 2  # closing the dialog repaints the window, which may be the very thing that fails
TITLE = "Something went wrong"


@contextmanager
def reporting_failures(window: QWidget) -> Iterator[None]:
    """From slots, tasks and threads alike."""
    alarm = _Alarm(window)
    listener = _Listener(alarm.raised.emit)
    hooks = sys.excepthook, threading.excepthook
    sys.excepthook = lambda kind, error, frames: log.error("Unexpected failure", exc_info=error)
    threading.excepthook = lambda failure: log.error("Unexpected failure in a thread", exc_info=failure.exc_value)
    for name in WATCHED_LOGS:
        logging.getLogger(name).addHandler(listener)
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook = hooks
        for name in WATCHED_LOGS:
            logging.getLogger(name).removeHandler(listener)


class _Listener(logging.Handler):
    def __init__(self, tell: Callable[[str], object]) -> None:
        super().__init__(logging.ERROR)
        self._tell = tell

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and (error := record.exc_info[1]) and not is_expected(error):
            self._tell("".join(traceback.format_exception_only(error)))


class _Alarm(QObject):
    raised = Signal(str)  # on any thread

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._showing = False
        self._dismissed, self._quiet_until = "", 0.0
        self.raised.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def _show(self, detail: str) -> None:
        def dismissed() -> None:
            self._showing, self._dismissed, self._quiet_until = False, detail, time.monotonic() + QUIET_SECONDS

        echo = detail == self._dismissed and time.monotonic() < self._quiet_until
        if self._window.isVisible() and not (self._showing or echo):
            self._showing = True
            dialog = _dialog(self._window, detail)
            dialog.finished.connect(dismissed)
            dialog.open()


def _dialog(window: QWidget, detail: str) -> Dialog:
    dialog = Dialog(window, TITLE)
    advice = Text("What you were doing may not have finished. Your saved trips are kept, and you can go on.")
    what = Notice(textwrap.shorten(scrubbed(detail), LONGEST_DETAIL, placeholder="…"), "danger")
    where = Text(f"The details are in {log_file()}." if log_file().exists() else "", "small", "muted")
    where.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    close = Button("Close", dialog.accept, "primary")
    dialog.setLayout(column(Text(TITLE, "heading"), advice, what, where, row(STRETCH, close), gap=LARGE, margin=WIDE))
    where.setVisible(bool(where.text()))
    close.setDefault(True)
    return dialog
