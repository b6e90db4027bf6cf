"""The backups of the trips, for a front end whose planner may have failed to open."""

from pathlib import Path

from planner.store.backups import Backup, backups, restore_backup
from planner.store.errors import Damaged, explained
from planner.store.folder import DATABASE
from planner.trip.errors import Refusal

__all__ = ["DATABASE", "Backup", "Damaged", "backups", "restore"]


def restore(folder: Path, backup: Backup) -> Path:
    """The planner must be closed. Returns the folder that the replaced files were moved to."""
    try:
        with explained(folder):
            return restore_backup(folder, backup)
    except Damaged:
        raise Refusal("That backup is damaged too. Try an older one.") from None
