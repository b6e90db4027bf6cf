"""Work on a thread of its own, whose results come back on the window's."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

Result = TypeVar("Result")

COLLECT_MS = 8


class Background(QObject):
    """The thread never touches a QObject, so the map can be destroyed at any moment."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = thread = ThreadPoolExecutor(1, "map")
        self._waiting: dict[Future[Any], Callable[[Any], object]] = {}
        self._collecting = QTimer(self, interval=COLLECT_MS)
        self._collecting.timeout.connect(self._collect)
        self.destroyed.connect(lambda: thread.shutdown(wait=False, cancel_futures=True))

    @property
    def idle(self) -> bool:
        return not self._waiting

    def start(self, work: Callable[[], Result], then: Callable[[Result], object]) -> Future[Result]:
        future = self._thread.submit(work)
        self._waiting[future] = then
        if not self._collecting.isActive():
            self._collecting.start()
        return future

    def _collect(self) -> None:
        for future in [future for future in self._waiting if future.done()]:
            then = self._waiting.pop(future)
            if not future.cancelled():
                then(future.result())
        if self.idle:
            self._collecting.stop()
