"""Turns failures of the disk and the database into sentences."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from planner.trip.errors import Refusal


class Damaged(Refusal):
    """The database cannot be read. A backup may be restored."""


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise _explain(error, folder) from error
    except OSError as error:
        where = error.filename or folder
        raise Refusal(f"Waybook cannot use {where}: {error.strerror}. What was saved before is unchanged.") from error


def _explain(error: sqlite3.Error, folder: Path) -> Refusal:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:  # the low byte is the primary code
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return Damaged(
                f"The trips database in {folder} is damaged, and has been left as it is. "
                "`waybook backups` lists the backups that can be restored."
            )
        case sqlite3.SQLITE_FULL:
            cause = "the disk is full"
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            cause = "the folder is read-only"
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            cause = "another program is holding the database"
        case _:
            cause = str(error)
    return Refusal(f"Waybook cannot save to {folder}: {cause}. What was saved before is unchanged.")
