"""The one owner of the window's asyncio tasks."""

from __future__ import annotations

import logging
from collections.abc import Callable, Coroutine
from typing import Any

from desktop.later import asyncio

log = logging.getLogger(__name__)


def is_expected(error: BaseException) -> bool:
    """The planner's own errors are sentences for the traveller."""
    return type(error).__module__.startswith("planner.")


def explain(error: Exception) -> str:
    """A sentence for the traveller. Logging an unexpected error is what opens its dialog."""
    if is_expected(error):
        return str(error)
    log.error("Unexpected failure", exc_info=error)
    return "Something went wrong in Waybook, so that was not finished."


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
                reason = explain(error)
                if failed or is_expected(error):
                    (failed or self._complain)(reason)

        task = asyncio.ensure_future(work)
        task.add_done_callback(ended)
        self._running.add(task)
        return task

    async def stop_others(self) -> None:
        while others := self._running - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.wait(others)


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
