"""The command that brings places and bookings into a trip."""

import sys
from pathlib import Path

from planner.cli.command import Commands, Options, add_command, opened, trip_id
from planner.cli.terminal import ask, complain, say, say_json, someone_there
from planner.imports.suffixes import BOOKING_FILES, PLACE_FILES
from planner.trip.errors import Refusal

STANDARD_INPUT = "-"


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "import", import_file)
    kinds = " ".join((*PLACE_FILES, *BOOKING_FILES, ".waybook"))
    parser.add_argument("file", metavar="FILE", help=f"{kinds}, or {STANDARD_INPUT} for text on standard input")


async def import_file(options: Options) -> None:
    """Bring places or bookings into a trip."""
    async with opened(options) as app:
        from planner.app.importing import apply_import, read_import

        id = await trip_id(app, options.trip)
        reading = await read_import(app, id, sys.stdin.read() if options.file == STANDARD_INPUT else Path(options.file))
        show = complain if options.json else say
        show(f"{reading.source}: {reading.summary}.")
        for part in reading.parts:
            show("", part.heading, *(f"  {line}" for line in part.lines))
        if reading.needs_confirming and someone_there() and ask("Is that right? [Y/n]").lower() not in ("", "y", "yes"):
            raise Refusal("Nothing was imported.")
        trip = await apply_import(app, id, reading)
    if reading.changes:
        show("", trip.last_change, f"To take it back: waybook undo {id}")
    if options.json:
        say_json({**dict(trip), "imported": reading})
