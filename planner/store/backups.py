"""Rolling backups of the trips database."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from planner.services.private_files import private_file
from planner.store.folder import DATABASE
from planner.trip.errors import Refusal

KEPT = 5
EVERY = timedelta(hours=12)
STAMP = "%Y%m%dT%H%M%S"


class Backup(NamedTuple):
    path: Path
    made: datetime


def backups(folder: Path) -> list[Backup]:
    """Newest first."""
    paths = sorted((folder / "backups").glob("????????T??????.db"), reverse=True)
    return [Backup(path, datetime.strptime(path.stem, STAMP).replace(tzinfo=UTC)) for path in paths]


def backup_due(folder: Path) -> bool:
    return not any(datetime.now(UTC) - backup.made < EVERY for backup in backups(folder))


def back_up(folder: Path) -> None:
    """VACUUM reads every row, so a damaged database fails here instead of pushing good backups out."""
    target = folder / "backups" / f"{datetime.now(UTC):{STAMP}}.db"
    partial = target.with_suffix(".part")
    try:
        with closing(sqlite3.connect(folder / DATABASE)) as database:
            database.execute("VACUUM INTO ?", (str(private_file(partial)),))
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
    for old in backups(folder)[KEPT:]:
        old.path.unlink()


def restore_backup(folder: Path, backup: Backup) -> Path:
    """Put a backup in the database's place. Returns the folder that the replaced files were moved to."""
    with closing(sqlite3.connect(backup.path)) as database:
        if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise Refusal(f"The backup {backup.path.name} is damaged too. Try an older one.")
    copy = Path(shutil.copy(backup.path, folder / f"{DATABASE}.part"))
    aside = folder / f"replaced-{datetime.now(UTC):{STAMP}%f}"
    aside.mkdir(mode=0o700)
    for name in (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm"):
        if (folder / name).exists():
            (folder / name).rename(aside / name)
    copy.replace(folder / DATABASE)
    return aside
