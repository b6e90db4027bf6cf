"""The rotating log of unexpected errors."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler

from planner.store.folder import data_folder, private_file

LOG_FILE = "waybook.log"
LOG_BYTES = 500_000


def start_log() -> None:
    root = logging.getLogger()
    if any(isinstance(handler, RotatingFileHandler) for handler in root.handlers):
        return
    with suppress(OSError):  # opening the trips says what is wrong with the folder
        path = private_file(data_folder() / LOG_FILE)
        handler = RotatingFileHandler(path, maxBytes=LOG_BYTES, backupCount=2, encoding="utf-8", delay=True)
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        root.addHandler(handler)
