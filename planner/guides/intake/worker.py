"""Runs an import in a process of its own: in a thread, its parsing would keep the window waiting for the interpreter.

A frozen program must call `multiprocessing.freeze_support()` before it reads its arguments.
"""

import asyncio
import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from multiprocessing.connection import Connection
from pathlib import Path

from planner.guides.shelf import Shelf
from planner.guides.stored import Added, Headway
from planner.trip.errors import Refusal

POLL_SECONDS = 0.05


async def add_file_apart(shelf: Shelf, path: Path, today: date, report: Callable[[Headway], None]) -> Added:
    """Cancelling kills the process, which leaves the shelf as it was."""
    spawning = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads and locks
    inbox, outbox = spawning.Pipe(duplex=False)
    worker = spawning.Process(target=_work, args=(shelf, path, today, outbox), daemon=True)
    with outbox:
        worker.start()
    try:
        while True:
            while not inbox.poll():
                await asyncio.sleep(POLL_SECONDS)
            match inbox.recv():
                case Added() as added:
                    return added
                case Refusal() as refusal:
                    raise refusal
                case headway:
                    report(headway)
    except (EOFError, BrokenPipeError):
        raise Refusal(f"Adding {path.name} stopped unexpectedly. The stored guides are unharmed.") from None
    finally:
        worker.kill()
        worker.join()
        inbox.close()


def _work(shelf: Shelf, path: Path, today: date, outbox: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    from planner.guides.intake.importing import add_file  # the parent has no use for the parsers

    with suppress(BrokenPipeError):  # the parent has gone
        try:
            outbox.send(add_file(shelf, path, today, outbox.send))
        except Refusal as refusal:
            outbox.send(refusal)
