"""Puts towns in order and shares out the nights. It knows only numbers: days count from 0, the first of the tour.

The search is a dynamic programme over the sets of towns visited so far. Each partial tour carries the span of days on
which it can leave its last town, so fixed dates and flexible stays are both exact. Up to ten towns every set is kept;
beyond that only the most promising are, so that time stays level.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

EXACT_TOWNS = 10
TOURS_KEPT = 400  # of each length, beyond that many towns


@dataclass(frozen=True)
class Visit:
    fewest_nights: int
    most_nights: int
    ideal_nights: float = 1
    arrive_by: int | None = None
    stay_until: int | None = None


class Step(NamedTuple):
    """Going from one town to another."""

    cost: float
    nights: int = 0  # spent on the way


class Call(NamedTuple):
    """A visit's place in the tour."""

    visit: int
    first_day: int
    last_day: int


# Takes the indexes of two visits, with None for where the tour starts or ends. Gives None where there is no way.
Steps = Callable[[int | None, int | None], Step | None]


class _Tour(NamedTuple):
    promise: float  # the cost so far, less the cheapest way into each town visited, so that any two tours compare
    order: tuple[int, ...]
    visited: int  # a bit for each visit
    earliest: int  # the days on which it can leave its last town
    latest: int
    nights_owed: int  # the fewest that the other visits need


def best_tour(visits: Sequence[Visit], nights: int, step: Steps) -> list[Call] | None:
    """The cheapest tour that makes every visit once and lasts exactly `nights`, or None when there is none."""
    order = _Search(visits, nights, step).best_order()
    return None if order is None else _share_nights(visits, order, nights, step)


class _Search:
    def __init__(self, visits: Sequence[Visit], nights: int, step: Steps) -> None:
        self.visits, self.nights, self.step = visits, nights, step
        towns = range(len(visits))
        self.onward = {
            here: {there: way for there in towns if there != here and (way := step(here, there)) is not None}
            for here in (None, *towns)
        }
        self.cheapest_in = [
            min((self.onward[here][there].cost for here in towns if there in self.onward[here]), default=0)
            for there in towns
        ]
        self.deadlines = sorted((v.arrive_by, town) for town, v in enumerate(visits) if v.arrive_by is not None)

    def best_order(self) -> tuple[int, ...] | None:
        tours = [_Tour(0, (), 0, 0, 0, sum(visit.fewest_nights for visit in self.visits))]
        for _ in self.visits:
            tours = self._one_town_longer(tours)
        finished = [
            (tour.promise + home.cost, tour.order)
            for tour in tours
            if (home := self.step(tour.order[-1], None)) is not None
            and tour.earliest <= self.nights - home.nights <= tour.latest
        ]
        return min(finished)[1] if finished else None

    def _one_town_longer(self, tours: list[_Tour]) -> list[_Tour]:
        best: dict[tuple[int, ...], _Tour] = {}
        for tour in tours:
            for longer in self._extensions(tour):
                state = (longer.visited, longer.order[-1], longer.earliest, longer.latest)
                if state not in best or longer < best[state]:
                    best[state] = longer
        if len(self.visits) <= EXACT_TOWNS:
            return list(best.values())
        return heapq.nsmallest(TOURS_KEPT, best.values())

    def _extensions(self, tour: _Tour) -> Iterator[_Tour]:
        for town, way in self.onward[tour.order[-1] if tour.order else None].items():
            if tour.visited >> town & 1:
                continue
            visit, visited = self.visits[town], tour.visited | 1 << town
            first_arrival, last_arrival = tour.earliest + way.nights, tour.latest + way.nights
            if visit.arrive_by is not None:
                last_arrival = min(last_arrival, visit.arrive_by)
            owed = tour.nights_owed - visit.fewest_nights
            earliest = max(first_arrival + visit.fewest_nights, visit.stay_until or 0)
            latest = min(last_arrival + visit.most_nights, self.nights - owed, self._next_deadline(visited))
            if first_arrival <= last_arrival and earliest <= latest:
                promise = tour.promise + way.cost - self.cheapest_in[town]
                yield _Tour(promise, (*tour.order, town), visited, earliest, latest, owed)

    def _next_deadline(self, visited: int) -> int:
        for day, town in self.deadlines:
            if not visited >> town & 1:
                return day
        return self.nights


def _share_nights(visits: Sequence[Visit], order: tuple[int, ...], nights: int, step: Steps) -> list[Call]:
    """The dates, for an order known to be possible, that keep every stay nearest to its ideal length."""

    def nights_between(here: int | None, there: int | None) -> int:
        way = step(here, there)
        return way.nights if way else 0

    by_leaving_day: dict[int, tuple[float, list[Call]]] = {0: (0, [])}
    for previous, town in zip((None, *order), order, strict=False):
        visit, on_the_way = visits[town], nights_between(previous, town)
        longer: dict[int, tuple[float, list[Call]]] = {}
        for left, (strain, calls) in by_leaving_day.items():
            first = left + on_the_way
            if visit.arrive_by is not None and first > visit.arrive_by:
                continue
            soonest = max(first + visit.fewest_nights, visit.stay_until or 0)
            for last in range(soonest, min(first + visit.most_nights, nights) + 1):
                total = strain + (last - first - visit.ideal_nights) ** 2 / max(visit.ideal_nights, 1)
                if last not in longer or total < longer[last][0]:
                    longer[last] = (total, [*calls, Call(town, first, last)])
        by_leaving_day = longer
    return by_leaving_day[nights - nights_between(order[-1], None)][1]
