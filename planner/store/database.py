"""Opens the trips database, and brings an older one up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

import aiosqlite

from planner.services.private_files import private_file
from planner.store.backups import back_up
from planner.store.folder import DATABASE
from planner.trip.errors import Refusal

BUSY_SECONDS = 10

# Step n takes format n to n + 1. Never edit a released step. LangGraph makes the checkpoint tables itself.
MIGRATIONS = (
    (
        """CREATE TABLE trips (
            id TEXT PRIMARY KEY, own_title TEXT NOT NULL DEFAULT '', updated TEXT NOT NULL, summary TEXT NOT NULL)""",
        """CREATE TABLE versions (
            trip TEXT NOT NULL, revision INTEGER NOT NULL, checkpoint TEXT NOT NULL, made TEXT NOT NULL,
            change TEXT NOT NULL, PRIMARY KEY (trip, revision))""",
        "CREATE TABLE runs (number INTEGER PRIMARY KEY, trip TEXT NOT NULL, run TEXT NOT NULL)",
        "CREATE INDEX runs_of_trip ON runs (trip)",
    ),
)
FORMAT = len(MIGRATIONS)


def migrate(folder: Path) -> None:
    path = private_file(folder / DATABASE)
    with closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)) as database:
        found = _format(database)
        if found > FORMAT:
            raise Refusal(f"The trips in {folder} were saved by a newer Waybook. Update Waybook to open them.")
        if found == FORMAT:
            return
        if found:
            back_up(folder)
        else:
            database.execute("PRAGMA auto_vacuum = FULL")
            database.execute("PRAGMA journal_mode = WAL")
        database.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[_format(database) :]:  # read again, as another process may have got here first
            for statement in step:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {FORMAT}")
        database.execute("COMMIT")


async def connect(folder: Path) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(folder / DATABASE, timeout=BUSY_SECONDS)
    await connection.execute("PRAGMA secure_delete = ON")
    return connection


def _format(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
