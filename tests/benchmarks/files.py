"""How long a 14-day trip takes to export, and 5,000 places to import and then to live with.

python -m tests.benchmarks.files

Times are seconds of CPU in a running app. The first of each kind also loads its library; the median is of three.
"""

import asyncio
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from planner.app.importing import apply_import, read_import
from planner.app.sharing import export_trip
from planner.export.formats import FORMATS
from planner.trip.change import AnotherVersion, SetNote
from tests.benchmarks.sizes import invented_places
from tests.planner.imports.samples import PLACE_WRITERS
from tests.trips import opened_app, stops

REQUEST = "Tokyo and Kyoto, 11-24 October 2027, from London, 2 people"
PLACES = 5000
RUNS = 3
PDF_SECONDS, EXPORT_SECONDS, IMPORT_SECONDS = 2, 0.5, 3


def places_for(trip):
    """One in fifty is the guide's own."""
    known = [idea.place for idea in trip.ideas if idea.place.point and "&" not in idea.place.name]
    chosen = Random(1).choices(known, k=PLACES // 50)
    own = invented_places(PLACES - len(chosen), [stay.town for stay in trip.stays])
    return [*((place.name, "A tip", place.lat, place.lon) for place in chosen), *own]


async def measure(title, work, target=None, then=None):
    times = []
    for _ in range(RUNS):
        began = time.process_time()
        await work()
        times.append(time.process_time() - began)
        if then:
            await then()
    verdict = f"{'under' if max(times) < target else 'OVER'} {target} s" if target else ""
    print(f"{title:36} first {times[0]:5.2f}  median {median(times):5.2f}  {verdict}")


async def bring_in(app, id, file):
    reading = await read_import(app, id, file)
    assert len(reading.places) > 0.95 * PLACES
    await apply_import(app, id, reading)


async def everyday_work(app, id, when):
    note = SetNote(stop=stops(await app.trip(id), "sight")[0].id, note="Early")
    await measure(f"open, {when}", partial(app.trip, id))
    await measure(f"edit, {when}", partial(app.change, id, note), then=partial(app.undo, id))
    await measure(f"replan, {when}", partial(app.change, id, AnotherVersion()), then=partial(app.undo, id))


async def main(folder):
    async with opened_app(folder) as app:
        trip = await app.plan(REQUEST)
        for suffix in FORMATS:
            export = partial(export_trip, app, trip.id, folder / f"trip{suffix}")
            await measure(f"export {suffix}", export, PDF_SECONDS if suffix == ".pdf" else EXPORT_SECONDS)
        await everyday_work(app, trip.id, "no saved places")
        places = places_for(trip)
        for suffix, write in PLACE_WRITERS.items():
            file = folder / f"places{suffix}"
            file.write_bytes(write(places))
            work = partial(bring_in, app, trip.id, file)
            await measure(f"import {PLACES:,} from {suffix}", work, IMPORT_SECONDS, then=partial(app.undo, trip.id))
        await app.redo(trip.id)
        await everyday_work(app, trip.id, f"{PLACES:,} saved places")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
