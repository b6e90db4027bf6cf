"""The list of trips, with each one's versions and runs. It shares its database with the checkpoints."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import aiosqlite
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from planner.store.backups import backups
from planner.trip.errors import Refusal
from planner.trip.progress import Run
from planner.trip.trip import TripSummary

VERSIONS_KEPT = 50  # besides the first plan
RUNS_KEPT = 10
TRIP_COLUMNS = {"checkpoints": "thread_id", "writes": "thread_id", "versions": "trip", "runs": "trip", "trips": "id"}


class StoredVersion(NamedTuple):
    revision: int
    checkpoint: str
    made: str
    change: str


class Index:
    def __init__(self, saver: AsyncSqliteSaver, folder: Path) -> None:
        self._saver = saver
        self._folder = folder

    async def summaries(self) -> list[TripSummary]:
        rows = await self._rows("SELECT summary, own_title FROM trips ORDER BY updated DESC")
        summaries = ((TripSummary.model_validate_json(summary), own_title) for summary, own_title in rows)
        return [summary.but(title=own_title) if own_title else summary for summary, own_title in summaries]

    async def own_title(self, id: str) -> str:
        """The title that the traveller gave it, if any. Refuses an unknown trip."""
        rows = await self._rows("SELECT own_title FROM trips WHERE id = ?", id)
        if not rows:
            raise Refusal(f"There is no trip “{id}”.")
        return str(rows[0][0])

    async def put(self, summary: TripSummary) -> None:
        async with self._transaction() as database:
            await database.execute(
                "INSERT INTO trips (id, updated, summary) VALUES (?, ?, ?)"
                " ON CONFLICT (id) DO UPDATE SET updated = excluded.updated, summary = excluded.summary",
                (summary.id, summary.updated.isoformat(), summary.model_dump_json()),
            )

    async def rename(self, id: str, title: str) -> None:
        async with self._transaction() as database:
            await database.execute("UPDATE trips SET own_title = ? WHERE id = ?", (title, id))

    async def delete(self, id: str) -> None:
        async with self._transaction() as database:
            for table, column in TRIP_COLUMNS.items():
                await database.execute(f"DELETE FROM {table} WHERE {column} = ?", (id,))
        await self._rows("PRAGMA wal_checkpoint(TRUNCATE)")  # the log still holds the deleted pages
        await asyncio.to_thread(self._delete_from_backups, id)

    async def versions(self, id: str) -> list[StoredVersion]:
        query = "SELECT revision, checkpoint, made, change FROM versions WHERE trip = ? ORDER BY revision"
        return [StoredVersion(*row) for row in await self._rows(query, id)]

    async def drop_versions(self, id: str, *, since: int) -> None:
        async with self._transaction() as database:
            await database.execute("DELETE FROM versions WHERE trip = ? AND revision >= ?", (id, since))

    async def keep_version(self, id: str, revision: int, change: str) -> None:
        """Note the thread's last checkpoint as this revision, and drop the checkpoints that no version needs."""
        async with self._transaction() as database:
            await database.execute(
                "DELETE FROM versions WHERE trip = ? AND revision BETWEEN 1 AND ?", (id, revision - VERSIONS_KEPT)
            )
            await database.execute(
                "INSERT INTO versions SELECT ?1, ?2, max(checkpoint_id), ?3, ?4 FROM checkpoints"
                " WHERE thread_id = ?1 AND checkpoint_ns = ''"
                " ON CONFLICT (trip, revision) DO UPDATE SET checkpoint = excluded.checkpoint",
                (id, revision, datetime.now(UTC).isoformat(), change),
            )
            for table in ("checkpoints", "writes"):
                await database.execute(
                    f"DELETE FROM {table} WHERE thread_id = ?1 AND checkpoint_ns = ''"
                    " AND checkpoint_id NOT IN (SELECT checkpoint FROM versions WHERE trip = ?1)",
                    (id,),
                )

    async def runs(self, id: str) -> list[Run]:
        """Newest first."""
        rows = await self._rows("SELECT run FROM runs WHERE trip = ? ORDER BY number DESC", id)
        return [Run.model_validate_json(run) for (run,) in rows]

    async def keep_run(self, id: str, run: Run) -> None:
        async with self._transaction() as database:
            await database.execute("INSERT INTO runs (trip, run) VALUES (?, ?)", (id, run.model_dump_json()))
            await database.execute(
                "DELETE FROM runs WHERE number IN"
                " (SELECT number FROM runs WHERE trip = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
                (id, RUNS_KEPT),
            )

    async def _rows(self, query: str, *parameters: object) -> list[sqlite3.Row]:
        async with self._saver.lock:
            return list(await self._saver.conn.execute_fetchall(query, parameters))

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        database = self._saver.conn
        async with self._saver.lock:
            try:
                yield database
                await database.commit()
            except BaseException:
                await database.rollback()
                raise

    def _delete_from_backups(self, id: str) -> None:
        for backup in backups(self._folder):
            # A backup that cannot be read is no reason to keep the trip.
            with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(backup.path)) as database, database:
                database.execute("PRAGMA secure_delete = ON")
                for table, column in TRIP_COLUMNS.items():
                    database.execute(f"DELETE FROM {table} WHERE {column} = ?", (id,))
