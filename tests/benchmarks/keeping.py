"""Times a big collection and a much-edited trip, and weighs them on disk.

python -m tests.benchmarks.keeping
"""

import asyncio
import tempfile
from pathlib import Path

from planner.trip.change import SetNote
from tests.benchmarks.planning import WEEKS, show, timed
from tests.trips import opened_app, stops

TRIPS = 1000
EDITS = 500


async def megabytes(app):
    await app.store.saver.conn.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return (app.folder / "trips.db").stat().st_size / 1e6


async def main(folder):
    async with opened_app(folder) as app:
        trip = await app.plan(WEEKS[0])
        print(f"one 7-day trip: {await megabytes(app):.2f} MB")
        stop = stops(trip, "sight")[0].id
        edits = [(await timed(app.change(trip.id, SetNote(stop=stop, note=f"Note {n}"))))[0] for n in range(EDITS)]
        show("the first 20 edits", edits[:20])
        show(f"the last 20 of {EDITS} edits", edits[-20:], f"{await megabytes(app):.2f} MB")
        for _ in range(TRIPS - 1):
            await app.duplicate(trip.id)
        show(f"list {TRIPS} trips", [(await timed(app.trips()))[0]], f"{await megabytes(app):.0f} MB")
        show("open one of them", [(await timed(app.trip(trip.id)))[0]])
        show("plan another", [(await timed(app.plan(WEEKS[1])))[0]])
        show("delete one", [(await timed(app.delete(trip.id)))[0]])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
