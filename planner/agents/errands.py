"""Slow work that specialists share, and how long they wait for it.

Findings are merged only when every specialist has returned. So they wait in rounds: a round ends soon after its first
result, they return what they have, and whatever is still under way is picked up in the next.
"""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

GRACE_SECONDS = 4.0  # the longest that one result waits for others
MOST_ROUNDS = 6  # the last waits for everything


class UnderWay(Exception):
    """The round ended before the errand did."""


class Errands:
    def __init__(self) -> None:
        self.rounds = 0
        self._tasks: dict[Hashable, asyncio.Task[Any]] = {}
        self._round_end: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._has_late_result = False

    def begin_round(self) -> None:
        self.rounds += 1
        self._stop_timer()
        self._round_end = asyncio.get_running_loop().create_future() if self.rounds < MOST_ROUNDS else None
        if self._has_late_result:
            self._has_late_result = False
            self._note_result()

    def send(self, key: Hashable, start: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Task[T]:
        """An errand is run once for each key, and its failure is remembered like its result."""
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(start())
            self._tasks[key].add_done_callback(lambda _: self._note_result())
        return self._tasks[key]

    async def result(self, key: Hashable, start: Callable[[], Coroutine[Any, Any, T]], *, in_rounds: bool) -> T:
        task = self.send(key, start)
        ends: list[asyncio.Future[Any]] = [task, self._round_end] if in_rounds and self._round_end else [task]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            raise UnderWay
        return task.result()

    def is_under_way(self, key: Hashable) -> bool:
        return key in self._tasks and not self._tasks[key].done()

    async def aclose(self) -> None:
        self._round_end = None
        self._stop_timer()
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _note_result(self) -> None:
        end = self._round_end
        if end and end.done():
            self._has_late_result = True
        elif end and not self._timer:
            self._timer = asyncio.get_running_loop().call_later(GRACE_SECONDS, end.set_result, None)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
