"""Times each feature as a whole command, with its peak memory.

python -m tests.benchmarks.commands [EXECUTABLE]     the packaged app's, or else `python -m desktop`
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from planner.trip.trip import Trip
from tests.benchmarks.sizes import ORDER, QUESTION, SIZES, places_file
from tests.trips import stops

RUNS = 3
# A child's peak memory counts what its parent held, so each is started by a parent that holds nothing.
METER = "import os, sys; _, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)"
METER += "; print(usage.ru_maxrss, file=sys.stderr); sys.exit(bool(status))"


def each_feature(program, size, folder, taken):
    def run(feature, *arguments):
        began = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-S", "-c", METER, *program, *arguments],
            env=os.environ | {"WAYBOOK_HOME": str(folder / "data")},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        taken.setdefault(feature, []).append((time.perf_counter() - began, int(done.stderr.split()[-1]) / 1024))
        return done.stdout

    id = Trip.model_validate_json(run("plan", "plan", size.request, "--json")).id
    trip = Trip.model_validate_json(run("open", "show", id, "--json"))
    stop, day = stops(trip, "sight")[0], trip.days[3]
    run("move a stop", "change", id, "--move", stop.id, "--day", str(day.date), "--overrule")
    run("undo", "undo", id)
    run("ask", "chat", id, QUESTION)
    run("change the party by chat", "chat", id, ORDER)
    run("export a PDF", "export", id, folder / "trip.pdf")
    run("import places", "import", id, places_file(size, trip, folder))


def main(program):
    for size in SIZES:
        taken = {}
        for _ in range(RUNS):
            with tempfile.TemporaryDirectory() as folder:
                each_feature(program, size, Path(folder), taken)
        for feature, runs in taken.items():
            seconds, megabytes = zip(*runs, strict=True)
            print(f"{f'{feature}, {size.name}':40} {median(seconds):5.2f} s {max(megabytes):4.0f} MB", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or [sys.executable, "-m", "desktop"])
