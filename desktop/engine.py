"""The planner, on a thread and an event loop of its own, so that nothing it does holds up the window."""

from __future__ import annotations

import gc
import importlib
import sys
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from PySide6.QtCore import Qt, QTimer

from desktop.later import asyncio

if TYPE_CHECKING:
    from planner.app.waybook import Waybook

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")

# Qt takes the interpreter's lock many times to paint one frame, and by default waits up to 5 ms for it each time.
SWITCH_SECONDS = 0.0001
LOOK_MS, IDLE_SECONDS = 3, 0.005  # a timer that is hardly late has found nothing else to wait for
NEVER = 2**31 - 1
WINDOW_NEEDS = ("desktop.wording", "planner.app.lookups", "planner.reading.form", "planner.services.models.catalogue")


def on_this_loop(callback: Callable[Arguments, object]) -> Callable[Arguments, None]:
    """A callback for the planner's thread to call, which runs on the caller's."""
    loop = asyncio.get_running_loop()

    def relay(*values: Arguments.args, **named: Arguments.kwargs) -> None:
        loop.call_soon_threadsafe(lambda: callback(*values, **named))

    return relay


def when_idle(callback: Callable[[], object]) -> None:
    """Calls it once the window has painted, and has done the work that it put off to later turns."""
    asked = time.perf_counter()

    def look() -> None:
        if time.perf_counter() - asked < IDLE_SECONDS:
            callback()
        else:
            when_idle(callback)

    QTimer.singleShot(LOOK_MS, look)


def tidy_up(state: Qt.ApplicationState) -> None:
    """Collects garbage when the traveller turns to another program, and would not notice the pause."""
    if state != Qt.ApplicationState.ApplicationActive:
        gc.collect()


class Engine:
    def __init__(self, on_damage: Callable[[], object]) -> None:
        self._on_damage = on_damage
        self._thread = threading.Thread(target=lambda: self._loop.run_forever(), name="planner", daemon=True)
        self._opening: asyncio.Task[Waybook] | None = None

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.new_event_loop()

    async def run(self, job: Callable[[Waybook], Awaitable[Result]]) -> Result:
        """The first job opens the planner. Cancelling returns only when the job has cleared up."""

        async def work() -> Result:
            self._opening = self._opening or asyncio.create_task(_open_planner())
            return await job(await asyncio.shield(self._opening))

        try:
            return await self._on_thread(work)
        except Exception as error:
            from planner.app.backups import Damaged

            if isinstance(error, Damaged):
                self._on_damage()
            raise

    async def reopen(self, meanwhile: Callable[[], object]) -> None:
        """Close the planner while its files are worked on. The next job opens it again."""

        async def work() -> None:
            await self._close_planner()
            try:
                meanwhile()  # on the loop itself, so that no job can open the planner in the middle of it
            finally:
                self._opening = None

        await self._on_thread(work)

    async def close(self) -> None:
        if self._thread.is_alive():
            await self._on_thread(self._close_planner)
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
        self._loop.close()

    async def _close_planner(self) -> None:
        if self._opening:
            with suppress(Exception):  # a planner that never opened has said why already
                await (await self._opening).close()

    async def _on_thread(self, work: Callable[[], Coroutine[None, None, Result]]) -> Result:
        outcome: Future[Result] = Future()
        running: list[asyncio.Task[Result]] = []

        def begin() -> None:
            running.append(self._loop.create_task(work()))
            running[0].add_done_callback(lambda task: _pass_on(task, outcome))

        self._loop.call_soon_threadsafe(begin)
        if self._thread.ident is None:
            sys.setswitchinterval(SWITCH_SECONDS)
            self._thread.start()
        waiting = asyncio.wrap_future(outcome)
        try:
            return await asyncio.shield(waiting)
        except asyncio.CancelledError:
            self._loop.call_soon_threadsafe(lambda: running[0].cancel())
            with suppress(Exception):
                await waiting
            raise


def _pass_on(task: asyncio.Task[Result], outcome: Future[Result]) -> None:
    if task.cancelled():
        outcome.cancel()
    elif error := task.exception():
        outcome.set_exception(error)
    else:
        outcome.set_result(task.result())


async def _open_planner() -> Waybook:
    # A full garbage collection holds the interpreter's lock for a tenth of a second, so it waits for `tidy_up`.
    gc.set_threshold(*gc.get_threshold()[:2], NEVER)
    gc.disable()
    try:
        from planner.app.waybook import Waybook

        for module in WINDOW_NEEDS:
            importlib.import_module(module)
        return await Waybook.open()
    finally:
        gc.freeze()
        gc.enable()
