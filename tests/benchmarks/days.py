"""How quickly days are planned and changed on the built-in guides, and how near a long search the plans come.

python -m tests.benchmarks.days [SECONDS]

The long search is the same one, given work for about SECONDS of CPU (30 unless told). The last line is the worst
shortfall of a plan against it, by the planner's own measure of a week: what it visits, less travel and bad timing.
"""

import sys
import time
from contextlib import suppress
from random import Random
from statistics import median

from planner.guides.builtin import guide_files
from planner.schedule.days.edit import apply_change
from planner.schedule.days.fill import plan_days
from planner.schedule.days.stay import StayPlanner
from planner.schedule.days.town import Town
from planner.trip.errors import Refusal
from tests.planner.schedule.days import invented
from tests.planner.schedule.days.trips import built_in, trip

BIG_CITY = 35  # sights
CITIES_SEARCHED = 4
TRIAL_EFFORT = 30  # from which the effort that takes the wanted time is reckoned


def timed(work, *args, **options):
    began = time.process_time()
    return work(*args, **options), time.process_time() - began


def value(frames, brief, effort):
    planner = StayPlanner(Town(brief, 0), frames, (), ())
    planner.plan(afresh=True, effort=effort)
    return sum(agenda.value for agenda in planner.agendas)


def change_times(guide):
    frames, brief = trip(guide, days=7, adults=2)
    plan, chance = plan_days(frames, brief), Random(1)
    for _ in range(60):
        change, began = invented.change(chance, plan), time.process_time()
        with suppress(Refusal):
            apply_change(plan, change, brief)
        yield time.process_time() - began


def shortfall(guide, seconds):
    frames, brief = trip(guide, days=7, adults=2)
    quick, took = timed(value, frames, brief, 1)
    _, took_longer = timed(value, frames, brief, TRIAL_EFFORT)
    best, took_long = timed(value, frames, brief, TRIAL_EFFORT * seconds / max(took_longer - took, took))
    print(f"{guide.name}: {quick:.0f} in {took:.2f} s, {best:.0f} in {took_long:.0f} s", flush=True)
    return (best - quick) / best


def main(seconds="30"):
    guides = [built_in(path.stem) for path in guide_files()]
    cities = [guide for guide in guides if len(guide.with_role("sight")) >= BIG_CITY]
    weeks = [timed(plan_days, *trip(guide, days=7, adults=2))[1] for guide in cities]
    print(f"7 days, {len(cities)} cities: median {median(weeks):.2f} s, at most {max(weeks):.2f} s")
    changes = [took for guide in cities[:CITIES_SEARCHED] for took in change_times(guide)]
    print(f"{len(changes)} changes: median {median(changes):.3f} s, at most {max(changes):.3f} s")
    print(f"30 days over {len(cities[:8])} cities: {timed(plan_days, *trip(cities[:8], days=30))[1]:.2f} s")
    huge = invented.guide(Random(1), sights=2000, town=invented.TOWNS[0])
    for days in (7, 30, 90):
        real, made_up = (timed(plan_days, *trip(guide, days=days))[1] for guide in (cities[0], huge))
        print(f"{days} days: {real:.2f} s in {cities[0].name}, {made_up:.2f} s with 2,000 random sights")
    worst = max(shortfall(guide, float(seconds)) for guide in cities[:CITIES_SEARCHED])
    print(f"worst shortfall against the long search {worst:.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
