"""Takes a trip out as a file, and opens a .waybook file as a trip."""

import asyncio
from pathlib import Path

from planner.app.waybook import Waybook
from planner.export.formats import PARCEL, rendered, suffix_of, write_whole
from planner.export.options import ExportOptions
from planner.export.parcel import Parcel, pack, unpack
from planner.store.errors import explained
from planner.trip.errors import Refusal
from planner.trip.trip import Trip


async def export_trip(app: Waybook, id: str, file: Path, options: ExportOptions | None = None) -> None:
    """The suffix chooses the format."""
    suffix, options, trip = suffix_of(file), options or ExportOptions(), await app.trip(id)
    if not trip.days:
        raise Refusal("This trip has no plan to export yet. Resume it first.")
    if suffix == PARCEL:
        from planner.app.talking import saved_conversation  # late, since the conversation can export too

        said = await saved_conversation(app, id) if options.with_conversation else None
        parcel = Parcel(title=trip.title, state=await (await app.store.thread(id)).load(), conversation=said)
        content = await asyncio.to_thread(pack, parcel, with_references=options.with_references)
    else:
        content = await asyncio.to_thread(rendered, trip, suffix, options)
    await asyncio.to_thread(write_whole, file, content)


async def open_parcel(app: Waybook, file: Path) -> Trip:
    """Opening the same file again gives the trip that it became, with any edits since."""
    with explained(app.folder):
        parcel = await asyncio.to_thread(unpack, file)
        id = parcel.trip_id
        if any(summary.id == id for summary in await app.trips()):
            return await app.trip(id)
        await app.store.create(parcel.state.updated({"finished": True}), id)
    if parcel.conversation:
        from planner.app.talking import restore_conversation

        try:
            await restore_conversation(app, id, parcel.conversation)
        except Refusal:
            await app.delete(id)
            raise
    return await app.rename(id, parcel.title)
