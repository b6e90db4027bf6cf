"""The commands that take a trip out as a file, and open one."""

from pathlib import Path

from planner.cli.command import Commands, Options, add_command, opened, print_trip, trip_id
from planner.cli.terminal import complain, say_json
from planner.export.formats import FORMATS, suffix_of
from planner.export.options import ExportOptions


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "export", export)
    parser.add_argument("file", metavar="FILE", type=Path, help=f"its suffix chooses the format: {' '.join(FORMATS)}")
    parser.add_argument("--paper", type=str.capitalize, choices=("A4", "Letter"), default="A4", help="for a PDF")
    parser.add_argument("--with-conversation", action="store_true", help="in a .waybook file")
    parser.add_argument("--with-references", action="store_true", help="booking references, in a .waybook file")
    add_command(commands, "open", open_file, on_trip=False).add_argument("file", metavar="FILE", type=Path)


async def export(options: Options) -> None:
    """Write a trip as a file."""
    suffix_of(options.file)
    chosen = ExportOptions(**{name: getattr(options, name) for name in ExportOptions.model_fields})
    async with opened(options) as app:
        from planner.app.sharing import export_trip

        await export_trip(app, await trip_id(app, options.trip), options.file, chosen)
    complain(f"Wrote {options.file}.")
    if options.json:
        say_json({"file": options.file})


async def open_file(options: Options) -> None:
    """Add the trip in a .waybook file to your trips."""
    async with opened(options) as app:
        from planner.app.sharing import open_parcel

        print_trip(await open_parcel(app, options.file), options)
