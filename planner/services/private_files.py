"""Files that only their user can read."""

import os
from contextlib import suppress
from pathlib import Path


def private_file(path: Path) -> Path:
    """Makes sure that the file exists. SQLite and `open` would create it readable by everyone."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # One that exists is left unopened, since closing it would drop the locks that SQLite holds on it.
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
    return path
