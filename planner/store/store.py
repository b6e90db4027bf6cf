"""Every stored trip."""

import asyncio
import logging
import secrets
import sqlite3
from pathlib import Path
from typing import Self

from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from planner.graph.graph import build_graph
from planner.graph.state import TripState
from planner.store.access import Access
from planner.store.backups import back_up, backup_due
from planner.store.database import connect, migrate
from planner.store.index import Index
from planner.store.plain import PlainSerializer
from planner.store.thread import Thread

log = logging.getLogger(__name__)

ID_BYTES = 4


class Store:
    def __init__(self, folder: Path, saver: AsyncSqliteSaver) -> None:
        self.saver = saver
        self.graph = build_graph(saver)
        self.index = Index(saver, folder)
        self._folder = folder
        self._threads: dict[str, Thread] = {}
        self._backing_up: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, folder: Path) -> Self:
        await asyncio.to_thread(migrate, folder)
        connection = await connect(folder)
        try:
            store = cls(folder, AsyncSqliteSaver(connection, serde=PlainSerializer()))
            await store.saver.setup()
            if backup_due(folder) and await store.index.summaries():
                store._backing_up = asyncio.create_task(store._back_up())
        except BaseException:
            await connection.close()  # left open, it would hang the exit
            raise
        return store

    async def close(self) -> None:
        await self._backup_done()
        await self.saver.conn.close()

    async def thread(self, id: str) -> Thread:
        await self.index.own_title(id)
        return self._thread(id)

    async def create(self, state: TripState, id: str = "") -> Thread:
        thread = self._thread(id or secrets.token_hex(ID_BYTES))
        await thread.save(state, over=TripState())
        return thread

    async def delete(self, id: str) -> None:
        await self._backup_done()
        await self.index.delete(id)

    def _thread(self, id: str) -> Thread:
        if id not in self._threads:
            (self._folder / "locks").mkdir(mode=0o700, exist_ok=True)
            self._threads[id] = Thread(id, self.graph, self.index, Access(self._folder / "locks" / id))
        return self._threads[id]

    async def _back_up(self) -> None:
        try:
            await asyncio.to_thread(back_up, self._folder)
        except (OSError, sqlite3.Error):
            log.exception("No backup could be made")

    async def _backup_done(self) -> None:
        if self._backing_up:
            await self._backing_up
