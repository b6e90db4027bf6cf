"""The rotating log of unexpected errors. No key gets into it."""

import logging
from contextlib import suppress
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from planner.services.private_files import private_file
from planner.store.folder import data_folder

LOG_FILE = "waybook.log"
LOG_BYTES = 500_000


def log_file() -> Path:
    return data_folder() / LOG_FILE


def scrubbed(text: str) -> str:
    from planner.services.keys import without_keys  # it loads Pydantic, which the window's first paint does without

    return without_keys(text)


class _Log(RotatingFileHandler):
    def format(self, record: logging.LogRecord) -> str:
        return scrubbed(super().format(record))

    def _open(self) -> TextIOWrapper:
        private_file(Path(self.baseFilename))  # each rotation begins a new file
        return super()._open()


def start_log() -> None:
    root = logging.getLogger()
    if any(isinstance(handler, RotatingFileHandler) for handler in root.handlers):
        return
    with suppress(OSError):  # opening the trips says what is wrong with the folder
        handler = _Log(private_file(log_file()), maxBytes=LOG_BYTES, backupCount=2, encoding="utf-8", delay=True)
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        root.addHandler(handler)
