"""Gives times to visits in a set order, and fits the day's meals in among them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from planner.schedule.days.outing import FINDING_A_TABLE, QUICK_MEAL, Outing, Timing
from planner.schedule.days.visit import Order, Spot, Visit
from planner.schedule.route.clock import HOUR

# What the search counts against a timetable, in the currency of `Visit.worth`.
FAULT = 1000.0  # for each minute by which a hard rule is broken
CLOSED_MINUTES = 600  # the fault of a visit that cannot start at any time of the day
IDLE = 0.05  # a minute of waiting in the middle of sightseeing
EMPTY_AFTERNOON = 0.02  # a minute of waiting for the evening, beyond a good rest
PAST_BEDTIME = 0.25
HURRIED_MEAL = 7.0
NO_REST = 6.0

PATIENCE = 15  # minutes of waiting that nobody minds
REST = 30  # the shortest gap that counts as downtime
GOOD_REST = 150
LATE_AFTERNOON = 16 * HOUR  # waiting for anything after this is a rest, not idling
EARLY_BY = 45  # minutes before its best time at which a visit is also tried
LATER_START = HOUR  # the most that a morning is put back to close its gaps


class Slot(NamedTuple):
    visit: Visit
    spot: Spot
    start: int
    end: int
    travel: int  # minutes from the slot before


@dataclass(frozen=True)
class Timetable:
    slots: tuple[Slot, ...]
    cost: float

    @property
    def fault(self) -> int:
        """Minutes by which it breaks hard rules."""
        return int(self.cost // FAULT)


def timetable(
    outing: Outing, order: Order, meals: Order = (), below: float = math.inf, early: bool = False
) -> Timetable | None:
    """The best timetable that costs less than `below`. With `early`, the day may start before its usual time."""
    search = _Search(
        outing, order, outing.meals_beside(order, meals), below, outing.earliest if early else outing.start
    )
    search.extend((), 0, 0, 0, rested=not outing.whole)
    return search.best


def least_bad(outing: Outing, order: Order, meals: Order = ()) -> Timetable:
    """The best timetable, even if it has to start early or break a rule."""
    usual = timetable(outing, order, meals)
    assert usual is not None
    return (usual.fault and timetable(outing, order, meals, below=usual.fault * FAULT, early=True)) or usual


def eased(outing: Outing, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
    """Moves stops later where that brings them nearer their best time, or closes a gap in the morning."""
    moved = list(slots)
    lunch = next((index for index, slot in enumerate(slots) if slot.visit.meal == "lunch"), 0)
    for index in reversed(range(len(slots) - 1)):
        slot, following = moved[index], moved[index + 1]
        timing = outing.timing(slot.visit)
        last = next((last for first, last in timing.starts if first <= slot.start <= last), slot.start)
        morning = index < lunch or (index == 0 and slot.visit.kind == "sight")
        wanted = min(slot.start + LATER_START, timing.ideal[1]) if morning else timing.ideal[0]
        delay = min(min(wanted, last) - slot.start, following.start - following.travel - slot.end)
        if delay > 0:
            moved[index] = slot._replace(start=slot.start + delay, end=slot.end + delay)
    return tuple(moved)


class _Search:
    """Depth first over where each meal goes and whether each visit waits for its best time."""

    def __init__(self, outing: Outing, order: Order, meals: Order, below: float, start: int) -> None:
        self.outing, self.order, self.meals, self.below, self.start = outing, order, meals, below, start
        self.hop = outing.town.hop
        self.best: Timetable | None = None
        self.seen: dict[tuple[int, int, Spot, bool], list[tuple[int, float]]] = {}

    def extend(self, slots: tuple[Slot, ...], visited: int, eaten: int, cost: float, rested: bool) -> None:
        here, now = (slots[-1].spot, slots[-1].end) if slots else (self.outing.start_spot, self.outing.free_from)
        seen = self.seen.setdefault((visited, eaten, here, rested), [])
        for then, then_cost in seen:
            if then <= now and then_cost <= cost:
                return
        seen.append((now, cost))

        steps = []
        if visited < len(self.order):
            steps.append((self.order[visited], visited + 1, eaten))
        if eaten < len(self.meals):
            meal = self.meals[eaten]
            due = now >= self.outing.timing(meal).ideal[0] - EARLY_BY
            steps.insert(0 if due else len(steps), (meal, visited, eaten + 1))
        if not steps:
            self._finish(slots, here, now, cost + (0 if rested else NO_REST))
        for visit, visited_then, eaten_then in steps:
            for slot, extra, waited in self._ways(visit, here, now, not slots, visited == len(self.order)):
                if cost + extra < self.below:
                    self.extend((*slots, slot), visited_then, eaten_then, cost + extra, rested or waited >= REST)

    def _ways(self, visit: Visit, here: Spot, now: int, first: bool, last: bool) -> Iterator[tuple[Slot, float, int]]:
        """Each way of making the visit next, with its cost and the wait before it."""
        timing = self.outing.timing(visit)
        spot = visit.spot or self._wherever(visit, timing, here, now, last)
        travel, toll = self.hop(here, spot)
        if visit.spot is None and visit.meal:
            travel += FINDING_A_TABLE
        arrival = (max(now, self.start) if visit.at is None else now) + travel
        may_hurry = visit.meal and visit.at is None and not visit.own_length and visit.minutes > QUICK_MEAL
        for start, fault in _starts(visit, timing, arrival):
            waited = 0 if first else max(start - arrival, 0)
            off = max(timing.ideal[0] - start, start - timing.ideal[1], 0)
            cost = toll + fault * FAULT + timing.miss * min(off / HOUR, 2) + _waiting_cost(waited, start)
            yield Slot(visit, spot, start, start + visit.minutes, travel), cost, waited
            if may_hurry:
                yield Slot(visit, spot, start, start + QUICK_MEAL, travel), cost + HURRIED_MEAL, waited

    def _wherever(self, visit: Visit, timing: Timing, here: Spot, now: int, last: bool) -> Spot:
        """Dinner with no place of its own is near the bed after a day trip, or when there is time to rest first."""
        home = self.outing.end_spot
        if visit.meal != "dinner" or not last:
            return here
        return home if here.day_trip or now + self.hop(here, home)[0] + HOUR <= timing.ideal[0] else here

    def _finish(self, slots: tuple[Slot, ...], here: Spot, now: int, cost: float) -> None:
        outing = self.outing
        travel, toll = self.hop(here, outing.end_spot)
        home = now + travel
        if slots and not (slots[-1].visit.booking or slots[-1].visit.at_home):
            cost += FAULT * max(home - outing.latest, 0) + PAST_BEDTIME * max(home - outing.bedtime, 0)
        elif outing.leaving:
            cost += FAULT * max(home - outing.free_until, 0)
        if cost + toll < self.below:
            self.below = cost + toll
            self.best = Timetable(slots, self.below)


def _starts(visit: Visit, timing: Timing, arrival: int) -> list[tuple[int, int]]:
    """The times worth trying, the likeliest first, each with its minutes of fault."""
    if visit.at is not None:
        return [(visit.at, max(arrival - visit.at, 0) + (0 if timing.starts else CLOSED_MINUTES))]
    ideal = timing.ideal[0]
    starts: list[tuple[int, int]] = []
    for wanted in (ideal, ideal - EARLY_BY, arrival) if ideal > arrival else (arrival,):
        possible = [max(min(wanted, last), first, arrival) for first, last in timing.starts if arrival <= last]
        if possible:
            start = min(possible, key=lambda start: abs(start - wanted)) if len(possible) > 1 else possible[0]
            if (start, 0) not in starts:
                starts.append((start, 0))
    return starts or [(arrival, arrival - timing.starts[-1][1] if timing.starts else CLOSED_MINUTES)]


def _waiting_cost(waited: int, start: int) -> float:
    if start >= LATE_AFTERNOON:
        return EMPTY_AFTERNOON * max(waited - GOOD_REST, 0)
    return IDLE * max(waited - PATIENCE, 0)
