"""Orders the cities of NATURAL PLAN's trips: python -m tests.benchmarks.city_order FILE

It starts from the structured constraints, so it measures the solver and not the reading of the text.
"""

import json
import sys
import time
from itertools import pairwise
from pathlib import Path

from planner.schedule.route.order import Step, Visit, best_tour

LIMIT_SECONDS = 0.1


def solve(constraints):
    """Stays as (city, first day, last day), with days counted from 1."""
    cities = list(constraints["cities"])
    flights = {tuple(pair) for pair in constraints["flights"]}

    def visit(city):
        nights = constraints["cities"][city] - 1
        windows = [window for window in constraints["windows"] if window["city"] == city]
        return Visit(
            nights,
            nights,
            arrive_by=min((window["first_day"] - 1 for window in windows), default=None),
            stay_until=max((window["last_day"] - 1 for window in windows), default=None),
        )

    def step(here, there):
        return Step(0) if here is None or there is None or (cities[here], cities[there]) in flights else None

    calls = best_tour([visit(city) for city in cities], constraints["total_days"] - 1, step) or []
    return [(cities[call.visit], call.first_day + 1, call.last_day + 1) for call in calls]


def broken_constraints(stays, constraints):
    if sorted(city for city, _, _ in stays) != sorted(constraints["cities"]):
        return ["not every city is visited once"]
    broken = [
        f"wrong length in {city}" for city, first, last in stays if last - first + 1 != constraints["cities"][city]
    ]
    if (stays[0][1], stays[-1][2]) != (1, constraints["total_days"]):
        broken.append("the stays do not fill the trip")
    for (here, _, leaves), (there, arrives, _) in pairwise(stays):
        if leaves != arrives or [here, there] not in constraints["flights"]:
            broken.append(f"no flight from {here} to {there}")
    days = {city: (first, last) for city, first, last in stays}
    for window in constraints["windows"]:
        first, last = days[window["city"]]
        if first > window["first_day"] or last < window["last_day"]:
            broken.append(f"the dates in {window['city']} are missed")
    return broken


def main(path):
    problems = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines() if line.strip()]
    solved = golden = slowest = 0
    for problem in problems:
        began = time.process_time()
        stays = solve(problem["constraints"])
        seconds = time.process_time() - began
        faults = broken_constraints(stays, problem["constraints"])
        if seconds >= LIMIT_SECONDS:
            faults.append(f"took {seconds:.2f} s")
        if faults:
            print(f"{problem['id']}: {'; '.join(faults)}")
        solved += not faults
        golden += stays == [(s["city"], s["first_day"], s["last_day"]) for s in problem.get("golden_stays", ())]
        slowest = max(slowest, seconds)
    print(f"{len(problems)} problems; {golden} match the golden plan; the slowest took {slowest * 1000:.1f} ms of CPU")
    print(f"Solved within every constraint and {LIMIT_SECONDS} s: {100 * solved / len(problems):.1f}%")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
