"""The library with the whole world in it.

python -m tests.benchmarks.world import                 time, memory, a killed import, and what it costs a plan
python -m tests.benchmarks.world plans [--sample N] [--seed S] [--show]      three days in every destination
"""

import argparse
import asyncio
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from datetime import date
from pathlib import Path
from statistics import median

from langgraph.runtime import Runtime

from planner.agents.kit import Kit
from planner.agents.roster import SPECIALISTS
from planner.atlas.gazetteer import SAME_TOWN_KM, find
from planner.atlas.money import rates
from planner.graph.consulting import assignments, consult
from planner.graph.context import Context, reported
from planner.graph.planning import budget, check, merge, schedule
from planner.graph.state import TripState
from planner.graph.understanding import routed
from planner.graph.view import trip_of
from planner.guides.finding import location_of
from planner.guides.intake.importing import add_file
from planner.guides.library import Library
from planner.services.http import Web
from planner.trip.preferences import Preferences
from planner.trip.request import Destination, Request
from tests.judge import faults
from tests.outside import SHARED

PACK = SHARED / "data/places/wikivoyage-guides.jsonl.gz"
BIG_CITIES = SHARED / "data/places/wikivoyage-big-cities.jsonl.gz"
TODAY, START, END = date(2027, 1, 4), date(2027, 5, 11), date(2027, 5, 13)
WELL_COVERED = 15  # located `see` listings
SIGHTS_A_DAY = 3
NOT_WORTH_A_VISIT = ("bar", "shop", "stadium", "theatre")
WORTH_A_VISIT = 2.5  # the least importance
RUNS = 5
WAYBOOK = [sys.executable, "-c", "import sys; from desktop.launch import main; sys.exit(main())"]
REQUESTS = ("Tokyo, 7 days in October", "Florence, 3 days in October")  # the pack adds little to one, much to the other
KILLED_AT = (0.4, 0.7, 0.9, 0.95)  # of an import's time


async def plan(town, library, web):
    """The graph's own steps in its order, without the reading of a request and without checkpoints."""
    context = Context(Kit(library, web), Preferences(), TODAY, lambda _: None)
    runtime = Runtime(context=context)
    request = Request(destinations=(Destination(**dict(town)),), start=START, end=END, adults=2)
    state = TripState().updated(routed(request, context) | {"rates": rates()})
    nodes = {specialist.name: consult(specialist) for specialist in SPECIALISTS}
    for sent in assignments(state, context):
        state = state.updated(await nodes[sent.node](sent.arg, runtime=runtime))
    while not state.planned:
        for step in (merge, schedule, check, budget):
            state = state.updated(await reported(step.__name__, step)(state, runtime=runtime))
    return trip_of(state, "benchmark")


def town_of(page):
    """As a request would find it: in the gazetteer, or else in the library."""
    known = [town for town in find(page.name) if town.kind == "town" and town.km_to(page) <= SAME_TOWN_KM]
    return min(known, key=page.km_to) if known else location_of(page.title, page, page.country)


def worthwhile(day):
    places = [stop.place for stop in day.stops if stop.kind == "sight" and stop.place]
    return sum(
        p.point is not None and p.kind not in NOT_WORTH_A_VISIT and p.importance >= WORTH_A_VISIT for p in places
    )


def show(title, trip):
    print(f"== {title}")
    for day in trip.days:
        stops = [stop for stop in day.stops if stop.place and stop.kind in ("sight", "meal")]
        print("  ", " | ".join(f"{s.start:%H:%M} {s.name} [{s.place.kind} {s.place.importance:.1f}]" for s in stops))


async def plan_everywhere(folder, options):
    library, web, tally = Library(folder), Web(folder, online=False), Counter()
    add_file(library.shelf, PACK, TODAY, lambda _: None)
    entries = library.shelf.entries()
    if options.sample:
        entries = random.Random(options.seed).sample(entries, options.sample)
    began = time.process_time()
    for entry in entries:
        (page,) = library.shelf.pages([entry.id])
        try:
            trip = await plan(town_of(page), library, web)
        except Exception as error:
            print(f"{page.title}: crashed: {error!r}", flush=True)
            tally["crashed"] += 1
            continue
        found = faults(json.loads(trip.model_dump_json())) + [
            step.detail for step in trip.steps if step.state == "failed"
        ]
        if found:
            print(f"{page.title}: {found}", flush=True)
        tally["with faults"] += bool(found)
        counts = [worthwhile(day) for day in trip.days]
        tally["with no sight"] += not any(stop.kind == "sight" for day in trip.days for stop in day.stops)
        if sum(listing.kind == "see" and listing.point is not None for listing in page.listings) >= WELL_COVERED:
            tally["well covered"] += 1
            tally["with three on every day"] += min(counts) >= SIGHTS_A_DAY
            tally["with three a day on average"] += sum(counts) >= SIGHTS_A_DAY * len(counts)
            if min(counts) < SIGHTS_A_DAY:
                print(f"{page.title}: thin: {counts}", flush=True)
        if options.show:
            show(page.title, trip)
    print(f"{len(entries)} destinations in {time.process_time() - began:.0f} s of CPU: {dict(tally)}")


def start(home, *arguments):
    environment = os.environ | {"WAYBOOK_HOME": str(home)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return subprocess.Popen([*WAYBOOK, *arguments], env=environment, start_new_session=True, **quiet)


def measured(home, *arguments):
    """Seconds on the clock, seconds of CPU with its workers, and the MB of its largest process."""
    began = time.perf_counter()
    _, status, usage = os.wait4(start(home, *arguments).pid, 0)
    assert status == 0, arguments
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def measure_import(folder):
    empty, full = folder / "empty", folder / "full"
    measured(full, "guides", "add", BIG_CITIES)
    before = len(Library(full).shelf.entries())
    seconds, cpu, megabytes = measured(folder / "timed", "guides", "add", PACK)
    print(f"import: {seconds:.1f} s, {cpu:.1f} s of CPU, {megabytes:.0f} MB in the larger of its two processes")
    for share in KILLED_AT:
        importing = start(full, "guides", "add", PACK)
        time.sleep(share * seconds)
        os.killpg(importing.pid, signal.SIGKILL)
        importing.wait()
        shelf = Library(full).shelf
        whole = shelf.set_aside_if_damaged() is None
        print(f"killed at {share:.0%}: {before} pages before, {len(shelf.entries())} after, whole: {whole}")
    measured(full, "guides", "add", PACK)
    print(f"library: {Library(full).shelf.path.stat().st_size / 1e6:.0f} MB")
    for command in (["trips"], *(["plan", request, "--json"] for request in REQUESTS)):
        runs = [[measured(home, *command)[1] for home in (empty, full)] for _ in range(RUNS)]
        without, with_it = map(median, zip(*runs, strict=True))
        print(f"{' '.join(command)}: {without:.2f} s of CPU without the pack, {with_it:.2f} s with it")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["import", "plans"])
    parser.add_argument("--sample", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.what == "import":
            measure_import(Path(folder))
        else:
            asyncio.run(plan_everywhere(Path(folder), options))


if __name__ == "__main__":
    main()
