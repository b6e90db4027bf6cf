"""The solver's mean gap to the best known scores of team orienteering with time windows.

python -m tests.benchmarks.toptw DIR [INSTANCE ...]

DIR holds `best-known.tsv` and the instance files. Each solution is replayed from the file's own figures.
"""

import csv
import math
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np

from planner.schedule.solver import Call, Tour, solve

WORK = 25_000_000
TICKS = 100  # in a unit of time, since the solver counts in whole numbers
POINT = 30 * TICKS  # a point of score, in travel


@dataclass(frozen=True)
class Site:
    x: float
    y: float
    length: int
    score: int
    opens: int
    closes: int


def read_sites(path):
    rows = [[float(field) for field in line.split()] for line in path.read_text().splitlines()[2:] if line.strip()]
    return [
        Site(row[1], row[2], round(row[3] * TICKS), round(row[4]), round(row[-2] * TICKS), round(row[-1] * TICKS))
        for row in rows
    ]


def travel_ticks(a, b, instance):
    """Rounded down, to two decimals for Cordeau's instances and to one for Solomon's."""
    parts = 100 if instance.startswith("pr") else 10
    return math.floor(math.hypot(a.x - b.x, a.y - b.y) * parts + 1e-9) * TICKS // parts


def solve_instance(sites, instance, tours, work=WORK):
    travel = np.array([[travel_ticks(a, b, instance) for b in sites] for a in sites])
    calls = [Call(i, site.length, site.opens, site.closes, site.score * POINT) for i, site in enumerate(sites) if i]
    routes = solve(calls, [Tour(0, 0, sites[0].opens, sites[0].closes, travel)] * tours, travel, work)
    return [[calls[call].site for call in route] for route in routes]


def replay(routes, sites, instance, tours):
    """The score of a solution. Raises ValueError if it breaks a rule."""
    visited = [number for route in routes for number in route]
    if len(routes) > tours or len(set(visited)) < len(visited) or 0 in visited:
        raise ValueError("too many tours, or a place visited twice")
    for route in routes:
        now, here = sites[0].opens, sites[0]
        for number in (*route, 0):
            site = sites[number]
            now = max(now + travel_ticks(here, site, instance), site.opens)
            if now > site.closes:
                raise ValueError(f"place {number} is reached too late")
            now, here = now + site.length, site
    return sum(sites[number].score for number in visited)


def main(folder, *only):
    with (Path(folder) / "best-known.tsv").open(newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if not only or row["instance"] in only]
    gaps, seconds = [], []
    for row in rows:
        instance, tours, best = row["instance"], int(row["m"]), float(row["best_known"])
        sites = read_sites(Path(folder) / f"{instance}.txt")
        began = time.process_time()
        routes = solve_instance(sites, instance, tours)
        seconds.append(time.process_time() - began)
        score = replay(routes, sites, instance, tours)
        gaps.append((best - score) / best)
        print(f"{instance} x{tours}: {score} of {best:.0f} in {seconds[-1]:.2f} s", flush=True)
    print(f"{len(rows)} rows; CPU {fmean(seconds):.2f} s on average and {max(seconds):.2f} s at most")
    print(f"mean gap {fmean(gaps):.2%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
