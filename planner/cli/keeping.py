"""The commands that look after what is stored."""

from planner.app.folder import data_folder
from planner.cli.command import Commands, Options, add_command, opened, trip_id
from planner.cli.terminal import complain, say, say_json
from planner.store.backups import backups, restore_backup
from planner.store.errors import explained
from planner.trip.errors import Refusal


def add_commands(commands: Commands) -> None:
    add_command(commands, "rename", rename).add_argument("title", metavar="TITLE")
    add_command(commands, "delete", delete)
    parser = add_command(commands, "backups", list_or_restore, on_trip=False)
    parser.add_argument("--restore", metavar="NAME", help="close every other Waybook first")


async def rename(options: Options) -> None:
    """Give a trip another title."""
    async with opened(options) as app:
        trip = await app.rename(await trip_id(app, options.trip), options.title)
    complain(f"Trip {trip.id} is now “{trip.title}”.")
    if options.json:
        say_json(trip)


async def delete(options: Options) -> None:
    """Delete a trip for good, from the backups too."""
    async with opened(options) as app:
        id = await trip_id(app, options.trip)
        await app.delete(id)
    complain(f"Deleted trip {id}.")
    if options.json:
        say_json({"id": id})


async def list_or_restore(options: Options) -> None:
    """List the backups of the trips database, or restore one."""
    folder = data_folder()
    found = {backup.path.stem: backup for backup in backups(folder)}
    if options.restore:
        if options.restore not in found:
            raise Refusal(f"There is no backup “{options.restore}”. `waybook backups` lists them.")
        with explained(folder):
            complain(f"Restored. The replaced database is in {restore_backup(folder, found[options.restore])}.")
    if options.json:
        say_json([{"name": name, "made": backup.made} for name, backup in found.items()])
    elif not options.restore:
        lines = [f"{name}  {backup.made.astimezone():%a %d %b %Y, %H:%M}" for name, backup in found.items()]
        say(*lines, "To restore one: waybook backups --restore NAME" if lines else "There are no backups yet.")
