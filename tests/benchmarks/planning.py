"""Times planning and changing, through the facade, up to the limits of a trip.

python -m tests.benchmarks.planning
"""

import asyncio
import gc
import tempfile
import time
from pathlib import Path
from statistics import median

from planner.trip.change import Move, Remove, Revise
from planner.trip.request import Form
from tests.trips import in_future, opened_app, stops

START = in_future(100)
WEEKS = [
    f"{town}, 7 days from {START}, from Dublin, 2 people, 6000 EUR" for town in ("Tokyo", "Rome", "Seoul", "Berlin")
]
TOURS = {
    "30 days, 8 cities": f"Paris, Lyon, Nice, Milan, Venice, Florence, Rome and Naples, 30 days from {START}",
    "90 days, 20 cities": "London, Bath, York, Edinburgh, Amsterdam, Berlin, Prague, Vienna, Budapest, Salzburg, "
    f"Venice, Florence, Rome, Milan, Nice, Lyon, Paris, Barcelona, Madrid and Lisbon, 90 days from {START}",
    "90 days, 1 city": f"London, 90 days from {START}",
}


def show(what, seconds, more=""):
    print(f"{what:48} median {median(seconds):6.3f} s, worst {max(seconds):6.3f} s {more}")


async def timed(work):
    started = time.perf_counter()
    result = await work
    return time.perf_counter() - started, result


async def in_a_running_app(folder):
    async with opened_app(folder) as app:
        await app.plan(f"Lisbon on {START}")
        gc.freeze()  # as the window does once it has loaded
        gc.set_threshold(*gc.get_threshold()[:2], 2**31 - 1)
        weeks = [await timed(app.plan(text)) for text in WEEKS]
        show("plan 7 days", [seconds for seconds, _ in weeks])
        await time_changes(app, "7 days", [trip for _, trip in weeks])
        for name, text in TOURS.items():
            seconds, trip = await timed(app.plan(text))
            show(f"plan {name}", [seconds])
            await time_changes(app, name, [trip])


async def time_changes(app, name, trips):
    times = {"open": [], "remove a stop": [], "move a stop": [], "undo": [], "change the party": []}
    for trip in trips:
        first, second, *_ = stops(trip, "sight")
        async with opened_app(app.folder) as another:  # which remembers nothing of the trip
            times["open"].append((await timed(another.trip(trip.id)))[0])
        for what, work in (
            ("remove a stop", app.change(trip.id, Remove(stop=first.id))),
            ("move a stop", app.change(trip.id, Move(stop=second.id, day=trip.days[3].date), overrule=True)),
            ("undo", app.undo(trip.id)),
            ("change the party", app.change(trip.id, Revise(form=Form(adults="3")))),
        ):
            times[what].append((await timed(work))[0])
    for what, seconds in times.items():
        show(f"{what}, {name}", seconds)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(in_a_running_app(Path(scratch)))
