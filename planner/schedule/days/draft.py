"""The first share-out of a stay's sights among its days, made by the solver for all the days at once.

The solver knows nothing of meals, so it works by a clock from which lunch and dinner have been cut out.
"""

from collections.abc import Sequence

import numpy as np

from planner.schedule.days.agenda import Agenda
from planner.schedule.days.hours import Spell, overlap
from planner.schedule.days.outing import FINDING_A_TABLE, Outing
from planner.schedule.days.visit import STOP_LOAD, Order, Visit, load_of, without
from planner.schedule.solver import Call, Matrix, Tour, solve
from planner.trip.units import HOUR

WORK_PER_DAY = 600_000  # moves that the solver tries
POINTS = 100  # the solver's whole numbers in one unit of worth
HELD_WORTH = 1000
BARRED = 100 * HELD_WORTH * POINTS
SAME_FAMILY = 2.5
OVER_TARGET = 1.12  # how far a day may be filled beyond its even share
WINDOW_STEP = 15  # minutes; windows that differ by less from day to day are one call


def draft(agendas: Sequence[Agenda], sights: Sequence[Visit], effort: float = 1) -> None:
    """Adds sights to each agenda."""
    days_of: dict[tuple[Visit, Spell], set[int]] = {}
    for day, agenda in enumerate(agendas):
        for visit in (*(held for held in agenda.order if held.kind != "meal"), *filter(agenda.admits, sights)):
            for window in _windows(agenda.outing, visit) if visit.spot else ():
                days_of.setdefault((visit, window), set()).add(day)
    if not days_of:
        return
    visits = [visit for visit, _ in days_of]
    held = {visit for agenda in agendas for visit in agenda.order}
    limits = [
        max(min(round(each.target * OVER_TARGET), each.outing.allowance + STOP_LOAD), load_of(each.order))
        for each in agendas
    ]
    lightest = max(limits) // (agendas[0].outing.rhythm.most_sights + 2)  # so that a day is not all short stops
    numbers = {visit: number for number, visit in enumerate(visits)}
    calls = [
        Call(
            site,
            visit.minutes,
            *window,
            prize=round(POINTS * (HELD_WORTH if visit in held else visit.worth)),
            load=min(max(visit.load, lightest), max(limits)),
            group=numbers[visit],
        )
        for site, (visit, window) in enumerate(days_of)
    ]
    travel, costs = _matrices(agendas, visits)
    tours = []
    for day, agenda in enumerate(agendas):
        tolls = [
            round(POINTS * max(visit.worth - agenda.appeal(visit), 0)) if day in days else BARRED
            for (visit, _), days in days_of.items()
        ]
        own_costs = costs + np.array([*tolls, *[0] * 2 * len(agendas)])
        np.fill_diagonal(own_costs, 0)
        outing, home = agenda.outing, len(visits) + 2 * day
        hours = [outing.start, outing.bedtime, *(visit.at for visit in agenda.order if visit.at is not None)]
        start = _cut(outing, min(hours) - HOUR * (min(hours) < outing.start))
        tours.append(Tour(home, home + 1, start, max(_cut(outing, outing.bedtime), start), own_costs, limits[day]))

    version = agendas[0].outing.town.brief.version
    routes = solve(calls, tours, travel, round(WORK_PER_DAY * len(agendas) * effort), seed=version)
    for day, (agenda, route) in enumerate(zip(agendas, routes, strict=True)):
        allowed = [site for site in route if day in days_of[visits[site], (calls[site].earliest, calls[site].latest)]]
        _adopt(agenda, tuple(visits[site] for site in allowed))


def _windows(outing: Outing, visit: Visit) -> list[Spell]:
    timing = outing.timing(visit)
    if visit.at is not None:
        return [(_cut(outing, visit.at),) * 2]
    starts = overlap(outing.opening(visit), [(0, 15 * HOUR)]) if outing.breaks(visit) else outing.opening(visit)
    if visit.best_time in ("any", "evening") or visit.family == "market":
        starts = overlap(starts, [timing.ideal]) or starts
    windows = []
    for first, last in starts:
        earliest, latest = _cut(outing, max(first, 8 * HOUR)), _cut(outing, last + visit.minutes) - visit.minutes
        windows.append((earliest, max(latest - latest % WINDOW_STEP, earliest)))
    return windows


def _cut(outing: Outing, minute: int) -> int:
    """The time on the clock without meals."""
    lunch, dinner = outing.town.meal_time("lunch"), outing.town.meal_time("dinner")
    at_lunch = min(max(minute - lunch, 0), outing.rhythm.lunch + FINDING_A_TABLE)
    at_dinner = min(max(minute - dinner, 0), outing.rhythm.dinner + FINDING_A_TABLE)
    return max(minute - at_lunch - at_dinner, 0)


def _matrices(agendas: Sequence[Agenda], visits: Sequence[Visit]) -> tuple[Matrix, Matrix]:
    """Minutes and costs between the visits, followed by where each day starts and ends."""
    sites = [visit.spot for visit in visits if visit.spot]
    sites += [spot for agenda in agendas for spot in (agenda.outing.start_spot, agenda.outing.end_spot)]
    rows = {spot: row for row, spot in enumerate(dict.fromkeys(sites))}
    town = agendas[0].outing.town
    hops = np.array([[town.hop(a, b) for b in rows] for a in rows])
    order = [rows[spot] for spot in sites]
    hops = hops[order][:, order]
    families = np.array([visit.family for visit in visits] + [""] * 2 * len(agendas))
    alike = (families[:, None] == families) & (families != "")
    return hops[..., 0].astype(np.int64), (POINTS * (hops[..., 1] + SAME_FAMILY * alike)).astype(np.int64)


def _adopt(agenda: Agenda, drafted: Order) -> None:
    """Takes the drafted order, or as much of it as holds once meals are back in the day."""
    if set(agenda.order) <= set(drafted) and agenda.has_room(drafted) and agenda.value_of(drafted) > agenda.value:
        agenda.order = drafted
        return
    for visit in sorted(without(drafted, *agenda.order), key=lambda visit: -visit.worth):
        if agenda.has_room((*agenda.order, visit)) and (option := agenda.inserting(visit, agenda.order)):
            agenda.order = option.order
