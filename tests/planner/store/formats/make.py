"""Saves a database of the current format, and what must still be in it:  python -m tests.planner.store.formats.make"""

import asyncio
import json
import shutil
import tempfile
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path

from planner.app.importing import apply_import, read_import
from planner.app.talking import conversation, talk
from planner.store.database import FORMAT
from planner.trip.change import AddBooking, SetNote
from planner.trip.money import Money
from planner.trip.notebook import AddExpense, Expense, Pack
from planner.trip.plan import Booking
from planner.trip.progress import Progress
from tests.trips import opened_app, stops

HERE = Path(__file__).parent


async def contents(app):
    """What a traveller would miss. It names only fields that are promised to stay."""
    found = {}
    for summary in await app.trips():
        trip = await app.trip(summary.id)
        found[trip.id] = {
            "title": trip.title,
            "status": trip.status,
            "stops": [f"{stop.start.isoformat()} {stop.name} {stop.note}" for stop in stops(trip)],
            "ideas": sorted(idea.place.name for idea in trip.ideas),
            "total": str(trip.cost.total) if trip.cost else None,
            "bookings": [booking.reference for booking in trip.bookings],
            "notebook": [[expense.what for expense in trip.expenses], trip.packed],
            "messages": [message.text for message in (await conversation(app, trip.id)).messages],
            "versions": [version.change for version in await app.versions(trip.id)],
        }
    return found


async def fill(app):
    trip = await app.plan("Siena, 12-14 October 2027, from Berlin, 2 people, 2000 EUR")
    start = datetime.fromisoformat("2027-10-13T21:00+02:00")
    concert = Booking(id="c", kind="event", name="Concert", start=start, end=start + timedelta(hours=1), reference="R7")
    coffee = Expense(id="e", what="Coffee", amount=Money(amount=Decimal("3.20"), currency="EUR"))
    await app.change(trip.id, SetNote(stop=stops(trip, "sight")[0].id, note="Side door"), AddBooking(booking=concert))
    await app.change(trip.id, AddExpense(expense=coffee), Pack(item="Kite"))
    await apply_import(app, trip.id, await read_import(app, trip.id, "The bakery on the corner\nA good bookshop"))
    await talk(app, trip.id, "I'm vegetarian", None)
    await app.rename(trip.id, "Autumn in Tuscany")
    await app.plan("Springfield, 3-6 October 2027")

    def stop_at_scheduling(event):
        if isinstance(event, Progress) and event.step == "schedule":
            stopped.cancel()

    stopped = asyncio.create_task(app.plan("York, 3-4 May 2027", listen=stop_at_scheduling))
    await asyncio.wait([stopped])


async def main(folder):
    async with opened_app(folder) as app:
        await fill(app)
        expected = await contents(app)
    shutil.copyfile(folder / "trips.db", HERE / f"{FORMAT}.db")
    (HERE / f"{FORMAT}.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
