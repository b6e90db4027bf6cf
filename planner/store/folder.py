"""Where Waybook keeps what it stores."""

import os
from pathlib import Path

from platformdirs import user_data_path

DATABASE = "trips.db"


def data_folder() -> Path:
    chosen = os.environ.get("WAYBOOK_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("Waybook", appauthor=False)
