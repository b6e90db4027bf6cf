"""Times planning and changing, in a running app and as whole commands.

python -m tests.benchmarks.planning [EXECUTABLE]     the packaged app's, or else this environment's `waybook`
"""

import asyncio
import gc
import json
import os
import subprocess
import sys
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
        gc.freeze()  # as both front ends do once they have loaded
        weeks = [await timed(app.plan(text)) for text in WEEKS]
        show("app: plan 7 days", [seconds for seconds, _ in weeks])
        await time_changes(app, "7 days", [trip for _, trip in weeks])
        for name, text in TOURS.items():
            seconds, trip = await timed(app.plan(text))
            show(f"app: plan {name}", [seconds])
            await time_changes(app, name, [trip])


async def time_changes(app, name, trips):
    times = {"open": [], "remove a stop": [], "move a stop": [], "undo": [], "change the party": []}
    for trip in trips:
        first, second, *_ = stops(trip, "sight")
        for what, work in (
            ("open", app.trip(trip.id)),
            ("remove a stop", app.change(trip.id, Remove(stop=first.id))),
            ("move a stop", app.change(trip.id, Move(stop=second.id, day=trip.days[3].date), overrule=True)),
            ("undo", app.undo(trip.id)),
            ("change the party", app.change(trip.id, Revise(form=Form(adults="3")))),
        ):
            times[what].append((await timed(work))[0])
    for what, seconds in times.items():
        show(f"app: {what}, {name}", seconds)


def command(executable, folder, *arguments):
    """Its seconds, its peak memory in MB, and what it printed."""
    started = time.perf_counter()
    environment = os.environ | {"WAYBOOK_HOME": str(folder)}
    with subprocess.Popen([executable, *arguments], env=environment, stdout=-1, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return time.perf_counter() - started, usage.ru_maxrss / 1024, output


def as_commands(executable, folder):
    for name, texts in (("7 days", WEEKS), ("90 days, 20 cities", [TOURS["90 days, 20 cities"]])):
        plans = [command(executable, folder, "plan", text, "--json") for text in texts]
        show(f"command: plan {name}", [run[0] for run in plans], f"{max(run[1] for run in plans):.0f} MB")
        ids = [json.loads(run[2])["id"] for run in plans]
        for verb, *rest in (("show",), ("chat", "How much is food?"), ("export", folder / "trip.pdf")):
            show(f"command: {verb} {name}", [command(executable, folder, verb, id, *rest)[0] for id in ids])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        # Commands go first: a child's peak memory counts what its parent held when it was forked.
        as_commands(sys.argv[1] if sys.argv[1:] else Path(sys.executable).with_name("waybook"), Path(scratch, "cli"))
        asyncio.run(in_a_running_app(Path(scratch, "app")))
