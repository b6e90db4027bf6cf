"""The one owner of the window's asyncio tasks."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)


def explain(error: Exception) -> str:
    """A sentence for the traveller. The planner's own errors are such sentences already."""
    if type(error).__module__.startswith("planner."):
        return str(error)
    log.error("Unexpected failure", exc_info=error)
    return f"Something went wrong in Waybook: {error or type(error).__name__}"


class Tasks:
    def __init__(self, complain: Callable[[str], object]) -> None:
        self._complain = complain
        self._running: set[asyncio.Task[Any]] = set()

    @property
    def idle(self) -> bool:
        return not self._running

    def start(
        self, work: Coroutine[Any, Any, object], failed: Callable[[str], object] | None = None
    ) -> asyncio.Task[object]:
        """`failed` is told why, if the work fails. Without it, the window says so."""

        def ended(task: asyncio.Task[object]) -> None:
            self._running.discard(task)
            if not task.cancelled() and isinstance(error := task.exception(), Exception):
                (failed or self._complain)(explain(error))

        task = asyncio.ensure_future(work)
        task.add_done_callback(ended)
        self._running.add(task)
        return task

    async def close(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)


class Latest:
    """Work of which only the newest matters, such as a search as one types."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._task: asyncio.Task[object] | None = None

    def start(self, work: Coroutine[Any, Any, object], failed: Callable[[str], object] | None = None) -> None:
        self.cancel()
        self._task = self._tasks.start(work, failed)

    @property
    def running(self) -> bool:
        return bool(self._task and not (self._task.done() or self._task.cancelling()))

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
