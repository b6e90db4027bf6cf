"""Adds a pack or a dump, plain or compressed, to the shelf: all of it or none."""

import time
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from io import BufferedReader, RawIOBase
from pathlib import Path
from typing import cast

from xopen import xopen

from planner.guides.finding import with_country
from planner.guides.intake.dump import read_dump
from planner.guides.intake.pack import read_pack
from planner.guides.intake.skips import Skips
from planner.guides.page import Page
from planner.guides.shelf import Origin, Shelf
from planner.guides.stored import Added, Headway, Skipped
from planner.trip.errors import Refusal
from planner.trip.text import counted

SECONDS_BETWEEN_REPORTS = 0.2
READERS = {"pack": read_pack, "dump": read_dump}
OPENINGS: dict[bytes, Origin] = {b"{": "pack", b"<": "dump"}


def add_file(shelf: Shelf, path: Path, today: date, report: Callable[[Headway], None]) -> Added:
    skips = Skips()
    try:
        with _unpacked(path) as (stream, fraction_read):
            origin = _kind_of(stream)
            set_aside = shelf.set_aside_if_damaged()
            kept = shelf.keep(_reported(READERS[origin](stream, skips), fraction_read, report), origin, today)
        if not (kept.pages or kept.outdated):
            raise Refusal(" ".join(["It holds no destination.", *map(str, skips.report())]))
    except Refusal as refusal:
        raise Refusal(f"Nothing was added from {path.name}. {refusal}") from refusal
    outdated = [Skipped(reason="page of which there is a later version", count=kept.outdated)] if kept.outdated else []
    notice = f"The stored guides were damaged, and have been set aside as {set_aside}." if set_aside else ""
    skipped = (*skips.report(), *outdated)
    return Added(pages=kept.pages, places=kept.places, replaced=kept.replaced, skipped=skipped, notice=notice)


@contextmanager
def _unpacked(path: Path) -> Iterator[tuple[BufferedReader, Callable[[], float]]]:
    with _explained():
        if not path.is_file():
            raise Refusal(f"There is no file at {path}.")
        size = path.stat().st_size
        with path.open("rb") as file, xopen(file, "rb", threads=0) as stream:
            yield BufferedReader(cast(RawIOBase, stream)), lambda: file.tell() / size


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:  # each decompressor has errors of its own
        cause = getattr(error, "strerror", None) or f"it is cut short or damaged ({error})"
        raise Refusal(f"It cannot be read: {cause}.") from error


def _kind_of(stream: BufferedReader) -> Origin:
    opening = stream.peek().removeprefix(BOM_UTF8).lstrip()[:1]
    if opening not in OPENINGS:
        raise Refusal(
            "It is neither a guide pack (JSON Lines in UTF-8, one destination a line) nor a Wikivoyage XML dump. "
            "Either may be compressed with gzip, bzip2, xz or Zstandard."
        )
    return OPENINGS[opening]


def _reported(
    pages: Iterator[Page], fraction_read: Callable[[], float], report: Callable[[Headway], None]
) -> Iterator[Page]:
    due = 0.0
    with _explained():  # here, or the shelf would take a fault of the file for one of its own
        for number, page in enumerate(pages, start=1):
            if time.monotonic() >= due:
                report(Headway(text=f"Read {counted(number, 'page')}", fraction=fraction_read()))
                due = time.monotonic() + SECONDS_BETWEEN_REPORTS
            yield with_country(page)
    report(Headway(text="Saving", fraction=1))
