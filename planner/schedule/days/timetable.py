"""Gives times to visits in a set order, and fits the day's meals in among them."""

import math
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from planner.schedule.days.outing import FINDING_A_TABLE, QUICK_MEAL, Outing, Timing
from planner.schedule.days.visit import Order, Spot, Visit
from planner.schedule.route.clock import rounded_up
from planner.trip.units import HOUR

# What the search counts against a timetable, in the currency of `Visit.worth`.
FAULT = 1000.0  # for each minute by which a hard rule is broken
CLOSED_MINUTES = 600  # the fault of a visit that cannot start at any time of the day
IDLE = 0.05  # a minute of waiting in the middle of sightseeing
EMPTY_AFTERNOON = 0.045  # a minute of waiting for the evening, beyond a good rest
LATE_START = 0.05  # a minute of the morning lost before the first sight
PAST_BEDTIME = 0.6  # a minute
HURRIED_MEAL = 9.0
OUT_AGAIN = 200.0  # leaving town a second time in one day
NO_REST = 12.0  # a whole day without a gap

PATIENCE = 15  # minutes of waiting that nobody minds
REST = 30  # the shortest gap that counts as downtime
GOOD_REST = 135
LATE_AFTERNOON = 16 * HOUR  # waiting for anything after this is a rest, not idling
EARLY_BY = 45  # minutes before its best time at which a visit is also tried
LATER_START = HOUR  # the most that a morning is put back to close its gaps
USUAL_WAY_OUT = 75  # minutes to a day trip; a longer one sets off earlier by the difference
DAWN_START = 6 * HOUR
MOST_KEPT = 5  # part-built days at each step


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
    start = outing.earliest if early else _setting_off(outing, order)
    return _Search(outing, order, outing.meals_beside(order, meals), start).best(below)


def _setting_off(outing: Outing, order: Order) -> int:
    """A long way out of town is worth getting up for."""
    if not (order and order[0].day_trip and order[0].spot):
        return outing.start
    extra = max(outing.town.travel(outing.start_spot, order[0].spot) - USUAL_WAY_OUT, 0)
    return min(max(rounded_up(outing.start - extra), outing.earliest, DAWN_START), outing.start)


@lru_cache(maxsize=128)  # seating a stay's meals asks about each day several times over
def least_bad(outing: Outing, order: Order, meals: Order = ()) -> Timetable:
    """The best timetable, even if it has to start early or break a rule."""
    usual = timetable(outing, order, meals, below=FAULT) or timetable(outing, order, meals)  # the first is quicker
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
        wanted = min(slot.start, timing.ideal[1]) + LATER_START if morning else timing.ideal[0]
        delay = min(min(wanted, last) - slot.start, following.start - following.travel - slot.end)
        if delay > 0:
            moved[index] = slot._replace(start=slot.start + delay, end=slot.end + delay)
    return tuple(moved)


class _SoFar(NamedTuple):
    """A day up to some point."""

    cost: float
    now: int
    here: Spot
    rested: bool
    slots: tuple[Slot, ...]


class _Search:
    """Builds the day a stop at a time, trying where each meal goes and whether each visit waits for its best time."""

    def __init__(self, outing: Outing, order: Order, meals: Order, start: int) -> None:
        self.outing, self.order, self.meals, self.start = outing, order, meals, start
        self.hop = outing.town.hop

    def best(self, below: float) -> Timetable | None:
        outing = self.outing
        # By the number of meals eaten, the days that have made the visits so far.
        days: list[list[_SoFar]] = [[] for _ in range(len(self.meals) + 1)]
        days[0].append(_SoFar(0, outing.free_from, outing.start_spot, not outing.whole, ()))
        for visit in (*self.order, None):
            for eaten, meal in enumerate(self.meals):
                if days[eaten] and (visit is None or self._could_eat_before(meal, visit, below)):
                    days[eaten + 1] = _promising(days[eaten + 1] + self._after(days[eaten], meal, below, visit is None))
            if visit:
                days = [_promising(self._after(group, visit, below, False)) if group else group for group in days]
        tables = [Timetable(day.slots, day.cost + self._going_home(day)) for day in days[-1]]
        return min((table for table in tables if table.cost < below), key=lambda table: table.cost, default=None)

    def _could_eat_before(self, meal: Visit, visit: Visit, below: float) -> bool:
        """A short cut for when no rule may be broken."""
        tables, doors = self.outing.timing(meal).starts, self.outing.timing(visit).starts
        return below > FAULT or bool(tables and doors and tables[0][0] < doors[-1][1])

    def _after(self, days: list[_SoFar], visit: Visit, below: float, last: bool) -> list[_SoFar]:
        """Each way of making the visit next."""
        timing = self.outing.timing(visit)
        (ideal_from, ideal_until), fixed = timing.ideal, visit.at is not None
        lengths = [(visit.minutes, 0.0)]
        if visit.meal and not (fixed or visit.own_length) and visit.minutes > QUICK_MEAL:
            lengths.append((QUICK_MEAL, HURRIED_MEAL))
        patience = LATER_START if visit.meal == "lunch" else 0  # the morning is put back to meet lunch
        opens_the_day = visit in self.order[:1] and not fixed and visit.load and visit.best_time in ("any", "morning")
        longer = []
        for so_far, now, here, rested, slots in days:
            spot = visit.spot or self._wherever(visit, timing, here, now, last)
            travel, toll = self.hop(here, spot)
            if spot.day_trip and not here.day_trip and any(slot.spot.day_trip for slot in slots):
                toll += OUT_AGAIN
            if visit.spot is None and visit.meal:
                travel += FINDING_A_TABLE
            arrival = (now if fixed else max(now, self.start)) + travel
            for start, fault in _starts(visit, timing, arrival):
                off = max(ideal_from - start, start - ideal_until, 0)
                cost = so_far + toll + fault * FAULT + timing.miss * min(off / HOUR, 2)
                if slots:
                    cost += _waiting_cost(start - arrival - patience, start)
                if opens_the_day:
                    cost += LATE_START * max(start - travel - self.start - LATER_START, 0)
                has_rested = rested or (bool(slots) and start - arrival >= REST)
                for minutes, hurry in lengths:
                    if cost + hurry < below:
                        slot = Slot(visit, spot, start, start + minutes, travel)
                        longer.append(_SoFar(cost + hurry, slot.end, spot, has_rested, (*slots, slot)))
        return longer

    def _wherever(self, visit: Visit, timing: Timing, here: Spot, now: int, last: bool) -> Spot:
        """Dinner with no place of its own is near the bed after a day trip, or when there is time to rest first."""
        home = self.outing.end_spot
        if visit.meal != "dinner" or not last:
            return here
        return home if here.day_trip or now + self.hop(here, home)[0] + HOUR <= timing.ideal[0] else here

    def _going_home(self, day: _SoFar) -> float:
        outing = self.outing
        travel, cost = self.hop(day.here, outing.end_spot)
        home = day.now + travel
        if day.slots and not (day.slots[-1].visit.booking or day.slots[-1].visit.at_home):
            cost += FAULT * max(home - outing.latest, 0) + PAST_BEDTIME * max(home - outing.bedtime, 0)
        elif outing.leaving:
            cost += FAULT * max(home - outing.free_until, 0)
        return cost + (0 if day.rested else NO_REST)


def _promising(days: list[_SoFar]) -> list[_SoFar]:
    """Leaves out each day that another beats on both cost and time, and keeps the cheapest few and the earliest."""
    if len(days) < 2:
        return days
    kept = []
    earliest: dict[tuple[Spot, bool], int] = {}
    for day in sorted(days, key=itemgetter(0, 1)):
        if day.now < earliest.get((day.here, day.rested), math.inf):
            earliest[day.here, day.rested] = day.now
            kept.append(day)
    if len(kept) > MOST_KEPT:
        sound = kept[0].cost // FAULT
        return [
            *kept[: MOST_KEPT - 1],
            min(kept[MOST_KEPT - 1 :], key=lambda day: (day.cost // FAULT > sound, day.now)),
        ]
    return kept


def _starts(visit: Visit, timing: Timing, arrival: int) -> list[tuple[int, int]]:
    """The times worth trying, each with its minutes of fault."""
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
