"""One writer for a trip at a time, within this process and across processes."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from pathlib import Path

from filelock import AsyncFileLock, Timeout

from planner.trip.errors import Refusal

OTHER_PROCESS_SECONDS = 3  # long enough for its edit or first plan to finish


class Access:
    def __init__(self, lock_file: Path) -> None:
        self._lock_file = lock_file
        self._lock = asyncio.Lock()
        self._waiting = 0
        self._wanted = asyncio.Event()

    @asynccontextmanager
    async def urgently(self) -> AsyncIterator[None]:
        """For what the traveller is waiting on. Work under `unless_wanted` gives way to it."""
        self._waiting += 1
        self._wanted.set()
        try:
            async with self._held():
                yield
        finally:
            self._waiting -= 1
            if not self._waiting:
                self._wanted.clear()

    async def unless_wanted(self, work: Coroutine[None, None, None]) -> bool:
        """Do slow work, but cancel it as soon as something urgent needs the trip. True when it finished."""
        try:
            async with self._held():
                working, wanted = asyncio.create_task(work), asyncio.create_task(self._wanted.wait())
                try:
                    await asyncio.wait((working, wanted), return_when=asyncio.FIRST_COMPLETED)
                finally:
                    working.cancel()
                    wanted.cancel()
                    await asyncio.wait((working, wanted))
        finally:
            work.close()
        if working.cancelled():
            return False
        working.result()
        return True

    @asynccontextmanager
    async def _held(self) -> AsyncIterator[None]:
        file_lock = AsyncFileLock(self._lock_file, timeout=OTHER_PROCESS_SECONDS, mode=0o600, run_in_executor=False)
        async with self._lock:
            try:
                await file_lock.acquire()
            except Timeout:
                raise Refusal("Another Waybook is working on this trip. Try again when it has finished.") from None
            try:
                yield
            finally:
                await file_lock.release()
