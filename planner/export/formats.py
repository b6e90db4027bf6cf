"""The formats that a trip can be written in, and writing a file safely."""

import os
import re
import shutil
import tempfile
from pathlib import Path

from planner.export.options import ExportOptions
from planner.trip.errors import Refusal
from planner.trip.text import listed
from planner.trip.trip import Trip

PARCEL = ".waybook"
FORMATS = {
    ".pdf": "PDF, to print",
    ".html": "Web page, for a phone",
    ".ics": "Calendar",
    ".gpx": "GPX, for Organic Maps and OsmAnd",
    ".kml": "KML, for Google My Maps",
    ".xlsx": "Spreadsheet",
    ".csv": "CSV",
    ".md": "Markdown",
    ".txt": "Plain text",
    ".json": "JSON",
    PARCEL: "Waybook trip",
}
NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)", re.IGNORECASE)
LONGEST_NAME = 60  # characters, each of up to four bytes


def suffix_of(file: Path) -> str:
    suffix = file.suffix.lower()
    if suffix not in FORMATS:
        raise Refusal(f"The suffix of “{file.name}” chooses the format. Use {listed(FORMATS, 'or')}.")
    return suffix


def file_name(title: str, suffix: str) -> str:
    """One that is legal on every system."""
    stem = " ".join(NOT_IN_FILE_NAMES.sub(" ", title).split())[:LONGEST_NAME].strip(". ")
    return f"{'Trip ' + stem if not stem or WINDOWS_DEVICES.match(stem) else stem}".strip() + suffix


def rendered(trip: Trip, suffix: str, options: ExportOptions) -> bytes:
    """Each format's library is imported only when it is wanted."""
    match suffix:
        case ".pdf":
            from planner.export.pdf import write_pdf

            return write_pdf(trip, options.paper)
        case ".html":
            from planner.export.html import write_html as write
        case ".ics":
            from planner.export.calendar import write_calendar as write
        case ".gpx":
            from planner.export.maps import write_gpx as write
        case ".kml":
            from planner.export.maps import write_kml as write
        case ".xlsx":
            from planner.export.tables import write_xlsx as write
        case ".csv":
            from planner.export.tables import write_csv as write
        case ".md":
            from planner.export.markdown import write_markdown as write
        case ".txt":
            from planner.export.text import trip_text

            return f"{trip_text(trip)}\n".encode()
        case _:
            return trip.model_dump_json(indent=1).encode()
    return write(trip)


def write_whole(file: Path, content: bytes) -> None:
    """The file is either the old one or the new one, never half of it."""
    try:
        target = file.resolve()
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".waybook-") as folder:
            partial = Path(folder) / "export"
            with partial.open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            if target.is_file():
                shutil.copymode(target, partial)
            partial.replace(target)
    except OSError as error:
        raise Refusal(f"{file} could not be written: {error.strerror}.") from error
