"""Where Waybook keeps what it stores."""

import os
from pathlib import Path

from platformdirs import user_data_path

DATABASE = "trips.db"


def data_folder() -> Path:
    chosen = os.environ.get("WAYBOOK_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("Waybook", appauthor=False)


def private_file(path: Path) -> Path:
    """Make sure that the file exists. SQLite would create it readable by everyone."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    os.close(os.open(path, os.O_CREAT | os.O_RDONLY, 0o600))
    return path
