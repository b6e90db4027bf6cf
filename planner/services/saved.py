"""Answers kept on disk, readable by this user alone. A file's time is when its answer was fetched."""

import os
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from planner.trip.units import MEGABYTE

MOST_BYTES = 200 * MEGABYTE


class SavedAnswers:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, name: str) -> tuple[bytes, datetime] | None:
        path = self._folder / f"{name}.answer"
        try:
            return path.read_bytes(), datetime.fromtimestamp(path.stat().st_mtime, UTC)
        except OSError:
            return None

    def write(self, name: str, content: bytes) -> None:
        """A full disk costs only the saving, never the answer."""
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            handle, draft = tempfile.mkstemp(".answer", dir=self._folder)
            with os.fdopen(handle, "wb") as file:
                file.write(content)
            Path(draft).replace(self._folder / f"{name}.answer")

    def trim(self) -> None:
        """Drops the oldest answers beyond the limit."""
        with suppress(OSError):
            files = [(path.stat(), path) for path in self._folder.glob("*.answer")]
            kept = 0
            for facts, path in sorted(files, key=lambda file: -file[0].st_mtime):
                kept += facts.st_size
                if kept > MOST_BYTES:
                    path.unlink()
