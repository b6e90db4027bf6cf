"""Chooses the reader for a file or a pasted text. Each format's library is imported only when it is wanted."""

import json
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from pydantic import ValidationError

from planner.imports.contents import MAX_BYTES, Item, LeftOut, Prose, Unreadable, check_size, gathered
from planner.imports.decoding import archive_of, text_of
from planner.imports.geojson import features_in, read_features
from planner.imports.maps import read_map
from planner.imports.markup import read_page, reservations_in
from planner.imports.own import read_trip
from planner.imports.suffixes import BOOKING_FILES, PLACE_FILES
from planner.imports.tables import is_table, read_csv, read_xlsx
from planner.imports.typed import is_confirmation, read_names
from planner.trip.text import listed
from planner.trip.trip import Trip

PASTED = "The pasted text"
IN_ARCHIVES = (".kml", ".gpx", ".csv", ".json", ".geojson")
_OWN_REPORT = re.compile(r"Times and distances between stops are estimates")


def read_file(file: Path) -> list[Item]:
    return gathered(_shallow(_file(file)), file.name)


def read_pasted(text: str) -> list[Item]:
    return gathered(_shallow(_content(text.encode(errors="replace"), ".txt")), PASTED)


def _shallow(items: Iterator[Item]) -> Iterator[Item]:
    try:
        yield from items
    except RecursionError as error:
        raise Unreadable("is nested too deeply to read") from error


def _file(file: Path) -> Iterator[Item]:
    suffix = file.suffix.lower()
    if suffix not in (*PLACE_FILES, *BOOKING_FILES):
        raise Unreadable(
            f"is not a kind of file that can be imported. Use {listed((*PLACE_FILES, *BOOKING_FILES), 'or')}"
        )
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"could not be read: {error.strerror}") from error
    yield from _content(data, suffix)


def _content(data: bytes, suffix: str) -> Iterator[Item]:
    check_size(len(data))
    if not data.strip():
        raise Unreadable("is empty")
    match suffix:
        case ".kmz" | ".zip":
            yield from _archive(data)
        case ".kml" | ".gpx":
            yield from read_map(data)
        case ".csv" | ".tsv":
            yield from read_csv(data)
        case ".xlsx":
            yield from read_xlsx(data)
        case ".json" | ".geojson":
            yield from _json(text_of(data))
        case ".eml":
            from planner.imports.mail import read_mail

            yield from read_mail(data)
        case ".ics":
            from planner.imports.calendar import read_calendar

            yield from read_calendar(text_of(data))
        case _:
            yield from _text(text_of(data), is_page=suffix != ".txt")


def _text(text: str, is_page: bool) -> Iterator[Item]:
    """What is pasted may be any of the formats that are text."""
    if _OWN_REPORT.search(text) and not is_table(text) and not text.lstrip().startswith(("<?xml", "BEGIN:")):
        raise Unreadable("is a Waybook plan for reading. Import the trip's .waybook, .gpx, .kml or .csv file instead")
    if is_page:
        return read_page(text)
    start = text[:2000].lstrip()
    for pattern, suffix in (
        (r"\A(?:\{|\[\s*\{)", ".json"),
        (r"\ABEGIN:VCALENDAR", ".ics"),
        (r"<(?:kml|gpx)\b", ".kml"),
        (r"(?im)^(?:MIME-Version|Content-Type):", ".eml"),
        (r"(?i)<(?:html|script|div)\b", ".html"),
    ):
        if re.search(pattern, start):
            return _content(text.encode(), suffix)
    if is_table(text):
        return read_csv(text.encode())
    return iter([Prose(text)]) if is_confirmation(text) else read_names(text)


def _json(text: str) -> Iterator[Item]:
    try:
        data = json.loads(text)
    except ValueError as error:
        raise Unreadable(f"is not valid JSON ({error})") from error
    if isinstance(data, dict) and {"days", "ideas", "status"} <= data.keys():
        try:
            return read_trip(Trip.model_validate(data))
        except ValidationError as error:
            raise Unreadable("is a damaged Waybook trip, or one from another version") from error
    return read_features(features) if (features := features_in(data)) else reservations_in(data)


def _archive(data: bytes) -> Iterator[Item]:
    """A KMZ file, or a whole Takeout download."""
    with archive_of(data) as archive:
        paths = {PurePosixPath(member.filename): member for member in archive.infolist()}
        wanted = [path for path in paths if path.suffix.lower() in IN_ARCHIVES and not path.name.startswith(".")]
        files = {path: archive.read(paths[path]) for path in wanted}
    for path, content in files.items():
        try:
            yield from _content(content, path.suffix.lower())
        except Unreadable as cause:
            if len(files) == 1 or "limit" in str(cause):
                raise
            yield LeftOut(path.name, f"It {cause}.")
